// The warnings about names that are unused or that shadow others. All are off by default.
#pragma once

#include "support/reporter.hpp"
#include "syntax/tokens.hpp"

namespace bindery::syntax {

/// It returns at once unless one of the warnings is on. The tree must have no syntax error.
void warn_of_names(ArrayRef<const Decl *> declarations, ArrayRef<Token> tokens, Reporter &reporter);

} // namespace bindery::syntax
