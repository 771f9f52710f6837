#include "syntax/tokens.hpp"

#include "syntax/preprocessor.hpp"

#include <bindery/generated/syntax_messages_rows.hpp>

#include <clang/Lex/Preprocessor.h>

namespace bindery::syntax {
namespace {

constexpr size_t most_parsed_tokens = 1 << 22;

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

  Tokens read() {
    tokens_.reserve(4096);
    clang::Token next;
    do {
      preprocessor_.clang().Lex(next);
      add(next);
    } while (next.isNot(tok::eof) && tokens_.size() < most_parsed_tokens);
    if (next.isNot(tok::eof))
      diagnostics_.report(tokens_.back().location, SyntaxMessage::TooManyTokens, most_parsed_tokens);
    return std::move(tokens_);
  }

private:
  void add(const clang::Token &source) {
    if (source.isAnnotation())
      return;
    // The token is filled in where it will stay, since copying one that has just been written stalls the processor.
    Token &token = tokens_.emplace_back();
    token.kind = source.getKind();
    token.starts_line = source.isAtStartOfLine();
    token.follows_empty_macro = source.hasLeadingEmptyMacro();
    token.default_orientation = preprocessor_.matrix_orientation();
    token.location = source.getLocation().getRawEncoding();
    if (source.isLiteral()) {
      token.spelled = literal(spelling(source));
      if (source.is(tok::numeric_constant))
        split_swizzle();
    } else if (clang::IdentifierInfo *word = source.is(tok::eof) ? nullptr : source.getIdentifierInfo()) {
      if (!word->getFETokenInfo())
        word->setFETokenInfo(identifiers_.get(word->getName()));
      token.kind = tok::identifier;
      token.spelled = static_cast<Identifier *>(word->getFETokenInfo());
      join_infinity();
    } else if (source.is(tok::greatergreater)) {
      token.kind = tok::greater;
      tokens_.push_back(token);
      tokens_.end()[-2].is_joined = true;
    } else if (source.is(tok::unknown)) {
      // After an error, the preprocessor's guard makes tokens unknown in order to stop. Those are not stray characters.
      if (!diagnostics_.has_errors())
        diagnostics_.report(token.location, SyntaxMessage::StrayCharacter);
      tokens_.pop_back();
    }
  }

  Identifier *literal(StringRef text) {
    Identifier *holder = arena_.make<Identifier>();
    holder->text = text;
    return holder;
  }

  StringRef spelling(const clang::Token &source) {
    if (!source.needsCleaning() && source.getLiteralData())
      return {source.getLiteralData(), source.getLength()};
    return arena_.copy_text(preprocessor_.clang().getSpelling(source));
  }

  void split_swizzle() {
    StringRef &number = tokens_.back().spelled->text;
    const size_t dot = swizzle_start(number);
    if (dot == StringRef::npos)
      return;
    const StringRef swizzle = number.substr(dot);
    number = number.take_front(dot);
    Token token = tokens_.back();
    token.kind = tok::period;
    token.spelled = nullptr;
    tokens_.push_back(token);
    token.kind = tok::identifier;
    token.spelled = identifiers_.get(swizzle.drop_front());
    tokens_.push_back(token);
  }

  /// `1.#INF` comes as three tokens.
  void join_infinity() {
    if (tokens_.size() < 3 || tokens_.end()[-2].kind != tok::hash || tokens_.end()[-3].text() != "1." ||
        tokens_.back().text() != "INF")
      return;
    tokens_.resize(tokens_.size() - 2);
    tokens_.back().spelled->text = "1e999";
  }

  Preprocessor &preprocessor_;
  Identifiers &identifiers_;
  Arena &arena_;
  Diagnostics &diagnostics_;
  Tokens tokens_;
};

} // namespace

bool is_from_macro(Location location) { return clang::SourceLocation::getFromRawEncoding(location).isMacroID(); }

Tokens read_tokens(Preprocessor &preprocessor, Identifiers &identifiers, Arena &arena, Diagnostics &diagnostics) {
  return Reader(preprocessor, identifiers, arena, diagnostics).read();
}

} // namespace bindery::syntax
