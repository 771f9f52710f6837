// Runs the lanes of a wave in step, and decides which of them run together.
//
// The blocks are put in an order where every edge but a loop's back edge goes forward, and a loop's blocks have no
// others between them. The lanes that are earliest in that order run next, so lanes meet again as soon as they can. A
// lane that takes a back edge waits at the end of the loop for the others to finish the iteration.
//
// In `for (...) { A; if (c) continue; B; } C;` the order is A, B, the end of the loop, C. A lane that continues waits
// at the end while others run B, and a lane that leaves waits at C until none is left in the loop.
#pragma once

#include "state.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

namespace bindery::test::dxil {

class BlockOrder {
public:
  explicit BlockOrder(llvm::Function &function);

  /// Where a lane waits after it takes this edge.
  unsigned place_after(const llvm::BasicBlock &from, const llvm::BasicBlock &to) const;
  /// The block that runs next for the lanes at a place. The entry block is at 0.
  llvm::BasicBlock &block_at(unsigned place) const { return *blocks_[place]; }

private:
  void add(const llvm::Loop *loop, llvm::ArrayRef<llvm::BasicBlock *> forward_order);

  llvm::DominatorTree dominators_;
  llvm::LoopInfo loops_;
  /// A loop's header is here twice: at its own place, and at the end of the loop.
  std::vector<llvm::BasicBlock *> blocks_;
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> places_, loop_ends_;
};

class Wave {
public:
  Wave(const BlockOrder &order, llvm::MutableArrayRef<Lane> lanes);

  /// Runs to the next barrier that waits for the group, and gives it. Gives null once every lane has returned.
  const llvm::Instruction *run();

private:
  /// Chooses the lanes that run next, and their block. False if there are none.
  bool enter_block();
  void step(llvm::Instruction &instruction, Lane &lane);
  void leave_block(llvm::Instruction &terminator, Lane &lane);

  const BlockOrder &order_;
  llvm::MutableArrayRef<Lane> lanes_;
  /// Where each lane is in the order of the blocks.
  std::vector<unsigned> places_;
  std::vector<Lane *> active_;
  llvm::Instruction *next_ = nullptr;
  unsigned blocks_run_ = 0;
};

} // namespace bindery::test::dxil
