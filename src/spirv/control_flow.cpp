#include "spirv/control_flow.hpp"

#include "ir/functions.hpp"
#include "ir/lowerings.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

bool moves_data(const ir::Callee &callee) {
  return is_contained({Operation::LoadTexel, Operation::StoreTexel, Operation::LoadMember, Operation::StoreMember,
                       Operation::LoadBytes, Operation::StoreBytes, Operation::UpdateCounter, Operation::Atomic},
                      callee.intrinsic->operation) &&
         callee.takes(Role::Resource);
}

/// The loops in which it matters which lanes run an instruction together.
SmallPtrSet<const Loop *, 4> loops_that_need_lanes(const ir::Calls &calls, Function &function, const LoopInfo &loops) {
  SmallPtrSet<const Loop *, 4> found;
  for (BasicBlock &block : function)
    if (const Loop *loop = loops.getLoopFor(&block);
        loop && any_of(block, [&](Instruction &instruction) {
          return ir::actions_of(calls, instruction).contains(ir::Action::DependenceOnOtherLanes);
        }))
      found.insert(loop->getOutermostLoop());
  return found;
}

/// Turns each conditional discard into a branch to an unconditional one. A discard that ends the invocation also exits
/// its loop. Where it matters which lanes run together, even an unconditional discard gets a branch, on a constant, so
/// that the code before it stays inside the loop.
void branch_around_discards(const ir::Program &program, const Options &options, Function &function) {
  SmallVector<ir::Call> discards = program.calls.all(Operation::Discard);
  erase_if(discards, [&](const ir::Call &call) { return call.instruction().getFunction() != &function; });
  if (discards.empty())
    return;
  const LoopInfo loops{DominatorTree(function)};
  const SmallPtrSet<const Loop *, 4> closed = loops_that_need_lanes(program.calls, function, loops);
  ConstantInt *always = ConstantInt::getTrue(function.getContext());
  erase_if(discards, [&](const ir::Call &call) {
    const Loop *loop = ir::can_demote(options) ? nullptr : loops.getLoopFor(call.instruction().getParent());
    return call.operand(Role::Argument) == always && !(loop && closed.contains(loop->getOutermostLoop()));
  });
  for (const ir::Call &discard : discards) {
    CallInst &call = discard.instruction();
    call.moveBefore(SplitBlockAndInsertIfThen(call.getArgOperand(0), &call, /*Unreachable=*/false)->getIterator());
    call.setArgOperand(0, always);
  }
}

} // namespace

bool ends_invocation(const ir::Call &call, const Options &options) {
  return call.intrinsic().terminates || call.operation() == Operation::DispatchMesh ||
         (call.operation() == Operation::Discard && !ir::can_demote(options));
}

void expose_exits(ir::Program &program, const Options &options) {
  for (Function &function : program.module)
    if (!function.isDeclaration())
      branch_around_discards(program, options, function);

  SmallSetVector<Function *, 2> changed;
  for (const ir::Call &call :
       program.calls.all([](const ir::Callee &callee) { return callee.intrinsic->effect == Effect::Writes; })) {
    if (!ends_invocation(call, options))
      continue;
    // The rest of the block is split off and not erased, since it may hold another of these calls.
    BasicBlock *block = call.instruction().getParent();
    block->splitBasicBlock(call.instruction().getNextNode());
    changeToUnreachable(block->getTerminator());
    changed.insert(block->getParent());
  }
  for (Function *function : changed)
    EliminateUnreachableBlocks(*function);
}

void widen_loop_flags(const Structure &structure) {
  for (BasicBlock *header : structure.order) {
    const BasicBlock *latch = structure.constructs.lookup(header).continue_target;
    if (!latch)
      continue;
    for (PHINode *flag : SmallVector<PHINode *>(make_pointer_range(header->phis()))) {
      const auto *next = dyn_cast<Instruction>(flag->getIncomingValueForBlock(latch));
      if (!flag->getType()->isIntOrIntVectorTy(1) ||
          (next && next != flag && structure.dominators.dominates(header, next->getParent())))
        continue;
      IRBuilder<> builder(flag);
      PHINode *wide = builder.CreatePHI(flag->getType()->getWithNewBitWidth(32), flag->getNumIncomingValues());
      for (const auto [from, incoming] : zip(flag->blocks(), flag->incoming_values())) {
        builder.SetInsertPoint(from->getTerminator());
        wide->addIncoming(builder.CreateZExt(incoming, wide->getType()), from);
      }
      builder.SetInsertPoint(header->getFirstInsertionPt());
      flag->replaceAllUsesWith(builder.CreateIsNotNull(wide));
      flag->eraseFromParent();
    }
  }
}

SmallVector<ir::Call> ordered_accesses(const ir::Program &program, const Function &function) {
  const auto is_ordered = [](const Declaration &declaration) {
    return info(declaration.resource.kind).access == Access::RasterizerOrdered;
  };
  if (none_of(program.resources.declarations(), is_ordered))
    return {};
  SmallVector<ir::Call> accesses = program.calls.all(moves_data);
  erase_if(accesses, [&](const ir::Call &call) {
    return call.instruction().getFunction() != &function || !is_ordered(program.resources[call.resource().id]);
  });
  return accesses;
}

Instruction *interlock_start(ArrayRef<ir::Call> accesses, const ir::Calls &calls, const Structure &structure) {
  const DominatorTree &dominators = structure.dominators;
  Instruction *start = &accesses.front().instruction();
  for (const ir::Call &access : accesses)
    start = dominators.findNearestCommonDominator(start, &access.instruction());
  for (BasicBlock *block : structure.order) {
    Instruction *end = block->getTerminator(), *last = end->getPrevNode();
    if (isa<ReturnInst>(end))
      start = dominators.findNearestCommonDominator(start, end);
    else if (isa<UnreachableInst>(end) && last && calls.match(last, Operation::Discard))
      start = dominators.findNearestCommonDominator(start, last);
  }
  const LoopInfo loops(dominators);
  while (const Loop *loop = loops.getLoopFor(start->getParent()))
    start = dominators.getNode(loop->getHeader())->getIDom()->getBlock()->getTerminator();
  return start;
}

} // namespace bindery::spirv
