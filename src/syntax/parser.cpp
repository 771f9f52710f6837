#include "syntax/parser.hpp"

namespace bindery::syntax {
namespace {

constexpr size_t depth_limit = 4096;

} // namespace

ParsedFile parse(ArrayRef<Token> tokens, Identifiers &identifiers, Arena &arena, const Options &options,
                 Diagnostics &diagnostics) {
  return Parser(tokens, identifiers, arena, options, diagnostics).translation_unit();
}

ParsedFile Parser::translation_unit() {
  Decls result;
  while (!at(tok::eof)) {
    const size_t first = position_, kept = result.size();
    declaration_or_nothing(result);
    if (is_rest_doubtful_)
      result.truncate(kept);
    // A brace too many has ended something early, whose rest was then taken for global declarations.
    if (position_ == first) {
      advance();
      is_all_doubtful_ = true;
    }
  }
  if (is_all_doubtful_)
    result.clear();
  return {arena_.copy(result), has_lost_declarations_, std::move(lost_names_)};
}

const Token &Parser::advance() {
  const Token &token = peek();
  if (token.kind != tok::eof)
    ++position_;
  return token;
}

void Parser::expect(tok::TokenKind kind) {
  if (!accept(kind))
    fail(kind == tok::semi ? end_of_previous() : peek().location, SyntaxMessage::ExpectedToken,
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
  const bool may_be_left_over = is_from_macro(peek().location);
  return accept(tok::comma) && !(may_be_left_over && at(closing));
}

Identifier *Parser::expect_identifier() {
  if (!is_lost_ && is_name(position_))
    return advance().identifier();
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
