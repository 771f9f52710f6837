// The locations of stage variables, for the back end and for reflection.
#pragma once

#include "ir/interface.hpp"
#include "support/options.hpp"

#include <bindery/generated/spirv_tables.hpp>

namespace bindery::spirv {

/// How a variable that has a system value is passed; null if Vulkan cannot.
const SPIRVSystemValueInfo *find_system_value(const ir::StageVariable &variable, Stage stage, int version);

unsigned scalar_count(const Type &type);

/// For each of the interface's variables its first location, as DXC assigns them; none for a built-in.
std::vector<std::optional<std::uint32_t>> locations_of(const ir::Interface &interface);

/// Carries out `-fvk-stage-io-order=alpha` or `-pack-optimized`, by giving variables the location and the `Component`
/// decoration that the source could have given them.
void arrange_locations(ir::Interface &interface, const Options &options);

/// A variable with a `Component` decoration may share its location with others.
std::optional<std::uint32_t> component_of(const ir::StageVariable &variable);

/// Returns the variable's semantic with its index, as the source has it.
std::string written_semantic(const ir::StageVariable &variable);

} // namespace bindery::spirv
