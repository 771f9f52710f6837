// Lengths and thread groups' sizes that specialization constants give.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// The specialization constants that an expression names, itself or through static constants.
llvm::SmallVector<Variable *, 2> specialization_constants_in(const Expr &expression);

struct SizeValue {
  /// With each specialization constant at its default.
  std::int64_t value = 0;
  /// Null for an ordinary constant.
  const SpecializedSize *specialized = nullptr;
};

/// Like `integer_constant`, but it also takes specialization constants if `may_specialize` is set.
std::optional<SizeValue> size_constant(Analyzer &analyzer, const Expr *value, bool may_specialize);

} // namespace bindery::sema
