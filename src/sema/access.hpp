// Members, swizzles and subscripts, and whether they may be written.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *this_object(Analyzer &analyzer, Site site, StringRef wanted = "this");
const Expr *contents(Analyzer &analyzer, const Expr *object);
const Expr *as_base(Analyzer &analyzer, const Expr *object, const Type *base);
const Expr *field_of(Analyzer &analyzer, const Expr *object, const Symbol &symbol, Site site);
const Expr *member(Analyzer &analyzer, const SourceExpr &source);
const Expr *member(Analyzer &analyzer, const Expr *object, const SourceExpr &source);
const Expr *swizzle(Analyzer &analyzer, const Expr *object, StringRef letters, Site site);
const Expr *subscript(Analyzer &analyzer, const SourceExpr &source);
const Expr *subscript(Analyzer &analyzer, const Expr *object, const Expr *index, Site site);
void note_condition(Analyzer &analyzer, const Expr &value);
void report_ranges(Analyzer &analyzer, const Ranges &ranges);
/// Checks that an expression may be assigned to, and notes that its variable is.
bool require_writable(Analyzer &analyzer, const Expr *target);
void note_write(Analyzer &analyzer, const Expr *target, bool needs_address = false);

} // namespace bindery::sema
