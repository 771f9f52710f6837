#include "sema/variables.hpp"

#include "sema/attributes.hpp"
#include "sema/casts.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/features.hpp"
#include "sema/modifiers.hpp"
#include "sema/names.hpp"
#include "sema/predefined.hpp"
#include "sema/records.hpp"
#include "sema/slips.hpp"
#include "sema/subobjects.hpp"

namespace bindery::sema {
namespace {

/// Whether its type is `auto`.
bool is_deduced(Analyzer &analyzer, const SourceDecl &source) {
  const syntax::Name &type = source.type->name;
  return source.initializer && source.dimensions.empty() && type.is_simple() &&
         type.last().identifier->text == "auto" && look_up(analyzer, type, analyzer.context.scope, true).empty();
}

Storage storage_of(const Variable &variable, bool is_local, Target target) {
  if (variable.attributes.has(AttributeKind::ConstantId) && target == Target::SPIRV)
    return Storage::SpecializationConstant;
  if (variable.attributes.has(AttributeKind::BuiltInInput) || variable.attributes.has(AttributeKind::BuiltInOutput))
    return Storage::BuiltIn;
  if (variable.attributes.has(AttributeKind::StorageClass) && !is_local)
    return Storage::Static;
  if (variable.has(Modifier::GroupShared))
    return Storage::GroupShared;
  if (variable.has(Modifier::Static) || (variable.type->is(Category::String) && !is_local))
    return Storage::Static;
  return is_local ? Storage::Local : Storage::Uniform;
}

/// Replaces a constant scalar's initializer with its value. Headers define long chains of constants from one another,
/// which would otherwise be walked again and again.
void fold_initializer(Analyzer &analyzer, Variable &variable) {
  const Expr *value = variable.initializer;
  if (variable.is_const && variable.type->is(Category::Scalar) && value && value->kind != Expr::Constant)
    if (const std::optional<Scalars> known = analyzer.evaluate(*value))
      variable.initializer = constant(analyzer, variable.type, known->front(), value->site);
}

void check_variable(Analyzer &analyzer, const Variable &variable, const SourceDecl &source) {
  const Type *type = variable.type, *leaf = type->innermost();
  if (leaf->is(Category::Error))
    return;
  const Location location = source.location;
  const bool is_uniform = variable.storage == Storage::Uniform;
  if (type->is_unsized() && !(is_uniform && leaf->is(Category::Resource)))
    analyzer.report(location, Message::NeedsLength);
  if (leaf->is(Category::HeapEntry) || (leaf->is(Category::Object) && (is_uniform || !leaf->is_held())))
    analyzer.report(location, Message::ObjectNotAllowed, "this variable", type);
  for (const Attribute &attribute : variable.attributes)
    if (info(attribute.kind).for_uniforms && !is_uniform &&
        !(attribute.kind == AttributeKind::Binding && variable.attributes.has(AttributeKind::StorageClass)))
      analyzer.report(attribute.location, Message::BadModifier, info(attribute.kind).name,
                      "what the application does not bind");

  if (variable.attributes.has(AttributeKind::StorageClass) && type->has_objects)
    analyzer.report(location, Message::ObjectNotAllowed, "a variable with '[[vk::ext_storage_class]]'", type);

  if (variable.has(Modifier::Constexpr) &&
      (!variable.initializer || (!variable.initializer->is_error() && !analyzer.evaluate(*variable.initializer))))
    analyzer.report(location, Message::NotConstexpr, variable.name);

  switch (variable.storage) {
  case Storage::GroupShared:
    if (type->has_objects)
      analyzer.report(location, Message::ObjectNotAllowed, "groupshared memory", type);
    if (variable.initializer)
      analyzer.report(location, Message::GroupSharedInitializer, variable.name);
    break;
  case Storage::Uniform:
    if (variable.initializer && variable.attributes.has(AttributeKind::ConstantId) && !type->has_objects)
      analyzer.possible_sizes.push_back(&variable);
    else if (variable.initializer && !variable.initializer->is_error())
      analyzer.report(location, type->has_objects ? Message::NoInitializer : Message::InitializerIgnored,
                      type->has_objects ? "a global resource" : variable.name);
    break;
  case Storage::SpecializationConstant:
    if (!type->is(Category::Scalar) || !variable.initializer || variable.initializer->kind != Expr::Constant)
      analyzer.report(location, Message::BadSpecializationConstant);
    break;
  case Storage::BuiltIn:
    if (!leaf->is_numeric())
      analyzer.report(location, Message::ObjectNotAllowed, "a built-in variable", type);
    break;
  default: break;
  }
}

Variable *make_block(Analyzer &analyzer, StringRef name, Kind kind, Location location) {
  const auto outer = analyzer.enter(analyzer.global_scope);
  Record &members = make_record(analyzer, name, location, Category::Struct);
  auto *block = analyzer.arena.make<Variable>();
  block->name = name;
  block->location = location;
  block->storage = Storage::Uniform;
  block->type = analyzer.types.get({.category = Category::Resource, .kind = kind, .element = members.type});
  return block;
}

void add_uniform(Analyzer &analyzer, Variable &variable) {
  const Type *leaf = variable.type->innermost();
  const Attributes &given = variable.attributes;
  if (leaf->is(Category::Error))
    return;
  const bool has_no_descriptor = given.has(AttributeKind::PushConstant) || given.has(AttributeKind::ShaderRecord) ||
                                 given.has(AttributeKind::ShaderRecordNV);
  if (given.has(AttributeKind::Binding) && (has_no_descriptor || !leaf->has_objects))
    analyzer.report(variable.location, Message::BindingOnData, variable.name);
  if (has_no_descriptor) {
    if (variable.type->is(Category::Struct))
      variable.type =
          checked(analyzer, {.category = Category::Resource, .kind = constant_buffer_kind(false), .element = leaf},
                  variable.location);
    else if (!variable.type->is(Category::Resource) || info(leaf->kind).resource_class != ResourceClass::CBV)
      analyzer.report(variable.location, Message::BadPushConstant);
  }

  check_registers(analyzer, variable);
  variable.declared_in = analyzer.context.block == &variable ? nullptr : analyzer.context.block;
  if (has_data(variable.type) &&
      require_short_vectors(analyzer, variable.type, "a buffer of constants", variable.location)) {
    if (!analyzer.context.block && !analyzer.program.loose_globals) {
      analyzer.program.loose_globals = make_block(analyzer, "$Globals", constant_buffer_kind(true), variable.location);
      analyzer.program.uniforms.push_back(analyzer.program.loose_globals);
    }
    variable.block = analyzer.context.block ? analyzer.context.block : analyzer.program.loose_globals;
    Declared member = variable;
    for (const syntax::RegisterBinding &binding : variable.annotations.registers)
      if (binding.letter == 'c' && !analyzer.context.block)
        member.annotations.pack_offset = binding.number * 16;
    variable.slot = add_field(analyzer, *variable.block->type->element->record, member).slot;
  }
  if (variable.type->has_objects)
    analyzer.program.uniforms.push_back(&variable);
}

} // namespace

Variable *make_variable(Analyzer &analyzer, const SourceDecl &source) {
  const bool is_local = analyzer.context.scope->kind == Scope::Block && analyzer.context.function;
  auto *variable = analyzer.arena.make<Variable>();
  if (is_deduced(analyzer, source))
    variable->initializer = concrete(analyzer, expression(analyzer, *source.initializer));
  describe(analyzer, *variable, source, is_local ? Subject::Local : Subject::Global,
           variable->initializer ? variable->initializer->type : nullptr);
  variable->storage = storage_of(*variable, is_local, analyzer.options.target);
  // Something other than this shader's code may write to a storage class that the source names.
  variable->is_written = variable->attributes.has(AttributeKind::StorageClass);
  variable->is_function_static = is_local && variable->storage == Storage::Static;
  // With -Gec, a shader may change its own copy of what the application gives.
  const bool has_own_copy = analyzer.options.backward_compatible && !variable->type->has_objects;
  variable->is_const = variable->has(Modifier::Const) || (variable->storage == Storage::Uniform && !has_own_copy) ||
                       variable->storage == Storage::SpecializationConstant;
  if (!is_local && !analyzer.context.scope->prefix.empty())
    variable->name = qualified(analyzer, variable->name);
  if (!require_complete(analyzer, variable->type, source.location))
    variable->type = analyzer.error->type;
  return variable;
}

void declare_variable(Analyzer &analyzer, const SourceDecl &source, Stmts *statements) {
  if (!source.identifier()) {
    analyzer.report(source.location, Message::NotAllowedHere, "a variable without a name");
    return;
  }
  if (!source.name.is_simple()) {
    const auto outer = analyzer.enter(qualifier_scope(analyzer, source.name));
    return analyzer.context.scope ? define_static_member(analyzer, source, analyzer.context.scope) : void();
  }
  if (declare_subobject(analyzer, source))
    return;
  Variable *variable = make_variable(analyzer, source);
  add_symbol(analyzer, source.identifier(),
             {.kind = Symbol::Variable,
              .location = source.location,
              .variable = variable,
              .is_loop_variable = analyzer.context.declares_loop_variables});
  define_variable(analyzer, *variable, source, statements);
}

void define_static_member(Analyzer &analyzer, const SourceDecl &source, const Scope *members) {
  const ArrayRef<const Symbol *> found = analyzer.scopes.declared_in(members, source.identifier());
  Variable *variable = !found.empty() && found[0]->kind == Symbol::Variable ? found[0]->variable : nullptr;
  if (!variable || !members->record || (variable->initializer && source.initializer))
    analyzer.report(source.location, Message::NoDeclarationMatches, source.identifier());
  else if (source.initializer)
    define_variable(analyzer, *variable, source, nullptr);
}

void define_variable(Analyzer &analyzer, Variable &variable, const SourceDecl &source, Stmts *statements) {
  if (source.initializer && !variable.initializer)
    initialize(analyzer, variable, *source.initializer);
  fold_initializer(analyzer, variable);
  variable.order = ++analyzer.variable_count;
  check_variable(analyzer, variable, source);
  // For Vulkan, DXC leaves room in a block for a groupshared variable that is declared there.
  if (variable.storage == Storage::GroupShared && analyzer.context.block && analyzer.options.target == Target::SPIRV)
    add_field(analyzer, *analyzer.context.block->type->element->record, variable);
  if (variable.storage == Storage::Uniform)
    add_uniform(analyzer, variable);
  else if (statements)
    statements->push_back(
        analyzer.arena.make(Stmt{.kind = Stmt::Declare, .location = source.location, .variable = &variable}));
  else if (variable.storage == Storage::Static && variable.initializer && variable.initializer->has_effects)
    analyzer.program.statics_with_effects.push_back(&variable);
}

void initialize(Analyzer &analyzer, Variable &variable, const SourceExpr &source) {
  const bool is_unsized = variable.type->is_unsized();
  const Expr *value =
      source.kind == SourceExpr::List ? list(analyzer, source, variable.type) : expression(analyzer, source);
  if (is_unsized)
    variable.type = value->type->is(Category::Array) ? analyzer.types.array(variable.type->element, value->type->length)
                                                     : analyzer.error->type;
  if (is_unsized && !value->type->is(Category::Array) && !value->is_error())
    analyzer.report(variable.location, Message::NeedsLength);
  check_coherence(analyzer, *value, *variable.type);
  variable.initializer = convert(analyzer, value, variable.type);
  if (variable.is_const && variable.initializer->is_error())
    variable.type = analyzer.error->type;
}

void declare_block(Analyzer &analyzer, const SourceDecl &source) {
  if (analyzer.context.scope->kind != Scope::Namespace) {
    analyzer.report(source.location, Message::NotAllowedHere, "a constant buffer");
    return;
  }
  Variable *block = make_block(analyzer, source.identifier()->text,
                               *named<Kind>(source.type->name.last().identifier->text), source.location);
  block->annotations = source.annotations;
  check_annotations(analyzer, source, Subject::Global);
  block->attributes = attributes(analyzer, source.attributes, Subject::Global);
  const auto outer = analyzer.enter(analyzer.context);
  analyzer.context.block = block;
  const size_t earlier_uniforms = analyzer.program.uniforms.size();
  for (const SourceDecl *member : source.members)
    declare(analyzer, *member);
  const auto is_placed = [](const Field &field) { return field.annotations.pack_offset.has_value(); };
  const std::deque<Field> &fields = block->type->element->record->fields;
  if (llvm::any_of(fields, is_placed) && !llvm::all_of(fields, is_placed))
    analyzer.report(source.location, Message::PartialPackOffset, block->name);
  // As in DXC, any resources among the members take their implicit bindings first, and a block without data or
  // structs takes none.
  const auto is_struct = [](const Variable *member) { return member->type->innermost()->is(Category::Struct); };
  if (!fields.empty() || llvm::any_of(llvm::drop_begin(analyzer.program.uniforms, earlier_uniforms), is_struct))
    add_uniform(analyzer, *block);
}

} // namespace bindery::sema
