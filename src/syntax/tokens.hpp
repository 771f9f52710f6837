// The preprocessor's tokens, as HLSL reads them.
#pragma once

#include "syntax/identifiers.hpp"

#include <llvm/ADT/SmallVector.h>

namespace bindery::syntax {

class Preprocessor;

struct Token {
  /// Every word is a tok::identifier. `>>` is two tokens, of which the first `is_joined`.
  tok::TokenKind kind : 13 = tok::eof;
  bool is_joined : 1 = false;
  bool starts_line : 1 = false;
  bool follows_empty_macro : 1 = false;
  std::optional<Orientation> default_orientation;
  Location location = 0;
  /// A literal has an Identifier too, which only holds its spelling. That keeps a token to 16 bytes.
  Identifier *spelled = nullptr;

  Identifier *identifier() const { return kind == tok::identifier ? spelled : nullptr; }
  StringRef text() const { return spelled ? spelled->text : StringRef(); }
};

/// Unlike a std::vector, this grows in place if it can.
using Tokens = llvm::SmallVector<Token, 0>;

bool is_from_macro(Location location);

/// The whole translation unit, ending in tok::eof unless there is an error.
Tokens read_tokens(Preprocessor &preprocessor, Identifiers &identifiers, Arena &arena, Diagnostics &diagnostics);

} // namespace bindery::syntax
