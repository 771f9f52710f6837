// The values of a running shader are LLVM's constants. `undef` and `poison` stand for a value that DXIL leaves open.
#pragma once

#include "job.hpp"

#include <llvm/ADT/Twine.h>
#include <llvm/IR/Constants.h>

namespace bindery::test::dxil {

/// Ends the run, because the shader is wrong.
[[noreturn]] inline void fail(const llvm::Twine &reason) { throw Outcome{Outcome::Failed, reason.str()}; }

/// Ends the run, because the shader needs something that is not modelled.
[[noreturn]] inline void lacks(const llvm::Twine &what) {
  throw Outcome{Outcome::Skipped, ("the DXIL interpreter has no " + what).str()};
}

/// Thrown on looking into an undefined value. The instruction's result is then undefined too, which is a fault only if
/// the instruction writes to a resource or chooses a branch. So no operation has to test its operands.
struct UndefinedOperand {};

inline llvm::Constant *defined(llvm::Constant *value) {
  if (llvm::isa<llvm::UndefValue>(value))
    throw UndefinedOperand();
  return value;
}

inline unsigned components_of(const llvm::Type *vector) {
  return llvm::cast<llvm::FixedVectorType>(vector)->getNumElements();
}

/// A scalar stands for each component of a vector. Without an index, the value stays whole.
inline llvm::Constant *component_of(llvm::Constant *value, std::optional<unsigned> index) {
  return index && value->getType()->isVectorTy() ? value->getAggregateElement(*index) : value;
}

inline llvm::APInt bits_of(llvm::Constant *value) {
  if (const auto *real = llvm::dyn_cast<llvm::ConstantFP>(value))
    return real->getValue().bitcastToAPInt();
  return llvm::cast<llvm::ConstantInt>(defined(value))->getValue();
}

inline double real_of(llvm::Constant *value) {
  return llvm::cast<llvm::ConstantFP>(defined(value))->getValue().convertToDouble();
}

/// Keeps as many of the low bits as the type has.
inline llvm::Constant *from_bits(llvm::Type *type, std::uint64_t bits) {
  const llvm::APInt kept = llvm::APInt(64, bits).trunc(type->getScalarSizeInBits());
  if (type->isIntegerTy())
    return llvm::ConstantInt::get(type, kept);
  return llvm::ConstantFP::get(type, llvm::APFloat(type->getFltSemantics(), kept));
}

/// A float is rounded to the nearest of its type. An integer keeps its low bits.
inline llvm::Constant *from_number(llvm::Type *type, double number) {
  return type->isIntegerTy() ? from_bits(type, static_cast<std::int64_t>(number)) : llvm::ConstantFP::get(type, number);
}

} // namespace bindery::test::dxil
