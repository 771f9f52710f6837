// A recursive descent parser that looks ahead but never backtracks.
#pragma once

#include "syntax/syntax.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/syntax_messages_rows.hpp>

#include <llvm/ADT/SmallVector.h>

namespace bindery::syntax {

class Parser {
public:
  Parser(ArrayRef<Token> tokens, Identifiers &identifiers, Arena &arena, const Options &options,
         Diagnostics &diagnostics)
      : tokens_(tokens), identifiers_(identifiers), arena_(arena), options_(options), diagnostics_(diagnostics) {}

  ParsedFile translation_unit();

private:
  using Decls = llvm::SmallVector<const Decl *, 8>;
  static constexpr size_t no_match = 0;

  //===--- parser.cpp: the cursor, errors and scopes ---===//

  /// After an error this returns the end of the input, so that the rules return until one of them calls `recover`.
  const Token &peek() const { return is_lost_ ? tokens_.back() : tokens_[position_]; }
  const Token &peek(size_t ahead) const { return token_at(is_lost_ ? tokens_.size() : position_ + ahead); }
  const Token &token_at(size_t index) const { return tokens_[std::min(index, tokens_.size() - 1)]; }
  Location previous_location() const { return tokens_[position_ == 0 ? 0 : position_ - 1].location; }
  bool at(tok::TokenKind kind) const { return peek().kind == kind; }
  bool at(Keyword keyword) const { return at(tok::identifier) && peek().spelled->keyword == keyword; }
  bool at_word(StringRef word) const { return peek().identifier() && peek().identifier()->text == word; }
  const Token &advance();
  template <class What> bool accept(What what) { return at(what) && (advance(), true); }
  void expect(tok::TokenKind kind);
  /// Whether a list goes on: false at its closing token, which is consumed, and at the end of the input.
  bool before(tok::TokenKind closing);
  /// What `item` parses, any number of times with commas between, and then the closing token.
  template <class Parse> auto list_until(tok::TokenKind closing, Parse item) {
    llvm::SmallVector<decltype(item()), 8> items;
    if (!at(closing))
      do
        items.push_back(item());
      while (accept_separator(closing));
    expect(closing);
    return items;
  }
  /// Whether a comma and another item follow.
  bool accept_separator(tok::TokenKind closing);
  Identifier *expect_identifier();
  void skip_balanced(tok::TokenKind opening, tok::TokenKind closing);

  template <class... Arguments> void fail(Location location, SyntaxMessage message, const Arguments &...arguments) {
    if (!is_lost_)
      diagnostics_.report(location, message, arguments...);
    is_lost_ = true;
    ++failures_;
  }
  void fail_expecting(StringRef what) { fail(peek().location, SyntaxMessage::Expected, what); }
  void require_2021(StringRef feature);
  void check_depth(size_t depth);
  /// Reports an error and stops parsing, with no recovery.
  template <class... Arguments> void give_up(SyntaxMessage message, const Arguments &...arguments) {
    fail(peek().location, message, arguments...);
    position_ = tokens_.size() - 1;
    is_all_doubtful_ = true;
  }

  /// Counts one level of nesting and opens a scope. Names that are declared in it are forgotten when it is destroyed.
  class Nesting {
  public:
    explicit Nesting(Parser &parser);
    Nesting(const Nesting &) = delete;
    ~Nesting();

  private:
    Parser &parser_;
    size_t shadowed_;
  };
  void declare(Identifier *identifier, Meaning meaning);

  //===--- recovery.cpp ---===//

  /// Skips what is left of the statement or declaration that began at `start`.
  void recover(size_t start);
  /// Parses a declaration, and leaves it out if it has an error outside the bodies of functions.
  void declaration_or_nothing(Decls &into);
  void lose_names(ArrayRef<Token> tokens, bool has_inner_names);
  /// The statement that stands for the rest of a block after an error.
  const Stmt *cut_in_body(Location location);
  Location end_of_previous() const;
  /// After a missing `;`, the attribute of the next declaration must not be taken for the length of an array.
  bool starts_line_with_attribute() const;
  /// Expects the `;` of a declaration. If only that is missing, parsing goes on as if it were there.
  void end_declaration();
  /// The same after the `}` of a struct or an enum, where a name may follow. Returns whether the `;` is missing.
  bool assume_semicolon_after_definition();

  //===--- parse_types.cpp ---===//

  /// Each gives the index just past what it looks for, or `no_match`.
  size_t scan_template_arguments(size_t index, bool is_certain) const;
  size_t scan_parentheses(size_t index) const;
  size_t scan_name(size_t index, Meaning &meaning) const;
  bool has_template_arguments(size_t index, bool is_qualified) const;
  bool is_type_argument(size_t index) const;
  bool is_name(size_t index) const;
  bool is_modifier(size_t index) const;
  bool starts_type_for_certain(size_t index) const;
  /// Whether what follows a name shows it to be a type, as in `T[2]` and `T const`.
  bool continues_type(size_t index, Meaning name) const;
  bool is_name_in_parentheses(size_t index) const;
  bool at_static_assertion() const;
  /// As in C++, the statement `float (x) = 1;` declares `x`. In a condition, only an expression may start like that.
  bool at_declarator_in_parentheses() const;
  bool at_declaration() const;
  bool at_cast() const;

  Name name(bool is_type);
  NamePart name_part(bool is_type, bool is_qualified);
  Name simple_name();
  const Expr *type_or_expression(bool stops_at_greater);
  TypeName *type_name();
  TypeName *abstract_type();
  void modifiers(TypeName &type);
  ArrayRef<const Expr *> dimensions();

  //===--- parse_expressions.cpp ---===//

  const Expr *expression();
  const Expr *assignment();
  const Expr *initializer();
  const Expr *conditional();
  const Expr *binary(int least_precedence);
  const Expr *unary();
  const Expr *postfix(const Expr *object);
  const Expr *primary();
  const Expr *number();
  std::uint64_t character();
  StringRef strings();
  tok::TokenKind operator_token() const;
  tok::TokenKind take_operator();
  Expr *node(Expr::Kind kind, Location caret, ArrayRef<const Expr *> operands = {});

  //===--- parse_statements.cpp ---===//

  const Stmt *statement();
  const Stmt *block();
  void statement_after(Keyword keyword, Stmt &result);
  void simple_statement(Stmt &result);
  void condition(Stmt &result);
  /// Parses an expression whose truth is tested.
  const Expr *test();
  /// Parses the body of an `if`, a `for` or a `while`, or else of a `switch`.
  const Stmt *body_of(Stmt::Kind kind);
  void for_statement(Stmt &result);

  //===--- parse_declarations.cpp ---===//

  /// An error in a member spoils a struct, but not a namespace or a block of constants.
  ArrayRef<const Decl *> declarations_in_braces(bool is_struct);
  bool at_constant_block() const;
  void declaration(Decls &into, ArrayRef<Attribute> leading);
  void template_declaration(Decls &into, ArrayRef<Attribute> leading);
  ArrayRef<const Decl *> template_parameters();
  const Decl *template_parameter();
  void declarators(Decls &into, ArrayRef<Attribute> leading, Decl::Kind kind);
  Decl *keep(const Decl &declaration);
  Decl *start(Decl::Kind kind, ArrayRef<Attribute> leading = {});
  Name declarator_name();
  /// Parses a name that starts at the keyword `operator`, and appends it to the qualifiers in `result`.
  Name operator_name(Name result = {});
  void variable(Decl &result);
  void function(Decl &result);
  const Decl *parameter();
  const Decl *struct_definition();
  const Decl *enum_definition();
  const Decl *namespace_definition();
  const Decl *using_declaration();
  const Decl *constant_block(ArrayRef<Attribute> leading);
  const Decl *static_assertion();
  void skip_effect(tok::TokenKind opening, tok::TokenKind closing);

  //===--- parse_annotations.cpp ---===//

  ArrayRef<Attribute> attributes(bool double_brackets_only = false);
  Attribute attribute();
  Annotations annotations();
  RegisterBinding register_binding();
  void register_number(RegisterBinding &result);
  std::uint32_t pack_offset();
  std::uint16_t payload_access();

  ArrayRef<Token> tokens_;
  Identifiers &identifiers_;
  Arena &arena_;
  const Options &options_;
  Diagnostics &diagnostics_;
  size_t position_ = 0;
  size_t depth_ = 0;
  size_t declarations_ = 0;
  /// Tokens that were scanned for the end of a template's arguments.
  mutable size_t looked_ahead_ = 0;
  bool is_lost_ = false;
  /// The errors that spoil what is being parsed. One in a function's body no longer counts after that body.
  size_t failures_ = 0;
  bool has_lost_declarations_ = false;
  std::vector<const Identifier *> lost_names_;
  /// After some errors, the declarations that follow may not mean what they seem to. After others, none may.
  bool is_rest_doubtful_ = false, is_all_doubtful_ = false;
  /// Inside a template's arguments, where `>` is no operator.
  bool stops_at_greater_ = false;
  /// The next name that is declared is a template's.
  bool declares_template_ = false;
  std::vector<std::pair<Identifier *, std::optional<Meaning>>> shadowed_;
};

} // namespace bindery::syntax
