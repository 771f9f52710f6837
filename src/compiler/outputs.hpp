// Turns what a compile made into the files that its command line asks for.
#pragma once

#include "compiler/command.hpp"
#include "compiler/timeline.hpp"

namespace bindery::compiler {

struct Products {
  std::string code;
  std::string listing;
  /// What `-Fd` writes, and the name under which the container looks for it.
  std::string debug;
  std::string debug_name;
  /// What `-Fre`, `-Frs`, `-Fsh` and `-getprivate` write.
  std::string reflection_data, root_signature, hash, private_data;
  reflection::Shader reflection;
  std::string explanation;
  std::string host_header;
  std::string rule;
  Timeline timeline;
};

/// Returns a Make rule which says that the first output depends on `sources`.
std::string make_rule(const Command &command, llvm::ArrayRef<std::string> sources, Diagnostics &diagnostics);

/// The files that describe the shader: those of `--reflect`, `--explain` and `--emit-header`.
std::vector<File> reports(const Command &command, const Products &products);

/// A result that has failed gets only `-Fe`'s file and `-H`'s trace.
void add_outputs(Result &result, const Command &command, Products products);

} // namespace bindery::compiler
