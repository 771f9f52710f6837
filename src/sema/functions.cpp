#include "sema/functions.hpp"

#include "sema/access.hpp"
#include "sema/attributes.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/modifiers.hpp"
#include "sema/names.hpp"
#include "sema/statements.hpp"
#include "sema/templates.hpp"
#include "sema/variables.hpp"

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

bool is_in_template(const Scope *scope) {
  return scope && ((scope->record && scope->record->origin) || is_in_template(scope->parent));
}

void check_operator(Analyzer &analyzer, const Function &function) {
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
    analyzer.report(function.location, Message::WrongOperandCount, name, operands);
  else if (row && !function.owner &&
           (analyzer.context.scope->record || llvm::none_of(function.parameters, is_own_type)))
    analyzer.report(function.location, Message::OperatorOnNumbers, name);
}

Variable *parameter(Analyzer &analyzer, const SourceDecl &source) {
  analyzer.effort.add_node();
  auto *variable = analyzer.arena.make<Variable>();
  describe(analyzer, *variable, source, Subject::Parameter);
  variable->storage = Storage::Parameter;
  variable->is_const = variable->has(Modifier::Const);
  variable->needs_address = variable->attributes.has(AttributeKind::Reference) || variable->is_shared_parameter();
  const Type *type = variable->type;
  if (type->is(Category::Void))
    variable->type = analyzer.report(source.location, Message::Incomplete, type)->type;
  else if (type->is_unsized() && !type->element->is(Category::Resource))
    variable->type = analyzer.report(source.location, Message::NeedsLength)->type;
  else if (type->innermost()->is(Category::String))
    variable->type = analyzer.report(source.location, Message::ObjectNotAllowed, "a parameter", type)->type;
  if (source.initializer && analyzer.context.use) {
    variable->initializer = make(analyzer, Expr::Error, analyzer.error->type, source.location);
    analyzer.deferred_defaults[variable->initializer] = {source.initializer, analyzer.context.scope,
                                                         analyzer.context.horizon};
  } else if (source.initializer && require_complete(analyzer, variable->type, source.location)) {
    initialize(analyzer, *variable, *source.initializer);
  }
  return variable;
}

} // namespace

bool same_parameters(const Function &a, const Function &b) {
  return llvm::equal(a.parameters, b.parameters, [](const Variable *x, const Variable *y) {
    return same(x->type, y->type) && x->is_output() == y->is_output() &&
           x->is_shared_parameter() == y->is_shared_parameter();
  });
}

std::string spelling(const Function *function) {
  llvm::SmallVector<std::string> parameters;
  for (const Variable *parameter : function->parameters) {
    const char *direction = parameter->is_shared_parameter() ? "groupshared "
                            : parameter->is_input()          ? "inout "
                                                             : "out ";
    parameters.push_back((parameter->is_output() ? direction : "") + spelling(parameter->type));
  }
  return spelling(function->type) + " " + function->name.str() + "(" + llvm::join(parameters, ", ") + ")";
}

Function &signature(Analyzer &analyzer, const SourceDecl &source) {
  analyzer.effort.add_node();
  Function &function = analyzer.program.functions.emplace_back();
  describe(analyzer, function, source, Subject::Function);
  function.source = &source;
  function.scope = analyzer.context.scope;
  function.horizon = analyzer.context.horizon;
  const Scope *home = analyzer.context.scope;
  while (home->kind == Scope::Block)
    home = home->parent;
  if (!function.has(Modifier::Static))
    function.owner = home->record;
  if (!analyzer.context.scope->prefix.empty())
    function.name = qualified(analyzer, function.name);

  llvm::SmallVector<Variable *, 8> parameters;
  for (const SourceDecl *member : source.members)
    parameters.push_back(parameter(analyzer, *member));
  function.parameters = analyzer.arena.copy(parameters);
  if (function.type->is_unsized())
    function.type = analyzer.report(source.location, Message::NeedsLength)->type;
  else if (function.type->innermost()->is(Category::String))
    function.type = analyzer.report(source.location, Message::ObjectNotAllowed, "a result", function.type)->type;
  check_operator(analyzer, function);
  if (llvm::any_of(parameters, std::mem_fn(&Variable::is_shared_parameter)) &&
      (function.has(Modifier::Export) || function.attributes.has(AttributeKind::NoInline)))
    analyzer.report(source.location, Message::GroupSharedInInterface,
                    function.has(Modifier::Export) ? "exported" : "[noinline]");
  return function;
}

void check_defaults(Analyzer &analyzer, const Function &function) {
  for (size_t i = 1; i < function.parameters.size(); ++i)
    if (function.parameters[i - 1]->initializer && !function.parameters[i]->initializer)
      analyzer.report(function.parameters[i]->location, Message::MissingDefault);
}

const Expr *default_value(Analyzer &analyzer, Variable &parameter, Location location) {
  const auto found = analyzer.deferred_defaults.find(parameter.initializer);
  if (found == analyzer.deferred_defaults.end())
    return parameter.initializer ? parameter.initializer : analyzer.error;
  const DeferredDefault deferred = found->second;
  const auto outer = analyzer.enter(analyzer.context.elsewhere(deferred.scope, deferred.horizon));
  analyzer.note_use(location, parameter.name);
  // The default value is analysed only once, so an error in it must be reported now, even under SFINAE.
  analyzer.context.is_sfinae = false;
  if (!require_complete(analyzer, parameter.type, location))
    return analyzer.error;
  initialize(analyzer, parameter, *deferred.source);
  return parameter.initializer;
}

void declare_function(Analyzer &analyzer, const SourceDecl &source) {
  const bool is_local = analyzer.context.scope->kind == Scope::Block,
             is_in_struct = analyzer.context.scope->kind == Scope::Members;
  if (is_local && source.is_definition) {
    analyzer.report(source.location, Message::NotAllowedHere, "a function");
    return;
  }
  const auto outer = analyzer.enter(qualifier_scope(analyzer, source.name));
  if (!analyzer.context.scope)
    return;
  while (is_local && analyzer.context.scope->kind != Scope::Namespace)
    analyzer.context.scope = analyzer.context.scope->parent;
  Function *function = &signature(analyzer, source);

  const auto known = analyzer.scopes.declared_in(analyzer.context.scope, source.identifier());
  const auto *earlier = llvm::find_if(known, [&](const Symbol *symbol) {
    return symbol->kind == Symbol::Function && symbol->scope == analyzer.context.scope &&
           same_parameters(*symbol->function, *function);
  });
  if (source.is_conversion && analyzer.context.scope->record) {
    analyzer.context.scope->record->conversions.push_back(function);
  } else if (earlier != known.end()) {
    take_definition(analyzer, *(*earlier)->function, *function);
    function = (*earlier)->function;
  } else if (source.name.is_simple() && !source.is_conversion) {
    add_symbol(analyzer, source.identifier(),
               {.kind = Symbol::Function, .location = source.location, .function = function});
  } else {
    analyzer.report(source.location, Message::NoDeclarationMatches, function->name);
  }

  check_defaults(analyzer, *function);
  if (!source.is_definition || is_in_template(analyzer.context.scope))
    return;
  if (is_in_struct)
    return analyzer.methods_to_analyze.push_back(function);
  analyze_body(analyzer, *function);
  if (!analyzer.options.stage && analyzer.context.scope->kind == Scope::Namespace)
    analyzer.program.library_functions.push_back(function);
}

void take_definition(Analyzer &analyzer, Function &function, const Function &definition) {
  const bool is_twice = function.source->is_definition && definition.source->is_definition;
  if (is_twice || !same(function.type, definition.type)) {
    analyzer.report(definition.location, is_twice ? Message::Redefinition : Message::DifferentResult, function.name);
    analyzer.report(function.location, Message::PreviousDeclaration);
    return;
  }
  for (const auto [earlier, later] : llvm::zip(function.parameters, definition.parameters)) {
    if (earlier->initializer && later->initializer && !function.origin)
      analyzer.report(later->location, Message::DefaultTwice);
    if (earlier->is_input() != later->is_input())
      analyzer.report(later->location, Message::DifferentDirection);
    earlier->initializer = later->initializer = later->initializer ? later->initializer : earlier->initializer;
  }
  if (!definition.attributes.empty())
    function.attributes = merged(analyzer, function.attributes, definition.attributes);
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

void analyze_body(Analyzer &analyzer, Function &function) {
  if (function.body || !function.source->body)
    return;
  Ranges ranges;
  const auto outer =
      analyzer.enter(analyzer.context.elsewhere(analyzer.scopes.make(Scope::Block, function.scope), function.horizon));
  analyzer.context.function = &function;
  analyzer.context.ranges = &ranges;
  if (!function.type->is(Category::Void) && !require_complete(analyzer, function.type, function.location))
    function.type = analyzer.error->type;
  for (const auto [parameter, source] : llvm::zip(function.parameters, function.source->members)) {
    if (!require_complete(analyzer, parameter->type, parameter->location))
      parameter->type = analyzer.error->type;
    add_symbol(analyzer, source->identifier(),
               {.kind = Symbol::Variable, .location = source->location, .variable = parameter});
  }
  Stmts statements;
  for (const SourceStmt *inner : function.source->body->statements)
    add_statement(analyzer, *inner, statements);
  function.body = as_block(analyzer, statements, function.source->body->location);
  report_ranges(analyzer, ranges);
}

void require_body(Analyzer &analyzer, Function &function, Location location) {
  if (function.body || function.needed_at != 0)
    return;
  function.needed_at = location;
  function.depth = analyzer.context.instantiation_depth + 1;
  analyzer.needed_functions.push_back(&function);
  if (analyzer.context.use)
    analyzer.needed_through[&function] = analyzer.context.use;
}

void finish_bodies(Analyzer &analyzer) {
  // The list grows during the loop, as the bodies call further functions.
  for (size_t i = 0; i < analyzer.needed_functions.size() && !analyzer.has_given_up; ++i) {
    Function &function = *analyzer.needed_functions[i];
    const auto outer = analyzer.enter({.scope = analyzer.global_scope,
                                       .instantiation_depth = function.depth,
                                       .use = analyzer.needed_through.lookup(&function)});
    analyzer.note_use(function.needed_at, {}, &function);
    if (!function.source->is_definition)
      find_definition(analyzer, function);
    analyze_body(analyzer, function);
  }
}

void spread_need_of_address(Analyzer &analyzer) {
  llvm::DenseMap<const Variable *, llvm::TinyPtrVector<Variable *>> arguments;
  std::vector<const Variable *> needy;
  for (const PassedOn &passed : analyzer.passed_on) {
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
