#include "syntax/parser.hpp"

namespace bindery::syntax {
namespace {

std::optional<Stmt::Kind> statement_kind(const Token &token) {
  if (!token.identifier || !token.identifier->keyword)
    return std::nullopt;
  switch (*token.identifier->keyword) {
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
  while (before(tok::r_brace)) {
    if (accept(tok::semi))
      continue;
    const size_t first = position_;
    statements.push_back(statement());
    recover(first);
  }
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
    statement_after(*advance().identifier->keyword, *result);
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
    result.body = statement();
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
    result.expression = expression();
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
    result.expression = expression();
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
    result.expression = expression();
  expect(tok::semi);
  if (!at(tok::r_paren))
    result.step = expression();
  expect(tok::r_paren);
  result.body = statement();
}

} // namespace bindery::syntax
