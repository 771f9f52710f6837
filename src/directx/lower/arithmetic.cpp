// Arithmetic that LLVM has an instruction for, but that DXC never emits and drivers therefore need not know.
#include "directx/lower/calls.hpp"

#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// DXIL cannot round a double. Adding 2^52 does, since from there on doubles have no fraction.
Value *remainder_of_doubles(Builder &builder, Value *x, Value *y) {
  llvm::Type *type = x->getType();
  Constant *shift = ConstantFP::get(type, 0x1p52), *zero = ConstantFP::getZero(type);
  Value *dividend = builder.call(DXILOp::FAbs, type, {x}), *divisor = builder.call(DXILOp::FAbs, type, {y});
  Value *negated_quotient = builder.CreateFSub(shift, builder.CreateFAdd(builder.CreateFDiv(dividend, divisor), shift));
  Value *rest = builder.call(DXILOp::Fma, type, {negated_quotient, divisor, dividend});
  // The quotient may have been rounded up.
  rest = builder.CreateSelect(builder.CreateFCmpOLT(rest, zero), builder.CreateFAdd(rest, divisor), rest);
  rest = builder.CreateSelect(builder.CreateFCmpOLT(x, zero), builder.CreateFSub(zero, rest), rest);
  return builder.CreateSelect(builder.CreateFCmpOLT(dividend, divisor), x, rest);
}

/// As in DXC, a float is multiplied by the reciprocal unless it is `precise`, and a power of two takes a shift or a
/// mask.
Value *divide_by_constant(Builder &builder, BinaryOperator &division) {
  using namespace PatternMatch;
  llvm::Type *type = division.getType();
  Value *x = nullptr;
  const APInt *power = nullptr;
  const APFloat *divisor = nullptr;
  if (match(&division, m_UDiv(m_Value(x), m_Power2(power))))
    return builder.CreateLShr(x, power->logBase2());
  if (match(&division, m_URem(m_Value(x), m_Power2(power))))
    return builder.CreateAnd(x, *power - 1);
  if (!match(&division, m_FDiv(m_Value(x), m_APFloat(divisor))) || !division.hasAllowReciprocal() ||
      type->getScalarType()->isDoubleTy())
    return nullptr;
  const APFloat reciprocal = APFloat::getOne(divisor->getSemantics()) / *divisor;
  return reciprocal.isNormal() && divisor->isNormal()
             ? builder.CreateFMulFMF(x, ConstantFP::get(type, reciprocal), &division)
             : nullptr;
}

} // namespace

Value *lower_arithmetic(Builder &builder, BinaryOperator &instruction) {
  const Instruction::BinaryOps opcode = instruction.getOpcode();
  llvm::Type *type = instruction.getType();
  Value *x = instruction.getOperand(0), *y = instruction.getOperand(1);
  if (opcode == Instruction::FRem && type->getScalarType()->isDoubleTy())
    return remainder_of_doubles(builder, x, y);
  if (Value *cheaper = builder.shader.options.optimize ? divide_by_constant(builder, instruction) : nullptr)
    return cheaper;
  const bool is_minimum_precision = type->isIntOrIntVectorTy(16) && !builder.shader.options.enable_16bit_types;
  if (!is_minimum_precision || (opcode != Instruction::SDiv && opcode != Instruction::SRem))
    return nullptr;
  llvm::Type *wide = type->getWithNewBitWidth(32);
  Value *dividend = builder.CreateSExt(x, wide), *divisor = builder.CreateSExt(y, wide);
  // The builder would fold a division of a constant by zero to poison.
  return builder.CreateTrunc(builder.Insert(BinaryOperator::Create(opcode, dividend, divisor)), type);
}

} // namespace bindery::directx
