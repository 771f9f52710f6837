#include "spirv/control_flow.hpp"

#include "spirv/structurizer.hpp"

#include <bindery/generated/capabilities_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

bool moves_data(const ir::Callee &callee) {
  return is_contained({Operation::LoadTexel, Operation::StoreTexel, Operation::LoadMember, Operation::StoreMember,
                       Operation::LoadBytes, Operation::StoreBytes, Operation::UpdateCounter, Operation::Atomic},
                      callee.intrinsic->operation) &&
         is_contained(callee.roles, Role::Resource);
}

void make_unconditional(const ir::Call &discard) {
  CallInst &call = discard.instruction();
  Value *condition = call.getArgOperand(0);
  if (isa<Constant>(condition) && cast<Constant>(condition)->isOneValue())
    return;
  call.setArgOperand(0, ConstantInt::getTrue(call.getContext()));
  call.moveBefore(SplitBlockAndInsertIfThen(condition, &call, /*Unreachable=*/false)->getIterator());
}

} // namespace

bool demotes(const Options &options) {
  const CapabilityInfo &demotion = info(Capability::DemoteToHelperInvocation);
  return info(options.spirv.environment).spirv_version >= demotion.core_version ||
         is_contained(options.spirv.extensions, info(*demotion.extension).name);
}

bool ends_invocation(const ir::Call &call, const Options &options) {
  return call.intrinsic().terminates || call.operation() == Operation::DispatchMesh ||
         (call.operation() == Operation::Discard && !demotes(options));
}

void expose_exits(ir::Program &program, const Options &options) {
  for (const ir::Call &discard : program.calls.all(Operation::Discard))
    make_unconditional(discard);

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

Instruction *interlock_start(ArrayRef<ir::Call> accesses, const Structure &structure) {
  const DominatorTree &dominators = structure.dominators;
  Instruction *start = &accesses.front().instruction();
  for (const ir::Call &access : accesses)
    start = dominators.findNearestCommonDominator(start, &access.instruction());
  for (BasicBlock *block : structure.order)
    if (isa<ReturnInst>(block->getTerminator()))
      start = dominators.findNearestCommonDominator(start, block->getTerminator());
  const LoopInfo loops(dominators);
  while (const Loop *loop = loops.getLoopFor(start->getParent()))
    start = dominators.getNode(loop->getHeader())->getIDom()->getBlock()->getTerminator();
  return start;
}

} // namespace bindery::spirv
