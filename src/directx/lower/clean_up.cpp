#include "directx/lower/clean_up.hpp"

#include "directx/operations.hpp"
#include "ir/common_values.hpp"
#include "ir/dead_code.hpp"
#include "ir/values.hpp"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Whether the instruction always gives the same result for the same operands.
bool is_repeatable(Instruction &instruction, const Operations &operations) {
  if (const std::optional<OperationCall> call = operations.match(&instruction))
    return call->op.signature.effect == DXILEffect::Pure || call->op.signature.result == DXILType::Handle ||
           call->op.id == DXILOp::ConstantRow || call->op.id == DXILOp::Dimensions;
  return isa<BinaryOperator, CastInst, CmpInst, SelectInst, GetElementPtrInst, ExtractValueInst, ExtractElementInst>(
             instruction) &&
         !(isa<BitCastInst>(instruction) && instruction.getType()->isPointerTy());
}

void merge_repeats(Function &function, DominatorTree &dominators, const LoopInfo &loops, const Operations &operations) {
  ir::CommonValues seen(ir::instruction_count(function));
  const LLVMContext &context = function.getContext();
  const unsigned marks[] = {context.getMDKindID("dx.precise"), context.getMDKindID("dx.nonuniform")};
  for (DomTreeNode *node : depth_first(dominators.getRootNode()))
    for (Instruction &instruction : make_early_inc_range(*node->getBlock())) {
      if (!is_repeatable(instruction, operations))
        continue;
      // Translators to SPIR-V go wrong on a handle that is made in a loop and used after it.
      const auto may_use = [&](Instruction &earlier) {
        const std::optional<OperationCall> call = operations.match(&earlier);
        const bool is_handle = call && call->op.signature.result == DXILType::Handle;
        const Loop *loop = is_handle ? loops.getLoopFor(earlier.getParent()) : nullptr;
        return dominators.dominates(earlier.getParent(), node->getBlock()) && (!loop || loop->contains(&instruction));
      };
      // Precise arithmetic has other flags than the rest, and is kept apart from it.
      Instruction *earlier = seen.find_earlier(instruction, instruction.getRawSubclassOptionalData(), may_use);
      if (!earlier)
        continue;
      for (const unsigned kind : marks)
        if (MDNode *mark = instruction.getMetadata(kind))
          earlier->setMetadata(kind, mark);
      instruction.replaceAllUsesWith(earlier);
      instruction.eraseFromParent();
    }
}

} // namespace

void clean_up(Function &function, DominatorTree &dominators, const LoopInfo &loops, const Operations &operations) {
  ir::remove_dead_code(function, [&](CallInst &call) {
    const std::optional<OperationCall> matched = operations.match(&call);
    if (!matched)
      return true;
    const DXILOpInfo &op = matched->op;
    // DXIL declares wave operations as writing only so that they are not moved.
    return op.signature.effect > DXILEffect::Reads && !op.flags.contains(DXILFlag::Waves);
  });
  merge_repeats(function, dominators, loops, operations);
}

} // namespace bindery::directx
