// Simplifies branches as LLVM's SimplifyCFG does, but never makes the graph irreducible or merges two loops.
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// An arm of at most this many instructions is cheaper to run than to branch around.
constexpr unsigned cheap_arm = 6;

/// SPIR-V leaves all behaviour undefined after an index or a conversion out of range, which the branch may rule out.
bool may_be_out_of_range(const Instruction &instruction) {
  if (isa<ExtractElementInst, InsertElementInst>(instruction))
    return !isa<Constant>(instruction.op_end()[-1]);
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && is_contained({llvm::Intrinsic::fptosi_sat, llvm::Intrinsic::fptoui_sat}, call->getIntrinsicID());
}

bool is_cheap(const PassContext &context, Instruction &instruction) {
  if (const std::optional<ir::Call> call = context.calls.match(&instruction)) {
    const IntrinsicInfo &intrinsic = call->intrinsic();
    if (intrinsic.operation == Operation::Instruction)
      return intrinsic.effect == Effect::Pure && !intrinsic.convergent;
    return intrinsic.operation == Operation::HandleFromBinding || reaches_constant(context, instruction);
  }
  return !instruction.mayReadOrWriteMemory() && !isa<PHINode>(instruction) &&
         !(context.options.target == Target::SPIRV && may_be_out_of_range(instruction));
}

bool is_cheap_arm(const PassContext &context, BasicBlock &arm) {
  unsigned cost = 0;
  for (Instruction &instruction : drop_end(arm)) {
    cost += !isa<ExtractElementInst, InsertElementInst, ShuffleVectorInst, ExtractValueInst>(instruction) &&
            !instruction.getType()->isTargetExtTy() && !reaches_constant(context, instruction);
    if (cost > cheap_arm || !is_cheap(context, instruction))
      return false;
  }
  return true;
}

bool asks_to_branch(const BranchInst &branch) {
  const MDNode *hint = branch.hasMetadataOtherThanDebugLoc() ? branch.getMetadata(ir::key::control_flow_hint) : nullptr;
  return hint && mdconst::extract<ConstantInt>(hint->getOperand(1))->isOne();
}

/// Replaces a branch whose arms are cheap and meet at once by selects.
bool flatten(const PassContext &context, BranchInst &branch) {
  BasicBlock *head = branch.getParent();
  const auto onward = [&](BasicBlock *side) {
    const auto *exit = dyn_cast<BranchInst>(side->getTerminator());
    const bool is_arm = side->getSinglePredecessor() == head && exit && exit->isUnconditional() &&
                        !exit->hasMetadata(LLVMContext::MD_loop);
    return is_arm ? exit->getSuccessor(0) : side;
  };
  const std::array sides{branch.getSuccessor(0), branch.getSuccessor(1)};
  BasicBlock *join = onward(sides[0]);
  if (join != onward(sides[1]) || sides[0] == sides[1] ||
      context.calls.match(branch.getCondition(), Operation::LeaveLoop) || branch.hasMetadata(LLVMContext::MD_loop))
    return false;
  const bool is_empty =
      join->phis().empty() && all_of(sides, [&](BasicBlock *side) { return side == join || side->size() == 1; });
  if (!is_empty && (asks_to_branch(branch) || !context.options.optimize ||
                    !all_of(sides, [&](BasicBlock *side) { return side == join || is_cheap_arm(context, *side); })))
    return false;

  for (BasicBlock *side : sides)
    if (side != join) {
      forget_assignments(*side, branch);
      head->splice(branch.getIterator(), side, side->begin(), side->getTerminator()->getIterator());
    }
  const auto source = [&](unsigned i) { return sides[i] == join ? head : sides[i]; };
  BuilderAt builder(context, branch);
  for (PHINode &phi : join->phis()) {
    builder.setFastMathFlags(isa<FPMathOperator>(phi) ? phi.getFastMathFlags() : FastMathFlags());
    Value *if_true = phi.removeIncomingValue(source(0), false), *if_false = phi.removeIncomingValue(source(1), false);
    phi.addIncoming(if_true == if_false ? if_true : builder.choose(branch.getCondition(), if_true, if_false), head);
  }
  ReplaceInstWithInst(&branch, BranchInst::Create(join));
  for (BasicBlock *side : sides)
    if (side != join)
      side->eraseFromParent();
  return true;
}

bool fold_constant_branches(Function &function) {
  bool changed = false;
  for (BasicBlock &block : function)
    changed |= ConstantFoldTerminator(&block);
  return changed && (EliminateUnreachableBlocks(function), true);
}

} // namespace

bool reaches_constant(const PassContext &context, Instruction &instruction) {
  const std::optional<ir::Call> call = context.calls.match(&instruction);
  const bool is_load = call && call->operation() == Operation::LoadMember;
  if (!is_load && (!call || call->operation() != Operation::HandleFromBinding))
    return false;
  const ArrayRef<Use> resource = call->operands(is_load ? Role::Resource : Role::Argument);
  if (!all_of(resource, IsaPred<Constant>) || !all_of(call->operands(Role::Path), IsaPred<Constant>))
    return false;
  const std::uint64_t id = cast<ConstantInt>(resource[0])->getZExtValue();
  return id != ir::no_resource && !context.resources[id].array_length &&
         info(context.resources[id].resource.kind).resource_class == ResourceClass::CBV;
}

bool simplify_branches(const PassContext &context, Function &function) {
  if (function.size() == 1)
    return false;
  bool changed = fold_constant_branches(function);
  SmallVector<std::pair<const BasicBlock *, const BasicBlock *>> back_edges;
  FindFunctionBackedges(function, back_edges);
  const SmallPtrSet<const BasicBlock *, 8> headers(from_range, make_second_range(back_edges));

  // Post-order visits inner branches first, so nested ones are flattened in one sweep.
  const SmallVector<WeakVH, 32> blocks(post_order(&function));
  for (Value *still_there : blocks) {
    auto *block = cast_or_null<BasicBlock>(still_there);
    // If the arms were empty and have just been removed, all the branch's edges now lead to one block.
    if (block && block->getUniqueSuccessor() && !block->getSingleSuccessor())
      changed |= ConstantFoldTerminator(block);
    auto *branch = block ? dyn_cast<BranchInst>(block->getTerminator()) : nullptr;
    if (!branch)
      continue;
    if (branch->isConditional())
      changed |= flatten(context, *branch);
    BasicBlock *next = block->getSingleSuccessor();
    if (!next || headers.contains(next))
      continue;
    if (next->getSinglePredecessor()) {
      changed |= !next->phis().empty();
      // Moving the earlier block's code into the later one merges a long chain in linear time. That deletes the earlier
      // block, so a loop's header and the entry block are merged the other way round.
      if (headers.contains(block) || block->isEntryBlock())
        MergeBlockIntoPredecessor(next);
      else
        MergeBasicBlockIntoOnlyPred(next);
    } else if (!headers.contains(block) && !block->isEntryBlock() && block->size() == 1) {
      skip_empty_block(*block);
    }
  }
  return changed;
}

} // namespace bindery::passes
