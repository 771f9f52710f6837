#include "ir/dead_code.hpp"

#include "ir/values.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::ir {
namespace {

Value *variable_of(Value *pointer) {
  auto *address = dyn_cast<GetElementPtrInst>(pointer);
  return address ? variable_of(address->getPointerOperand()) : pointer;
}

void for_each_store(Value &pointer, function_ref<void(Value *)> visit) {
  for (User *user : pointer.users())
    if (isa<StoreInst>(user))
      visit(user);
    else if (isa<GetElementPtrInst>(user))
      for_each_store(*user, visit);
}

bool is_needed_in_itself(Instruction &instruction, function_ref<bool(CallInst &)> has_effect,
                         function_ref<bool(Value *)> is_own) {
  if (auto *store = dyn_cast<StoreInst>(&instruction))
    return !is_own(variable_of(store->getPointerOperand()));
  if (auto *call = dyn_cast<CallInst>(&instruction))
    return has_effect(*call);
  return instruction.isTerminator() || instruction.mayHaveSideEffects();
}

} // namespace

void remove_dead_code(Function &function, function_ref<bool(CallInst &)> has_effect,
                      const SmallPtrSetImpl<Value *> &own_globals) {
  const auto is_own = [&](Value *variable) { return isa<AllocaInst>(variable) || own_globals.contains(variable); };
  SmallPtrSet<Value *, 32> needed;
  SmallVector<User *, 64> pending;
  const auto need = [&](Value *value) {
    if ((isa<Instruction>(value) || (isa<GlobalVariable>(value) && is_own(value))) && needed.insert(value).second)
      pending.push_back(cast<User>(value));
  };
  needed.reserve(instruction_count(function));
  for (Instruction &instruction : instructions(function))
    if (is_needed_in_itself(instruction, has_effect, is_own))
      need(&instruction);
  while (!pending.empty()) {
    User *value = pending.pop_back_val();
    for_each(value->operand_values(), need);
    // The stores to a variable of the function's own matter once something reads it.
    if (is_own(value))
      for_each_store(*value, need);
  }

  for (Instruction &instruction : instructions(function))
    if (!needed.contains(&instruction))
      pending.emplace_back(&instruction)->dropAllReferences();
  for (User *instruction : pending)
    cast<Instruction>(instruction)->eraseFromParent();
}

} // namespace bindery::ir
