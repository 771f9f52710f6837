#include "spirv/stage_checks.hpp"

#include "ir/locations.hpp"
#include "spirv/locations.hpp"

#include <bindery/generated/stages_rows.hpp>
#include <bindery/ranges.hpp>
#include <bindery/spelling.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

/// Only a pixel shader's output may have an index. Index 1, the second source of dual-source blending, needs location
/// 0.
bool has_sound_index(const ir::StageVariable &variable, std::optional<std::uint32_t> location, Stage stage) {
  return !variable.vulkan_index || (stage == Stage::Pixel && variable.is_output && location &&
                                    (variable.vulkan_index == 0U || (variable.vulkan_index == 1U && location == 0U)));
}

/// Whether this is an input of a hull or geometry shader that is not part of its array of vertices.
bool is_outside_vertices(const ir::StageVariable &variable, Stage stage) {
  return !variable.is_output && variable.vertex_count == 0 && (stage == Stage::Hull || stage == Stage::Geometry);
}

bool fits_owner(const ir::StageVariable &variable, SPIRVOwner owner, Stage stage) {
  if (owner == SPIRVOwner::Vertex)
    return variable.rate == ir::Rate::PerVertex && !is_outside_vertices(variable, stage);
  if (owner == SPIRVOwner::Patch)
    return variable.rate == ir::Rate::PerPatch;
  if (owner == SPIRVOwner::Primitive && stage == Stage::Mesh)
    return variable.rate == ir::Rate::PerPrimitive;
  return variable.vertex_count == 0;
}

/// Loads and stores convert between widths and signs, and to and from `bool`, so those may differ from the built-in's.
/// An input, or a hull shader's output, may also have fewer components than the built-in.
bool fits_type(const ir::StageVariable &variable, const SPIRVBuiltInInfo &row, Stage stage) {
  const Type *leaf = &variable.type;
  while (leaf->element)
    leaf = leaf->element;
  const auto is_real = [](Scalar scalar) { return info(scalar).domain == Domain::Real; };
  if (is_real(leaf->scalar) != is_real(row.scalar) || leaf->form == Form::Matrix)
    return false;
  const bool must_be_whole = variable.is_output && stage != Stage::Hull;
  return row.length != 0 || (leaf == &variable.type &&
                             (must_be_whole ? leaf->columns == row.components : leaf->columns <= row.components));
}

} // namespace

void check_locations(ModuleBuilder &module, const ir::Interface &interface, ArrayRef<unsigned> own,
                     ArrayRef<std::optional<std::uint32_t>> locations, Stage stage) {
  Array<detail::Range> taken;
  for (const unsigned number : own) {
    const ir::StageVariable &variable = interface.variables[number];
    if (!has_sound_index(variable, locations[number], stage))
      module.report_at(variable.location, SPIRVMessage::BlendIndex);
    if (!locations[number])
      continue;
    const std::uint64_t end = std::uint64_t{*locations[number]} + ir::location_count(variable.type);
    const std::uint64_t side = std::uint64_t{variable.vulkan_index.value_or(0)} << 1 | variable.is_output;
    if (end > detail::Range::limit)
      module.report_at(variable.location, SPIRVMessage::LocationTooLarge, written_semantic(variable));
    else if (!component_of(variable))
      taken.push_back({side, *locations[number], end, number});
  }
  detail::sort(taken);
  detail::find_overlaps(taken, [&](const detail::Range &earlier, const detail::Range &later) {
    const ir::StageVariable &variable = interface.variables[later.owner];
    module.report_at(variable.location, SPIRVMessage::SharedLocation,
                     written_semantic(interface.variables[earlier.owner]), written_semantic(variable),
                     *locations[later.owner]);
  });
}

void check_factors(ModuleBuilder &module, const ir::Interface &interface, const ir::EntryPoint &hull) {
  const auto is_factor = [&](const ir::StageVariable &variable) {
    return variable.vulkan_builtin_number == spv::BuiltInTessLevelOuter ||
           (variable.entry_point == hull.function && variable.system_value == SystemValue::TessFactor);
  };
  if (none_of(interface.variables, is_factor))
    module.report(SPIRVMessage::NoFactors, info(SystemValue::TessFactor).name);
}

bool check_built_in(ModuleBuilder &module, const ir::StageVariable &variable, SPIRVBuiltIn built_in, Stage stage) {
  const SPIRVBuiltInInfo &row = info(built_in);
  const bool is_named = !variable.vulkan_builtin.empty();
  const StringRef name = is_named ? variable.vulkan_builtin : variable.semantic;
  if (is_named && !(variable.is_output ? row.named_outputs : row.named_inputs).contains(stage))
    module.report(SPIRVMessage::NoBuiltIn, name, variable.is_output ? "output" : "input", info(stage).name);
  else if (!fits_owner(variable, row.owner, stage))
    module.report(SPIRVMessage::WrongOwner, name, StringRef(info(row.owner).name).lower());
  else if (!fits_type(variable, row, stage))
    module.report(
        SPIRVMessage::BuiltInType, name,
        std::string(spelling(row.components == 1 ? scalar_type(row.scalar) : vector_type(row.scalar, row.components))));
  else if (row.interpolated && variable.interpolation.contains(Interpolation::Flat))
    module.report(SPIRVMessage::FlatBuiltIn, name);
  else
    return true;
  return false;
}

bool can_share_built_in(const ir::StageVariable &first, const ir::StageVariable &second) {
  if (first.vulkan_builtin_number || second.vulkan_builtin_number)
    return true;
  if (first.is_output)
    return first.stream != second.stream;
  return all_of(rows<SPIRVInterpolation>, [&](const SPIRVInterpolationInfo &row) {
    return first.interpolation.contains(row.interpolation) == second.interpolation.contains(row.interpolation);
  });
}

} // namespace bindery::spirv
