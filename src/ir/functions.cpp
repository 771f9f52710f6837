#include "ir/functions.hpp"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::ir {
namespace {

void add_with_callees(Function &function, SmallPtrSetImpl<Function *> &seen, SmallVectorImpl<Function *> &list) {
  for (const Instruction &instruction : instructions(function))
    if (Function *callee = kept_callee(instruction); callee && seen.insert(callee).second)
      add_with_callees(*callee, seen, list);
  list.push_back(&function);
}

/// Whether the instruction changes a variable that another function can read.
bool stores_outside(const Instruction &instruction) {
  const auto *store = dyn_cast<StoreInst>(&instruction);
  const auto *local = store ? dyn_cast<AllocaInst>(getUnderlyingObject(store->getPointerOperand())) : nullptr;
  return store && (!local || local->getFunction() != instruction.getFunction());
}

} // namespace

Function *kept_callee(const Value &value) {
  const auto *call = dyn_cast<CallInst>(&value);
  return call && is_kept(*call->getCalledFunction()) ? call->getCalledFunction() : nullptr;
}

SmallVector<Function *, 2> with_callees(Function &function) {
  SmallPtrSet<Function *, 8> seen;
  SmallVector<Function *, 2> list;
  add_with_callees(function, seen, list);
  return list;
}

const Function &root_of(const Function &function) {
  const Function *root = &function;
  while (is_kept(*root) && !root->use_empty())
    root = cast<Instruction>(root->user_back())->getFunction();
  return *root;
}

Set<Action> actions_of(const Calls &calls, Instruction &instruction) {
  Set<Action> actions;
  if (const std::optional<Call> call = calls.match(&instruction)) {
    for (const auto &[holds, action] : {std::pair{call->is_wave_operation(), Action::WaveOperation},
                                        {call->intrinsic().reads_quad, Action::ReadOfQuad},
                                        {call->depends_on_other_lanes(), Action::DependenceOnOtherLanes},
                                        {call->operation() == Operation::Atomic, Action::Atomic},
                                        {call->intrinsic().effect == Effect::Writes, Action::Write}})
      if (holds)
        actions.insert(action);
  } else if (const Function *callee = kept_callee(instruction)) {
    actions.bits = callee->getFnAttributeAsParsedInteger(key::actions);
  } else if (const auto *other = dyn_cast<CallInst>(&instruction); other && other->hasFnAttr(key::imported)) {
    // Another library's function may do anything.
    actions.bits = ~std::uint64_t{0};
  }
  return actions;
}

void record_actions(const Calls &calls, Function &function) {
  Set<Action> actions;
  for (Instruction &instruction : instructions(function)) {
    actions.bits |= actions_of(calls, instruction).bits;
    if (stores_outside(instruction))
      actions.insert(Action::Write);
  }
  function.addFnAttr(key::actions, std::to_string(actions.bits));
}

} // namespace bindery::ir
