// Atomics and barriers.
#include "directx/lower/calls.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint32_t uav_memory = ir::mask_of(BarrierFlag::UAVMemory);
constexpr uint32_t group_shared_memory = ir::mask_of(BarrierFlag::GroupSharedMemory);
constexpr uint32_t group_sync = ir::mask_of(BarrierFlag::GroupSync);
constexpr uint32_t group_scope = ir::mask_of(BarrierFlag::GroupScope);
constexpr uint32_t device_scope = ir::mask_of(BarrierFlag::DeviceScope);
constexpr uint32_t reorder_scope = ir::mask_of(BarrierFlag::ReorderScope);
// The mode of DXIL's older barrier.
enum BarrierMode : uint32_t { SyncGroup = 1, FenceUAVsOnDevice = 2, FenceUAVsInGroup = 4, FenceGroupShared = 8 };

bool is_signed(const ir::Call &call) { return info(call.scalar()).domain == Domain::Signed; }

/// Atomics see a float as its bits.
Value *bits_of(Builder &builder, const ir::Call &call, Role role) {
  Value *value = call.operand(role);
  return builder.CreateBitCast(value, builder.getIntNTy(value->getType()->getScalarSizeInBits()));
}

Components original_value(Builder &builder, const ir::Call &call, Value *bits) {
  return {builder.CreateBitCast(bits, call.operand(Role::Value)->getType())};
}

AtomicRMWInst::BinOp instruction_for(const ir::Call &call) {
  switch (*call.intrinsic().atomic_function) {
  case AtomicFunction::Add: return AtomicRMWInst::Add;
  case AtomicFunction::And: return AtomicRMWInst::And;
  case AtomicFunction::Or: return AtomicRMWInst::Or;
  case AtomicFunction::Xor: return AtomicRMWInst::Xor;
  case AtomicFunction::Minimum: return is_signed(call) ? AtomicRMWInst::Min : AtomicRMWInst::UMin;
  case AtomicFunction::Maximum: return is_signed(call) ? AtomicRMWInst::Max : AtomicRMWInst::UMax;
  default: return AtomicRMWInst::Xchg;
  }
}

/// 0 if the older barrier has no such mode.
uint32_t barrier_mode(uint32_t memory, uint32_t semantics) {
  uint32_t mode = semantics & group_sync ? SyncGroup : 0U;
  if (memory & group_shared_memory)
    mode |= FenceGroupShared;
  if ((memory & uav_memory) && (semantics & (device_scope | group_scope)))
    mode |= semantics & device_scope ? FenceUAVsOnDevice : FenceUAVsInGroup;
  return mode;
}

void emit_barrier(Builder &builder, const ir::Call &call, uint32_t memory, uint32_t semantics) {
  // Only UAVs are seen by the whole device.
  if (!(memory & uav_memory) && (semantics & device_scope))
    semantics = (semantics & ~device_scope) | (memory ? group_scope : 0U);
  Routine &routine = builder.routine;
  if ((memory & group_shared_memory) || (semantics & (group_sync | group_scope))) {
    routine.flags.insert(DXILFlag::Group);
    routine.stages.bits &= info(DXILOp::GroupID).stages.bits;
  }

  if (semantics & reorder_scope) {
    const DXILOpInfo &reorder = info(DXILOp::MaybeReorderThread);
    builder.shader.require_model(reorder.first_model, info(BarrierFlag::ReorderScope).name, call.location());
    routine.need_model(reorder.first_model);
    routine.stages.bits &= reorder.stages.bits;
  }

  const uint32_t mode = barrier_mode(memory, semantics);
  const int first_model_with_flags = info(DXILOp::MemoryBarrier).first_model;
  if (mode == 0)
    routine.need_model(first_model_with_flags);
  if (call.has(Role::Resource))
    builder.call(DXILOp::ResourceBarrier, nullptr, {builder.handle(call.resource()), builder.getInt32(semantics)});
  else if (mode == 0 || call.intrinsic().first_model >= first_model_with_flags)
    builder.call(DXILOp::MemoryBarrier, nullptr, {builder.getInt32(memory), builder.getInt32(semantics)});
  else
    builder.call(DXILOp::Barrier, nullptr, {builder.getInt32(mode)});
}

} // namespace

Components atomic_on_resource(Builder &builder, const ir::Call &call) {
  const ResourceRecord &record = builder.record(call);
  if (record.kind().multisampled)
    return builder.refuse(DirectXMessage::Unsupported, "an atomic operation on a multisampled texture");
  if (record.dxil.components > 1)
    return builder.refuse(DirectXMessage::Unsupported, "an atomic operation on a texel of several components");
  if (info(call.scalar()).bits == 64)
    builder.shader.require_model(info(DXILFlag::TypedAtomic64).first_model, "64-bit atomics", call.location());

  Arguments arguments = builder.arguments(call);
  if (!call.has(Role::Location))
    arguments[Role::Location] = buffer_location(builder, call);
  Value *value = bits_of(builder, call, Role::Value);
  arguments[Role::Value] = {value};
  if (call.has(Role::Comparand)) {
    arguments[Role::Comparand] = {bits_of(builder, call, Role::Comparand)};
    return original_value(builder, call, builder.call(DXILOp::CompareExchange, value->getType(), arguments));
  }
  const DXILAtomicInfo &row = row_for(&DXILAtomicInfo::function, *call.intrinsic().atomic_function);
  arguments[Role::Argument] = {builder.getInt32(is_signed(call) ? row.signed_code : row.unsigned_code)};
  return original_value(builder, call, builder.call(DXILOp::Atomic, value->getType(), arguments));
}

Components atomic_on_memory(Builder &builder, const ir::Call &call, Value *pointer) {
  Value *value = bits_of(builder, call, Role::Value);
  if (value->getType()->isIntegerTy(64))
    builder.shader.require_model(info(DXILFlag::SharedAtomic64).first_model, "64-bit atomics", call.location());
  if (call.operand(Role::Value)->getType()->isFloatingPointTy())
    pointer = builder.Insert(new BitCastInst(pointer, pointer->getType()));

  constexpr AtomicOrdering ordering = AtomicOrdering::SequentiallyConsistent;
  const Align alignment(value->getType()->getScalarSizeInBits() / 8);
  if (!call.has(Role::Comparand))
    return original_value(builder, call,
                          builder.CreateAtomicRMW(instruction_for(call), pointer, value, alignment, ordering));
  Value *comparand = bits_of(builder, call, Role::Comparand);
  Value *outcome = builder.CreateAtomicCmpXchg(pointer, comparand, value, alignment, ordering, ordering);
  return original_value(builder, call, builder.CreateExtractValue(outcome, 0));
}

Components barrier(Builder &builder, const ir::Call &call) {
  const Entry *entry = builder.routine.entry;
  const bool has_group = !entry || info(entry->point.stage).has_thread_group;
  const uint32_t visible_memory = has_group ? uav_memory | group_shared_memory : uav_memory;
  const bool may_reorder = !entry || info(DXILOp::MaybeReorderThread).stages.contains(entry->point.stage);
  const uint32_t allowed_semantics =
      (has_group ? group_sync | group_scope | device_scope : device_scope) | (may_reorder ? reorder_scope : 0);

  const std::optional<int64_t> semantics = call.constant(Role::Semantics);
  std::optional<int64_t> memory = call.has(Role::Resource) ? int64_t{uav_memory} : call.constant(Role::Memory);
  if (!semantics || !memory)
    return builder.refuse(DirectXMessage::NotConstant, "a barrier's flags");
  if (memory == ir::mask_of(BarrierFlag::AllMemory))
    memory = visible_memory;
  if ((*memory & ~int64_t{visible_memory}) || (*semantics & ~int64_t{allowed_semantics}))
    return builder.refuse(DirectXMessage::BarrierFlags, entry ? info(entry->point.stage).name : "library");
  emit_barrier(builder, call, *memory, *semantics);
  return {};
}

} // namespace bindery::directx
