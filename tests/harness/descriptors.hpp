// Binds a job's data as its shaders' reflection says.
#pragma once

#include "submission.hpp"

namespace bindery::test {

/// Why the shader's resources cannot be bound; empty if they can.
std::string binding_obstacle(const reflection::Shader &shader);

/// Records the commands that bind descriptors and push constants, and gives the pipeline's layout.
VkPipelineLayout bind_resources(Job &job, Submission &submission, VkPipelineBindPoint point);

} // namespace bindery::test
