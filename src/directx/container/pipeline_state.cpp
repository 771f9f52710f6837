// Writes the container's pipeline state validation part (PSV0), in version 1, 2 or 3, as the validator has it.
#include "directx/container/parts.hpp"
#include "directx/shader.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

uint32_t resource_type(const ResourceRecord &record) {
  const auto fits = [&](const PSVResourceTypeInfo &row) {
    return row.resource_class == record.dxil.resource_class && (!row.needs_counter || record.dxil.has_counter) &&
           (row.payloads.empty() || is_contained(row.payloads, record.kind().payload));
  };
  return find_if(rows<PSVResourceType>, fits)->number;
}

Bytes stage_state(const Routine &routine) {
  const Entry &entry = *routine.entry;
  const ir::EntryPoint &point = entry.point;
  const Signature &outputs = entry.signatures[DXILSignature::Output];
  const bool has_position = outputs.find(SystemValue::Position);
  Bytes state;
  switch (point.stage) {
  case Stage::Vertex: state.words(has_position); break;
  case Stage::Hull:
    state.words(point.input_vertices, point.output_vertices, dxil(*point.domain).number, entry.topology_number());
    break;
  case Stage::Domain: state.words(point.input_vertices, has_position, dxil(*point.domain).number); break;
  case Stage::Geometry:
    state.words(number_of(point.input_primitive, static_cast<int>(point.input_vertices)), entry.topology_number(),
                entry.stream_mask(), has_position);
    break;
  case Stage::Pixel:
    state.bytes(any_of(outputs.elements, [](const Element &one) { return one.semantic && one.semantic->is_depth; }),
                entry.runs_per_sample());
    break;
  case Stage::Mesh:
    state.words(routine.shared_bytes, 0, entry.payload_bytes).halves(point.output_vertices, point.output_primitives);
    break;
  default: state.words(entry.payload_bytes);
  }
  return state.pad(16);
}

Bytes runtime_information(const Routine &routine, const DirectXOptions &options, Bytes &names) {
  const Entry &entry = *routine.entry;
  const ir::EntryPoint &point = entry.point;
  Bytes all = stage_state(routine);
  const auto [least_wave, greatest_wave, preferred_wave] = point.wave_size;
  all.words(least_wave, least_wave == 0 ? UINT32_MAX : std::max(least_wave, greatest_wave));

  all.bytes(dxil(point.stage).number, entry.dependencies.uses_view);
  if (point.stage == Stage::Geometry)
    all.halves(point.output_vertices);
  else
    all.bytes(entry.signatures[DXILSignature::Patch].rows(), point.stage == Stage::Mesh ? entry.topology_number() : 0);
  for (const Signature &signature : entry.signatures.all)
    all.bytes(signature.elements.size());
  all.bytes(entry.signatures[DXILSignature::Input].rows());
  for (const unsigned stream : seq(4U))
    all.bytes(entry.signatures[DXILSignature::Output].rows(stream));
  if (options.validator_has(ValidatorFeature::PipelineState2))
    all.all_words(info(point.stage).has_thread_group ? point.thread_group : std::array<uint32_t, 3>{});
  if (options.validator_has(ValidatorFeature::PipelineState3))
    all.words(names.text(routine.name));
  return all;
}

void add_element(const Element &element, Bytes &elements, Bytes &names, std::vector<uint32_t> &indices) {
  const std::vector<uint32_t> own = element.semantic_indices();
  const size_t position = std::ranges::search(indices, own).begin() - indices.begin();
  if (position == indices.size())
    append_range(indices, own);
  constexpr unsigned is_packed = 0x40;
  elements.words(element.semantic ? 0 : names.text(element.name()), position)
      .bytes(element.rows, std::max(element.first_row, 0),
             element.columns | (element.is_packed() ? is_packed | element.first_column << 4 : 0), element.kind(),
             dxil(element.scalar).code, element.interpolation, element.indexed_columns | element.variable->stream << 4,
             0);
}

void add_dependencies(const Dependencies &dependencies, Bytes &part) {
  std::vector<Dependencies::Table> tables = dependencies.streams;
  if (dependencies.patch)
    tables.push_back(*dependencies.patch);
  if (dependencies.uses_view)
    for (const Dependencies::Table &table : tables)
      part.all_words(table.on_view);
  for (const Dependencies::Table &table : tables)
    part.all_words(table.on_inputs);
}

} // namespace

Bytes pipeline_state_part(const Shader &shader) {
  const Routine &routine = shader.routines.front();
  Bytes elements, names;
  names.text("");
  std::vector<uint32_t> indices;
  for (const Signature &signature : routine.entry->signatures.all)
    for (const Element &element : signature.elements)
      add_element(element, elements, names, indices);
  const Bytes information = runtime_information(routine, shader.options.directx, names);

  const bool has_kinds = shader.options.directx.validator_has(ValidatorFeature::PipelineState2);
  const uint32_t resource_size = has_kinds ? 24 : 16, element_size = 16;
  const std::vector<const ResourceRecord *> resources = shader.resources.all();
  Bytes part;
  part.words(information.size()).append(information.data).words(resources.size());
  if (!resources.empty())
    part.words(resource_size);
  for (const ResourceRecord *record : resources) {
    part.words(resource_type(*record), record->slot.space, record->slot.number, record->last());
    if (has_kinds)
      part.words(info(record->dxil.kind).number, record->has_64_bit_atomics);
  }
  part.words(names.pad().size()).append(names.data).words(indices.size()).all_words(indices);
  if (elements.size() != 0)
    part.words(element_size).append(elements.data);
  add_dependencies(routine.entry->dependencies, part);
  return part;
}

} // namespace bindery::directx
