// Removes the loops that have no effect and whose results nothing needs. Plain removal of dead code keeps every branch,
// and so a loop's counter and all that its test reads.
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// A read of what other invocations can write counts too, since the loop may be waiting for one of them.
bool has_effect(Instruction &instruction) {
  if (auto *load = dyn_cast<LoadInst>(&instruction))
    return load->getPointerAddressSpace() != ir::Private;
  return instruction.mayReadOrWriteMemory() || instruction.mayHaveSideEffects();
}

/// Whether it makes no difference to the code after the loop which way the loop is left.
bool has_one_outcome(const Loop &loop) {
  const BasicBlock *exit = loop.getUniqueExitBlock();
  return exit && all_of(exit->phis(), [&](const PHINode &phi) {
           SmallPtrSet<const Value *, 2> given;
           for (const auto [from, incoming] : zip(phi.blocks(), phi.incoming_values()))
             if (loop.contains(from))
               given.insert(incoming);
           return given.size() == 1;
         });
}

/// Finds the loops that are needed. One is if an instruction in it is, and then so are its branches.
class Liveness {
public:
  Liveness(Function &function, const LoopInfo &loops) : loops_(loops) {
    for (BasicBlock &block : function)
      branches_[loops.getLoopFor(&block)].push_back(block.getTerminator());
    need(static_cast<const Loop *>(nullptr));
    for (Instruction &instruction : instructions(function))
      if (has_effect(instruction))
        need(&instruction);
    for (const Loop *loop : loops.getLoopsInPreorder()) {
      settle();
      if (!is_needed(*loop) && !has_one_outcome(*loop))
        need(loop);
    }
    settle();
  }

  bool is_needed(const Loop &loop) const { return needed_loops_.contains(&loop); }

private:
  void need(Value *value) {
    if (auto *instruction = dyn_cast<Instruction>(value); instruction && needed_.insert(instruction).second)
      pending_.push_back(instruction);
  }

  /// Null stands for the code outside all loops.
  void need(const Loop *loop) {
    for (; needed_loops_.insert(loop).second; loop = loop ? loop->getParentLoop() : nullptr)
      for (Instruction *branch : branches_[loop])
        need(branch);
  }

  void settle() {
    while (!pending_.empty()) {
      Instruction *instruction = pending_.pop_back_val();
      need(loops_.getLoopFor(instruction->getParent()));
      for (Value *operand : instruction->operand_values())
        need(operand);
    }
  }

  const LoopInfo &loops_;
  DenseMap<const Loop *, SmallVector<Instruction *>> branches_;
  DenseSet<const Loop *> needed_loops_;
  DenseSet<const Instruction *> needed_;
  SmallVector<Instruction *> pending_;
};

/// Leaves the header branching straight to the exit, and the rest of the loop unreachable.
void skip(const Loop &loop) {
  BasicBlock *header = loop.getHeader(), *exit = loop.getUniqueExitBlock();
  Instruction *old = header->getTerminator();
  forget_values_after(loop);
  for (BasicBlock *block : loop.blocks())
    forget_assignments(*block, *old);
  for (PHINode &phi : exit->phis())
    phi.addIncoming(
        phi.getIncomingValueForBlock(*find_if(phi.blocks(), [&](auto *from) { return loop.contains(from); })), header);
  for (BasicBlock *next : successors(header))
    next->removePredecessor(header, /*KeepOneInputPHIs=*/true);
  ReplaceInstWithInst(old, BranchInst::Create(exit));
}

} // namespace

bool remove_dead_loops(Function &function, const LoopInfo &loops) {
  const Liveness liveness(function, loops);
  SmallVector<const Loop *> dead;
  for (const Loop *loop : loops.getLoopsInPreorder())
    if (!liveness.is_needed(*loop) && (loop->isOutermost() || liveness.is_needed(*loop->getParentLoop())))
      dead.push_back(loop);
  for (const Loop *loop : dead)
    skip(*loop);
  return !dead.empty() && (EliminateUnreachableBlocks(function), true);
}

} // namespace bindery::passes
