#include "ir/dead_code.hpp"

#include "ir/values.hpp"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::ir {
namespace {

bool is_local(const Value *pointer) {
  const auto *address = dyn_cast<GetElementPtrInst>(pointer);
  return address ? is_local(address->getPointerOperand()) : isa<AllocaInst>(pointer);
}

void for_each_store(Value &pointer, function_ref<void(Value *)> visit) {
  for (User *user : pointer.users())
    if (isa<StoreInst>(user))
      visit(user);
    else if (isa<GetElementPtrInst>(user))
      for_each_store(*user, visit);
}

bool is_needed_in_itself(Instruction &instruction, function_ref<bool(CallInst &)> has_effect) {
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    return !is_local(store->getPointerOperand());
  if (auto *call = dyn_cast<CallInst>(&instruction))
    return has_effect(*call);
  return instruction.isTerminator() || instruction.mayHaveSideEffects();
}

} // namespace

void remove_dead_code(Function &function, function_ref<bool(CallInst &)> has_effect) {
  SmallPtrSet<Instruction *, 32> needed;
  SmallVector<Instruction *, 64> pending;
  const auto need = [&](Value *value) {
    if (auto *instruction = dyn_cast<Instruction>(value); instruction && needed.insert(instruction).second)
      pending.push_back(instruction);
  };
  needed.reserve(instruction_count(function));
  for (Instruction &instruction : instructions(function))
    if (is_needed_in_itself(instruction, has_effect))
      need(&instruction);
  while (!pending.empty()) {
    Instruction *instruction = pending.pop_back_val();
    for_each(instruction->operand_values(), need);
    // The stores to a local variable matter once something reads it.
    if (isa<AllocaInst>(instruction))
      for_each_store(*instruction, need);
  }

  for (Instruction &instruction : instructions(function))
    if (!needed.contains(&instruction))
      pending.emplace_back(&instruction)->dropAllReferences();
  for (Instruction *instruction : pending)
    instruction->eraseFromParent();
}

} // namespace bindery::ir
