#include "interface/attributes.hpp"

namespace bindery::interface {
namespace {

using sema::Attribute;

template <class Row> std::optional<Row> choice(Reader &reader, const Attribute &given) {
  std::optional<Row> row = named<Row>(given.text.lower());
  if constexpr (std::is_same_v<Row, Topology>)
    if (row && !info(*row).stages.contains(reader.stage.id))
      row.reset();
  if (!row)
    reader.give_up(given.location, Message::BadAttributeValue, given.text, info(given.kind).name);
  return row;
}

void take(Reader &reader, const Attribute &given) {
  ir::EntryPoint &entry = reader.entry;
  switch (given.kind) {
  case AttributeKind::NumThreads:
    llvm::copy(given.counts, entry.thread_group.begin());
    if (llvm::is_contained(given.counts, 0U))
      reader.report(given.location, Message::EmptyThreadGroup);
    break;
  case AttributeKind::WaveSize: llvm::copy(given.counts, entry.wave_size.begin()); break;
  case AttributeKind::RootSignature:
    entry.root_signature = given.text;
    entry.root_signature_location = given.location;
    break;
  case AttributeKind::EarlyDepthStencil: entry.early_depth_stencil = true; break;
  case AttributeKind::PostDepthCoverage: entry.post_depth_coverage = true; break;
  case AttributeKind::WavesIncludeHelpers: entry.waves_include_helper_lanes = true; break;
  case AttributeKind::MaxVertexCount:
  case AttributeKind::OutputControlPoints: entry.output_vertices = given.counts[0]; break;
  case AttributeKind::Instance: entry.instances = given.counts[0]; break;
  case AttributeKind::Domain: entry.domain = choice<PatchDomain>(reader, given); break;
  case AttributeKind::OutputTopology: entry.topology = choice<Topology>(reader, given); break;
  case AttributeKind::Partitioning: entry.partitioning = choice<Partitioning>(reader, given); break;
  case AttributeKind::MaxTessFactor: entry.greatest_tessellation_factor = static_cast<float>(given.number); break;
  default: break;
  }
}

} // namespace

void read_attributes(Reader &reader, const sema::Attributes &given) {
  for (const Attribute &attribute : given)
    if (info(attribute.kind).is_positive && llvm::is_contained(attribute.counts, 0U))
      reader.give_up(attribute.location, Message::ZeroCount, info(attribute.kind).name);
  for (const AttributeKindInfo &row : rows<AttributeKind>) {
    if (!row.stages.contains(reader.stage.id))
      continue;
    if (const Attribute *attribute = given.find(row.id))
      take(reader, *attribute);
    else if (row.is_mandatory && (!reader.entry.node || reader.entry.has_group()))
      reader.give_up(reader.entry.location, Message::MissingAttribute, reader.stage.name, row.name);
  }
}

} // namespace bindery::interface
