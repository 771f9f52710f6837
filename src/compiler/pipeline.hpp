// One compile, from its arguments to its outputs.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// What `compile` does, on the caller's stack. `finish` gets the result before the compile's memory is freed, which a
/// process that is about to end can thus skip. It also gets the paths of the input and of the files that it includes.
void run_pipeline(const Request &request, const std::function<void(Result, std::vector<std::string>)> &finish);

/// Runs `work` on each of some threads whose stacks are deep enough for the compiler's limits, and waits for them.
void on_deep_stacks(std::size_t threads, const std::function<void()> &work);

} // namespace bindery::compiler
