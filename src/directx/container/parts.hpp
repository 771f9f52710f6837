// The parts of a container that describe its program to the runtime. The validator compares each with the module.
#pragma once

#include "directx/container/bytes.hpp"
#include "directx/tables.hpp"

namespace bindery::directx {

struct Entry;
struct Shader;

/// Writes the input (ISG1), output (OSG1) or patch constant (PSG1) signature. Without `shares_names`, as older
/// validators want it, only system values share a name.
Bytes signature_part(const Entry &entry, DXILSignature which, bool shares_names);
/// Writes the pipeline state validation part (PSV0), which libraries do not have.
Bytes pipeline_state_part(const Shader &shader);
/// Writes the runtime data part (RDAT), which only libraries have.
Bytes runtime_data_part(const Shader &shader);

} // namespace bindery::directx
