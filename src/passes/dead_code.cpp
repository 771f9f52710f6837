#include "passes/steps.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::passes {
namespace {

bool is_local(const Value *pointer) {
  const auto *address = dyn_cast<GetElementPtrInst>(pointer);
  return isa<AllocaInst>(address ? address->getPointerOperand() : pointer);
}

bool is_needed_in_itself(const PassContext &context, Instruction &instruction) {
  if (const auto *store = dyn_cast<StoreInst>(&instruction))
    return !is_local(store->getPointerOperand());
  const std::optional<ir::Call> call = context.calls.match(&instruction);
  if (!call)
    return instruction.isTerminator() || instruction.mayHaveSideEffects();
  if (call->operation() == Operation::Discard)
    return !PatternMatch::match(call->operand(Role::Argument), PatternMatch::m_Zero());
  return call->intrinsic().effect == Effect::Writes;
}

} // namespace

void remove_dead_code(const PassContext &context, Function &function) {
  SmallPtrSet<Instruction *, 32> needed;
  SmallVector<Instruction *, 64> pending;
  const auto need = [&](Value *value) {
    if (auto *instruction = dyn_cast<Instruction>(value); instruction && needed.insert(instruction).second)
      pending.push_back(instruction);
  };
  needed.reserve(function.getInstructionCount());
  for (Instruction &instruction : instructions(function))
    if (is_needed_in_itself(context, instruction))
      need(&instruction);
  while (!pending.empty()) {
    Instruction *instruction = pending.pop_back_val();
    for_each(instruction->operand_values(), need);
    // The stores to a local variable matter once something reads it.
    if (isa<AllocaInst>(instruction))
      for (User *user : instruction->users()) {
        if (isa<StoreInst>(user))
          need(user);
        else if (isa<GetElementPtrInst>(user))
          for (User *access : user->users())
            if (isa<StoreInst>(access))
              need(access);
      }
  }

  for (Instruction &instruction : instructions(function))
    if (!needed.contains(&instruction))
      pending.emplace_back(&instruction)->dropAllReferences();
  for (Instruction *instruction : pending)
    instruction->eraseFromParent();
}

} // namespace bindery::passes
