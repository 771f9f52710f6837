// Warnings about code that is valid, but probably not what its author meant. Where DXC has the same warning, ours comes
// only if DXC's does, since -WX makes both errors.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// For an expression that is evaluated only for its effects.
void check_result_is_used(Analyzer &analyzer, const SourceExpr &source, const Expr &value);
/// For a value that converts implicitly to the scalar type `to`.
void check_constant_fits(Analyzer &analyzer, const Expr &value, Number to);
/// For a shift of a value of type `shifted`.
void check_shift(Analyzer &analyzer, const Type &shifted, const Expr &count);
/// For a value that is stored in a variable, a parameter or a result of type `to`.
void check_coherence(Analyzer &analyzer, const Expr &value, const Type &to);

} // namespace bindery::sema
