// Runs the lanes of a wave in step, and decides which of them run together.
//
// The blocks are put in an order where every edge but a loop's back edge goes forward, and a loop's blocks have no
// others between them. The lanes that are earliest in that order run next, so lanes meet again as soon as they can. A
// lane that takes a back edge waits at the end of the loop for the others to finish the iteration.
//
// In `for (...) { A; if (c) continue; B; } C;` the order is A, B, the end of the loop, C. A lane that continues waits
// at the end while others run B, and a lane that leaves waits at C until none is left in the loop.
//
// The lanes that call a function together run it in the same way, and go on together once all have returned.
#pragma once

#include "state.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

#include <map>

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

using BlockOrders = std::map<const llvm::Function *, BlockOrder>;

class Wave {
public:
  Wave(const BlockOrders &orders, const llvm::Function &entry_point, llvm::MutableArrayRef<Lane> lanes);

  /// Runs to the next barrier that waits for the group, and gives it. Gives null once every lane has returned.
  const llvm::Instruction *run();

private:
  /// One function that is running.
  struct Frame {
    const BlockOrder *order;
    /// Null for the entry point.
    const llvm::CallInst *call;
    /// Where each lane is in the order of the blocks.
    std::vector<unsigned> places;
    std::vector<Lane *> active{};
    llvm::Instruction *next = nullptr;
  };

  /// Returns the instruction that the active lanes of the last frame run next, or null if all have ended.
  llvm::Instruction *advance();
  /// Chooses the lanes that run next, and their block. False if there are none.
  bool enter_block(Frame &frame);
  void enter_function(const llvm::CallInst &call);
  void step(llvm::Instruction &instruction, Lane &lane);
  void leave_block(llvm::Instruction &terminator, Lane &lane);

  const BlockOrders &orders_;
  llvm::MutableArrayRef<Lane> lanes_;
  std::vector<Frame> frames_;
  unsigned blocks_run_ = 0;
};

} // namespace bindery::test::dxil
