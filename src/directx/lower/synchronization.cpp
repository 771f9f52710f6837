// Atomics and barriers.
#include "directx/lower/calls.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint32_t uav_memory = ir::mask_of(BarrierFlag::UAVMemory);
constexpr uint32_t group_shared_memory = ir::mask_of(BarrierFlag::GroupSharedMemory);
constexpr uint32_t input_memory = ir::mask_of(BarrierFlag::NodeInputMemory);
constexpr uint32_t output_memory = ir::mask_of(BarrierFlag::NodeOutputMemory);
constexpr uint32_t all_memory = ir::mask_of(BarrierFlag::AllMemory);
constexpr uint32_t group_sync = ir::mask_of(BarrierFlag::GroupSync);
constexpr uint32_t group_scope = ir::mask_of(BarrierFlag::GroupScope);
constexpr uint32_t device_scope = ir::mask_of(BarrierFlag::DeviceScope);
constexpr uint32_t reorder_scope = ir::mask_of(BarrierFlag::ReorderScope);
// The mode of DXIL's older barrier.
enum BarrierMode : uint32_t { SyncGroup = 1, FenceUAVsOnDevice = 2, FenceUAVsInGroup = 4, FenceGroupShared = 8 };

bool is_signed(const ir::Call &call) { return info(call.scalar()).domain == Domain::Signed; }

/// Atomics see a float as its bits.
Value *operand_bits(Builder &builder, const ir::Call &call, Role role) {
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

bool is_old_barrier(const ir::Call &call) {
  return call.intrinsic().first_model < info(DXILOp::MemoryBarrier).first_model;
}

void emit_barrier(Builder &builder, const ir::Call &call, uint32_t memory, uint32_t semantics, Value *records) {
  // Only UAVs and a node's input are seen by the whole device.
  Routine &routine = builder.routine;
  const bool has_group = !routine.entry || routine.entry->point.has_group();
  if (!(memory & (uav_memory | input_memory)) && (semantics & device_scope))
    semantics = (semantics & ~device_scope) | (memory && has_group ? group_scope : 0U);
  // `ALL_MEMORY` means whatever memory the stage has, so it limits nothing.
  const uint32_t named = memory == all_memory ? uav_memory : memory;
  if ((named & group_shared_memory) || (semantics & (group_sync | group_scope))) {
    routine.flags.insert(DXILFlag::Group);
    routine.stages.bits &= info(DXILOp::GroupID).stages.bits;
  }
  if (named & (input_memory | output_memory)) {
    routine.stages.bits &= info(DXILOp::BarrierByNodeRecordHandle).stages.bits;
    routine.need_model(info(Stage::Node).first_model);
  }

  if (semantics & reorder_scope) {
    const DXILOpInfo &reorder = info(DXILOp::MaybeReorderThread);
    builder.shader.require_model(reorder.first_model, info(BarrierFlag::ReorderScope).name, call.location());
    routine.need_model(reorder.first_model);
    routine.stages.bits &= reorder.stages.bits;
  }

  const uint32_t mode = barrier_mode(memory, semantics);
  if (mode == 0)
    routine.need_model(info(DXILOp::MemoryBarrier).first_model);
  if (records)
    builder.call(DXILOp::BarrierByNodeRecordHandle, nullptr, {records, builder.getInt32(semantics)});
  else if (call.has(Role::Resource))
    builder.call(DXILOp::ResourceBarrier, nullptr, {builder.handle(call.resource()), builder.getInt32(semantics)});
  else if (mode == 0 || !is_old_barrier(call))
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
  Value *value = operand_bits(builder, call, Role::Value);
  arguments[Role::Value] = {value};
  if (call.has(Role::Comparand)) {
    arguments[Role::Comparand] = {operand_bits(builder, call, Role::Comparand)};
    return original_value(builder, call, builder.call(DXILOp::CompareExchange, value->getType(), arguments));
  }
  const DXILAtomicInfo &row = row_for(&DXILAtomicInfo::function, *call.intrinsic().atomic_function);
  arguments[Role::Argument] = {builder.getInt32(is_signed(call) ? row.signed_code : row.unsigned_code)};
  return original_value(builder, call, builder.call(DXILOp::Atomic, value->getType(), arguments));
}

Components atomic_on_memory(Builder &builder, const ir::Call &call, Value *pointer) {
  Value *value = operand_bits(builder, call, Role::Value);
  if (value->getType()->isIntegerTy(64))
    builder.shader.require_model(info(DXILFlag::SharedAtomic64).first_model, "64-bit atomics", call.location());
  if (call.operand(Role::Value)->getType()->isFloatingPointTy())
    pointer = builder.Insert(new BitCastInst(pointer, pointer->getType()));

  constexpr AtomicOrdering ordering = AtomicOrdering::SequentiallyConsistent;
  const Align alignment(value->getType()->getScalarSizeInBits() / 8);
  if (!call.has(Role::Comparand))
    return original_value(builder, call,
                          builder.CreateAtomicRMW(instruction_for(call), pointer, value, alignment, ordering));
  Value *comparand = operand_bits(builder, call, Role::Comparand);
  Value *outcome = builder.CreateAtomicCmpXchg(pointer, comparand, value, alignment, ordering, ordering);
  return original_value(builder, call, builder.CreateExtractValue(outcome, 0));
}

Components barrier(Builder &builder, const ir::Call &call, Value *records, bool is_input) {
  const Entry *entry = builder.routine.entry;
  const bool has_group = !entry || entry->point.has_group();
  // An exported function may be linked into a node. As in DXC, the older barriers do not cover records.
  const bool has_records = (!entry || entry->point.node) && !is_old_barrier(call);
  const uint32_t visible_memory =
      uav_memory | (has_group ? group_shared_memory : 0U) | (has_records ? input_memory | output_memory : 0U);
  const bool may_reorder = !entry || info(DXILOp::MaybeReorderThread).stages.contains(entry->point.stage);
  const uint32_t allowed_semantics =
      (has_group ? group_sync | group_scope | device_scope : device_scope) | (may_reorder ? reorder_scope : 0);

  const std::optional<int64_t> semantics = call.constant(Role::Semantics);
  std::optional<int64_t> memory = call.has(Role::Resource) ? int64_t{uav_memory} : call.constant(Role::Memory);
  if (records)
    memory = is_input ? input_memory : output_memory;
  if (!semantics || !memory)
    return builder.refuse(DirectXMessage::NotConstant, "a barrier's flags");
  if (memory == all_memory)
    memory = visible_memory;
  if ((*memory & ~int64_t{visible_memory}) || (*semantics & ~int64_t{allowed_semantics}))
    return builder.refuse(DirectXMessage::BarrierFlags, entry ? entry->point.stage_name() : "library");
  emit_barrier(builder, call, *memory, *semantics, records);
  return {};
}

} // namespace bindery::directx
