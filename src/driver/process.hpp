// What the executable may do to its process, but a library may not.
#pragma once

#include "platform/platform.hpp"

namespace bindery::driver {

/// Runs one compile from the main thread, on a stack that is deep enough: its own, if the system lets it grow.
inline std::error_code on_deep_stack(const std::function<void()> &work) {
  if (!platform::deepen_main_stack())
    return platform::run_on_deep_stack(work);
  work();
  return {};
}

} // namespace bindery::driver
