// Local arrays that get all their contents in one place, and are only read afterwards.
#pragma once

#include <llvm/IR/Instructions.h>

namespace bindery::passes {

struct FilledArray {
  llvm::AllocaInst *variable;
  /// They have constant indices, and stand in one block in this order, before any load in that block.
  llvm::SmallVector<llvm::StoreInst *> stores;
  llvm::SmallVector<llvm::LoadInst *> loads;
};

/// Those that have at least one store, in the order of their declaration.
llvm::SmallVector<FilledArray, 0> filled_arrays(llvm::Function &function);

} // namespace bindery::passes
