#include "syntax/parser.hpp"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/SaveAndRestore.h>

#include <charconv>

namespace bindery::syntax {
namespace {

/// 0 if the token is no binary operator.
int precedence_of(tok::TokenKind kind) {
  switch (kind) {
  case tok::pipepipe: return 1;
  case tok::ampamp: return 2;
  case tok::pipe: return 3;
  case tok::caret: return 4;
  case tok::amp: return 5;
  case tok::equalequal:
  case tok::exclaimequal: return 6;
  case tok::less:
  case tok::lessequal:
  case tok::greater:
  case tok::greaterequal: return 7;
  case tok::lessless:
  case tok::greatergreater: return 8;
  case tok::plus:
  case tok::minus: return 9;
  case tok::star:
  case tok::slash:
  case tok::percent: return 10;
  default: return 0;
  }
}

bool is_assignment(tok::TokenKind kind) {
  return llvm::is_contained({tok::equal, tok::plusequal, tok::minusequal, tok::starequal, tok::slashequal,
                             tok::percentequal, tok::ampequal, tok::pipeequal, tok::caretequal, tok::lesslessequal,
                             tok::greatergreaterequal},
                            kind);
}

bool is_hexadecimal(StringRef number) { return number.starts_with("0x") || number.starts_with("0X"); }

bool is_written_as_real(StringRef number) {
  const auto has = [&](auto... letters) {
    return llvm::any_of(number, [&](char c) { return ((llvm::toLower(c) == letters) || ...); });
  };
  return is_hexadecimal(number) ? has('p') : has('.', 'e', 'f', 'h');
}

std::optional<Literal> parse_real(StringRef text) {
  Literal literal;
  literal.is_real = true;
  const auto [end, problem] = is_hexadecimal(text)
                                  ? std::from_chars(text.begin() + 2, text.end(), literal.real, std::chars_format::hex)
                                  : std::from_chars(text.begin(), text.end(), literal.real);
  // LLVM's slower reader tells an overflow from an underflow.
  if (problem == std::errc::result_out_of_range &&
      StringRef(text.begin(), end - text.begin()).getAsDouble(literal.real))
    return std::nullopt;
  const auto suffix = llvm::StringSwitch<std::optional<Literal::Suffix>>(StringRef(end, text.end() - end))
                          .Case("", Literal::None)
                          .CasesLower({"f", "f32"}, Literal::Float)
                          .CaseLower("h", Literal::Half)
                          .CaseLower("f16", Literal::Float16)
                          .CasesLower({"l", "lf", "f64"}, Literal::Double)
                          .Default(std::nullopt);
  if (!suffix)
    return std::nullopt;
  literal.suffix = *suffix;
  return literal;
}

std::optional<Literal> parse_integer(StringRef text) {
  Literal literal;
  literal.is_decimal = !text.starts_with("0");
  if (text.consumeInteger(0, literal.integer))
    return std::nullopt;
  const auto suffix = llvm::StringSwitch<std::optional<Literal::Suffix>>(text)
                          .Case("", Literal::None)
                          .CaseLower("l", Literal::Signed)
                          .CasesLower({"u", "ul", "lu"}, Literal::Unsigned)
                          .CaseLower("ll", Literal::Long)
                          .CasesLower({"ull", "llu"}, Literal::UnsignedLong)
                          .Default(std::nullopt);
  if (!suffix)
    return std::nullopt;
  literal.suffix = *suffix;
  return literal;
}

/// The text between a literal's quotes, with its escapes replaced.
std::string unescape(StringRef literal) {
  std::string text;
  for (StringRef rest = literal.drop_front().drop_back(); !rest.empty();) {
    const bool is_escape = rest.consume_front("\\");
    const bool is_hex = is_escape && rest.consume_front("x");
    const StringRef digits =
        is_hex ? rest.take_while(llvm::isHexDigit) : rest.take_front(3).take_while([](char c) { return c / 8 == 6; });
    if (unsigned code = 0; is_escape && !digits.getAsInteger(is_hex ? 16 : 8, code)) {
      text += static_cast<char>(code);
      rest = rest.drop_front(digits.size());
    } else if (!rest.empty()) {
      const size_t control = is_escape ? StringRef("abfnrtv").find(rest.front()) : StringRef::npos;
      text += control == StringRef::npos ? rest.front() : "\a\b\f\n\r\t\v"[control];
      rest = rest.drop_front();
    }
  }
  return text;
}

} // namespace

Expr *Parser::node(Expr::Kind kind, Location caret, ArrayRef<const Expr *> operands) {
  Expr *result = arena_.make<Expr>();
  result->kind = kind;
  const bool starts_with_operand =
      !operands.empty() && kind != Expr::Prefix && kind != Expr::Cast && kind != Expr::Sizeof && kind != Expr::List;
  result->site = {caret, starts_with_operand ? operands.front()->site.first : caret, previous_location()};
  if (!operands.empty())
    result->operands = arena_.copy(operands);
  for (const Expr *operand : operands)
    result->height = std::max<std::uint16_t>(result->height, operand->height + 1);
  check_depth(result->height);
  return result;
}

tok::TokenKind Parser::operator_token() const {
  if (at(tok::greater) && stops_at_greater_)
    return tok::unknown;
  return peek().is_joined ? tok::greatergreater : peek().kind;
}

tok::TokenKind Parser::take_operator() {
  const tok::TokenKind kind = operator_token();
  if (advance().is_joined)
    advance();
  return kind;
}

const Expr *Parser::expression() {
  const llvm::SaveAndRestore restore(stops_at_greater_, false);
  const Expr *left = assignment();
  while (at(tok::comma)) {
    const Location caret = advance().location;
    Expr *result = node(Expr::Binary, caret, {left, assignment()});
    result->token = tok::comma;
    left = result;
  }
  return left;
}

const Expr *Parser::assignment() {
  const Nesting nesting(*this);
  const Expr *left = conditional();
  if (!is_assignment(peek().kind))
    return left;
  const Token &token = advance();
  Expr *result = node(Expr::Binary, token.location, {left, assignment()});
  result->token = token.kind;
  return result;
}

const Expr *Parser::initializer() {
  if (!at(tok::l_brace))
    return assignment();
  const Nesting nesting(*this);
  const Location caret = advance().location;
  llvm::SmallVector<const Expr *, 16> elements;
  while (before(tok::r_brace)) {
    elements.push_back(initializer());
    if (!at(tok::r_brace))
      expect(tok::comma);
  }
  return node(Expr::List, caret, elements);
}

const Expr *Parser::conditional() {
  const Expr *condition = binary(1);
  if (!at(tok::question))
    return condition;
  const Location caret = advance().location;
  const Expr *if_true = expression();
  expect(tok::colon);
  return node(Expr::Conditional, caret, {condition, if_true, assignment()});
}

const Expr *Parser::binary(int least_precedence) {
  const Expr *left = unary();
  while (precedence_of(operator_token()) >= least_precedence) {
    const Location caret = peek().location;
    const tok::TokenKind kind = take_operator();
    Expr *result = node(Expr::Binary, caret, {left, binary(precedence_of(kind) + 1)});
    result->token = kind;
    left = result;
  }
  return left;
}

const Expr *Parser::unary() {
  const Token &first = peek();
  if (llvm::is_contained({tok::plus, tok::minus, tok::exclaim, tok::tilde, tok::plusplus, tok::minusminus},
                         first.kind)) {
    const Nesting nesting(*this);
    advance();
    Expr *result = node(Expr::Prefix, first.location, unary());
    result->token = first.kind;
    return result;
  }
  if (at_cast()) {
    const Nesting nesting(*this);
    advance();
    const TypeName *type = abstract_type();
    expect(tok::r_paren);
    Expr *result = node(Expr::Cast, first.location, unary());
    result->type = type;
    return result;
  }
  if (accept(Keyword::Sizeof)) {
    const Nesting nesting(*this);
    const bool has_parentheses = accept(tok::l_paren);
    const Expr *operand = has_parentheses ? type_or_expression(false) : unary();
    if (has_parentheses)
      expect(tok::r_paren);
    return node(Expr::Sizeof, first.location, operand);
  }
  if (at(tok::star) || at(tok::amp))
    fail(first.location, SyntaxMessage::NoPointers);
  return postfix(primary());
}

const Expr *Parser::postfix(const Expr *object) {
  for (;;) {
    const Token &token = peek();
    if (accept(tok::l_paren)) {
      const llvm::SaveAndRestore restore(stops_at_greater_, false);
      auto operands = list_until(tok::r_paren, [&] { return assignment(); });
      operands.insert(operands.begin(), object);
      object = node(Expr::Call, object->site.caret, operands);
    } else if (accept(tok::l_square)) {
      const Expr *index = expression();
      expect(tok::r_square);
      object = node(Expr::Index, token.location, {object, index});
    } else if (accept(tok::period)) {
      Name member;
      if (at(Keyword::Operator)) {
        member = operator_name();
      } else {
        llvm::SmallVector<NamePart, 2> parts;
        do
          parts.push_back(name_part(false, true));
        while (accept(tok::coloncolon));
        member.parts = arena_.copy(parts);
      }
      Expr *result = node(Expr::Member, member.last().location, object);
      result->name = member;
      object = result;
    } else if (accept(tok::plusplus) || accept(tok::minusminus)) {
      Expr *result = node(Expr::Postfix, token.location, object);
      result->token = token.kind;
      object = result;
    } else {
      return object;
    }
  }
}

const Expr *Parser::primary() {
  const Token &token = peek();
  if (at(tok::numeric_constant))
    return number();
  if (accept(tok::l_paren)) {
    const Expr *inner = expression();
    expect(tok::r_paren);
    return inner;
  }
  if (accept(Keyword::This))
    return node(Expr::This, token.location);

  Expr *result = node(Expr::Invalid, token.location);
  if (accept(Keyword::True) || accept(Keyword::False)) {
    result->kind = Expr::Boolean;
    result->literal = {.integer = token.identifier()->keyword == Keyword::True};
  } else if (at(tok::char_constant)) {
    result->kind = Expr::Number;
    result->literal = {.integer = character()};
  } else if (at(tok::string_literal)) {
    result->kind = Expr::String;
    result->text = strings();
  } else if (at(Keyword::Unsigned) || at(Keyword::Typename)) {
    result->kind = Expr::Type;
    result->type = type_name();
  } else if (at(tok::coloncolon) || at(Keyword::Operator) || (!is_lost_ && is_name(position_))) {
    result->kind = Expr::Reference;
    result->name = at(Keyword::Operator) ? operator_name() : name(false);
    if (peek(1).identifier() && peek(1).identifier()->keyword == Keyword::Operator && accept(tok::coloncolon))
      result->name = operator_name(result->name);
    result->site.caret = result->name.last().location;
  } else {
    fail_expecting("an expression");
  }
  result->site.last = previous_location();
  return result;
}

const Expr *Parser::number() {
  const Token &token = advance();
  const bool is_real = is_written_as_real(token.text());
  const std::optional<Literal> literal = is_real ? parse_real(token.text()) : parse_integer(token.text());
  Expr *result = node(Expr::Number, token.location);
  result->literal = literal.value_or(Literal());
  if (literal)
    return result;
  ++failures_;
  if (llvm::APInt wide; !token.text().rtrim("uUlL").getAsInteger(0, wide) && wide.getActiveBits() > 64)
    diagnostics_.report(token.location, SyntaxMessage::NumberTooLarge, token.text());
  else
    diagnostics_.report(token.location, SyntaxMessage::BadNumber, token.text());
  return result;
}

std::uint64_t Parser::character() {
  const Token &token = advance();
  const std::string text = unescape(token.text());
  if (text.size() != 1) {
    ++failures_;
    diagnostics_.report(token.location, SyntaxMessage::BadCharacter);
  }
  return static_cast<unsigned char>(text[0]);
}

StringRef Parser::strings() {
  std::string text;
  while (at(tok::string_literal))
    text += unescape(advance().text());
  return arena_.copy_text(text);
}

} // namespace bindery::syntax
