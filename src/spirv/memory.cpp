// Variables, device addresses, atomics and barriers.
#include "ir/access_path.hpp"
#include "ir/sizes.hpp"
#include "ir/values.hpp"
#include "spirv/buffer_types.hpp"
#include "spirv/emitter.hpp"
#include "spirv/memory_model.hpp"
#include "spirv/sizes.hpp"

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
  if (const MDNode *given = global.getMetadata(ir::key::spirv_storage_class))
    return NodeReader(given).next<spv::StorageClass>();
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

/// Returns the HLSL type of a variable that another shader or an inline instruction also sees, and that must therefore
/// have the types DXC gives it. Returns null for any other variable.
const Type *exact_type_of(const Emitter &emitter, const Value *variable, spv::StorageClass storage) {
  if (is_contained({spv::StorageClassFunction, spv::StorageClassPrivate, spv::StorageClassWorkgroup}, storage))
    return emitter.unit.referenced.types.lookup(variable);
  return &emitter.unit.program.types.read(cast<GlobalVariable>(variable)->getMetadata(ir::key::type));
}

const DataType *with_signed_elements(ModuleBuilder &module, const DataType *type) {
  return type->op == spv::OpTypeArray ? module.array_type(with_signed_elements(module, type->element), type->size)
                                      : module.with_sign(type, true);
}

const DataType *type_of(const Emitter &emitter, const Value *variable, spv::StorageClass storage) {
  if (const Type *exact = exact_type_of(emitter, variable, storage))
    return emitter.unit.inline_types.exact(*exact);
  const DataType *type = data_type(emitter.module, ir::variable_type(variable));
  return emitter.unit.referenced.signed_ones.contains(variable) ? with_signed_elements(emitter.module, type) : type;
}

/// A variable that holds device addresses must say whether they may alias.
template <class Variable> void decorate_variable(ModuleBuilder &module, Typed variable, const Variable &source) {
  add_decorations(module, variable, source);
  if (variable.type->element->innermost().storage == spv::StorageClassPhysicalStorageBuffer &&
      !module.is_decorated(variable, spv::DecorationRestrictPointer))
    module.decorate(variable, spv::DecorationAliasedPointer);
}

Typed local_variable(Emitter &emitter, const AllocaInst &local) {
  const Typed variable = emitter.code.local_variable(type_of(emitter, &local, spv::StorageClassFunction));
  decorate_variable(emitter.module, variable, local);
  return variable;
}

/// Gives an array's outer dimensions these lengths.
const DataType *with_lengths(ModuleBuilder &module, const DataType *type, ArrayRef<Size> lengths) {
  if (lengths.empty())
    return type;
  return specialized_array_type(module, with_lengths(module, type->element, lengths.drop_front()), lengths[0]);
}

Typed declare_global(Emitter &emitter, const GlobalVariable &global, spv::StorageClass storage) {
  ModuleBuilder &module = emitter.module;
  const DataType *type = with_lengths(module, type_of(emitter, &global, storage), ir::sizes_of(global));
  const bool is_initialized =
      storage == spv::StorageClassPrivate && global.hasInitializer() && !isa<UndefValue>(global.getInitializer());
  const Typed variable =
      module.variable(storage, type, is_initialized ? constant_of(module, *global.getInitializer(), type).id : 0);
  module.name(variable, global.getName());
  decorate_variable(module, variable, global);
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
  known = global ? global_variable(emitter, *global) : local_variable(emitter, *cast<AllocaInst>(variable));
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
  if (const std::optional<ir::Call> call = emitter.unit.program.calls.match(pointer)) {
    if (call->has(Role::Address))
      return pointee_place(emitter, *call);
    if (call->has(Role::Resource) && emitter.unit.resources.describe(call->resource().id))
      return call->has(Role::Path) ? buffer_place(emitter, *call) : descriptor_place(emitter, *call);
  }
  const std::optional<ir::AccessPath> path = ir::access_path(pointer);
  if (!path) {
    emitter.module.report(SPIRVMessage::Inexpressible, "pointer");
    return emitter.code.local_variable(data_type(emitter.module, accessed));
  }
  Place place = variable_of(emitter, path->variable);
  const Type *exact = exact_type_of(emitter, path->variable, place.variable.type->storage);
  Type type = exact ? *exact : Type();
  for (Value *index : path->indices) {
    const auto *constant = dyn_cast<ConstantInt>(index);
    const unsigned member = constant ? constant->getZExtValue() : 0;
    // In an exact type, a matrix of one row is that row.
    if (type.form != Form::Matrix || type.rows != 1)
      place = place.at(emitter.values.get(index), member);
    if (exact)
      type = ir::part_type(type, member);
  }
  return place;
}

void emit_memory_access(Emitter &emitter, Instruction &instruction) {
  const Place place = place_of(emitter, getLoadStorePointerOperand(&instruction), getLoadStoreType(&instruction));
  auto *store = dyn_cast<StoreInst>(&instruction);
  if (!store)
    emitter.values.define(&instruction, emitter.code.load(place));
  // SPIR-V forbids any store to some types, such as a ray query.
  else if (!is_undefined(*store->getValueOperand(), *place.type))
    emitter.code.store(place, emitter.values.get(store->getValueOperand(), place.type));
}

void emit_address_access(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  module.require(Capability::PhysicalStorageBufferAddresses);
  Value *value = call.operand(Role::Value);
  const DataType *type = data_type(module, (value ? value : &call.instruction())->getType());
  if (type->holds_16_bits())
    module.require(Capability::StorageBuffer16BitAccess);
  Place place = emitter.values.get(call.operand(Role::Address),
                                   module.pointer_type(spv::StorageClassPhysicalStorageBuffer, type));
  place.alignment = call.constant(Role::Alignment).value_or(0);
  if (value)
    emitter.code.store(place, emitter.values.get(value, type));
  else
    emitter.values.define(&call.instruction(), emitter.code.load(place));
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
  const bool is_shared =
      is_contained({spv::StorageClassWorkgroup, spv::StorageClassTaskPayloadWorkgroupEXT}, pointer.type->storage);
  WordList operands{pointer, is_shared ? module.number(spv::ScopeWorkgroup).id : device_scope(module), relaxed};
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
