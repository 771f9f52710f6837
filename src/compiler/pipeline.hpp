// One compile, from its arguments to its outputs.
#pragma once

#include <bindery/compiler.hpp>

namespace bindery::compiler {

/// What `compile` does, on the caller's stack. `finish` gets the result before the compile's memory is freed, which a
/// process that is about to end can thus skip.
void run_pipeline(const Request &request, const std::function<void(Result)> &finish);

/// Runs `work` on a thread whose stack is deep enough for any input within the compiler's limits, and waits for it.
void on_deep_stack(const std::function<void()> &work);

} // namespace bindery::compiler
