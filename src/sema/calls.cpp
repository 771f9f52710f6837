#include "sema/calls.hpp"

#include "sema/access.hpp"
#include "sema/casts.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/functions.hpp"
#include "sema/intrinsics.hpp"
#include "sema/modifiers.hpp"
#include "sema/names.hpp"
#include "sema/operators.hpp"
#include "sema/slips.hpp"
#include "sema/templates.hpp"
#include "sema/vulkan_calls.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

std::string argument_types(ArrayRef<const Expr *> arguments) {
  return llvm::join(llvm::map_range(arguments, [](const Expr *argument) { return spelling(argument->type); }), ", ");
}

const Expr *call_value(Analyzer &analyzer, const Expr *value, Exprs arguments, Site site) {
  arguments.insert(arguments.begin(), value);
  const Expr *result = value->is_error() ? analyzer.error : overloaded(analyzer, "()", arguments, site);
  return result ? result : analyzer.report(site, Message::NotCallable, value->type);
}

/// A builtin names exactly one overload of an intrinsic. If that is a method, the first argument is the object.
const Expr *call_builtin(Analyzer &analyzer, const IntrinsicInfo &intrinsic, const syntax::NamePart &name,
                         Exprs arguments, Site site) {
  Callee callee{name, {}, {&intrinsic.id, 1}};
  if (!intrinsic.with.empty() && !arguments.empty() && is_offered(intrinsic, arguments[0])) {
    callee.object = arguments[0];
    arguments.erase(arguments.begin());
  }
  return resolve_call(analyzer, callee, arguments, site);
}

/// Finds an intrinsic such as `dx::MaybeReorderThread` from inside its namespace, or through `using namespace`.
Span<Intrinsic> intrinsics_in_namespaces(const Scope *scope, StringRef name) {
  for (; scope; scope = scope->parent) {
    llvm::SmallVector<const Scope *> visible{scope};
    for (const Scope::Import &import : scope->imports)
      visible.push_back(import.scope);
    for (const Scope *one : visible)
      if (const Span<Intrinsic> found = all_named<Intrinsic>((one->prefix + name).str()); !found.empty())
        return found;
  }
  return {};
}

const Expr *call_by_name(Analyzer &analyzer, const SourceExpr &target, const Exprs &arguments, Site site) {
  const syntax::Name &name = target.name;
  const Scope *scope = qualifier_scope(analyzer, name);
  if (!scope)
    return analyzer.error;
  Callee callee{name.last(), look_up(analyzer, name, scope),
                all_named<Intrinsic>(predefined_name(analyzer, name, scope))};
  callee.is_qualified = !name.is_simple();
  if (name.is_simple() && callee.symbols.empty() && callee.intrinsics.empty())
    callee.intrinsics = intrinsics_in_namespaces(scope, name.last().identifier->text);
  // Inside a template, a function that is declared after the template must not replace an intrinsic. Only
  // argument-dependent lookup may still find it.
  if (name.is_simple() && !callee.intrinsics.empty())
    llvm::erase_if(callee.symbols, [&](const Symbol *symbol) {
      return symbol->order > analyzer.context.horizon && symbol->scope->kind == Scope::Namespace;
    });
  if (!callee.symbols.empty() && !callee.symbols.back()->is_function()) {
    // Shaders name variables `length` or `step`, and go on calling the intrinsic.
    const Expr *value = expression(analyzer, target);
    if (callee.intrinsics.empty() || value->type->is(Category::Struct))
      return call_value(analyzer, value, arguments, site);
    callee.symbols.clear();
  }
  if (name.is_simple() && (callee.symbols.empty() || !callee.symbols.back()->scope->record))
    add_associated(analyzer, callee, arguments);
  const auto is_free = [](Intrinsic row) { return info(row).with.empty() && !info(row).internal; };
  if (callee.symbols.empty() && llvm::none_of(callee.intrinsics, is_free)) {
    for (const IntrinsicInfo &row : rows<Intrinsic>)
      if ((name.is_simple() || scope->prefix.empty()) && name.last().identifier->text == StringRef(row.builtin_name))
        return call_builtin(analyzer, row, name.last(), arguments, site);
    if (const Expr *result = call_vulkan_function(analyzer, name, scope, arguments, site))
      return result;
    report_unknown(analyzer, name.last(), scope, !name.is_simple());
    return analyzer.error;
  }
  return resolve_call(analyzer, callee, arguments, site);
}

const Expr *call_method(Analyzer &analyzer, const Expr *object, const SourceExpr &target, const Exprs &arguments,
                        Site site) {
  Callee callee{target.name.last(), {}, {}, object};
  const StringRef name = callee.name.identifier->text;
  if (object->type->is(Category::Struct)) {
    const Scope *scope = target.name.is_simple() ? object->type->record->scope : qualifier_scope(analyzer, target.name);
    if (!scope)
      return analyzer.error;
    callee.symbols = analyzer.scopes.find_in(scope, callee.name.identifier);
    if (callee.symbols.empty() || !callee.symbols.back()->is_function())
      return call_value(analyzer, member(analyzer, object, target), arguments, site);
    return resolve_call(analyzer, callee, arguments, site);
  }

  if (object->type->is_instance_of(VulkanTemplate::BufferPointer) && name == "Get" && arguments.empty())
    return pointee(analyzer, object, site);
  callee.intrinsics = all_named<Intrinsic>(name);
  if (llvm::any_of(callee.intrinsics, [&](Intrinsic row) { return is_offered(info(row), object); }))
    return resolve_call(analyzer, callee, arguments, site);
  // As in C++, a static method may be called on an object.
  if (object->type->is_held() && !object->has_effects) {
    const Callee alone{callee.name, {}, all_named<Intrinsic>((info(object->type->object).name + ("::" + name)).str())};
    if (!alone.intrinsics.empty())
      return resolve_call(analyzer, alone, arguments, site);
  }
  std::vector<StringRef> offered;
  for (const IntrinsicInfo &row : rows<Intrinsic>)
    if (is_offered(row, object))
      offered.emplace_back(row.name);
  analyzer.report(target.site, Message::NoMember, name, object->type);
  suggest(analyzer, target.site.caret, name, offered);
  return analyzer.error;
}

const Expr *narrowed(Analyzer &analyzer, const Expr *argument, const Type *parameter) {
  return derives_from(argument->type, parameter) ? as_base(analyzer, argument, parameter) : argument;
}

bool is_group_shared(const Expr *argument) {
  const Expr &root = *root_of(argument);
  return root.kind == Expr::Variable && root.variable->has(Modifier::GroupShared);
}

/// DXC does not check that a method's `out` and `inout` arguments may be written, and engines rely on that. A constant
/// in a function is then changed, and a global one or a call's result is copied. Returns false for any other argument.
bool pass_constant_to_method(Analyzer &analyzer, const Expr *argument) {
  const Expr &root = *root_of(argument);
  if (root.kind == Expr::Call || analyzer.context.is_unevaluated)
    return true;
  if (root.kind != Expr::Variable || !root.variable->is_const || root.variable->has(Modifier::Constexpr) ||
      !has_data(argument->type))
    return false;
  const bool is_changed = root.variable->storage == Storage::Local || root.variable->storage == Storage::Parameter;
  analyzer.report(argument->site, Message::ConstantAsOutput, root.variable->name, is_changed ? "it" : "a copy of it");
  root.variable->is_written |= is_changed;
  return true;
}

/// An inline instruction may only read what it is given a pointer to, so that need not be writable.
const Expr *referenced_argument(Analyzer &analyzer, const Expr *argument, const Type *parameter) {
  note_write(analyzer, argument);
  return argument->type->number.is_literal() ? convert(analyzer, argument, parameter)
                                             : narrowed(analyzer, argument, parameter);
}

std::optional<Candidate> with_conversions(Candidate candidate, const Exprs &arguments) {
  const Function *function = candidate.function;
  if (!function || arguments.size() > function->parameters.size() ||
      (arguments.size() < function->parameters.size() && !function->parameters[arguments.size()]->initializer))
    return std::nullopt;
  for (const auto [argument, parameter] : llvm::zip(arguments, function->parameters)) {
    const std::optional<Cost> cost =
        argument_cost(argument, parameter->type, parameter->is_input(), parameter->is_output());
    if (!cost ||
        (parameter->is_shared_parameter() && !(is_group_shared(argument) && same(argument->type, parameter->type))))
      return std::nullopt;
    candidate.cost += *cost;
  }
  return candidate;
}

/// Returns the intrinsic that wins over the shader's own functions, or null. DXC does not consider those functions once
/// an intrinsic fits.
const Candidate *prevailing_intrinsic(Analyzer &analyzer, ArrayRef<Candidate> found, const Exprs &arguments) {
  const Candidate *best = found.back().function ? nullptr : &found.back();
  if (!best || best->intrinsic.intrinsic->yields_to_functions ||
      best->intrinsic.intrinsic->first_model > analyzer.options.shader_model)
    return nullptr;
  // DXC's intrinsics take no aggregate and truncate nothing to a scalar, so there it calls the function.
  for (const auto [argument, parameter] : llvm::zip(arguments, best->intrinsic.types))
    if (argument->type->is_aggregate() || (parameter->is_single() && !argument->type->is_single()))
      return nullptr;
  return best;
}

const Expr *report_no_match(Analyzer &analyzer, const Callee &callee, const Exprs &arguments, Site site) {
  // An error in a template argument was kept quiet while candidates were tried.
  const unsigned errors_before = analyzer.errors;
  for (const SourceExpr *argument : callee.name.arguments)
    template_argument(analyzer, *argument);
  if (analyzer.errors != errors_before)
    return analyzer.error;
  analyzer.report(site, Message::NoMatchingCall, callee.name.identifier, argument_types(arguments));
  for (const Symbol *symbol : callee.symbols)
    analyzer.report(symbol->location, Message::CandidateFunction,
                    symbol->kind == Symbol::Function ? spelling(symbol->function)
                                                     : "the template " + spelling(callee.name.identifier));
  for (const Intrinsic row : callee.intrinsics)
    if (is_offered(info(row), callee.object))
      analyzer.report(0, Message::CandidateFunction, describe(info(row), callee.object));
  return analyzer.error;
}

} // namespace

const Expr *call(Analyzer &analyzer, const SourceExpr &source) {
  const SourceExpr &target = *source.operands[0];
  const Expr *object =
      target.kind == SourceExpr::Member ? contents(analyzer, expression(analyzer, *target.operands[0])) : nullptr;
  Exprs arguments;
  for (const SourceExpr *argument : source.operands.drop_front())
    arguments.push_back(expression(analyzer, *argument));
  if ((object && object->is_error()) || llvm::any_of(arguments, [](const Expr *e) { return e->is_error(); }))
    return analyzer.error;

  if (object)
    return call_method(analyzer, object, target, arguments, source.site);
  if (const Type *type = as_type(analyzer, target).type)
    return construct(analyzer, type, arguments, source.site);
  if (target.kind == SourceExpr::Reference)
    return call_by_name(analyzer, target, arguments, source.site);
  return call_value(analyzer, expression(analyzer, target), arguments, source.site);
}

void add_associated(Analyzer &analyzer, Callee &callee, const Exprs &arguments) {
  for (const Expr *argument : arguments) {
    const Record *record = argument->type->innermost()->record;
    const Scope *home = record ? record->scope : nullptr;
    while (home && home->kind != Scope::Namespace)
      home = home->parent;
    if (!home)
      continue;
    for (const Symbol *symbol : analyzer.scopes.declared_in(home, callee.name.identifier))
      if (symbol->is_function() && !llvm::is_contained(callee.symbols, symbol))
        callee.symbols.push_back(symbol);
  }
}

std::optional<Cost> argument_cost(const Expr *argument, const Type *parameter, bool is_input, bool is_output) {
  const Type *type = argument->type;
  const std::optional<Cost> inward = is_input ? conversion_cost(type, parameter) : 0;
  if (!is_output || !inward)
    return inward;
  if (!type->is_numeric() || !parameter->is_numeric())
    return have_same_layout(type, parameter) || derives_from(type, parameter) || converts_by_scalars(type, parameter) ||
                   (type->is(Category::Array) && !type->is_unsized())
               ? conversion_cost(type, parameter)
               : std::nullopt;
  if (parameter->scalar_count < type->scalar_count && !parameter->is_single())
    return std::nullopt;
  const std::optional<Cost> outward = conversion_cost(parameter, type);
  return outward ? std::optional(*inward + *outward) : std::nullopt;
}

llvm::SmallVector<Candidate, 2> candidates(Analyzer &analyzer, const Callee &callee, const Exprs &arguments) {
  llvm::SmallVector<Candidate, 2> found;
  bool hides_intrinsics = false;
  for (const Symbol *symbol : callee.symbols) {
    Candidate candidate;
    if (symbol->kind == Symbol::Function && !callee.name.has_arguments) {
      candidate = {.specificity = ~0U, .function = symbol->function};
    } else if (symbol->kind == Symbol::Template && symbol->is_function()) {
      llvm::SmallVector<const Type *, 4> types;
      for (const Expr *argument : arguments)
        types.push_back(argument->type);
      candidate = deduce(analyzer, *symbol->pattern, callee.name, types);
    }
    if (const std::optional<Candidate> fitting = with_conversions(candidate, arguments)) {
      found.push_back(*fitting);
      hides_intrinsics |= symbol->scope->record != nullptr;
    }
  }
  // Among an intrinsic's overloads, one that takes the arguments in their own shapes (scalar, vector or matrix) wins
  // whatever its conversions cost. So `mul` of two matrices is their product even if one has a single row.
  std::optional<Candidate> best;
  for (const Intrinsic row : callee.intrinsics)
    if (!hides_intrinsics && is_offered(info(row), callee.object))
      if (const std::optional<Candidate> fitting = match(analyzer, info(row), callee, arguments);
          fitting && (!best || std::pair(fitting->reshaped, fitting->cost) < std::pair(best->reshaped, best->cost)))
        best = fitting;
  if (best)
    found.push_back(*best);
  return found;
}

const Expr *resolve_call(Analyzer &analyzer, const Callee &callee, const Exprs &arguments, Site site) {
  const unsigned errors_before = analyzer.errors;
  const auto found = candidates(analyzer, callee, arguments);
  if (analyzer.errors != errors_before)
    return analyzer.error;
  if (found.empty())
    return report_no_match(analyzer, callee, arguments, site);
  // At the same cost, a function beats a template, which beats an intrinsic that does not prevail.
  const auto rank = [](const Candidate &c) {
    return std::tuple(without_preferences(c.cost), !c.function, ~c.specificity, c.cost);
  };
  const Candidate *best = std::ranges::min_element(found, {}, rank);
  if (best->function && !callee.is_qualified)
    if (const Candidate *intrinsic = prevailing_intrinsic(analyzer, found, arguments)) {
      // A template of an intrinsic's name nearly always extends it to other types, and gives the same result.
      if (!best->function->origin) {
        analyzer.report(site, Message::HiddenByIntrinsic, callee.name.identifier);
        analyzer.report(best->function->location, Message::CandidateFunction, best->function);
      }
      best = intrinsic;
    }
  if (!best->function)
    return make_intrinsic_call(analyzer, *best, callee.object, arguments, site);

  llvm::SmallVector<Function *, 2> tied;
  for (const Candidate &other : found)
    if (rank(other) == rank(*best) && !llvm::is_contained(tied, other.function))
      tied.push_back(other.function);
  // A template that was declared before it was defined is found twice.
  if (tied.size() == 2 && tied[0]->origin && !tied[0]->source->is_definition && same_parameters(*tied[0], *tied[1]))
    tied.erase(tied.begin());
  if (tied.size() == 1)
    return make_call(analyzer, *tied[0], callee.object, arguments, site);
  analyzer.report(site, Message::AmbiguousCall, callee.name.identifier, argument_types(arguments));
  for (const Function *function : tied)
    analyzer.report(function->location, Message::CandidateFunction, function);
  return analyzer.error;
}

const Expr *make_call(Analyzer &analyzer, Function &function, const Expr *object, const Exprs &arguments, Site site) {
  if (!function.type->is(Category::Void) && !require_complete(analyzer, function.type, site.caret))
    return analyzer.error;
  if (function.attributes.has(AttributeKind::TypeDefinition))
    return define_spirv_type(analyzer, function, arguments, site);
  Exprs operands;
  if (function.owner) {
    object = object ? object : this_object(analyzer, site, function.name);
    if (object->is_error())
      return analyzer.error;
    if (!derives_from(object->type, function.owner->type) && !function.owner->fields.empty())
      return analyzer.report(site, Message::NoThis, function.name);
    operands.push_back(as_base(analyzer, object, function.owner->type));
    if (root_of(object)->kind == Expr::This)
      analyzer.context.function->calls_on_this.push_back(&function);
    else if (!function.body || function.writes_this || !function.calls_on_this.empty())
      note_write(analyzer, object);
  }
  const bool is_member = function.owner || (function.origin ? function.origin->scope : function.scope)->record;
  for (const auto [i, parameter] : llvm::enumerate(function.parameters)) {
    const Expr *argument = i < arguments.size() ? arguments[i] : default_value(analyzer, *parameter, site.caret);
    if (argument->is_error())
      return analyzer.error;
    if (!function.origin && !function.owner)
      check_coherence(analyzer, *argument, *parameter->type);
    const bool is_own_storage = parameter->is_output() || parameter->attributes.has(AttributeKind::Reference);
    if (!is_own_storage)
      operands.push_back(convert(analyzer, argument, parameter->type));
    else if (!parameter->is_output() && function.attributes.has(AttributeKind::Instruction))
      operands.push_back(referenced_argument(analyzer, argument, parameter->type));
    else if (parameter->is_shared_parameter() ? parameter->is_const
                                              : is_member && pass_constant_to_method(analyzer, argument))
      operands.push_back(narrowed(analyzer, argument, parameter->type));
    else
      operands.push_back(output_argument(analyzer, argument, parameter->type));
    if (const Expr *root = root_of(argument); is_own_storage && root->kind == Expr::Variable)
      analyzer.passed_on.push_back({root->variable, &function, i});
  }
  if (!analyzer.context.is_unevaluated)
    require_body(analyzer, function, site.caret);
  Expr *result = make(analyzer, Expr::Call, function.type, site, operands);
  result->function = &function;
  result->has_effects = true;
  if (!object || function.owner || !object->has_effects)
    return result;
  return make(analyzer, Expr::Comma, result->type, site, {object, result});
}

const Expr *output_argument(Analyzer &analyzer, const Expr *argument, const Type *parameter) {
  // Shaders pass a global resource as `inout` to say that its contents change.
  const Expr &root = *root_of(argument);
  const bool is_global_resource =
      root.kind == Expr::Variable && root.variable->storage == Storage::Uniform && !has_data(argument->type);
  if (!is_global_resource && !require_writable(analyzer, argument))
    return analyzer.error;
  return narrowed(analyzer, argument, parameter);
}

} // namespace bindery::sema
