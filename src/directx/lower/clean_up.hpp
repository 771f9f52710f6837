// Calls are lowered one at a time, which leaves repeated work and components that nothing reads. This removes both.
#pragma once

namespace llvm {
class DominatorTree;
class Function;
class LoopInfo;
} // namespace llvm

namespace bindery::directx {

class Operations;

void clean_up(llvm::Function &function, llvm::DominatorTree &dominators, const llvm::LoopInfo &loops,
              const Operations &operations);

} // namespace bindery::directx
