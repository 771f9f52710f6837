#include "sema/deduction.hpp"

#include "sema/analyzer.hpp"

#include <bit>

namespace bindery::sema {

Deduction::Deduction(Analyzer &analyzer, const Scope *scope, ArrayRef<const syntax::Decl *> parameters,
                     const Bindings &written)
    : analyzer_(analyzer), scope_(scope), parameters_(parameters), written_(written), deduced_(parameters.size()),
      types_(analyzer.types) {
  written_.resize(parameters.size());
}

void Deduction::match(const syntax::Decl &parameter, const Type *argument) {
  // An argument is copied, so a `const` on its parameter plays no part in deduction.
  match(*parameter.type, parameter.dimensions, {argument});
}

void Deduction::match(const syntax::Expr &pattern, TemplateArgument argument) {
  if (pattern.kind == syntax::Expr::Reference) {
    match(pattern.name, argument);
  } else if (pattern.kind == syntax::Expr::Type && !argument.value) {
    match(*pattern.type, argument);
  } else {
    ++specificity_;
  }
}

void Deduction::match(const syntax::TypeName &pattern, TemplateArgument argument) {
  // Qualifiers that the pattern spells, as in `const T`, are not part of `T`. An argument that lacks them is rejected
  // later, by substitution.
  const Set<Modifier> spelt = type_qualifiers(pattern.modifiers);
  argument.qualifiers.bits &= ~spelt.bits;
  specificity_ += std::popcount(spelt.bits);
  match(pattern, pattern.dimensions, argument);
}

void Deduction::match(const syntax::TypeName &pattern, ArrayRef<const syntax::Expr *> dimensions,
                      TemplateArgument argument) {
  for (const syntax::Expr *dimension : dimensions) {
    if (!argument.type->is(Category::Array))
      return;
    if (dimension)
      match(*dimension, argument.type->specialized ? argument : number(argument.type->length));
    argument.type = argument.type->element;
    ++specificity_;
  }
  if (!pattern.name.parts.empty())
    match(pattern.name, argument);
}

void Deduction::match(const syntax::Name &pattern, TemplateArgument argument) {
  const syntax::NamePart &last = pattern.last();
  const auto *parameter = llvm::find_if(
      parameters_, [&](const syntax::Decl *candidate) { return candidate->identifier() == last.identifier; });
  const bool is_parameter = pattern.is_simple() && parameter != parameters_.end();
  if (is_parameter && !last.has_arguments)
    return bind(parameter - parameters_.begin(), argument);
  if (const Template *alias = is_parameter || argument.value ? nullptr : alias_named(pattern))
    return match_alias(*alias, last, argument);
  ++specificity_;
  if (argument.value || !last.has_arguments)
    return;
  const Type *type = argument.type;
  while (type->is(Category::Struct) && !type->record->origin && type->record->base())
    type = type->record->base();
  if (is_parameter && type->record && type->record->origin)
    bind(parameter - parameters_.begin(), {type->record->origin->as_argument});
  for (const auto [inner, actual] : llvm::zip(last.arguments, arguments_of(type)))
    match(*inner, actual);
}

const Template *Deduction::alias_named(const syntax::Name &name) const {
  const Scope *scope = name.is_global ? analyzer_.global_scope : nullptr;
  for (const syntax::NamePart &part : name.last().has_arguments ? name.parts : ArrayRef<syntax::NamePart>()) {
    const Symbols found = scope ? analyzer_.scopes.find_in(scope, part.identifier, true)
                                : analyzer_.scopes.find_from(scope_, part.identifier, true);
    if (found.empty())
      break;
    const Symbol &symbol = *found.back();
    if (&part == &name.last() && symbol.kind == Symbol::Template && symbol.pattern->source->kind == SourceDecl::Typedef)
      return symbol.pattern;
    if (symbol.kind != Symbol::Namespace)
      break;
    scope = symbol.members;
  }
  return nullptr;
}

/// An alias stands for its definition. Given `template <class U> using Pair = vector<U, 2>`, to match `Pair<T>` against
/// `int2` we first deduce that `U` is `int`, and then match `T` against that.
void Deduction::match_alias(const Template &alias, const syntax::NamePart &use, TemplateArgument argument) {
  const Step step(analyzer_, use.location);
  if (!step)
    return;
  const syntax::TypeName &definition = *alias.source->type;
  Deduction inner(analyzer_, alias.scope, alias.source->template_parameters);
  inner.match(definition, argument);
  specificity_ += inner.specificity_;
  for (const auto [written, deduced] : llvm::zip(use.arguments, inner.deduced_))
    if (deduced)
      match(*written, *deduced);
}

void Deduction::bind(size_t index, TemplateArgument argument) {
  std::optional<TemplateArgument> &known = deduced_[index];
  if (written_[index])
    return;
  if (argument.type->is_specialized())
    specialized_ = argument.type;
  specificity_ += known.has_value();
  const auto is_literal = [](const TemplateArgument &a) { return !a.value && a.type->number.is_literal(); };
  if (!known || (is_literal(*known) && (!is_literal(argument) || argument.type->number.is_real())))
    known = argument;
  else if (!is_literal(argument))
    has_conflict_ |= !known->is_same_as(argument);
}

TemplateArguments Deduction::arguments_of(const Type *type) const {
  if (type->record)
    return type->record->arguments;
  const TemplateArgument scalar{types_.scalar(type->number)};
  switch (type->category) {
  case Category::Vector: return {scalar, number(type->columns)};
  case Category::Matrix: return {scalar, number(type->rows), number(type->columns)};
  case Category::Resource:
  case Category::Object:
    return type->element ? TemplateArguments{{type->element}, number(type->constant_argument)}
                         : TemplateArguments{number(type->constant_argument), number(type->query_flags)};
  default: return {};
  }
}

std::optional<Bindings> Deduction::result() const {
  if (has_conflict_)
    return std::nullopt;
  Bindings all = written_;
  for (auto [binding, deduced] : llvm::zip(all, deduced_)) {
    if (binding || !deduced)
      continue;
    binding = deduced;
    if (const Type *type = deduced->type; !deduced->value && type->number.is_literal())
      binding->type = types_.like(type, {type->number.is_real() ? Scalar::Float : Scalar::Int});
  }
  return all;
}

} // namespace bindery::sema
