#include "passes/steps.hpp"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace bindery::passes {

void apply_precise(const PassContext &context, Function &function) {
  SetVector<Value *> sources;
  for (const ir::Call &marker : context.calls.all(Operation::Precise))
    if (marker.instruction().getFunction() == &function) {
      sources.insert(marker.operand(Role::Value));
      marker.instruction().eraseFromParent();
    }

  for (size_t i = 0; i < sources.size(); ++i) {
    Value *value = sources[i];
    // What is loaded comes from whatever is stored anywhere in the variable.
    if (value->getType()->isPointerTy())
      for (User *user : value->users())
        if (isa<GetElementPtrInst, StoreInst>(user))
          sources.insert(user);
    auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction)
      continue;
    if (isa<FPMathOperator>(instruction))
      instruction->copyFastMathFlags(FastMathFlags());
    for (Value *operand : instruction->operands())
      if (isa<Instruction, GlobalVariable>(operand))
        sources.insert(operand);
  }
}

} // namespace bindery::passes
