// Names and types, and the look-ahead that tells them from expressions.
#include "syntax/parser.hpp"

#include <llvm/Support/SaveAndRestore.h>

namespace bindery::syntax {
namespace {

constexpr size_t most_look_ahead = 1 << 27;

/// For a name that is qualified or not in scope, this falls back on what the name has meant in any scope, since `using`
/// or a base may make it visible.
Meaning meaning_of(const Identifier &identifier, bool is_qualified) {
  return identifier.meaning && !is_qualified ? *identifier.meaning : identifier.in_some_scope;
}

} // namespace

bool Parser::is_name(size_t index) const {
  const Identifier *word = token_at(index).identifier();
  return word && !word->keyword && (!word->modifier || info(*word->modifier).contextual);
}

bool Parser::is_modifier(size_t index) const {
  const Identifier *word = token_at(index).identifier();
  return word && word->modifier && (!info(*word->modifier).contextual || token_at(index + 1).identifier());
}

bool Parser::is_type_argument(size_t index) const {
  Meaning meaning;
  while (token_at(index + 1).kind == tok::coloncolon && token_at(index + 2).identifier())
    index += 2;
  if (const Identifier *word = token_at(index).identifier())
    meaning = meaning_of(*word, token_at(index - 1).kind == tok::coloncolon);
  // `float(x)` is a value.
  return starts_type_for_certain(index) || (meaning.is_type && token_at(index + 1).kind != tok::l_paren);
}

size_t Parser::scan_template_arguments(size_t index, bool is_certain) const {
  size_t angles = 0, brackets = 0;
  for (const size_t first = index; ++looked_ahead_ < most_look_ahead; ++index) {
    const Token &token = token_at(index);
    switch (token.kind) {
    case tok::less: {
      const Identifier *before = token_at(index - 1).identifier();
      const bool opens = before && (before->in_some_scope.is_template || is_type_argument(index + 1));
      angles += brackets == 0 && (index == first || opens);
      break;
    }
    case tok::greater:
      if (brackets == 0 && --angles == 0)
        return index + 1;
      break;
    case tok::l_paren:
    case tok::l_square: ++brackets; break;
    case tok::r_paren:
    case tok::r_square:
      if (brackets-- == 0)
        return no_match;
      break;
    case tok::ampamp:
    case tok::pipepipe:
    case tok::question:
      if (!is_certain && brackets == 0)
        return no_match;
      break;
    case tok::semi:
    case tok::l_brace:
    case tok::r_brace:
    case tok::eof: return no_match;
    default: break;
    }
  }
  return no_match;
}

bool Parser::has_template_arguments(size_t index, bool is_qualified) const {
  if (token_at(index + 1).kind != tok::less)
    return false;
  const Identifier &word = *token_at(index).identifier();
  const bool is_template = meaning_of(word, is_qualified).is_template;
  if (word.meaning && !is_qualified && !word.in_some_scope.is_template)
    return false;
  const size_t end = scan_template_arguments(index + 1, is_template);
  if (end == no_match || (is_template && !is_qualified))
    return end != no_match;
  // For a member or an unknown name, the tokens around the brackets decide, as in `a.Load<T>(0)` and
  // `vk::Texture<T> t`.
  const Token &next = token_at(end);
  const bool starts_with_type = is_type_argument(index + 2);
  if (next.kind == tok::l_paren)
    return is_template || starts_with_type || !word.meaning;
  return token_at(index - 1).kind != tok::period && (is_template || starts_with_type);
}

size_t Parser::scan_parentheses(size_t index) const {
  for (size_t open = 0; token_at(index).kind != tok::eof && ++looked_ahead_ < most_look_ahead; ++index) {
    open += token_at(index).kind == tok::l_paren;
    if (open == 0)
      break;
    if (token_at(index).kind == tok::r_paren && --open == 0)
      return index + 1;
  }
  return no_match;
}

size_t Parser::scan_name(size_t index, Meaning &meaning) const {
  bool is_qualified = token_at(index).kind == tok::coloncolon;
  for (index += is_qualified;; is_qualified = true, ++index) {
    if (const Identifier *word = token_at(index).identifier(); word && word->keyword == Keyword::Template)
      ++index;
    if (!is_name(index))
      return no_match;
    meaning = meaning_of(*token_at(index).identifier(), is_qualified);
    if (token_at(index).identifier()->text == type_of_word)
      index = scan_parentheses(index + 1);
    else
      index = has_template_arguments(index, is_qualified) ? scan_template_arguments(index + 1, true) : index + 1;
    if (index == no_match || token_at(index).kind != tok::coloncolon)
      return index;
  }
}

bool Parser::starts_type_for_certain(size_t index) const {
  const Identifier *word = token_at(index).identifier();
  if (!word || !word->keyword)
    return is_modifier(index);
  return llvm::is_contained({Keyword::Struct, Keyword::Class, Keyword::Enum, Keyword::Unsigned, Keyword::Typename},
                            *word->keyword);
}

bool Parser::continues_type(size_t index, Meaning name) const {
  const Token &next = token_at(index);
  return (name.is_type && next.kind == tok::l_square) ||
         (next.identifier() && next.identifier()->modifier && !is_name(index));
}

bool Parser::is_name_in_parentheses(size_t index) const {
  return token_at(index).kind == tok::l_paren && is_name(index + 1) && token_at(index + 2).kind == tok::r_paren;
}

bool Parser::at_static_assertion() const {
  // `static_assert` is no keyword, since older shaders define their own.
  return at(Keyword::StaticAssert) ||
         (peek(1).kind == tok::l_paren && at_word("static_assert") && !peek().identifier()->meaning);
}

bool Parser::at_declarator_in_parentheses() const {
  const Identifier *first = peek().identifier();
  if (!first || !first->meaning || !first->meaning->is_type)
    return false;
  Meaning meaning;
  const size_t end = scan_name(position_, meaning);
  return end != no_match && meaning.is_type && is_name_in_parentheses(end) &&
         llvm::is_contained({tok::equal, tok::l_square}, token_at(end + 3).kind);
}

bool Parser::at_declaration() const {
  if (starts_type_for_certain(position_) || at(Keyword::Typedef) || at(Keyword::Using) || at_static_assertion())
    return true;
  Meaning meaning;
  const size_t end = scan_name(position_, meaning);
  return end != no_match && (token_at(end).identifier() || (meaning.is_type && token_at(end).kind == tok::l_square));
}

bool Parser::at_cast() const {
  if (!at(tok::l_paren))
    return false;
  if (starts_type_for_certain(position_ + 1))
    return true;
  Meaning meaning;
  const size_t end = scan_name(position_ + 1, meaning);
  if (end == no_match)
    return false;
  if (token_at(end).kind != tok::r_paren)
    return continues_type(end, meaning);
  const Token &next = token_at(end + 1);
  if (next.identifier() || next.kind == tok::numeric_constant)
    return true;
  return meaning.is_type && llvm::is_contained({tok::l_paren, tok::minus, tok::plus, tok::minusminus, tok::plusplus,
                                                tok::exclaim, tok::tilde, tok::coloncolon, tok::char_constant},
                                               next.kind);
}

Name Parser::name(bool is_type) {
  Name result;
  result.is_global = accept(tok::coloncolon);
  llvm::SmallVector<NamePart, 2> parts;
  do
    parts.push_back(name_part(is_type, result.is_global || !parts.empty()));
  while (at(tok::coloncolon) && peek(1).identifier() && peek(1).identifier()->keyword != Keyword::Operator &&
         accept(tok::coloncolon));
  check_depth(parts.size());
  result.parts = arena_.copy(parts);
  return result;
}

NamePart Parser::name_part(bool is_type, bool is_qualified) {
  const bool is_marked = is_qualified && accept(Keyword::Template);
  NamePart part;
  part.location = peek().location;
  part.identifier = expect_identifier();
  if (!is_lost_ && !is_qualified && part.identifier->text == type_of_word) {
    const Nesting nesting(*this);
    const llvm::SaveAndRestore restore(stops_at_greater_, false);
    expect(tok::l_paren);
    const Expr *operand = expression();
    part.arguments = arena_.copy(ArrayRef(operand));
    expect(tok::r_paren);
    return part;
  }
  part.has_arguments = at(tok::less) && (is_type || is_marked || has_template_arguments(position_ - 1, is_qualified));
  if (looked_ahead_ >= most_look_ahead)
    give_up(SyntaxMessage::TooMuchLookAhead);
  if (!part.has_arguments)
    return part;

  const Nesting nesting(*this);
  advance();
  part.arguments = arena_.copy(list_until(tok::greater, [&] { return type_or_expression(true); }));
  return part;
}

Name Parser::simple_name() {
  NamePart part;
  part.location = peek().location;
  part.identifier = expect_identifier();
  return {false, arena_.copy(ArrayRef(part))};
}

const Expr *Parser::type_or_expression(bool stops_at_greater) {
  const llvm::SaveAndRestore restore(stops_at_greater_, stops_at_greater);
  Meaning meaning;
  const size_t end = scan_name(position_, meaning);
  if (!starts_type_for_certain(position_) && !(end != no_match && continues_type(end, meaning)))
    return conditional();
  const TypeName *type = abstract_type();
  Expr *result = node(Expr::Type, type->location);
  result->type = type;
  return result;
}

void Parser::modifiers(TypeName &type) {
  while (!is_lost_ && is_modifier(position_))
    type.modifiers.insert(*advance().identifier()->modifier);
}

TypeName *Parser::type_name() {
  auto *type = arena_.make<TypeName>();
  modifiers(*type);
  type->leading_attributes = attributes(true);
  modifiers(*type);
  type->location = peek().location;
  type->default_orientation = peek().default_orientation;
  type->is_unsigned = accept(Keyword::Unsigned);
  if (at(Keyword::Struct) || at(Keyword::Class) || at(Keyword::Interface) || at(Keyword::Enum)) {
    Meaning meaning;
    if (const size_t end = scan_name(position_ + 1, meaning); end != no_match && is_name(end)) {
      type->has_struct_keyword = advance().identifier()->keyword != Keyword::Enum;
      type->name = name(true);
      type->name.last().identifier->in_some_scope.is_type = true;
    } else {
      type->definition = at(Keyword::Enum) ? enum_definition() : struct_definition();
    }
  } else if (!type->is_unsigned || (peek().identifier() && meaning_of(*peek().identifier(), false).is_type)) {
    accept(Keyword::Typename);
    if (!at(tok::coloncolon) && !is_name(position_))
      fail_expecting("a type");
    type->name = name(true);
  }
  type->attributes = attributes(true);
  while (peek().identifier() && peek().identifier()->modifier && !is_name(position_))
    type->modifiers.insert(*advance().identifier()->modifier);
  if (at(tok::star) || at(tok::amp))
    fail(peek().location, SyntaxMessage::NoPointers);
  return type;
}

TypeName *Parser::abstract_type() {
  TypeName *type = type_name();
  type->dimensions = dimensions();
  return type;
}

ArrayRef<const Expr *> Parser::dimensions() {
  const llvm::SaveAndRestore restore(stops_at_greater_, false);
  llvm::SmallVector<const Expr *, 2> result;
  while (!starts_line_with_attribute() && at(tok::l_square) && peek(1).kind != tok::l_square) {
    advance();
    result.push_back(at(tok::r_square) ? nullptr : expression());
    expect(tok::r_square);
    check_depth(result.size());
  }
  return arena_.copy(result);
}

} // namespace bindery::syntax
