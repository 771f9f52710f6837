// What a program needs to know to run a shader. It covers DirectX and Vulkan, whichever the shader was compiled for.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace bindery::reflection {

struct DataType {
  /// As HLSL writes it: `float4x4[3]`, `Light`.
  std::string spelling;
  /// Of the type without its arrays: empty and 0 for a struct. A vector is one row.
  std::string scalar;
  std::uint32_t rows = 0;
  std::uint32_t columns = 0;
  bool row_major = false;
  /// Outermost first.
  std::vector<std::uint32_t> array_lengths;
};

/// In bytes. An offset counts from the start of the enclosing struct. All 0 where a target has no such member.
struct Placement {
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  /// Between the elements of the outermost array, or of a structured buffer; 0 for anything else.
  std::uint32_t array_stride = 0;
  std::uint32_t matrix_stride = 0;
};

struct Member {
  std::string name;
  DataType type;
  Placement directx;
  Placement vulkan;
  /// Of a struct, or of an array of them.
  std::vector<Member> members;
};

struct DirectXBinding {
  /// b, t, u or s.
  char register_class = 't';
  std::uint32_t register_number = 0;
  std::uint32_t space = 0;
  /// A `D3D12_DESCRIPTOR_RANGE_TYPE`, by name and by value.
  std::string descriptor_type;
  std::uint32_t descriptor_type_value = 0;
};

struct VulkanBinding {
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  /// A `VkDescriptorType`, by name and by value.
  std::string descriptor_type;
  std::uint32_t descriptor_type_value = 0;
  /// The storage buffer, in the same set, that holds its counter.
  std::optional<std::uint32_t> counter_binding;
  std::optional<std::uint32_t> input_attachment_index;
  /// As in `[[vk::image_format]]`; empty if the shader asks for none.
  std::string format;
};

struct Resource {
  std::string name;
  /// As HLSL writes it: `RWTexture2D<float4>`.
  std::string type;
  /// The number of descriptors; 0 for an unbounded array.
  std::uint32_t count = 1;
  bool used = false;
  bool writeable = false;
  /// Linear, Line, Plane, Volume, Cube or Subpass for what holds texels; otherwise None.
  std::string shape;
  bool arrayed = false;
  bool multisampled = false;
  bool comparison = false;
  /// Absent where that target gives it no place.
  std::optional<DirectXBinding> directx;
  std::optional<VulkanBinding> vulkan;
  /// Its texel, structure or constants.
  std::optional<Member> element;
};

struct Variable {
  std::string name;
  std::string semantic;
  std::uint32_t semantic_index = 0;
  bool system_value = false;
  DataType type;
  /// Vulkan's; absent for a built-in.
  std::optional<std::uint32_t> location;
};

struct EntryPoint {
  std::string name;
  /// As in `[shader("pixel")]`.
  std::string stage;
  /// 0 for a stage without one.
  std::array<std::uint32_t, 3> thread_group{};
  std::vector<Variable> inputs;
  std::vector<Variable> outputs;
};

struct SpecializationConstant {
  std::string name;
  std::uint32_t id = 0;
  std::string type;
  /// As HLSL writes it.
  std::string default_value;
};

struct Shader {
  std::vector<EntryPoint> entry_points;
  std::vector<Resource> resources;
  std::vector<Member> push_constants;
  std::vector<SpecializationConstant> specialization_constants;
};

/// As `--reflect` writes it.
[[gnu::visibility("default")]] std::string to_json(const Shader &shader);

} // namespace bindery::reflection
