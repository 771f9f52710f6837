// Shaders and the data that they run on, whether Vulkan runs them or the DXIL interpreter.
#pragma once

#include <bindery/compiler.hpp>

#include <array>
#include <cstring>
#include <map>

namespace bindery::test {

inline constexpr std::uint32_t cube_faces = 6;

/// The contents of a resource, attribute, attachment or constant. docs/testing.md lists the settings.
struct Data {
  std::vector<std::uint8_t> bytes;
  std::map<std::string, std::string> settings{};
  /// The places in `bytes` that hold an offset into other data, with that data's name. A run adds its device address.
  std::map<std::size_t, std::string> addresses{};

  std::string setting(const std::string &name, const std::string &fallback) const;
  std::uint32_t number(const std::string &name, std::uint32_t fallback) const;

  // The settings that have a default, which Vulkan and the DXIL interpreter must agree on.
  /// From the `size` setting, such as `4x2`; 1 for what it leaves out.
  std::array<std::uint32_t, 3> extent() const;
  std::uint32_t layers(bool is_cube) const { return number("layers", is_cube ? cube_faces : 1); }
  std::uint32_t samples() const { return number("samples", 1); }
  std::string filter() const { return setting("filter", "nearest"); }
  std::string address() const { return setting("address", "clamp"); }
  std::string comparison() const { return setting("compare", "less"); }
  /// The bytes, which are made zeros if none were given.
  std::vector<std::uint8_t> &as_buffer();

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
  /// One compute shader, or the stages of a draw, as SPIR-V or as DXIL.
  std::vector<compiler::Result> shaders;
  /// By name: `buffer`, `array[1]`, `buffer.counter`, `TEXCOORD0`, `SV_Target0`. Running updates what shaders can
  /// write.
  std::map<std::string, Data> data{};
  std::array<std::uint32_t, 3> groups{1, 1, 1};
  std::uint32_t vertices = 3;
  std::uint32_t instances = 1;
  /// Of a point, line, triangle or patch.
  std::uint32_t primitive_vertices = 3;

  /// The names of the resource's data, one for each descriptor. An unbounded array has as many as are given.
  std::vector<std::string> names_of(const reflection::Resource &resource) const;
};

struct Outcome {
  enum Status : std::uint8_t { Passed, Skipped, Failed } status = Passed;
  std::string reason{};
};

inline Outcome failure_unless_empty(std::string faults) {
  return {faults.empty() ? Outcome::Passed : Outcome::Failed, std::move(faults)};
}

/// The format with 32 bits for each component of the type, such as `rg32f`.
std::string format_name(const reflection::DataType &type, bool allow_three_components = false);

/// Gives the data of a texture or typed buffer the format and the samples that it has if the test names none.
void set_texel_defaults(const reflection::Resource &resource, Data &data);

} // namespace bindery::test
