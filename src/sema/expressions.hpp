// The walk over expressions, and their leaves.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *expression(Analyzer &analyzer, const SourceExpr &source);
/// Allocates an expression, which has side effects if any of its operands has.
Expr *make(Analyzer &analyzer, Expr::Kind kind, const Type *type, Site site, ArrayRef<const Expr *> operands = {});
const Expr *constant(Analyzer &analyzer, const Type *type, ScalarValue value, Site site);
const Expr *variable_reference(Analyzer &analyzer, Variable &variable, const Scope *home, Site site);
/// Returns the type that `__decltype(e)` names.
QualifiedType type_of(Analyzer &analyzer, const syntax::NamePart &part);
StringRef string_constant(Analyzer &analyzer, const SourceExpr &source);
std::optional<std::int64_t> integer_constant(Analyzer &analyzer, const Expr *value);
/// Evaluates a constant that must fit an unsigned 32-bit integer, and reports an error if it does not.
std::optional<std::uint32_t> count_constant(Analyzer &analyzer, const SourceExpr &source);
std::optional<std::uint32_t> as_count(Analyzer &analyzer, std::int64_t value, Site site);

} // namespace bindery::sema
