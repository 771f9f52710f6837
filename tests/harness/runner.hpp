// Runs compiled shaders on Vulkan, with a pipeline that is made from their reflection alone.
#pragma once

#include "job.hpp"

namespace bindery::test {

/// Skips if the device lacks what the shaders need. Not thread-safe.
Outcome run(Job &job);

/// Whether the runner has descriptors of its type.
bool can_bind(const reflection::Resource &resource);

} // namespace bindery::test
