// Dead code elimination, for the passes and for the DXIL that is lowered from their result.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

namespace llvm {
class CallInst;
class Function;
} // namespace llvm

namespace bindery::ir {

/// Removes every instruction that nothing with an effect depends on, including the stores to local variables that
/// nothing reads. `has_effect` says whether a call must stay even if its result is not used.
void remove_dead_code(llvm::Function &function, llvm::function_ref<bool(llvm::CallInst &)> has_effect);

} // namespace bindery::ir
