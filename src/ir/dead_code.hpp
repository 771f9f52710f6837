// Dead code elimination, for the passes and for the DXIL that is lowered from their result.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace llvm {
class CallInst;
class Function;
class Value;
} // namespace llvm

namespace bindery::ir {

/// Removes every instruction that nothing with an effect depends on, including the stores to local variables that
/// nothing reads. `has_effect` says whether a call must stay even if its result is not used. The `own_globals` are
/// named by this function alone, and count as its local variables.
void remove_dead_code(llvm::Function &function, llvm::function_ref<bool(llvm::CallInst &)> has_effect,
                      const llvm::SmallPtrSetImpl<llvm::Value *> &own_globals = llvm::SmallPtrSet<llvm::Value *, 1>());

} // namespace bindery::ir
