// A resource variable: its type, and all that the source says about where it is bound.
#pragma once

#include <bindery/resource.hpp>

namespace bindery {

/// How a resource reaches the shader.
enum class Source : std::uint8_t {
  Descriptor,   ///< Bound to a register.
  LooseGlobals, ///< The constant buffer that gathers the globals outside any other.
  Heap,         ///< A view of the resource or sampler descriptor heap as an unbounded array of one type.
  PushConstant,
  ShaderRecord,
};

struct Declaration {
  static constexpr std::uint32_t unbounded = 0xFFFFFFFF;

  /// A member of a global struct is named by its path: `material.albedo`.
  std::string_view name;
  Resource resource{};
  Source source = Source::Descriptor;
  /// The number of elements if it is an array, with all its dimensions multiplied.
  Optional<std::uint32_t> array_length{};

  Optional<std::uint32_t> register_number{};
  Optional<std::uint32_t> space{};

  Optional<std::uint32_t> vulkan_binding{};
  Optional<std::uint32_t> vulkan_set{};
  Optional<std::uint32_t> vulkan_counter_binding{};
  Optional<std::uint32_t> input_attachment_index{};
  /// `[[vk::combinedImageSampler]]`: the texture and the sampler of one binding are one descriptor.
  bool combined_image_sampler = false;

  /// Whether code uses it, and its counter. Both change which numbers implicit bindings get.
  bool is_used = true;
  bool uses_counter = false;
  /// Optional counters take their Vulkan bindings in this order, which for DXC's numbers is that of their first uses.
  std::uint32_t counter_order = 0;

  /// Where it is declared, in the front end's own encoding; 0 if nowhere.
  std::uint32_t location = 0;

  /// Not 0 for a resource inside a global struct or a block. These take their implicit registers after all others, from
  /// the least number here to the greatest.
  std::uint32_t member_order = 0;
  /// It is inside a `cbuffer` or a `tbuffer`, where DirectX ignores its space.
  bool is_in_block = false;
  /// DirectX ignores its register too.
  bool register_is_ignored = false;
  /// Inside a global struct, how many resources and elements of arrays come before it. On Vulkan the struct takes one
  /// run of bindings, which starts at the first register that it names, of whatever class.
  Optional<std::uint32_t> place_in_struct{};
  ResourceClass struct_class{};
  Optional<std::uint32_t> struct_register{};
};

} // namespace bindery
