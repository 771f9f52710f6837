// Turns the passes' IR into DXIL's, in place.
#pragma once

namespace bindery::directx {

struct Shader;

/// Afterwards the module holds only scalar code, `dx.op` calls and flat variables.
void lower(Shader &shader);

} // namespace bindery::directx
