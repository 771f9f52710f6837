#include "syntax/parser.hpp"

namespace bindery::syntax {
namespace {

std::optional<Stmt::Kind> statement_kind(const Token &token) {
  if (!token.identifier() || !token.identifier()->keyword)
    return std::nullopt;
  switch (*token.identifier()->keyword) {
  case Keyword::If: return Stmt::If;
  case Keyword::For: return Stmt::For;
  case Keyword::While: return Stmt::While;
  case Keyword::Do: return Stmt::DoWhile;
  case Keyword::Switch: return Stmt::Switch;
  case Keyword::Case:
  case Keyword::Default: return Stmt::Case;
  case Keyword::Break: return Stmt::Break;
  case Keyword::Continue: return Stmt::Continue;
  case Keyword::Return: return Stmt::Return;
  case Keyword::Discard: return Stmt::Discard;
  default: return std::nullopt;
  }
}

} // namespace

const Stmt *Parser::block() {
  const Nesting nesting(*this);
  Stmt *result = arena_.make<Stmt>();
  expect(tok::l_brace);
  llvm::SmallVector<const Stmt *, 16> statements;
  const size_t failures = failures_;
  while (before(tok::r_brace)) {
    if (accept(tok::semi))
      continue;
    const size_t first = position_;
    const Stmt *next = statement();
    if (failures_ == failures)
      statements.push_back(next);
    recover(first);
  }
  if (failures_ != failures)
    statements.push_back(cut_in_body(previous_location()));
  result->location = previous_location();
  result->statements = arena_.copy(statements);
  return result;
}

const Stmt *Parser::statement() {
  const ArrayRef<Attribute> leading = attributes();
  if (at(tok::l_brace))
    return block();
  Stmt *result = arena_.make<Stmt>();
  result->location = peek().location;
  result->attributes = leading;
  if (const std::optional<Stmt::Kind> kind = statement_kind(peek())) {
    const Nesting nesting(*this);
    result->kind = *kind;
    statement_after(*advance().identifier()->keyword, *result);
  } else {
    simple_statement(*result);
  }
  return result;
}

void Parser::statement_after(Keyword keyword, Stmt &result) {
  switch (result.kind) {
  case Stmt::For: return for_statement(result);
  case Stmt::If:
  case Stmt::While:
  case Stmt::Switch:
    expect(tok::l_paren);
    condition(result);
    expect(tok::r_paren);
    result.body = body_of(result.kind);
    if (result.kind == Stmt::If && accept(Keyword::Else))
      result.otherwise = statement();
    return;
  case Stmt::Case:
    if (keyword == Keyword::Case)
      result.expression = conditional();
    return expect(tok::colon);
  case Stmt::DoWhile:
    result.body = statement();
    if (!accept(Keyword::While))
      fail_expecting("'while'");
    expect(tok::l_paren);
    result.expression = test();
    expect(tok::r_paren);
    break;
  case Stmt::Return:
    if (!at(tok::semi))
      result.expression = at(tok::l_brace) ? initializer() : expression();
    break;
  default: break;
  }
  expect(tok::semi);
}

void Parser::simple_statement(Stmt &result) {
  if (accept(tok::semi))
    return;
  if (!is_lost_ && (at_declaration() || at_declarator_in_parentheses())) {
    Decls declared;
    declaration(declared, std::exchange(result.attributes, {}));
    result.kind = Stmt::Declaration;
    result.declarations = arena_.copy(declared);
    return;
  }
  result.kind = Stmt::Expression;
  result.expression = expression();
  expect(tok::semi);
}

void Parser::condition(Stmt &result) {
  if (is_lost_ || !at_declaration()) {
    result.expression = result.kind == Stmt::Switch ? expression() : test();
    return;
  }
  Decl *declared = start(Decl::Variable);
  declared->type = type_name();
  declared->name = simple_name();
  variable(*declared);
  if (!declared->initializer)
    expect(tok::equal);
  Stmt *declaration = arena_.make<Stmt>();
  declaration->kind = Stmt::Declaration;
  declaration->declarations = arena_.copy(ArrayRef<const Decl *>(declared));
  result.initializer = declaration;
  Expr *reference = node(Expr::Reference, declared->location);
  reference->name = declared->name;
  result.expression = reference;
}

void Parser::for_statement(Stmt &result) {
  expect(tok::l_paren);
  Stmt *first = arena_.make<Stmt>();
  simple_statement(*first);
  result.initializer = first;
  if (!at(tok::semi))
    result.expression = test();
  expect(tok::semi);
  if (!at(tok::r_paren))
    result.step = expression();
  expect(tok::r_paren);
  result.body = body_of(Stmt::For);
}

const Expr *Parser::test() {
  const Expr *result = expression();
  // Parentheses leave no node, but the last token is then theirs.
  if (!is_lost_ && result->kind == Expr::Binary && result->site.last == previous_location() &&
      (result->token == tok::equal || result->token == tok::pipeequal))
    diagnostics_.report(result->site, SyntaxMessage::AssignmentAsCondition, result->token == tok::equal ? "==" : "!=");
  return result;
}

const Stmt *Parser::body_of(Stmt::Kind kind) {
  // A `;` is meant if it has its own line, or if a macro made it or vanished before it.
  const auto goes_on_line = [](const Token &token) {
    return !token.starts_line && !token.follows_empty_macro && !is_from_macro(token.location);
  };
  if (at(tok::semi) && goes_on_line(peek()) && goes_on_line(tokens_[position_ - 1])) {
    const bool has_else = peek(1).identifier() && peek(1).identifier()->keyword == Keyword::Else;
    // A loop often does all its work in its head, so only a block after it shows a slip.
    if (kind == Stmt::If ? !has_else : kind != Stmt::Switch && peek(1).kind == tok::l_brace)
      diagnostics_.report(peek().location, SyntaxMessage::EmptyBody,
                          kind == Stmt::If    ? "if"
                          : kind == Stmt::For ? "for"
                                              : "while");
  }
  return statement();
}

} // namespace bindery::syntax
