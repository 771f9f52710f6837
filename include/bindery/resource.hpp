// A resource type, such as RWTexture2D<unorm float4>, as a value.
#pragma once

#include <bindery/generated/layouts.hpp> // Before the constants below, or GCC takes its enumerators for shadows.
#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/targets_rows.hpp>
#include <bindery/result.hpp>
#include <bindery/type.hpp>

namespace bindery {

inline constexpr Target DirectX = Target::DirectX;
inline constexpr Target SPIRV = Target::SPIRV;

struct Resource {
  Kind kind{};
  /// Void if the kind takes no element type.
  Type element{};
  /// The second template argument of a multisampled texture; 0 if there is none.
  std::uint32_t sample_count = 0;
  Feedback feedback{};
  bool globally_coherent = false;
  /// From `[[vk::image_format]]`. Without it the convention guesses.
  Optional<Format> format{};
  /// Its writes are seen across a reordering of threads. `globally_coherent` implies that.
  bool reorder_coherent = false;
};

constexpr bool operator==(const Resource &a, const Resource &b) {
  return a.kind == b.kind && a.element == b.element && a.sample_count == b.sample_count && a.feedback == b.feedback &&
         a.globally_coherent == b.globally_coherent && a.format == b.format && a.reorder_coherent == b.reorder_coherent;
}
constexpr bool operator!=(const Resource &a, const Resource &b) { return !(a == b); }

constexpr bool has(Kind kind, Trait trait) { return info(kind).traits.contains(trait); }

/// An optional counter exists only if the shader uses it.
constexpr bool has_counter(Kind kind, bool uses_counter) {
  return info(kind).counter == Counter::Optional ? uses_counter : info(kind).counter != Counter::No;
}

/// The element of a kind that is written without one; void if it needs one, or takes none.
constexpr Type default_element(Kind kind) {
  return info(kind).has_default_element ? vector_type(Scalar::Float, 4) : Type{};
}

/// Why HLSL does not allow this element for this kind, if it does not.
constexpr Optional<Reason> check_element(Kind kind, const Type &element) {
  constexpr int texel_bits = 128;
  const KindInfo &row = info(kind);
  if (row.takes_element != (element.form != Form::Void))
    return row.takes_element ? Reason::NeedsElement : Reason::TakesNoElement;
  if (element.normalization && info(element.scalar).domain != Domain::Real)
    return Reason::NotNormalizable;
  if (row.payload == Payload::Constants && element.form != Form::Struct)
    return Reason::NotStruct;
  if (row.payload == Payload::Constants && has_long_vector(element))
    return Reason::LongConstants;
  if (row.payload != Payload::Texels)
    return {};
  if (element.form != Form::Scalar && element.form != Form::Vector)
    return Reason::NotTexel;
  if (element.columns > most_short_components || element.columns * info(element.scalar).bits > texel_bits)
    return Reason::TexelTooLarge;
  return {};
}

/// Why HLSL does not allow this resource type, on any target, if it does not.
constexpr Optional<Reason> check(const Resource &resource) {
  constexpr std::uint32_t most_samples = 128;
  const KindInfo &row = info(resource.kind);
  const bool is_writeable = has(resource.kind, Trait::Writeable);
  if (resource.sample_count != 0 && !row.multisampled)
    return Reason::NotMultisampled;
  if (resource.sample_count > most_samples)
    return Reason::TooManySamples;
  if ((resource.globally_coherent || resource.reorder_coherent) && !is_writeable)
    return Reason::NotWriteable;
  if (resource.format && !(row.payload == Payload::Texels && (is_writeable || row.shape == Shape::Linear)))
    return Reason::TakesNoFormat;
  return check_element(resource.kind, resource.element);
}

} // namespace bindery
