// Variables, device addresses, atomics and barriers.
#include "ir/access_path.hpp"
#include "ir/values.hpp"
#include "spirv/buffer_types.hpp"
#include "spirv/emitter.hpp"
#include "spirv/memory_model.hpp"

#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

/// The stage matters, because in a library another entry point may use the same variable as plain groupshared memory.
bool is_mesh_payload(const Emitter &emitter, const GlobalVariable &global) {
  return global.getAddressSpace() == ir::GroupShared &&
         emitter.entry.stage().value_or(Stage::Amplification) == Stage::Amplification &&
         any_of(global.users(), [&](const User *user) {
           const auto call = emitter.unit.program.calls.match(const_cast<User *>(user), Operation::DispatchMesh);
           return call && call->instruction().getFunction() == &emitter.function;
         });
}

spv::StorageClass storage_of(const GlobalVariable &global) {
  switch (global.getAddressSpace()) {
  case ir::GroupShared: return spv::StorageClassWorkgroup;
  case ir::IncomingPayload: return spv::StorageClassIncomingRayPayloadKHR;
  case ir::OutgoingPayload: return spv::StorageClassRayPayloadKHR;
  case ir::HitAttributes: return spv::StorageClassHitAttributeKHR;
  case ir::IncomingCallableData: return spv::StorageClassIncomingCallableDataKHR;
  case ir::OutgoingCallableData: return spv::StorageClassCallableDataKHR;
  case ir::MeshPayload: return spv::StorageClassTaskPayloadWorkgroupEXT;
  default: return spv::StorageClassPrivate;
  }
}

/// Returns the HLSL type of a variable that another shader also sees, and that must therefore have the types DXC gives
/// it. Returns null for any other variable.
const Type *payload_of(const Emitter &emitter, const Value *variable, spv::StorageClass storage) {
  if (is_contained({spv::StorageClassFunction, spv::StorageClassPrivate, spv::StorageClassWorkgroup}, storage))
    return nullptr;
  return &emitter.unit.program.types.read(cast<GlobalVariable>(variable)->getMetadata(ir::key::type));
}

const DataType *payload_type(ModuleBuilder &module, const Type &type) {
  if (type.form == Form::Array)
    return module.array_type(payload_type(module, *type.element), type.length);
  if (type.form == Form::Struct)
    return module.struct_type(
        map_to_vector(type.members, [&](const Member &member) { return payload_type(module, *member.type); }));
  if (type.scalar != Scalar::Bool)
    return interface_type(module, type);
  const DataType *boolean = module.plain_type(spv::OpTypeBool);
  return type.rows == 1 || type.columns == 1 ? module.vector_type(boolean, type.rows * type.columns)
                                             : module.array_type(module.vector_type(boolean, type.columns), type.rows);
}

Typed declare_global(Emitter &emitter, const GlobalVariable &global, spv::StorageClass storage) {
  ModuleBuilder &module = emitter.module;
  const Type *payload = payload_of(emitter, &global, storage);
  const DataType *type = payload ? payload_type(module, *payload) : data_type(module, global.getValueType());
  const bool is_initialized =
      storage == spv::StorageClassPrivate && global.hasInitializer() && !isa<UndefValue>(global.getInitializer());
  const Typed variable =
      module.variable(storage, type, is_initialized ? constant_of(module, *global.getInitializer(), type).id : 0);
  module.name(variable, global.getName());
  return variable;
}

Typed global_variable(Emitter &emitter, const GlobalVariable &global) {
  if (is_mesh_payload(emitter, global))
    return declare_global(emitter, global, spv::StorageClassTaskPayloadWorkgroupEXT);
  Typed &known = emitter.unit.globals[&global];
  if (!known)
    known = declare_global(emitter, global, storage_of(global));
  return known;
}

Typed atomic_pointer(Emitter &emitter, const ir::Call &call) {
  if (Value *pointer = call.operand(Role::Pointer))
    return emitter.code.pointer(place_of(emitter, pointer, call.operand(Role::Value)->getType()));
  return call.has(Role::Location) ? texel_pointer(emitter, call) : emitter.code.pointer(buffer_place(emitter, call));
}

} // namespace

Typed variable_of(Emitter &emitter, Value *variable) {
  Typed &known = emitter.variables[variable];
  if (known)
    return known;
  const auto *global = dyn_cast<GlobalVariable>(variable);
  known = global ? global_variable(emitter, *global)
                 : emitter.code.local_variable(data_type(emitter.module, ir::variable_type(variable)));
  emitter.module.use(known);
  // A load or a store has no place in the source, so a message goes to the declaration.
  const SaveAndRestore origin(emitter.module.origin.location);
  if (global && ir::location_of(*global) != 0)
    emitter.module.origin.location = ir::location_of(*global);
  emitter.entry.use(known);
  return known;
}

Place place_of(Emitter &emitter, Value *pointer, llvm::Type *accessed) {
  if (isa<Argument>(pointer))
    return variable_of(emitter, pointer);
  const std::optional<ir::AccessPath> path = ir::access_path(pointer);
  if (!path) {
    emitter.module.report(SPIRVMessage::Inexpressible, "pointer");
    return emitter.code.local_variable(data_type(emitter.module, accessed));
  }
  Place place = variable_of(emitter, path->variable);
  const Type *payload = payload_of(emitter, path->variable, place.variable.type->storage);
  Type type = payload ? *payload : Type();
  for (Value *index : path->indices) {
    const auto *constant = dyn_cast<ConstantInt>(index);
    const unsigned member = constant ? constant->getZExtValue() : 0;
    // In a payload, a matrix of one row is that row.
    if (type.form != Form::Matrix || type.rows != 1)
      place = place.at(emitter.values.get(index), member);
    if (payload)
      type = ir::part_type(type, member);
  }
  return place;
}

void emit_memory_access(Emitter &emitter, Instruction &instruction) {
  const Place place = place_of(emitter, getLoadStorePointerOperand(&instruction), getLoadStoreType(&instruction));
  if (auto *store = dyn_cast<StoreInst>(&instruction))
    emitter.code.store(place, emitter.values.get(store->getValueOperand(), place.type));
  else
    emitter.values.define(&instruction, emitter.code.load(place));
}

void emit_address_access(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  module.require(Capability::PhysicalStorageBufferAddresses);
  Value *value = call.operand(Role::Value);
  const DataType *type = data_type(module, (value ? value : &call.instruction())->getType());
  if (type->holds_16_bits())
    module.require(Capability::StorageBuffer16BitAccess);
  const Typed pointer =
      emitter.code.add(spv::OpConvertUToPtr, module.pointer_type(spv::StorageClassPhysicalStorageBuffer, type),
                       {emitter.values.get(call.operand(Role::Address))});
  // Vulkan demands at least the alignment of a component.
  const auto alignment = std::max<Word>(call.constant(Role::Alignment).value_or(0), type->scalar().size / 8);
  const Word mask = spv::MemoryAccessAlignedMask | pointer_operands(module, pointer, value != nullptr).mask;
  if (value)
    emitter.code.add(spv::OpStore, {pointer, emitter.values.get(value, type), mask, alignment});
  else
    emitter.values.define(&call.instruction(), emitter.code.add(spv::OpLoad, type, {pointer, mask, alignment}));
}

void emit_atomic(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  const Typed pointer = atomic_pointer(emitter, call);
  const DataType *type = pointer.type->element;
  Value *comparand = call.operand(Role::Comparand);
  if (comparand && type->op == spv::OpTypeFloat)
    return module.report(SPIRVMessage::FloatComparison);
  if (type->size == 64)
    module.require(Capability::Int64Atomics);

  const Id relaxed = module.number(spv::MemorySemanticsMaskNone);
  WordList operands{pointer, call.has(Role::Pointer) ? module.number(spv::ScopeWorkgroup).id : device_scope(module),
                    relaxed};
  if (comparand)
    operands.push_back(relaxed);
  operands.push_back(emitter.values.get(call.operand(Role::Value), type));
  if (comparand)
    operands.push_back(emitter.values.get(comparand, type));
  const SPIRVAtomicInfo &row = *find_if(
      rows<SPIRVAtomic>, [&](const SPIRVAtomicInfo &row) { return row.function == call.intrinsic().atomic_function; });
  const int opcode = info(call.scalar()).domain == Domain::Signed ? row.signed_opcode : row.unsigned_opcode;
  const Typed original = emitter.code.add(static_cast<spv::Op>(opcode), type, operands);
  if (!call.instruction().use_empty())
    emitter.values.define_from(&call.instruction(), original);
}

void emit_barrier(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  const bool has_group = info(emitter.entry.stage().value_or(Stage::Compute)).has_thread_group;
  const std::int64_t memory = call.constant(Role::Memory).value_or(ir::mask_of(BarrierFlag::UAVMemory));
  const std::int64_t flags = call.constant(Role::Semantics).value_or(0);

  Word semantics = 0;
  if ((memory & ir::mask_of(BarrierFlag::UAVMemory)) != 0)
    semantics |= spv::MemorySemanticsUniformMemoryMask | spv::MemorySemanticsImageMemoryMask;
  if ((memory & ir::mask_of(BarrierFlag::GroupSharedMemory)) != 0 && has_group)
    semantics |= spv::MemorySemanticsWorkgroupMemoryMask;
  const bool reaches_device = (flags & ir::mask_of(BarrierFlag::DeviceScope)) != 0 || !has_group;
  const bool waits = (flags & ir::mask_of(BarrierFlag::GroupSync)) != 0;
  const Id scope = reaches_device ? device_scope(module) : module.number(spv::ScopeWorkgroup).id;
  if (waits && !has_group)
    module.report(SPIRVMessage::NoGroup, info(*emitter.entry.stage()).name);
  else if (waits)
    emitter.code.add(spv::OpControlBarrier,
                     {module.number(spv::ScopeWorkgroup), scope, barrier_semantics(module, semantics)});
  else if (semantics != 0)
    emitter.code.add(spv::OpMemoryBarrier, {scope, barrier_semantics(module, semantics)});
}

} // namespace bindery::spirv
