// Variables, and the constant buffers that hold the global ones.
#include "sema/analyzer.hpp"

namespace bindery::sema {

bool Analyzer::is_deduced(const SourceDecl &source) {
  const syntax::Name &type = source.type->name;
  return source.initializer && source.dimensions.empty() && type.is_simple() &&
         type.last().identifier->text == "auto" && find(type, context_.scope, true).empty();
}

Variable *Analyzer::make_variable(const SourceDecl &source) {
  const bool is_local = context_.scope->kind == Scope::Block && context_.function;
  auto *variable = arena_.make<Variable>();
  if (is_deduced(source))
    variable->initializer = concrete(expression(*source.initializer));
  describe(*variable, source, is_local ? Subject::Local : Subject::Global,
           variable->initializer ? variable->initializer->type : nullptr);
  variable->storage = storage_of(*variable, is_local);
  variable->is_function_static = is_local && variable->storage == Storage::Static;
  variable->is_const = variable->has(Modifier::Const) || variable->storage == Storage::Uniform ||
                       variable->storage == Storage::SpecializationConstant;
  if (!is_local && !context_.scope->prefix.empty())
    variable->name = qualified(variable->name);
  if (!require_complete(variable->type, source.location))
    variable->type = error_->type;
  return variable;
}

Storage Analyzer::storage_of(const Variable &variable, bool is_local) {
  if (variable.attributes.has(AttributeKind::ConstantId))
    return Storage::SpecializationConstant;
  if (variable.attributes.has(AttributeKind::BuiltInInput) || variable.attributes.has(AttributeKind::BuiltInOutput))
    return Storage::BuiltIn;
  if (variable.has(Modifier::GroupShared))
    return Storage::GroupShared;
  if (variable.has(Modifier::Static) || (variable.type->is(Category::String) && !is_local))
    return Storage::Static;
  return is_local ? Storage::Local : Storage::Uniform;
}

void Analyzer::declare_variable(const SourceDecl &source, Stmts *statements) {
  if (!source.identifier()) {
    report(source.location, Message::NotAllowedHere, "a variable without a name");
    return;
  }
  if (!source.name.is_simple()) {
    const auto outer = enter(qualifier_scope(source.name));
    return context_.scope ? define_static_member(source, context_.scope) : void();
  }
  if (declare_subobject(source))
    return;
  Variable *variable = make_variable(source);
  add_symbol(source.identifier(), {.kind = Symbol::Variable,
                                   .location = source.location,
                                   .variable = variable,
                                   .is_loop_variable = context_.declares_loop_variables});
  define_variable(*variable, source, statements);
}

void Analyzer::define_static_member(const SourceDecl &source, const Scope *members) {
  const ArrayRef<const Symbol *> found = scopes_.declared_in(members, source.identifier());
  Variable *variable = !found.empty() && found[0]->kind == Symbol::Variable ? found[0]->variable : nullptr;
  if (!variable || !members->record || (variable->initializer && source.initializer))
    report(source.location, Message::NoDeclarationMatches, source.identifier());
  else if (source.initializer)
    define_variable(*variable, source, nullptr);
}

void Analyzer::define_variable(Variable &variable, const SourceDecl &source, Stmts *statements) {
  if (source.initializer && !variable.initializer)
    initialize(variable, *source.initializer);
  fold_initializer(variable);
  variable.order = ++variables_;
  check_variable(variable, source);
  if (variable.storage == Storage::Uniform)
    add_uniform(variable);
  else if (statements)
    statements->push_back(arena_.make(Stmt{.kind = Stmt::Declare, .location = source.location, .variable = &variable}));
  else if (variable.storage == Storage::Static && variable.initializer && variable.initializer->has_effects)
    program_.statics_with_effects.push_back(&variable);
}

void Analyzer::initialize(Variable &variable, const SourceExpr &source) {
  const bool is_unsized = variable.type->is_unsized();
  const Expr *value = source.kind == SourceExpr::List ? list(source, variable.type) : expression(source);
  if (is_unsized)
    variable.type =
        value->type->is(Category::Array) ? types_.array(variable.type->element, value->type->length) : error_->type;
  if (is_unsized && !value->type->is(Category::Array) && !value->is_error())
    report(variable.location, Message::NeedsLength);
  variable.initializer = convert(value, variable.type);
  if (variable.is_const && variable.initializer->is_error())
    variable.type = error_->type;
}

/// Headers define constants from one another by the hundred.
void Analyzer::fold_initializer(Variable &variable) {
  const Expr *value = variable.initializer;
  if (variable.is_const && variable.type->is(Category::Scalar) && value && value->kind != Expr::Constant)
    if (const std::optional<Scalars> known = evaluate(*value))
      variable.initializer = constant(variable.type, known->front(), value->site);
}

void Analyzer::check_variable(const Variable &variable, const SourceDecl &source) {
  const Type *type = variable.type, *leaf = type->innermost();
  if (leaf->is(Category::Error))
    return;
  const Location location = source.location;
  const bool is_uniform = variable.storage == Storage::Uniform;
  if (type->is_unsized() && !(is_uniform && leaf->is(Category::Resource)))
    report(location, Message::NeedsLength);
  if (leaf->is(Category::HeapEntry) ||
      (leaf->is(Category::Object) && (is_uniform || !leaf->traits().contains(Trait::RayQuery))))
    report(location, Message::ObjectNotAllowed, "this variable", type);
  for (const Attribute &attribute : variable.attributes)
    if (info(attribute.kind).for_uniforms && !is_uniform)
      report(attribute.location, Message::BadModifier, info(attribute.kind).name, "what the application does not bind");

  switch (variable.storage) {
  case Storage::GroupShared:
    if (type->has_objects)
      report(location, Message::ObjectNotAllowed, "groupshared memory", type);
    if (variable.initializer)
      report(location, Message::GroupSharedInitializer, variable.name);
    break;
  case Storage::Uniform:
    if (variable.initializer && !variable.initializer->is_error())
      report(location, type->has_objects ? Message::NoInitializer : Message::InitializerIgnored,
             type->has_objects ? "a global resource" : variable.name);
    break;
  case Storage::SpecializationConstant:
    if (!type->is(Category::Scalar) || !variable.initializer || variable.initializer->kind != Expr::Constant)
      report(location, Message::BadSpecializationConstant);
    break;
  case Storage::BuiltIn:
    if (!leaf->is_numeric())
      report(location, Message::ObjectNotAllowed, "a built-in variable", type);
    break;
  default: break;
  }
}

void Analyzer::add_uniform(Variable &variable) {
  const Type *leaf = variable.type->innermost();
  const Attributes &given = variable.attributes;
  if (leaf->is(Category::Error))
    return;
  const bool has_no_descriptor = given.has(AttributeKind::PushConstant) || given.has(AttributeKind::ShaderRecord) ||
                                 given.has(AttributeKind::ShaderRecordNV);
  if (given.has(AttributeKind::Binding) && (has_no_descriptor || !leaf->has_objects))
    report(variable.location, Message::BindingOnData, variable.name);
  if (has_no_descriptor) {
    if (variable.type->is(Category::Struct))
      variable.type = checked({.category = Category::Resource, .kind = constant_buffer_kind(false), .element = leaf},
                              variable.location);
    else if (!variable.type->is(Category::Resource) || info(leaf->kind).resource_class != ResourceClass::CBV)
      report(variable.location, Message::BadPushConstant);
  }

  check_registers(variable);
  variable.declared_in = context_.block == &variable ? nullptr : context_.block;
  if (has_data(variable.type)) {
    if (!context_.block && !program_.loose_globals) {
      program_.loose_globals = make_block("$Globals", constant_buffer_kind(true), variable.location);
      program_.uniforms.push_back(program_.loose_globals);
    }
    variable.block = context_.block ? context_.block : program_.loose_globals;
    Declared member = variable;
    for (const syntax::RegisterBinding &binding : variable.annotations.registers)
      if (binding.letter == 'c' && !context_.block)
        member.annotations.pack_offset = binding.number * 16;
    variable.slot = add_field(*variable.block->type->element->record, member).slot;
  }
  if (variable.type->has_objects)
    program_.uniforms.push_back(&variable);
}

Variable *Analyzer::make_block(StringRef name, Kind kind, Location location) {
  const auto outer = enter(global_scope_);
  Record &members = make_record(name, location, Category::Struct);
  auto *block = arena_.make<Variable>();
  block->name = name;
  block->location = location;
  block->storage = Storage::Uniform;
  block->type = types_.get({.category = Category::Resource, .kind = kind, .element = members.type});
  return block;
}

void Analyzer::declare_block(const SourceDecl &source) {
  if (context_.scope->kind != Scope::Namespace) {
    report(source.location, Message::NotAllowedHere, "a constant buffer");
    return;
  }
  Variable *block =
      make_block(source.identifier()->text, *named<Kind>(source.type->name.last().identifier->text), source.location);
  block->annotations = source.annotations;
  check_annotations(source, Subject::Global);
  block->attributes = attributes(source.attributes, Subject::Global);
  const auto outer = enter(context_);
  context_.block = block;
  const size_t earlier_uniforms = program_.uniforms.size();
  for (const SourceDecl *member : source.members)
    declare(*member);
  const auto is_placed = [](const Field &field) { return field.annotations.pack_offset.has_value(); };
  const std::deque<Field> &fields = block->type->element->record->fields;
  if (llvm::any_of(fields, is_placed) && !llvm::all_of(fields, is_placed))
    report(source.location, Message::PartialPackOffset, block->name);
  // As in DXC, any resources among the members take their implicit bindings first, and a block without data or
  // structs takes none.
  const auto is_struct = [](const Variable *member) { return member->type->innermost()->is(Category::Struct); };
  if (!fields.empty() || llvm::any_of(llvm::drop_begin(program_.uniforms, earlier_uniforms), is_struct))
    add_uniform(*block);
}

} // namespace bindery::sema
