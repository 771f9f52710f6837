// Removes what lowering each call by itself leaves: repeated work, and components that nothing reads.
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
