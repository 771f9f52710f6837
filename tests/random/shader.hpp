// One or more programs in a shader, and what its buffers hold before and after.
#pragma once

#include "program.hpp"

namespace bindery::random {

struct Shader {
  std::string source;
  std::vector<Buffer> buffers;
  Target target;
  /// All that it needs but the level of optimization.
  std::vector<std::string> flags;
  std::vector<Program> programs{};

  /// The source, after the directives that make it a test for `shader-tests`.
  std::string as_test() const;
};

/// The recipes have one packing and one target. Their bindings are chosen here.
Shader shader_of(const std::vector<Recipe> &recipes);

} // namespace bindery::random
