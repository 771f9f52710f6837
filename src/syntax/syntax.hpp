// Tokens to syntax tree.
#pragma once

#include "support/options.hpp"
#include "syntax/tokens.hpp"

namespace bindery::syntax {

/// The tree lives in `arena`. It is only complete if there was no error.
ArrayRef<const Decl *> parse(ArrayRef<Token> tokens, Identifiers &identifiers, Arena &arena, const Options &options,
                             Diagnostics &diagnostics);

} // namespace bindery::syntax
