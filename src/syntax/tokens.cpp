#include "syntax/tokens.hpp"

#include "syntax/preprocessor.hpp"

#include <bindery/generated/syntax_messages_rows.hpp>

#include <clang/Lex/Preprocessor.h>

namespace bindery::syntax {
namespace {

constexpr size_t most_tokens = 1 << 22;

/// Where the swizzle starts in `1.xxx` or `0.5f.rr`, which the preprocessor takes for one number.
size_t swizzle_start(StringRef number) {
  const size_t dot = number.rfind('.');
  const StringRef tail = number.substr(dot + 1);
  const bool is_swizzle = dot != StringRef::npos && !tail.empty() && tail.find_first_not_of("xyzwrgba") == tail.npos;
  return is_swizzle ? dot : StringRef::npos;
}

class Reader {
public:
  Reader(Preprocessor &preprocessor, Identifiers &identifiers, Arena &arena, Diagnostics &diagnostics)
      : preprocessor_(preprocessor), identifiers_(identifiers), arena_(arena), diagnostics_(diagnostics) {}

  std::vector<Token> read() {
    tokens_.reserve(4096);
    clang::Token next;
    do {
      preprocessor_.clang().Lex(next);
      add(next);
    } while (next.isNot(tok::eof) && tokens_.size() < most_tokens);
    if (next.isNot(tok::eof))
      diagnostics_.report(tokens_.back().location, SyntaxMessage::TooManyTokens, most_tokens);
    return std::move(tokens_);
  }

private:
  void add(const clang::Token &source) {
    if (source.isAnnotation())
      return;
    Token token{source.getKind(), false, preprocessor_.matrix_orientation(), source.getLocation().getRawEncoding(),
                nullptr,          {}};
    if (source.isLiteral()) {
      token.text = spelling(source);
      if (source.is(tok::numeric_constant))
        return add_number(token);
    } else if (clang::IdentifierInfo *word = source.is(tok::eof) ? nullptr : source.getIdentifierInfo()) {
      if (!word->getFETokenInfo())
        word->setFETokenInfo(identifiers_.get(word->getName()));
      token.kind = tok::identifier;
      token.identifier = static_cast<Identifier *>(word->getFETokenInfo());
      if (completes_infinity(token))
        return;
    } else if (source.is(tok::greatergreater)) {
      token.kind = tok::greater;
      tokens_.emplace_back(token).is_joined = true;
    } else if (source.is(tok::unknown)) {
      // After an error, the preprocessor's guard makes tokens unknown in order to stop. Those are not stray characters.
      return diagnostics_.has_errors() ? void() : diagnostics_.report(token.location, SyntaxMessage::StrayCharacter);
    }
    tokens_.push_back(token);
  }

  StringRef spelling(const clang::Token &source) {
    if (!source.needsCleaning() && source.getLiteralData())
      return {source.getLiteralData(), source.getLength()};
    return arena_.copy_text(preprocessor_.clang().getSpelling(source));
  }

  void add_number(Token token) {
    const size_t dot = swizzle_start(token.text);
    const StringRef swizzle = token.text.substr(dot);
    token.text = token.text.take_front(dot);
    tokens_.push_back(token);
    if (swizzle.empty())
      return;
    token.kind = tok::period;
    tokens_.push_back(token);
    token.kind = tok::identifier;
    token.identifier = identifiers_.get(swizzle.drop_front());
    tokens_.push_back(token);
  }

  /// `1.#INF` comes as three tokens.
  bool completes_infinity(const Token &word) {
    if (tokens_.size() < 2 || tokens_.back().kind != tok::hash || tokens_.end()[-2].text != "1." ||
        word.identifier->text != "INF")
      return false;
    tokens_.pop_back();
    tokens_.back().text = "1e999";
    return true;
  }

  Preprocessor &preprocessor_;
  Identifiers &identifiers_;
  Arena &arena_;
  Diagnostics &diagnostics_;
  std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> read_tokens(Preprocessor &preprocessor, Identifiers &identifiers, Arena &arena,
                               Diagnostics &diagnostics) {
  return Reader(preprocessor, identifiers, arena, diagnostics).read();
}

} // namespace bindery::syntax
