// What must happen to the graph before it is structured, and what is read from it afterwards.
#pragma once

#include "ir/program.hpp"
#include "support/options.hpp"

namespace bindery::spirv {

struct Structure;

/// Whether a discarded pixel goes on as a helper lane, as in Direct3D. Otherwise it ends at once.
bool demotes(const Options &options);

/// Whether the call becomes an instruction that ends its block.
bool ends_invocation(const ir::Call &call, const Options &options);

/// Makes every discard unconditional, and follows each call that ends the invocation with `unreachable`.
void expose_exits(ir::Program &program, const Options &options);

/// The function's accesses to rasterizer-ordered resources.
llvm::SmallVector<ir::Call> ordered_accesses(const ir::Program &program, const llvm::Function &function);

/// The latest instruction that runs exactly once before all the accesses and on every path to a return.
llvm::Instruction *interlock_start(llvm::ArrayRef<ir::Call> accesses, const Structure &structure);

} // namespace bindery::spirv
