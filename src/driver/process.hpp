// Process-wide settings, which the executable may change but a library may not. Without them, page faults and thread
// start-up would be half of a compile's time.
#pragma once

#include <functional>
#include <system_error>

namespace bindery::driver {

/// Has the heap grow in large steps and on huge pages, and never shrink.
void tune_heap();
/// Makes a closed pipe, or a limit on the size of files, an error that is reported and cleaned up after.
void ignore_write_signals();
/// Occupies any closed standard descriptor, so that an output file cannot get its number and receive what is printed.
void reserve_standard_descriptors();
/// Runs one compile on a stack that is deep enough: this thread's own, if the system lets it grow.
std::error_code on_deep_stack(const std::function<void()> &work);

} // namespace bindery::driver
