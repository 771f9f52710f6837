// What is left of the tree after a syntax error. Semantic analysis still runs on it, so it must hold nothing that the
// author did not write, and what is missing from it must cause no further errors:
//
//   float a() { float x = 1; return x + ; }  // the body is cut short after its first statement
//   struct S { float x y; };                 // it is left out, and `S` is a lost name
//   float b(S s) { return a() + nothing; }   // only `nothing` is reported
#include "syntax/parser.hpp"

namespace bindery::syntax {

void Parser::declaration_or_nothing(Decls &into) {
  const size_t first = position_, kept = into.size(), declared = shadowed_.size(), failures = failures_;
  const bool has_inner_names = at(Keyword::Enum) || at_constant_block();
  declaration(into, attributes());
  recover(first);
  if (failures_ == failures && !is_lost_)
    return;
  into.truncate(kept);
  for (const auto &[identifier, old_meaning] : llvm::drop_begin(shadowed_, declared))
    lost_names_.push_back(identifier);
  lose_names(tokens_.slice(first, position_ - first), has_inner_names);
}

void Parser::lose_names(ArrayRef<Token> tokens, bool has_inner_names) {
  has_lost_declarations_ = true;
  int open = 0;
  for (const Token &token : tokens) {
    open += (token.kind == tok::l_brace) - (token.kind == tok::r_brace);
    const Identifier *word = token.identifier();
    if (!word || (open > 0 && !has_inner_names))
      continue;
    // These change the meaning of later code which does not name them.
    if (word->keyword == Keyword::Template || word->keyword == Keyword::Using || word->keyword == Keyword::Namespace ||
        word->keyword == Keyword::Operator)
      is_rest_doubtful_ = true;
    else if (!word->meaning || !word->meaning->is_type)
      lost_names_.push_back(word);
  }
}

const Stmt *Parser::cut_in_body(Location location) {
  Stmt *cut = arena_.make<Stmt>();
  cut->kind = Stmt::Expression;
  cut->location = location;
  cut->expression = node(Expr::Invalid, location);
  return cut;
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

Location Parser::end_of_previous() const {
  const Token &token = tokens_[position_ == 0 ? 0 : position_ - 1];
  if (is_from_macro(token.location))
    return token.location;
  const char *symbol = tok::getPunctuatorSpelling(token.kind);
  return token.location + (symbol ? StringRef(symbol) : token.text()).size();
}

bool Parser::starts_line_with_attribute() const {
  return at(tok::l_square) && peek().starts_line && peek(1).identifier() && peek(2).kind == tok::l_paren &&
         named<AttributeKind>(peek(1).identifier()->text.lower());
}

void Parser::end_declaration() {
  const bool is_complete =
      starts_line_with_attribute() || at(tok::r_brace) ||
      (peek().starts_line && (at(Keyword::Template) || at(Keyword::Namespace) || at_declaration()));
  if (is_complete)
    diagnostics_.report(end_of_previous(), SyntaxMessage::ExpectedToken, ";");
  else
    expect(tok::semi);
}

bool Parser::assume_semicolon_after_definition() {
  size_t end = position_;
  while (tokens_[end - 1].identifier() && tokens_[end - 1].identifier()->modifier)
    --end;
  if (is_lost_ || tokens_[end - 1].kind != tok::r_brace)
    return false;
  const bool may_be_declarator = is_name(position_)
                                     ? peek(1).kind == tok::l_square || !at_declaration()
                                     : at(tok::l_paren) || at(tok::colon) || at(Keyword::Operator) || at(tok::semi);
  if (may_be_declarator)
    return false;
  // The modifiers after the brace belong to the next declaration.
  position_ = end;
  diagnostics_.report(end_of_previous(), SyntaxMessage::ExpectedToken, ";");
  return true;
}

} // namespace bindery::syntax
