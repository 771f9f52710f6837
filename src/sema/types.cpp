#include "sema/types.hpp"

#include "sema/tree.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/nodes_rows.hpp>

#include <llvm/Support/MathExtras.h>

#include <bit>

namespace bindery::sema {
namespace {

template <class... Fields> std::uint64_t pack(Fields... fields) {
  std::uint64_t bits = 0;
  ((bits = bits << 8 | static_cast<std::uint8_t>(fields)), ...);
  return bits;
}

template <class T> int optional_code(std::optional<T> value) { return value ? static_cast<int>(*value) + 1 : 0; }

std::string number_spelling(Number number) {
  if (number.is_literal())
    return number.is_real() ? "literal float" : "literal int";
  if (!number.is_stand_in())
    return std::string(info(number.scalar).name);
  for (const ScalarInfo &row : rows<Scalar>)
    if (number.is_minimum_precision() && row.minimum_bits != 0 && row.domain == number.domain() &&
        (row.minimum_bits < 16) == (number.flavor == Flavor::NarrowStandIn))
      return std::string(row.name);
  return std::string(info(Scalar::Half).name);
}

std::string template_spelling(std::string_view name, const Type *type) {
  std::string arguments = type->element ? spelling(type->element) : "";
  if (type->constant_argument != 0)
    arguments += (arguments.empty() ? "" : ", ") + std::to_string(type->constant_argument);
  if (type->query_flags != 0)
    arguments = std::to_string(type->constant_argument) + ", " + std::to_string(type->query_flags);
  return std::string(name) + (arguments.empty() ? "" : "<" + arguments + ">");
}

void measure(Type &type) {
  if (type.is(Category::Array)) {
    type.has_objects = type.element->has_objects;
    type.has_long_vector = type.element->has_long_vector;
    type.has_spirv_types = type.element->has_spirv_types;
    type.scalar_count = llvm::SaturatingMultiply<std::uint64_t>(type.element->scalar_count, type.length);
    type.stored_count = llvm::SaturatingMultiply<std::uint64_t>(type.element->stored_count, type.length);
    type.part_count = llvm::SaturatingMultiply<std::uint64_t>(type.element->part_count, type.length);
    type.depth = type.element->depth + 1;
    return;
  }
  // A struct starts out empty, and its counts grow as its fields are added.
  type.has_spirv_types = type.is(Category::SpirvType);
  type.has_objects =
      !type.is_numeric() && !type.has_spirv_types && !type.is(Category::Error) && !type.is(Category::Struct);
  type.has_long_vector = type.columns > most_short_components;
  type.stored_count = type.scalar_count = type.is(Category::Struct) ? 0 : type.rows * type.columns;
  type.part_count = std::max<std::uint64_t>(type.scalar_count, 1);
  type.depth = type.is(Category::Struct);
}

} // namespace

bool Type::is_patch() const {
  return is(Category::Object) && info(object).takes_element && info(object).takes_constant;
}

bool Type::is_held() const { return is(Category::Object) && info(object).is_held; }

const NodeKindInfo *Type::node_kind() const {
  return is(Category::Object) && info(object).node_kind ? &info(*info(object).node_kind) : nullptr;
}

bool Type::is_instance_of(VulkanTemplate which) const { return record && record->vulkan_template == which; }

Set<Trait> Type::traits() const {
  if (is(Category::Resource))
    return info(kind).traits;
  return is(Category::Object) ? info(object).traits : Set<Trait>();
}

std::string spelling(const Type *type) {
  if (type->record)
    return type->record->name;
  switch (type->category) {
  case Category::Void: return "void";
  case Category::Scalar: return number_spelling(type->number);
  case Category::Vector:
    return type->has_long_vector
               ? "vector<" + number_spelling(type->number) + ", " + std::to_string(type->columns) + ">"
               : number_spelling(type->number) + std::to_string(type->columns);
  case Category::Matrix:
    return number_spelling(type->number) + std::to_string(type->rows) + "x" + std::to_string(type->columns);
  case Category::Array: {
    std::string dimensions;
    for (; type->is(Category::Array); type = type->element)
      dimensions += "[" +
                    (type->specialized ? type->specialized->text
                     : type->length    ? std::to_string(type->length)
                                       : "") +
                    "]";
    return spelling(type) + dimensions;
  }
  case Category::Resource: return template_spelling(info(type->kind).name, type);
  case Category::Object: return template_spelling(info(type->object).name, type);
  case Category::HeapEntry: return "descriptor heap entry";
  case Category::String: return "string";
  case Category::Pointer: return "handle";
  default: return "<error>";
  }
}

Type *Types::get(const Type &description) {
  const Type &d = description;
  // No length is as great as the complement of a size's number.
  const std::uint32_t length = d.specialized ? ~d.specialized->number : d.length;
  const Key key{pack(d.category, d.number.scalar, d.number.flavor, d.rows, d.query_flags, d.kind, d.object, d.feedback),
                pack(optional_code(d.orientation), optional_code(d.normalization),
                     d.is_coherent | d.is_reorder_coherent << 1, d.holds_samplers)
                        << 32 |
                    (d.category == Category::Array ? length
                     : d.is_numeric()              ? d.columns
                                                   : d.constant_argument),
                d.record ? static_cast<const void *>(d.record) : d.element};
  if (Type *known = interned_.lookup(key))
    return known;

  Type *type = arena_.make(description);
  interned_[key] = type;
  measure(*type);
  Type bare = description;
  bare.orientation = std::nullopt;
  bare.normalization = std::nullopt;
  bare.is_coherent = bare.is_reorder_coherent = false;
  bare.element = d.element ? d.element->canonical : nullptr;
  type->canonical = get(bare);
  return type;
}

const Type *Types::numeric(Category category, Number number, unsigned row_count, unsigned column_count) {
  const Type *&known = numerics_[pack(category, number.scalar, number.flavor, row_count) << 16 | column_count];
  if (!known)
    known = get({.category = category,
                 .number = number,
                 .rows = static_cast<std::uint8_t>(row_count),
                 .columns = static_cast<std::uint16_t>(column_count)});
  return known;
}

const SpecializedSize *Types::specialized(const Size &size, const Expr *expression) {
  const auto number = static_cast<std::uint32_t>(sizes_.size());
  return &sizes_.try_emplace(size.terms, SpecializedSize{size, expression, number}).first->second;
}

Member Types::describe_member(llvm::ArrayRef<const Field *> fields, const Slot &slot) {
  Member member{slot.name, &describe(slot.type), slot.pack_offset, slot.vulkan_offset, slot.is_base};
  member.payload_access = fields[0]->annotations.payload_access;
  llvm::SmallVector<BitField> bit_fields;
  for (const Field *field : fields)
    if (field->bit_width != 0)
      bit_fields.push_back({field->name, field->bit_width, field->has_sign()});
  const llvm::ArrayRef<BitField> kept = arena_.copy(bit_fields);
  member.bit_fields = {kept.data(), kept.size()};

  // DXC decides where a matrix may start by the default orientation, and takes minimum precision for 32 bits.
  bindery::Type as_default = *member.type;
  as_default.orientation = options_.matrix_orientation;
  if (as_default.form == Form::Matrix && as_default.scalar == Scalar::Bool && !options_.enable_16bit_types)
    member.placement = Placement::AsMinimumPrecision;
  else if (as_default.form == Form::Matrix && major_count(as_default) > 1)
    member.placement = Placement::OnRegister;
  else if (slot.type->is_numeric() && slot.type->number.is_stand_in())
    member.placement = Placement::OnWord;
  return member;
}

const bindery::Type &Types::describe(const Type *type) {
  if (const bindery::Type *known = descriptions_.lookup(type))
    return *known;
  bindery::Type result;
  if (type->is_numeric()) {
    result = matrix_type(type->number.scalar, type->rows, type->columns, type->orientation.value_or(Orientation{}));
    if (!type->is(Category::Matrix))
      result.form = type->is(Category::Vector) ? Form::Vector : Form::Scalar;
    result.normalization = type->normalization;
    if (type->is_enum() && type->record->is_natural_enum && options_.target == Target::DirectX)
      result.scalar = Scalar::UInt;
  } else if (type->is(Category::Array)) {
    result = array_type(&describe(type->element), type->length);
  } else if (type->is(Category::Struct)) {
    llvm::SmallVector<Member> members;
    const llvm::SmallVector<const Field *> fields(llvm::make_pointer_range(type->record->fields));
    llvm::ArrayRef<const Field *> rest = fields;
    for (const Slot &slot : type->record->slots) {
      const llvm::ArrayRef<const Field *> own =
          rest.take_while([&](const Field *one) { return one->slot == rest[0]->slot; });
      rest = rest.drop_front(own.size());
      if (has_data(slot.type))
        members.push_back(describe_member(own, slot));
    }
    const llvm::ArrayRef<Member> kept = arena_.copy(members);
    result = struct_type(type->record->name, {kept.data(), kept.size()});
  } else if (type->is(Category::SpirvType)) {
    const SpirvDefinition definition = type->record->spirv_definition.value_or(SpirvDefinition());
    result = struct_type(type->record->name, {});
    result.opaque_size = definition.size;
    result.opaque_alignment = definition.alignment;
  }
  if (type->record)
    result.spirv_number = type->record->spirv_number;
  return *(descriptions_[type] = arena_.make(result));
}

Resource Types::describe_resource(const Type *type) {
  Resource resource;
  resource.kind = type->kind;
  if (type->element)
    resource.element = describe(type->element);
  resource.sample_count = type->constant_argument;
  resource.feedback = type->feedback;
  resource.globally_coherent = type->is_coherent;
  resource.reorder_coherent = type->is_reorder_coherent;
  return resource;
}

bool has_data(const Type *type) {
  type = type->innermost();
  return !type->has_objects || (type->is(Category::Struct) && type->record->has_data);
}

} // namespace bindery::sema
