// The statements before a `break` or a `return` never come back to the top of their loop, so in a graph they lie after
// it. There the lanes that left in different iterations run them together, which can change the result:
//
//   for (uint i = 0; i < 4; ++i)
//     if (depth < splits[i])
//       return shadows[i].Sample(smooth, uv);
//
// Inside the loop every lane has the same `i`, as the index of a resource needs. After the loop each has its own. So
// the front end gives every exit a second edge, to the next iteration, under a condition that is never false. This pass
// removes that edge from the loops in which it makes no difference, which is most of them.
#include "ir/functions.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// What a block's instructions ask of the loops around it.
struct Needs {
  /// The block has a wave operation, or an operand that unrolling must make constant.
  bool whole_loop = false;
  bool own_iteration = false;
  bool has_atomic = false;
  bool writes = false;
};

Needs needs_of(const PassContext &context, BasicBlock &block, bool may_unroll) {
  Needs needs;
  for (Instruction &instruction : block) {
    const Set<ir::Action> actions = ir::actions_of(context.calls, instruction);
    const std::optional<ir::Call> call = may_unroll ? context.calls.match(&instruction) : std::nullopt;
    needs.whole_loop |= actions.contains(ir::Action::WaveOperation) || (call && lacks_constants(*call));
    needs.own_iteration |= actions.contains(ir::Action::DependenceOnOtherLanes);
    needs.has_atomic |= actions.contains(ir::Action::Atomic);
    needs.writes |= actions.contains(ir::Action::Write) || isa<StoreInst>(instruction);
  }
  return needs;
}

bool must_keep_exits(const PassContext &context, const Loop &loop, const DenseMap<const BasicBlock *, Needs> &needs) {
  SmallSetVector<BasicBlock *, 16> repeating;
  repeating.insert(loop.getHeader());
  for (size_t i = 0; i < repeating.size(); ++i)
    for (BasicBlock *from : predecessors(repeating[i]))
      if (loop.contains(from) && !is_never_taken(context.calls, *from, *repeating[i]))
        repeating.insert(from);
  // A lane that has taken a lock must release it without waiting for the lanes that still spin on it.
  const bool may_spin = any_of(repeating, [&](const BasicBlock *block) { return needs.lookup(block).has_atomic; });
  return any_of(loop.blocks(), [&](BasicBlock *block) {
    const Needs own = needs.lookup(block);
    return own.whole_loop || (!repeating.contains(block) && (own.own_iteration || (may_spin && own.writes)));
  });
}

std::optional<ir::Call> exit_of(const ir::Calls &calls, const BasicBlock &block) {
  const auto *branch = dyn_cast<BranchInst>(block.getTerminator());
  return branch && branch->isConditional() ? calls.match(branch->getCondition(), Operation::LeaveLoop) : std::nullopt;
}

} // namespace

bool is_never_taken(const ir::Calls &calls, const BasicBlock &from, const BasicBlock &to) {
  return exit_of(calls, from) && from.getTerminator()->getSuccessor(0) != &to;
}

bool open_loop_exits(const PassContext &context, Function &function, bool may_unroll) {
  SmallVector<ir::Call> exits;
  for (const BasicBlock &block : function)
    if (const std::optional<ir::Call> exit = exit_of(context.calls, block))
      exits.push_back(*exit);
  if (exits.empty())
    return false;
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  DenseMap<const BasicBlock *, Needs> needs;
  for (BasicBlock &block : function)
    if (loops.getLoopFor(&block))
      needs[&block] = needs_of(context, block, may_unroll);

  SmallPtrSet<const Loop *, 4> kept;
  for (const Loop *loop : loops.getLoopsInPreorder())
    if (must_keep_exits(context, *loop, needs))
      kept.insert(loop);
  erase_if(exits,
           [&](const ir::Call &exit) { return kept.contains(loops.getLoopFor(exit.instruction().getParent())); });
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
