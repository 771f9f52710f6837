// The syntax tree: what was written, before any name is looked up. A template is analysed anew from it for each use.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/language.hpp>
#include <bindery/type.hpp>

#include <clang/Basic/TokenKinds.h>
#include <llvm/ADT/ArrayRef.h>

namespace bindery::syntax {

using llvm::ArrayRef;
using llvm::StringRef;
namespace tok = clang::tok;

/// What the parser knows of a name: enough to tell `(a) - b` from a cast, and `a < b` from a template's arguments.
struct Meaning {
  bool is_type = false;
  bool is_template = false;
};

/// Each spelling has exactly one Identifier, so identifiers can be compared by address.
struct Identifier {
  StringRef text;
  std::optional<Keyword> keyword;
  std::optional<Modifier> modifier;
  /// What the name means in the scope that is being parsed, and what it has meant in any scope so far.
  std::optional<Meaning> meaning;
  Meaning in_some_scope;
  /// It is `cbuffer` or another kind that is declared with braces.
  bool starts_block = false;
  /// Semantic analysis has put it in some scope. Most names of types and intrinsics never are, and need no search.
  mutable bool is_declared = false;
};

inline std::string spelling(const Identifier *identifier) { return identifier->text.str(); }

struct Expr;
struct Decl;

inline constexpr StringRef type_of_word = "__decltype";

struct NamePart {
  Identifier *identifier = nullptr;
  Location location = 0;
  bool has_arguments = false;
  ArrayRef<const Expr *> arguments;

  /// `__decltype(e)` stands where the name of a type may, with `e` as its argument.
  bool is_type_of() const { return !has_arguments && !arguments.empty(); }
};

struct Name {
  bool is_global = false;
  ArrayRef<NamePart> parts;

  const NamePart &last() const { return parts.back(); }
  bool is_simple() const { return parts.size() == 1 && !is_global; }
};

struct Attribute {
  /// In lower case, with its namespace.
  StringRef name;
  Location location = 0;
  ArrayRef<const Expr *> arguments;
};

struct TypeName {
  Location location = 0;
  Set<Modifier> modifiers;
  /// The name is empty for a bare `unsigned`, and when `definition` is set.
  Name name;
  bool is_unsigned = false;
  /// It is written `struct S`, which declares `S` if nothing else has.
  bool has_struct_keyword = false;
  /// A struct or an enum that is defined in place.
  const Decl *definition = nullptr;
  /// What `#pragma pack_matrix` said at this place.
  std::optional<Orientation> default_orientation;
  /// Leading attributes stand between the modifiers and the name, and belong to the declaration. The others follow the
  /// name.
  ArrayRef<Attribute> leading_attributes, attributes;
  /// The array dimensions in a cast or a template argument, as in `(float[4])`.
  ArrayRef<const Expr *> dimensions;
};

struct Literal {
  enum Suffix : std::uint8_t { None, Signed, Unsigned, Long, UnsignedLong, Half, Float16, Float, Double };
  bool is_real = false;
  bool is_decimal = true;
  Suffix suffix = None;
  std::uint64_t integer = 0;
  double real = 0;
};

struct Expr {
  enum Kind : std::uint8_t {
    Invalid,
    Number,
    Boolean,
    String,
    Reference, ///< `name`, which may turn out to be a type.
    Type,      ///< `type`, where it cannot be anything else.
    This,
    Prefix,
    Postfix,
    Binary, ///< Also assignment and comma.
    Conditional,
    Call,   ///< The callee, then the arguments.
    Index,  ///< The object and the index.
    Member, ///< `name` in the one operand.
    Cast,   ///< The one operand to `type`.
    Sizeof,
    List, ///< In braces.
  };

  Expr() : name() {}

  Kind kind = Invalid;
  tok::TokenKind token = tok::unknown;
  std::uint16_t height = 0;
  Site site{0};
  ArrayRef<const Expr *> operands;
  union {
    Name name;
    const TypeName *type;
    Literal literal;
    StringRef text;
  };
};

struct Stmt {
  enum Kind : std::uint8_t {
    Block,
    Declaration,
    Expression,
    If,
    For,
    While,
    DoWhile,
    Switch,
    Case, ///< A label; `default` has no expression.
    Break,
    Continue,
    Return,
    Discard,
  };

  Kind kind = Block;
  Location location = 0;
  ArrayRef<Attribute> attributes;
  /// The condition, the value or the label.
  const Expr *expression = nullptr;
  const Expr *step = nullptr;
  /// What a `for` starts with, or what a condition declares.
  const Stmt *initializer = nullptr;
  const Stmt *body = nullptr;
  const Stmt *otherwise = nullptr;
  ArrayRef<const Stmt *> statements;
  ArrayRef<const Decl *> declarations;
};

struct RegisterBinding {
  Location location = 0;
  /// The stage in `register(ps, t0)`.
  StringRef profile;
  /// In lower case; 0 if only a space is given.
  char letter = 0;
  std::uint32_t number = 0;
  std::optional<std::uint32_t> space;
};

/// What follows a declaration's colons.
struct Annotations {
  StringRef semantic;
  Location semantic_location = 0;
  ArrayRef<RegisterBinding> registers;
  std::optional<std::uint32_t> pack_offset;
  const Expr *bit_width = nullptr;
  /// A bit mask with one bit for each row of the `PayloadStage` table.
  std::optional<std::uint16_t> payload_access;
};

struct Decl {
  enum Kind : std::uint8_t {
    Variable, ///< Also a member, a parameter, an enumerator and a template's value parameter.
    Function,
    Struct,
    Enum,
    Typedef, ///< Also an alias and a template's type parameter, which `is_template` if it takes a template.
    Namespace,
    UsingNamespace,
    UsingName,
    Block, ///< `cbuffer` or `tbuffer`.
    StaticAssert,
    TypeOnly, ///< `struct S { … };`, which declares nothing but what its type defines.
  };

  Kind kind = Variable;
  Location location = 0;
  /// Empty if it has none. An operator is named `operator+`.
  Name name;
  ArrayRef<Attribute> attributes;
  /// Its type or result, an enum's underlying type, or a block's keyword.
  const TypeName *type = nullptr;
  /// The array dimensions. An entry is null for `[]`.
  ArrayRef<const Expr *> dimensions;
  Annotations annotations;
  const Expr *initializer = nullptr;
  /// What a static assertion says if its condition, the `initializer`, is false.
  StringRef assertion_text;
  /// Members, enumerators or parameters.
  ArrayRef<const Decl *> members;
  ArrayRef<const TypeName *> bases;
  const Stmt *body = nullptr;
  /// True if the declaration has a body in braces.
  bool is_definition = false;
  bool is_interface = false;
  bool is_class = false;
  /// `enum class`.
  bool is_scoped = false;
  /// `operator float()`, whose target is `type`.
  bool is_conversion = false;
  bool is_template = false;
  ArrayRef<const Decl *> template_parameters;
  ArrayRef<const Decl *> outer_template_parameters;

  Identifier *identifier() const { return name.parts.empty() ? nullptr : name.last().identifier; }
};

} // namespace bindery::syntax
