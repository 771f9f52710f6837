#include "ir/arithmetic.hpp"

#include <llvm/Analysis/ConstantFolding.h>

using namespace llvm;

namespace bindery::ir {
namespace {

std::optional<CmpInst::Predicate> predicate(Primitive operation, Domain domain) {
  const auto pick = [domain](CmpInst::Predicate real, CmpInst::Predicate integer) {
    if (domain == Domain::Real)
      return real;
    return domain == Domain::Signed ? ICmpInst::getSignedPredicate(integer) : integer;
  };
  switch (operation) {
  case Primitive::Less: return pick(CmpInst::FCMP_OLT, CmpInst::ICMP_ULT);
  case Primitive::LessEqual: return pick(CmpInst::FCMP_OLE, CmpInst::ICMP_ULE);
  case Primitive::Greater: return pick(CmpInst::FCMP_OGT, CmpInst::ICMP_UGT);
  case Primitive::GreaterEqual: return pick(CmpInst::FCMP_OGE, CmpInst::ICMP_UGE);
  case Primitive::Equal: return pick(CmpInst::FCMP_OEQ, CmpInst::ICMP_EQ);
  case Primitive::NotEqual: return pick(CmpInst::FCMP_UNE, CmpInst::ICMP_NE);
  default: return std::nullopt;
  }
}

} // namespace

FastMathFlags relaxed_math() {
  FastMathFlags flags = FastMathFlags::getFast();
  flags.setAllowReassoc(false);
  flags.setNoNaNs(false);
  flags.setNoInfs(false);
  return flags;
}

bool has_relaxed_precision(const Instruction &instruction) {
  // Asking for a kind of metadata gives it a number, and DXIL's kinds must have the same numbers with `-Zi` as without.
  return isa<BinaryOperator>(instruction) && instruction.hasMetadataOtherThanDebugLoc() &&
         instruction.hasMetadata(key::relaxed_precision);
}

void set_relaxed_precision(Instruction &instruction, bool is_relaxed) {
  if (is_relaxed || instruction.hasMetadataOtherThanDebugLoc())
    instruction.setMetadata(key::relaxed_precision, is_relaxed ? MDNode::get(instruction.getContext(), {}) : nullptr);
}

Instruction::BinaryOps division_opcode(bool is_remainder, Scalar scalar) {
  if (info(scalar).domain == Domain::Signed)
    return is_remainder ? Instruction::SRem : Instruction::SDiv;
  return is_remainder ? Instruction::URem : Instruction::UDiv;
}

bool is_safe_divisor(const Value *divisor, Scalar scalar) {
  const auto *constant = dyn_cast<Constant>(divisor);
  for (unsigned i = 0; constant && i < columns_of(divisor->getType()); ++i) {
    const auto *part =
        dyn_cast<ConstantInt>(divisor->getType()->isVectorTy() ? constant->getAggregateElement(i) : constant);
    if (!part || part->isZero() || (part->isMinusOne() && info(scalar).domain == Domain::Signed))
      return false;
  }
  return constant != nullptr;
}

Value *Builder::apply(Primitive operation, Scalar scalar, Value *x, Value *y) {
  return by_rows({x, y}, [&](ArrayRef<Value *> row) {
    Value *result = apply_to_row(operation, scalar, row[0], row[1]);
    // The builder gives an existing value only for constants, so an instruction is a new one.
    if (auto *made = dyn_cast<BinaryOperator>(result);
        made && target_ == Target::SPIRV && info(scalar).minimum_bits != 0)
      set_relaxed_precision(*made, true);
    return result;
  });
}

Value *Builder::apply_to_row(Primitive operation, Scalar scalar, Value *x, Value *y) {
  const Domain domain = info(scalar).domain;
  const bool is_real = domain == Domain::Real;
  if (const std::optional<CmpInst::Predicate> comparison = predicate(operation, domain))
    return CreateCmp(*comparison, x, y);
  switch (operation) {
  case Primitive::Add: return CreateBinOp(is_real ? Instruction::FAdd : Instruction::Add, x, y);
  case Primitive::Sub: return CreateBinOp(is_real ? Instruction::FSub : Instruction::Sub, x, y);
  case Primitive::Mul: return CreateBinOp(is_real ? Instruction::FMul : Instruction::Mul, x, y);
  case Primitive::And: return CreateAnd(x, y);
  case Primitive::Or: return CreateOr(x, y);
  case Primitive::Xor: return CreateXor(x, y);
  case Primitive::Shl:
  case Primitive::Shr: {
    Value *count = CreateAnd(y, y->getType()->getScalarSizeInBits() - 1);
    if (operation == Primitive::Shl)
      return CreateShl(x, count);
    return domain == Domain::Signed ? CreateAShr(x, count) : CreateLShr(x, count);
  }
  default: break;
  }
  const bool is_remainder = operation == Primitive::Rem;
  if (is_real)
    return CreateBinOp(is_remainder ? Instruction::FRem : Instruction::FDiv, x, y);
  if (is_safe_divisor(y, scalar))
    return CreateBinOp(division_opcode(is_remainder, scalar), x, y);
  return calls_.create(*this, intrinsic_for(is_remainder ? Operation::Remainder : Operation::Divide), scalar,
                       x->getType(), {{Role::Argument, x}, {Role::Argument, y}}, 0);
}

Value *Builder::apply(Primitive operation, Value *x) {
  return by_rows(x, [&](ArrayRef<Value *> row) {
    if (operation == Primitive::Not)
      return CreateNot(row[0]);
    return row[0]->getType()->isFPOrFPVectorTy() ? CreateFNeg(row[0]) : CreateNeg(row[0]);
  });
}

Value *Builder::convert(Value *value, Scalar from, Scalar to) {
  if (type_of(from) == type_of(to))
    return value;
  return by_rows(value, [&](ArrayRef<Value *> row) { return convert_row(row[0], from, to); });
}

Value *Builder::convert_row(Value *value, Scalar from, Scalar to) {
  llvm::Type *type = value->getType()->getWithNewType(type_of(to));
  const Domain source = info(from).domain, result = info(to).domain;
  if (result == Domain::Boolean)
    return apply_to_row(Primitive::NotEqual, from, value, Constant::getNullValue(value->getType()));
  if (source != Domain::Real && result != Domain::Real)
    return CreateIntCast(value, type, source == Domain::Signed);
  if (source != Domain::Real)
    return source == Domain::Signed ? CreateSIToFP(value, type) : CreateUIToFP(value, type);
  if (result == Domain::Real)
    return CreateFPCast(value, type);

  CallInst *call = CreateIntrinsic(result == Domain::Signed ? llvm::Intrinsic::fptosi_sat : llvm::Intrinsic::fptoui_sat,
                                   {type, value->getType()}, value);
  Constant *folded = isa<Constant>(value) ? ConstantFoldInstruction(call, call->getDataLayout()) : nullptr;
  if (!folded)
    return call;
  call->eraseFromParent();
  return folded;
}

Value *Builder::choose(Value *condition, Value *x, Value *y) {
  return by_rows({condition, x, y}, [&](ArrayRef<Value *> row) { return CreateSelect(row[0], row[1], row[2]); });
}

Value *Builder::part(Value *whole, unsigned index) {
  if (whole->getType()->isAggregateType())
    return CreateExtractValue(whole, index);
  return whole->getType()->isVectorTy() ? CreateExtractElement(whole, getInt32(index)) : whole;
}

Values Builder::components(Value *value) {
  Values all;
  for (unsigned i = 0; i < part_count(value->getType()); ++i)
    if (value->getType()->isArrayTy())
      all.append(components(part(value, i)));
    else
      all.push_back(part(value, i));
  return all;
}

Value *Builder::vector(ArrayRef<Value *> scalars) {
  if (scalars.size() == 1)
    return scalars[0];
  // Inserting a constant would copy the whole vector each time.
  if (all_of(scalars, IsaPred<Constant>))
    return ConstantVector::get(to_vector(map_range(scalars, CastTo<Constant>)));
  if (scalars.size() > most_short_components && all_equal(scalars))
    return CreateVectorSplat(scalars.size(), scalars[0]);
  Value *result = PoisonValue::get(vector_of(scalars[0]->getType(), scalars.size()));
  for (const auto [i, scalar] : enumerate(scalars))
    result = CreateInsertElement(result, scalar, getInt32(i));
  return result;
}

Value *Builder::matrix(ArrayRef<Value *> row_values) {
  Value *result = PoisonValue::get(ArrayType::get(row_values[0]->getType(), row_values.size()));
  for (const auto [i, row] : enumerate(row_values))
    result = CreateInsertValue(result, row, i);
  return result;
}

Value *Builder::swizzle(Value *value, ArrayRef<int> indices) {
  if (!value->getType()->isVectorTy())
    return vector(Values(indices.size(), value));
  if (indices.size() == 1)
    return part(value, indices[0]);
  return ShuffleVectorInst::isIdentityMask(indices, static_cast<int>(columns_of(value->getType())))
             ? value
             : CreateShuffleVector(value, indices);
}

Value *Builder::splat(Value *scalar, llvm::Type *shape) {
  Value *row = vector(Values(columns_of(shape), scalar));
  return shape->isArrayTy() ? matrix(Values(shape->getArrayNumElements(), row)) : row;
}

Value *Builder::by_rows(ArrayRef<Value *> operands, function_ref<Value *(ArrayRef<Value *>)> work) {
  const auto is_matrix = [](const Value *operand) { return operand->getType()->isArrayTy(); };
  const auto *shape = find_if(operands, is_matrix);
  if (shape == operands.end())
    return work(operands);
  Values results;
  for (unsigned i = 0; i < part_count((*shape)->getType()); ++i) {
    Values row;
    for (Value *operand : operands)
      row.push_back(is_matrix(operand) ? part(operand, i) : operand);
    results.push_back(work(row));
  }
  return matrix(results);
}

} // namespace bindery::ir
