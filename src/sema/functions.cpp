// Functions: their signatures, and when their bodies are analysed.
#include "sema/analyzer.hpp"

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
  effort_.add_node();
  Function &function = program_.functions.emplace_back();
  describe(function, source, Subject::Function);
  function.source = &source;
  function.scope = context_.scope;
  function.horizon = context_.horizon;
  const Scope *home = context_.scope;
  while (home->kind == Scope::Block)
    home = home->parent;
  if (!function.has(Modifier::Static))
    function.owner = home->record;
  if (!context_.scope->prefix.empty())
    function.name = qualified(function.name);

  llvm::SmallVector<Variable *, 8> parameters;
  for (const SourceDecl *member : source.members)
    parameters.push_back(parameter(*member));
  function.parameters = arena_.copy(parameters);
  if (function.type->is_unsized())
    function.type = report(source.location, Message::NeedsLength)->type;
  else if (function.type->innermost()->is(Category::String))
    function.type = report(source.location, Message::ObjectNotAllowed, "a result", function.type)->type;
  check_operator(function);
  return function;
}

void Analyzer::check_defaults(const Function &function) {
  for (size_t i = 1; i < function.parameters.size(); ++i)
    if (function.parameters[i - 1]->initializer && !function.parameters[i]->initializer)
      report(function.parameters[i]->location, Message::MissingDefault);
}

void Analyzer::check_operator(const Function &function) {
  const StringRef name = function.source->identifier()->text;
  if (!name.starts_with("operator"))
    return;
  const std::optional<Operator> row = named<Operator>(name);
  const int operands = static_cast<int>(function.parameters.size()) + (function.owner != nullptr);
  const auto is_own_type = [](const Variable *operand) {
    return operand->type->record || operand->type->is(Category::Error);
  };
  if (row ? operands < info(*row).least_operands || operands > info(*row).most_operands
          : function.source->is_conversion && (operands != 1 || !function.owner))
    report(function.location, Message::WrongOperandCount, name, operands);
  else if (row && !function.owner && (context_.scope->record || llvm::none_of(function.parameters, is_own_type)))
    report(function.location, Message::OperatorOnNumbers, name);
}

Variable *Analyzer::parameter(const SourceDecl &source) {
  effort_.add_node();
  auto *variable = arena_.make<Variable>();
  describe(*variable, source, Subject::Parameter);
  variable->storage = Storage::Parameter;
  variable->is_const = variable->has(Modifier::Const);
  variable->needs_address = variable->attributes.has(AttributeKind::Reference);
  const Type *type = variable->type;
  if (type->is(Category::Void))
    variable->type = report(source.location, Message::Incomplete, type)->type;
  else if (type->is_unsized() && !type->element->is(Category::Resource))
    variable->type = report(source.location, Message::NeedsLength)->type;
  else if (type->innermost()->is(Category::String))
    variable->type = report(source.location, Message::ObjectNotAllowed, "a parameter", type)->type;
  if (source.initializer && context_.instantiated_at != 0) {
    variable->initializer = make(Expr::Error, error_->type, source.location);
    deferred_defaults_[variable->initializer] = {source.initializer, context_.scope, context_.horizon};
  } else if (source.initializer && require_complete(variable->type, source.location)) {
    initialize(*variable, *source.initializer);
  }
  return variable;
}

const Expr *Analyzer::default_value(Variable &parameter, Location location) {
  const auto found = deferred_defaults_.find(parameter.initializer);
  if (found == deferred_defaults_.end())
    return parameter.initializer ? parameter.initializer : error_;
  const Deferred deferred = found->second;
  const auto outer = enter(context_.elsewhere(deferred.scope, deferred.horizon));
  context_.instantiated_at = location;
  // The result is kept, so its error must not be lost.
  context_.is_quiet = false;
  if (!require_complete(parameter.type, location))
    return error_;
  initialize(parameter, *deferred.source);
  return parameter.initializer;
}

void Analyzer::declare_function(const SourceDecl &source) {
  const bool is_local = context_.scope->kind == Scope::Block, is_in_struct = context_.scope->kind == Scope::Members;
  if (is_local && source.is_definition) {
    report(source.location, Message::NotAllowedHere, "a function");
    return;
  }
  const auto outer = enter(qualifier_scope(source.name));
  if (!context_.scope)
    return;
  while (is_local && context_.scope->kind != Scope::Namespace)
    context_.scope = context_.scope->parent;
  Function *function = &signature(source);

  const auto known = scopes_.declared_in(context_.scope, source.identifier());
  const auto *earlier = llvm::find_if(known, [&](const Symbol *symbol) {
    return symbol->kind == Symbol::Function && symbol->scope == context_.scope &&
           same_parameters(*symbol->function, *function);
  });
  if (source.is_conversion && context_.scope->record) {
    context_.scope->record->conversions.push_back(function);
  } else if (earlier != known.end()) {
    take_definition(*(*earlier)->function, *function);
    function = (*earlier)->function;
  } else if (source.name.is_simple() && !source.is_conversion) {
    add_symbol(source.identifier(), {.kind = Symbol::Function, .location = source.location, .function = function});
  } else {
    report(source.location, Message::NoDeclarationMatches, function->name);
  }

  check_defaults(*function);
  if (!source.is_definition || is_in_template(context_.scope))
    return;
  if (is_in_struct)
    return methods_to_analyze_.push_back(function);
  analyze_body(*function);
  if (!options_.stage && context_.scope->kind == Scope::Namespace)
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
    if (earlier->initializer && later->initializer && !function.origin)
      report(later->location, Message::DefaultTwice);
    if (earlier->is_input() != later->is_input())
      report(later->location, Message::DifferentDirection);
    earlier->initializer = later->initializer = later->initializer ? later->initializer : earlier->initializer;
  }
  if (!definition.attributes.empty())
    function.attributes = merged(function.attributes, definition.attributes);
  if (!definition.source->is_definition)
    return;
  const Declared before = function;
  static_cast<Declared &>(function) = definition;
  function.modifiers.bits |= before.modifiers.bits;
  function.attributes = before.attributes;
  function.parameters = definition.parameters;
  function.source = definition.source;
  function.scope = definition.scope;
  function.horizon = definition.horizon;
}

void Analyzer::analyze_body(Function &function) {
  if (function.body || !function.source->body)
    return;
  Ranges ranges;
  const auto outer = enter(context_.elsewhere(scopes_.make(Scope::Block, function.scope), function.horizon));
  context_.function = &function;
  context_.ranges = &ranges;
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
  report_ranges(ranges);
}

void Analyzer::require_body(Function &function, Location location) {
  if (function.body || function.needed_at != 0)
    return;
  function.needed_at = location;
  function.depth = context_.instantiation_depth + 1;
  needed_functions_.push_back(&function);
}

void Analyzer::finish_bodies() {
  // The list grows as bodies call more.
  for (size_t i = 0; i < needed_functions_.size() && !has_given_up_; ++i) {
    Function &function = *needed_functions_[i];
    const auto outer =
        enter({.scope = global_scope_, .instantiation_depth = function.depth, .instantiated_at = function.needed_at});
    if (!function.source->is_definition)
      find_definition(function);
    analyze_body(function);
  }
}

void Analyzer::spread_need_of_address() {
  llvm::DenseMap<const Variable *, llvm::TinyPtrVector<Variable *>> arguments;
  std::vector<const Variable *> needy;
  for (const PassedOn &passed : passed_on_) {
    const Variable *parameter = passed.callee->parameters[passed.index];
    arguments[parameter].push_back(passed.argument);
    if (parameter->needs_address && arguments[parameter].size() == 1)
      needy.push_back(parameter);
  }
  for (size_t i = 0; i < needy.size(); ++i)
    for (Variable *argument : arguments[needy[i]])
      if (!std::exchange(argument->needs_address, true))
        needy.push_back(argument);
}

} // namespace bindery::sema
