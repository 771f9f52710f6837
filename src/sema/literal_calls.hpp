// Intrinsics of literals, which are worked out with a double's precision even if no target has them for doubles.
#pragma once

#include "sema/tree.hpp"

namespace bindery::sema {

/// None if an operand is not a constant scalar, or the intrinsic has neither an evaluation nor a formula for scalars.
std::optional<ScalarValue> evaluate_literal_call(const Expr &call);

} // namespace bindery::sema
