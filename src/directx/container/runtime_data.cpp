// RDAT: tables of a library's resources, functions, subobjects and nodes.
#include "directx/container/node_tables.hpp"
#include "directx/container/parts.hpp"
#include "directx/flags.hpp"
#include "directx/shader.hpp"

#include <llvm/ADT/StringMap.h>

#include <map>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint32_t no_reference = 0xFFFFFFFF;
enum class Section : uint8_t { Strings = 1, Indices, Resources, Functions, RootSignatures, Subobjects };

/// Returns the stages that can use the routine, as a bit for each of DXIL's shader kinds.
uint32_t stage_mask(const Routine &routine) {
  if (routine.entry && !routine.is_called)
    return 1U << dxil(routine.entry->point.stage).number;
  uint32_t mask = 1U << library_kind;
  for (const DXILStageInfo &row : rows<DXILStage>)
    mask |= routine.stages.contains(row.stage) << row.number;
  return mask;
}

class RuntimeData {
public:
  explicit RuntimeData(const Shader &shader) : shader_(shader), resources_(shader.resources.all()) { string(""); }

  Bytes write() {
    Bytes resources, functions, subobjects;
    for (const ResourceRecord *record : resources_)
      add_resource(*record, resources);
    for (const Import &import : make_second_range(shader_.imports))
      string(import.function->getName());
    for (const Routine &routine : shader_.routines)
      add_function(routine, functions);
    for (const SubobjectRecord &record : shader_.subobjects)
      add_subobject(record, subobjects);
    add_section(Section::Strings, strings_.pad());
    add_table(Section::Resources, resources_.size(), resources);
    add_table(Section::Functions, shader_.routines.size(), functions);
    add_section(Section::Indices, indices_);
    add_section(Section::RootSignatures, root_signatures_);
    add_table(Section::Subobjects, shader_.subobjects.size(), subobjects);
    for (const NodeTables::Table *table : nodes_.tables())
      add_table(Section{table->section}, table->places.size(), table->records);

    constexpr uint32_t version = 0x10;
    Bytes part;
    part.words(version, section_offsets_.size());
    for (const uint32_t offset : section_offsets_)
      part.words((2 + section_offsets_.size()) * sizeof(uint32_t) + offset);
    return part.append(sections_.data);
  }

private:
  uint32_t string(StringRef text) {
    const auto [entry, is_new] = string_offsets_.try_emplace(text);
    return is_new ? entry->second = strings_.text(text) : entry->second;
  }

  uint32_t list(const std::vector<uint32_t> &numbers) {
    const auto [entry, is_new] = list_offsets_.try_emplace(numbers, indices_.size() / sizeof(uint32_t));
    if (is_new)
      indices_.words(numbers.size()).all_words(numbers);
    return entry->second;
  }

  void add_section(Section section, const Bytes &contents) {
    if (contents.size() == 0)
      return;
    section_offsets_.push_back(sections_.size());
    sections_.words(section, contents.size()).append(contents.data);
  }

  void add_table(Section section, size_t count, const Bytes &records) {
    if (count != 0)
      add_section(section, Bytes().words(count, records.size() / count).append(records.data));
  }

  void add_resource(const ResourceRecord &record, Bytes &table) {
    const DXILResource &dxil = record.dxil;
    places_.try_emplace(&record, places_.size());
    table.words(dxil.resource_class, info(dxil.kind).number, record.id, record.slot.space, record.slot.number,
                record.last(), string(record.name),
                dxil.is_globally_coherent | dxil.has_counter << 1 | dxil.is_rasterizer_ordered << 2 |
                    record.has_64_bit_atomics << 4 | dxil.is_reorder_coherent << 5);
  }

  void add_function(const Routine &routine, Bytes &table) {
    std::vector<uint32_t> used;
    for (const ResourceRecord *record : routine.resources)
      used.push_back(places_.lookup(record));
    sort(used);
    std::vector<uint32_t> imported;
    for (const Import &import : make_second_range(shader_.imports))
      if (routine.imports.contains(import.function))
        imported.push_back(string(import.function->getName()));

    const Entry *entry = routine.is_entry_point ? routine.entry : nullptr;
    const bool is_ray_stage = entry && info(entry->point.stage).is_ray_tracing;
    const unsigned kind = entry ? dxil(entry->point.stage).number : library_kind;
    const uint64_t features = feature_bits(routine.flags);
    table.words(string(routine.function->getName()));
    table.words(string(routine.name), used.empty() ? no_reference : list(used));
    table.words(imported.empty() ? no_reference : list(imported), kind, is_ray_stage ? entry->payload_bytes : 0,
                is_ray_stage ? entry->attribute_bytes : 0, features, features >> 32, stage_mask(routine),
                program_version(kind, routine.first_model));
    const auto [least_wave, greatest_wave, preferred_wave] = entry ? entry->point.wave_size : std::array<uint32_t, 3>{};
    const bool is_node = entry && entry->point.node;
    table.bytes(least_wave, std::max(least_wave, greatest_wave)).halves(is_node && entry->point.node->is_program_entry);
    table.words(is_node ? nodes_.add(routine) : no_reference);
  }

  uint32_t names(StringRef text) {
    SmallVector<StringRef> parts;
    text.split(parts, ';', -1, /*KeepEmpty=*/false);
    std::vector<uint32_t> offsets;
    for (const StringRef part : parts)
      offsets.push_back(string(part));
    return list(offsets);
  }

  uint32_t root_signature(StringRef bytes) {
    const auto [entry, is_new] = root_signature_offsets_.try_emplace(bytes, root_signatures_.size());
    if (is_new)
      root_signatures_.append(bytes);
    return entry->second;
  }

  void add_subobject(const SubobjectRecord &record, Bytes &table) {
    const SubobjectKindInfo &kind = info(record.source.kind);
    table.words(kind.number, string(record.source.name));
    for (const int number : kind.implied)
      table.words(number);
    for (const auto [field, value] : zip(kind.fields, record.source.values))
      switch (field) {
      case SubobjectField::Number: table.words(value.number); break;
      case SubobjectField::Name: table.words(string(value.text)); break;
      case SubobjectField::Names: table.words(names(value.text)); break;
      case SubobjectField::GlobalRoot:
      case SubobjectField::LocalRoot: table.words(root_signature(record.root_signature), record.root_signature.size());
      }
    constexpr size_t record_size = 24;
    table.pad(record_size);
  }

  const Shader &shader_;
  const std::vector<const ResourceRecord *> resources_;
  DenseMap<const ResourceRecord *, uint32_t> places_;
  Bytes strings_, indices_, root_signatures_, sections_;
  StringMap<uint32_t> string_offsets_, root_signature_offsets_;
  std::map<std::vector<uint32_t>, uint32_t> list_offsets_;
  std::vector<uint32_t> section_offsets_;
  NodeTables nodes_{[this](StringRef text) { return string(text); },
                    [this](const NodeTables::Words &words) { return list(words); }};
};

} // namespace

Bytes runtime_data_part(const Shader &shader) { return RuntimeData(shader).write(); }

} // namespace bindery::directx
