// What only the owner of a process may tune. Page faults and thread start-up would be half of a compile's time.
#pragma once

#include <functional>

namespace bindery::driver {

/// Has the heap grow in large steps and on huge pages, and never shrink.
void tune_heap();
/// Runs one compile on a stack that is deep enough: this thread's own, if the system lets it grow.
void on_deep_stack(const std::function<void()> &work);

} // namespace bindery::driver
