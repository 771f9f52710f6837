#include "directx/lower/nodes.hpp"

#include "directx/lower/calls.hpp"
#include "directx/lower/place.hpp"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Traces an object back through phis and selects. A constant is a variable that has no value yet, and does not count.
SmallVector<Value *, 2> origins_of(Value *object) {
  SmallSetVector<Value *, 8> seen;
  SmallVector<Value *, 2> origins;
  seen.insert(object);
  for (size_t i = 0; i < seen.size(); ++i)
    if (isa<PHINode, SelectInst>(seen[i]))
      seen.insert_range(drop_begin(cast<User>(seen[i])->operand_values(), isa<SelectInst>(seen[i]) ? 1 : 0));
    else if (!isa<Constant>(seen[i]))
      origins.push_back(seen[i]);
  return origins;
}

/// The indices of a `getelementptr` that lead through structs and arrays. It leaves in `path` the steps into the
/// matrix or vector that is then reached, and that in `type`.
Components enter_aggregates(Builder &builder, const Type *&type, ArrayRef<Value *> &path) {
  Components indices{builder.getInt32(0)};
  while (!type->is_numeric()) {
    Value *step = path.consume_front();
    const auto *known = dyn_cast<ConstantInt>(step);
    // An index out of range is undefined, but may be in code that never runs, and the validator would refuse it.
    indices.push_back(type->element && known && known->uge(type->length) ? builder.getInt32(0) : step);
    type = type->element ? type->element : type->members[known->getZExtValue()].type;
  }
  return indices;
}

} // namespace

NodeLowering::Made NodeLowering::handle(Value *object) {
  const SmallVector<Value *, 2> origins = origins_of(object);
  const Made origin = origins.size() == 1 ? made_.lookup(origins[0]) : Made();
  return {origin.value ? follow(object, origin.value->getType()) : nullptr, origin.type};
}

Value *NodeLowering::follow(Value *object, llvm::Type *handle_type) {
  if (Value *known = made_.lookup(object).value)
    return known;
  if (auto *choice = dyn_cast<SelectInst>(object); choice && isa<Constant>(choice->getTrueValue()))
    return follow(choice->getFalseValue(), handle_type);
  if (auto *choice = dyn_cast<SelectInst>(object); choice && isa<Constant>(choice->getFalseValue()))
    return follow(choice->getTrueValue(), handle_type);
  if (auto *choice = dyn_cast<SelectInst>(object)) {
    Value *first = follow(choice->getTrueValue(), handle_type), *second = follow(choice->getFalseValue(), handle_type);
    return made_[object].value = SelectInst::Create(choice->getCondition(), first, second, "", choice->getIterator());
  }
  auto *phi = dyn_cast<PHINode>(object);
  if (!phi)
    return UndefValue::get(handle_type);
  open_phis_.push_back(phi);
  return made_[object].value = PHINode::Create(handle_type, phi->getNumIncomingValues(), "", phi->getIterator());
}

void NodeLowering::complete_phis() {
  while (!open_phis_.empty()) {
    PHINode *original = open_phis_.pop_back_val();
    auto *phi = cast<PHINode>(made_[original].value);
    for (const auto [block, incoming] : zip(original->blocks(), original->incoming_values()))
      phi->addIncoming(follow(incoming, phi->getType()), block);
  }
}

Components NodeLowering::define(const ir::Call &call, Value *handle, const NodeObject &type) {
  const bool is_node = handle->getType() == builder_.shader.operations.type(DXILType::NodeHandle);
  const DXILNodeObject dxil = dxil_node_object(type);
  Constant *words = ConstantStruct::get(
      cast<StructType>(builder_.shader.operations.type(is_node ? DXILType::NodeInfo : DXILType::RecordInfo)),
      builder_.getInt32(dxil.flags), builder_.getInt32(dxil.size));
  const DXILOp annotate = is_node ? DXILOp::AnnotateNodeHandle : DXILOp::AnnotateNodeRecordHandle;
  made_[&call.instruction()] = {builder_.call(annotate, nullptr, {handle, words}), type};
  return {};
}

Components NodeLowering::parameter(const ir::Call &call) {
  const ir::Node &node = *builder_.routine.entry->point.node;
  const int64_t id = *call.constant(Role::Id);
  if (id == ir::node_input)
    return define(call, builder_.call(DXILOp::CreateNodeInputRecordHandle, nullptr, {builder_.getInt32(0)}),
                  node.input->object);
  return define(call, builder_.call(DXILOp::CreateNodeOutputHandle, nullptr, {builder_.getInt32(id)}),
                node.outputs[id].object);
}

Components NodeLowering::access(const ir::Call &call, const Made &records) {
  const Components whole_path = path_of(call);
  ArrayRef<Value *> path = whole_path;
  const Type *type = &records.type.record;
  // A record has arrays for its vectors and matrices, as a mesh payload has.
  llvm::Type *structure = builder_.shader.payload_types.of(*type, PayloadForm::Mesh);
  Value *record = builder_.call(DXILOp::GetNodeRecordPtr, structure, {records.value, path.consume_front()});
  const Components indices = enter_aggregates(builder_, type, path);
  Place place = locate(builder_, *type, GridLayout(*type).root(), path, Unit::Components);
  if (place.start.constant + place.offsets.back() >= uint32_t{type->rows} * type->columns)
    place.start.constant = 0;

  llvm::Type *stored = builder_.type_of(place.scalar == Scalar::Bool ? Scalar::Int : place.scalar);
  const Align alignment(stored->getScalarSizeInBits() / 8);
  const Components values = call.has(Role::Value)
                                ? builder_.encode(builder_.components(call.operand(Role::Value)), place.scalar, stored)
                                : Components();
  Components loaded;
  for (const auto [index, offset] : enumerate(place.offsets)) {
    Components steps = indices;
    if (type->form != Form::Scalar)
      steps.push_back(builder_.value(place.start, offset));
    Value *address = builder_.Insert(GetElementPtrInst::CreateInBounds(structure, record, steps));
    if (call.operation() == Operation::RecordAddress) {
      made_[&call.instruction()].value = address;
    } else if (call.operation() == Operation::StoreRecord) {
      ir::set_location(*builder_.CreateAlignedStore(values[index], address, alignment), call.location());
    } else {
      loaded.push_back(builder_.CreateAlignedLoad(stored, address, alignment));
      ir::set_location(*cast<Instruction>(loaded.back()), call.location());
    }
  }
  return builder_.decode(loaded, place.scalar);
}

Components NodeLowering::lower(const ir::Call &call) {
  if (call.operation() == Operation::NodeParameter)
    return parameter(call);
  Use &operand = call.operands(Role::Node)[0];
  Made object = handle(operand);
  if (!object.value)
    return builder_.refuse(DirectXMessage::UnknownNodeObject);

  switch (call.operation()) {
  case Operation::IndexNode:
    return define(call, builder_.call(DXILOp::IndexNodeHandle, nullptr, {object.value, call.operand(Role::Argument)}),
                  object.type);
  case Operation::AllocateRecords: {
    object.type.kind = *named<NodeKind>(call.intrinsic().result.struct_name);
    Value *is_per_thread = builder_.getInt1(info(object.type.kind).granularity == RecordGranularity::Thread);
    return define(call,
                  builder_.call(DXILOp::AllocateNodeOutputRecords, nullptr,
                                {object.value, call.operand(Role::Argument), is_per_thread}),
                  object.type);
  }
  case Operation::Barrier: return barrier(builder_, call, object.value, info(object.type.kind).is_input);
  case Operation::Instruction:
    // The call is about to be erased, so it may hold the handle that its lowering takes as `$self`.
    operand = object.value;
    builder_.set_components(object.value, {object.value});
    return lower_instruction(builder_, call);
  default: return access(call, object);
  }
}

} // namespace bindery::directx
