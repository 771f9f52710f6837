#include "directx/host_types.hpp"

#include "directx/metadata_tags.hpp"
#include "directx/resources.hpp"
#include "directx/tables.hpp"
#include "ir/values.hpp"

#include <bindery/llvm/nodes.hpp>
#include <bindery/spelling.hpp>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::directx {
namespace {

using enum field_tag::FieldTag;

void add_type_tags(NodeWriter &writer, LLVMContext &context, const Type *type) {
  while (type->form == Form::Array)
    type = type->element;
  if (type->form == Form::Matrix)
    writer.add(
        Matrix,
        NodeWriter(context).add(type->rows, type->columns, type->orientation == Orientation::RowMajor ? 1 : 2).node());
  if (type->is_numeric())
    writer.add(Component, info(dxil_component(*type)).number);
  if (type->form == Form::Vector)
    writer.add(VectorSize, type->columns);
}

MDNode *annotate_field(LLVMContext &context, std::string_view name, const Type &type, uint32_t offset, bool is_used) {
  NodeWriter writer(context);
  writer.add(Name, name, Offset, offset);
  add_type_tags(writer, context, &type);
  if (is_used)
    writer.add(IsUsed, true);
  return writer.node();
}

/// A run of bit fields has no name, and each of its fields has the type of the run.
MDNode *annotate_bit_fields(LLVMContext &context, const Member &member, uint32_t offset) {
  NodeWriter fields(context), writer(context);
  for (const BitField &field : member.bit_fields) {
    NodeWriter one(context);
    add_type_tags(one.add(Name, field.name), context, member.type);
    fields.add(one.add(Width, field.width).node());
  }
  add_type_tags(writer.add(Offset, offset), context, member.type);
  return writer.add(BitFields, fields.node()).node();
}

bool is_empty_base(const Member &member) { return member.is_base && all_of(member.type->members, is_empty_base); }

/// A base is named without its namespace and its template's arguments. Only loose globals keep their namespaces.
std::string_view member_name(const Member &member, bool is_loose) {
  if (member.is_base)
    return without_namespace(StringRef(member.type->name).split('<').first);
  return is_loose ? member.name : without_namespace(member.name);
}

/// Spells a type's name as DXC's Clang does: `float4` becomes `vector<float, 4>`.
std::string clang_word(StringRef word) {
  for (const ScalarInfo &row : rows<Scalar>) {
    StringRef shape = word;
    const auto is_count = [&](size_t i) { return shape[i] >= '1' && shape[i] <= '4'; };
    std::string scalar(clang_name(row.id));
    if (!shape.consume_front(row.name))
      continue;
    if (shape.empty())
      return scalar;
    if (shape.size() == 1 && is_count(0))
      return "vector<" + scalar + ", " + shape[0] + ">";
    if (shape.size() == 3 && is_count(0) && shape[1] == 'x' && is_count(2))
      return "matrix<" + scalar + ", " + shape[0] + ", " + shape[2] + ">";
  }
  return word.str();
}

/// The name of a template's instance as DXC prints it: `Box<float4[2]>` is `Box<vector<float, 4> [2]>`.
std::string clang_spelling(StringRef name) {
  std::string text;
  while (!name.empty()) {
    const StringRef word = name.take_while([](char c) { return isAlnum(c) || c == '_'; });
    if ((name[0] == '>' && text.ends_with('>')) || (name[0] == '[' && !text.ends_with(']')))
      text += ' ';
    text += word.empty() ? std::string(1, name[0]) : text.empty() ? word.str() : clang_word(word);
    name = name.drop_front(std::max<size_t>(word.size(), 1));
  }
  return text;
}

} // namespace

std::string_view without_namespace(std::string_view name) { return name.substr(name.rfind(':') + 1); }

std::string_view clang_name(Scalar scalar) {
  return dxil(scalar).clang_name.empty() ? info(scalar).name : dxil(scalar).clang_name;
}

MDNode *annotate_type(LLVMContext &context, const Type &type) {
  NodeWriter writer(context);
  add_type_tags(writer, context, &type);
  return writer.node();
}

llvm::Type *matrix_class(const Type &type, llvm::Type *scalar) {
  std::string name = "class.matrix." + std::string(clang_name(type.scalar)) + "." + std::to_string(type.rows) + "." +
                     std::to_string(type.columns);
  llvm::Type *row_list = ArrayType::get(FixedVectorType::get(scalar, type.columns), type.rows);
  // A payload's matrix of `bool` holds another type than a parameter's.
  for (;; name += ".0")
    if (StructType *known = StructType::getTypeByName(scalar->getContext(), name);
        !known || known->getElementType(0) == row_list)
      return known ? known : StructType::create(scalar->getContext(), row_list, name);
}

bool HostTypes::has_host_layout(const Type &type) const {
  if (!is_library_ || has_16bit_types_)
    return false;
  if (type.is_numeric())
    return type.form == Form::Matrix || info(type.scalar).minimum_bits != 0;
  return type.element ? has_host_layout(*type.element)
                      : any_of(type.members, [&](const Member &member) { return has_host_layout(*member.type); });
}

bool HostTypes::has_host_layout(const ResourceRecord &record) const {
  return is_contained({Payload::Constants, Payload::Structures}, record.kind().payload) &&
         has_host_layout(record.element());
}

llvm::Type *HostTypes::of(const Type &type) {
  if (type.form == Form::Matrix && is_library_ && has_16bit_types_)
    return matrix_class(type, ir::value_type(context_, type.scalar, Target::DirectX));
  switch (type.form) {
  case Form::Array: return ArrayType::get(of(*type.element), type.length);
  case Form::Matrix:
    return major_count(type) == 1 ? of(major_vector(type)) : ArrayType::get(of(major_vector(type)), major_count(type));
  case Form::Struct:
    return of_struct(type, (has_host_layout(type) ? "hostlayout.struct." : "struct.") + clang_spelling(type.name),
                     nullptr);
  case Form::Void: return llvm::Type::getInt32Ty(context_);
  default: break;
  }
  // A buffer stores minimum-precision scalars at full width, as SPIR-V does, so the SPIR-V type is the right one here.
  llvm::Type *scalar = ir::value_type(context_, type.scalar == Scalar::Bool ? Scalar::Int : type.scalar, Target::SPIRV);
  return type.form == Form::Vector ? FixedVectorType::get(scalar, type.columns) : scalar;
}

StructType *HostTypes::of_struct(const Type &type, std::string_view name, const ResourceRecord *block) {
  const std::pair key(type.members.begin(), type.name.data());
  if (StructType *known = block ? nullptr : known_.lookup(key))
    return known;
  SmallVector<llvm::Type *> members;
  for (const Member &member : type.members)
    if (!is_empty_base(member))
      members.push_back(of(*member.type));
  // Reflection shows the struct's name. If a type made by the front end has that name already, it loses it, so that
  // LLVM adds no suffix to ours.
  if (StructType *namesake = StructType::getTypeByName(context_, name); namesake && !made_.contains(namesake))
    namesake->setName("");
  StructType *made = StructType::create(context_, members, name);
  made_.insert(made);
  structs_.push_back({made, type, block, false});
  if (!block)
    known_[key] = made;
  return made;
}

StructType *HostTypes::of_linked_object(const ResourceRecord &record) {
  const KindInfo &kind = record.kind();
  const Resource &resource = record.declaration->resource;
  llvm::Type *word = llvm::Type::getInt32Ty(context_);
  // Resources of one type share its struct, as they do in DXC's libraries.
  const auto shared = [&](ArrayRef<llvm::Type *> members, const std::string &name) {
    StructType *known = StructType::getTypeByName(context_, name);
    return known && known->elements() == members ? known : StructType::create(context_, members, name);
  };
  if (kind.payload == Payload::Feedback)
    return shared(word,
                  "class." + std::string(kind.name) + "<" + utostr(static_cast<unsigned>(resource.feedback)) + ">");
  if (!kind.takes_element)
    return shared(word, "struct." + std::string(kind.name));

  std::string written(record.written_type);
  if (kind.multisampled && resource.sample_count == 0)
    written.insert(written.size() - 1, ", 0");
  const std::string name = (has_host_layout(record) ? "hostlayout.class." : "class.") + clang_spelling(written);
  SmallVector<llvm::Type *, 2> members{of(record.element())};
  if (kind.payload == Payload::Texels && info(record.element().scalar).minimum_bits != 0)
    members[0] = members[0]->getWithNewType(ir::value_type(context_, record.element().scalar, Target::DirectX));
  // The objects behind `texture.mips[…]` and `texture.sample[…]` are members.
  if (kind.multisampled || (kind.mipmapped && kind.shape != Shape::Cube))
    members.push_back(shared(word, name + (kind.multisampled ? "::sample_type" : "::mips_type")));
  return shared(members, name);
}

StructType *HostTypes::of_resource(const ResourceRecord &record) {
  const Payload payload = record.kind().payload;
  const std::string prefix = has_host_layout(record) ? "hostlayout." : "";
  std::string name = payload == Payload::Constants
                         ? prefix + std::string(is_library_ ? record.name : record.declaration->name)
                         : "class." + std::string(spelling(record.declaration->resource));
  // LLVM makes a repeated name unique with a suffix. A buffer named `dx` would get `dx.0`, and `dx.` is a reserved
  // prefix.
  if (payload == Payload::Constants && StructType::getTypeByName(context_, name))
    name.insert(0, "struct.");
  if (record.kind().block)
    return of_struct(record.element(), name, &record);
  StructType *wrapper = payload == Payload::Constants || record.written_type.empty()
                            ? StructType::create(context_, of(record.element()), name)
                            : of_linked_object(record);
  if (made_.insert(wrapper).second && (payload == Payload::Constants || payload == Payload::Structures))
    structs_.push_back({wrapper, record.element(), &record, true});
  return wrapper;
}

/// The offsets are those of a constant buffer. Reflection works out a structured buffer's from the types.
MDNode *HostTypes::annotate(const Described &described) const {
  std::vector<Layout> nodes;
  const bool is_block = described.record && !described.is_wrapper;
  const Layout layout = is_block ? described.record->layout : lay_out(described.source, {LayoutRule::Registers}, nodes);
  NodeWriter writer(context_);
  writer.add(layout.size);
  if (described.is_wrapper) {
    const bool is_constants = described.record->kind().payload == Payload::Constants;
    const std::string_view name = is_constants ? described.record->name : "h";
    return writer.add(annotate_field(context_, name, described.source, 0, is_constants)).node();
  }
  const bool is_loose = is_block && described.record->declaration->source == Source::LooseGlobals;
  for (const auto [index, member] : enumerate(described.source.members))
    if (!member.bit_fields.empty())
      writer.add(annotate_bit_fields(context_, member, layout.member(index).offset));
    else if (!is_empty_base(member))
      writer.add(annotate_field(context_, member_name(member, is_loose), *member.type, layout.member(index).offset,
                                is_block && described.record->used_members[index]));
  return writer.node();
}

MDNode *HostTypes::annotations() const {
  if (structs_.empty())
    return nullptr;
  constexpr int of_structs = 0;
  NodeWriter writer(context_);
  writer.add(of_structs);
  for (const Described &described : structs_)
    writer.add(UndefValue::get(described.type), annotate(described));
  return writer.node();
}

} // namespace bindery::directx
