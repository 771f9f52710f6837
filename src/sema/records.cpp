#include "sema/records.hpp"

#include "sema/attributes.hpp"
#include "sema/declarations.hpp"
#include "sema/expressions.hpp"
#include "sema/functions.hpp"
#include "sema/modifiers.hpp"
#include "sema/names.hpp"
#include "sema/vulkan_types.hpp"

namespace bindery::sema {
namespace {

constexpr std::uint64_t member_limit = 1 << 18;

void declare_field(Analyzer &analyzer, Record &record, const SourceDecl &source) {
  const Step step(analyzer, source.location);
  if (!step)
    return;
  if (!source.identifier() && !source.annotations.bit_width)
    analyzer.report(source.location, Message::NotAllowedHere, "a member without a name");
  if (record.is_interface)
    analyzer.report(source.location, Message::NotAllowedHere, "a variable in an interface");
  Declared declared;
  describe(analyzer, declared, source, Subject::Field);
  if (!require_sized(analyzer, declared.type, source.location))
    declared.type = analyzer.error->type;
  const Type *type = declared.type;
  if (const Type *leaf = type->innermost();
      leaf->is(Category::String) || (leaf->is(Category::Object) && leaf->element && !leaf->is_held()))
    analyzer.report(source.location, Message::ObjectNotAllowed, "a struct", type);
  if (source.initializer)
    analyzer.report(source.initializer->site, Message::NoInitializer, "a member");

  std::optional<std::uint32_t> width;
  if (source.annotations.bit_width) {
    width = count_constant(analyzer, *source.annotations.bit_width).value_or(1);
    if (!type->is(Category::Scalar) || type->number.is_real() || (width == 0 && source.identifier()) ||
        width > static_cast<std::uint32_t>(info(type->number.scalar).bits)) {
      analyzer.report(source.location, Message::BadBitField);
      width.reset();
    }
  }
  // A bit field of width 0 only ends a run of bit fields.
  if (width == 0 && (record.fields.empty() || !record.fields.back().is_bits()))
    return;
  add_symbol(
      analyzer, source.identifier(),
      {.kind = Symbol::Field, .location = source.location, .field = &add_field(analyzer, record, declared, width)});
}

/// The offset from `[[vk::offset]]`, or from the decoration that means the same.
std::optional<std::uint32_t> given_offset(const Attributes &attributes) {
  constexpr std::uint32_t offset_decoration = 35;
  for (const Attribute &given : attributes)
    if (given.kind == AttributeKind::Decorate && given.counts.size() == 2 && given.counts[0] == offset_decoration)
      return given.counts[1];
  return attributes.count(AttributeKind::Offset);
}

void add_field_symbols(Analyzer &analyzer, const Record &inner) {
  for (const Field &field : inner.fields)
    if (!field.name.empty())
      add_symbol(analyzer, analyzer.identifiers.get(field.name),
                 {.kind = Symbol::Field, .location = field.location, .field = &field, .scope = inner.scope});
    else if (field.type->is(Category::Struct))
      add_field_symbols(analyzer, *field.type->record);
}

/// Adds `struct { int x; };`, whose members are found as if they were the outer struct's.
void declare_anonymous_struct(Analyzer &analyzer, Record &record, const SourceDecl &source) {
  Declared declared;
  declared.type = resolve(analyzer, *source.type).type;
  declared.location = source.location;
  if (!require_complete(analyzer, declared.type, source.location))
    return;
  add_field(analyzer, record, declared);
  add_field_symbols(analyzer, *declared.type->record);
}

} // namespace

Record &make_record(Analyzer &analyzer, StringRef name, Location location, Category category, Number number) {
  analyzer.effort.add_characters(1024);
  Record &record = analyzer.program.records.emplace_back();
  record.name = (analyzer.context.scope->prefix + name).str();
  record.location = location;
  record.converts_by_layout = analyzer.options.language_version < 2021;
  record.scope = analyzer.scopes.make(Scope::Members, analyzer.context.scope);
  record.scope->prefix = qualified(analyzer, name.str() + "::");
  record.scope->record = &record;
  record.type = analyzer.types.get({.category = category, .number = number, .record = &record});
  return record;
}

const Type *declare_struct(Analyzer &analyzer, const SourceDecl &source) {
  const auto outer = analyzer.enter(analyzer.context);
  Record *record = nullptr;
  if (const Identifier *name = source.identifier()) {
    analyzer.context.scope = qualifier_scope(analyzer, source.name);
    if (!analyzer.context.scope)
      return analyzer.error->type;
    const ArrayRef<const Symbol *> known = analyzer.scopes.declared_in(analyzer.context.scope, name);
    if (!known.empty() && known[0]->kind == Symbol::Type && known[0]->type->is(Category::Struct))
      record = known[0]->type->record;
  }
  if (!record || (source.is_definition && (record->is_complete || record->is_being_defined))) {
    record = &make_record(analyzer, source.identifier() ? source.identifier()->text : "anon", source.location,
                          Category::Struct);
    add_symbol(analyzer, source.identifier(),
               {.kind = Symbol::Type, .location = source.location, .type = record->type});
  }
  if (source.is_definition)
    define_struct(analyzer, *record, source);
  return record->type;
}

const Type *mention_struct(Analyzer &analyzer, const syntax::NamePart &name) {
  const auto outer = analyzer.enter(analyzer.context);
  while (analyzer.context.scope->kind != Scope::Namespace)
    analyzer.context.scope = analyzer.context.scope->parent;
  const Type *type = make_record(analyzer, name.identifier->text, name.location, Category::Struct).type;
  add_symbol(analyzer, name.identifier, {.kind = Symbol::Type, .location = name.location, .type = type});
  return type;
}

void define_struct(Analyzer &analyzer, Record &record, const SourceDecl &source) {
  const bool is_outermost = analyzer.context.scope->kind != Scope::Members;
  const size_t first_method = analyzer.methods_to_analyze.size();
  const auto outer = analyzer.enter(analyzer.context.elsewhere(record.scope, analyzer.context.horizon));
  record.attributes = attributes(analyzer, source.attributes, Subject::Struct);
  add_requirements(analyzer, record.type, record.attributes);
  record.is_being_defined = true;
  record.is_interface = source.is_interface;
  record.is_class = source.is_class;
  bool has_struct_base = false;

  for (const syntax::TypeName *written : source.bases) {
    Declared base;
    base.type = resolve(analyzer, *written).type;
    base.location = written->location;
    if (!require_complete(analyzer, base.type, base.location))
      continue;
    const bool is_interface = base.type->is(Category::Struct) && base.type->record->is_interface;
    if (!is_interface &&
        (!base.type->is(Category::Struct) || source.is_interface || std::exchange(has_struct_base, true))) {
      analyzer.report(base.location, Message::BadBase);
      continue;
    }
    record.scope->imports.push_back({base.type->record->scope});
    record.scope->has_dependent_base |= mentions(written->name, [&](const Identifier *name) {
      return llvm::any_of(source.template_parameters, [&](const SourceDecl *one) { return one->identifier() == name; });
    });
    // Among several bases, an interface takes no room.
    if (is_interface && source.bases.size() > 1)
      continue;
    add_field(analyzer, record, base);
    record.slots.back().is_base = true;
  }
  for (const SourceDecl *member : source.members)
    if (member->kind == SourceDecl::Variable && !member->is_template &&
        !member->type->modifiers.contains(Modifier::Static))
      declare_field(analyzer, record, *member);
    else if (const SourceDecl *inner = member->kind == SourceDecl::TypeOnly ? member->type->definition : nullptr;
             inner && inner->kind == SourceDecl::Struct && !inner->identifier())
      declare_anonymous_struct(analyzer, record, *member);
    else
      declare(analyzer, *member);

  record.is_being_defined = false;
  record.is_complete = true;
  if (!is_outermost)
    return;
  for (size_t i = first_method; i < analyzer.methods_to_analyze.size(); ++i)
    analyze_body(analyzer, *analyzer.methods_to_analyze[i]);
  analyzer.methods_to_analyze.resize(first_method);
}

Field &add_field(Analyzer &analyzer, Record &record, const Declared &declared, std::optional<unsigned> width) {
  const unsigned bit_width = width.value_or(0);
  const Field *previous = record.fields.empty() ? nullptr : &record.fields.back();
  Field &field = record.fields.emplace_back(Field{declared});
  const Record *inner = field.type->innermost()->is(Category::Struct) ? field.type->innermost()->record : nullptr;
  record.member_count += 1 + (inner ? inner->member_count : 0);
  if (inner && inner->has_errors)
    field.type = analyzer.error->type;
  else if (!record.has_errors && record.member_count > member_limit)
    field.type = analyzer.report(field.location, Message::TooManyMembers, record.name, member_limit)->type;
  field.bit_width = bit_width;
  field.first_scalar = record.type->scalar_count;
  record.type->depth = std::max<std::uint16_t>(record.type->depth, field.type->depth + 1);
  record.type->part_count = llvm::SaturatingAdd(previous ? record.type->part_count : 0, field.type->part_count);
  record.type->scalar_count += field.type->scalar_count;
  record.type->has_objects |= field.type->has_objects;
  record.type->has_long_vector |= field.type->has_long_vector;
  record.type->has_spirv_types |= field.type->has_spirv_types;
  add_requirements(analyzer, record.type, field.attributes);
  if (llvm::any_of(field.attributes, std::mem_fn(&Attribute::is_decoration)))
    number_for_spirv(analyzer, record);

  const unsigned bits = info(field.type->number.scalar).bits;
  if (width == 0) {
    field.slot = previous->slot;
    field.bit_offset = info(previous->type->number.scalar).bits;
    return field;
  }
  if (bit_width != 0 && previous && previous->bit_width != 0 &&
      static_cast<unsigned>(info(previous->type->number.scalar).bits) == bits &&
      previous->bit_offset + previous->bit_width + bit_width <= bits) {
    field.slot = previous->slot;
    field.bit_offset = previous->bit_offset + previous->bit_width;
    return field;
  }
  record.type->stored_count += field.type->stored_count;
  record.has_errors |= field.type->is(Category::Error);
  Slot slot{field.name, width && field.type->number.is_bool() ? analyzer.types.scalar(Scalar::UInt) : field.type};
  if (!record.slots.empty())
    slot.data_index = record.slots.back().data_index + has_data(record.slots.back().type);
  slot.pack_offset = field.annotations.pack_offset;
  slot.vulkan_offset = given_offset(field.attributes);
  slot.is_precise = field.has(Modifier::Precise);
  record.has_precise |= slot.is_precise;
  record.has_data |= has_data(field.type);
  field.slot = record.slots.size();
  record.slots.push_back(slot);
  return field;
}

const Type *declare_enum(Analyzer &analyzer, const SourceDecl &source) {
  const Type *underlying = source.type ? resolve(analyzer, *source.type).type : analyzer.types.scalar(Scalar::Int);
  if (!underlying->is(Category::Scalar) || underlying->number.is_real()) {
    if (!underlying->is(Category::Error))
      analyzer.report(source.location, Message::BadEnumType, underlying);
    underlying = analyzer.types.scalar(Scalar::Int);
  }
  const Identifier *name = source.identifier();
  const ArrayRef<const Symbol *> known = analyzer.scopes.declared_in(analyzer.context.scope, name);
  Record *record =
      !known.empty() && known[0]->kind == Symbol::Type && known[0]->type->is_enum() ? known[0]->type->record : nullptr;
  if (!record || (record->is_complete && source.is_definition)) {
    record = &make_record(analyzer, name ? name->text : "anon", source.location, Category::Scalar, underlying->number);
    add_symbol(analyzer, name, {.kind = Symbol::Type, .location = source.location, .type = record->type});
  }
  if (record->type->number != underlying->number)
    analyzer.report(source.location, Message::DifferentUnderlyingType, name);
  record->is_complete |= source.is_definition;

  Scope *around = analyzer.context.scope;
  const auto outer = analyzer.enter(analyzer.context);
  std::int64_t next = 0;
  record->is_natural_enum = !source.type && !source.is_scoped;
  for (const SourceDecl *enumerator : source.members) {
    analyzer.effort.add_node();
    analyzer.context.scope = record->scope;
    if (enumerator->initializer)
      next = integer_constant(analyzer, expression(analyzer, *enumerator->initializer)).value_or(0);
    record->is_natural_enum &= next >= 0;
    // Without a fixed type, an enum has the first of int, uint and int64_t that holds all its values.
    if (Scalar &scalar = record->type->number.scalar; !source.type && !source.is_scoped && scalar != Scalar::Int64 &&
                                                      (scalar == Scalar::UInt || !llvm::isInt<32>(next)))
      scalar = record->is_natural_enum && llvm::isUInt<32>(next) ? Scalar::UInt : Scalar::Int64;
    const Expr *value =
        constant(analyzer, record->type, convert({next}, literal_int, record->type->number), enumerator->location);
    // As in DXC, an explicit value wraps to the enum's underlying type. Only an implicit one can be too large.
    if (source.type && !enumerator->initializer && value->value.integer != next)
      analyzer.report(enumerator->location, Message::EnumeratorTooLarge, enumerator->identifier(), underlying);
    next = static_cast<std::int64_t>(static_cast<std::uint64_t>(value->value.integer) + 1);
    const Symbol symbol{.kind = Symbol::Constant, .location = enumerator->location, .constant = value};
    if (source.is_scoped) {
      add_symbol(analyzer, enumerator->identifier(), symbol);
    } else {
      analyzer.scopes.add(analyzer.context.scope, enumerator->identifier(), symbol);
      analyzer.context.scope = around;
      add_symbol(analyzer, enumerator->identifier(), symbol);
    }
  }
  // The enum becomes scoped only now, so that its enumerators could use each other as integers.
  record->is_scoped_enum = source.is_scoped;
  return record->type;
}

} // namespace bindery::sema
