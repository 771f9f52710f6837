// The walk over a file's declarations, and those that only introduce names.
#include "sema/analyzer.hpp"

#include "sema/differences.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

namespace bindery::sema {

void analyze(ArrayRef<const SourceDecl *> declarations, Location start_of_file, syntax::Identifiers &identifiers,
             Arena &arena, const Options &options, Diagnostics &diagnostics, Program &program) {
  Analyzer(identifiers, arena, options, diagnostics, program).run(declarations, start_of_file);
}

Analyzer::Analyzer(syntax::Identifiers &identifiers, Arena &arena, const Options &options, Diagnostics &diagnostics,
                   Program &program)
    : identifiers_(identifiers), arena_(arena), options_(options), diagnostics_(diagnostics), program_(program),
      types_(program.types), scopes_(arena, effort_), error_(make(Expr::Error, types_.simple(Category::Error), 0)),
      global_scope_(scopes_.make(Scope::Namespace, nullptr)), context_{.scope = global_scope_} {
  Scope *vulkan = scopes_.make(Scope::Namespace, global_scope_);
  vulkan->prefix = "vk::";
  add_symbol(identifiers_.get("vk"), {.kind = Symbol::Namespace, .members = vulkan});
}

void Analyzer::run(ArrayRef<const SourceDecl *> declarations, Location start_of_file) {
  start_of_file_ = start_of_file;
  for (const SourceDecl *declaration : declarations)
    declare(*declaration);
  finish_bodies();
  spread_need_of_address();
  if (errors_ == 0 && !has_given_up_)
    find_entry_points();
  if (errors_ == 0 && options_.target == Target::DirectX)
    warn_of_directx_differences(program_, effort_, diagnostics_);
}

void Analyzer::give_up(Location location, Message message, unsigned limit) {
  if (!std::exchange(has_given_up_, true))
    diagnostics_.report(location != 0 ? location : start_of_file_, message, limit);
  ++errors_;
}

Analyzer::Step::Step(Analyzer &analyzer, Location location) : analyzer_(analyzer) {
  constexpr unsigned depth_limit = 16'384;
  analyzer.effort_.add_node();
  if (++analyzer.depth_ > depth_limit)
    analyzer.give_up(location, Message::NestedTooDeep, depth_limit);
  else if (analyzer.effort_.is_spent() || analyzer.has_given_up_)
    analyzer.give_up(location, Message::TooMuchCode, Effort::most_nodes);
}

bool Analyzer::succeeds_quietly(llvm::function_ref<void()> work) {
  const auto outer = enter(context_);
  context_.is_quiet = true;
  const llvm::SaveAndRestore errors(errors_, 0U);
  work();
  return errors_ == 0;
}

void Analyzer::report_unknown(const syntax::NamePart &name, const Scope *scope, bool is_qualified) {
  if (is_qualified && !scope->prefix.empty())
    report(name.location, Message::NoMember, name.identifier, scope->prefix.drop_back(2));
  else
    report(name.location, Message::Undeclared, name.identifier);
  if (!is_worth_suggesting())
    return;
  std::vector<StringRef> names = scopes_.names_from(scope, !is_qualified);
  for (const IntrinsicInfo &row : rows<Intrinsic>)
    if (!is_qualified && !row.internal && row.with.empty())
      names.emplace_back(row.name);
  suggest(name.location, name.identifier->text, names);
}

void Analyzer::suggest(Location location, StringRef wrong, ArrayRef<StringRef> candidates) {
  constexpr size_t longest = 128;
  if (wrong.size() > longest)
    return;
  // Two letters swapped count as one mistake, and between equals a name of the same length wins.
  unsigned best_distance = 2 * ((wrong.size() / 3) + 1);
  StringRef best;
  for (const StringRef candidate : candidates) {
    if (candidate.size() > wrong.size() + best_distance)
      continue;
    const unsigned edits = wrong.edit_distance_insensitive(candidate, true, best_distance);
    const bool is_swapped = edits == 2 && std::ranges::is_permutation(wrong, candidate);
    const unsigned distance = (is_swapped ? 2 : 2 * edits) + (candidate.size() != wrong.size());
    if (distance < best_distance && candidate != wrong) {
      best_distance = distance;
      best = candidate;
    }
  }
  if (!best.empty())
    report(location, Message::DidYouMean, best);
}

void Analyzer::declare(const SourceDecl &source, Stmts *statements) {
  const Step step(*this, source.location);
  if (!step)
    return;
  if (source.is_template)
    return declare_template(source);
  switch (source.kind) {
  case SourceDecl::Variable: return declare_variable(source, statements);
  case SourceDecl::Function: return declare_function(source);
  case SourceDecl::Typedef: return declare_alias(source);
  case SourceDecl::Namespace: return declare_namespace(source);
  case SourceDecl::UsingNamespace:
  case SourceDecl::UsingName: return declare_using(source);
  case SourceDecl::Block: return declare_block(source);
  case SourceDecl::StaticAssert: return check_assertion(source);
  default: resolve(*source.type);
  }
}

void Analyzer::declare_namespace(const SourceDecl &source) {
  if (context_.scope->kind != Scope::Namespace) {
    report(source.location, Message::NotAllowedHere, "a namespace");
    return;
  }
  const auto outer = enter(context_);
  for (const syntax::NamePart &part : source.name.parts) {
    if (!Step(*this, part.location))
      return;
    const ArrayRef<const Symbol *> known = scopes_.declared_in(context_.scope, part.identifier);
    if (!known.empty() && known[0]->kind == Symbol::Namespace) {
      context_.scope = known[0]->members;
      continue;
    }
    Scope *members = scopes_.make(Scope::Namespace, context_.scope);
    members->prefix = qualified(part.identifier->text.str() + "::");
    add_symbol(part.identifier, {.kind = Symbol::Namespace, .location = part.location, .members = members});
    context_.scope = members;
  }
  for (const SourceDecl *member : source.members)
    declare(*member);
}

void Analyzer::declare_using(const SourceDecl &source) {
  const Scope *scope = qualifier_scope(source.name);
  if (!scope)
    return;
  const Symbols found = find(source.name, scope);
  if (found.empty())
    report_unknown(source.name.last(), scope, !source.name.is_simple());
  else if (context_.scope->kind == Scope::Members && (source.kind != SourceDecl::UsingName || !scope->record))
    report(source.location, Message::NotAllowedHere, "'using' of a namespace");
  else if (source.kind == SourceDecl::UsingName)
    for (const Symbol *symbol : found)
      scopes_.add(context_.scope, source.identifier(), *symbol);
  else if (found[0]->kind == Symbol::Namespace)
    context_.scope->imports.push_back(
        {found[0]->members, context_.scope->kind == Scope::Namespace ? scopes_.symbol_count() : 0});
  else
    report(source.name.last().location, Message::NotAScope, source.identifier());
}

void Analyzer::declare_alias(const SourceDecl &source) {
  const auto [type, qualifiers, orientation] = declared_type(source);
  check_annotations(source, Subject::Alias);
  check_modifiers(*source.type, Subject::Alias, qualifiers);
  const Symbol symbol{.kind = Symbol::Type,
                      .location = source.location,
                      .type = type,
                      .qualifiers = qualifiers,
                      .orientation = orientation,
                      .is_dependent = context_.instantiated_at != 0 && is_dependent(source.type->name)};
  const ArrayRef<const Symbol *> known = scopes_.declared_in(context_.scope, source.identifier());
  if (known.empty() || known[0]->kind != Symbol::Type || !same(known[0]->type, type))
    add_symbol(source.identifier(), symbol);
}

void Analyzer::check_assertion(const SourceDecl &source) {
  if (integer_constant(condition(expression(*source.initializer))) == 0)
    report(source.initializer->site, Message::AssertionFailed, source.annotations.semantic);
}

void Analyzer::add_symbol(const Identifier *name, Symbol symbol) {
  if (!name)
    return;
  const auto is_struct = [](const Symbol &s) { return s.kind == Symbol::Type && s.type->record; };
  for (const Symbol *known : scopes_.declared_in(context_.scope, name)) {
    // As in C++, a variable or a function may hide a struct of its name.
    const bool hides = is_struct(*known) && !symbol.names_type_or_scope();
    if ((known->is_function() && symbol.is_function()) || hides || known->is_loop_variable || symbol.is_loop_variable)
      continue;
    report(symbol.location, Message::Redefinition, name);
    report(known->location, Message::PreviousDeclaration);
    return;
  }
  scopes_.add(context_.scope, name, symbol);
}

StringRef Analyzer::qualified(StringRef name) {
  effort_.add_characters(2 * (context_.scope->prefix.size() + name.size()));
  return arena_.copy_text((context_.scope->prefix + name).str());
}

} // namespace bindery::sema
