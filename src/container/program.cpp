#include "container/program.hpp"

#include "container/cursor.hpp"
#include "container/debug_record.hpp"

#include <bindery/generated/targets_rows.hpp>

using namespace llvm;

namespace bindery::container {
namespace {

using bitcode::Metadata;

Set<DXILFlag> flags_of(uint64_t bits) {
  Set<DXILFlag> flags;
  for (const DXILFlagInfo &row : rows<DXILFlag>)
    if (row.flag_bit >= 0 && (bits >> row.flag_bit & 1))
      flags.insert(row.id);
  if (flags.contains(DXILFlag::LowPrecision))
    flags.insert(flags.contains(DXILFlag::Native16BitMode) ? DXILFlag::Native16Bits : DXILFlag::MinimumPrecision);
  return flags;
}

SignatureElement read_element(const Metadata &node) {
  enum Field : uint8_t { Name = 1, Component, Kind, Indices, Interpolation, Columns = 7, FirstRow, FirstColumn, Tags };
  enum Tag : uint8_t { Stream = 0, UsedColumns = 3 };
  const int64_t shift = std::clamp<int64_t>(node[FirstColumn].number, 0, directx::row_width);
  const auto placed = [&](uint32_t mask) { return static_cast<uint8_t>(mask << shift & 0xF); };
  std::vector<uint32_t> indices;
  for (const Metadata *index : node[Indices].operands)
    indices.push_back(index->word());
  return {node[Name].string,
          component_of(node[Component]),
          node[Kind].word(),
          std::move(indices),
          row_or_first(&DXILInterpolationInfo::id, node[Interpolation].word()).id,
          static_cast<int32_t>(node[FirstRow].number),
          placed((1U << std::min(node[Columns].word(), directx::row_width)) - 1),
          placed(node[Tags].tagged(UsedColumns).word()),
          node[Tags].tagged(Stream).word()};
}

EntryPoint read_entry_point(const Metadata &node, Budget &budget) {
  enum Field : uint8_t { Name = 1, Signatures, Properties = 4 };
  EntryPoint entry{node[Name].string, {}, {}, &node[Properties]};
  budget.spend(entry.name.size());
  entry.flags = flags_of(entry.property(EntryTag::Flags).number);
  for (size_t which = 0; which < entry.signatures.size(); ++which)
    for (const Metadata *element : node[Signatures][which].operands) {
      if (budget.is_spent())
        break;
      const SignatureElement &added = entry.signatures[which].emplace_back(read_element(*element));
      budget.spend((added.indices.size() + 1) * (added.name.size() + 8));
    }
  return entry;
}

std::optional<ResourceRange> read_resource(const Metadata &node, ResourceClass resource_class) {
  enum Field : uint8_t { Id, Variable, Name, Space, First, Count, OfClass };
  constexpr int element_type_tag = 0;
  const bitcode::Type *pointer = node[Variable].type;
  if (!pointer || pointer->form != bitcode::Type::Pointer)
    return std::nullopt;
  ResourceRange range{resource_class,      row_or_first(&DXILKindInfo::number, node[OfClass].word()).id,
                      node[Name].string,   node[Id].word(),
                      node[Space].word(),  node[First].word(),
                      node[Count].word(),  &pointer->element(),
                      node[Variable].value};
  switch (resource_class) {
  case ResourceClass::SRV:
    range.samples = node[OfClass + 1].word();
    range.component = component_of(node[OfClass + 2].tagged(element_type_tag));
    break;
  case ResourceClass::UAV:
    range.has_counter = node[OfClass + 2].number != 0;
    range.component = component_of(node[OfClass + 4].tagged(element_type_tag));
    break;
  case ResourceClass::CBV:
    range.kind = DXILKind::CBuffer;
    range.constant_bytes = node[OfClass].word();
    break;
  case ResourceClass::Sampler:
    range.kind = DXILKind::Sampler;
    range.is_comparison = node[OfClass].number == 1;
    break;
  }
  return range;
}

bool read_metadata(Program &program, Budget budget) {
  const Metadata &model = program.module.named("dx.shaderModel")[0];
  const DXILStageInfo *stage =
      find_if(rows<DXILStage>, [&](const DXILStageInfo &row) { return info(row.stage).profile == model[0].string; });
  if (model[0].string != "lib" && stage == rows<DXILStage>.end())
    return false;
  program.kind = model[0].string == "lib" ? directx::library_kind : stage->number;
  program.version = program.kind << 16 | model[1].word() << 4 | model[2].word();

  for (const Metadata *node : program.module.named("dx.entryPoints").operands)
    if (budget.spend(8))
      program.entry_points.push_back(read_entry_point(*node, budget));
  for (const ResourceClass which : {ResourceClass::CBV, ResourceClass::Sampler, ResourceClass::SRV, ResourceClass::UAV})
    for (const Metadata *node : program.module.named("dx.resources")[0][info(which).number].operands) {
      const std::optional<ResourceRange> range = read_resource(*node, which);
      if (!range || !budget.spend(range->name.size() + range->type->without_arrays().name.size() + 8))
        return false;
      program.resources.push_back(*range);
    }
  return !program.entry_points.empty() && !budget.is_spent();
}

} // namespace

bool Program::records_usage() const {
  const Metadata &version = module.named("dx.valver")[0];
  // Version 0.0 means that no validator limits the program. DXC gives it in every STAT part.
  return version.operands.size() == 2 && (version[0].number != 1 || version[1].number >= 5);
}

std::string Program::profile() const {
  const Metadata &node = module.named("dx.shaderModel")[0];
  // A library that is only for linking has the minor version 15.
  return node[0].string + '_' + std::to_string(node[1].word()) + '_' +
         (node[2].word() == 15 ? "x" : std::to_string(node[2].word()));
}

Expected<Program> read_program(StringRef part, bitcode::Depth depth) {
  const std::optional<StringRef> code = bitcode::in_program(part);
  if (!code)
    return createStringError("the program's header is damaged");
  Expected<bitcode::Module> module = bitcode::read(*code, depth);
  if (!module)
    return module.takeError();
  Program program;
  program.module = std::move(*module);
  if (!read_metadata(program, Budget(code->size() * 16 + (1 << 22))))
    return createStringError("the program's metadata is damaged");
  return program;
}

Expected<Container> open(StringRef bytes, std::string &storage, StringRef bare_name) {
  if (is_program_database(bytes)) {
    Expected<ProgramDatabase> database = container_in_program_database(bytes);
    if (!database)
      return database.takeError();
    bytes = storage = std::move(database->container);
  } else if (bitcode::in_program(bytes)) {
    return Container{{}, {{bare_name, bytes}}};
  } else if (bytes.starts_with("STAT")) {
    Container loose;
    Cursor parts(bytes);
    while (!parts.rest().empty())
      loose.parts.push_back({parts.bytes(4), parts.bytes(parts.word())});
    if (!parts)
      return createStringError("the reflection is truncated");
    return loose;
  }
  Expected<Container> container = read(bytes);
  if (container && container->signature() == Signature::Broken)
    return createStringError("the container has changed since it was signed");
  return container;
}

} // namespace bindery::container
