#include "directx/lower/memory.hpp"

#include "directx/lower/place.hpp"
#include "ir/debug_records.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugInfo.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Memory holds a bool in a word.
llvm::Type *stored_type(llvm::Type *scalar) {
  return scalar->isIntOrIntVectorTy(1) ? scalar->getWithNewBitWidth(32) : scalar;
}

llvm::Type *stored_type(Builder &builder, llvm::Type *scalar) {
  return ir::is_hit_object(scalar) ? builder.shader.operations.type(DXILType::HitObject) : stored_type(scalar);
}

Align alignment_of(llvm::Type *scalar) {
  return Align(ir::is_hit_object(scalar) ? 4 : stored_type(scalar)->getScalarSizeInBits() / 8);
}

unsigned space_of(const Value *variable) { return variable->getType()->getPointerAddressSpace(); }

Value *element_address(Builder &builder, llvm::Type *type, Value *base, ArrayRef<Value *> indices) {
  // LLVM would fold a constant `getelementptr` whose indices are all zero to its base, which has another type in DXIL.
  const bool is_constant = isa<Constant>(base) && all_of(indices, IsaPred<ConstantInt>) &&
                           !all_of(indices, [](Value *index) { return cast<Constant>(index)->isNullValue(); });
  if (is_constant)
    return ConstantExpr::getInBoundsGetElementPtr(type, cast<Constant>(base), indices);
  // Past the end of groupshared memory, DXIL reads zero through a plain address and leaves an `inbounds` one undefined.
  const bool may_be_outside = space_of(base) == ir::GroupShared && !all_of(indices, IsaPred<ConstantInt>);
  return builder.Insert(
      GetElementPtrInst::Create(type, base, indices, may_be_outside ? GEPNoWrapFlags() : GEPNoWrapFlags::inBounds()));
}

void collect_initial_values(Constant *value, ArrayRef<unsigned> choices, bool splits_vectors,
                            SmallVectorImpl<Constant *> &values) {
  llvm::Type *type = value->getType();
  if (ir::is_long_vector(type)) {
    SmallVector<Constant *> components;
    for (const unsigned index : seq(ir::part_count(type)))
      collect_initial_values(value->getAggregateElement(index), choices, splits_vectors, components);
    return values.push_back(ConstantVector::get(components));
  }
  if (type->isStructTy() || (type->isVectorTy() && splits_vectors))
    return collect_initial_values(value->getAggregateElement(choices.front()), choices.drop_front(), splits_vectors,
                                  values);
  if (type->isArrayTy() || type->isVectorTy())
    for (const unsigned index : seq(ir::part_count(type)))
      collect_initial_values(value->getAggregateElement(index), choices, splits_vectors, values);
  else if (isa<UndefValue>(value) || type->isIntegerTy(1))
    values.push_back(value->isOneValue() ? ConstantInt::get(stored_type(type), 1)
                                         : Constant::getNullValue(stored_type(type)));
  else
    values.push_back(value);
}

} // namespace

uint32_t payload_size(const Type &type, Stage stage) {
  // The validator takes a mesh payload to be at least as large as a pointer to it.
  return std::max(lay_out(type, LayoutStyle{}).size, info(stage).has_thread_group ? 4U : 0U);
}

Memory::Memory(Shader &shader) : shader_(shader) {
  for (const ir::Call &call : shader.program.calls.all(Operation::DispatchMesh))
    shared_payloads_[call.operand(Role::Data)] = nullptr;
}

void Memory::describe_arrays() {
  for (const auto &[key, array] : local_arrays_)
    for (const ir::DebugRecord *record : findDVRDeclares(const_cast<Value *>(key.first))) {
      const ir::DebugStorage whole = ir::DebugStorage::of(*record);
      const bool is_split = !key.second.empty();
      const std::uint64_t stride = whole.bits * (is_split ? ir::columns_of(ir::variable_type(key.first)) : 1);
      ir::add_record(ir::DebugVariable::of(*record),
                     {whole.offset + (is_split ? key.second.back() * whole.bits : 0), whole.bits, {}, {stride}},
                     *cast<AllocaInst>(array));
    }
}

void Memory::leave_function() {
  local_payloads_.clear();
  local_arrays_.clear();
  local_splits_.clear();
  vector_copies_.clear();
}

//===--- Payloads --------------------------------------------------------===//

bool Memory::is_payload(const Value *variable) const {
  return space_of(variable) > ir::GroupShared || shared_payloads_.contains(variable) ||
         local_payloads_.contains(variable);
}

const Type &Memory::type_of(const Value *variable) const {
  return shader_.program.types.read(cast<GlobalVariable>(variable)->getMetadata(ir::key::type));
}

void Memory::bind(Value *variable, Argument *parameter, const Type &type) {
  local_payloads_[variable] = {parameter, &type};
}

Memory::Payload Memory::payload(Builder &builder, Value *variable) {
  if (const auto known = local_payloads_.find(variable); known != local_payloads_.end())
    return known->second;
  const Type &type = type_of(variable);
  const bool is_for_mesh = space_of(variable) == ir::GroupShared || space_of(variable) == ir::MeshPayload;
  const PayloadForm form = is_for_mesh ? PayloadForm::Mesh : PayloadForm::Ray;
  llvm::Type *structure = shader_.payload_types.of(type, form);
  Value *pointer;
  if (space_of(variable) == ir::GroupShared) {
    GlobalVariable *&global = shared_payloads_[variable];
    if (!global) {
      global =
          new GlobalVariable(shader_.module, structure, false, GlobalValue::ExternalLinkage, UndefValue::get(structure),
                             variable->getName() + ".payload", nullptr, GlobalValue::NotThreadLocal, ir::GroupShared);
      global->setAlignment(Align(lay_out(type, LayoutStyle{}).alignment));
    }
    pointer = global;
  } else if (space_of(variable) == ir::MeshPayload) {
    auto *call = cast<Instruction>(builder.call(DXILOp::MeshPayload, structure, ArrayRef<Value *>()));
    call->moveBefore(builder.routine.function->getEntryBlock().begin());
    pointer = call;
  } else {
    pointer = builder.local(structure);
  }
  return local_payloads_[variable] = {pointer, &type, form};
}

Value *Memory::address_in_payload(Builder &builder, Value *variable, ArrayRef<Value *> path) {
  const Payload root = payload(builder, variable);
  Path indices{builder.getInt32(0)};
  const Type *type = root.type;
  while (!type->is_numeric()) {
    indices.push_back(path.consume_front());
    type = type->element ? type->element : type->members[cast<ConstantInt>(indices.back())->getZExtValue()].type;
  }
  Value *component = builder.value(locate(builder, *type, GridLayout(*type).root(), path, Unit::Components).start);
  if (Value *columns = builder.getInt32(type->columns); type->form == Form::Matrix && root.form == PayloadForm::Ray)
    indices.append(
        {builder.getInt32(0), builder.CreateUDiv(component, columns), builder.CreateURem(component, columns)});
  else if (type->form != Form::Scalar && (!has_long_vector(*type) || !path.empty()))
    indices.push_back(component);
  if (indices.size() == 1)
    return root.pointer;
  return element_address(builder, shader_.payload_types.of(*root.type, root.form), root.pointer, indices);
}

//===--- Arrays ----------------------------------------------------------===//

/// Whether an array of vectors becomes one array for each component, which saves index arithmetic. In groupshared
/// memory it is better to keep a vector's components together.
bool Memory::splits_vectors(const Value *variable) {
  const auto may_index_a_vector = [](const User *user) {
    const auto *address = dyn_cast<GetElementPtrInst>(user);
    return address && address->getResultElementType()->getNumContainedTypes() == 0 &&
           !isa<Constant>(address->operands().end()[-1]);
  };
  const auto [entry, is_new] = (isa<GlobalVariable>(variable) ? global_splits_ : local_splits_).try_emplace(variable);
  if (is_new)
    entry->second = space_of(variable) != ir::GroupShared && none_of(variable->users(), may_index_a_vector);
  return entry->second;
}

Value *Memory::create_array(Builder &builder, Value *variable, const Choices &choices, llvm::Type *type) {
  auto *original = dyn_cast<GlobalVariable>(variable);
  if (!original)
    return builder.local(type);
  if (ir::is_hit_object(scalar_of(original->getValueType()))) {
    builder.refuse(DirectXMessage::Unsupported, "a static hit object that an exported function changes");
    return builder.local(type);
  }

  const bool is_shared = space_of(variable) == ir::GroupShared;
  Constant *initial = is_shared ? UndefValue::get(type) : Constant::getNullValue(type);
  if (!is_shared && original->hasInitializer() && !original->getInitializer()->isNullValue()) {
    SmallVector<Constant *> values;
    collect_initial_values(original->getInitializer(), choices, splits_vectors(variable), values);
    initial = type->isArrayTy() ? ConstantArray::get(cast<ArrayType>(type), values) : values.front();
  }
  std::string name = original->getName().str() + ".flat";
  for (const unsigned choice : choices)
    name += "." + std::to_string(choice);
  auto *global = new GlobalVariable(shader_.module, type, original->isConstant(),
                                    is_shared ? GlobalValue::ExternalLinkage : GlobalValue::InternalLinkage, initial,
                                    name, nullptr, GlobalValue::NotThreadLocal, space_of(variable));
  global->setAlignment(std::max(alignment_of(scalar_of(type)), Align(4)));
  if (choices.empty())
    global->setMetadata(LLVMContext::MD_dbg, original->getMetadata(LLVMContext::MD_dbg));
  return global;
}

Value *Memory::address_in_arrays(Builder &builder, Value *variable, ArrayRef<Value *> path) {
  Choices choices;
  SmallVector<std::pair<Value *, unsigned>, 4> dimensions;
  llvm::Type *type = ir::variable_type(variable);
  Value *component = nullptr;
  for (Value *index : path) {
    if (ir::is_long_vector(type)) {
      component = index;
      break;
    }
    const bool chooses = type->isStructTy() || (type->isVectorTy() && splits_vectors(variable));
    if (chooses)
      choices.push_back(cast<ConstantInt>(index)->getZExtValue());
    else
      dimensions.emplace_back(index, ir::part_count(type));
    type = ir::part_type(type, chooses ? choices.back() : 0);
  }

  Sum position;
  uint64_t length = 1;
  for (const auto &[index, count] : reverse(dimensions)) {
    builder.add(position, index, length);
    length = std::min<uint64_t>(length * count, UINT32_MAX);
  }
  if (!shader_.require(DXILLimit::LocalScalars, length, builder.routine.location()))
    length = 1;
  type = dimensions.empty() ? stored_type(builder, type) : ArrayType::get(stored_type(builder, type), length);
  Value *&array = (isa<GlobalVariable>(variable) ? global_arrays_ : local_arrays_)[{variable, choices}];
  if (!array)
    array = create_array(builder, variable, choices, type);
  Path indices{builder.getInt32(0)};
  if (!dimensions.empty())
    indices.push_back(builder.value(position));
  if (component)
    indices.push_back(component);
  return indices.size() == 1 ? array : element_address(builder, type, array, indices);
}

//===--- Accesses --------------------------------------------------------===//

bool Memory::visit_scalars(Builder &builder, Value *pointer, llvm::Type *type, Visitor visit) {
  std::optional<ir::AccessPath> path = ir::access_path(pointer);
  if (!path)
    return false;
  const bool in_payload = is_payload(path->variable);
  const auto descend = [&](const auto &self, llvm::Type *part) -> void {
    if (!ir::is_taken_apart(part))
      return visit(in_payload ? address_in_payload(builder, path->variable, path->indices)
                              : address_in_arrays(builder, path->variable, path->indices),
                   part);
    for (const unsigned index : seq(ir::part_count(part))) {
      path->indices.push_back(builder.getInt32(index));
      self(self, ir::part_type(part, index));
      path->indices.pop_back();
    }
  };
  descend(descend, type);
  return true;
}

Components Memory::load(Builder &builder, LoadInst &load) {
  // DXIL has no constant for a hit object, so a global cannot start with one. The only constant is the empty one.
  if (const auto *global = dyn_cast<GlobalVariable>(getUnderlyingObject(load.getPointerOperand()));
      global && global->isConstant() && ir::is_hit_object(load.getType()))
    return {builder.empty_hit_object()};
  Components values;
  const bool is_resolved =
      visit_scalars(builder, load.getPointerOperand(), load.getType(), [&](Value *address, llvm::Type *scalar) {
        Value *value = builder.CreateAlignedLoad(stored_type(builder, scalar), address, alignment_of(scalar));
        values.push_back(scalar->isIntOrIntVectorTy(1) ? builder.CreateIsNotNull(value) : value);
      });
  return is_resolved ? values : builder.refuse(DirectXMessage::Unsupported, "a read through this reference");
}

void Memory::store(Builder &builder, StoreInst &store) {
  const Components values = builder.components(store.getValueOperand());
  Value *const *next = values.begin();
  const auto store_next = [&](Value *address, llvm::Type *scalar) {
    builder.CreateAlignedStore(builder.CreateZExt(*next++, stored_type(builder, scalar)), address,
                               alignment_of(scalar));
  };
  if (!visit_scalars(builder, store.getPointerOperand(), store.getAccessType(), store_next))
    builder.refuse(DirectXMessage::Unsupported, "a write through this reference");
}

Value *Memory::load_component(Builder &builder, Value *vector, Value *index) {
  llvm::Type *type = stored_type(vector->getType());
  AllocaInst *&copy = vector_copies_[vector];
  if (!copy) {
    // The copy is made where the vector is, and not in a loop that reads its components.
    const IRBuilderBase::InsertPointGuard guard(builder);
    copy = builder.local(type);
    auto *definition = dyn_cast<Instruction>(vector);
    builder.SetInsertPoint(*(definition ? definition : copy)->getInsertionPointAfterDef());
    builder.CreateAlignedStore(builder.CreateZExt(vector, type), copy, alignment_of(type));
  }
  Value *address = element_address(builder, type, copy, {builder.getInt32(0), index});
  Value *value = builder.CreateAlignedLoad(type->getScalarType(), address, alignment_of(type));
  return type == vector->getType() ? value : builder.CreateIsNotNull(value);
}

Value *Memory::address(Builder &builder, Value *pointer, llvm::Type *scalar) {
  Value *found = nullptr;
  visit_scalars(builder, pointer, scalar, [&](Value *address, llvm::Type *) { found = address; });
  return found;
}

} // namespace bindery::directx
