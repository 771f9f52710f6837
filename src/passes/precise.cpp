#include "ir/functions.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::passes {
namespace {

using Deciders = DenseMap<const Value *, SmallVector<Instruction *, 1>>;

/// For each block, the branches that decide whether it runs.
Deciders deciders_in(Function &function) {
  PostDomTreeBase<BasicBlock> followers;
  followers.recalculate(function);
  Deciders deciders;
  for (BasicBlock &block : function) {
    const DomTreeNode *join = followers.getNode(&block)->getIDom();
    for (BasicBlock *side : SmallSetVector<BasicBlock *, 2>(from_range, successors(&block)))
      for (const DomTreeNode *node = followers.getNode(side); node && node != join; node = node->getIDom())
        deciders[node->getBlock()].push_back(block.getTerminator());
  }
  return deciders;
}

} // namespace

void apply_precise(const PassContext &context, Function &function) {
  // These are the values that a precise result depends on. A block is included if the result depends on whether it
  // runs.
  SetVector<Value *> sources;
  for (Instruction &instruction : make_early_inc_range(instructions(function)))
    if (const std::optional<ir::Call> marker = context.calls.match(&instruction, Operation::Precise)) {
      sources.insert(marker->operand(Role::Value));
      sources.insert(instruction.getParent());
      instruction.eraseFromParent();
    }
  if (sources.empty())
    return;

  const Deciders deciders = deciders_in(function);
  for (size_t i = 0; i < sources.size(); ++i) {
    Value *value = sources[i];
    if (isa<BasicBlock>(value))
      sources.insert_range(deciders.lookup(value));
    // Which parts of a callee the value depends on is not worked out, so all of it counts, and all its arguments.
    if (auto *callee = dyn_cast<Function>(value)) {
      sources.insert_range(callee->users());
      sources.insert_range(make_pointer_range(instructions(*callee)));
      continue;
    }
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
    // A `[noinline]` function gives a value as its result, or through a variable.
    if (Function *own = instruction->getFunction(); own != &function && ir::is_kept(*own))
      sources.insert(own);
    for (Value *operand : instruction->operands())
      if (isa<Instruction, GlobalVariable>(operand) || (operand == ir::kept_callee(*instruction)))
        sources.insert(operand);
    if (auto *phi = dyn_cast<PHINode>(instruction))
      for (BasicBlock *from : phi->blocks())
        sources.insert(from->getTerminator());
    else if (instruction->isTerminator() || isa<StoreInst>(instruction))
      sources.insert(instruction->getParent());
  }
}

} // namespace bindery::passes
