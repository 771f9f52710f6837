#include "ir/inline_spirv.hpp"

#include "ir/keys.hpp"

#include <bindery/llvm/metadata.hpp>

using namespace llvm;

namespace bindery::ir {
namespace {

/// LLVM lets variables and constants have a type whose name starts with `spirv.`.
constexpr StringLiteral inline_type_name = "spirv.Inline";

} // namespace

MDNode *write_decorations(LLVMContext &context, ArrayRef<Decoration> decorations) {
  NodeWriter list(context);
  for (const Decoration &decoration : decorations) {
    NodeWriter writer(context);
    writer.add(decoration.number, decoration.takes_ids, decoration.text, decoration.member);
    for (const std::uint32_t operand : decoration.operands)
      writer.add(operand);
    list.add(writer.node());
  }
  return decorations.empty() ? nullptr : list.node();
}

std::vector<Decoration> read_decorations(const MDNode *node) {
  std::vector<Decoration> decorations;
  for (NodeReader list(node); node && !list.at_end();) {
    Decoration &decoration = decorations.emplace_back();
    NodeReader reader(list.next<const MDNode *>());
    reader.read(decoration.number, decoration.takes_ids, decoration.text, decoration.member);
    while (!reader.at_end())
      decoration.operands.push_back(reader.next<std::uint32_t>());
  }
  return decorations;
}

void write_spirv_types(ArrayRef<SpirvType> list, Module &module, TypeMetadata &types) {
  for (const SpirvType &type : list) {
    NodeWriter writer(module.getContext());
    writer.add(type.kind, type.name, type.opcode, write_decorations(module.getContext(), type.decorations));
    for (const SpirvType::Operand &operand : type.operands)
      writer.add(operand.kind, types.write(operand.type),
                 ConstantInt::get(module.getContext(), APInt(64, operand.bits)));
    module.getOrInsertNamedMetadata(key::spirv_types)->addOperand(writer.node());
  }
}

std::vector<SpirvType> read_spirv_types(const Module &module, TypeMetadata &types) {
  std::vector<SpirvType> list;
  if (const NamedMDNode *nodes = module.getNamedMetadata(key::spirv_types))
    for (const MDNode *node : nodes->operands()) {
      SpirvType &type = list.emplace_back();
      NodeReader reader(node);
      type.decorations = read_decorations(reader.read(type.kind, type.name, type.opcode).next<const MDNode *>());
      while (!reader.at_end())
        type.operands.push_back({reader.next<enum SpirvType::Operand::Kind>(),
                                 types.read(reader.next<const MDNode *>()), reader.next<std::uint64_t>()});
    }
  return list;
}

llvm::Type *inline_type(LLVMContext &context, std::uint32_t number) {
  return TargetExtType::get(context, inline_type_name, {}, number);
}

std::uint32_t inline_number(const llvm::Type *type) {
  const auto *target = dyn_cast<TargetExtType>(type);
  return target && target->getName() == inline_type_name ? target->getIntParameter(0) : 0;
}

} // namespace bindery::ir
