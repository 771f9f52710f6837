// Unary, binary and conditional operators, and those that a struct overloads.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *unary(Analyzer &analyzer, const SourceExpr &source);
const Expr *binary(Analyzer &analyzer, const SourceExpr &source);
/// Replaces a scalar operation on constant operands with its value, if that can be computed.
const Expr *folded(Analyzer &analyzer, const Expr *value);
const Expr *conditional(Analyzer &analyzer, const SourceExpr &source);
StringRef operator_spelling(Primitive binary_operation);
/// Calls the user-defined operator for these operands. Returns null if there is none.
const Expr *overloaded(Analyzer &analyzer, StringRef symbol, ArrayRef<const Expr *> operands, Site site);

} // namespace bindery::sema
