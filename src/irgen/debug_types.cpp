#include "irgen/debug_types.hpp"

#include "ir/values.hpp"
#include "irgen/line_table.hpp"

#include <llvm/IR/Constants.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

using sema::Category;

/// A resource or another object has no value to show, and takes one word.
constexpr std::uint64_t word_bits = 32;

/// A run of bit fields is shown as the one integer that holds them, under a name such as `low:4 high:28`.
std::string slot_name(const sema::Record &record, unsigned slot) {
  std::string name;
  for (const sema::Field &field : record.fields)
    if (field.slot == slot && field.bit_width != 0)
      name += (name.empty() ? "" : " ") + field.name.str() + ":" + std::to_string(field.bit_width);
  if (!name.empty())
    return name;
  return record.slots[slot].name.empty() ? sema::spelling(record.slots[slot].type) : record.slots[slot].name.str();
}

} // namespace

DIType *DebugTypes::of(const sema::Type *type) {
  if (DIType *known = known_.lookup(type))
    return known;
  DIType *made = make(type);
  return known_[type] = made;
}

std::uint64_t DebugTypes::bits_of(const sema::Type *type) {
  const DIType *described = of(type);
  if (const auto *alias = dyn_cast_or_null<DIDerivedType>(described))
    described = alias->getBaseType();
  return described ? described->getSizeInBits() : 0;
}

DIType *DebugTypes::make(const sema::Type *type) {
  DIBuilder &builder = lines_.builder();
  if (type->is(Category::Array) || type->is_patch()) {
    SmallVector<Metadata *, 2> lengths{builder.getOrCreateSubrange(0, type->length)};
    const sema::Type *element = type->element;
    for (; element->is(Category::Array); element = element->element)
      lengths.push_back(builder.getOrCreateSubrange(0, element->length));
    return builder.createArrayType(bits_of(type->element) * type->length, word_bits, of(element),
                                   builder.getOrCreateArray(lengths));
  }
  switch (type->category) {
  case Category::Void: return nullptr;
  case Category::Scalar: return scalar(type->number.scalar);
  case Category::Vector:
  case Category::Matrix: return vector_or_matrix(type);
  case Category::Struct: return structure(*type->record);
  default: return composite(dwarf::DW_TAG_class_type, sema::spelling(type), 0, word_bits, {});
  }
}

DIType *DebugTypes::scalar(Scalar scalar) {
  const Domain domain = info(scalar).domain;
  const unsigned encoding = scalar == Scalar::Bool     ? dwarf::DW_ATE_boolean
                            : domain == Domain::Real   ? dwarf::DW_ATE_float
                            : domain == Domain::Signed ? dwarf::DW_ATE_signed
                                                       : dwarf::DW_ATE_unsigned;
  return lines_.builder().createBasicType(
      info(scalar).name, scalar == Scalar::Bool ? word_bits : ir::value_bits(scalar, target_), encoding);
}

DIType *DebugTypes::vector_or_matrix(const sema::Type *type) {
  DIBuilder &builder = lines_.builder();
  DIType *element = scalar(type->number.scalar);
  const std::uint64_t bits = element->getSizeInBits();
  const bool is_matrix = type->is(Category::Matrix);
  SmallVector<Metadata *, 16> members,
      parameters{builder.createTemplateTypeParameter(nullptr, "element", element, false)};
  std::string name = (is_matrix ? "matrix<" : "vector<") + element->getName().str();
  const auto add_count = [&](StringRef parameter, unsigned count) {
    name += ", " + std::to_string(count);
    parameters.push_back(
        builder.createTemplateValueParameter(nullptr, parameter, scalar(Scalar::Int), false,
                                             ConstantInt::get(llvm::Type::getInt32Ty(element->getContext()), count)));
  };
  if (is_matrix)
    add_count("row_count", type->rows);
  add_count(is_matrix ? "col_count" : "element_count", type->columns);
  for (unsigned i = 0; i < type->scalar_count; ++i) {
    const std::string own = is_matrix ? "_" + std::to_string((i / type->columns * 10) + (i % type->columns) + 11)
                            : type->has_long_vector ? "c" + std::to_string(i)
                                                    : std::string(1, "xyzw"[i]);
    members.push_back(member(own, 0, i * bits, element, bits));
  }
  DIType *whole = composite(dwarf::DW_TAG_class_type, name + ">", 0, type->scalar_count * bits, members, parameters);
  return builder.createTypedef(whole, sema::spelling(type), lines_.file_of(0), 1, nullptr);
}

DIType *DebugTypes::structure(const sema::Record &record) {
  SmallVector<Metadata *> members;
  std::uint64_t offset = 0;
  for (const auto [i, slot] : enumerate(record.slots)) {
    members.push_back(member(slot_name(record, i), record.location, offset, of(slot.type), bits_of(slot.type)));
    offset += bits_of(slot.type);
  }
  return composite(dwarf::DW_TAG_structure_type, record.name, record.location, offset, members);
}

Metadata *DebugTypes::member(StringRef name, Location location, std::uint64_t offset, DIType *type,
                             std::uint64_t bits) {
  return lines_.builder().createMemberType(nullptr, name, lines_.file_of(location), lines_.line_of(location), bits, 0,
                                           offset, DINode::FlagPublic, type);
}

DIType *DebugTypes::composite(unsigned tag, StringRef name, Location location, std::uint64_t bits,
                              ArrayRef<Metadata *> members, ArrayRef<Metadata *> parameters) {
  DIFile *file = lines_.file_of(location);
  LLVMContext &context = file->getContext();
  return DICompositeType::get(context, tag, name, file, lines_.line_of(location), nullptr, nullptr, bits, word_bits, 0,
                              DINode::FlagZero, MDTuple::get(context, members), 0, std::nullopt, nullptr,
                              parameters.empty() ? nullptr : MDTuple::get(context, parameters));
}

} // namespace bindery::irgen
