#include "directx/flags.hpp"

#include "directx/shader.hpp"
#include "ir/values.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::directx {
namespace {

/// The bytes of groupshared data, and their alignment.
std::pair<uint64_t, uint64_t> measure(const llvm::Type *type, bool has_16bit_types) {
  if (type->isArrayTy() || type->isVectorTy()) {
    const auto [size, alignment] = measure(type->getContainedType(0), has_16bit_types);
    return {size * ir::part_count(type), alignment};
  }
  if (!type->isStructTy()) {
    const uint64_t size = std::max(type->getScalarSizeInBits() / 8, has_16bit_types ? 2U : 4U);
    return {size, size};
  }
  uint64_t end = 0, greatest = 1;
  for (const llvm::Type *member : type->subtypes()) {
    const auto [size, alignment] = measure(member, has_16bit_types);
    end = alignTo(end, alignment) + size;
    greatest = std::max(greatest, alignment);
  }
  return {alignTo(end, greatest), greatest};
}

Set<DXILFlag> flags_of_use(const ResourceRecord &record, const Options &options) {
  Set<DXILFlag> flags;
  if (record.dxil.resource_class != ResourceClass::UAV)
    return flags;
  if (options.model_has(ModelFeature::DistinctUAVs) && !options.directx.resources_may_alias)
    flags.insert(DXILFlag::DistinctUAVs);
  if (record.kind().multisampled)
    flags.insert(DXILFlag::WriteableMultisample);
  return flags;
}

using Callees = DenseMap<const Function *, const Routine *>;

class RoutineSurvey {
public:
  /// The functions that the routine calls must have been surveyed.
  RoutineSurvey(Routine &routine, Shader &shader, const Callees &callees)
      : routine_(routine), flags_(routine.flags), shader_(shader), callees_(callees) {}

  void run() {
    SmallPtrSet<const Function *, 4> called;
    for (Instruction &instruction : instructions(*routine_.function)) {
      const std::optional<OperationCall> call = shader_.operations.match(&instruction);
      // The validator passes over the types in a call of a function.
      if (const auto *other = dyn_cast<CallInst>(&instruction); other && !call)
        called.insert(other->getCalledFunction());
      else if (!isa<ExtractElementInst, InsertElementInst>(instruction))
        note_types(instruction);
      if (call)
        note_call(*call);
    }
    for (const Function *function : called)
      note_callee(*function);
    for (const GlobalVariable *variable : routine_.shared_variables)
      routine_.shared_bytes += measure(variable->getValueType(), shader_.options.enable_16bit_types).first;
    if (flags_.contains(DXILFlag::LowPrecision))
      flags_.insert(shader_.options.enable_16bit_types ? DXILFlag::Native16Bits : DXILFlag::MinimumPrecision);
    if (routine_.is_entry_point)
      note_entry(*routine_.entry);
    for (const DXILFlagInfo &flag : rows<DXILFlag>)
      if (flags_.contains(flag.id)) {
        routine_.need_model(flag.first_model);
        shader_.require_model(flag.first_model, flag.summary, routine_.location());
      }
    if (!shader_.options.directx.validator_has(ValidatorFeature::BarycentricsFlag))
      remove(DXILFlag::Barycentrics);
    if (!shader_.options.directx.validator_has(ValidatorFeature::SamplerFeedbackFlag))
      remove(DXILFlag::SamplerFeedback);
  }

private:
  void remove(DXILFlag flag) { flags_.bits &= ~(uint64_t{1} << static_cast<unsigned>(flag)); }
  bool follows_uses() const { return shader_.options.directx.validator_has(ValidatorFeature::FlagsFromUses); }

  void note_types(const Instruction &instruction) {
    bool has_double = false, has_int64 = false;
    const auto note = [&](const Value *value) {
      const llvm::Type *type = value->getType();
      has_double |= type->isDoubleTy();
      has_int64 |= type->isIntegerTy(64);
      if (type->isHalfTy() || type->isIntegerTy(16))
        flags_.insert(DXILFlag::LowPrecision);
      if (type->isPointerTy() && type->getPointerAddressSpace() == ir::GroupShared)
        note_shared(value);
    };
    note(&instruction);
    for_each(instruction.operand_values(), note);

    if (has_double)
      flags_.insert(DXILFlag::Doubles);
    if (has_double && (instruction.getOpcode() == Instruction::FDiv ||
                       isa<UIToFPInst, SIToFPInst, FPToUIInst, FPToSIInst>(instruction)))
      flags_.insert(DXILFlag::DoubleExtensions);
    if (has_int64)
      flags_.insert(DXILFlag::Int64);
    if (has_int64 && instruction.isAtomic())
      flags_.insert(DXILFlag::SharedAtomic64);
  }

  void note_shared(const Value *pointer) {
    flags_.insert(DXILFlag::Group);
    routine_.shared_variables.insert(cast<GlobalVariable>(getUnderlyingObject(pointer)));
  }

  void note_callee(const Function &function) {
    const Routine *callee = callees_.lookup(&function);
    if (!callee) {
      routine_.imports.insert(&function);
      return;
    }
    flags_ |= callee->flags;
    routine_.stages.bits &= callee->stages.bits;
    routine_.need_model(callee->first_model);
    routine_.shared_variables.insert(callee->shared_variables.begin(), callee->shared_variables.end());
  }

  void note_call(const OperationCall &call) {
    const DXILOpInfo &op = call.op;
    // The validator overwrites this flag at each sample operation that has a clamp operand, so the last one decides it.
    if (op.performs == Operation::Sample && call.operand(Role::Clamp))
      remove(DXILFlag::ComparisonGradients);
    // The validator sees no doubles in a long vector, and our flags must match its own.
    if (!op.flags.contains(DXILFlag::DoubleExtensions) || !call.instruction.getType()->isVectorTy())
      flags_ |= op.flags;
    routine_.stages.bits &= op.stages.bits;
    routine_.need_model(op.linked_model);

    if (op.performs == Operation::Sample || op.id == DXILOp::TextureLoad) {
      if (!all_of(call.operands(Role::Offset), IsaPred<Constant>))
        flags_.insert(DXILFlag::AdvancedTextures);
      const auto *clamp = call.operand(Role::Clamp);
      if (clamp && follows_uses() && !isa<UndefValue>(clamp) &&
          !(isa<Constant>(clamp) && cast<Constant>(clamp)->isZeroValue()))
        flags_.insert(DXILFlag::TiledResources);
    }
    if (op.reaches)
      note_element(call);
    if (const ResourceRecord *made = op.signature.result == DXILType::Handle ? record_of(&call.instruction) : nullptr)
      note_resource(*made);
    else if (ResourceRecord *used =
                 op.signature.result == DXILType::Handle ? nullptr : record_of(call.operand(Role::Resource)))
      note_access(call, *used);
  }

  ResourceRecord *record_of(const Value *handle) const {
    return handle ? shader_.resources.of_handle.lookup(handle) : nullptr;
  }

  void note_element(const OperationCall &call) {
    Element &element = routine_.entry->signatures[*call.op.reaches].elements[call.constant(Role::Variable)];
    const uint8_t column = 1 << call.constant(Role::Component);
    if (element.variable->is_output == (call.operand(Role::Value) != nullptr))
      element.used_columns |= column;
    if (!isa<Constant>(call.operand(Role::Path)))
      element.indexed_columns |= column;
  }

  void note_resource(const ResourceRecord &record) {
    const ResourceClass resource_class = record.dxil.resource_class;
    if (record.is_in_heap())
      flags_.insert(resource_class == ResourceClass::Sampler ? DXILFlag::SamplerHeap : DXILFlag::ResourceHeap);
    else
      routine_.resources.insert(&record);
    if (follows_uses())
      flags_ |= flags_of_use(record, shader_.options);
  }

  void note_access(const OperationCall &call, ResourceRecord &record) {
    const DXILOp op = call.op.id;
    // In a library, the validator does not trace a handle back to an array of resources. It knows only what
    // `AnnotateHandle` says, and our flags must match its own.
    const bool is_untraced = shader_.is_library() && record.declaration->array_length;
    const bool is_hidden = is_untraced && shader_.options.shader_model < info(DXILOp::AnnotateHandle).first_model;
    if ((op == DXILOp::TextureLoad || op == DXILOp::BufferLoad) && record.dxil.resource_class == ResourceClass::UAV &&
        record.dxil.components > 1 && !is_hidden)
      flags_.insert(DXILFlag::WideTypedLoads);
    if ((op == DXILOp::Atomic || op == DXILOp::CompareExchange) && call.instruction.getType()->isIntegerTy(64)) {
      record.has_64_bit_atomics = true;
      routine_.need_model(info(DXILFlag::TypedAtomic64).first_model);
      if (record.kind().payload == Payload::Texels)
        flags_.insert(DXILFlag::TypedAtomic64);
      if (record.is_in_heap() || is_untraced)
        flags_.insert(DXILFlag::HeapAtomic64);
    }
  }

  void note_entry(const Entry &entry) {
    const Stage stage = entry.point.stage;
    for (const DXILSignature which : {DXILSignature::Input, DXILSignature::Output})
      for (const Element &element : entry.signatures[which].elements)
        if (const DXILSemanticInfo *semantic = element.semantic)
          if ((which == DXILSignature::Input ? semantic->flagged_inputs : semantic->flagged_outputs).contains(stage))
            flags_ |= semantic->flags;
    routine_.need_model(info(stage).first_model);
    if (flags_.contains(DXILFlag::Derivatives)) {
      flags_ |= dxil(stage).flags_for_derivatives;
      routine_.need_model(info(stage).first_model_with_derivatives);
    }
    if (entry.point.wave_size[0] != 0)
      routine_.need_model(entry.wave_size_model());
  }

  Routine &routine_;
  Set<DXILFlag> &flags_;
  Shader &shader_;
  const Callees &callees_;
};

Set<DXILFlag> flags_of_declarations(const Shader &shader) {
  Set<DXILFlag> flags;
  const DirectXOptions &options = shader.options.directx;
  const bool follows_uses = options.validator_has(ValidatorFeature::FlagsFromUses);
  uint64_t uavs = 0;
  for (const ResourceRecord *record : shader.resources.all()) {
    if (record->kind().payload == Payload::Structures || record->kind().payload == Payload::Bytes)
      flags.insert(DXILFlag::RawBuffers);
    if (record->dxil.is_rasterizer_ordered)
      flags.insert(DXILFlag::RasterizerOrder);
    if (record->dxil.resource_class == ResourceClass::UAV)
      uavs += options.validator_has(ValidatorFeature::CountedUAVArrays) ? record->count : 1;
    if (!follows_uses)
      flags |= flags_of_use(*record, shader.options);
  }
  constexpr uint64_t uavs_of_every_device = 8;
  if (uavs > uavs_of_every_device)
    flags.insert(DXILFlag::ManyUAVs);
  if (uavs > 0 && !shader.is_library())
    flags |= dxil(*shader.options.stage).flags_for_writing;
  if (uavs > 0 && !follows_uses && shader.options.stage != Stage::Compute && shader.options.stage != Stage::Pixel)
    flags.insert(DXILFlag::UAVsAtEveryStage);
  return flags;
}

uint64_t bits_of(Set<DXILFlag> flags, int DXILFlagInfo::*position) {
  uint64_t bits = 0;
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (flags.contains(flag.id) && flag.*position >= 0)
      bits |= uint64_t{1} << flag.*position;
  return bits;
}

} // namespace

void survey(Shader &shader) {
  Set<DXILFlag> needed = flags_of_declarations(shader);
  Callees callees;
  for (const bool is_called : {true, false})
    for (Routine &routine : shader.routines)
      if (routine.is_called == is_called) {
        RoutineSurvey(routine, shader, callees).run();
        callees[routine.function] = &routine;
        needed |= routine.flags;
      }
  const Options &options = shader.options;
  for (const auto &[holds, flag] :
       {std::pair{!options.optimize, DXILFlag::Unoptimized},
        {options.enable_16bit_types, DXILFlag::Native16BitMode},
        {options.directx.all_resources_bound, DXILFlag::AllResourcesBound},
        {!shader.is_library() && shader.entries.front().point.early_depth_stencil, DXILFlag::EarlyDepthStencil}})
    if (holds)
      needed.insert(flag);
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (needed.contains(flag.id) && !flag.of_function)
      shader.flags.insert(flag.id);
}

uint64_t flag_bits(Set<DXILFlag> flags) { return bits_of(flags, &DXILFlagInfo::flag_bit); }
uint64_t feature_bits(Set<DXILFlag> flags) { return bits_of(flags, &DXILFlagInfo::feature_bit); }

} // namespace bindery::directx
