#include "samples.hpp"

#include <array>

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

using Digests = std::array<std::uint64_t, rows<Scalar>.size() * rows<Convention>.size() * 2>;

/// Each scalar under each convention on each target, in vectors whose width goes round.
constexpr Digests digests(Kind kind) {
  Digests all{};
  std::size_t count = 0;
  for (const ScalarInfo &scalar : rows<Scalar>)
    for (const ConventionInfo &convention : rows<Convention>)
      for (const Target target : {DirectX, SPIRV}) {
        const auto width = static_cast<std::uint8_t>((count / 2 + static_cast<std::size_t>(kind)) % 5);
        const Type element = !info(kind).takes_element                  ? Type{}
                             : info(kind).payload == Payload::Constants ? Light::type
                             : width == 0                               ? scalar_type(scalar.id)
                                                                        : vector_type(scalar.id, width);
        all[count++] = digest(map(target, {kind, element}, convention.id));
      }
  return all;
}

template <std::size_t kind> constexpr Digests constant_digests = digests(static_cast<Kind>(kind));

template <std::size_t... kinds> void compare(std::index_sequence<kinds...>) {
  const Digests *constants[] = {&constant_digests<kinds>...};
  for (const KindInfo &kind : rows<Kind>)
    CHECK_MESSAGE(*constants[static_cast<std::size_t>(kind.id)] == digests(kind.id), kind.name);
}

} // namespace

TEST_CASE("mapping gives the same at compile time and at run time") {
  compare(std::make_index_sequence<rows<Kind>.size()>());
}
