// The list of the types that only SPIR-V can spell, from their records.
#pragma once

#include "ir/inline_spirv.hpp"
#include "sema/tree.hpp"

namespace bindery::irgen {

std::vector<ir::SpirvType> list_spirv_types(sema::Program &program);

} // namespace bindery::irgen
