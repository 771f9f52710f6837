// Functions: their signatures, when their bodies are analysed, and which are entry points.
#include "sema/analyzer.hpp"

#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

bool is_in_template(const Scope *scope) {
  return scope && ((scope->record && scope->record->origin) || is_in_template(scope->parent));
}

} // namespace

bool same_parameters(const Function &a, const Function &b) {
  return llvm::equal(a.parameters, b.parameters, [](const Variable *x, const Variable *y) {
    return same(x->type, y->type) && x->is_output() == y->is_output();
  });
}

std::string spelling(const Function *function) {
  llvm::SmallVector<std::string> parameters;
  for (const Variable *parameter : function->parameters) {
    const char *direction = parameter->is_input() ? "inout " : "out ";
    parameters.push_back((parameter->is_output() ? direction : "") + spelling(parameter->type));
  }
  return spelling(function->type) + " " + function->name.str() + "(" + llvm::join(parameters, ", ") + ")";
}

Function &Analyzer::signature(const SourceDecl &source) {
  Function &function = program_.functions.emplace_back();
  describe(function, source, Subject::Function);
  function.source = &source;
  function.scope = scope_;
  function.horizon = horizon_;
  const Scope *home = scope_;
  while (home->kind == Scope::Block)
    home = home->parent;
  if (!function.has(Modifier::Static))
    function.owner = home->record;
  if (!scope_->prefix.empty())
    function.name = qualified(function.name);

  llvm::SmallVector<Variable *, 8> parameters;
  for (const SourceDecl *member : source.members) {
    parameters.push_back(parameter(*member));
    if (parameters.size() > 1 && parameters.end()[-2]->initializer && !member->initializer)
      report(member->location, Message::MissingDefault);
  }
  function.parameters = arena_.copy(parameters);
  return function;
}

Variable *Analyzer::parameter(const SourceDecl &source) {
  auto *variable = arena_.make<Variable>();
  describe(*variable, source, Subject::Parameter);
  variable->storage = Storage::Parameter;
  variable->is_const = variable->has(Modifier::Const);
  variable->needs_address = variable->attributes.has(AttributeKind::Reference);
  const Type *type = variable->type;
  if (type->is(Category::Void))
    variable->type = report(source.location, Message::Incomplete, type)->type;
  else if (type->is(Category::Array) && type->length == 0 && !type->element->is(Category::Resource))
    variable->type = report(source.location, Message::NeedsLength)->type;
  if (variable->is_const && variable->is_output())
    report(source.location, Message::ConflictingModifiers, "const", "out");
  if (source.initializer && require_complete(variable->type, source.location))
    initialize(*variable, *source.initializer);
  return variable;
}

void Analyzer::declare_function(const SourceDecl &source) {
  const bool is_local = scope_->kind == Scope::Block, is_in_struct = scope_->kind == Scope::Members;
  if (is_local && source.is_definition) {
    report(source.location, Message::NotAllowedHere, "a function");
    return;
  }
  const llvm::SaveAndRestore restore(scope_, qualifier_scope(source.name));
  if (!scope_)
    return;
  while (is_local && scope_->kind != Scope::Namespace)
    scope_ = scope_->parent;
  Function *function = &signature(source);

  const auto known = scopes_.declared_in(scope_, source.identifier());
  const auto *earlier = llvm::find_if(known, [&](const Symbol *symbol) {
    return symbol->kind == Symbol::Function && symbol->scope == scope_ && same_parameters(*symbol->function, *function);
  });
  if (source.is_conversion && scope_->record) {
    scope_->record->conversions.push_back(function);
  } else if (earlier != known.end()) {
    take_definition(*(*earlier)->function, *function);
    function = (*earlier)->function;
  } else if (source.name.is_simple() && !source.is_conversion) {
    add_symbol(source.identifier(), {.kind = Symbol::Function, .location = source.location, .function = function});
  } else {
    report(source.location, Message::NoDeclarationMatches, function->name);
  }

  if (!source.is_definition || is_in_template(scope_))
    return;
  if (is_in_struct)
    return methods_to_analyze_.push_back(function);
  analyze_body(*function);
  if (!options_.stage && scope_->kind == Scope::Namespace)
    program_.library_functions.push_back(function);
}

void Analyzer::take_definition(Function &function, const Function &definition) {
  const bool is_twice = function.source->is_definition && definition.source->is_definition;
  if (is_twice || !same(function.type, definition.type)) {
    report(definition.location, is_twice ? Message::Redefinition : Message::DifferentResult, function.name);
    report(function.location, Message::PreviousDeclaration);
    return;
  }
  for (const auto [earlier, later] : llvm::zip(function.parameters, definition.parameters)) {
    const Expr *default_value = later->initializer ? later->initializer : earlier->initializer;
    earlier->initializer = later->initializer = default_value;
  }
  if (!definition.source->is_definition)
    return;
  const Declared before = function;
  static_cast<Declared &>(function) = definition;
  function.modifiers.bits |= before.modifiers.bits;
  if (function.attributes.empty())
    function.attributes = before.attributes;
  function.parameters = definition.parameters;
  function.source = definition.source;
  function.scope = definition.scope;
  function.horizon = definition.horizon;
}

void Analyzer::analyze_body(Function &function) {
  if (function.body || !function.source->body)
    return;
  const llvm::SaveAndRestore scope(scope_, scopes_.make(Scope::Block, function.scope));
  const llvm::SaveAndRestore current(function_, &function);
  const llvm::SaveAndRestore horizon(horizon_, function.horizon);
  const llvm::SaveAndRestore block(block_, static_cast<Variable *>(nullptr));
  const llvm::SaveAndRestore breaks(can_break_, false), continues(can_continue_, false);
  if (!function.type->is(Category::Void) && !require_complete(function.type, function.location))
    function.type = error_->type;
  for (const auto [parameter, source] : llvm::zip(function.parameters, function.source->members)) {
    if (!require_complete(parameter->type, parameter->location))
      parameter->type = error_->type;
    add_symbol(source->identifier(), {.kind = Symbol::Variable, .location = source->location, .variable = parameter});
  }
  Stmts statements;
  for (const SourceStmt *inner : function.source->body->statements)
    add_statement(*inner, statements);
  function.body = as_block(statements, function.source->body->location);
}

void Analyzer::require_body(Function &function, Location location) {
  if (function.body || function.needed_at != 0)
    return;
  function.needed_at = location;
  function.depth = instantiation_depth_ + 1;
  needed_functions_.push_back(&function);
}

void Analyzer::finish_bodies() {
  // The list grows as bodies call more.
  for (size_t i = 0; i < needed_functions_.size(); ++i) { // NOLINT(modernize-loop-convert)
    Function &function = *needed_functions_[i];
    const llvm::SaveAndRestore site(instantiated_at_, function.needed_at);
    const llvm::SaveAndRestore depth(instantiation_depth_, function.depth);
    if (!function.source->is_definition)
      find_definition(function);
    analyze_body(function);
  }
}

Function *Analyzer::only_definition(StringRef name, Location location, Message if_missing) {
  Function *found = nullptr;
  for (Function &function : program_.functions) {
    if (function.name != name || !function.body || function.owner || function.origin)
      continue;
    // Of several patch constant functions, DXC takes the last.
    if (found && if_missing == Message::NoEntryPoint) {
      report(function.location, Message::OverloadedEntryPoint, name);
      report(found->location, Message::PreviousDeclaration);
      return nullptr;
    }
    found = &function;
  }
  if (!found)
    report(location, if_missing, name);
  return found;
}

void Analyzer::find_entry_points() {
  if (options_.stage) {
    if (const Function *function = only_definition(options_.entry_point, start_of_file_, Message::NoEntryPoint))
      add_entry_point(*function, *options_.stage);
    return;
  }
  llvm::erase_if(program_.library_functions, [&](const Function *function) {
    const Attribute *shader = function->attributes.find(AttributeKind::Shader);
    if (!shader)
      return false;
    if (const std::optional<Stage> stage = named<Stage>(shader->text); !stage)
      report(shader->location, Message::UnknownStage, shader->text);
    else if (errors_ == 0 && only_definition(function->name, function->location, Message::NoEntryPoint))
      add_entry_point(*function, *stage);
    return true;
  });
}

void Analyzer::add_entry_point(const Function &function, Stage stage) {
  const Function *patch_function = nullptr;
  if (const Attribute *name = function.attributes.find(AttributeKind::PatchConstantFunction);
      name && stage == Stage::Hull)
    patch_function = only_definition(name->text, name->location, Message::NoPatchFunction);
  program_.entry_points.push_back({&function, stage, patch_function});
}

} // namespace bindery::sema
