// The last step for DirectX: adds and strips the parts of a container, and makes the files that are taken from them.
#pragma once

#include "compiler/outputs.hpp"
#include "container/builder.hpp"
#include "container/debug_record.hpp"

namespace bindery::compiler {

/// What a debug file says of the compiler that made it.
container::CompilerVersion own_version();

/// The part SRCI, which is all that the debug file of `-Zs` needs to compile the shader again.
std::string source_info(llvm::ArrayRef<SourceText> sources, llvm::ArrayRef<std::string> arguments);

/// `parts` has all that the compile made, or all that the input of `-dumpbin` holds. The files that flags name are
/// read through `reader`, and their paths are added to `inputs`.
void finish_container(container::Builder parts, const Command &command, const FileReader &reader, Products &products,
                      std::vector<std::string> &inputs, Diagnostics &diagnostics);

/// Reads the input of `-dumpbin`, which may also be a debug file.
std::optional<container::Builder> load_container(const std::string &path, llvm::StringRef bytes,
                                                 Diagnostics &diagnostics);

} // namespace bindery::compiler
