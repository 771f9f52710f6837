#include "sema/declarations.hpp"

#include "sema/attributes.hpp"
#include "sema/expressions.hpp"
#include "sema/functions.hpp"
#include "sema/modifiers.hpp"
#include "sema/names.hpp"
#include "sema/orientation.hpp"
#include "sema/statements.hpp"
#include "sema/templates.hpp"
#include "sema/variables.hpp"
#include "sema/vulkan_types.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/suggestion.hpp>

namespace bindery::sema {
namespace {

void declare_namespace(Analyzer &analyzer, const SourceDecl &source) {
  if (analyzer.context.scope->kind != Scope::Namespace) {
    analyzer.report(source.location, Message::NotAllowedHere, "a namespace");
    return;
  }
  const auto outer = analyzer.enter(analyzer.context);
  for (const syntax::NamePart &part : source.name.parts) {
    if (!Step(analyzer, part.location))
      return;
    const ArrayRef<const Symbol *> known = analyzer.scopes.declared_in(analyzer.context.scope, part.identifier);
    if (!known.empty() && known[0]->kind == Symbol::Namespace) {
      analyzer.context.scope = known[0]->members;
      continue;
    }
    Scope *members = analyzer.scopes.make(Scope::Namespace, analyzer.context.scope);
    members->prefix = qualified(analyzer, part.identifier->text.str() + "::");
    add_symbol(analyzer, part.identifier, {.kind = Symbol::Namespace, .location = part.location, .members = members});
    analyzer.context.scope = members;
  }
  for (const SourceDecl *member : source.members)
    declare(analyzer, *member);
}

void declare_using(Analyzer &analyzer, const SourceDecl &source) {
  const Scope *scope = qualifier_scope(analyzer, source.name);
  if (!scope)
    return;
  const Symbols found = look_up(analyzer, source.name, scope);
  if (found.empty())
    report_unknown(analyzer, source.name.last(), scope, !source.name.is_simple());
  else if (analyzer.context.scope->kind == Scope::Members && (source.kind != SourceDecl::UsingName || !scope->record))
    analyzer.report(source.location, Message::NotAllowedHere, "'using' of a namespace");
  else if (source.kind == SourceDecl::UsingName)
    for (const Symbol *symbol : found)
      analyzer.scopes.add(analyzer.context.scope, source.identifier(), *symbol);
  else if (found[0]->kind == Symbol::Namespace)
    analyzer.context.scope->imports.push_back(
        {found[0]->members, analyzer.context.scope->kind == Scope::Namespace ? analyzer.scopes.symbol_count() : 0});
  else
    analyzer.report(source.name.last().location, Message::NotAScope, source.identifier());
}

void declare_alias(Analyzer &analyzer, const SourceDecl &source) {
  const auto [type, qualifiers, orientation] = declared_type(analyzer, source);
  add_requirements(analyzer, type, attributes(analyzer, source.attributes, Subject::Alias));
  check_annotations(analyzer, source, Subject::Alias);
  check_modifiers(analyzer, *source.type, Subject::Alias, qualifiers);
  const Symbol symbol{.kind = Symbol::Type,
                      .location = source.location,
                      .type = type,
                      .qualifiers = qualifiers,
                      .orientation = orientation,
                      .is_dependent = analyzer.context.use && is_dependent(analyzer, source.type->name)};
  const ArrayRef<const Symbol *> known = analyzer.scopes.declared_in(analyzer.context.scope, source.identifier());
  if (known.empty() || known[0]->kind != Symbol::Type || !same(known[0]->type, type))
    add_symbol(analyzer, source.identifier(), symbol);
}

void check_assertion(Analyzer &analyzer, const SourceDecl &source) {
  if (integer_constant(analyzer, condition(analyzer, expression(analyzer, *source.initializer))) == 0)
    analyzer.report(source.initializer->site, Message::AssertionFailed, source.assertion_text);
}

} // namespace

void report_unknown(Analyzer &analyzer, const syntax::NamePart &name, const Scope *scope, bool is_qualified) {
  if (is_qualified && !scope->prefix.empty())
    analyzer.report(name.location, Message::NoMember, name.identifier, scope->prefix.drop_back(2));
  else
    analyzer.report(name.location, Message::Undeclared, name.identifier);
  if (!analyzer.is_worth_suggesting())
    return;
  std::vector<StringRef> names = analyzer.scopes.names_from(scope, !is_qualified);
  for (const IntrinsicInfo &row : rows<Intrinsic>)
    if (!is_qualified && !row.internal && row.with.empty())
      names.emplace_back(row.name);
  suggest(analyzer, name.location, name.identifier->text, names);
}

void suggest(Analyzer &analyzer, Location location, StringRef wrong, ArrayRef<StringRef> candidates) {
  Suggestion suggestion(wrong);
  for (const StringRef candidate : candidates)
    suggestion.consider(candidate);
  if (!suggestion.best().empty())
    analyzer.report(location, Message::DidYouMean, suggestion.best());
}

void declare(Analyzer &analyzer, const SourceDecl &source, Stmts *statements) {
  const Step step(analyzer, source.location);
  if (!step)
    return;
  if (source.is_template)
    return declare_template(analyzer, source);
  switch (source.kind) {
  case SourceDecl::Variable: return declare_variable(analyzer, source, statements);
  case SourceDecl::Function: return declare_function(analyzer, source);
  case SourceDecl::Typedef: return declare_alias(analyzer, source);
  case SourceDecl::Namespace: return declare_namespace(analyzer, source);
  case SourceDecl::UsingNamespace:
  case SourceDecl::UsingName: return declare_using(analyzer, source);
  case SourceDecl::Block: return declare_block(analyzer, source);
  case SourceDecl::StaticAssert: return check_assertion(analyzer, source);
  default: resolve(analyzer, *source.type);
  }
}

void add_symbol(Analyzer &analyzer, const Identifier *name, Symbol symbol) {
  if (!name)
    return;
  const auto is_struct = [](const Symbol &s) { return s.kind == Symbol::Type && s.type->record; };
  for (const Symbol *known : analyzer.scopes.declared_in(analyzer.context.scope, name)) {
    // As in C++, a variable or a function may hide a struct of its name.
    // Shaders that are older than the namespace `dx` may use its name for anything.
    const bool hides = (is_struct(*known) && !symbol.names_type_or_scope()) ||
                       (known->kind == Symbol::Namespace && known->members->prefix == "dx::");
    if ((known->is_function() && symbol.is_function()) || hides || known->is_loop_variable || symbol.is_loop_variable)
      continue;
    analyzer.report(symbol.location, Message::Redefinition, name);
    analyzer.report(known->location, Message::PreviousDeclaration);
    return;
  }
  analyzer.scopes.add(analyzer.context.scope, name, symbol);
}

StringRef qualified(Analyzer &analyzer, StringRef name) {
  analyzer.effort.add_characters(2 * (analyzer.context.scope->prefix.size() + name.size()));
  return analyzer.arena.copy_text((analyzer.context.scope->prefix + name).str());
}

} // namespace bindery::sema
