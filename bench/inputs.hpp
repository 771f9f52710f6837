// Generated compute shaders for the benchmarks.
#pragma once

#include <string>
#include <vector>

namespace bindery::bench {

/// One way in which a shader can be large.
struct Axis {
  const char *name;
  std::string (*make)(int size);
};

const std::vector<Axis> &axes();

/// Uses little of about 12,000 lines of structs, macros and functions, as with an engine's headers.
std::string shader_with_large_header();

} // namespace bindery::bench
