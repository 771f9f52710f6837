// Structs and enums.
#include "sema/analyzer.hpp"

namespace bindery::sema {
namespace {

constexpr std::uint64_t member_limit = 1 << 18;

} // namespace

Record &Analyzer::make_record(StringRef name, Location location, Category category, Number number) {
  effort_.add_characters(1024);
  Record &record = program_.records.emplace_back();
  record.name = (context_.scope->prefix + name).str();
  record.location = location;
  record.converts_by_layout = options_.language_version < 2021;
  record.scope = scopes_.make(Scope::Members, context_.scope);
  record.scope->prefix = qualified(name.str() + "::");
  record.scope->record = &record;
  record.type = types_.get({.category = category, .number = number, .record = &record});
  return record;
}

const Type *Analyzer::declare_struct(const SourceDecl &source) {
  const auto outer = enter(context_);
  Record *record = nullptr;
  if (const Identifier *name = source.identifier()) {
    context_.scope = qualifier_scope(source.name);
    if (!context_.scope)
      return error_->type;
    const ArrayRef<const Symbol *> known = scopes_.declared_in(context_.scope, name);
    if (!known.empty() && known[0]->kind == Symbol::Type && known[0]->type->is(Category::Struct))
      record = known[0]->type->record;
  }
  if (!record || (source.is_definition && (record->is_complete || record->is_being_defined))) {
    record = &make_record(source.identifier() ? source.identifier()->text : "anon", source.location, Category::Struct);
    add_symbol(source.identifier(), {.kind = Symbol::Type, .location = source.location, .type = record->type});
  }
  if (source.is_definition)
    define_struct(*record, source);
  return record->type;
}

const Type *Analyzer::mention_struct(const syntax::NamePart &name) {
  const auto outer = enter(context_);
  while (context_.scope->kind != Scope::Namespace)
    context_.scope = context_.scope->parent;
  const Type *type = make_record(name.identifier->text, name.location, Category::Struct).type;
  add_symbol(name.identifier, {.kind = Symbol::Type, .location = name.location, .type = type});
  return type;
}

void Analyzer::define_struct(Record &record, const SourceDecl &source) {
  const bool is_outermost = context_.scope->kind != Scope::Members;
  const size_t first_method = methods_to_analyze_.size();
  const auto outer = enter(context_.elsewhere(record.scope, context_.horizon));
  attributes(source.attributes, Subject::Struct);
  record.is_being_defined = true;
  record.is_interface = source.is_interface;
  bool has_struct_base = false;

  for (const syntax::TypeName *written : source.bases) {
    Declared base;
    base.type = resolve(*written).type;
    base.location = written->location;
    if (!require_complete(base.type, base.location))
      continue;
    const bool is_interface = base.type->is(Category::Struct) && base.type->record->is_interface;
    if (!is_interface &&
        (!base.type->is(Category::Struct) || source.is_interface || std::exchange(has_struct_base, true))) {
      report(base.location, Message::BadBase);
      continue;
    }
    record.scope->imports.push_back({base.type->record->scope});
    record.scope->has_dependent_base |= mentions(written->name, [&](const Identifier *name) {
      return llvm::any_of(source.template_parameters, [&](const SourceDecl *one) { return one->identifier() == name; });
    });
    // Among several bases, an interface takes no room.
    if (is_interface && source.bases.size() > 1)
      continue;
    add_field(record, base);
    record.slots.back().is_base = true;
  }
  for (const SourceDecl *member : source.members)
    if (member->kind == SourceDecl::Variable && !member->is_template &&
        !member->type->modifiers.contains(Modifier::Static))
      declare_field(record, *member);
    else if (const SourceDecl *inner = member->kind == SourceDecl::TypeOnly ? member->type->definition : nullptr;
             inner && inner->kind == SourceDecl::Struct && !inner->identifier())
      report(member->location, Message::NotAllowedHere, "a member without a name");
    else
      declare(*member);

  record.is_being_defined = false;
  record.is_complete = true;
  if (!is_outermost)
    return;
  for (size_t i = first_method; i < methods_to_analyze_.size(); ++i)
    analyze_body(*methods_to_analyze_[i]);
  methods_to_analyze_.resize(first_method);
}

void Analyzer::declare_field(Record &record, const SourceDecl &source) {
  const Step step(*this, source.location);
  if (!step)
    return;
  if (!source.identifier() && !source.annotations.bit_width)
    report(source.location, Message::NotAllowedHere, "a member without a name");
  if (record.is_interface)
    report(source.location, Message::NotAllowedHere, "a variable in an interface");
  Declared declared;
  describe(declared, source, Subject::Field);
  if (!require_sized(declared.type, source.location))
    declared.type = error_->type;
  const Type *type = declared.type;
  if (const Type *leaf = type->innermost(); leaf->is(Category::String) || (leaf->is(Category::Object) && leaf->element))
    report(source.location, Message::ObjectNotAllowed, "a struct", type);
  if (source.initializer)
    report(source.initializer->site, Message::NoInitializer, "a member");

  std::uint32_t width = 0;
  if (source.annotations.bit_width) {
    width = count_constant(*source.annotations.bit_width).value_or(1);
    if (!type->is(Category::Scalar) || !type->number.is_integer() || width == 0 ||
        width > static_cast<std::uint32_t>(info(type->number.scalar).bits)) {
      report(source.location, Message::BadBitField);
      width = 0;
    }
  }
  add_symbol(source.identifier(),
             {.kind = Symbol::Field, .location = source.location, .field = &add_field(record, declared, width)});
}

Field &Analyzer::add_field(Record &record, const Declared &declared, unsigned bit_width) {
  const Field *previous = record.fields.empty() ? nullptr : &record.fields.back();
  Field &field = record.fields.emplace_back(Field{declared});
  const Record *inner = field.type->innermost()->is(Category::Struct) ? field.type->innermost()->record : nullptr;
  record.member_count += 1 + (inner ? inner->member_count : 0);
  if (inner && inner->has_errors)
    field.type = error_->type;
  else if (!record.has_errors && record.member_count > member_limit)
    field.type = report(field.location, Message::TooManyMembers, record.name, member_limit)->type;
  field.bit_width = bit_width;
  field.first_scalar = record.type->scalar_count;
  record.type->depth = std::max<std::uint16_t>(record.type->depth, field.type->depth + 1);
  record.type->part_count = llvm::SaturatingAdd(previous ? record.type->part_count : 0, field.type->part_count);
  record.type->scalar_count += field.type->scalar_count;
  record.type->has_objects |= field.type->has_objects;

  const unsigned bits = info(field.type->number.scalar).bits;
  if (bit_width != 0 && previous && previous->bit_width != 0 &&
      static_cast<unsigned>(info(previous->type->number.scalar).bits) == bits &&
      previous->bit_offset + previous->bit_width + bit_width <= bits) {
    field.slot = previous->slot;
    field.bit_offset = previous->bit_offset + previous->bit_width;
    return field;
  }
  record.type->stored_count += field.type->stored_count;
  record.has_errors |= field.type->is(Category::Error);
  Slot slot{field.name, field.type};
  if (!record.slots.empty())
    slot.data_index = record.slots.back().data_index + has_data(record.slots.back().type);
  slot.pack_offset = field.annotations.pack_offset;
  slot.vulkan_offset = field.attributes.count(AttributeKind::Offset);
  slot.is_precise = field.has(Modifier::Precise);
  record.has_precise |= slot.is_precise;
  record.has_data |= has_data(field.type);
  field.slot = record.slots.size();
  record.slots.push_back(slot);
  return field;
}

const Type *Analyzer::declare_enum(const SourceDecl &source) {
  const Type *underlying = source.type ? resolve(*source.type).type : types_.scalar(Scalar::Int);
  if (!underlying->is(Category::Scalar) || underlying->number.is_real()) {
    if (!underlying->is(Category::Error))
      report(source.location, Message::BadEnumType, underlying);
    underlying = types_.scalar(Scalar::Int);
  }
  const Identifier *name = source.identifier();
  const ArrayRef<const Symbol *> known = scopes_.declared_in(context_.scope, name);
  Record *record =
      !known.empty() && known[0]->kind == Symbol::Type && known[0]->type->is_enum() ? known[0]->type->record : nullptr;
  if (!record || (record->is_complete && source.is_definition)) {
    record = &make_record(name ? name->text : "anon", source.location, Category::Scalar, underlying->number);
    add_symbol(name, {.kind = Symbol::Type, .location = source.location, .type = record->type});
  }
  if (record->type->number != underlying->number)
    report(source.location, Message::DifferentUnderlyingType, name);
  record->is_complete |= source.is_definition;

  Scope *around = context_.scope;
  const auto outer = enter(context_);
  std::int64_t next = 0;
  record->is_natural_enum = !source.type && !source.is_scoped;
  for (const SourceDecl *enumerator : source.members) {
    effort_.add_node();
    context_.scope = record->scope;
    if (enumerator->initializer)
      next = integer_constant(expression(*enumerator->initializer)).value_or(0);
    record->is_natural_enum &= next >= 0;
    // Without a fixed type, an enum has the first of int, uint and int64_t that holds all its values.
    if (Scalar &scalar = record->type->number.scalar; !source.type && !source.is_scoped && scalar != Scalar::Int64 &&
                                                      (scalar == Scalar::UInt || !llvm::isInt<32>(next)))
      scalar = record->is_natural_enum && llvm::isUInt<32>(next) ? Scalar::UInt : Scalar::Int64;
    const Expr *value =
        constant(record->type, sema::convert({next}, literal_int, record->type->number), enumerator->location);
    // As in DXC, a value that is written wraps to a fixed type.
    if (source.type && !enumerator->initializer && value->value.integer != next)
      report(enumerator->location, Message::EnumeratorTooLarge, enumerator->identifier(), underlying);
    next = static_cast<std::int64_t>(static_cast<std::uint64_t>(value->value.integer) + 1);
    const Symbol symbol{.kind = Symbol::Constant, .location = enumerator->location, .constant = value};
    if (source.is_scoped) {
      add_symbol(enumerator->identifier(), symbol);
    } else {
      scopes_.add(context_.scope, enumerator->identifier(), symbol);
      context_.scope = around;
      add_symbol(enumerator->identifier(), symbol);
    }
  }
  // Until here its enumerators were integers to each other.
  record->is_scoped_enum = source.is_scoped;
  return record->type;
}

} // namespace bindery::sema
