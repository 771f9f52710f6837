// Members, swizzles and subscripts, and whether they may be written.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

/// Returns `this`. Outside a non-static method, it reports an error that names `wanted`.
const Expr *this_object(Analyzer &analyzer, Site site, StringRef wanted = "this");
/// Returns the struct inside a constant buffer. Any other expression is returned unchanged.
const Expr *contents(Analyzer &analyzer, const Expr *object);
/// Returns the part of a struct that it inherits from `base`.
const Expr *as_base(Analyzer &analyzer, const Expr *object, const Type *base);
const Expr *field_of(Analyzer &analyzer, const Expr *object, const Symbol &symbol, Site site);
const Expr *member(Analyzer &analyzer, const SourceExpr &source);
const Expr *member(Analyzer &analyzer, const Expr *object, const SourceExpr &source);
const Expr *swizzle(Analyzer &analyzer, const Expr *object, StringRef letters, Site site);
const Expr *subscript(Analyzer &analyzer, const SourceExpr &source);
const Expr *subscript(Analyzer &analyzer, const Expr *object, const Expr *index, Site site);
/// Records whether a condition is constant, since such a condition may guard an index that is out of range.
void note_condition(Analyzer &analyzer, const Expr &value);
/// Reports the constant indices in a function that are out of range.
void report_ranges(Analyzer &analyzer, const Ranges &ranges);
/// Checks that an expression may be assigned to, and marks its variable as written.
bool require_writable(Analyzer &analyzer, const Expr *target);
/// If a cast only keeps the leading scalars of a value, or the top left of a matrix, returns that value.
const Expr *whole_behind_cast(const Expr *target);
void note_write(Analyzer &analyzer, const Expr *target, bool needs_address = false);

} // namespace bindery::sema
