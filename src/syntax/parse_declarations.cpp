#include "syntax/parser.hpp"

#include <bindery/generated/resources_rows.hpp>

namespace bindery::syntax {
namespace {

constexpr Meaning a_value{};
constexpr Meaning a_type{.is_type = true};

} // namespace

Decl *Parser::keep(const Decl &declaration) {
  constexpr size_t most_declarations = 1 << 19;
  if (++declarations_ > most_declarations)
    give_up(SyntaxMessage::TooManyDeclarations, most_declarations);
  return arena_.make(declaration);
}

Decl *Parser::start(Decl::Kind kind, ArrayRef<Attribute> leading) {
  Decl *result = keep({});
  result->kind = kind;
  result->location = peek().location;
  result->attributes = leading;
  return result;
}

bool Parser::at_constant_block() const { return at(tok::identifier) && peek().spelled->starts_block; }

ArrayRef<const Decl *> Parser::declarations_in_braces(bool is_struct) {
  Decls members;
  expect(tok::l_brace);
  const size_t failures = failures_;
  while (before(tok::r_brace))
    declaration_or_nothing(members);
  if (!is_struct && !is_lost_)
    failures_ = failures;
  return arena_.copy(members);
}

void Parser::declaration(Decls &into, ArrayRef<Attribute> leading) {
  if (accept(tok::semi))
    return;
  if (at(Keyword::Template))
    template_declaration(into, leading);
  else if (at(Keyword::Namespace))
    into.push_back(namespace_definition());
  else if (at(Keyword::Using))
    into.push_back(using_declaration());
  else if (at_static_assertion())
    into.push_back(static_assertion());
  else if (at_constant_block())
    into.push_back(constant_block(leading));
  else if (peek().identifier() && peek().identifier()->text.starts_with_insensitive("technique") &&
           !peek().identifier()->meaning)
    skip_effect(tok::l_brace, tok::r_brace);
  else
    declarators(into, leading, accept(Keyword::Typedef) ? Decl::Typedef : Decl::Variable);
}

void Parser::template_declaration(Decls &into, ArrayRef<Attribute> leading) {
  require_2021("templates");
  // An explicit instantiation is skipped, since any use of the template instantiates it anyway.
  if (peek(1).kind != tok::less) {
    while (before(tok::semi))
      advance();
    return;
  }
  Decls declared;
  {
    const Nesting nesting(*this);
    advance();
    const ArrayRef<const Decl *> parameters = template_parameters();

    llvm::SmallVector<Attribute, 4> all(leading);
    llvm::append_range(all, attributes());
    declares_template_ = true;
    declaration(declared, arena_.copy(all));
    declares_template_ = false;
    if (is_lost_)
      return;
    if (declared.size() != 1)
      return fail(previous_location(), SyntaxMessage::Expected, "one declaration after 'template'");

    const bool is_struct = declared[0]->kind == Decl::TypeOnly && declared[0]->type->definition;
    Decl *result = arena_.make(is_struct ? *declared[0]->type->definition : *declared[0]);
    // A member template that is defined outside its struct template has two lists. The member's is the inner one.
    if (result->is_template)
      result->outer_template_parameters = parameters;
    else
      result->template_parameters = parameters;
    result->is_template = true;
    into.push_back(result);
  }
  if (Identifier *identifier = into.back()->identifier())
    declare(identifier, {into.back()->kind == Decl::Struct || into.back()->kind == Decl::Typedef, true});
}

ArrayRef<const Decl *> Parser::template_parameters() {
  expect(tok::less);
  return arena_.copy(list_until(tok::greater, [&] { return template_parameter(); }));
}

const Decl *Parser::template_parameter() {
  const bool is_template = accept(Keyword::Template);
  ArrayRef<const Decl *> own_parameters;
  if (is_template) {
    const Nesting nesting(*this);
    own_parameters = template_parameters();
  }
  const bool is_type =
      (at(Keyword::Typename) || at(Keyword::Class)) && peek(2).kind != tok::coloncolon && peek(2).kind != tok::less;
  if (is_template && !is_type)
    fail_expecting("'class'");
  Decl *result = start(is_type ? Decl::Typedef : Decl::Variable);
  result->is_template = is_template;
  result->template_parameters = own_parameters;
  if (is_type)
    advance();
  else
    result->type = type_name();
  if (peek().identifier()) {
    result->name = simple_name();
    declare(result->identifier(), {is_type, is_template});
  }
  if (accept(tok::equal))
    result->initializer = type_or_expression(true);
  return result;
}

void Parser::declarators(Decls &into, ArrayRef<Attribute> leading, Decl::Kind kind) {
  Decl common;
  common.kind = kind;
  common.location = peek().location;
  common.attributes = leading;
  if (at(Keyword::Operator)) {
    Identifier *keyword = advance().identifier();
    require_2021("operator overloads");
    Decl *conversion = keep(common);
    conversion->name.parts = arena_.copy(ArrayRef(NamePart{keyword, common.location, false, {}}));
    conversion->is_conversion = true;
    conversion->type = type_name();
    function(*conversion);
    return into.push_back(conversion);
  }
  common.type = type_name();
  if (accept(tok::semi) || (common.type->definition && assume_semicolon_after_definition())) {
    common.kind = Decl::TypeOnly;
    return into.push_back(keep(common));
  }
  do {
    Decl *result = keep(common);
    into.push_back(result);
    // A bit field that only takes room has no name.
    if (kind == Decl::Variable && at(tok::colon)) {
      result->annotations = annotations();
      continue;
    }
    result->name = declarator_name();
    result->location = result->name.last().location;
    if (kind == Decl::Variable && at(tok::l_paren))
      return function(*result);
    variable(*result);
  } while (accept(tok::comma));
  end_declaration();
}

Name Parser::declarator_name() {
  Name result;
  if (!is_lost_ && is_name_in_parentheses(position_)) {
    advance();
    result = simple_name();
    advance();
    return result;
  }
  // In `float x < string Label = "x"; >` the brackets are an effect's annotation.
  if (!at(Keyword::Operator))
    result = peek(1).kind == tok::coloncolon || (peek(1).kind == tok::less && declares_template_) ? name(true)
                                                                                                  : simple_name();
  if (!result.parts.empty() && !accept(tok::coloncolon))
    return result;
  result = operator_name(result);
  if (!at(tok::l_paren) && !at(tok::less))
    expect(tok::l_paren);
  return result;
}

Name Parser::operator_name(Name result) {
  require_2021("operator overloads");
  NamePart part;
  part.location = advance().location;
  std::string text = "operator";
  if (accept(tok::l_paren)) {
    expect(tok::r_paren);
    text += "()";
  } else if (accept(tok::l_square)) {
    expect(tok::r_square);
    text += "[]";
  } else if (const char *symbol = tok::getPunctuatorSpelling(operator_token())) {
    take_operator();
    text += symbol;
  }
  if (!named<Operator>(text))
    fail(part.location, SyntaxMessage::Expected, "an operator");
  part.identifier = identifiers_.get(text);
  llvm::SmallVector<NamePart, 2> parts(result.parts);
  parts.push_back(part);
  result.parts = arena_.copy(parts);
  return result;
}

void Parser::variable(Decl &result) {
  if (Identifier *identifier = result.identifier())
    declare(identifier, result.kind == Decl::Typedef ? a_type : a_value);
  result.dimensions = dimensions();
  result.annotations = annotations();
  if (at(tok::less))
    skip_effect(tok::less, tok::greater);
  const bool is_sampler = result.type && !result.type->name.parts.empty() &&
                          result.type->name.last().identifier->text.starts_with_insensitive("sampler");
  if ((at(tok::l_brace) && is_sampler) ||
      (at(tok::equal) && peek(1).identifier() && peek(1).identifier()->text == "sampler_state"))
    skip_effect(tok::l_brace, tok::r_brace);
  else if (result.kind != Decl::Typedef && accept(tok::equal))
    result.initializer = initializer();
}

void Parser::function(Decl &result) {
  result.kind = Decl::Function;
  // A function does not hide a template of its name: they overload.
  if (declares_template_ || !result.identifier()->meaning || result.identifier()->meaning->is_type)
    declare(result.identifier(), a_value);
  const Nesting nesting(*this);
  expect(tok::l_paren);
  if (at_word("void") && peek(1).kind == tok::r_paren)
    advance();
  result.members = arena_.copy(list_until(tok::r_paren, [&] { return parameter(); }));
  result.dimensions = dimensions();
  if (at_word("const"))
    advance();
  result.annotations = annotations();
  result.is_definition = at(tok::l_brace);
  if (!result.is_definition)
    return expect(tok::semi);
  const size_t failures = failures_;
  result.body = block();
  if (!is_lost_)
    failures_ = failures;
}

const Decl *Parser::parameter() {
  Decl *result = start(Decl::Variable, attributes());
  result->type = type_name();
  if (peek().identifier()) {
    result->location = peek().location;
    result->name = simple_name();
  }
  variable(*result);
  return result;
}

const Decl *Parser::struct_definition() {
  const auto keyword = advance().identifier()->keyword;
  Decl *result = start(Decl::Struct, attributes());
  result->is_interface = keyword == Keyword::Interface;
  result->is_class = keyword == Keyword::Class;
  if (peek().identifier() || at(tok::coloncolon)) {
    result->name = name(true);
    declare(result->identifier(), a_type);
  }
  declares_template_ = false;
  const Nesting nesting(*this);
  llvm::SmallVector<const TypeName *, 1> bases;
  if (accept(tok::colon))
    do {
      if (at_word("public"))
        advance();
      bases.push_back(type_name());
    } while (accept(tok::comma));
  result->bases = arena_.copy(bases);
  result->is_definition = at(tok::l_brace);
  if (result->is_definition)
    result->members = declarations_in_braces(true);
  return result;
}

const Decl *Parser::enum_definition() {
  advance();
  const bool is_scoped = accept(Keyword::Class) || accept(Keyword::Struct);
  Decl *result = start(Decl::Enum);
  result->is_scoped = is_scoped;
  if (peek().identifier()) {
    result->name = simple_name();
    declare(result->identifier(), a_type);
  }
  if (accept(tok::colon)) {
    const Nesting nesting(*this);
    result->type = type_name();
  }
  result->is_definition = accept(tok::l_brace);
  Decls enumerators;
  while (result->is_definition && before(tok::r_brace)) {
    Decl *enumerator = start(Decl::Variable);
    enumerator->name = simple_name();
    if (!is_scoped)
      declare(enumerator->identifier(), a_value);
    if (accept(tok::equal))
      enumerator->initializer = conditional();
    enumerators.push_back(enumerator);
    if (!at(tok::r_brace))
      expect(tok::comma);
  }
  result->members = arena_.copy(enumerators);
  return result;
}

const Decl *Parser::namespace_definition() {
  const Nesting nesting(*this);
  advance();
  Decl *result = start(Decl::Namespace);
  if (!at(tok::l_brace))
    result->name = name(false);
  result->members = declarations_in_braces(false);
  return result;
}

const Decl *Parser::using_declaration() {
  advance();
  Decl *result = start(accept(Keyword::Namespace) ? Decl::UsingNamespace : Decl::UsingName);
  result->name = name(false);
  result->attributes = attributes(true);
  if (!result->attributes.empty() && !at(tok::equal))
    expect(tok::equal);
  if (accept(tok::equal)) {
    result->kind = Decl::Typedef;
    declare(result->identifier(), a_type);
    result->type = abstract_type();
  }
  expect(tok::semi);
  return result;
}

const Decl *Parser::constant_block(ArrayRef<Attribute> leading) {
  auto *keyword = arena_.make<TypeName>();
  keyword->name = simple_name();
  Decl *result = start(Decl::Block, leading);
  result->type = keyword;
  result->name = simple_name();
  result->annotations = annotations();
  // A block's members are declared in the enclosing scope, so it counts as nesting but opens no scope.
  check_depth(++depth_);
  result->members = declarations_in_braces(false);
  --depth_;
  return result;
}

const Decl *Parser::static_assertion() {
  Decl *result = start(Decl::StaticAssert);
  advance();
  expect(tok::l_paren);
  result->initializer = conditional();
  if (accept(tok::comma))
    result->assertion_text = strings();
  expect(tok::r_paren);
  expect(tok::semi);
  return result;
}

void Parser::skip_effect(tok::TokenKind opening, tok::TokenKind closing) {
  diagnostics_.report(peek().location, SyntaxMessage::EffectIgnored);
  while (!at(opening) && !at(tok::eof))
    advance();
  skip_balanced(opening, closing);
}

} // namespace bindery::syntax
