// One compile, from its arguments to its outputs.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// What `compile` does, on the caller's stack. `finish` gets the result before the compile's memory is freed, which a
/// process that is about to end can thus skip. It also gets the paths of the input and of the files that it includes.
void run_pipeline(const Request &request, const std::function<void(Result, std::vector<std::string>)> &finish);

} // namespace bindery::compiler
