#include "directx/bitcode/numbering.hpp"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Operator.h>
#include <llvm/IR/TypedPointerType.h>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr StringLiteral attachment_kinds[] = {"dx.precise", "dx.nonuniform", "dx.controlflow.hints", "llvm.loop"};
constexpr StringLiteral variable_layout_kind = "dx.dbg.varlayout";

Type *pointer_to(Type *pointee, Type *pointer) {
  return TypedPointerType::get(pointee, pointer->getPointerAddressSpace());
}

Type *typed_signature(const Function &function) {
  const FunctionType *type = function.getFunctionType();
  SmallVector<Type *, 16> parameters(type->params());
  for (auto [index, parameter] : enumerate(parameters))
    if (parameter->isPointerTy())
      parameter = pointer_to(function.getAttributes().getParamElementType(index), parameter);
  Type *result = type->getReturnType();
  if (result->isPointerTy())
    result = pointer_to(function.getAttributes().getRetAttrs().getElementType(), result);
  return FunctionType::get(result, parameters, false);
}

bool is_debug_information(const NamedMDNode &node) {
  return node.getName() == "llvm.dbg.cu" || node.getName() == "llvm.module.flags" ||
         node.getName().starts_with("dx.source.");
}

} // namespace

SmallVector<const Value *, 4> operands_of(const Constant &constant) {
  SmallVector<const Value *, 4> operands(constant.operand_values());
  if (const auto *data = dyn_cast<ConstantDataSequential>(&constant); data && data->getElementType()->isHalfTy())
    for (uint64_t i = 0; i < data->getNumElements(); ++i)
      operands.push_back(data->getElementAsConstant(i));
  return operands;
}

SmallVector<Type *, 8> parts_of(Type *type) {
  SmallVector<Type *, 8> parts(type->subtypes());
  // The only struct of this shape is an entry of `llvm.global_ctors`, which points to a function.
  if (type->isStructTy() && parts.size() == 3 && parts[1]->isPointerTy())
    parts[1] = pointer_to(FunctionType::get(Type::getVoidTy(type->getContext()), false), parts[1]);
  return parts;
}

Type *Numbering::pointee(const Value *pointer) {
  if (const auto *function = dyn_cast<Function>(pointer))
    return typed_signature(*function);
  if (const auto *global = dyn_cast<GlobalVariable>(pointer))
    return global->getValueType();
  if (const auto *local = dyn_cast<AllocaInst>(pointer))
    return local->getAllocatedType();
  if (const auto *part = dyn_cast<GEPOperator>(pointer))
    return part->getResultElementType();
  if (isa<ConstantPointerNull>(pointer))
    return Type::getInt8Ty(pointer->getContext());
  if (const auto *parameter = dyn_cast<Argument>(pointer))
    return parameter->getAttribute(Attribute::ElementType).getValueAsType();
  if (const auto *call = dyn_cast<CallInst>(pointer))
    return call->getCalledFunction()->getAttributes().getRetAttrs().getElementType();
  const Use &use = *cast<BitCastInst>(pointer)->use_begin();
  if (const auto *call = dyn_cast<CallInst>(use.getUser()))
    return call->getCalledFunction()->getAttributes().getParamElementType(use.getOperandNo());
  return cast<Instruction>(use.getUser())->getAccessType();
}

Type *Numbering::typed(const Value *value) {
  return value->getType()->isPointerTy() ? pointer_to(pointee(value), value->getType()) : value->getType();
}

Numbering::Numbering(const Module &module, BitcodeView view) : view(view) {
  const bool has_code = view != BitcodeView::Reflection;
  for (const StringRef kind : attachment_kinds)
    kinds.emplace_back(module.getMDKindID(kind), kind);
  if (view == BitcodeView::Debug) {
    kinds.emplace_back(module.getMDKindID(variable_layout_kind), variable_layout_kind);
    find_subprograms(module);
  }

  for (const GlobalVariable &global : module.globals())
    if (has_code || global.isUsedByMetadata()) {
      globals.push_back(&global);
      add_type(typed(&global));
      if (global.hasInitializer())
        add_constant(global.getInitializer());
    }
  for (const Function &function : module)
    if (has_code || !function.isDeclaration() || function.isUsedByMetadata())
      add_function(function);
  for (const NamedMDNode &named : module.named_metadata())
    if (view == BitcodeView::Debug || !is_debug_information(named)) {
      named_nodes.push_back(&named);
      for (const MDNode *node : named.operands())
        add_metadata(node);
    }

  // Constants are grouped by type, because each change of type costs a record. Those with operands come last, after the
  // constants that they refer to.
  SmallVector<std::tuple<unsigned, unsigned, const Constant *>, 0> ranked;
  for (const Constant *constant : constants)
    ranked.emplace_back(operands_of(*constant).empty() ? type_of(constant) : ~0U, ranked.size(), constant);
  sort(ranked);
  transform(ranked, constants.begin(), [](const auto &entry) { return std::get<2>(entry); });

  unsigned next = 0;
  for (const GlobalVariable *global : globals)
    value_numbers_[global] = next++;
  for (const Function *function : functions)
    value_numbers_[function] = next++;
  for (const Constant *constant : constants)
    value_numbers_[constant] = next++;
}

void Numbering::find_subprograms(const Module &module) {
  SetVector<Metadata *> found;
  for (const Function &function : module) {
    if (DISubprogram *own = function.getSubprogram()) {
      found.insert(own);
      described_[own] = ConstantAsMetadata::get(const_cast<Function *>(&function));
    }
    for (const Instruction &instruction : instructions(function))
      for (const DILocation *place = instruction.getDebugLoc(); place; place = place->getInlinedAt())
        found.insert(place->getScope()->getSubprogram());
  }
  subprograms_ = MDTuple::get(module.getContext(), found.getArrayRef());
  for (const GlobalVariable &global : module.globals())
    if (const auto *own = cast_or_null<DIGlobalVariableExpression>(global.getMetadata(LLVMContext::MD_dbg)))
      described_[own->getVariable()] = ConstantAsMetadata::get(const_cast<GlobalVariable *>(&global));
}

void Numbering::add_type(Type *type) {
  if (type_numbers_.contains(type))
    return;
  // The only opaque pointer left is the one inside a handle, which DXIL declares as `i8*`.
  if (type->isPointerTy()) {
    Type *bytes = pointer_to(Type::getInt8Ty(type->getContext()), type);
    add_type(bytes);
    type_numbers_.try_emplace(type, this->type(bytes));
    return;
  }
  for (Type *part : parts_of(type))
    add_type(part);
  type_numbers_[type] = types.size();
  types.push_back(type);
}

void Numbering::add_constant(const Value *value) {
  const auto *constant = dyn_cast<Constant>(value);
  if (!constant || isa<GlobalValue>(constant) || !value_numbers_.try_emplace(constant).second)
    return;
  add_type(typed(constant));
  for (const Value *operand : operands_of(*constant))
    add_constant(operand);
  constants.push_back(constant);
}

void Numbering::add_metadata(const Metadata *node) {
  if (!node || !metadata_numbers_.try_emplace(node).second)
    return;
  if (const auto *value = dyn_cast<ConstantAsMetadata>(node))
    add_constant(value->getValue());
  else if (const auto *parent = dyn_cast<MDNode>(node))
    for (const NodeRecord::Field &field : describe(*parent).fields)
      add_metadata(field.reference);
  metadata_numbers_[node] = nodes.size();
  nodes.push_back(node);
}

void Numbering::add_function(const Function &function) {
  functions.push_back(&function);
  add_type(typed(&function));
  if (const AttributeSet set = function.getAttributes().getFnAttrs(); set.hasAttributes() && !attributes(function))
    attribute_sets.push_back(set);
  if (view == BitcodeView::Reflection)
    return;

  for (const Instruction &instruction : instructions(function)) {
    add_type(typed(&instruction));
    for (const Use &operand : instruction.operands())
      if (const auto *wrapper = dyn_cast<MetadataAsValue>(operand); !wrapper)
        add_constant(operand);
      else if (!isa<LocalAsMetadata>(wrapper->getMetadata()))
        add_metadata(wrapper->getMetadata());
    if (const auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction))
      add_constant(shuffle->getShuffleMaskForBitcode());
    if (const auto *choice = dyn_cast<SwitchInst>(&instruction))
      for (const auto &option : choice->cases())
        add_constant(option.getCaseValue());
    for (const auto &[kind, node] : attachments(instruction))
      add_metadata(node);
    if (const DILocation *place = instruction.getDebugLoc(); place && view == BitcodeView::Debug) {
      add_metadata(place->getScope());
      add_metadata(place->getInlinedAt());
    }
  }
}

unsigned Numbering::attributes(const Function &function) const {
  const auto *found = find(attribute_sets, function.getAttributes().getFnAttrs());
  return found == attribute_sets.end() ? 0 : found - attribute_sets.begin() + 1;
}

SmallVector<std::pair<unsigned, MDNode *>, 2> Numbering::attachments(const Instruction &instruction) const {
  SmallVector<std::pair<unsigned, MDNode *>, 2> found;
  if (instruction.hasMetadataOtherThanDebugLoc())
    for (const auto &[kind, name] : kinds)
      if (MDNode *node = instruction.getMetadata(kind))
        found.emplace_back(kind, node);
  return found;
}

unsigned Numbering::enter(const Function &function) {
  unsigned next = globals.size() + functions.size() + constants.size();
  for (const Argument &parameter : function.args())
    value_numbers_[&parameter] = next++;
  const unsigned first = next;
  for (const auto &[index, block] : enumerate(function)) {
    value_numbers_[&block] = index;
    for (const Instruction &instruction : block)
      if (!instruction.getType()->isVoidTy())
        value_numbers_[&instruction] = next++;
  }
  local_nodes.clear();
  if (view == BitcodeView::Debug)
    for (const Instruction &instruction : instructions(function))
      for (const Value *operand : instruction.operand_values())
        if (const auto *wrapper = dyn_cast<MetadataAsValue>(operand);
            wrapper && metadata_numbers_.try_emplace(wrapper->getMetadata(), nodes.size() + local_nodes.size()).second)
          local_nodes.push_back(cast<LocalAsMetadata>(wrapper->getMetadata())->getValue());
  return first;
}

NodeRecord Numbering::describe(const MDNode &node) const {
  using Field = NodeRecord::Field;
  constexpr uint64_t no = 0, yes = 1;
  const uint64_t distinct = node.isDistinct();
  if (const auto *place = dyn_cast<DILocation>(&node))
    return {bitc::METADATA_LOCATION,
            {distinct, place->getLine(), place->getColumn(), Field(place->getScope(), false), place->getInlinedAt()}};
  if (const auto *file = dyn_cast<DIFile>(&node))
    return {bitc::METADATA_FILE, {distinct, file->getRawFilename(), file->getRawDirectory()}};
  if (const auto *block = dyn_cast<DILexicalBlock>(&node))
    return {bitc::METADATA_LEXICAL_BLOCK,
            {distinct, block->getScope(), block->getFile(), block->getLine(), block->getColumn()}};
  if (const auto *block = dyn_cast<DILexicalBlockFile>(&node))
    return {bitc::METADATA_LEXICAL_BLOCK_FILE, {distinct, block->getScope(), block->getFile(), no}};
  if (std::optional<NodeRecord> record = describe_debug_node(node, described_.lookup(&node)))
    return std::move(*record);
  if (const auto *routine = dyn_cast<DISubprogram>(&node))
    return {bitc::METADATA_SUBPROGRAM,
            {no, routine->getFile(), routine->getRawName(), routine->getRawLinkageName(), routine->getFile(),
             routine->getLine(), routine->getRawType(), /*local*/ no, /*definition*/ yes, routine->getScopeLine(), no,
             no, no, uint64_t{DINode::FlagPrototyped}, /*optimized*/ no, described_.lookup(routine), no, no, no}};
  if (const auto *unit = dyn_cast<DICompileUnit>(&node)) {
    SmallVector<Metadata *> variables;
    for (const DIGlobalVariableExpression *global : unit->getGlobalVariables())
      variables.push_back(global->getVariable());
    return {bitc::METADATA_COMPILE_UNIT,
            {yes, uint64_t{dwarf::DW_LANG_C_plus_plus}, unit->getFile(), unit->getRawProducer(), no, no, no, no,
             /*full debug information*/ yes, no, no, subprograms_, MDTuple::get(node.getContext(), variables), no, no}};
  }

  NodeRecord record{distinct ? bitc::METADATA_DISTINCT_NODE : bitc::METADATA_NODE, {}};
  for (const MDOperand &operand : node.operands())
    record.fields.emplace_back(operand.get());
  return record;
}

} // namespace bindery::directx
