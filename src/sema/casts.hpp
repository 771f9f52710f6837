// Implicit conversions, casts, constructors and initializer lists.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *convert(Analyzer &analyzer, const Expr *value, const Type *to);
const Expr *convert_numeric(Analyzer &analyzer, const Expr *value, const Type *to);
const Expr *concrete(Analyzer &analyzer, const Expr *value);
const Expr *cast(Analyzer &analyzer, const Expr *value, const Type *to, Site site);
const Expr *construct(Analyzer &analyzer, const Type *type, Exprs arguments, Site site);
const Expr *list(Analyzer &analyzer, const SourceExpr &source, const Type *type);

/// The bools that a value is, or that were only converted to make it; otherwise null.
const Expr *as_truth(const Expr *value);

} // namespace bindery::sema
