// The parts of a container that describe its program to the runtime. The validator compares each with the module.
#pragma once

#include "directx/container/bytes.hpp"
#include "directx/tables.hpp"

namespace bindery::directx {

struct Entry;
struct Shader;

/// ISG1, OSG1 or PSG1.
Bytes signature_part(const Entry &entry, DXILSignature which);
/// PSV0, of a shader that is no library.
Bytes pipeline_state_part(const Shader &shader);
/// RDAT, of a library.
Bytes runtime_data_part(const Shader &shader);

} // namespace bindery::directx
