// LLVM's own arithmetic, comparisons, casts and selects.
#include "ir/arithmetic.hpp"
#include "spirv/emitter.hpp"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

/// Only this many users of a value are asked which sign they want, to keep the search short.
constexpr unsigned most_users_asked = 4;

spv::Op binary_op(unsigned opcode) {
  switch (opcode) {
  case Instruction::Add: return spv::OpIAdd;
  case Instruction::Sub: return spv::OpISub;
  case Instruction::Mul: return spv::OpIMul;
  case Instruction::UDiv: return spv::OpUDiv;
  case Instruction::SDiv: return spv::OpSDiv;
  case Instruction::URem: return spv::OpUMod;
  case Instruction::SRem: return spv::OpSRem;
  case Instruction::Shl: return spv::OpShiftLeftLogical;
  case Instruction::LShr: return spv::OpShiftRightLogical;
  case Instruction::AShr: return spv::OpShiftRightArithmetic;
  case Instruction::And: return spv::OpBitwiseAnd;
  case Instruction::Or: return spv::OpBitwiseOr;
  case Instruction::Xor: return spv::OpBitwiseXor;
  case Instruction::FAdd: return spv::OpFAdd;
  case Instruction::FSub: return spv::OpFSub;
  case Instruction::FMul: return spv::OpFMul;
  case Instruction::FDiv: return spv::OpFDiv;
  default: return spv::OpFRem;
  }
}

/// Returns OpNop for a predicate that no single instruction implements.
spv::Op comparison_op(CmpInst::Predicate predicate) {
  switch (predicate) {
  case CmpInst::ICMP_EQ: return spv::OpIEqual;
  case CmpInst::ICMP_NE: return spv::OpINotEqual;
  case CmpInst::ICMP_UGT: return spv::OpUGreaterThan;
  case CmpInst::ICMP_UGE: return spv::OpUGreaterThanEqual;
  case CmpInst::ICMP_ULT: return spv::OpULessThan;
  case CmpInst::ICMP_ULE: return spv::OpULessThanEqual;
  case CmpInst::ICMP_SGT: return spv::OpSGreaterThan;
  case CmpInst::ICMP_SGE: return spv::OpSGreaterThanEqual;
  case CmpInst::ICMP_SLT: return spv::OpSLessThan;
  case CmpInst::ICMP_SLE: return spv::OpSLessThanEqual;
  case CmpInst::FCMP_OEQ: return spv::OpFOrdEqual;
  case CmpInst::FCMP_ONE: return spv::OpFOrdNotEqual;
  case CmpInst::FCMP_OGT: return spv::OpFOrdGreaterThan;
  case CmpInst::FCMP_OGE: return spv::OpFOrdGreaterThanEqual;
  case CmpInst::FCMP_OLT: return spv::OpFOrdLessThan;
  case CmpInst::FCMP_OLE: return spv::OpFOrdLessThanEqual;
  case CmpInst::FCMP_UEQ: return spv::OpFUnordEqual;
  case CmpInst::FCMP_UNE: return spv::OpFUnordNotEqual;
  case CmpInst::FCMP_UGT: return spv::OpFUnordGreaterThan;
  case CmpInst::FCMP_UGE: return spv::OpFUnordGreaterThanEqual;
  case CmpInst::FCMP_ULT: return spv::OpFUnordLessThan;
  case CmpInst::FCMP_ULE: return spv::OpFUnordLessThanEqual;
  default: return spv::OpNop;
  }
}

bool is_boolean(const Value *value) { return value->getType()->isIntOrIntVectorTy(1); }

bool is_long(const Value *value) { return value->getType()->isIntOrIntVectorTy(64); }

bool is_all_ones(const Value *value) { return isa<Constant>(value) && cast<Constant>(value)->isAllOnesValue(); }

/// SPIR-V lets a signed instruction have unsigned types, but NVIDIA's driver miscompiles that for 64-bit integers.
bool needs_signed_types(const Instruction &instruction) {
  if (!is_long(&instruction) && !is_long(instruction.getOperand(0)))
    return false;
  const auto *comparison = dyn_cast<ICmpInst>(&instruction);
  return comparison ? comparison->isSigned()
                    : is_contained<unsigned>({Instruction::SDiv, Instruction::SRem, Instruction::AShr,
                                              Instruction::SExt, Instruction::Trunc, Instruction::SIToFP},
                                             instruction.getOpcode());
}

class Arithmetic {
public:
  Arithmetic(Emitter &emitter, Instruction &instruction)
      : module_(emitter.module), code_(emitter.code), values_(emitter.values), instruction_(instruction),
        is_signed_(needs_signed_types(instruction)), sign_(is_signed_ ? true : wanted_sign(emitter, instruction)) {}

  std::optional<Typed> emit() {
    if (instruction_.isBinaryOp())
      return is_boolean(&instruction_) ? logical() : binary();
    if (auto *comparison = dyn_cast<CmpInst>(&instruction_))
      return compare(*comparison);
    if (instruction_.isCast())
      return cast(instruction_.getOpcode());
    switch (instruction_.getOpcode()) {
    case Instruction::FNeg: return code_.add(spv::OpFNegate, type(), {operand(0)});
    case Instruction::Freeze: return operand(0);
    case Instruction::Select: return select();
    case Instruction::Call: return saturating_cast();
    default: return rearrange();
    }
  }

private:
  Typed operand(unsigned index) {
    Value *value = instruction_.getOperand(index);
    return is_signed_ ? values_.get_with_sign(value, true) : values_.get(value);
  }
  Typed operand(unsigned index, const DataType *type) { return values_.get(instruction_.getOperand(index), type); }
  const DataType *type(bool is_signed) { return data_type(module_, instruction_.getType(), is_signed); }
  const DataType *type() { return type(sign_.value_or(false)); }

  /// Returns the operand as a 32-bit integer. A signed `true` becomes -1.
  Typed widened(unsigned index, bool is_signed) {
    const Typed value = operand(index);
    const DataType *wide = module_.with_scalar(value.type, module_.integer_type());
    return code_.select(value, module_.constant(wide, is_signed ? -1 : 1), module_.constant(wide, 0));
  }

  Typed lowest_bit(Typed value) {
    return code_.convert(code_.add(spv::OpBitwiseAnd, value.type, {value, module_.constant(value.type, 1)}), type());
  }

  Typed logical() {
    const unsigned opcode = instruction_.getOpcode();
    if (opcode == Instruction::Xor && is_all_ones(instruction_.getOperand(1)))
      return code_.add(spv::OpLogicalNot, type(), {operand(0)});
    if (instruction_.isBitwiseLogicOp()) {
      const spv::Op op = opcode == Instruction::And  ? spv::OpLogicalAnd
                         : opcode == Instruction::Or ? spv::OpLogicalOr
                                                     : spv::OpLogicalNotEqual;
      return code_.add(op, type(), {operand(0), operand(1)});
    }
    const Typed left = widened(0, false), right = widened(1, false);
    return lowest_bit(code_.add(binary_op(opcode), left.type, {left, right}));
  }

  Typed binary() {
    const spv::Op op = binary_op(instruction_.getOpcode());
    if (op == spv::OpUDiv || op == spv::OpUMod)
      return code_.add(op, type(false), {operand(0, type(false)), operand(1, type(false))});
    if (op == spv::OpFMul)
      for (const unsigned side : {1, 0})
        if (const std::optional<Part> factor = values_.splat_of(instruction_.getOperand(side)))
          return code_.add(spv::OpVectorTimesScalar, type(), {operand(1 - side), values_.get(*factor)});
    const Typed left = operand(0), right = operand(1);
    if (op != spv::OpSRem)
      return code_.add(op, type(), {left, right});
    // Vulkan leaves OpSRem undefined for negative operands.
    const Typed quotient = code_.pure(spv::OpSDiv, type(), {left, right});
    return code_.add(spv::OpISub, type(), {left, code_.add(spv::OpIMul, type(), {quotient, right})});
  }

  Typed compare(const CmpInst &comparison) {
    const CmpInst::Predicate predicate = comparison.getPredicate();
    const spv::Op op = comparison_op(predicate);
    if (is_boolean(comparison.getOperand(0)) && comparison.isEquality())
      return code_.add(op == spv::OpIEqual ? spv::OpLogicalEqual : spv::OpLogicalNotEqual, type(),
                       {operand(0), operand(1)});
    if (is_boolean(comparison.getOperand(0)))
      return code_.add(op, type(), {widened(0, comparison.isSigned()), widened(1, comparison.isSigned())});
    if (op != spv::OpNop)
      return code_.add(op, type(), {operand(0), operand(1)});
    if (predicate == CmpInst::FCMP_TRUE || predicate == CmpInst::FCMP_FALSE)
      return module_.constant(type(), predicate == CmpInst::FCMP_TRUE);
    const auto is_nan = [&](unsigned index) { return code_.add(spv::OpIsNan, type(), {operand(index)}); };
    const Typed unordered = code_.add(spv::OpLogicalOr, type(), {is_nan(0), is_nan(1)});
    return predicate == CmpInst::FCMP_UNO ? unordered : code_.add(spv::OpLogicalNot, type(), {unordered});
  }

  Typed from_boolean(unsigned opcode) {
    if (opcode == Instruction::ZExt || opcode == Instruction::UIToFP)
      return code_.convert(operand(0), type());
    const Typed minus_one = opcode == Instruction::SExt ? module_.constant(type(), -1) : module_.real(type(), -1);
    return code_.select(operand(0), minus_one, module_.constant(type(), 0));
  }

  std::optional<Typed> cast(unsigned opcode) {
    const bool from_bool = is_boolean(instruction_.getOperand(0)), to_bool = is_boolean(&instruction_);
    if (opcode == Instruction::Trunc && to_bool)
      return lowest_bit(operand(0));
    if (to_bool || (from_bool && opcode == Instruction::BitCast))
      return std::nullopt;
    if (from_bool)
      return from_boolean(opcode);
    const auto convert = [&](spv::Op op, const DataType *result) { return code_.add(op, result, {operand(0)}); };
    switch (opcode) {
    case Instruction::Trunc:
    case Instruction::SExt: return convert(spv::OpSConvert, type());
    case Instruction::ZExt: return convert(spv::OpUConvert, type(false));
    case Instruction::FPTrunc:
    case Instruction::FPExt: return convert(spv::OpFConvert, type());
    case Instruction::FPToSI: return convert(spv::OpConvertFToS, type(is_long(&instruction_) || sign_.value_or(true)));
    case Instruction::FPToUI: return convert(spv::OpConvertFToU, type(false));
    case Instruction::SIToFP: return convert(spv::OpConvertSToF, type());
    case Instruction::UIToFP: return convert(spv::OpConvertUToF, type());
    case Instruction::BitCast: return convert(spv::OpBitcast, type());
    default: return std::nullopt;
    }
  }

  std::optional<Typed> saturating_cast() {
    const llvm::Intrinsic::ID id = llvm::cast<CallInst>(instruction_).getIntrinsicID();
    if (id != llvm::Intrinsic::fptosi_sat && id != llvm::Intrinsic::fptoui_sat)
      return std::nullopt;
    return cast(id == llvm::Intrinsic::fptosi_sat ? Instruction::FPToSI : Instruction::FPToUI);
  }

  /// Returns the result's type, with the sign of the first of these operands that has one.
  const DataType *type_like(std::initializer_list<unsigned> operands) {
    for (const unsigned index : operands)
      if (const std::optional<bool> is_signed = values_.is_signed(instruction_.getOperand(index)))
        return type(*is_signed);
    return type();
  }

  Typed select() {
    const DataType *result = type_like({1, 2});
    // A scalar condition need not be splat only to be taken apart again.
    const std::optional<Part> splat = values_.splat_of(instruction_.getOperand(0));
    const Typed condition = splat ? values_.get(*splat) : operand(0);
    const Typed if_true = operand(1, result);
    return code_.select(condition, if_true, operand(2, result));
  }

  /// Emits the extractions and insertions that `Values` cannot track as a list of parts.
  std::optional<Typed> rearrange() {
    if (isa<ExtractElementInst>(instruction_)) {
      const Typed vector = operand(0);
      return code_.add(spv::OpVectorExtractDynamic, vector.type->element, {vector, operand(1)});
    }
    if (isa<InsertElementInst>(instruction_)) {
      const DataType *vector = type_like({0, 1});
      return code_.add(spv::OpVectorInsertDynamic, vector,
                       {operand(0, vector), operand(1, vector->element), operand(2)});
    }
    if (const auto *extract = dyn_cast<ExtractValueInst>(&instruction_)) {
      WordList operands{operand(0)};
      append_range(operands, extract->indices());
      return code_.add(spv::OpCompositeExtract, type(false), operands);
    }
    const auto *insert = dyn_cast<InsertValueInst>(&instruction_);
    if (!insert)
      return std::nullopt;
    WordList operands{values_.get_with_sign(instruction_.getOperand(1), false), operand(0)};
    append_range(operands, insert->indices());
    return code_.add(spv::OpCompositeInsert, type(), operands);
  }

  ModuleBuilder &module_;
  CodeBuilder &code_;
  Values &values_;
  Instruction &instruction_;
  /// Whether the instruction's operands and result must have signed types.
  const bool is_signed_;
  const std::optional<bool> sign_;
};

std::optional<bool> wanted_sign(const Emitter &emitter, const Use &use) {
  auto *user = cast<Instruction>(use.getUser());
  if (isa<StoreInst>(user) || user->getOpcode() == Instruction::UDiv || user->getOpcode() == Instruction::URem)
    return false;
  if (isa<PHINode>(user))
    return emitter.values.is_signed(user);
  const std::optional<ir::Call> call = emitter.unit.program.calls.match(user);
  if (!call || call->role_of(use) != Role::Value)
    return std::nullopt;
  return info(call->scalar()).domain == Domain::Signed && !call->has(Role::ByteOffset) && !call->has(Role::Pointer);
}

} // namespace

std::optional<bool> wanted_sign(const Emitter &emitter, const Instruction &instruction) {
  if (!instruction.getType()->isIntOrIntVectorTy())
    return std::nullopt;
  unsigned asked = 0;
  for (const Use &use : instruction.uses())
    if (const std::optional<bool> is_signed = wanted_sign(emitter, use); is_signed || ++asked == most_users_asked)
      return is_signed;
  return std::nullopt;
}

void keep_precise(Emitter &emitter, const Instruction &instruction, Typed result) {
  if (isa<FPMathOperator>(instruction) && !instruction.getFastMathFlags().any())
    emitter.module.decorate(result, spv::DecorationNoContraction);
}

void emit_arithmetic(Emitter &emitter, Instruction &instruction) {
  const std::optional<Typed> result = Arithmetic(emitter, instruction).emit();
  if (!result)
    return emitter.module.report(SPIRVMessage::Inexpressible, instruction.getOpcodeName());
  if (instruction.isBinaryOp())
    keep_precise(emitter, instruction, *result);
  if (ir::has_relaxed_precision(instruction))
    emitter.module.decorate(*result, spv::DecorationRelaxedPrecision);
  emitter.values.define(&instruction, *result);
}

} // namespace bindery::spirv
