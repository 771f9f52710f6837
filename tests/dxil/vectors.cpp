// The vectors of shader model 6.9, in terms of the instructions and operations on their components.
#include "state.hpp"

#include <llvm/IR/ConstantFold.h>

using namespace llvm;

namespace bindery::test::dxil {

Constant *by_components(const Type *vector, function_ref<Constant *(unsigned)> work) {
  SmallVector<Constant *> components;
  for (unsigned i = 0; i < components_of(vector); ++i)
    try {
      if (!components.emplace_back(work(i)))
        return nullptr;
    } catch (const UndefinedOperand &) {
      components.push_back(UndefValue::get(vector->getScalarType()));
    }
  return ConstantVector::get(components);
}

Constant *rearrange_components(const Instruction &instruction, const Lane &lane) {
  const auto operand = [&](unsigned number) { return lane.value_of(instruction.getOperand(number)); };
  if (isa<ExtractElementInst>(instruction))
    return ConstantFoldExtractElementInstruction(operand(0), defined(operand(1)));
  if (isa<InsertElementInst>(instruction))
    return ConstantFoldInsertElementInstruction(operand(0), operand(1), defined(operand(2)));
  const auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction);
  return shuffle ? ConstantFoldShuffleVectorInstruction(operand(0), operand(1), shuffle->getShuffleMask()) : nullptr;
}

Constant *run_reduction(const Call &call) {
  const Opcode opcode = call.opcode();
  if (opcode != Opcode::FDot && opcode != Opcode::VectorReduceAnd && opcode != Opcode::VectorReduceOr)
    return nullptr;
  double sum = 0;
  std::uint64_t in_all = ~std::uint64_t{0}, in_some = 0;
  for (unsigned i = 0; i < components_of(call.operand(1)->getType()); ++i) {
    const Call one = call.on_component(i);
    if (opcode == Opcode::FDot) {
      sum += one.real(1) * one.real(2);
    } else {
      in_all &= one.bits(1).getZExtValue();
      in_some |= one.bits(1).getZExtValue();
    }
  }
  return opcode == Opcode::FDot ? from_number(call.type(), sum)
                                : from_bits(call.type(), opcode == Opcode::VectorReduceAnd ? in_all : in_some);
}

} // namespace bindery::test::dxil
