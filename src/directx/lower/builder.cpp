#include "directx/lower/builder.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {

Components &Arguments::operator[](Role role) {
  for (auto &[known, components] : groups_)
    if (known == role)
      return components;
  return groups_.emplace_back(role, Components()).second;
}

ArrayRef<Value *> Arguments::lookup(Role role) const {
  for (const auto &[known, components] : groups_)
    if (known == role)
      return components;
  return {};
}

unsigned count_scalars(const llvm::Type *type) {
  if (ir::is_long_vector(type))
    return 1;
  if (!type->isStructTy())
    return type->isArrayTy() ? type->getArrayNumElements() * count_scalars(type->getArrayElementType())
                             : ir::columns_of(type);
  unsigned count = 0;
  for (const llvm::Type *member : type->subtypes())
    count += count_scalars(member);
  return count;
}

llvm::Type *scalar_of(llvm::Type *type) {
  return type->getNumContainedTypes() == 0 ? type : scalar_of(type->getContainedType(0));
}

Builder::Builder(Shader &shader, Routine &routine)
    : IRBuilder(shader.context), shader(shader), routine(routine), dominators(*routine.function), loops(dominators),
      location_kind_(shader.context.getMDKindID(ir::key::location)) {}

void Builder::replace(Instruction &instruction) {
  source_ = &instruction;
  SetInsertPoint(&instruction);
}

Components Builder::components(Value *value) {
  llvm::Type *type = value->getType();
  if (ir::is_hit_object(type))
    return isa<Constant>(value) ? Components{empty_hit_object()} : aggregates_.lookup(value);
  if (!ir::is_taken_apart(type))
    return {isa<UndefValue>(value) ? Constant::getNullValue(type) : value};
  if (isa<Instruction, Argument>(value))
    return aggregates_.lookup(value);
  Components all;
  for (const unsigned index : seq(ir::part_count(type)))
    all.append(components(cast<Constant>(value)->getAggregateElement(index)));
  return all;
}

Value *Builder::vector(ArrayRef<Value *> scalars) {
  Value *whole = UndefValue::get(FixedVectorType::get(scalars[0]->getType(), scalars.size()));
  for (const auto [index, scalar] : enumerate(scalars))
    whole = CreateInsertElement(whole, scalar, getInt32(index));
  return whole;
}

Value *Builder::empty_hit_object() {
  if (!empty_hit_object_) {
    const InsertPointGuard guard(*this);
    SetInsertPoint(routine.function->getEntryBlock().begin());
    empty_hit_object_ = call(DXILOp::HitObjectMakeNop, nullptr, ArrayRef<Value *>());
  }
  return empty_hit_object_;
}

Value *Builder::call(DXILOp id, llvm::Type *overload, ArrayRef<Value *> operands) {
  const DXILOpInfo &op = info(id);
  const auto refuse_type = [&] {
    refuse(DirectXMessage::UnsupportedType, op.name);
    return PoisonValue::get(shader.operations.type(op.signature.result, overload));
  };
  if (op.overloads.empty())
    overload = nullptr;
  else if (!Operations::has_overload(op, overload))
    return refuse_type();

  Function *callee = shader.operations.declare(id, overload);
  SmallVector<Value *, 20> values{getInt32(op.opcode)};
  for (const auto [operand, parameter] : zip_equal(operands, callee->getFunctionType()->params().drop_front()))
    if (parameter->isIntegerTy() && operand->getType()->isIntegerTy())
      values.push_back(CreateZExtOrTrunc(operand, parameter));
    else if (isa<ConstantInt>(operand) && parameter == shader.operations.type(DXILType::HitObject))
      values.push_back(empty_hit_object());
    else
      values.push_back(operand);
  if (!equal(map_range(values, [](const Value *value) { return value->getType(); }),
             callee->getFunctionType()->params()))
    return refuse_type();
  CallInst *call = Insert(CallInst::Create(callee, values));
  call->setMetadata(location_kind_, source_->getMetadata(location_kind_));
  return call;
}

Value *Builder::call(DXILOp op, llvm::Type *overload, const Arguments &arguments) {
  SmallVector<Value *, 20> operands;
  unsigned positional = 0;
  for (const DXILOperands &group : info(op).signature.operands) {
    ArrayRef<Value *> given = arguments.lookup(group.role);
    if (group.role == Role::Argument)
      given = given.drop_front(std::exchange(positional, positional + group.count));
    for (const size_t i : seq<size_t>(group.count))
      operands.push_back(i < given.size() ? given[i] : UndefValue::get(shader.operations.type(group.type, overload)));
  }
  return call(op, overload, operands);
}

Arguments Builder::arguments(const ir::Call &call) {
  Arguments arguments;
  for (const ir::Operand &operand : call.operands()) {
    if (!info(operand.role).is_resource)
      arguments[operand.role].append(components(operand.value));
    else if (arguments[operand.role].empty())
      arguments[operand.role] = {handle(call.resource(operand.role))};
  }
  return arguments;
}

Components Builder::members(Value *structure, unsigned count, unsigned first) {
  Components parts;
  for (const unsigned index : seq(first, first + count))
    parts.push_back(CreateExtractValue(structure, index));
  return parts;
}

Components Builder::encode(ArrayRef<Value *> values, Scalar scalar, llvm::Type *carrier) {
  Components carried;
  for (Value *value : values) {
    llvm::Type *shape = value->getType(), *type = shape->getScalarType();
    if (type->getScalarSizeInBits() <= carrier->getScalarSizeInBits()) {
      if (type->isHalfTy() && carrier->getScalarSizeInBits() == 32)
        value = CreateFPExt(value, shape->getWithNewType(getFloatTy()));
      else if (type->isIntegerTy() && carrier->isIntegerTy())
        value = CreateIntCast(value, shape->getWithNewType(carrier), info(scalar).domain == Domain::Signed);
      carried.push_back(CreateBitCast(value, shape->getWithNewType(carrier)));
    } else if (type->isDoubleTy()) {
      carried.append(members(call(DXILOp::SplitDouble, type, {value}), 2));
    } else {
      carried.append({CreateTrunc(value, carrier), CreateTrunc(CreateLShr(value, 32), carrier)});
    }
  }
  return carried;
}

Components Builder::decode(ArrayRef<Value *> carried, Scalar scalar) {
  llvm::Type *type = type_of(scalar);
  Components values;
  for (size_t i = 0; i < carried.size(); ++i) {
    Value *value = carried[i];
    llvm::Type *shape = value->getType();
    if (shape->getScalarType() == type)
      values.push_back(value);
    else if (type->isDoubleTy())
      values.push_back(call(DXILOp::MakeDouble, type, {value, carried[++i]}));
    else if (type->isIntegerTy(64))
      values.push_back(CreateOr(CreateShl(CreateZExt(carried[++i], type), 32), CreateZExt(value, type)));
    else if (type->isIntegerTy(1))
      values.push_back(CreateIsNotNull(value));
    else if (type->isIntegerTy())
      values.push_back(CreateTrunc(value, shape->getWithNewType(type)));
    else
      values.push_back(
          CreateFPTrunc(CreateBitCast(value, shape->getWithNewType(getFloatTy())), shape->getWithNewType(type)));
  }
  return values;
}

void Builder::add(Sum &sum, Value *index, uint32_t stride) {
  if (const auto *known = dyn_cast<ConstantInt>(index)) {
    sum.constant += known->getZExtValue() * stride;
    return;
  }
  index = CreateZExtOrTrunc(index, getInt32Ty());
  if (stride != 1)
    index = isPowerOf2_32(stride) ? CreateShl(index, Log2_32(stride)) : CreateMul(index, getInt32(stride));
  sum.variable = sum.variable ? CreateAdd(sum.variable, index) : index;
}

Value *Builder::value(Sum sum, uint32_t more) {
  ConstantInt *constant = getInt32(sum.constant + more);
  if (!sum.variable)
    return constant;
  return constant->isZero() ? sum.variable : CreateAdd(sum.variable, constant);
}

AllocaInst *Builder::local(llvm::Type *type) {
  const Align alignment(std::max(scalar_of(type)->getScalarSizeInBits() / 8, 4U));
  return new AllocaInst(type, 0, nullptr, alignment, "", routine.function->getEntryBlock().begin());
}

DXILOp Builder::operation_for(const ir::Call &call) {
  const ir::Operands operands = call.operands();
  const DXILOpInfo *first = nullptr;
  for (const DXILOpInfo &op : rows<DXILOp>) {
    const auto has_place = [&](const ir::Operand &operand) {
      return is_contained({Role::Offset2, Role::Offset3, Role::Offset4}, operand.role) ||
             is_contained(op.implies, operand.role) ||
             any_of(op.signature.operands, [&](const DXILOperands &group) { return group.role == operand.role; });
    };
    if (op.performs != call.operation())
      continue;
    if (all_of(operands, has_place))
      return op.id;
    first = first ? first : &op;
  }
  refuse(DirectXMessage::NoOperation, call.intrinsic().name);
  return first->id;
}

} // namespace bindery::directx
