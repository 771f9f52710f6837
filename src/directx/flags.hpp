// Works out which device features the lowered code needs. The validator does so too, and compares the results.
#pragma once

#include "directx/tables.hpp"

namespace bindery::directx {

struct Shader;

/// Sets the needs of each routine and of the module, and marks which parts of the signatures are used.
void survey(Shader &shader);

std::uint64_t flag_bits(Set<DXILFlag> flags);
std::uint64_t feature_bits(Set<DXILFlag> flags);

} // namespace bindery::directx
