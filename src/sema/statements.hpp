// Statements, and the scopes that they open.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Stmt *as_block(Analyzer &analyzer, ArrayRef<const Stmt *> statements, Location location);
void add_statement(Analyzer &analyzer, const SourceStmt &source, Stmts &into);
/// Converts the condition of a statement to a scalar bool.
const Expr *condition(Analyzer &analyzer, const Expr *value);

} // namespace bindery::sema
