// The LLVM intrinsic that stands for a record. It is worked out here once, for LLVM's TableGen and for the compiler.
#pragma once

#include "signature.hpp"

namespace bindery::generator {

struct LLVMForm {
  /// As Intrinsics.td spells them.
  std::vector<std::string> results, operands;
  /// These three are the record's `OperandRoles`, `RestRole` and `OverloadedTypes`.
  std::vector<const llvm::Record *> roles;
  const llvm::Record *rest = nullptr;
  std::vector<int> overloaded;
};

LLVMForm llvm_form(const Model &model, const Signature &signature);

/// The width of a fixed scalar in a builtin and in its intrinsic.
int64_t bits_of(const Operand &operand);

/// Fills in each intrinsic's names and the fields that describe its LLVM form.
void name_intrinsics(const Model &model);

} // namespace bindery::generator
