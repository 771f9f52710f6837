// The values of constant expressions.
#pragma once

#include "sema/arithmetic.hpp"
#include "sema/effort.hpp"
#include "sema/tree.hpp"

namespace bindery::sema {

/// All the scalars of a value, in the order of an initializer list.
using Scalars = llvm::SmallVector<ScalarValue, 4>;

/// Returns no value if the expression is not constant.
std::optional<Scalars> evaluate(const Expr &expression, Arena &arena, Effort &effort);

} // namespace bindery::sema
