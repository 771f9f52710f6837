#include "directx/host_types.hpp"

#include "directx/resources.hpp"
#include "ir/values.hpp"

#include <bindery/llvm/nodes.hpp>
#include <bindery/spelling.hpp>

using namespace llvm;

namespace bindery::directx {
namespace {

enum FieldTag : uint8_t { Matrix = 2, Offset = 3, Name = 6, Component = 7, IsUsed = 9, VectorSize = 13 };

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

} // namespace

MDNode *annotate_type(LLVMContext &context, const Type &type) {
  NodeWriter writer(context);
  add_type_tags(writer, context, &type);
  return writer.node();
}

llvm::Type *HostTypes::of(const Type &type) {
  switch (type.form) {
  case Form::Array: return ArrayType::get(of(*type.element), type.length);
  case Form::Matrix: return ArrayType::get(of(major_vector(type)), major_count(type));
  case Form::Struct: return of_struct(type, "struct." + std::string(type.name), nullptr);
  case Form::Void: return llvm::Type::getInt32Ty(context_);
  default: break;
  }
  // SPIR-V's types have the width that a buffer gives minimum precision.
  llvm::Type *scalar = ir::value_type(context_, type.scalar == Scalar::Bool ? Scalar::Int : type.scalar, Target::SPIRV);
  return type.form == Form::Vector ? FixedVectorType::get(scalar, type.columns) : scalar;
}

StructType *HostTypes::of_struct(const Type &type, std::string_view name, const ResourceRecord *block) {
  if (StructType *known = block ? nullptr : by_members_.lookup(type.members.begin()))
    return known;
  SmallVector<llvm::Type *> members;
  for (const Member &member : type.members)
    members.push_back(of(*member.type));
  StructType *made = StructType::create(context_, members, name);
  structs_.push_back({made, type, block, false});
  if (!block)
    by_members_[type.members.begin()] = made;
  return made;
}

StructType *HostTypes::of_resource(const ResourceRecord &record) {
  const Payload payload = record.kind().payload;
  std::string name = payload == Payload::Constants
                         ? std::string(record.declaration->name)
                         : "class." + std::string(std::string_view(spelling(record.declaration->resource)));
  // A second `dx` would become `dx.0`, and that prefix is reserved.
  if (payload == Payload::Constants && StructType::getTypeByName(context_, name))
    name.insert(0, "struct.");
  if (record.kind().block)
    return of_struct(record.element(), name, &record);
  StructType *wrapper = StructType::create(context_, of(record.element()), name);
  if (payload == Payload::Constants || payload == Payload::Structures)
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
    const std::string_view name = is_constants ? described.record->declaration->name : "h";
    return writer.add(annotate_field(context_, name, described.source, 0, is_constants)).node();
  }
  for (const auto [index, member] : enumerate(described.source.members))
    writer.add(annotate_field(context_, member.is_base ? member.type->name : member.name, *member.type,
                              layout.member(index).offset, is_block && described.record->used_members[index]));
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
