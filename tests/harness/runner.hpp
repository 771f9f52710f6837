// Runs compiled shaders on Vulkan, with a pipeline that is made from their reflection alone.
#pragma once

#include <bindery/compiler.hpp>

#include <array>
#include <cstring>
#include <map>

namespace bindery::test {

/// The contents of a resource, attribute, attachment or constant. docs/testing.md lists the settings.
struct Data {
  std::vector<std::uint8_t> bytes;
  std::map<std::string, std::string> settings{};

  std::string setting(const std::string &name, const std::string &fallback) const;
  std::uint32_t number(const std::string &name, std::uint32_t fallback) const;

  template <class T> static Data of(const std::vector<T> &values, std::map<std::string, std::string> settings = {}) {
    const auto *first = reinterpret_cast<const std::uint8_t *>(values.data());
    return {{first, first + values.size() * sizeof(T)}, std::move(settings)};
  }
  template <class T> std::vector<T> as() const {
    std::vector<T> values(bytes.size() / sizeof(T));
    std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
    return values;
  }
};

struct Job {
  /// One compute shader, or the stages of a draw, as SPIR-V.
  std::vector<compiler::Result> shaders;
  /// By name: `buffer`, `array[1]`, `buffer.counter`, `TEXCOORD0`, `SV_Target0`. Running updates what shaders can
  /// write.
  std::map<std::string, Data> data{};
  std::array<std::uint32_t, 3> groups{1, 1, 1};
  std::uint32_t vertices = 3;
  std::uint32_t instances = 1;
  /// Of a point, line, triangle or patch.
  std::uint32_t primitive_vertices = 3;
};

struct Outcome {
  enum Status : std::uint8_t { Passed, Skipped, Failed } status = Passed;
  std::string reason{};
};

/// Skips if the device lacks what the shaders need. Not thread-safe.
Outcome run(Job &job);

/// Whether the runner has descriptors of its type.
bool can_bind(const reflection::Resource &resource);

} // namespace bindery::test
