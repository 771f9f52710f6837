#include "ir/access_path.hpp"

#include "ir/values.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace bindery::ir {
namespace {

/// An address as a variable, a constant offset, and the indices that are not constant, innermost first.
struct Address {
  struct Step {
    Value *index;
    llvm::Type *element;
  };
  Value *variable = nullptr;
  uint64_t offset = 0;
  SmallVector<Step, 4> steps;
};

Address decompose(Value *pointer, const DataLayout &layout) {
  Address address;
  while (isa<GEPOperator, AddrSpaceCastOperator>(pointer)) {
    if (auto *gep = dyn_cast<GEPOperator>(pointer)) {
      const size_t inner_steps = address.steps.size();
      for (auto step = gep_type_begin(gep), end = gep_type_end(gep); step != end; ++step) {
        const auto *constant = dyn_cast<ConstantInt>(step.getOperand());
        if (StructType *structure = step.getStructTypeOrNull())
          address.offset += layout.getStructLayout(structure)->getElementOffset(constant->getZExtValue());
        else if (constant)
          address.offset += constant->getSExtValue() * step.getSequentialElementStride(layout);
        else
          address.steps.insert(address.steps.begin() + inner_steps, {step.getOperand(), step.getIndexedType()});
      }
    }
    pointer = cast<Operator>(pointer)->getOperand(0);
  }
  address.variable = pointer;
  return address;
}

} // namespace

llvm::Type *variable_type(const Value *variable) {
  const auto *local = dyn_cast<AllocaInst>(variable);
  return local ? local->getAllocatedType() : cast<GlobalVariable>(variable)->getValueType();
}

std::optional<AccessPath> access_path(Value *pointer, llvm::Type *accessed, const DataLayout &layout) {
  Address address = decompose(pointer, layout);
  if (!isa<AllocaInst, GlobalVariable>(address.variable))
    return std::nullopt;

  AccessPath path{address.variable, {}};
  IntegerType *index_type = llvm::Type::getInt32Ty(pointer->getContext());
  for (llvm::Type *type = variable_type(address.variable); type != accessed;) {
    if (type->getNumContainedTypes() == 0)
      return std::nullopt;
    uint64_t index = 0;
    if (auto *structure = dyn_cast<StructType>(type)) {
      const StructLayout *members = layout.getStructLayout(structure);
      index = members->getElementContainingOffset(address.offset);
      address.offset -= members->getElementOffset(index);
    } else if (!address.steps.empty() && address.steps.back().element == part_type(type, 0)) {
      path.indices.push_back(address.steps.pop_back_val().index);
      type = part_type(type, 0);
      continue;
    } else {
      // An index out of range is undefined in HLSL, but must not make the module invalid.
      const uint64_t stride = std::max<uint64_t>(layout.getTypeAllocSize(part_type(type, 0)), 1);
      index = std::min<uint64_t>(address.offset / stride, part_count(type) - 1);
      address.offset %= stride;
    }
    path.indices.push_back(ConstantInt::get(index_type, index));
    type = part_type(type, index);
  }
  return path;
}

} // namespace bindery::ir
