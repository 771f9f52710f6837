// What DXIL and Direct3D 12 say of a resource.
#pragma once

#include <bindery/layout.hpp>

namespace bindery {

/// DXIL's name for a scalar, or for the components of a vector or a matrix. Minimum precision counts as 16 bits.
constexpr DXILComponent dxil_component(const Type &type) {
  if (type.is_numeric() && info(type.scalar).is_native)
    for (const DXILComponentInfo &row : rows<DXILComponent>)
      if (row.domain == info(type.scalar).domain && static_cast<std::uint32_t>(row.bits) == narrow_bits(type.scalar) &&
          row.normalization == type.normalization)
        return row.id;
  return DXILComponent::Invalid;
}

/// The two words that `annotateHandle` takes.
struct DXILAnnotation {
  std::uint32_t basic = 0;
  std::uint32_t extended = 0;
};

struct DXILResource {
  /// Its row also gives the Direct3D 12 descriptor range type.
  ResourceClass resource_class{};
  DXILKind kind{};
  /// Of texels: the element as declared, and as the resource stores it, where `bool` and 64-bit types are U32.
  DXILComponent element = DXILComponent::Invalid;
  DXILComponent stored_element = DXILComponent::Invalid;
  std::uint32_t components = 0;
  /// The bytes of a structured buffer's stride, or of a buffer's constants.
  std::uint32_t size = 0;
  /// Of a structured buffer of structs or matrices; otherwise 0.
  std::uint32_t alignment_log2 = 0;
  std::uint32_t sample_count = 0;
  /// DXIL's number for the feedback type.
  std::uint32_t feedback = 0;
  bool is_rasterizer_ordered = false;
  bool is_globally_coherent = false;
  bool is_comparison = false;
  bool has_counter = false;
  bool is_reorder_coherent = false;

  constexpr DXILAnnotation annotation() const {
    const std::uint32_t flags = (resource_class == ResourceClass::UAV ? 1U : 0U) | (is_rasterizer_ordered ? 2U : 0U) |
                                (is_globally_coherent ? 4U : 0U) | (is_comparison || has_counter ? 8U : 0U) |
                                (is_reorder_coherent ? 16U : 0U);
    const std::uint32_t texels = detail::as_word(info(stored_element).number) | components << 8 | sample_count << 16;
    // A resource has at most one of the three.
    return {detail::as_word(info(kind).number) | alignment_log2 << 8 | flags << 12, texels | size | feedback};
  }
};

namespace detail {

constexpr Optional<Reason> check_for_directx(const Resource &resource) {
  const KindInfo &kind = info(resource.kind);
  if (kind.dxil_kind != DXILKind::Invalid)
    return all_scalars(resource.element, &ScalarInfo::is_native) ? check(resource) : Reason::NoDXILScalar;
  return kind.combined                  ? Reason::NoDXILCombined
         : kind.shape == Shape::Subpass ? Reason::NoDXILSubpass
                                        : Reason::NoDXILKind;
}

} // namespace detail

/// `uses_counter` matters only for kinds whose counter is optional.
constexpr Result<DXILResource> dxil_resource(const Resource &resource, bool uses_counter = false) {
  if (const Optional<Reason> fault = detail::check_for_directx(resource))
    return *fault;
  const KindInfo &kind = info(resource.kind);
  const Type &element = resource.element;
  DXILResource result;
  result.resource_class = kind.resource_class;
  result.kind = kind.dxil_kind;
  result.sample_count = resource.sample_count;
  result.is_rasterizer_ordered = kind.access == Access::RasterizerOrdered;
  result.is_globally_coherent = resource.globally_coherent;
  result.is_reorder_coherent = resource.reorder_coherent && !resource.globally_coherent;
  result.is_comparison = kind.comparison;
  result.has_counter = has_counter(resource.kind, uses_counter);

  if (kind.payload == Payload::Texels) {
    const bool is_words = info(element.scalar).domain == Domain::Boolean || info(element.scalar).bits == 64;
    result.element = dxil_component(element);
    result.stored_element = is_words ? DXILComponent::U32 : result.element;
    result.components = element.columns;
  } else if (kind.payload == Payload::Feedback) {
    result.feedback = detail::as_word(info(resource.feedback).number);
  } else if (kind.takes_element) {
    const Layout layout = lay_out(element, layout_style(DirectX, resource.kind));
    if (layout.size == Layout::too_large)
      return Reason::TypeTooLarge;
    result.size = layout.size;
    if (kind.payload == Payload::Structures && (element.form == Form::Struct || element.form == Form::Matrix))
      while (1U << result.alignment_log2 < layout.alignment)
        ++result.alignment_log2;
  }
  return result;
}

} // namespace bindery
