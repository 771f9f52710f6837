// LLVM 3.7 has calls of `llvm.dbg.value` and `llvm.dbg.declare` where later versions have debug records.
#pragma once

#include <llvm/IR/Module.h>

namespace bindery::directx {

/// While it lives, the module has such calls. Its records are gone for good.
class DebugCalls {
public:
  explicit DebugCalls(llvm::Module &module);
  ~DebugCalls();

private:
  llvm::Function *value_, *declare_;
};

} // namespace bindery::directx
