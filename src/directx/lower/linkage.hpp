// Gives a function the name, parameters and attributes by which the runtime or a linker calls it.
#pragma once

#include "directx/lower/memory.hpp"

namespace bindery::directx {

/// May replace the routine's function with another that has its body.
void give_linkage(Routine &routine, Shader &shader, Memory &memory);

} // namespace bindery::directx
