// The source files that a module's line table names.
#pragma once

#include <llvm/ADT/SmallVector.h>

namespace llvm {
class DIFile;
class Module;
} // namespace llvm

namespace bindery::ir {

/// Returns each file once, with the main file first. The list is empty without `-Zi`.
llvm::SmallVector<const llvm::DIFile *> debug_files(const llvm::Module &module);

} // namespace bindery::ir
