#include "directx/lower/calls.hpp"

#include "directx/lower/memory.hpp"
#include "ir/lowerings.hpp"

using namespace llvm;

namespace bindery::directx {

Components CallLowering::lower(const ir::Call &call) {
  if (call.has(Role::Node) || call.operation() == Operation::NodeParameter)
    return nodes_.lower(call);
  switch (call.operation()) {
  case Operation::Instruction:
    if (is_helper_ && is_helper_test(call))
      return {builder_.CreateIsNotNull(builder_.CreateAlignedLoad(builder_.getInt32Ty(), is_helper_, Align(4)))};
    return lower_instruction(builder_, call);
  // Each operation on a resource makes the handle, or finds one that it can share.
  case Operation::HandleFromBinding: return {};
  case Operation::LoadTexel: return load_texel(builder_, call);
  case Operation::StoreTexel: return store_texel(builder_, call);
  case Operation::Sample: return sample(builder_, call);
  case Operation::Gather: return gather(builder_, call);
  case Operation::GatherRaw: return gather_raw(builder_, call);
  case Operation::QueryLevelOfDetail: return query_level_of_detail(builder_, call);
  case Operation::QuerySize:
  case Operation::QueryLevels:
  case Operation::QuerySamples: return query_dimensions(builder_, call);
  // The stride is hidden from the validator. The passes did not know that it is a constant, so they have not clamped
  // the indices that are computed from it.
  case Operation::QueryStride: return {builder_.disguised(builder_.getInt32(builder_.record(call).dxil.size))};
  case Operation::QuerySamplePosition: return builder_.members(call_with_operands(DXILOp::SamplePosition, call), 2);
  case Operation::LoadMember:
  case Operation::LoadBytes: return load_from_buffer(builder_, call);
  case Operation::StoreMember:
  case Operation::StoreBytes: return store_to_buffer(builder_, call);
  case Operation::UpdateCounter: return {call_with_operands(DXILOp::UpdateCounter, call)};
  case Operation::Atomic: return lower_atomic(call);
  case Operation::Barrier: return barrier(builder_, call);
  case Operation::Input:
  case Operation::Interpolate: return read_variable(builder_, call);
  case Operation::Output: return write_variable(builder_, call);
  case Operation::EmitVertex: return {call_with_operands(DXILOp::EmitStream, call)};
  case Operation::EndPrimitive: return {call_with_operands(DXILOp::CutStream, call)};
  case Operation::Discard: return discard(call);
  case Operation::LeaveLoop: return {opaque_truth()};
  case Operation::SpecializationConstant: return builder_.components(call.operand(Role::Value));
  case Operation::WriteFeedback:
  case Operation::MakeMiss:
  case Operation::NewRayQuery:
  case Operation::StartRayQuery: return {call_with_operands(builder_.operation_for(call), call)};
  case Operation::HitFromQuery:
    return call.has(Role::Data) ? call_with_payload(call)
                                : Components{call_with_operands(builder_.operation_for(call), call)};
  case Operation::DispatchMesh:
  case Operation::TraceRay:
  case Operation::TraceHit:
  case Operation::InvokeHit:
  case Operation::HitAttributes:
  case Operation::CallShader:
  case Operation::ReportHit: return call_with_payload(call);
  default: return builder_.refuse(DirectXMessage::Unsupported, call.intrinsic().name);
  }
}

Value *CallLowering::call_with_operands(DXILOp op, const ir::Call &call) {
  return builder_.call(op, nullptr, builder_.arguments(call));
}

Components CallLowering::call_with_payload(const ir::Call &call) {
  const auto [pointer, type, form] = memory_.payload(builder_, call.operand(Role::Data));
  if (call.operation() == Operation::DispatchMesh && builder_.routine.entry)
    builder_.routine.entry->payload_bytes = payload_size(*type, Stage::Amplification);
  Arguments arguments = builder_.arguments(call);
  arguments[Role::Data] = {pointer};
  return {builder_.call(builder_.operation_for(call), builder_.shader.payload_types.of(*type, form), arguments)};
}

Components CallLowering::lower_atomic(const ir::Call &call) {
  if (!call.has(Role::Pointer))
    return atomic_on_resource(builder_, call);
  Value *pointer = call.operand(Role::Pointer);
  if (pointer->getType()->getPointerAddressSpace() == ir::NodeRecord)
    return nodes_.address(pointer) ? atomic_on_memory(builder_, call, nodes_.address(pointer))
                                   : builder_.refuse(DirectXMessage::UnknownNodeObject);
  Value *address = memory_.address(builder_, pointer, call.operand(Role::Value)->getType());
  return address ? atomic_on_memory(builder_, call, address)
                 : builder_.refuse(DirectXMessage::Unsupported, "an atomic operation through this reference");
}

/// Returns a condition that is always true, computed from `dx.break.cond`. Drivers know that variable, and do not move
/// or remove a branch that depends on it.
Value *CallLowering::opaque_truth() {
  if (opaque_truth_)
    return opaque_truth_;
  constexpr StringLiteral name = "dx.break.cond";
  ArrayType *type = ArrayType::get(builder_.getInt32Ty(), 1);
  GlobalVariable *zero = builder_.shader.module.getNamedGlobal(name);
  if (!zero)
    zero = new GlobalVariable(builder_.shader.module, type, true, GlobalValue::InternalLinkage,
                              Constant::getNullValue(type), name);
  const IRBuilderBase::InsertPointGuard guard(builder_);
  builder_.SetInsertPoint(builder_.routine.function->getEntryBlock().begin());
  Value *first = builder_.getInt32(0);
  Value *address = builder_.Insert(GetElementPtrInst::CreateInBounds(type, zero, {first, first}));
  return opaque_truth_ = builder_.CreateIsNull(builder_.CreateAlignedLoad(builder_.getInt32Ty(), address, Align(4)));
}

bool CallLowering::is_helper_test(const ir::Call &call) const {
  return static_cast<DXILOp>(ir::find_lowering(call, builder_.shader.options)->term.value) == DXILOp::IsHelperLane;
}

/// `IsHelperLane` came with shader model 6.6. Before that, a lane is a helper if it covers no sample or has been
/// discarded.
void CallLowering::track_helper_lanes() {
  if (builder_.shader.options.shader_model >= info(DXILOp::IsHelperLane).first_model)
    return;
  const auto could_be_test = [](const ir::Callee &callee) {
    return callee.intrinsic->operation == Operation::Instruction && callee.roles.empty();
  };
  if (none_of(builder_.shader.program.calls.all(could_be_test), [&](const ir::Call &call) {
        return call.instruction().getFunction() == builder_.routine.function && is_helper_test(call);
      }))
    return;
  const Entry *entry = builder_.routine.entry;
  if (!entry)
    return; // The operation is refused for its shader model.
  llvm::Type *word = builder_.getInt32Ty();
  is_helper_ = builder_.local(word);
  Value *initial = builder_.getInt32(0);
  if (entry->point.stage == Stage::Pixel)
    initial =
        builder_.CreateZExt(builder_.CreateIsNull(builder_.call(DXILOp::Coverage, word, ArrayRef<Value *>())), word);
  builder_.CreateAlignedStore(initial, is_helper_, Align(4));
}

Components CallLowering::discard(const ir::Call &call) {
  if (is_helper_) {
    Value *before = builder_.CreateAlignedLoad(builder_.getInt32Ty(), is_helper_, Align(4));
    Value *now = builder_.CreateZExt(call.operand(Role::Argument), before->getType());
    builder_.CreateAlignedStore(builder_.CreateOr(before, now), is_helper_, Align(4));
  }
  return {call_with_operands(DXILOp::Discard, call)};
}

} // namespace bindery::directx
