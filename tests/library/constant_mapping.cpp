#include "samples.hpp"

using namespace bindery;
using namespace bindery::test;

namespace {

/// A handle or a reason, small enough for the compiler to keep thousands.
constexpr std::uint64_t digest(const Result<Handle> &handle) {
  if (!handle)
    return static_cast<std::uint64_t>(handle.reason());
  std::uint64_t hash = static_cast<std::uint64_t>(handle->type) + 100 + 100 * handle->has_signed_name;
  hash = (hash * 31 + static_cast<std::uint64_t>(handle->element.scalar)) * 31 + handle->element.columns;
  for (const std::uint32_t integer : handle->integers)
    hash = hash * 61 + integer;
  return hash;
}

constexpr std::uint8_t widest = 4;

/// Of a scalar, its vectors, a matrix and the normalized types. The first scalar also stands for a struct, or nothing.
constexpr std::uint64_t digest(Kind kind, Scalar scalar) {
  List<Type, 16> elements;
  if (info(kind).payload == Payload::Texels || info(kind).payload == Payload::Structures) {
    elements.push_back(matrix_type(scalar, 2, 3));
    for (std::uint8_t width = 0; width <= widest; ++width)
      elements.push_back(width == 0 ? scalar_type(scalar) : vector_type(scalar, width));
    for (const NormalizationInfo &normalization : rows<Normalization>)
      if (info(scalar).domain == Domain::Real)
        elements.push_back(normalized(normalization.id, vector_type(scalar, widest)));
  }
  if (scalar == Scalar{})
    elements.push_back(info(kind).takes_element ? Light::type : Type{});

  std::uint64_t hash = 0;
  for (const Type &element : elements)
    for (const ConventionInfo &convention : rows<Convention>)
      for (const Target target : {DirectX, SPIRV})
        hash = hash * 1000003 + digest(map(target, {kind, element}, convention.id));
  return hash;
}

constexpr std::uint64_t digest(std::size_t pair) {
  return digest(rows<Kind>[pair / rows<Scalar>.size()].id, rows<Scalar>[pair % rows<Scalar>.size()].id);
}

/// A constant each, to stay within the compiler's limit on steps.
template <std::size_t pair> constexpr std::uint64_t constant_digest = digest(pair);

template <std::size_t... pairs> void compare(std::index_sequence<pairs...>) {
  const std::uint64_t constants[] = {constant_digest<pairs>...};
  for (std::size_t pair = 0; pair < sizeof...(pairs); ++pair)
    REQUIRE_MESSAGE(constants[pair] == digest(pair), rows<Kind>[pair / rows<Scalar>.size()].name);
}

} // namespace

TEST_CASE("mapping gives the same at compile time and at run time") {
  compare(std::make_index_sequence<rows<Kind>.size() * rows<Scalar>.size()>());
}
