// Working out a template's arguments from types that its parameters appear in.
#pragma once

#include "sema/scopes.hpp"

namespace bindery::sema {

struct Analyzer;

using Bindings = llvm::SmallVector<std::optional<TemplateArgument>, 4>;

/// Deduces template arguments by matching the parameters' spelling loosely against types. The caller must substitute
/// the result to learn whether the match is exact.
class Deduction {
public:
  /// `written` holds the explicit template arguments, which are not deduced. The patterns are written in `scope`.
  Deduction(Analyzer &analyzer, const Scope *scope, ArrayRef<const syntax::Decl *> parameters,
            const Bindings &written = {});

  void match(const syntax::Decl &parameter, const Type *argument);
  void match(const syntax::Expr &pattern, TemplateArgument argument);

  /// Returns the deduced arguments, or no value if a parameter was deduced in two conflicting ways.
  std::optional<Bindings> result() const;
  /// How much of the arguments the patterns spelt out; of two templates that fit, the more specific wins.
  unsigned specificity() const { return specificity_; }
  /// An array whose length the pipeline sets, if a parameter was deduced from that length.
  const Type *specialized() const { return specialized_; }

private:
  void match(const syntax::TypeName &pattern, TemplateArgument argument);
  void match(const syntax::TypeName &pattern, ArrayRef<const syntax::Expr *> dimensions, TemplateArgument argument);
  void match(const syntax::Name &pattern, TemplateArgument argument);
  const Template *alias_named(const syntax::Name &name) const;
  void match_alias(const Template &alias, const syntax::NamePart &use, TemplateArgument argument);
  void bind(size_t index, TemplateArgument argument);
  TemplateArguments arguments_of(const Type *type) const;
  TemplateArgument number(std::int64_t value) const { return {types_.scalar(literal_int), value}; }

  Analyzer &analyzer_;
  const Scope *scope_;
  ArrayRef<const syntax::Decl *> parameters_;
  Bindings written_, deduced_;
  Types &types_;
  const Type *specialized_ = nullptr;
  unsigned specificity_ = 0;
  bool has_conflict_ = false;
};

} // namespace bindery::sema
