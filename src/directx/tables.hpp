// The DXIL tables, and how to find the row that describes something.
#pragma once

#include <bindery/generated/directx_messages_rows.hpp>
#include <bindery/generated/dxil_operations_rows.hpp>
#include <bindery/generated/dxil_stages_rows.hpp>
#include <bindery/generated/elements_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <algorithm>
#include <bit>
#include <cassert>
#include <optional>
#include <tuple>

namespace bindery::directx {

/// Returns the row whose `field` equals `key`. There must be one.
template <class Info, class Key> const Info &row_for(Key Info::*field, Key key) {
  const auto &all = rows<decltype(Info::id)>;
  const Info *found = std::find_if(all.begin(), all.end(), [&](const Info &row) { return row.*field == key; });
  assert(found != all.end());
  return *found;
}

inline const DXILStageInfo &dxil(Stage stage) { return row_for(&DXILStageInfo::stage, stage); }
/// A scalar that has no row takes that of the first one of its domain and width.
inline const DXILScalarInfo &dxil(Scalar scalar) {
  const auto form = [](const ScalarInfo &any) { return std::tuple(any.domain, any.bits, any.minimum_bits != 0); };
  const auto wanted = form(info(scalar));
  const DXILScalarInfo *best = nullptr;
  for (const DXILScalarInfo &row : rows<DXILScalar>)
    if (row.scalar == scalar || (!best && form(info(row.scalar)) == wanted))
      best = &row;
  assert(best);
  return *best;
}
inline const DXILSemanticInfo &dxil(SystemValue value) { return row_for(&DXILSemanticInfo::value, value); }
inline const DXILDomainInfo &dxil(PatchDomain domain) { return row_for(&DXILDomainInfo::domain, domain); }
inline const DXILTopologyInfo &dxil(Topology topology) { return row_for(&DXILTopologyInfo::topology, topology); }
/// A geometry shader's input is a patch if it has no shape. The numbers of patches follow the others, by their size.
inline int number_of(std::optional<InputPrimitive> shape, int vertices) {
  return row_for(&DXILInputPrimitiveInfo::primitive, shape.value_or(InputPrimitive::TriangleAdjacency)).number +
         (shape ? 0 : vertices);
}
inline int number_of(Partitioning way) { return row_for(&DXILPartitioningInfo::partitioning, way).number; }

template <class Id> Set<Id> &operator|=(Set<Id> &set, Set<Id> more) {
  set.bits |= more.bits;
  return set;
}

/// Samplers bring a bias of the level of detail into this range.
constexpr float clamp_bias(float bias) { return std::clamp(bias, -16.F, 15.99F); }

/// The components in a row of a signature.
constexpr unsigned row_width = 4;

/// The stage number of a library, and of its exported functions.
constexpr unsigned library_kind = 6;

/// How a container names a kind of shader and a shader model.
constexpr std::uint32_t program_version(unsigned kind, int model) { return kind << 16 | model / 10 << 4 | model % 10; }

} // namespace bindery::directx
