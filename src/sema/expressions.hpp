// The walk over expressions, and their leaves.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

const Expr *expression(Analyzer &analyzer, const SourceExpr &source);
Expr *make(Analyzer &analyzer, Expr::Kind kind, const Type *type, Site site, ArrayRef<const Expr *> operands = {});
const Expr *constant(Analyzer &analyzer, const Type *type, ScalarValue value, Site site);
const Expr *variable_reference(Analyzer &analyzer, Variable &variable, const Scope *home, Site site);
QualifiedType type_of(Analyzer &analyzer, const syntax::NamePart &part);
StringRef string_constant(Analyzer &analyzer, const SourceExpr &source);
std::optional<std::int64_t> integer_constant(Analyzer &analyzer, const Expr *value);
std::optional<std::uint32_t> count_constant(Analyzer &analyzer, const SourceExpr &source);

} // namespace bindery::sema
