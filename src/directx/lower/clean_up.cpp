#include "directx/lower/clean_up.hpp"

#include "directx/operations.hpp"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::directx {
namespace {

struct SameComputation : DenseMapInfo<Instruction *> {
  static unsigned getHashValue(const Instruction *instruction) {
    size_t hash = instruction->getOpcode();
    for (const Value *operand : instruction->operand_values())
      hash = hash * 31 + llvm::DenseMapInfo<const Value *>::getHashValue(operand);
    if (const auto *extract = dyn_cast<ExtractValueInst>(instruction))
      hash = hash * 31 + extract->getIndices().front();
    return hash;
  }

  static bool isEqual(const Instruction *left, const Instruction *right) {
    const auto is_marker = [](const Instruction *key) { return key == getEmptyKey() || key == getTombstoneKey(); };
    return left == right || (!is_marker(left) && !is_marker(right) && left->isIdenticalTo(right));
  }
};

/// Whether it always gives the same for the same operands.
bool is_repeatable(Instruction &instruction, const Operations &operations) {
  if (const std::optional<OperationCall> call = operations.match(&instruction))
    return call->op.signature.effect == DXILEffect::Pure || call->op.signature.result == DXILType::Handle ||
           call->op.id == DXILOp::ConstantRow || call->op.id == DXILOp::Dimensions;
  return isa<BinaryOperator, CastInst, CmpInst, SelectInst, GetElementPtrInst, ExtractValueInst, ExtractElementInst>(
             instruction) &&
         !(isa<BitCastInst>(instruction) && instruction.getType()->isPointerTy());
}

void merge_repeats(DominatorTree &dominators, const LoopInfo &loops, const Operations &operations, unsigned size) {
  DenseSet<Instruction *, SameComputation> seen(size);
  const LLVMContext &context = dominators.getRoot()->getContext();
  const unsigned marks[] = {context.getMDKindID("dx.precise"), context.getMDKindID("dx.nonuniform")};
  // In this order, an instruction that does not dominate a repeat of it dominates no later one.
  for (DomTreeNode *node : depth_first(dominators.getRootNode()))
    for (Instruction &instruction : make_early_inc_range(*node->getBlock())) {
      if (!is_repeatable(instruction, operations))
        continue;
      const auto [earlier, is_new] = seen.insert(&instruction);
      if (is_new)
        continue;
      // A handle that a loop made is not used after it.
      const std::optional<OperationCall> call = operations.match(&instruction);
      const bool is_handle = call && call->op.signature.result == DXILType::Handle;
      const Loop *loop = is_handle ? loops.getLoopFor((*earlier)->getParent()) : nullptr;
      if (!dominators.dominates((*earlier)->getParent(), instruction.getParent()) ||
          (loop && !loop->contains(&instruction))) {
        *earlier = &instruction;
        continue;
      }
      for (const unsigned kind : marks)
        if (MDNode *mark = instruction.getMetadata(kind))
          (*earlier)->setMetadata(kind, mark);
      instruction.replaceAllUsesWith(*earlier);
      instruction.eraseFromParent();
    }
}

bool is_only_written(const Value &pointer) {
  return all_of(pointer.users(), [](const User *user) {
    return isa<StoreInst>(user) || (isa<GetElementPtrInst>(user) && is_only_written(*user));
  });
}

void remove_unread(Function &function, const Operations &operations, unsigned size) {
  SmallPtrSet<const Value *, 8> unread_variables;
  for (const Instruction &instruction : function.getEntryBlock())
    if (isa<AllocaInst>(instruction) && is_only_written(instruction))
      unread_variables.insert(&instruction);
  const auto has_effect = [&](Instruction &instruction) {
    if (const std::optional<OperationCall> call = operations.match(&instruction))
      return call->op.signature.effect > DXILEffect::Reads && !call->op.flags.contains(DXILFlag::Waves);
    if (const auto *store = dyn_cast<StoreInst>(&instruction))
      return !unread_variables.contains(store->getPointerOperand()->stripInBoundsOffsets());
    return instruction.isTerminator() || instruction.mayWriteToMemory();
  };

  DenseSet<const Instruction *> live(size);
  SmallVector<const Instruction *, 64> pending;
  for (Instruction &instruction : instructions(function))
    if (has_effect(instruction) && live.insert(&instruction).second)
      pending.push_back(&instruction);
  while (!pending.empty())
    for (const Value *operand : pending.pop_back_val()->operand_values())
      if (const auto *source = dyn_cast<Instruction>(operand); source && live.insert(source).second)
        pending.push_back(source);

  SmallVector<Instruction *, 64> dead;
  for (Instruction &instruction : instructions(function))
    if (!live.contains(&instruction)) {
      instruction.dropAllReferences();
      dead.push_back(&instruction);
    }
  for (Instruction *instruction : dead)
    instruction->eraseFromParent();
}

} // namespace

void clean_up(Function &function, DominatorTree &dominators, const LoopInfo &loops, const Operations &operations) {
  const unsigned size = function.getInstructionCount();
  remove_unread(function, operations, size);
  merge_repeats(dominators, loops, operations, size);
}

} // namespace bindery::directx
