// One function's blocks, phis and branches.
#pragma once

#include "spirv/control_flow.hpp"
#include "spirv/emitter.hpp"

namespace bindery::spirv {

class DebugInfo;

/// What an exported function's `out` or `inout` parameter points to.
llvm::Type *referenced_type(ir::Program &program, const llvm::Argument &argument);

void write_function(Unit &unit, EntryBuilder &entry, llvm::Function &function, const Structure &structure, Id id,
                    DebugInfo *debug_info);

} // namespace bindery::spirv
