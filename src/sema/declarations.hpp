// The walk over a file's declarations, and those that only introduce names.
#pragma once

#include "sema/analyzer.hpp"

namespace bindery::sema {

void report_unknown(Analyzer &analyzer, const syntax::NamePart &name, const Scope *scope, bool is_qualified);
/// Adds a "did you mean" note if one of the candidates is spelt nearly like `wrong`.
void suggest(Analyzer &analyzer, Location location, StringRef wrong, ArrayRef<StringRef> candidates);
/// A local variable adds the statement that initializes it to `statements`.
void declare(Analyzer &analyzer, const SourceDecl &source, Stmts *statements = nullptr);
void add_symbol(Analyzer &analyzer, const Identifier *name, Symbol symbol);
/// The name with the prefix of the current namespace or struct.
StringRef qualified(Analyzer &analyzer, StringRef name);

} // namespace bindery::sema
