#include "directx/operations.hpp"

#include "ir/values.hpp"

#include <llvm/ADT/SmallString.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::directx {
namespace {

const DXILOverloadInfo *overload_for(const llvm::Type *type) {
  for (const DXILOverloadInfo &row : rows<DXILOverload>)
    if (type->getScalarSizeInBits() == static_cast<unsigned>(row.bits) && type->isFPOrFPVectorTy() == row.is_real)
      return &row;
  return nullptr;
}

std::string suffix_for(const llvm::Type *overload) {
  if (overload->isStructTy())
    return overload->getStructName().str();
  const std::string scalar(overload_for(overload)->name);
  return overload->isVectorTy() ? "v" + std::to_string(ir::columns_of(overload)) + scalar : scalar;
}

AttrBuilder attributes_for(DXILEffect effect, LLVMContext &context) {
  AttrBuilder attributes(context);
  attributes.addAttribute(Attribute::NoUnwind);
  switch (effect) {
  case DXILEffect::Pure: return std::move(attributes.addMemoryAttr(MemoryEffects::none()));
  case DXILEffect::Reads: return std::move(attributes.addMemoryAttr(MemoryEffects::readOnly()));
  case DXILEffect::Unique: return std::move(attributes.addAttribute(Attribute::NoDuplicate));
  case DXILEffect::Ends: return std::move(attributes.addAttribute(Attribute::NoReturn));
  case DXILEffect::Writes: break;
  }
  return attributes;
}

} // namespace

ArrayRef<Use> OperationCall::operands(Role role) const {
  const Use *first = instruction.arg_begin() + 1;
  for (const DXILOperands &group : op.signature.operands) {
    if (group.role == role)
      return {first, static_cast<size_t>(group.count)};
    first += group.count;
  }
  return {};
}

Value *OperationCall::operand(Role role) const {
  const ArrayRef<Use> found = operands(role);
  return found.empty() ? nullptr : found.front().get();
}

uint64_t OperationCall::constant(Role role) const { return cast<ConstantInt>(operand(role))->getZExtValue(); }

bool Operations::has_overload(const DXILOpInfo &op, const llvm::Type *type) {
  const DXILOverloadInfo *row = overload_for(type);
  return row && op.overloads.contains(row->id) && (op.signature.takes_vectors || !type->isVectorTy());
}

llvm::Type *Operations::type(DXILType type, llvm::Type *overload) {
  LLVMContext &context = module_.getContext();
  const DXILTypeInfo &row = info(type);
  if (row.bits != 0 && row.is_real)
    return row.bits == 16 ? llvm::Type::getHalfTy(context) : llvm::Type::getFloatTy(context);
  if (row.bits != 0)
    return IntegerType::get(context, row.bits);
  if (type == DXILType::Overload)
    return overload;
  if (type == DXILType::Component)
    return overload->getScalarType();
  if (type == DXILType::Pointer || type == DXILType::RecordPointer)
    return PointerType::get(context, type == DXILType::Pointer ? ir::Private : ir::NodeRecord);
  if (row.members.empty())
    return llvm::Type::getVoidTy(context);

  SmallString<32> name({"dx.types.", row.name});
  if (row.members[0] == DXILType::Overload)
    name.append({type == DXILType::Unpacked ? "" : ".", suffix_for(overload)});
  SmallVector<llvm::Type *, 8> members;
  for (const DXILType member : row.members)
    members.push_back(this->type(member, overload));
  // One vector takes the place of the four components before the status.
  if (type == DXILType::Loaded && overload->isVectorTy())
    members = {overload, members.back()};
  if (type == DXILType::Row) {
    const unsigned bits = std::max(overload->getScalarSizeInBits(), has_16bit_types_ ? 16U : 32U);
    members.resize(128 / bits, overload);
    name += bits == 16 ? ".8" : "";
  }
  StructType *known = StructType::getTypeByName(context, name);
  return known ? known : StructType::create(members, name);
}

Function *Operations::declare(DXILOp id, llvm::Type *overload) {
  const DXILOpInfo &op = info(id);
  Function *&function = declarations_[{&op, overload}];
  if (function)
    return function;
  by_opcode_[op.opcode] = &op;

  SmallString<64> name({"dx.op.", op.signature.class_name});
  if (overload)
    name.append({".", suffix_for(overload)});
  function = module_.getFunction(name);
  if (function)
    return function;

  LLVMContext &context = module_.getContext();
  SmallVector<llvm::Type *, 20> parameters{llvm::Type::getInt32Ty(context)};
  for (const DXILOperands &group : op.signature.operands)
    parameters.append(group.count, type(group.type, overload));
  // A mesh payload is the one thing that is passed from groupshared memory.
  if (op.performs == Operation::DispatchMesh)
    parameters.back() = PointerType::get(context, 3);
  llvm::Type *result = type(op.signature.result, overload);
  if (overload && info(op.signature.result).bits != 0)
    result = overload->getWithNewType(result);
  function =
      Function::Create(FunctionType::get(result, parameters, false), GlobalValue::ExternalLinkage, name, module_);
  declared_.insert(function);
  function->addFnAttrs(attributes_for(op.signature.effect, context));
  if (parameters.back()->isPointerTy())
    function->addParamAttr(parameters.size() - 1, Attribute::get(context, Attribute::ElementType, overload));
  if (function->getReturnType()->isPointerTy())
    function->addRetAttr(Attribute::get(context, Attribute::ElementType, overload));
  return function;
}

std::optional<OperationCall> Operations::match(Value *value) const {
  auto *call = dyn_cast<CallInst>(value);
  if (!call || !declared_.contains(call->getCalledOperand()))
    return std::nullopt;
  return OperationCall{*call, *by_opcode_.lookup(cast<ConstantInt>(call->getArgOperand(0))->getZExtValue())};
}

} // namespace bindery::directx
