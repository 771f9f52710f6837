// What must happen to the graph before it is structured, and what is read from it afterwards.
#pragma once

#include "ir/program.hpp"
#include "passes/structurizer.hpp"
#include "support/options.hpp"

namespace bindery::spirv {

using passes::Structure;

/// Whether the call becomes an instruction that ends its block.
bool ends_invocation(const ir::Call &call, const Options &options);

/// Makes every discard unconditional, and follows each call that ends the invocation with `unreachable`.
void expose_exits(ir::Program &program, const Options &options);

/// Makes an integer of each `bool` that a loop sets to the same value in every iteration. NVIDIA's driver has crashed
/// on modules with such a phi.
void widen_loop_flags(const Structure &structure);

/// The function's accesses to rasterizer-ordered resources.
llvm::SmallVector<ir::Call> ordered_accesses(const ir::Program &program, const llvm::Function &function);

/// The latest instruction that runs exactly once before all the accesses and before every end of the invocation.
llvm::Instruction *interlock_start(llvm::ArrayRef<ir::Call> accesses, const ir::Calls &calls,
                                   const Structure &structure);

} // namespace bindery::spirv
