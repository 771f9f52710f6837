// Makes `while (test) body;` into `if (test) do body; while (test);`.
//
// DXC's loops have that shape, and drivers unroll and schedule them better. The loop's header stays where it is, as the
// first test, and a copy of it after the latch is the last test. Each value of the header then has two definitions, so
// the body and the exit get a phi for it. In `for (i = 0; i < n; ++i)`, the tests become `0 < n` and `i + 1 < n`.
#include "passes/debug_values.hpp"
#include "passes/ssa_repair.hpp"
#include "passes/steps.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Whether the loop ends only at a test in its header, which is cheap and safe to copy.
bool may_rotate(const Loop &loop) {
  constexpr int most_instructions = 16;
  const BasicBlock *header = loop.getHeader(), *latch = loop.getLoopLatch();
  if (!latch || !latch->getSingleSuccessor() || loop.getExitingBlock() != header ||
      !isa<BranchInst>(header->getTerminator()))
    return false;
  const auto code = make_range(header->getFirstNonPHIIt(), header->end());
  const auto is_shared = [&](const BasicBlock *next) { return loop.contains(next) && !next->getSinglePredecessor(); };
  const auto must_stay_single = [](const Instruction &instruction) {
    const auto *call = dyn_cast<CallInst>(&instruction);
    return instruction.mayWriteToMemory() || (call && call->isConvergent());
  };
  return hasNItemsOrLess(code, most_instructions) && none_of(successors(header), is_shared) &&
         none_of(code, must_stay_single);
}

/// The phis that stand for a value of the header.
struct Merge {
  Instruction *value;
  PHINode *in_body, *at_exit;
};

Merge merge_at(Instruction &value, const Loop &loop, BasicBlock &body, BasicBlock &exit) {
  const auto new_phi = [&](BasicBlock &block) {
    PHINode *phi = PHINode::Create(value.getType(), 2, "", block.begin());
    phi->copyIRFlags(&value);
    return phi;
  };
  const Merge merge{&value, new_phi(body), new_phi(exit)};
  const auto value_in = [&](const BasicBlock *block) -> Value * {
    if (block == loop.getHeader())
      return &value;
    return loop.contains(block) ? merge.in_body : merge.at_exit;
  };
  for (Use &use : make_early_inc_range(value.uses()))
    use = value_in(block_of(use));
  describe_by_block(value, value_in);
  return merge;
}

void rotate_loop(const Loop &loop) {
  BasicBlock *first_test = loop.getHeader(), *latch = loop.getLoopLatch();
  const Instruction *branch = first_test->getTerminator();
  const bool exits_if_true = !loop.contains(branch->getSuccessor(0));
  BasicBlock *body = branch->getSuccessor(exits_if_true ? 1 : 0);
  BasicBlock *exit = SplitBlockPredecessors(branch->getSuccessor(exits_if_true ? 0 : 1), first_test, "");
  repeat_at_uses(*first_test, [&](const BasicBlock *user) { return user == first_test; });
  FoldSingleEntryPHINodes(body);
  SmallVector<Merge> merges;
  for (Instruction &value : *first_test)
    if (value.isUsedOutsideOfBlock(first_test))
      merges.push_back(merge_at(value, loop, *body, *exit));
    else
      describe_by_block(value, [&](const BasicBlock *block) { return block == first_test ? &value : nullptr; });

  ValueToValueMapTy copies;
  BasicBlock *last_test = CloneBasicBlock(first_test, copies, "", first_test->getParent());
  for (PHINode &phi : first_test->phis()) {
    auto *copy = cast<PHINode>(copies[&phi]);
    copies[&phi] = phi.removeIncomingValue(latch, false);
    copy->eraseFromParent();
  }
  remapInstructionsInBlocks({last_test}, copies);
  for (const Merge &merge : merges)
    for (PHINode *phi : {merge.in_body, merge.at_exit}) {
      phi->addIncoming(merge.value, first_test);
      phi->addIncoming(copies[merge.value], last_test);
    }

  Instruction *back_edge = latch->getTerminator();
  back_edge->setSuccessor(0, last_test);
  last_test->getTerminator()->setMetadata(LLVMContext::MD_loop, back_edge->getMetadata(LLVMContext::MD_loop));
  back_edge->setMetadata(LLVMContext::MD_loop, nullptr);
}

} // namespace

bool rotate_loops(Function &function) {
  if (function.size() == 1)
    return false;
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  // An outer loop comes first, because it would not know of the blocks that an inner one adds.
  SmallVector<Loop *, 4> chosen = loops.getLoopsInPreorder();
  erase_if(chosen, [](const Loop *loop) { return !may_rotate(*loop); });
  for (const Loop *loop : chosen)
    rotate_loop(*loop);
  return !chosen.empty();
}

} // namespace bindery::passes
