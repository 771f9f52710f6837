// HLSL's intrinsics as those that LLVM 22's own back ends know.
#pragma once

#include <bindery/generated/counterparts_rows.hpp>
#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/IR/IRBuilder.h>

namespace bindery {

/// `scalar` is the generic type of the call, if it has one. The row's name is that of LLVM's intrinsic.
constexpr Optional<Counterpart> counterpart_of(Intrinsic intrinsic, Target target, Scalar scalar = Scalar::UInt) {
  for (const CounterpartInfo &row : rows<Counterpart>)
    if (row.intrinsic == intrinsic && row.target.value_or(target) == target && row.types.contains(scalar))
      return row.id;
  return {};
}

/// The arguments are in HLSL's order. Null if LLVM's intrinsic does not take their types, as its dot products do not
/// take scalars.
inline llvm::CallInst *call_counterpart(llvm::IRBuilderBase &builder, Counterpart counterpart, llvm::Type *result,
                                        llvm::ArrayRef<llvm::Value *> arguments) {
  const CounterpartInfo &row = info(counterpart);
  llvm::SmallVector<llvm::Value *, 4> operands;
  llvm::SmallVector<llvm::Type *, 4> types, overloads;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    operands.push_back(arguments[i < row.order.size() ? static_cast<std::size_t>(row.order[i]) : i]);
    types.push_back(operands.back()->getType());
  }
  const llvm::Intrinsic::ID id = llvm::Intrinsic::lookupIntrinsicID(row.name);
  if (!llvm::Intrinsic::getIntrinsicSignature(id, llvm::FunctionType::get(result, types, false), overloads))
    return nullptr;
  return builder.CreateIntrinsic(id, overloads, operands);
}

} // namespace bindery
