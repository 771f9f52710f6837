#include "spirv/locations.hpp"

#include "ir/locations.hpp"

#include <bindery/generated/spirv_tables_rows.hpp>
#include <bindery/ranges.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

using Locations = std::vector<std::optional<std::uint32_t>>;

/// Variables with an explicit location keep it, and the rest take the first locations that are free.
void locate_side(const ir::Interface &interface, const ir::EntryPoint &entry, bool is_output, Locations &locations) {
  Array<detail::Range> taken;
  taken.push_back({});
  SmallVector<std::pair<std::string, size_t>> unplaced;
  for (const auto [number, variable] : enumerate(interface.variables)) {
    if (variable.entry_point != entry.function || variable.is_output != is_output || !variable.vulkan_builtin.empty() ||
        variable.vulkan_builtin_number)
      continue;
    const SPIRVSystemValueInfo *system = variable.system_value ? find_system_value(variable, entry.stage, 10) : nullptr;
    if (variable.system_value && (!system || system->built_in))
      continue;
    std::optional<std::uint32_t> &location = locations[number] = variable.vulkan_location;
    if (!location && system && system->located_by_index)
      location = variable.semantic_index;
    if (location)
      taken.push_back({0, *location, std::uint64_t{*location} + ir::location_count(variable.type)});
    else
      unplaced.emplace_back(written_semantic(variable), number);
  }
  // Hull and domain shaders list control points and patch constants in different orders, yet must agree.
  if (entry.stage == (is_output ? Stage::Hull : Stage::Domain))
    sort(unplaced);
  detail::sort(taken);
  detail::FreeRanges free(taken);
  for (const size_t number : make_second_range(unplaced))
    locations[number] = free.take(0, 0, ir::location_count(interface.variables[number].type));
}

} // namespace

const SPIRVSystemValueInfo *find_system_value(const ir::StageVariable &variable, Stage stage, int version) {
  const auto *found = find_if(rows<SPIRVSystemValue>, [&](const SPIRVSystemValueInfo &row) {
    return row.system_value == variable.system_value &&
           (variable.is_output ? row.outputs : row.inputs).contains(stage) && row.first_version <= version &&
           (!row.patch_constant || variable.rate == ir::Rate::PerPatch) &&
           (!row.components || row.components == variable.type.columns) &&
           variable.interpolation.contains_all(row.interpolation);
  });
  return found == rows<SPIRVSystemValue>.end() ? nullptr : found;
}

unsigned scalar_count(const Type &type) {
  return type.element ? type.length * scalar_count(*type.element) : type.rows * type.columns;
}

Locations locations_of(const ir::Interface &interface) {
  Locations locations(interface.variables.size());
  for (const ir::EntryPoint &entry : interface.entry_points)
    for (const bool is_output : {false, true})
      locate_side(interface, entry, is_output, locations);
  return locations;
}

std::string written_semantic(const ir::StageVariable &variable) {
  const bool has_index = variable.written_index || variable.semantic_index != 0;
  return variable.semantic.str() + (has_index ? std::to_string(variable.semantic_index) : "");
}

} // namespace bindery::spirv
