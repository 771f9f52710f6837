// DXIL takes any reducible graph, but Proton must make structured SPIR-V of it. Its translator does that well for `if`
// and for the loops and switches whose ways out all meet in one place. With others, such as a `return` from two loops
// or a `continue` in a `switch`, it may give invalid code or crash. So a function that has one is structured here, and
// such a switch becomes a chain of comparisons. All other functions keep the shape that DXC gives them.
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"
#include "passes/structurizer.hpp"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Whether the loop has one exit. A loop that tests first may have more, if they are single blocks that lead to one
/// place.
bool is_plain(const Loop &loop, const DominatorTree &dominators) {
  SmallVector<BasicBlock *> exits;
  loop.getUniqueExitBlocks(exits);
  const auto meet_at = [&](const BasicBlock *merge) {
    return merge && dominators.properlyDominates(loop.getHeader(), merge) && all_of(exits, [&](const BasicBlock *exit) {
             return exit == merge || (exit->getSinglePredecessor() && exit->getSingleSuccessor() == merge);
           });
  };
  return exits.size() == 1 ||
         (loop.isLoopExiting(loop.getHeader()) && (meet_at(exits[0]) || meet_at(exits[0]->getSingleSuccessor())));
}

/// Whether each case has code of its own, which leads only to the one block where all the cases meet.
bool is_plain(SwitchInst &choice, const DominatorTree &dominators) {
  BasicBlock *head = choice.getParent();
  SmallPtrSet<const BasicBlock *, 2> ends;
  for (BasicBlock *start : SmallSetVector<BasicBlock *, 8>(from_range, successors(head))) {
    if (start->getUniquePredecessor() != head) {
      ends.insert(start);
      continue;
    }
    SmallVector<BasicBlock *> code;
    dominators.getDescendants(start, code);
    for (const BasicBlock *block : code) {
      if (succ_empty(block))
        return false;
      for (const BasicBlock *next : successors(block))
        if (!dominators.dominates(start, next))
          ends.insert(next);
    }
  }
  return ends.size() == 1 && dominators.properlyDominates(head, *ends.begin());
}

void make_comparisons(const PassContext &context, SwitchInst &choice) {
  BasicBlock *head = choice.getParent();
  BuilderAt builder(context, choice);
  SmallMapVector<BasicBlock *, Value *, 8> conditions;
  for (const auto &option : choice.cases())
    if (option.getCaseSuccessor() != choice.getDefaultDest()) {
      Value *&condition = conditions[option.getCaseSuccessor()];
      Value *is_equal = builder.CreateICmpEQ(choice.getCondition(), option.getCaseValue());
      condition = condition ? builder.CreateOr(condition, is_equal) : is_equal;
    }
  conditions[choice.getDefaultDest()] = nullptr;
  for (const auto &[target, condition] : conditions) {
    for (PHINode &phi : target->phis()) {
      Value *incoming = phi.getIncomingValueForBlock(head);
      phi.removeIncomingValueIf([&](unsigned i) { return phi.getIncomingBlock(i) == head; }, false);
      phi.addIncoming(incoming, builder.GetInsertBlock());
    }
    if (!condition) {
      builder.CreateBr(target);
      break;
    }
    BasicBlock *next = BasicBlock::Create(head->getContext(), "", head->getParent());
    builder.CreateCondBr(condition, target, next)->copyMetadata(choice);
    builder.SetInsertPoint(next);
  }
  choice.eraseFromParent();
}

} // namespace

bool untangle(const PassContext &context, Function &function) {
  if (function.size() == 1)
    return false;
  const DominatorTree dominators(function);
  dominators.updateDFSNumbers();
  const LoopInfo loops(dominators);
  SmallVector<SwitchInst *> tangled;
  for (BasicBlock &block : function)
    if (auto *choice = dyn_cast<SwitchInst>(block.getTerminator()); choice && !is_plain(*choice, dominators))
      tangled.push_back(choice);
  if (tangled.empty() && all_of(loops.getLoopsInPreorder(), [&](Loop *loop) { return is_plain(*loop, dominators); }))
    return false;
  for (SwitchInst *choice : tangled)
    make_comparisons(context, *choice);
  const Structure structure = structurize(function, ExitCode::AfterLoop);
  // A loop's hints belong on its back edge, which may now be another block's.
  for (BasicBlock &block : function)
    block.getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
  SmallPtrSet<const BasicBlock *, 8> loop_merges;
  for (const Construct &construct : make_second_range(structure.constructs))
    if (construct.continue_target) {
      construct.continue_target->getTerminator()->setMetadata(LLVMContext::MD_loop, construct.loop_hints);
      loop_merges.insert(construct.merge);
    }
  // An empty block on the way out of a loop would look like a second exit.
  for (BasicBlock &block : make_early_inc_range(function))
    if (block.size() == 1 && block.getSinglePredecessor() && loop_merges.contains(block.getSingleSuccessor()))
      skip_empty_block(block);
  EliminateUnreachableBlocks(function);
  return true;
}

} // namespace bindery::passes
