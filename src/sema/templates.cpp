// An instance is the template's syntax analysed in a scope where its parameters mean the arguments.
#include "sema/analyzer.hpp"

#include <llvm/ADT/StringExtras.h>

namespace bindery::sema {
namespace {

constexpr unsigned depth_limit = 1024;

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

} // namespace

void Analyzer::declare_template(const SourceDecl &source) {
  if (!source.identifier() || source.kind == SourceDecl::Namespace || source.kind == SourceDecl::Block ||
      context_.scope->kind == Scope::Block) {
    report(source.location, Message::NotAllowedHere, "a template");
    return;
  }
  const ArrayRef<syntax::NamePart> parts = source.name.parts;
  const bool is_full_specialization = source.template_parameters.empty();
  if (parts.size() > 1 && parts.end()[-2].has_arguments && !is_full_specialization) {
    const syntax::Name owner{source.name.is_global, parts.drop_back()};
    const Scope *scope = qualifier_scope(owner);
    Template *pattern = scope ? template_among(find(owner, scope, true)) : nullptr;
    if (pattern && (source.kind == SourceDecl::Function || source.kind == SourceDecl::Variable))
      pattern->member_definitions.push_back(&source);
    else if (scope)
      report(source.location, Message::NoDeclarationMatches, source.identifier());
    return;
  }

  const auto outer = enter(qualifier_scope(source.name));
  if (!context_.scope)
    return;
  if (source.kind == SourceDecl::Function && is_full_specialization)
    return specialize_function(source);
  if (source.kind == SourceDecl::Variable && is_full_specialization && !source.name.last().has_arguments &&
      !source.name.is_simple())
    return define_static_member(source, context_.scope);
  Template *known = template_among(scopes_.declared_in(context_.scope, source.identifier()));
  if (known && source.kind != SourceDecl::Function && known->source->kind == source.kind) {
    if (source.name.last().has_arguments)
      return add_specialization(*known, source);
    if (source.kind == SourceDecl::Struct && !(source.is_definition && known->source->is_definition))
      return redeclare_struct_template(*known, source);
  }
  if (source.name.last().has_arguments || is_full_specialization) {
    report(source.location, Message::NoDeclarationMatches, source.identifier());
    return;
  }
  Template &pattern = templates_.emplace_back();
  pattern.source = pattern.first_declaration = &source;
  pattern.scope = context_.scope;
  pattern.horizon = std::min(context_.horizon, scopes_.symbol_count());
  if (source.kind == SourceDecl::Struct || source.kind == SourceDecl::Typedef) {
    Record &record = make_record(source.identifier()->text, source.location, Category::Struct);
    record.stands_for = &pattern;
    pattern.as_argument = record.type;
  }
  add_symbol(source.identifier(), {.kind = Symbol::Template, .location = source.location, .pattern = &pattern});
}

void Analyzer::redeclare_struct_template(Template &known, const SourceDecl &source) {
  if (!same_kinds(*known.source, source)) {
    report(source.location, Message::DifferentTemplateParameters, source.identifier());
  } else if (source.is_definition) {
    known.horizon = scopes_.symbol_count() - 1;
    known.first_declaration = std::exchange(known.source, &source);
  }
}

void Analyzer::add_specialization(Template &known, const SourceDecl &source) {
  const Template::Instance *instance = source.template_parameters.empty() && source.kind == SourceDecl::Struct
                                           ? instantiate(known, source.name.last())
                                           : nullptr;
  if (instance && instance->named.type->record->is_complete)
    report(source.location, Message::SpecializedTooLate, instance->named.type);
  known.specializations.push_back({&source, scopes_.symbol_count() - 1});
}

void Analyzer::specialize_function(const SourceDecl &source) {
  const Function &definition = signature(source);
  llvm::SmallVector<const Type *> types;
  for (const Variable *parameter : definition.parameters)
    types.push_back(parameter->type);
  for (const Symbol *symbol : Symbols(scopes_.declared_in(context_.scope, source.identifier()))) {
    Function *function = symbol->kind == Symbol::Function && !source.name.is_simple() ? symbol->function : nullptr;
    if (symbol->kind == Symbol::Template && symbol->is_function())
      function = deduce(*symbol->pattern, source.name.last(), types, definition.type).function;
    if (!function || !same_parameters(*function, definition) || !same(function->type, definition.type))
      continue;
    if (source.is_definition && is_specialized(function)) {
      report(source.location, Message::Redefinition, function->name);
    } else if (source.is_definition) {
      function->source = &source;
      function->parameters = definition.parameters;
      function->scope = context_.scope;
      function->horizon = scopes_.symbol_count() - 1;
      require_body(*function, source.location);
      if (function->origin)
        function->origin->instances.try_emplace(canonical(function->arguments),
                                                Template::Instance{.function = function});
    }
    return;
  }
  report(source.location, Message::NoDeclarationMatches, source.identifier());
}

const Type *Analyzer::template_named(const SourceExpr &source) {
  const syntax::Name *name = source.kind == SourceExpr::Reference ? &source.name : nullptr;
  const Scope *scope = name && !name->last().has_arguments ? qualifier_scope(*name) : nullptr;
  const Symbols found = scope ? find(*name, scope, true) : Symbols();
  const Template *pattern = template_among(found);
  // Inside an instance, the template's name is that of the instance too.
  if (!found.empty() && found.back()->kind == Symbol::Type && found.back()->scope->record &&
      found.back()->scope->record == found.back()->type->record)
    pattern = found.back()->type->record->origin;
  return pattern ? pattern->as_argument : nullptr;
}

TemplateArgument Analyzer::template_argument(const SourceExpr &source, bool may_be_template,
                                             const SourceDecl *pattern) {
  if (const Type *type = may_be_template ? template_named(source) : nullptr)
    return {type};
  if (const QualifiedType named = as_type(source); named.type)
    return {.type = argument_orientation(named, pattern, source.site), .qualifiers = type_qualifiers(named.qualifiers)};
  const Expr *value = expression(source);
  const std::optional<std::int64_t> known = integer_constant(value);
  return {known ? value->type : error_->type, known};
}

std::optional<Bindings> Analyzer::written_arguments(const SourceDecl &source, const syntax::NamePart &part) {
  if (part.arguments.size() > source.template_parameters.size()) {
    report(part.location, Message::TemplateArgumentCount, part.identifier, 0, source.template_parameters.size());
    return std::nullopt;
  }
  Bindings bindings;
  for (const auto [argument, parameter] : llvm::zip(part.arguments, source.template_parameters))
    if (bindings.emplace_back(template_argument(*argument, parameter->is_template, &source))->type->is(Category::Error))
      return std::nullopt;
  return bindings;
}

Scope *Analyzer::bind(ArrayRef<const SourceDecl *> parameters, ArrayRef<const SourceDecl *> defaults, Scope *parent,
                      const Bindings &bindings, Location location, TemplateArguments &arguments) {
  const auto outer = enter(scopes_.make(Scope::Block, parent));
  for (const auto [i, parameter] : llvm::enumerate(parameters)) {
    effort_.add_node();
    std::optional<TemplateArgument> argument = i < bindings.size() ? bindings[i] : std::nullopt;
    const SourceExpr *usual =
        parameter->initializer || i >= defaults.size() ? parameter->initializer : defaults[i]->initializer;
    if (!argument && usual)
      argument = template_argument(*usual, parameter->is_template);
    const StringRef name = parameter->identifier() ? parameter->identifier()->text : "";
    const bool takes_type = parameter->kind == SourceDecl::Typedef;
    if (!argument)
      return report(location, Message::MissingTemplateArgument, name), nullptr;
    const Type *type = takes_type ? argument->type : resolve(*parameter->type).type;
    if (argument->type->is(Category::Error) || type->is(Category::Error))
      return nullptr;
    Template *given = type->record ? type->record->stands_for : nullptr;
    if (parameter->is_template && (!given || !same_kinds(*parameter, *given->source)))
      return report(location, Message::WrongTemplateArgument, name, "a template with parameters like its own"), nullptr;
    if ((given && !parameter->is_template) || takes_type == argument->value.has_value() ||
        (!takes_type && (!type->is(Category::Scalar) || type->number.is_real())))
      return report(location, Message::WrongTemplateArgument, name, takes_type ? "a type" : "an integer"), nullptr;

    Symbol symbol{
        .kind = Symbol::Type, .location = parameter->location, .type = type, .qualifiers = argument->qualifiers};
    if (given) {
      symbol = {.kind = Symbol::Template, .location = parameter->location, .pattern = given};
    } else if (!takes_type) {
      symbol.kind = Symbol::Constant;
      symbol.constant = constant(type, sema::convert({*argument->value}, literal_int, type->number), location);
      argument = {type, symbol.constant->value.integer};
    }
    symbol.is_dependent = true;
    add_symbol(parameter->identifier(), symbol);
    arguments.push_back(*argument);
  }
  return context_.scope;
}

const Template::Instance *Analyzer::instantiate(Template &pattern, const syntax::NamePart &part) {
  if (const Template::Instance *known = named_instances_.lookup({&part, context_.scope}))
    return known;
  const std::optional<Bindings> bindings = written_arguments(*pattern.source, part);
  const Template::Instance *instance = bindings ? instantiate(pattern, *bindings, part.location) : nullptr;
  return named_instances_[{&part, context_.scope}] = instance;
}

const Template::Instance *Analyzer::instantiate(Template &pattern, const Bindings &bindings, Location location) {
  const SourceDecl &source = *pattern.source;
  const auto outer = enter(context_.instance(pattern));
  if (context_.instantiation_depth > depth_limit)
    give_up(location, Message::TemplatesTooDeep, depth_limit);
  if (!Step(*this, location))
    return nullptr;
  TemplateArguments arguments;
  Scope *scope = bind(source.template_parameters, pattern.first_declaration->template_parameters, pattern.scope,
                      bindings, location, arguments);
  if (!scope)
    return nullptr;
  // `unorm` and the like make instances of their own, but do not pass a specialization by.
  if (const auto bare =
          source.kind == SourceDecl::Function ? pattern.instances.find(canonical(arguments)) : pattern.instances.end();
      bare != pattern.instances.end() && is_specialized(bare->second.function))
    return &bare->second;
  if (const auto known = pattern.instances.find(arguments); known != pattern.instances.end())
    return &known->second;

  context_.scope = scope;
  context_.note_use(location);
  const unsigned errors_before = errors_;
  Template::Instance instance{};
  if (source.kind == SourceDecl::Struct) {
    Record &record =
        make_record(instance_name(source.identifier()->text, arguments), source.location, Category::Struct);
    record.origin = &pattern;
    record.arguments = arguments;
    instance.named = {record.type};
  } else if (source.kind == SourceDecl::Function) {
    instance.function = &signature(source);
    check_defaults(*instance.function);
    instance.function->origin = &pattern;
    instance.function->arguments = arguments;
  } else if (source.kind == SourceDecl::Typedef) {
    instance.named = declared_type(source);
  } else if (source.kind == SourceDecl::Variable) {
    const SourceDecl *chosen = choose_specialization(pattern, arguments, location);
    instance.variable = make_variable(*chosen);
    instance.variable->is_const = instance.variable->has(Modifier::Const);
    if (instance.variable->storage == Storage::Uniform && instance.variable->is_const && chosen->initializer)
      instance.variable->storage = Storage::Static;
    if (instance.variable->storage == Storage::Static)
      define_variable(*instance.variable, *chosen, nullptr);
    else
      report(chosen->location, Message::UniformTemplate);
  } else {
    report(source.location, Message::NotAllowedHere, "this kind of template");
  }
  return errors_ == errors_before ? &(pattern.instances[arguments] = instance) : nullptr;
}

const SourceDecl *Analyzer::choose_specialization(const Template &pattern, const TemplateArguments &arguments,
                                                  Location location) {
  const SourceDecl *chosen = pattern.source;
  std::optional<unsigned> best;
  bool is_tied = false;
  effort_.add_lookups(4 * pattern.specializations.size());
  Context chosen_context = context_;
  for (const Template::Specialization &entry : pattern.specializations) {
    const SourceDecl *specialization = entry.source;
    const auto outer = enter(context_.elsewhere(pattern.scope, entry.horizon));
    Deduction deduction(specialization->template_parameters, {}, types_);
    for (const auto [written, argument] : llvm::zip(specialization->name.last().arguments, arguments))
      deduction.match(*written, argument);
    const std::optional<Bindings> bindings = deduction.result();
    Scope *candidate = nullptr;
    TemplateArguments own, spelt;
    const auto substitute = [&] {
      candidate = bind(specialization->template_parameters, {}, pattern.scope, *bindings, location, own);
      context_.scope = candidate;
      if (const auto written =
              candidate ? written_arguments(*pattern.source, specialization->name.last()) : std::nullopt)
        bind(pattern.source->template_parameters, pattern.first_declaration->template_parameters, pattern.scope,
             *written, location, spelt);
    };
    const unsigned rank = specialization->template_parameters.empty() ? ~0U : deduction.specificity();
    if (bindings && rank >= best && succeeds_quietly(substitute) &&
        llvm::equal(spelt, arguments, std::mem_fn(&TemplateArgument::is_same_as))) {
      // One that is only declared is the same as its definition.
      const auto is_defined = [](const SourceDecl *decl) {
        return decl->kind != SourceDecl::Struct || decl->is_definition;
      };
      if (rank == best && !is_defined(specialization))
        continue;
      is_tied = rank == best && is_defined(chosen);
      best = rank;
      chosen = specialization;
      chosen_context = context_.within(candidate);
    }
  }
  context_ = chosen_context;
  if (is_tied)
    report(location, Message::AmbiguousSpecialization, chosen->identifier());
  return chosen;
}

void Analyzer::instantiate_struct(Record &record, Location location) {
  const Template &pattern = *record.origin;
  const auto outer = enter(context_.instance(pattern));
  context_.note_use(location);
  const auto bind_arguments = [&](const SourceDecl &source, Scope *parent) {
    TemplateArguments unused;
    context_.scope = bind(source.template_parameters, {}, parent, as_bindings(record.arguments), location, unused);
    return context_.scope != nullptr;
  };
  if (!bind_arguments(*pattern.source, pattern.scope))
    return;
  const SourceDecl *chosen = choose_specialization(pattern, record.arguments, location);
  if (!chosen->is_definition)
    return;

  // An error in the struct itself is one even where a wrong signature would only rule a function out.
  context_.is_quiet = false;
  record.scope->parent = context_.scope;
  scopes_.add(record.scope, chosen->identifier(),
              {.kind = Symbol::Type, .location = chosen->location, .type = record.type});
  define_struct(record, *chosen);
  for (const SourceDecl *member : pattern.member_definitions)
    if (member->kind == SourceDecl::Variable && chosen == pattern.source && bind_arguments(*member, record.scope))
      define_static_member(*member, record.scope);
}

Analyzer::Candidate Analyzer::deduce(Template &pattern, const syntax::NamePart &part, ArrayRef<const Type *> arguments,
                                     const Type *result) {
  const SourceDecl &source = *pattern.source;
  Candidate candidate;
  succeeds_quietly([&] {
    const std::optional<Bindings> written = written_arguments(source, part);
    if (!written || arguments.size() > source.members.size())
      return;
    Deduction deduction(source.template_parameters, *written, types_);
    for (const auto [parameter, argument] : llvm::zip(source.members, arguments))
      deduction.match(*parameter, argument->canonical);
    if (result)
      deduction.match(source, result->canonical);
    const std::optional<Bindings> bindings = deduction.result();
    if (const Template::Instance *instance = bindings ? instantiate(pattern, *bindings, part.location) : nullptr)
      candidate = {.specificity = deduction.specificity(), .function = instance->function};
  });
  return candidate;
}

void Analyzer::find_definition(Function &function) {
  const Scope *home = function.origin ? function.origin->scope : function.scope;
  const Identifier *name = function.source->identifier();
  const auto try_definition = [&](const SourceDecl &source, Scope *parent) {
    TemplateArguments unused;
    const Function *definition = nullptr;
    const bool has_own_list = function.origin != nullptr;
    const auto substitute = [&] {
      const auto outer = enter(has_own_list ? bind(source.template_parameters, {}, parent,
                                                   as_bindings(function.arguments), function.needed_at, unused)
                                            : parent);
      definition = context_.scope ? &signature(source) : nullptr;
    };
    if (parent && !function.source->is_definition && source.is_definition && source.identifier() == name &&
        (!has_own_list || source.template_parameters.size() == function.arguments.size()) &&
        succeeds_quietly(substitute) && definition && same_parameters(function, *definition))
      take_definition(function, *definition);
  };

  for (const Symbol *symbol : function.origin ? Symbols(scopes_.declared_in(home, name)) : Symbols())
    if (symbol->kind == Symbol::Template)
      try_definition(*symbol->pattern->source, symbol->pattern->scope);
  const Record *owner = home->record;
  if (!owner || !owner->origin)
    return;
  for (const SourceDecl *source : owner->origin->member_definitions) {
    TemplateArguments unused;
    Scope *parent = nullptr;
    const auto parameters = function.origin ? source->outer_template_parameters : source->template_parameters;
    succeeds_quietly([&] {
      parent = bind(parameters, {}, owner->scope, as_bindings(owner->arguments), function.needed_at, unused);
    });
    try_definition(*source, parent);
  }
}

} // namespace bindery::sema
