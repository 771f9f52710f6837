// HLSL's operators and conversions on scalars, vectors and matrices, for the front end and for formulas.
#pragma once

#include "ir/calls.hpp"
#include "ir/values.hpp"

#include <bindery/generated/lowerings.hpp>

#include <llvm/IR/IRBuilder.h>

namespace bindery::ir {

using Values = llvm::SmallVector<llvm::Value *, 4>;

/// The fast-math flags that let a driver contract and approximate. They do not let LLVM reorder sums or treat a NaN or
/// an infinity as poison.
llvm::FastMathFlags relaxed_math();

/// Whether an instruction's result may have less than 32 bits of precision. For SPIR-V, minimum-precision types are 32
/// bits wide, so the type does not tell.
bool has_relaxed_precision(const llvm::Instruction &instruction);
void set_relaxed_precision(llvm::Instruction &instruction, bool is_relaxed);

class Builder : public llvm::IRBuilder<> {
public:
  Builder(llvm::LLVMContext &context, Calls &calls, Target target)
      : IRBuilder(context), calls_(calls), target_(target) {}

  llvm::Type *type_of(Scalar scalar) { return value_type(getContext(), scalar, target_); }

  /// The operands have one type. Comparisons give `i1`s.
  llvm::Value *apply(Primitive operation, Scalar scalar, llvm::Value *x, llvm::Value *y);
  llvm::Value *apply(Primitive operation, llvm::Value *x);
  llvm::Value *convert(llvm::Value *value, Scalar from, Scalar to);
  /// The condition is a scalar, or has the operands' shape.
  llvm::Value *choose(llvm::Value *condition, llvm::Value *x, llvm::Value *y);

  /// A row of a matrix or a component of a vector. A scalar is its own only component.
  llvm::Value *part(llvm::Value *whole, unsigned index);
  /// Every scalar, row after row.
  Values components(llvm::Value *value);
  llvm::Value *vector(llvm::ArrayRef<llvm::Value *> scalars);
  llvm::Value *matrix(llvm::ArrayRef<llvm::Value *> row_values);
  llvm::Value *swizzle(llvm::Value *value, llvm::ArrayRef<int> indices);
  /// A scalar in every component of something shaped like `shape`.
  llvm::Value *splat(llvm::Value *scalar, llvm::Type *shape);
  /// Applies `work` to each row of the matrices among the operands, or just once if there are no matrices.
  llvm::Value *by_rows(llvm::ArrayRef<llvm::Value *> operands,
                       llvm::function_ref<llvm::Value *(llvm::ArrayRef<llvm::Value *>)> work);

private:
  llvm::Value *apply_to_row(Primitive operation, Scalar scalar, llvm::Value *x, llvm::Value *y);
  llvm::Value *convert_row(llvm::Value *value, Scalar from, Scalar to);

  Calls &calls_;
  Target target_;
};

/// LLVM's own instruction for an integer division or remainder.
llvm::Instruction::BinaryOps division_opcode(bool is_remainder, Scalar scalar);
/// Whether LLVM's instruction is defined for every dividend.
bool is_safe_divisor(const llvm::Value *divisor, Scalar scalar);

} // namespace bindery::ir
