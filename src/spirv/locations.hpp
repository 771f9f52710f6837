// The locations of stage variables, for the back end and for reflection.
#pragma once

#include "ir/interface.hpp"

#include <bindery/generated/spirv_tables.hpp>

namespace bindery::spirv {

/// How a variable that has a system value is passed; null if Vulkan cannot.
const SPIRVSystemValueInfo *find_system_value(const ir::StageVariable &variable, Stage stage, int version);

unsigned scalar_count(const Type &type);

/// For each of the interface's variables its first location, as DXC assigns them; none for a built-in.
std::vector<std::optional<std::uint32_t>> locations_of(const ir::Interface &interface);

/// Returns the variable's semantic with its index, as the source has it.
std::string written_semantic(const ir::StageVariable &variable);

} // namespace bindery::spirv
