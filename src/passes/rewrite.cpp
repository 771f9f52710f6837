// Constant folding of HLSL's intrinsics, and a few peephole rewrites. LLVM's InstCombine is not used, because it turns
// addresses into byte offsets.
#include "ir/components.hpp"
#include "ir/lowerings.hpp"
#include "passes/steps.hpp"
#include "support/evaluate.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

#include <llvm/ADT/APSInt.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace bindery::passes {
namespace {

Constant *part_of(Constant *whole, unsigned index) {
  return whole->getType()->isVectorTy() ? whole->getAggregateElement(index) : whole;
}

/// Division by zero gives all ones, as Direct3D defines it for unsigned numbers.
APInt divide(const ir::Call &call, const APInt &x, const APInt &y) {
  if (y.isZero())
    return APInt::getAllOnes(x.getBitWidth());
  const bool is_signed = info(call.scalar()).domain == Domain::Signed;
  if (call.operation() == Operation::Remainder)
    return is_signed ? x.srem(y) : x.urem(y);
  return is_signed ? x.sdiv(y) : x.udiv(y);
}

Constant *fold_component(const ir::Call &call, ArrayRef<Constant *> operands, unsigned index) {
  llvm::Type *type = call.instruction().getType()->getScalarType();
  SmallVector<ScalarValue, 2> values;
  for (Constant *operand : operands) {
    const Constant *scalar = part_of(operand, index);
    if (const auto *real = dyn_cast<ConstantFP>(scalar))
      values.push_back({.real = real->getValueAPF().convertToDouble()});
    else if (const auto *integer = dyn_cast<ConstantInt>(scalar))
      values.push_back({info(call.scalar()).domain == Domain::Signed ? integer->getSExtValue()
                                                                     : static_cast<int64_t>(integer->getZExtValue())});
    else
      return nullptr;
  }
  if (!call.intrinsic().evaluation)
    return ConstantInt::get(type, divide(call, part_of(operands[0], index)->getUniqueInteger(),
                                         part_of(operands[1], index)->getUniqueInteger()));
  const std::optional<ScalarValue> result = evaluate(*call.intrinsic().evaluation, call.scalar(), values);
  if (!result)
    return nullptr;
  return type->isIntegerTy() ? ConstantInt::get(type, result->integer, false, true)
                             : ConstantFP::get(type, result->real);
}

/// Where DXC multiplies instead of calling `pow`, shaders rely on a negative base not giving NaN. It does so for the
/// exponents 0 and 2, and in HLSL 2016, like FXC, for any whole one that takes few multiplications.
Value *power_as_product(const PassContext &context, CallInst &call) {
  const APFloat *given = nullptr;
  APSInt whole(16, false);
  bool is_exact = false;
  if (!match(call.getArgOperand(1), m_APFloat(given)) ||
      given->convertToInteger(whole, APFloat::rmTowardZero, &is_exact) != APFloat::opOK)
    return nullptr;
  if (whole == 0)
    return ConstantFP::get(call.getType(), 1);
  const unsigned exponent = std::abs(whole.getSExtValue());
  const unsigned products = Log2_32(exponent) + popcount(exponent) - 1;
  const unsigned most_products = ((whole.isNegative() ? 1 : 2) * ir::columns_of(call.getType())) + 1;
  if (whole != 2 && (context.options.language_version > 2016 || products > most_products))
    return nullptr;

  BuilderAt builder(context, call);
  Value *base = call.getArgOperand(0), *power = base;
  for (unsigned bit = Log2_32(exponent); bit-- > 0;) {
    power = builder.CreateFMul(power, power);
    if ((exponent >> bit & 1) != 0)
      power = builder.CreateFMul(power, base);
  }
  return whole.isNegative() ? builder.CreateFDiv(ConstantFP::get(call.getType(), 1), power) : power;
}

Value *rewrite_call(const PassContext &context, const ir::Call &call) {
  CallInst &instruction = call.instruction();
  const Operation operation = call.operation();
  const bool divides = operation == Operation::Divide || operation == Operation::Remainder;
  if (divides && ir::is_safe_divisor(instruction.getArgOperand(1), call.scalar()))
    return BuilderAt(context, instruction)
        .CreateBinOp(ir::division_opcode(operation == Operation::Remainder, call.scalar()),
                     instruction.getArgOperand(0), instruction.getArgOperand(1));
  if (divides && match(instruction.getArgOperand(1), m_Zero()))
    return Constant::getAllOnesValue(instruction.getType());
  if (Value *product =
          call.intrinsic().evaluation == Evaluation::Power ? power_as_product(context, instruction) : nullptr)
    return product;
  if (instruction.arg_empty() || !all_of(instruction.args(), IsaPred<Constant>))
    return nullptr;
  // A constant keeps its NonUniformResourceIndex if a phi, select or store uses it, since lanes may then choose
  // different constants.
  if (operation == Operation::NonUniform)
    return any_of(instruction.users(), IsaPred<PHINode, SelectInst, StoreInst>) ? nullptr
                                                                                : instruction.getArgOperand(0);

  SmallVector<Constant *, 3> operands;
  for (Value *operand : call.operands(Role::Argument))
    operands.push_back(cast<Constant>(operand));
  if (Constant *known = fold(call, operands))
    return known;
  const LoweringInfo *formula =
      operation == Operation::Instruction && !call.intrinsic().evaluation && !call.intrinsic().convergent
          ? ir::find_common_formula(call, context.options)
          : nullptr;
  if (!formula)
    return nullptr;
  Value *exact = expand(context, call, *formula);
  if (const LoweringInfo &own = *ir::find_lowering(call, context.options);
      own.inexact_as_in_dxc && expand(context, call, own) != exact)
    context.diagnostics.report(call.location(), PassMessage::InexactInDXC, call.intrinsic().name);
  return exact;
}

/// If a chain of insertions only rebuilds a vector or matrix from its own parts, returns that vector or matrix.
Value *reassembled(Instruction &last) {
  const unsigned count = ir::part_count(last.getType());
  Value *chain = &last, *source = nullptr;
  for (unsigned index = count; index-- > 0;) {
    Value *from = nullptr;
    const auto *inserted = dyn_cast<InsertValueInst>(chain);
    const auto *extracted = inserted ? dyn_cast<ExtractValueInst>(inserted->getInsertedValueOperand()) : nullptr;
    if (extracted && inserted->getIndices() == ArrayRef(index) && extracted->getIndices() == ArrayRef(index))
      from = extracted->getOperand(0);
    else if (!match(chain,
                    m_InsertElt(m_Value(), m_ExtractElt(m_Value(from), m_SpecificInt(index)), m_SpecificInt(index))))
      return nullptr;
    if ((source && from != source) || from->getType() != last.getType())
      return nullptr;
    source = from;
    chain = cast<User>(chain)->getOperand(0);
  }
  return source;
}

Value *rewrite_swizzle(const PassContext &context, Instruction &instruction) {
  Value *source = nullptr;
  ArrayRef<int> inner;
  if (!match(instruction.getOperand(0), m_Shuffle(m_Value(source), m_Poison(), m_Mask(inner))))
    return nullptr;
  SmallVector<int, 4> indices;
  if (const auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction);
      shuffle && isa<PoisonValue>(shuffle->getOperand(1)))
    indices.assign(shuffle->getShuffleMask());
  else if (const auto *index = dyn_cast<ConstantInt>(instruction.getOperand(1));
           index && index->getValue().ult(inner.size()))
    indices.push_back(static_cast<int>(index->getZExtValue()));
  else
    return nullptr;
  for (int &index : indices)
    index = inner[index];
  return BuilderAt(context, instruction).swizzle(source, indices);
}

/// The scalar that fills a vector, or null.
Value *splatted(Value *vector) {
  const ir::Component first = ir::origin_of({vector, 0});
  for (unsigned i = 1; i < ir::columns_of(vector->getType()); ++i)
    if (const ir::Component other = ir::origin_of({vector, i});
        other.value != first.value || other.index != first.index)
      return nullptr;
  return first.value && first.value->getType() == vector->getType()->getScalarType() ? first.value : nullptr;
}

/// Makes `(vector * a) * b` into `vector * (a * b)`, which takes one product for each component instead of two.
/// Narrower floats are left alone, since `a * b` would overflow too easily.
Value *gather_factors(const PassContext &context, Instruction &product) {
  llvm::Type *type = product.getType();
  if (!context.options.optimize || !type->isVectorTy() || ir::is_long_vector(type) ||
      !type->getScalarType()->isFloatTy())
    return nullptr;
  const auto may_regroup = [](Value *value) {
    return match(value, m_FMul(m_Value(), m_Value())) && cast<Instruction>(value)->hasAllowContract() &&
           !ir::has_relaxed_precision(*cast<Instruction>(value));
  };
  for (const unsigned outer : {0, 1}) {
    auto *inner = dyn_cast<Instruction>(product.getOperand(outer));
    Value *b = inner && may_regroup(inner) && may_regroup(&product) && inner->hasOneUse()
                   ? splatted(product.getOperand(1 - outer))
                   : nullptr;
    for (const unsigned side : {1, 0})
      if (Value *a = b ? splatted(inner->getOperand(side)) : nullptr) {
        BuilderAt builder(context, product);
        return builder.CreateFMul(inner->getOperand(1 - side), builder.splat(builder.CreateFMul(a, b), type));
      }
  }
  return nullptr;
}

/// Makes `(x + 8) * 24 + y` into `(x * 24 + y) + 192`. Neighbouring indices then share all but the constant, which a
/// driver puts in the load or store itself.
Value *add_constant_last(const PassContext &context, BinaryOperator &outer) {
  for (unsigned side = 0; side < (outer.isCommutative() ? 2 : 1); ++side) {
    Value *sum = outer.getOperand(side), *other = outer.getOperand(1 - side), *x = nullptr;
    Constant *offset = nullptr;
    const bool adds = outer.getOpcode() == Instruction::Add, is_known = isa<Constant>(other);
    if (!match(sum, m_c_Add(m_Value(x), m_Constant(offset))))
      continue;
    if (adds && is_known)
      return BuilderAt(context, outer).CreateAdd(x, ConstantExpr::getAdd(offset, cast<Constant>(other)));
    if (context.options.optimize && sum->hasOneUse() && (adds || is_known)) {
      BuilderAt builder(context, outer);
      Value *rest = builder.CreateBinOp(outer.getOpcode(), x, other);
      return builder.CreateAdd(rest, adds ? offset : builder.CreateBinOp(outer.getOpcode(), offset, other));
    }
  }
  return nullptr;
}

/// Makes `(v + int2(0, 8)).y` into `v.y + 8`, where that constant can go on outwards.
Value *extract_before_adding(const PassContext &context, Instruction &extract) {
  Value *vector = nullptr;
  Constant *offsets = nullptr;
  ConstantInt *index = nullptr;
  if (!context.options.optimize ||
      !match(&extract, m_ExtractElt(m_c_Add(m_Value(vector), m_Constant(offsets)), m_ConstantInt(index))))
    return nullptr;
  BuilderAt builder(context, extract);
  return builder.CreateAdd(builder.CreateExtractElement(vector, index), offsets->getAggregateElement(index));
}

/// Makes `(x & 0xff00) >> 8` into `(x >> 8) & 0xff`, the form in which drivers know a bit field, or a reversal of bits.
Value *mask_last(const PassContext &context, BinaryOperator &shift) {
  Value *x = nullptr;
  Constant *mask = nullptr;
  if (!context.options.optimize || !isa<Constant>(shift.getOperand(1)) ||
      !match(shift.getOperand(0), m_OneUse(m_c_And(m_Value(x), m_Constant(mask)))))
    return nullptr;
  BuilderAt builder(context, shift);
  const auto shifted = [&](Value *value) { return builder.CreateBinOp(shift.getOpcode(), value, shift.getOperand(1)); };
  Value *moved = shifted(x);
  return builder.CreateAnd(moved, shifted(mask));
}

/// HLSL widens the `bool`s in `a & b`, `a | b` and `a ^ b` to integers, which a driver may then compute with.
Value *narrow_logic(const PassContext &context, BinaryOperator &logic) {
  const auto narrow = [&](Value *operand) -> Value * {
    if (Value *flag = nullptr; match(operand, m_ZExt(m_Value(flag))) && flag->getType()->isIntOrIntVectorTy(1))
      return flag;
    return match(operand, m_One()) ? ConstantInt::getTrue(operand->getType()->getWithNewBitWidth(1)) : nullptr;
  };
  Value *x = narrow(logic.getOperand(0)), *y = x ? narrow(logic.getOperand(1)) : nullptr;
  if (!y)
    return nullptr;
  BuilderAt builder(context, logic);
  return builder.CreateZExt(builder.CreateBinOp(logic.getOpcode(), x, y), logic.getType());
}

} // namespace

Constant *fold(const ir::Call &call, ArrayRef<Constant *> operands) {
  const bool divides = call.operation() == Operation::Divide || call.operation() == Operation::Remainder;
  if (!divides && (!call.intrinsic().evaluation || call.intrinsic().evaluation == Evaluation::Bits))
    return nullptr;
  SmallVector<Constant *, 4> components;
  for (unsigned i = 0; i < ir::columns_of(call.instruction().getType()); ++i)
    if (!components.emplace_back(fold_component(call, operands, i)))
      return nullptr;
  return components.size() == 1 ? components[0] : ConstantVector::get(components);
}

Value *rewrite(const PassContext &context, Instruction &instruction) {
  switch (instruction.getOpcode()) {
  case Instruction::Call: {
    const std::optional<ir::Call> call = context.calls.match(&instruction);
    return call ? rewrite_call(context, *call) : nullptr;
  }
  case Instruction::InsertElement:
  case Instruction::InsertValue: return reassembled(instruction);
  case Instruction::ExtractElement:
    if (Value *sum = extract_before_adding(context, instruction))
      return sum;
    [[fallthrough]];
  case Instruction::ShuffleVector: return rewrite_swizzle(context, instruction);
  case Instruction::FMul:
    // `x * 0` becomes 0, as in DXC. Shaders rely on a weight of zero to hide a NaN.
    return instruction.hasNoSignedZeros() && match(&instruction, m_c_FMul(m_Value(), m_AnyZeroFP()))
               ? Constant::getNullValue(instruction.getType())
               : gather_factors(context, instruction);
  case Instruction::And:
  case Instruction::Or:
  case Instruction::Xor: return narrow_logic(context, cast<BinaryOperator>(instruction));
  case Instruction::LShr: return mask_last(context, cast<BinaryOperator>(instruction));
  case Instruction::Shl:
    if (Value *masked = mask_last(context, cast<BinaryOperator>(instruction)))
      return masked;
    [[fallthrough]];
  case Instruction::Add:
  case Instruction::Mul: return add_constant_last(context, cast<BinaryOperator>(instruction));
  default: return nullptr;
  }
}

} // namespace bindery::passes
