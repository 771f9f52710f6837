// Inputs for the library's tests: every resource, and seeded random types.
#pragma once

#include <bindery/bindery.hpp>
#include <bindery/type_store.hpp>

#include <doctest/doctest.h>

#include <ostream>
#include <random>

namespace bindery {

inline std::ostream &operator<<(std::ostream &out, const Text &text) { return out << text.view(); }
inline std::ostream &operator<<(std::ostream &out, Reason reason) { return out << spelling(reason); }
inline std::ostream &operator<<(std::ostream &out, const Resource &resource) { return out << spelling(resource); }
inline std::ostream &operator<<(std::ostream &out, const Handle &handle) { return out << spelling(handle); }

namespace test {

struct Light {
  static constexpr Member members[] = {member<float>("range"), member<hlsl::float3>("position"),
                                       member<hlsl::float2[2]>("cone"), member<hlsl::float3x2>("basis"),
                                       member<int>("flags")};
  static constexpr Type type = struct_type("Light", members);
};

/// A spelling that must be valid. It may name `Light`.
inline Resource parsed(std::string_view text) {
  const Result<Resource> resource = parse_resource(text, {&Light::type, 1});
  REQUIRE_MESSAGE(resource, text, ": ", resource.message());
  return *resource;
}

/// Each kind with each element that it allows, out of all scalars and vectors, some matrices and a struct.
inline std::vector<Resource> all_resources() {
  std::vector<Type> elements{{}, Light::type};
  for (const ScalarInfo &scalar : rows<Scalar>) {
    elements.push_back(scalar_type(scalar.id));
    elements.push_back(matrix_type(scalar.id, 2, 3, Orientation::RowMajor));
    for (std::uint8_t components = 1; components <= 4; ++components)
      elements.push_back(vector_type(scalar.id, components));
    for (const NormalizationInfo &normalization : rows<Normalization>)
      elements.push_back(normalized(normalization.id, vector_type(scalar.id, 2)));
  }
  std::vector<Resource> all;
  for (const KindInfo &kind : rows<Kind>)
    for (const Type &element : elements)
      if (!check_element(kind.id, element))
        all.push_back({kind.id, element});
  return all;
}

class Random {
public:
  /// With `gives_offsets`, some members have a packoffset or a Vulkan offset, which may be unsound.
  explicit Random(unsigned seed, bool gives_offsets = false) : engine_(seed), gives_offsets_(gives_offsets) {}

  std::uint32_t below(std::size_t limit) { return engine_() % limit; }
  bool one_in(std::uint32_t chances) { return below(chances) == 0; }
  Optional<std::uint32_t> maybe_below(std::uint32_t limit) {
    return one_in(3) ? below(limit) : Optional<std::uint32_t>();
  }
  template <class Id> Id row() { return rows<Id>[below(rows<Id>.size())].id; }

  Type type(int depth) {
    const auto scalar = row<Scalar>();
    const auto row_count = static_cast<std::uint8_t>(1 + below(4));
    const auto column_count = static_cast<std::uint8_t>(1 + below(4));
    switch (below(depth == 0 ? 3 : 5)) {
    case 0: return scalar_type(scalar);
    case 1: return vector_type(scalar, column_count);
    case 2: return matrix_type(scalar, row_count, column_count, static_cast<Orientation>(below(2)));
    case 3: return array_type(store_.keep(type(depth - 1)), row_count);
    default: return structure(depth - 1);
    }
  }

  Type structure(int depth) {
    std::vector<Member> members(below(6));
    for (Member &member : members)
      member = {store_.keep("m" + std::to_string(below(100))), store_.keep(type(depth)), offset(), offset()};
    return struct_type(store_.keep("S" + std::to_string(structs_++)), store_.keep(std::move(members)));
  }

  /// With qualifiers that it may not allow.
  Resource qualified(Resource resource) {
    resource.globally_coherent = one_in(2) && (has(resource.kind, Trait::Writeable) || one_in(4));
    resource.reorder_coherent = one_in(4) && (has(resource.kind, Trait::Writeable) || one_in(4));
    resource.sample_count = info(resource.kind).multisampled ? below(200) : 0;
    if (info(resource.kind).payload == Payload::Feedback)
      resource.feedback = row<Feedback>();
    if (one_in(2))
      resource.format = row<Format>();
    return resource;
  }

private:
  Optional<std::uint32_t> offset() { return gives_offsets_ && one_in(4) ? 2 * below(100) : Optional<std::uint32_t>(); }

  std::mt19937 engine_;
  bool gives_offsets_;
  TypeStore store_;
  int structs_ = 0;
};

/// `all_resources`, and each again with random qualifiers if it allows them.
inline std::vector<Resource> qualified_resources() {
  Random random(6);
  std::vector<Resource> all = all_resources();
  for (const Resource &plain : all_resources())
    if (const Resource resource = random.qualified(plain); !check(resource))
      all.push_back(resource);
  return all;
}

} // namespace test
} // namespace bindery
