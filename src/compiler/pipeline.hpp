// One compile, from its arguments to its outputs.
#pragma once

#include "compiler/outputs.hpp"

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// All that a compile has made, before it is turned into files.
struct Compilation {
  /// It has only the status and the messages so far.
  Result result;
  Command command{};
  Products products{};
  /// The paths of the input, its includes, and the other files that were read.
  std::vector<std::string> inputs{};
  bool has_bad_arguments = false;

  Result with_outputs() &&;
};

/// Compiles on the caller's stack, which must be deep. `finish` is called before the compile's memory is freed, so a
/// process can exit there and save that time.
void run_pipeline(const Request &request, const Client &client, const std::function<void(Compilation)> &finish);

/// Compiles on a deep stack of its own.
Compilation compile_for(const Request &request, const Client &client);

} // namespace bindery::compiler
