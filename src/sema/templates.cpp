#include "sema/templates.hpp"

#include "sema/attributes.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/functions.hpp"
#include "sema/names.hpp"
#include "sema/orientation.hpp"
#include "sema/records.hpp"
#include "sema/variables.hpp"
#include "sema/vulkan_types.hpp"

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

constexpr unsigned instantiation_depth_limit = 1024;

Bindings as_bindings(ArrayRef<TemplateArgument> arguments) { return {arguments.begin(), arguments.end()}; }

TemplateArguments canonical(TemplateArguments arguments) {
  for (TemplateArgument &argument : arguments)
    argument.type = argument.type->canonical;
  return arguments;
}

bool is_specialized(const Function *function) {
  return function && function->source->is_template && function->source->template_parameters.empty();
}

Template *template_among(ArrayRef<const Symbol *> symbols) {
  return !symbols.empty() && symbols.back()->kind == Symbol::Template ? symbols.back()->pattern : nullptr;
}

bool same_kinds(const SourceDecl &first, const SourceDecl &second) {
  return llvm::equal(first.template_parameters, second.template_parameters,
                     [](const SourceDecl *a, const SourceDecl *b) { return a->kind == b->kind && same_kinds(*a, *b); });
}

void redeclare_struct_template(Analyzer &analyzer, Template &known, const SourceDecl &source) {
  if (!same_kinds(*known.source, source)) {
    analyzer.report(source.location, Message::DifferentTemplateParameters, source.identifier());
  } else if (source.is_definition) {
    known.horizon = analyzer.scopes.symbol_count() - 1;
    known.first_declaration = std::exchange(known.source, &source);
  }
}

void add_specialization(Analyzer &analyzer, Template &known, const SourceDecl &source) {
  const Template::Instance *instance = source.template_parameters.empty() && source.kind == SourceDecl::Struct
                                           ? instantiate(analyzer, known, source.name.last())
                                           : nullptr;
  if (instance && instance->named.type->record->is_complete)
    analyzer.report(source.location, Message::SpecializedTooLate, instance->named.type);
  known.specializations.push_back({&source, analyzer.scopes.symbol_count() - 1});
}

void specialize_function(Analyzer &analyzer, const SourceDecl &source) {
  const Function &definition = signature(analyzer, source);
  llvm::SmallVector<const Type *> types;
  for (const Variable *parameter : definition.parameters)
    types.push_back(parameter->type);
  for (const Symbol *symbol : Symbols(analyzer.scopes.declared_in(analyzer.context.scope, source.identifier()))) {
    Function *function = symbol->kind == Symbol::Function && !source.name.is_simple() ? symbol->function : nullptr;
    if (symbol->kind == Symbol::Template && symbol->is_function())
      function = deduce(analyzer, *symbol->pattern, source.name.last(), types, definition.type).function;
    if (!function || !same_parameters(*function, definition) || !same(function->type, definition.type))
      continue;
    if (source.is_definition && is_specialized(function)) {
      analyzer.report(source.location, Message::Redefinition, function->name);
    } else if (source.is_definition) {
      function->source = &source;
      function->parameters = definition.parameters;
      function->scope = analyzer.context.scope;
      function->horizon = analyzer.scopes.symbol_count() - 1;
      require_body(analyzer, *function, source.location);
      if (function->origin)
        function->origin->instances.try_emplace(canonical(function->arguments),
                                                Template::Instance{.function = function});
    }
    return;
  }
  analyzer.report(source.location, Message::NoDeclarationMatches, source.identifier());
}

const Type *template_named(Analyzer &analyzer, const SourceExpr &source) {
  const syntax::Name *name = source.kind == SourceExpr::Reference ? &source.name : nullptr;
  const Scope *scope = name && !name->last().has_arguments ? qualifier_scope(analyzer, *name) : nullptr;
  const Symbols found = scope ? look_up(analyzer, *name, scope, true) : Symbols();
  const Template *pattern = template_among(found);
  // Inside an instance, the template's name is that of the instance too.
  if (!found.empty() && found.back()->kind == Symbol::Type && found.back()->scope->record &&
      found.back()->scope->record == found.back()->type->record)
    pattern = found.back()->type->record->origin;
  return pattern ? pattern->as_argument : nullptr;
}

std::optional<Bindings> written_arguments(Analyzer &analyzer, const SourceDecl &source, const syntax::NamePart &part) {
  if (part.arguments.size() > source.template_parameters.size()) {
    analyzer.report(part.location, Message::TemplateArgumentCount, part.identifier, 0,
                    source.template_parameters.size());
    return std::nullopt;
  }
  Bindings bindings;
  for (const auto [argument, parameter] : llvm::zip(part.arguments, source.template_parameters))
    if (bindings.emplace_back(template_argument(analyzer, *argument, parameter->is_template, &source))
            ->type->is(Category::Error))
      return std::nullopt;
  return bindings;
}

/// Fills in defaults, and makes the scope in which the parameters mean the arguments.
Scope *bind_parameters(Analyzer &analyzer, ArrayRef<const SourceDecl *> parameters,
                       ArrayRef<const SourceDecl *> defaults, Scope *parent, const Bindings &bindings,
                       Location location, TemplateArguments &arguments) {
  const auto outer = analyzer.enter(analyzer.scopes.make(Scope::Block, parent));
  for (const auto [i, parameter] : llvm::enumerate(parameters)) {
    analyzer.effort.add_node();
    std::optional<TemplateArgument> argument = i < bindings.size() ? bindings[i] : std::nullopt;
    const SourceExpr *usual =
        parameter->initializer || i >= defaults.size() ? parameter->initializer : defaults[i]->initializer;
    if (!argument && usual)
      argument = template_argument(analyzer, *usual, parameter->is_template);
    const StringRef name = parameter->identifier() ? parameter->identifier()->text : "";
    const bool takes_type = parameter->kind == SourceDecl::Typedef;
    if (!argument)
      return analyzer.report(location, Message::MissingTemplateArgument, name), nullptr;
    const Type *type = takes_type ? argument->type : resolve(analyzer, *parameter->type).type;
    if (argument->type->is(Category::Error) || type->is(Category::Error))
      return nullptr;
    Template *given = type->record ? type->record->stands_for : nullptr;
    if (parameter->is_template && (!given || !same_kinds(*parameter, *given->source)))
      return analyzer.report(location, Message::WrongTemplateArgument, name, "a template with parameters like its own"),
             nullptr;
    if ((given && !parameter->is_template) || takes_type == argument->value.has_value() ||
        (!takes_type && (!type->is(Category::Scalar) || type->number.is_real())))
      return analyzer.report(location, Message::WrongTemplateArgument, name, takes_type ? "a type" : "an integer"),
             nullptr;

    Symbol symbol{
        .kind = Symbol::Type, .location = parameter->location, .type = type, .qualifiers = argument->qualifiers};
    if (given) {
      symbol = {.kind = Symbol::Template, .location = parameter->location, .pattern = given};
    } else if (!takes_type) {
      symbol.kind = Symbol::Constant;
      symbol.constant = constant(analyzer, type, convert({*argument->value}, literal_int, type->number), location);
      argument = {type, symbol.constant->value.integer};
    }
    symbol.is_dependent = true;
    add_symbol(analyzer, parameter->identifier(), symbol);
    arguments.push_back(*argument);
  }
  return analyzer.context.scope;
}

/// The definition that fits the arguments best. If that is a specialization, the context moves into it.
const SourceDecl *choose_specialization(Analyzer &analyzer, const Template &pattern, const TemplateArguments &arguments,
                                        Location location) {
  const SourceDecl *chosen = pattern.source;
  std::optional<unsigned> best;
  bool is_tied = false;
  analyzer.effort.add_lookups(4 * pattern.specializations.size());
  Context chosen_context = analyzer.context;
  for (const Template::Specialization &entry : pattern.specializations) {
    const SourceDecl *specialization = entry.source;
    const auto outer = analyzer.enter(analyzer.context.elsewhere(pattern.scope, entry.horizon));
    Deduction deduction(analyzer, pattern.scope, specialization->template_parameters);
    for (const auto [written, argument] : llvm::zip(specialization->name.last().arguments, arguments))
      deduction.match(*written, argument);
    const std::optional<Bindings> bindings = deduction.result();
    Scope *candidate = nullptr;
    TemplateArguments own, spelt;
    const auto substitute = [&] {
      candidate =
          bind_parameters(analyzer, specialization->template_parameters, {}, pattern.scope, *bindings, location, own);
      analyzer.context.scope = candidate;
      if (const auto written =
              candidate ? written_arguments(analyzer, *pattern.source, specialization->name.last()) : std::nullopt)
        bind_parameters(analyzer, pattern.source->template_parameters, pattern.first_declaration->template_parameters,
                        pattern.scope, *written, location, spelt);
    };
    const unsigned rank = specialization->template_parameters.empty() ? ~0U : deduction.specificity();
    if (bindings && rank >= best && analyzer.try_sfinae(substitute) &&
        llvm::equal(spelt, arguments, std::mem_fn(&TemplateArgument::is_same_as))) {
      // A specialization's forward declaration must not be ambiguous with its definition.
      const auto is_defined = [](const SourceDecl *decl) {
        return decl->kind != SourceDecl::Struct || decl->is_definition;
      };
      if (rank == best && !is_defined(specialization))
        continue;
      is_tied = rank == best && is_defined(chosen);
      best = rank;
      chosen = specialization;
      chosen_context = analyzer.context.within(candidate);
    }
  }
  analyzer.context = chosen_context;
  if (is_tied)
    analyzer.report(location, Message::AmbiguousSpecialization, chosen->identifier());
  return chosen;
}

} // namespace

std::string instance_name(StringRef name, ArrayRef<TemplateArgument> arguments) {
  constexpr size_t longest = 256;
  llvm::SmallVector<std::string> parts;
  for (const TemplateArgument &argument : arguments) {
    std::string &part = parts.emplace_back();
    for (const ModifierInfo &row : rows<Modifier>)
      if (argument.qualifiers.contains(row.id))
        part += std::string(row.name) + " ";
    part += argument.value ? std::to_string(*argument.value) : spelling(argument.type).substr(0, longest);
  }
  return name.str() + "<" + llvm::join(parts, ", ") + ">";
}

void declare_template(Analyzer &analyzer, const SourceDecl &source) {
  if (!source.identifier() || source.kind == SourceDecl::Namespace || source.kind == SourceDecl::Block ||
      analyzer.context.scope->kind == Scope::Block) {
    analyzer.report(source.location, Message::NotAllowedHere, "a template");
    return;
  }
  const ArrayRef<syntax::NamePart> parts = source.name.parts;
  const bool is_full_specialization = source.template_parameters.empty();
  if (parts.size() > 1 && parts.end()[-2].has_arguments && !is_full_specialization) {
    const syntax::Name owner{source.name.is_global, parts.drop_back()};
    const Scope *scope = qualifier_scope(analyzer, owner);
    Template *pattern = scope ? template_among(look_up(analyzer, owner, scope, true)) : nullptr;
    if (pattern && (source.kind == SourceDecl::Function || source.kind == SourceDecl::Variable))
      pattern->member_definitions.push_back(&source);
    else if (scope)
      analyzer.report(source.location, Message::NoDeclarationMatches, source.identifier());
    return;
  }

  const auto outer = analyzer.enter(qualifier_scope(analyzer, source.name));
  if (!analyzer.context.scope)
    return;
  if (source.kind == SourceDecl::Function && is_full_specialization)
    return specialize_function(analyzer, source);
  if (source.kind == SourceDecl::Variable && is_full_specialization && !source.name.last().has_arguments &&
      !source.name.is_simple())
    return define_static_member(analyzer, source, analyzer.context.scope);
  Template *known = template_among(analyzer.scopes.declared_in(analyzer.context.scope, source.identifier()));
  if (known && source.kind != SourceDecl::Function && known->source->kind == source.kind) {
    if (source.name.last().has_arguments)
      return add_specialization(analyzer, *known, source);
    if (source.kind == SourceDecl::Struct && !(source.is_definition && known->source->is_definition))
      return redeclare_struct_template(analyzer, *known, source);
  }
  if (source.name.last().has_arguments || is_full_specialization) {
    analyzer.report(source.location, Message::NoDeclarationMatches, source.identifier());
    return;
  }
  Template &pattern = analyzer.templates.emplace_back();
  pattern.source = pattern.first_declaration = &source;
  pattern.scope = analyzer.context.scope;
  pattern.horizon = std::min(analyzer.context.horizon, analyzer.scopes.symbol_count());
  if (source.kind == SourceDecl::Struct || source.kind == SourceDecl::Typedef) {
    Record &record = make_record(analyzer, source.identifier()->text, source.location, Category::Struct);
    record.stands_for = &pattern;
    pattern.as_argument = record.type;
  }
  add_symbol(analyzer, source.identifier(),
             {.kind = Symbol::Template, .location = source.location, .pattern = &pattern});
}

TemplateArgument template_argument(Analyzer &analyzer, const SourceExpr &source, bool may_be_template,
                                   const SourceDecl *pattern) {
  if (const Type *type = may_be_template ? template_named(analyzer, source) : nullptr)
    return {type};
  if (const QualifiedType named = as_type(analyzer, source); named.type)
    return {.type = argument_orientation(analyzer, named, pattern, source.site),
            .qualifiers = type_qualifiers(named.qualifiers)};
  const Expr *value = expression(analyzer, source);
  const std::optional<std::int64_t> known = integer_constant(analyzer, value);
  return {known ? value->type : analyzer.error->type, known};
}

const Template::Instance *instantiate(Analyzer &analyzer, Template &pattern, const syntax::NamePart &part) {
  if (const Template::Instance *known = analyzer.named_instances.lookup({&part, analyzer.context.scope}))
    return known;
  const std::optional<Bindings> bindings = written_arguments(analyzer, *pattern.source, part);
  const Template::Instance *instance = bindings ? instantiate(analyzer, pattern, *bindings, part.location) : nullptr;
  return analyzer.named_instances[{&part, analyzer.context.scope}] = instance;
}

const Template::Instance *instantiate(Analyzer &analyzer, Template &pattern, const Bindings &bindings,
                                      Location location) {
  const SourceDecl &source = *pattern.source;
  const auto outer = analyzer.enter(analyzer.context.instance(pattern));
  if (analyzer.context.instantiation_depth > instantiation_depth_limit)
    analyzer.give_up(location, Message::TemplatesTooDeep, instantiation_depth_limit);
  if (!Step(analyzer, location))
    return nullptr;
  TemplateArguments arguments;
  Scope *scope = bind_parameters(analyzer, source.template_parameters, pattern.first_declaration->template_parameters,
                                 pattern.scope, bindings, location, arguments);
  if (!scope)
    return nullptr;
  // Modifiers such as `unorm` on an argument make a separate instance. If the function is explicitly specialized for
  // the plain types, though, that specialization is still the one to use.
  if (const auto bare =
          source.kind == SourceDecl::Function ? pattern.instances.find(canonical(arguments)) : pattern.instances.end();
      bare != pattern.instances.end() && is_specialized(bare->second.function))
    return &bare->second;
  if (const auto known = pattern.instances.find(arguments); known != pattern.instances.end())
    return &known->second;

  analyzer.context.scope = scope;
  analyzer.note_use(location, source.identifier()->text);
  const unsigned errors_before = analyzer.errors;
  Template::Instance instance{};
  if (source.kind == SourceDecl::Struct) {
    Record &record =
        make_record(analyzer, instance_name(source.identifier()->text, arguments), source.location, Category::Struct);
    record.origin = &pattern;
    record.arguments = arguments;
    instance.named = {record.type};
  } else if (source.kind == SourceDecl::Function) {
    instance.function = &signature(analyzer, source);
    check_defaults(analyzer, *instance.function);
    instance.function->origin = &pattern;
    instance.function->arguments = arguments;
  } else if (source.kind == SourceDecl::Typedef) {
    instance.named = declared_type(analyzer, source);
    add_requirements(analyzer, instance.named.type, attributes(analyzer, source.attributes, Subject::Alias));
  } else if (source.kind == SourceDecl::Variable) {
    const SourceDecl *chosen = choose_specialization(analyzer, pattern, arguments, location);
    instance.variable = make_variable(analyzer, *chosen);
    instance.variable->is_const = instance.variable->has(Modifier::Const);
    if (instance.variable->storage == Storage::Uniform && instance.variable->is_const && chosen->initializer)
      instance.variable->storage = Storage::Static;
    if (instance.variable->storage == Storage::Static)
      define_variable(analyzer, *instance.variable, *chosen, nullptr);
    else
      analyzer.report(chosen->location, Message::UniformTemplate);
  } else {
    analyzer.report(source.location, Message::NotAllowedHere, "this kind of template");
  }
  return analyzer.errors == errors_before ? &(pattern.instances[arguments] = instance) : nullptr;
}

void instantiate_struct(Analyzer &analyzer, Record &record, Location location) {
  const Template &pattern = *record.origin;
  const auto outer = analyzer.enter(analyzer.context.instance(pattern));
  analyzer.note_use(location, record.name);
  const auto bind_arguments = [&](const SourceDecl &source, Scope *parent) {
    TemplateArguments unused;
    analyzer.context.scope = bind_parameters(analyzer, source.template_parameters, {}, parent,
                                             as_bindings(record.arguments), location, unused);
    return analyzer.context.scope != nullptr;
  };
  if (!bind_arguments(*pattern.source, pattern.scope))
    return;
  const SourceDecl *chosen = choose_specialization(analyzer, pattern, record.arguments, location);
  if (!chosen->is_definition)
    return;

  // An error in the struct's definition is not a substitution failure, so it is reported even under SFINAE.
  analyzer.context.is_sfinae = false;
  record.scope->parent = analyzer.context.scope;
  analyzer.scopes.add(record.scope, chosen->identifier(),
                      {.kind = Symbol::Type, .location = chosen->location, .type = record.type});
  define_struct(analyzer, record, *chosen);
  for (const SourceDecl *member : pattern.member_definitions)
    if (member->kind == SourceDecl::Variable && chosen == pattern.source && bind_arguments(*member, record.scope))
      define_static_member(analyzer, *member, record.scope);
}

Candidate deduce(Analyzer &analyzer, Template &pattern, const syntax::NamePart &part, ArrayRef<const Type *> arguments,
                 const Type *result) {
  const SourceDecl &source = *pattern.source;
  Candidate candidate;
  const Type *specialized = nullptr;
  analyzer.try_sfinae([&] {
    const std::optional<Bindings> written = written_arguments(analyzer, source, part);
    if (!written || arguments.size() > source.members.size())
      return;
    Deduction deduction(analyzer, pattern.scope, source.template_parameters, *written);
    for (const auto [parameter, argument] : llvm::zip(source.members, arguments))
      deduction.match(*parameter, argument->canonical);
    if (result)
      deduction.match(source, result->canonical);
    specialized = deduction.specialized();
    const std::optional<Bindings> bindings = specialized ? std::nullopt : deduction.result();
    if (const Template::Instance *instance =
            bindings ? instantiate(analyzer, pattern, *bindings, part.location) : nullptr)
      candidate = {.specificity = deduction.specificity(), .function = instance->function};
  });
  if (specialized)
    analyzer.report(part.location, Message::SpecializedType, specialized, "a template's argument");
  return candidate;
}

void find_definition(Analyzer &analyzer, Function &function) {
  const Scope *home = function.origin ? function.origin->scope : function.scope;
  const Identifier *name = function.source->identifier();
  const auto try_definition = [&](const SourceDecl &source, Scope *parent) {
    TemplateArguments unused;
    const Function *definition = nullptr;
    const bool has_own_list = function.origin != nullptr;
    const auto substitute = [&] {
      const auto outer =
          analyzer.enter(has_own_list ? bind_parameters(analyzer, source.template_parameters, {}, parent,
                                                        as_bindings(function.arguments), function.needed_at, unused)
                                      : parent);
      definition = analyzer.context.scope ? &signature(analyzer, source) : nullptr;
    };
    if (parent && !function.source->is_definition && source.is_definition && source.identifier() == name &&
        (!has_own_list || source.template_parameters.size() == function.arguments.size()) &&
        analyzer.try_sfinae(substitute) && definition && same_parameters(function, *definition))
      take_definition(analyzer, function, *definition);
  };

  for (const Symbol *symbol : function.origin ? Symbols(analyzer.scopes.declared_in(home, name)) : Symbols())
    if (symbol->kind == Symbol::Template)
      try_definition(*symbol->pattern->source, symbol->pattern->scope);
  const Record *owner = home->record;
  if (!owner || !owner->origin)
    return;
  for (const SourceDecl *source : owner->origin->member_definitions) {
    TemplateArguments unused;
    Scope *parent = nullptr;
    const auto parameters = function.origin ? source->outer_template_parameters : source->template_parameters;
    analyzer.try_sfinae([&] {
      parent = bind_parameters(analyzer, parameters, {}, owner->scope, as_bindings(owner->arguments),
                               function.needed_at, unused);
    });
    try_definition(*source, parent);
  }
}

} // namespace bindery::sema
