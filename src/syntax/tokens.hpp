// The preprocessor's tokens, as HLSL reads them.
#pragma once

#include "syntax/identifiers.hpp"

#include <vector>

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
  Identifier *identifier = nullptr;
  /// A literal's spelling.
  StringRef text;
};

bool is_from_macro(Location location);

/// The whole translation unit, ending in tok::eof unless there is an error.
std::vector<Token> read_tokens(Preprocessor &preprocessor, Identifiers &identifiers, Arena &arena,
                               Diagnostics &diagnostics);

} // namespace bindery::syntax
