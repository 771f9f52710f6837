// The instructions that DXIL takes from LLVM, and the variables that they reach.
#include "state.hpp"

#include <llvm/ADT/APSInt.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/ConstantFold.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

constexpr unsigned groupshared_address_space = 3;

/// One scalar or vector of a variable.
class Address {
public:
  /// Pointers are worked out where they are used, since DXIL can neither store one nor choose between two.
  Address(Value *pointer, Lane &lane, const DataLayout &layout) : layout_(layout) {
    bool says_in_bounds = false;
    while (isa<GEPOperator, BitCastOperator>(pointer)) {
      if (auto *step = dyn_cast<GEPOperator>(pointer)) {
        SmallVector<Value *> indices;
        for (Value *index : step->indices())
          indices.push_back(defined(lane.value_of(index)));
        offset_ += layout.getIndexedOffsetInType(step->getSourceElementType(), indices);
        says_in_bounds |= step->isInBounds();
      }
      pointer = cast<User>(pointer)->getOperand(0);
    }
    if (!isa<AllocaInst, GlobalVariable>(pointer))
      fail("the pointer does not come from one variable");
    variable_ = pointer;
    const bool is_shared = pointer->getType()->getPointerAddressSpace() == groupshared_address_space;
    memory_ = is_shared ? &lane.group.groupshared : &lane.memory;
    may_miss_ = is_shared && !says_in_bounds;
  }

  Constant *load(Type *type) const {
    if (type->isVectorTy())
      return by_components(type, [&](unsigned i) { return of_component(type, i).load(type->getScalarType()); });
    if (!is_in_bounds())
      return may_miss_ ? Constant::getNullValue(type) : UndefValue::get(type);
    if (Constant *stored = memory_->lookup({variable_, offset_})) {
      if (stored->getType()->getPrimitiveSizeInBits() != type->getPrimitiveSizeInBits())
        fail("a scalar is read with another width than it was written with");
      return ConstantExpr::getBitCast(stored, type);
    }
    auto *global = dyn_cast<GlobalVariable>(variable_);
    if (!global || !global->hasInitializer())
      return UndefValue::get(type);
    return ConstantFoldLoadFromConst(global->getInitializer(), type, APInt(64, offset_), layout_);
  }

  void store(Constant *value) const {
    if (Type *type = value->getType(); type->isVectorTy())
      for (unsigned i = 0; i < components_of(type); ++i)
        of_component(type, i).store(component_of(value, i));
    else if (is_in_bounds())
      (*memory_)[{variable_, offset_}] = value;
    else if (!may_miss_)
      fail("the store is out of bounds");
  }

private:
  Address of_component(const Type *vector, std::int64_t index) const {
    Address part = *this;
    part.offset_ += index * vector->getScalarSizeInBits() / 8;
    return part;
  }

  bool is_in_bounds() const {
    const auto *local = dyn_cast<AllocaInst>(variable_);
    Type *whole = local ? local->getAllocatedType() : cast<GlobalVariable>(variable_)->getValueType();
    return static_cast<std::uint64_t>(offset_) < layout_.getTypeAllocSize(whole);
  }

  const DataLayout &layout_;
  Value *variable_ = nullptr;
  std::int64_t offset_ = 0;
  Memory *memory_ = nullptr;
  /// Out of bounds, a groupshared address without `inbounds` reads as zero and drops what is stored.
  bool may_miss_ = false;
};

Constant *access_memory(Instruction &instruction, Lane &lane) {
  const auto operand = [&](unsigned number) { return lane.value_of(instruction.getOperand(number)); };
  const Address address(instruction.getOperand(isa<StoreInst>(instruction) ? 1 : 0), lane, instruction.getDataLayout());
  if (isa<LoadInst>(instruction))
    return address.load(instruction.getType());
  if (isa<StoreInst>(instruction)) {
    address.store(operand(0));
    return nullptr;
  }
  Constant *old = address.load(operand(1)->getType());
  if (const auto *update = dyn_cast<AtomicRMWInst>(&instruction)) {
    if (update->getOperation() == AtomicRMWInst::Xchg)
      address.store(operand(1));
    else
      address.store(ConstantInt::get(old->getType(),
                                     combine_atomically(update->getOperation(), bits_of(old), bits_of(operand(1)))));
    return old;
  }
  const bool is_equal = bits_of(old) == bits_of(operand(1));
  if (is_equal)
    address.store(operand(2));
  return ConstantStruct::getAnon({old, ConstantInt::getBool(instruction.getContext(), is_equal)});
}

/// Direct3D clamps the result and makes NaN zero, where LLVM would leave both open.
Constant *to_integer(const Instruction &conversion, Constant *value) {
  APSInt result(conversion.getType()->getScalarSizeInBits(), isa<FPToUIInst>(conversion));
  bool is_exact = false;
  APFloat(real_of(value)).convertToInteger(result, APFloat::rmTowardZero, &is_exact);
  return ConstantInt::get(conversion.getContext(), result);
}

Constant *compute(const Instruction &instruction, const Lane &lane, std::optional<unsigned> component) {
  // LLVM's folder would make a definite value of `undef` wherever it may choose one, so it is given none.
  const auto maybe_undefined = [&](unsigned number) {
    return component_of(lane.value_of(instruction.getOperand(number)), component);
  };
  const auto operand = [&](unsigned number) { return defined(maybe_undefined(number)); };
  const unsigned opcode = instruction.getOpcode();
  if (isa<SelectInst>(instruction))
    return maybe_undefined(operand(0)->isNullValue() ? 2 : 1);
  if (const auto *extract = dyn_cast<ExtractValueInst>(&instruction))
    return ConstantFoldExtractValueInstruction(operand(0), extract->getIndices());
  if (const auto *comparison = dyn_cast<CmpInst>(&instruction))
    return ConstantFoldCompareInstruction(comparison->getPredicate(), operand(0), operand(1));
  if (isa<FPToSIInst, FPToUIInst>(instruction))
    return to_integer(instruction, operand(0));
  if (instruction.isCast())
    return ConstantFoldCastInstruction(opcode, operand(0), instruction.getType()->getScalarType());
  // Today's LLVM may read `fsub -0.0, x` as this.
  if (opcode == Instruction::FNeg)
    return ConstantFoldUnaryInstruction(opcode, operand(0));
  if (!instruction.isBinaryOp())
    lacks(Twine("instruction ") + instruction.getOpcodeName());
  // As in `false && x`, one operand may settle the result whatever the other is.
  if (Constant *absorber = ConstantExpr::getBinOpAbsorber(opcode, instruction.getType()->getScalarType());
      absorber == maybe_undefined(0) || absorber == maybe_undefined(1))
    return absorber;
  return ConstantFoldBinaryInstruction(opcode, operand(0), operand(1));
}

} // namespace

APInt combine_atomically(AtomicRMWInst::BinOp operation, const APInt &old, const APInt &given) {
  switch (operation) {
  case AtomicRMWInst::Add: return old + given;
  case AtomicRMWInst::And: return old & given;
  case AtomicRMWInst::Or: return old | given;
  case AtomicRMWInst::Xor: return old ^ given;
  case AtomicRMWInst::Min: return APIntOps::smin(old, given);
  case AtomicRMWInst::Max: return APIntOps::smax(old, given);
  case AtomicRMWInst::UMin: return APIntOps::umin(old, given);
  case AtomicRMWInst::UMax: return APIntOps::umax(old, given);
  case AtomicRMWInst::Xchg: return given;
  default: fail("DXIL has no such atomic operation");
  }
}

Constant *run_instruction(Instruction &instruction, Lane &lane) {
  if (instruction.getType()->isPointerTy())
    return nullptr;
  if (isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(instruction))
    return access_memory(instruction, lane);

  if (Constant *result = rearrange_components(instruction, lane))
    return result;
  if (instruction.getType()->isVectorTy() && !isa<ExtractValueInst>(instruction))
    return by_components(instruction.getType(), [&](unsigned i) { return compute(instruction, lane, i); });
  return compute(instruction, lane, std::nullopt);
}

} // namespace bindery::test::dxil
