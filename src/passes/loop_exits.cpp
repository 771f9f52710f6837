// Code before a `break` or a `return` is outside its loop in the graph. These exits keep it inside where that matters.
#include "passes/steps.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::passes {

bool open_loop_exits(const PassContext &context, Function &function, bool may_unroll) {
  SmallVector<ir::Call> exits;
  for (BasicBlock &block : function)
    if (const auto *branch = dyn_cast<BranchInst>(block.getTerminator()); branch && branch->isConditional())
      if (const std::optional<ir::Call> exit = context.calls.match(branch->getCondition(), Operation::LeaveLoop))
        exits.push_back(*exit);
  if (exits.empty())
    return false;
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  const auto depends_on_iteration = [&](Instruction &instruction) {
    const std::optional<ir::Call> call = context.calls.match(&instruction);
    return call && ((call->intrinsic().convergent && call->intrinsic().effect == Effect::Observes) ||
                    (may_unroll && lacks_constants(*call)));
  };
  SmallPtrSet<const Loop *, 4> closed;
  for (BasicBlock &block : function)
    if (const Loop *loop = loops.getLoopFor(&block); loop && any_of(block, depends_on_iteration))
      while (loop && closed.insert(loop).second)
        loop = loop->getParentLoop();

  erase_if(exits,
           [&](const ir::Call &exit) { return closed.contains(loops.getLoopFor(exit.instruction().getParent())); });
  for (const ir::Call &exit : exits) {
    BasicBlock *block = exit.instruction().getParent();
    exit.instruction().replaceAllUsesWith(ConstantInt::getTrue(function.getContext()));
    exit.instruction().eraseFromParent();
    ConstantFoldTerminator(block);
  }
  EliminateUnreachableBlocks(function);
  return !exits.empty();
}

} // namespace bindery::passes
