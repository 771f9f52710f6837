// Threads whose stacks are deep enough for the compiler's limits.
#pragma once

#include <functional>
#include <system_error>

namespace bindery::compiler {

/// Runs `work` on each of up to `wanted` threads, and waits for them. If the system has no room for all, fewer run. It
/// is an error only if none could start.
std::error_code on_deep_stacks(std::size_t wanted, const std::function<void()> &work);

} // namespace bindery::compiler
