// One compile, from its arguments to its outputs.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// Does what `compile` does, on the caller's stack. `finish` gets the result and the paths of the input and its
/// includes. It is called before the compile's memory is freed, so a process can exit there and save that time.
void run_pipeline(const Request &request, const std::function<void(Result, std::vector<std::string>)> &finish);

} // namespace bindery::compiler
