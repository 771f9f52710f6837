#include "directx/payload_types.hpp"

#include "directx/host_types.hpp"
#include "ir/values.hpp"

#include <bindery/generated/stages_rows.hpp>
#include <bindery/llvm/nodes.hpp>

using namespace llvm;

namespace bindery::directx {
namespace {

bool has_qualifiers(const Type &type) {
  return any_of(type.members,
                [](const Member &member) { return member.payload_access || has_qualifiers(*member.type); });
}

bool has_bool_matrix(const Type &type) {
  if (type.element)
    return has_bool_matrix(*type.element);
  return (type.form == Form::Matrix && type.scalar == Scalar::Bool) ||
         any_of(type.members, [](const Member &member) { return has_bool_matrix(*member.type); });
}

/// A member without access qualifiers is open to all stages, unless it is a struct whose own members have qualifiers.
std::uint32_t access_of(const Member &member) {
  if (member.payload_access || has_qualifiers(*member.type))
    return member.payload_access.value_or(0);
  std::uint32_t all = 0;
  for (const PayloadStageInfo &stage : rows<PayloadStage>)
    all |= stage.read_bit | stage.write_bit;
  return all;
}

} // namespace

llvm::Type *PayloadTypes::of(const Type &type, PayloadForm form) {
  if (form == PayloadForm::Parameter && !has_bool_matrix(type))
    form = PayloadForm::Ray;
  if (form == PayloadForm::Parameter && type.form == Form::Matrix)
    return matrix_class(type, llvm::Type::getInt1Ty(context_));
  if (type.form == Form::Array)
    return ArrayType::get(of(*type.element, form), type.length);
  if (type.is_numeric()) {
    llvm::Type *scalar =
        ir::value_type(context_, type.scalar == Scalar::Bool ? Scalar::Int : type.scalar, Target::DirectX);
    if (type.form == Form::Scalar)
      return scalar;
    if (form == PayloadForm::Mesh)
      return ArrayType::get(scalar, std::uint64_t{type.rows} * type.columns);
    return type.form == Form::Vector ? FixedVectorType::get(scalar, type.columns) : matrix_class(type, scalar);
  }
  const std::tuple key(type.members.begin(), type.name.data(), form);
  if (const auto *known = structs_.find(key); known != structs_.end())
    return known->second.first;
  SmallVector<llvm::Type *> members;
  for (const Member &member : type.members)
    members.push_back(of(*member.type, form));
  StructType *made = StructType::create(context_, members, "struct." + std::string(type.name));
  structs_.insert({key, {made, type}});
  return made;
}

MDNode *PayloadTypes::annotations() const {
  constexpr int struct_tag = 0, access_tag = 0;
  NodeWriter writer(context_);
  writer.add(struct_tag);
  for (const auto &[made, type] : make_second_range(structs_)) {
    if (!has_qualifiers(type))
      continue;
    NodeWriter members(context_);
    for (const Member &member : type.members)
      members.add(NodeWriter(context_).add(access_tag, access_of(member)).node());
    writer.add(UndefValue::get(made), members.node());
  }
  MDNode *node = writer.node();
  return node->getNumOperands() > 1 ? node : nullptr;
}

} // namespace bindery::directx
