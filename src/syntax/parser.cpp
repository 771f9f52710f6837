#include "syntax/parser.hpp"

#include <clang/Basic/SourceLocation.h>

namespace bindery::syntax {
namespace {

constexpr size_t depth_limit = 4096;

} // namespace

ArrayRef<const Decl *> parse(ArrayRef<Token> tokens, Identifiers &identifiers, Arena &arena, const Options &options,
                             Diagnostics &diagnostics) {
  return Parser(tokens, identifiers, arena, options, diagnostics).translation_unit();
}

ArrayRef<const Decl *> Parser::translation_unit() {
  Decls result;
  while (!at(tok::eof)) {
    const size_t first = position_;
    declaration(result, attributes());
    recover(first);
    if (position_ == first)
      advance();
  }
  return arena_.copy(result);
}

const Token &Parser::advance() {
  const Token &token = peek();
  if (token.kind != tok::eof)
    ++position_;
  return token;
}

void Parser::expect(tok::TokenKind kind) {
  if (!accept(kind))
    fail(kind == tok::semi ? previous_location() : peek().location, SyntaxMessage::ExpectedToken,
         tok::getPunctuatorSpelling(kind));
}

bool Parser::before(tok::TokenKind closing) {
  if (!at(closing) && !at(tok::eof))
    return true;
  expect(closing);
  return false;
}

bool Parser::accept_separator(tok::TokenKind closing) {
  // A macro such as `f(a, __VA_ARGS__)` leaves a comma at the end if it has no further arguments.
  const bool is_from_macro = clang::SourceLocation::getFromRawEncoding(peek().location).isMacroID();
  return accept(tok::comma) && !(is_from_macro && at(closing));
}

Identifier *Parser::expect_identifier() {
  if (!is_lost_ && is_name(position_))
    return advance().identifier;
  fail_expecting("a name");
  return identifiers_.get("");
}

void Parser::skip_balanced(tok::TokenKind opening, tok::TokenKind closing) {
  expect(opening);
  for (size_t open = 1; open != 0;) {
    if (at(tok::eof))
      return expect(closing);
    const tok::TokenKind kind = advance().kind;
    open += (kind == opening) - (kind == closing);
  }
}

void Parser::recover(size_t start) {
  if (!is_lost_ || position_ + 1 >= tokens_.size())
    return;
  is_lost_ = false;
  declares_template_ = false;
  const size_t failure = position_;
  size_t open = 0;
  for (position_ = start; !at(tok::eof) && !(at(tok::r_brace) && open == 0);) {
    const tok::TokenKind kind = advance().kind;
    open += (kind == tok::l_brace) - (kind == tok::r_brace);
    if (open == 0 && position_ > failure && (kind == tok::semi || kind == tok::r_brace))
      return;
  }
  is_lost_ = at(tok::eof);
}

void Parser::require_2021(StringRef feature) {
  if (options_.language_version < 2021)
    fail(peek().location, SyntaxMessage::NeedsLanguageVersion, feature);
}

void Parser::check_depth(size_t depth) {
  if (depth > depth_limit)
    give_up(SyntaxMessage::TooDeep, depth_limit);
}

Parser::Nesting::Nesting(Parser &parser) : parser_(parser), shadowed_(parser.shadowed_.size()) {
  parser.check_depth(++parser.depth_);
}

Parser::Nesting::~Nesting() {
  --parser_.depth_;
  for (auto &log = parser_.shadowed_; log.size() > shadowed_; log.pop_back())
    log.back().first->meaning = log.back().second;
}

void Parser::declare(Identifier *identifier, Meaning meaning) {
  meaning.is_template |= std::exchange(declares_template_, false);
  shadowed_.emplace_back(identifier, identifier->meaning);
  identifier->meaning = meaning;
  identifier->in_some_scope.is_type |= meaning.is_type;
  identifier->in_some_scope.is_template |= meaning.is_template;
}

} // namespace bindery::syntax
