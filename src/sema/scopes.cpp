#include "sema/scopes.hpp"

#include <llvm/ADT/SetVector.h>

namespace bindery::sema {
namespace {

using ScopeSet = llvm::SmallSetVector<const Scope *, 4>;

void add_own_imports(ScopeSet &scopes, const Scope *importer, unsigned horizon) {
  for (const Scope::Import &import : importer->imports)
    if (import.order <= horizon)
      scopes.insert(import.scope);
}

/// Adds everything that the scopes import, directly or not. Using a set ends the walk where imports form a cycle.
void add_imports(ScopeSet &scopes, unsigned horizon = ~0U) {
  for (size_t i = 0; i < scopes.size(); ++i)
    add_own_imports(scopes, scopes[i], horizon);
}

/// A namespace's functions overload with those that it imports, and its other names hide them.
bool joins_imports(const Symbols &found, const Scope *scope) {
  return found.back()->is_function() || found.back()->scope != scope;
}

bool encloses(const Scope *outer, const Scope *inner, Effort &effort) {
  for (; inner && inner != outer; effort.add_lookups(1))
    inner = inner->parent;
  return inner != nullptr;
}

} // namespace

Scope *Scopes::make(Scope::Kind kind, Scope *parent) {
  Scope &scope = scopes_.emplace_back();
  scope.kind = kind;
  scope.parent = parent;
  scope.prefix = parent ? parent->prefix : "";
  return &scope;
}

void Scopes::add(const Scope *scope, const Identifier *name, Symbol symbol) {
  if (!symbol.scope)
    symbol.scope = scope;
  symbol.order = symbol_count_++;
  name->is_declared = true;
  scope->symbols[name].push_back(arena_.make(symbol));
}

ArrayRef<const Symbol *> Scopes::declared_in(const Scope *scope, const Identifier *name) const {
  const auto found = scope->symbols.find(name);
  if (found == scope->symbols.end())
    return {};
  effort_.add_lookups(found->second.size());
  return found->second;
}

void Scopes::add_found(const Scope *source, const Identifier *name, bool types_only, Symbols &found) const {
  for (const Symbol *symbol : declared_in(source, name))
    if (!types_only || symbol->names_type_or_scope())
      found.push_back(symbol);
}

Symbols Scopes::find_in(const Scope *scope, const Identifier *name, bool types_only) const {
  Symbols found;
  add_found(scope, name, types_only, found);
  if (scope->imports.empty())
    return found;
  ScopeSet sources;
  sources.insert(scope);
  add_imports(sources);
  effort_.add_lookups(2 * sources.size());
  // A struct's own member hides a member of its base that has the same name.
  for (const Scope *source : llvm::drop_begin(sources))
    if (found.empty() || (scope->kind != Scope::Members && joins_imports(found, scope)))
      add_found(source, name, types_only, found);
  return found;
}

Symbols Scopes::find_from(const Scope *scope, const Identifier *name, bool types_only, unsigned horizon) const {
  if (!name->is_declared)
    return {};
  Symbols inherited;
  // As in C++, the names from `using namespace N` appear in the nearest namespace that encloses both N and the
  // directive.
  ScopeSet brought_in;
  for (; scope; scope = scope->parent, effort_.add_lookups(1)) {
    Symbols found;
    if (scope->kind == Scope::Members) {
      found = find_in(scope, name, types_only);
    } else {
      if (!scope->symbols.empty())
        add_found(scope, name, types_only, found);
      if (!scope->imports.empty()) {
        add_own_imports(brought_in, scope, horizon);
        add_imports(brought_in, horizon);
      }
      effort_.add_lookups(2 * brought_in.size());
      for (const Scope *source : brought_in)
        if (scope->kind == Scope::Namespace && source != scope && (found.empty() || joins_imports(found, scope)) &&
            encloses(scope, source, effort_))
          add_found(source, name, types_only, found);
    }
    if (found.empty() || (scope->kind == Scope::Namespace && found.front()->order > horizon))
      continue;
    if (!scope->has_dependent_base || !declared_in(scope, name).empty())
      return found;
    if (inherited.empty())
      inherited = std::move(found);
  }
  return inherited;
}

std::vector<StringRef> Scopes::names_from(const Scope *scope, bool with_parents) const {
  ScopeSet visible;
  for (; scope; scope = with_parents ? scope->parent : nullptr)
    visible.insert(scope);
  add_imports(visible);
  std::vector<StringRef> names;
  for (const Scope *each : visible)
    for (const auto &[name, symbols] : each->symbols)
      names.push_back(name->text);
  llvm::sort(names);
  return names;
}

} // namespace bindery::sema
