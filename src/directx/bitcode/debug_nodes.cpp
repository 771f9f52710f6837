// The records of types and variables in LLVM 3.7's debug information.
#include "directx/bitcode/numbering.hpp"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint64_t no = 0, yes = 1;
/// Later versions of LLVM dropped these two tags.
constexpr uint64_t local_variable_tag = 0x100, parameter_tag = 0x101;

NodeRecord describe_type(const DIType &type) {
  const uint64_t tag = type.getTag(), bits = type.getSizeInBits();
  if (const auto *signature = dyn_cast<DISubroutineType>(&type))
    return {bitc::METADATA_SUBROUTINE_TYPE, {no, no, signature->getRawTypeArray()}};
  if (const auto *scalar = dyn_cast<DIBasicType>(&type))
    return {bitc::METADATA_BASIC_TYPE, {no, tag, type.getRawName(), bits, bits, scalar->getEncoding()}};
  const auto *composite = dyn_cast<DICompositeType>(&type);
  NodeRecord record{composite ? bitc::METADATA_COMPOSITE_TYPE : bitc::METADATA_DERIVED_TYPE,
                    {no, tag, type.getRawName(), type.getFile(), type.getLine(), /*scope*/ no,
                     composite ? composite->getRawBaseType() : cast<DIDerivedType>(type).getRawBaseType(), bits,
                     type.getAlignInBits(), type.getOffsetInBits(), uint64_t{type.getFlags()}}};
  if (composite)
    record.fields.append({composite->getRawElements(), no, no, composite->getRawTemplateParams()});
  record.fields.emplace_back(no);
  return record;
}

} // namespace

std::optional<NodeRecord> describe_debug_node(const MDNode &node, const Metadata *storage) {
  if (const auto *type = dyn_cast<DIType>(&node))
    return describe_type(*type);
  if (const auto *range = dyn_cast<DISubrange>(&node))
    return NodeRecord{bitc::METADATA_SUBRANGE, {no, cast<ConstantInt *>(range->getCount())->getZExtValue(), no}};
  if (const auto *parameter = dyn_cast<DITemplateTypeParameter>(&node))
    return NodeRecord{bitc::METADATA_TEMPLATE_TYPE, {no, parameter->getRawName(), parameter->getRawType()}};
  if (const auto *parameter = dyn_cast<DITemplateValueParameter>(&node))
    return NodeRecord{
        bitc::METADATA_TEMPLATE_VALUE,
        {no, uint64_t{parameter->getTag()}, parameter->getRawName(), parameter->getRawType(), parameter->getValue()}};
  if (const auto *local = dyn_cast<DILocalVariable>(&node))
    return NodeRecord{bitc::METADATA_LOCAL_VAR,
                      {no, local->isParameter() ? parameter_tag : local_variable_tag, local->getScope(),
                       local->getRawName(), local->getFile(), local->getLine(), local->getType(), local->getArg(), no}};
  if (const auto *global = dyn_cast<DIGlobalVariable>(&node))
    return NodeRecord{bitc::METADATA_GLOBAL_VAR,
                      {no, global->getScope(), global->getRawName(), no, global->getFile(), global->getLine(),
                       global->getType(), /*local*/ no, /*definition*/ yes, storage, no}};
  const auto *expression = dyn_cast<DIExpression>(&node);
  if (!expression)
    return std::nullopt;
  NodeRecord record{bitc::METADATA_EXPRESSION, {no}};
  for (const uint64_t element : expression->getElements())
    record.fields.emplace_back(element);
  return record;
}

} // namespace bindery::directx
