// Scopes, their symbols, and name lookup.
#pragma once

#include "sema/effort.hpp"
#include "sema/tree.hpp"

#include <llvm/ADT/TinyPtrVector.h>

#include <map>

namespace bindery::sema {

struct Template {
  const syntax::Decl *source = nullptr;
  /// The first declaration may have default arguments that the definition does not repeat.
  const syntax::Decl *first_declaration = nullptr;
  Scope *scope = nullptr;
  /// The type that represents this template when it is passed as a template template argument.
  const Type *as_argument = nullptr;
  /// The `order` of the last symbol that the template can see. `Context::horizon` explains why.
  unsigned horizon = 0;
  /// Partial specializations of a struct.
  struct Specialization {
    const syntax::Decl *source;
    unsigned horizon;
  };
  std::vector<Specialization> specializations;
  /// Members of a struct that are defined outside it.
  std::vector<const syntax::Decl *> member_definitions;

  struct Instance {
    QualifiedType named{};
    Function *function = nullptr;
    Variable *variable = nullptr;
  };
  std::map<TemplateArguments, Instance> instances;
};

struct Symbol {
  enum Kind : std::uint8_t { Variable, Field, Constant, Function, Type, Template, Namespace };

  Kind kind;
  Location location = 0;
  union {
    sema::Variable *variable;
    const sema::Field *field;
    const Expr *constant;
    sema::Function *function;
    const sema::Type *type;
    sema::Template *pattern;
    Scope *members;
  };
  /// The scope that declares it.
  const Scope *scope = nullptr;
  /// How many symbols were declared before it.
  unsigned order = 0;
  /// What a typedef or a template's parameter gives to the variables of its type.
  Set<Modifier> qualifiers{};
  std::optional<Orientation> orientation{};
  /// True for a template parameter, and for a typedef that is made from one.
  bool is_dependent = false;
  /// True for a `for` variable that outlives its loop. A later loop may declare the name again.
  bool is_loop_variable = false;

  bool is_function() const {
    return kind == Function || (kind == Template && pattern->source->kind == syntax::Decl::Function);
  }
  bool names_type_or_scope() const {
    return kind == Type || kind == Namespace ||
           (kind == Template && !is_function() && pattern->source->kind != syntax::Decl::Variable);
  }
};

using Symbols = llvm::SmallVector<const Symbol *, 2>;

struct Scope {
  enum Kind : std::uint8_t { Namespace, Members, Block };

  Kind kind = Block;
  Scope *parent = nullptr;
  /// The prefix of the qualified names in this scope, such as `vk::`.
  StringRef prefix;
  Record *record = nullptr;
  /// Each scope has its own table, so that the lookups in a function touch little memory.
  mutable llvm::SmallDenseMap<const Identifier *, llvm::TinyPtrVector<const Symbol *>, 8> symbols;
  /// The struct's base depends on a template parameter, so the base's members do not hide names outside the struct.
  bool has_dependent_base = false;
  /// A base's members, or the namespaces that `using` brings in.
  struct Import {
    const Scope *scope;
    /// For a `using` in a namespace, how many symbols were declared before it.
    unsigned order = 0;
  };
  llvm::SmallVector<Import, 0> imports;
};

class Scopes {
public:
  Scopes(Arena &arena, Effort &effort) : arena_(arena), effort_(effort) {}

  Scope *make(Scope::Kind kind, Scope *parent);
  void add(const Scope *scope, const Identifier *name, Symbol symbol);

  unsigned symbol_count() const { return symbol_count_; }

  /// Returns the symbols of this name that the scope itself declares, in the order of their declarations.
  ArrayRef<const Symbol *> declared_in(const Scope *scope, const Identifier *name) const;
  /// Looks a name up in a scope and in the bases or namespaces that it imports.
  Symbols find_in(const Scope *scope, const Identifier *name, bool types_only = false) const;
  /// Looks a name up from a scope outwards. It skips a namespace that declares the name only after `horizon`.
  Symbols find_from(const Scope *scope, const Identifier *name, bool types_only = false, unsigned horizon = ~0U) const;

  /// The names that are visible from a scope, for suggestions.
  std::vector<StringRef> names_from(const Scope *scope, bool with_parents) const;

private:
  void add_found(const Scope *source, const Identifier *name, bool types_only, Symbols &found) const;

  Arena &arena_;
  Effort &effort_;
  unsigned symbol_count_ = 0;
  std::deque<Scope> scopes_;
};

} // namespace bindery::sema
