#include "ir/components.hpp"

#include "ir/values.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::ir {
namespace {

unsigned first_scalar(llvm::Type *type, ArrayRef<unsigned> indices) {
  unsigned first = 0;
  for (const unsigned index : indices) {
    for (unsigned i = 0; i < index; ++i)
      first += scalars_in(part_type(type, i));
    type = part_type(type, index);
  }
  return first;
}

/// Where in its first operand an instruction extracts or inserts, if that is constant.
std::optional<unsigned> place_in_whole(const Instruction &instruction) {
  if (const auto *extract = dyn_cast<ExtractValueInst>(&instruction))
    return first_scalar(extract->getOperand(0)->getType(), extract->getIndices());
  if (const auto *insert = dyn_cast<InsertValueInst>(&instruction))
    return first_scalar(insert->getType(), insert->getIndices());
  if (!isa<ExtractElementInst, InsertElementInst>(instruction))
    return std::nullopt;
  const auto *index = dyn_cast<ConstantInt>(instruction.op_end()[-1]);
  if (!index || index->uge(columns_of(instruction.getOperand(0)->getType())))
    return std::nullopt;
  return index->getZExtValue();
}

/// Goes back through one instruction or constant that only holds the component. Returns false if there is none.
bool step_back(Component &piece) {
  const auto move_to = [&](Value *value, unsigned index) {
    piece = {value, index};
    return true;
  };
  if (auto *constant = dyn_cast_or_null<Constant>(piece.value)) {
    const SmallVector<unsigned, 4> indices = indices_of(constant->getType(), piece.index);
    for (const unsigned index : indices)
      constant = constant ? constant->getAggregateElement(index) : nullptr;
    return !indices.empty() && move_to(constant, 0);
  }
  if (const auto *shuffle = dyn_cast_or_null<ShuffleVectorInst>(piece.value)) {
    const int source = shuffle->getMaskValue(piece.index);
    const unsigned width = columns_of(shuffle->getOperand(0)->getType());
    return source < 0 ? move_to(nullptr, 0) : move_to(shuffle->getOperand(source / width), source % width);
  }
  const auto *instruction = dyn_cast_or_null<Instruction>(piece.value);
  const std::optional<unsigned> first = instruction ? place_in_whole(*instruction) : std::nullopt;
  if (!first)
    return false;
  if (isa<ExtractElementInst, ExtractValueInst>(instruction))
    return move_to(instruction->getOperand(0), *first + piece.index);
  Value *inserted = instruction->getOperand(1);
  return piece.index - *first < scalars_in(inserted->getType()) ? move_to(inserted, piece.index - *first)
                                                                : move_to(instruction->getOperand(0), piece.index);
}

} // namespace

unsigned scalars_in(const llvm::Type *type) {
  if (type->isStructTy())
    return sum_of(map_range(type->subtypes(), scalars_in), 0U);
  return type->isArrayTy() ? part_count(type) * scalars_in(type->getArrayElementType()) : columns_of(type);
}

SmallVector<unsigned, 4> indices_of(llvm::Type *type, unsigned component) {
  SmallVector<unsigned, 4> indices;
  while (type->isAggregateType() || type->isVectorTy()) {
    unsigned index = 0;
    while (component >= scalars_in(part_type(type, index)))
      component -= scalars_in(part_type(type, index++));
    type = part_type(type, indices.emplace_back(index));
  }
  return indices;
}

Component origin_of(Component component) {
  while (step_back(component)) {
  }
  return component;
}

} // namespace bindery::ir
