// Shaders for the DXIL operations that no call of an overload reaches in shader model 6.8.
#pragma once

#include <span>

namespace bindery::test {

struct NamedShader {
  const char *name;
  const char *profile;
  const char *source;
};

std::span<const NamedShader> other_shaders();

} // namespace bindery::test
