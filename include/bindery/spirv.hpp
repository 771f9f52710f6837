// What SPIR-V and Vulkan say of a resource.
#pragma once

#include <bindery/generated/capabilities_rows.hpp>
#include <bindery/resource.hpp>

namespace bindery {

/// The operands of `OpTypeImage`.
struct SPIRVImage {
  /// Never `bool` or a minimum-precision type.
  Scalar sampled_type = Scalar::Float;
  std::uint32_t dim = 0;
  /// 1 for a depth image, 0 for another, and 2 if that is not known.
  std::uint32_t depth = 2;
  bool arrayed = false;
  bool multisampled = false;
  /// 1 if it is read-only, 2 if it is a storage image or a subpass input, 0 if only the run will tell.
  std::uint32_t sampled = 0;
  Format format = Format::Unknown;
};

struct SPIRVResource {
  /// Its row gives the `VkDescriptorType` and the variable's storage class.
  Descriptor descriptor{};
  /// Only if the kind holds texels.
  SPIRVImage image;
  /// What its declaration needs besides `Shader`; a row names its extension. What depends on its use, such as reading
  /// without a format or tracing rays, and on a buffer's member types, is not here.
  List<Capability, 8> capabilities;
  /// Why Vulkan does not allow it, if SPIR-V has it only for other environments. No kind or format of HLSL's is such.
  Optional<Reason> not_in_vulkan;
};

namespace detail {

constexpr Scalar sampled_type(Scalar scalar, const ConventionInfo &convention) {
  const ScalarInfo &row = info(scalar);
  const std::uint32_t bits = convention.vulkan_texels && row.bits < 32 ? 32 : detail::as_word(row.bits);
  return scalar_of(row.domain == Domain::Boolean ? Domain::Unsigned : row.domain, bits, scalar);
}

/// A normalized element gets no guess, since its type does not tell the width of its channels.
constexpr Format guess_format(const Resource &resource, const ConventionInfo &convention) {
  const Type &element = resource.element;
  const bool is_buffer = info(resource.kind).shape == Shape::Linear;
  if (element.normalization || !(has(resource.kind, Trait::Writeable) || (is_buffer && convention.guesses_for_buffers)))
    return Format::Unknown;
  const Domain domain = info(sampled_type(element.scalar, convention)).domain;
  for (const std::int32_t bits : convention.guessed_widths)
    if (static_cast<std::uint32_t>(bits) == narrow_bits(element.scalar))
      for (const FormatInfo &row : rows<Format>)
        if (row.bits == bits && row.channels == element.columns && !row.normalized && row.in_vulkan &&
            info(row.scalar).domain == domain)
          return row.id;
  return Format::Unknown;
}

} // namespace detail

constexpr Result<SPIRVResource> spirv_resource(const Resource &resource, Convention convention = Convention::DXC) {
  const KindInfo &kind = info(resource.kind);
  if (const Optional<Reason> fault = check(resource))
    return *fault;
  if (kind.payload == Payload::Feedback)
    return Reason::NoVulkanFeedback;
  if (!detail::all_scalars(resource.element, &ScalarInfo::in_spirv))
    return Reason::NoSPIRVScalar;
  if (has_long_vector(resource.element))
    return Reason::NoSPIRVLongVector;

  SPIRVResource result;
  result.descriptor = kind.descriptor;
  const auto require = [&result](Capability capability) {
    if (capability != Capability::Shader && !result.capabilities.contains(capability))
      result.capabilities.push_back(capability);
  };
  for (const Capability capability : kind.capabilities)
    require(capability);
  if (kind.payload != Payload::Texels)
    return result;
  if (info(resource.element.scalar).encoding != Encoding::Usual)
    return Reason::NoEncodedTexels;

  SPIRVImage &image = result.image;
  image.sampled_type = detail::sampled_type(resource.element.scalar, info(convention));
  image.dim = detail::as_word(info(kind.shape).dim);
  image.depth = detail::as_word(kind.depth);
  image.arrayed = kind.arrayed;
  image.multisampled = kind.multisampled;
  image.sampled = detail::as_word(kind.sampled);
  image.format = resource.format ? *resource.format : detail::guess_format(resource, info(convention));

  if (image.sampled_type == Scalar::Double && info(convention).vulkan_texels)
    return Reason::NoDoubleTexels;
  if (image.format != Format::Unknown &&
      info(image.format).scalar != detail::sampled_type(resource.element.scalar, info(Convention::DXC)))
    return Reason::FormatMismatch;
  if (image.sampled_type == Scalar::Int64 || image.sampled_type == Scalar::UInt64) {
    require(Capability::Int64);
    require(Capability::Int64ImageEXT);
  }
  require(info(image.format).capability);
  if (!kind.in_vulkan || !info(image.format).in_vulkan)
    result.not_in_vulkan = kind.in_vulkan ? Reason::NoVulkanFormat : Reason::NoVulkanImage;
  return result;
}

} // namespace bindery
