// Implicit conversions, casts, constructors and initializer lists.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Converts a value implicitly, or reports that it cannot be converted.
const Expr *convert(Analyzer &analyzer, const Expr *value, const Type *to);
const Expr *convert_numeric(Analyzer &analyzer, const Expr *value, const Type *to);
/// Gives an unsuffixed literal its default type, such as `int` or `float`. Other values are returned unchanged.
const Expr *concrete(Analyzer &analyzer, const Expr *value);
const Expr *cast(Analyzer &analyzer, const Expr *value, const Type *to, Site site);
const Expr *construct(Analyzer &analyzer, const Type *type, Exprs arguments, Site site);
/// Builds a value of `type` from an initializer list. An unsized array takes its length from the list.
const Expr *list(Analyzer &analyzer, const SourceExpr &source, const Type *type);

/// Returns the value if it is boolean, or its operand if it only converts booleans to `int`. Otherwise returns null.
const Expr *as_truth(const Expr *value);

} // namespace bindery::sema
