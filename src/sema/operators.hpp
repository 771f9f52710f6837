// Unary, binary and conditional operators, and those that a struct overloads.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *unary(Analyzer &analyzer, const SourceExpr &source);
const Expr *binary(Analyzer &analyzer, const SourceExpr &source);
const Expr *folded(Analyzer &analyzer, const Expr *value);
const Expr *conditional(Analyzer &analyzer, const SourceExpr &source);
/// Null if no operand is a struct that has the operator.
const Expr *overloaded(Analyzer &analyzer, StringRef symbol, ArrayRef<const Expr *> operands, Site site);

} // namespace bindery::sema
