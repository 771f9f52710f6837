#include "spirv/locations.hpp"

#include "ir/locations.hpp"

#include <bindery/generated/spirv_tables_rows.hpp>
#include <bindery/ranges.hpp>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/Support/MathExtras.h>
#include <spirv/unified1/spirv.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

using Locations = std::vector<std::optional<std::uint32_t>>;

/// The inputs or the outputs of one entry point.
struct Side {
  /// The numbers of the variables that have no explicit location, and the locations that the others have.
  SmallVector<size_t> unplaced;
  Array<detail::Range> taken;
};

/// Fills in the explicit locations.
Side side_of(const ir::Interface &interface, const ir::EntryPoint &entry, bool is_output, Locations &locations) {
  Side side;
  side.taken.push_back({});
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
      side.taken.push_back({0, *location, std::uint64_t{*location} + ir::location_count(variable.type)});
    else
      side.unplaced.push_back(number);
  }
  detail::sort(side.taken);
  return side;
}

void sort_by_semantic(Side &side, const ir::Interface &interface) {
  sort(side.unplaced, [&](size_t left, size_t right) {
    return std::pair(written_semantic(interface.variables[left]), left) <
           std::pair(written_semantic(interface.variables[right]), right);
  });
}

/// Each variable takes the first locations that are free.
void place_in_order(const Side &side, const ir::Interface &interface, Locations &locations) {
  detail::FreeRanges free(side.taken);
  for (const size_t number : side.unplaced)
    locations[number] = free.take(0, 0, ir::location_count(interface.variables[number].type));
}

/// Puts each variable in the first locations that have components to spare, or else in new ones.
class ComponentPacker {
public:
  explicit ComponentPacker(const Side &side) : free_(side.taken) {}

  void place(ir::StageVariable &variable) {
    const Type *inner = &variable.type;
    while (inner->form == Form::Array)
      inner = inner->element;
    const unsigned width = info(inner->scalar).bits == 64 ? 2 : 1, count = ir::location_count(variable.type);
    const bool is_matrix = inner->rows > 1 && inner->columns > 1;
    const unsigned components = std::min(width * (is_matrix ? inner->columns : scalar_count(*inner)), whole);
    for (size_t start = 0; start + count <= slots_.size() && components < whole; ++start) {
      const MutableArrayRef<Slot> run = MutableArrayRef(slots_).slice(start, count);
      unsigned first = 0;
      for (const auto [offset, slot] : enumerate(run))
        first = std::max(first, slot.location == run[0].location + offset ? slot.used : whole);
      first = alignTo(first, width);
      if (first + components > whole)
        continue;
      variable.vulkan_location = run[0].location;
      variable.decorations.push_back({spv::DecorationComponent, {first}});
      for (Slot &slot : run)
        slot.used = first + components;
      return;
    }
    variable.vulkan_location = free_.take(0, 0, count);
    for (unsigned i = 0; variable.vulkan_location && i < count && slots_.size() < most_slots; ++i)
      slots_.push_back({*variable.vulkan_location + i, components});
    // A matrix fills its locations unless it has the decoration.
    if (is_matrix && components < whole)
      variable.decorations.push_back({spv::DecorationComponent, {0}});
  }

private:
  static constexpr unsigned whole = 4;
  /// No device has this many locations, so the search need not cover more.
  static constexpr size_t most_slots = 256;

  struct Slot {
    std::uint32_t location;
    unsigned used;
  };

  detail::FreeRanges free_;
  std::vector<Slot> slots_;
};

void pack(const Side &side, ir::Interface &interface) {
  // Patch constants come first, so that hull and domain shaders agree.
  ComponentPacker packer(side);
  for (const bool is_per_patch : {true, false})
    for (const size_t number : side.unplaced)
      if ((interface.variables[number].rate == ir::Rate::PerPatch) == is_per_patch)
        packer.place(interface.variables[number]);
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
    for (const bool is_output : {false, true}) {
      Side side = side_of(interface, entry, is_output, locations);
      // Hull and domain shaders list control points and patch constants in different orders, yet must agree.
      if (entry.stage == (is_output ? Stage::Hull : Stage::Domain))
        sort_by_semantic(side, interface);
      place_in_order(side, interface, locations);
    }
  return locations;
}

void arrange_locations(ir::Interface &interface, const Options &options) {
  const bool is_alphabetical = options.spirv.stage_order == StageOrder::Alphabetical;
  if (!is_alphabetical && !options.pack_optimized)
    return;
  Locations locations(interface.variables.size());
  for (const ir::EntryPoint &entry : interface.entry_points)
    for (const bool is_output : {false, true}) {
      Side side = side_of(interface, entry, is_output, locations);
      if (is_alphabetical) {
        sort_by_semantic(side, interface);
        place_in_order(side, interface, locations);
        for (const size_t number : side.unplaced)
          interface.variables[number].vulkan_location = locations[number];
      } else if (entry.stage != (is_output ? Stage::Pixel : Stage::Vertex)) {
        pack(side, interface);
      }
    }
}

std::optional<std::uint32_t> component_of(const ir::StageVariable &variable) {
  for (const ir::Decoration &decoration : variable.decorations)
    if (decoration.number == spv::DecorationComponent && !decoration.operands.empty())
      return decoration.operands.front();
  return std::nullopt;
}

std::string written_semantic(const ir::StageVariable &variable) {
  const bool has_index = variable.written_index || variable.semantic_index != 0;
  return variable.semantic.str() + (has_index ? std::to_string(variable.semantic_index) : "");
}

} // namespace bindery::spirv
