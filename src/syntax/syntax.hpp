// Tokens to syntax tree.
#pragma once

#include "support/options.hpp"
#include "syntax/tokens.hpp"

namespace bindery::syntax {

/// The tree lives in the arena. After a syntax error it has the parts that can still be analysed: see recovery.cpp.
struct ParsedFile {
  ArrayRef<const Decl *> declarations;
  bool has_lost_declarations = false;
  /// The names that those may have declared.
  std::vector<const Identifier *> lost_names;
};

ParsedFile parse(ArrayRef<Token> tokens, Identifiers &identifiers, Arena &arena, const Options &options,
                 Diagnostics &diagnostics);

} // namespace bindery::syntax
