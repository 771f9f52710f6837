// Operators and conversions of constant scalars.
#pragma once

#include "sema/types.hpp"
#include "support/evaluate.hpp"

#include <bindery/generated/lowerings.hpp>

namespace bindery::sema {

inline bool is_comparison(Primitive operation) {
  return operation >= Primitive::Less && operation <= Primitive::NotEqual;
}

/// Wraps or rounds a result to what its type holds.
ScalarValue fit(ScalarValue value, Number number);
ScalarValue convert(ScalarValue value, Number from, Number to);
/// Applies an operator to two constants of type `number`. The caller must `fit` the result to its type. There is no
/// result for an integer division by zero, or for an operation that is neither arithmetic nor a comparison.
std::optional<ScalarValue> apply(Primitive operation, Number number, ScalarValue x, ScalarValue y);

} // namespace bindery::sema
