// Emits calls. Table-driven instructions and the graphics stages' operations are here, and the rest go to other files.
#include "ir/functions.hpp"
#include "ir/lowerings.hpp"
#include "spirv/emitter.hpp"
#include "spirv/inline_spirv.hpp"
#include "spirv/memory_model.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <spirv/unified1/NonSemanticDebugPrintf.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

StringRef text_of(const ir::Call &call) {
  StringRef text;
  getConstantStringInfo(call.operand(Role::Text), text);
  return text;
}

Typed operand_of(Emitter &emitter, Value *value, SPIRVOperand kind) {
  if (kind == SPIRVOperand::Any || kind == SPIRVOperand::LikeResult)
    return emitter.values.get(value);
  const auto *constant = dyn_cast<ConstantInt>(value);
  if (kind == SPIRVOperand::ClockScope &&
      !(constant && (constant->equalsInt(spv::ScopeDevice) || constant->equalsInt(spv::ScopeSubgroup))))
    emitter.module.report(SPIRVMessage::ClockScope);
  if (const ir::EntryPoint *entry = emitter.entry.entry_point();
      entry && constant && (kind == SPIRVOperand::VertexCount || kind == SPIRVOperand::PrimitiveCount)) {
    const std::uint32_t room = kind == SPIRVOperand::VertexCount ? entry->output_vertices : entry->output_primitives;
    if (constant->getZExtValue() > std::max(room, 1U))
      emitter.module.report(SPIRVMessage::TooManyOutputs, constant->getZExtValue(), room);
  }
  return emitter.values.get_with_sign(value, false);
}

void emit_instruction(Emitter &emitter, const ir::Call &call, const Term &term) {
  ModuleBuilder &module = emitter.module;
  CallInst &result = call.instruction();
  const SPIRVInstructionInfo &row = rows<SPIRVInstruction>[term.value];
  // NVIDIA's driver miscompiles signed instructions whose 64-bit operands have unsigned types.
  const bool keeps_sign = call.scalar() == Scalar::Int64;
  const DataType *type = data_type(module, result.getType(), keeps_sign);
  if (const std::optional<Stage> stage = emitter.entry.stage(); stage && !row.stages.contains(*stage))
    return emitter.values.define(&result, module.constant(type, 0));
  if (row.successor && module.version() >= 16 && emitter.entry.stage())
    return emitter.values.define(&result, emitter.code.load(emitter.entry.built_in(*row.successor)));
  module.require(row.capabilities);
  if (row.extension)
    module.require(*row.extension);

  WordList operands;
  for (const auto [i, operand] : enumerate(term.operands)) {
    const SPIRVOperand kind = i < row.operands.size() ? row.operands[i] : SPIRVOperand::Any;
    if (operand.kind == TermKind::Integer) {
      operands.push_back(kind == SPIRVOperand::Literal ? operand.value : module.number(operand.value).id);
      continue;
    }
    Value *value = ir::operand_named(call, operand.text);
    const Typed typed = operand.text == "self" ? ray_query(emitter, value)
                        : keeps_sign && value->getType()->isIntOrIntVectorTy(64)
                            ? emitter.values.get_with_sign(value, true)
                            : operand_of(emitter, value, kind);
    if (kind == SPIRVOperand::LikeResult)
      type = typed.type;
    operands.push_back(typed);
  }

  const auto op = static_cast<spv::Op>(row.opcode);
  if (type->op == spv::OpTypeVoid)
    return emitter.code.add(op, operands);
  const Typed value =
      row.extended ? emitter.code.glsl(row.opcode, type, operands) : emitter.code.add(op, type, operands);
  if (row.contracts)
    keep_precise(emitter, result, value);
  if (call.intrinsic().result.basis == Basis::Generic && info(call.scalar()).minimum_bits != 0)
    module.decorate(value, spv::DecorationRelaxedPrecision);
  emitter.values.define(&result, value);
}

void emit_lowering(Emitter &emitter, const ir::Call &call) {
  const LoweringInfo *lowering = ir::find_lowering(call, emitter.unit.options);
  if (!lowering || ir::is_formula(*lowering))
    return emitter.module.report(SPIRVMessage::Inexpressible, call.intrinsic().name);
  if (lowering->term.kind == TermKind::SPIRVInstruction)
    return emit_instruction(emitter, call, lowering->term);
  const Place place = emitter.entry.built_in(static_cast<SPIRVBuiltIn>(lowering->term.value));
  emitter.values.define(&call.instruction(), emitter.code.load(place));
}

void dispatch_mesh(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  // The barrier makes sure that the whole thread group has finished writing the payload.
  const Id group = module.number(spv::ScopeWorkgroup);
  emitter.code.add(spv::OpControlBarrier,
                   {group, group, barrier_semantics(module, spv::MemorySemanticsWorkgroupMemoryMask)});
  emit_with_data(emitter, call, spv::OpEmitMeshTasksEXT);
}

void emit_stream_operation(Emitter &emitter, const ir::Call &call, spv::Op plain, spv::Op with_stream) {
  if (emitter.entry.entry_point()->streams <= 1)
    return emitter.code.add(plain);
  emitter.module.require(Capability::GeometryStreams);
  emitter.code.add(with_stream, {emitter.module.number(*call.constant(Role::Stream))});
}

Typed specialization_constant(Emitter &emitter, const ir::Call &call) {
  const DataType *type =
      data_type(emitter.module, call.instruction().getType(), info(call.scalar()).domain == Domain::Signed);
  const Typed constant = emitter.module.specialization_constant(text_of(call), *call.constant(Role::Id), type,
                                                                bits_of(*cast<Constant>(call.operand(Role::Value))));
  if (emitter.unit.globals.try_emplace(call.operand(Role::Text), constant).second)
    add_decorations(emitter.module, constant, call.instruction());
  return constant;
}

void print(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  module.require(Extension::SPV_KHR_non_semantic_info);
  WordList operands{module.instruction_set("NonSemantic.DebugPrintf"), NonSemanticDebugPrintfDebugPrintf,
                    module.string(text_of(call))};
  append_range(operands, arguments_of(emitter, call));
  emitter.code.add(spv::OpExtInst, module.plain_type(spv::OpTypeVoid), operands);
}

void discard(Emitter &emitter) {
  if (!ir::can_demote(emitter.unit.options))
    return emitter.code.add(spv::OpKill);
  emitter.module.require(Capability::DemoteToHelperInvocation);
  emitter.code.add(spv::OpDemoteToHelperInvocation);
}

void emit_operation(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  const auto define = [&](Typed result) { emitter.values.define(&call.instruction(), result); };
  switch (call.operation()) {
  case Operation::Instruction: return emit_lowering(emitter, call);
  // Each instruction on a resource loads its descriptor where it needs it, and a pointer is worked out there too.
  case Operation::HandleFromBinding:
  case Operation::PointIntoPointee:
  case Operation::PointIntoResource: return;
  case Operation::LoadPointee:
  case Operation::StorePointee: return emit_pointee_access(emitter, call);
  case Operation::Atomic: return emit_atomic(emitter, call);
  case Operation::Barrier: return emit_barrier(emitter, call);
  case Operation::LoadAddress:
  case Operation::StoreAddress: return emit_address_access(emitter, call);
  case Operation::Input:
  case Operation::Output: return emit_stage_access(emitter, call);
  case Operation::Interpolate: return emit_interpolation(emitter, call);
  case Operation::EmitVertex: return emit_stream_operation(emitter, call, spv::OpEmitVertex, spv::OpEmitStreamVertex);
  case Operation::EndPrimitive:
    return emit_stream_operation(emitter, call, spv::OpEndPrimitive, spv::OpEndStreamPrimitive);
  case Operation::Discard: return discard(emitter);
  case Operation::LeaveLoop: return define(module.constant(module.plain_type(spv::OpTypeBool), 1));
  case Operation::SpecializationConstant: return define(specialization_constant(emitter, call));
  case Operation::Print: return print(emitter, call);
  case Operation::DispatchMesh: return dispatch_mesh(emitter, call);
  case Operation::TraceRay:
  case Operation::CallShader:
  case Operation::ReportHit:
  case Operation::NewRayQuery:
  case Operation::StartRayQuery: return emit_ray_operation(emitter, call);
  default: break;
  }
  if (!call.has(Role::Resource))
    module.report(SPIRVMessage::Inexpressible, call.intrinsic().name);
  else if (has(declaration_of(emitter, call).resource.kind, Trait::Texels))
    emit_image_operation(emitter, call);
  else
    emit_buffer_operation(emitter, call);
}

} // namespace

WordList arguments_of(Emitter &emitter, const ir::Call &call) {
  // Some instructions require unsigned integers, and all accept them.
  return WordList(map_range(call.operands(Role::Argument),
                            [&](Value *argument) { return emitter.values.get_with_sign(argument, false).id; }));
}

void emit_with_data(Emitter &emitter, const ir::Call &call, spv::Op op) {
  WordList operands;
  if (call.has(Role::Resource))
    operands.push_back(emitter.code.load(descriptor_place(emitter, call)));
  append_range(operands, arguments_of(emitter, call));
  operands.push_back(variable_of(emitter, call.operand(Role::Data)));
  emitter.code.add(op, operands);
}

static void emit_function_call(Emitter &emitter, CallInst &call, Function &callee) {
  ModuleBuilder &module = emitter.module;
  const auto [entry, is_new] = emitter.unit.callees.try_emplace(&callee);
  if (is_new)
    entry->second = module.new_id();
  WordList operands{entry->second};
  for (Value *argument : call.args())
    operands.push_back(emitter.values.get(argument, data_type(module, argument->getType())));
  emitter.values.define(&call, emitter.code.add(spv::OpFunctionCall, data_type(module, call.getType()), operands));
}

void emit_call(Emitter &emitter, CallInst &instruction) {
  if (Function *callee = ir::kept_callee(instruction))
    return emit_function_call(emitter, instruction, *callee);
  const std::optional<ir::Call> call = emitter.unit.program.calls.match(&instruction);
  if (!call) {
    if (!emit_inline_instruction(emitter, instruction))
      emit_arithmetic(emitter, instruction);
    return;
  }
  for (const Role role : {Role::Resource, Role::Sampler})
    if (call->has(role) && !emitter.unit.resources.describe(call->resource(role).id))
      return;
  if (call->intrinsic().needs_derivatives)
    emitter.entry.use_derivatives();
  else if (call->intrinsic().reads_quad)
    emitter.entry.use_quads();
  emit_operation(emitter, *call);
}

} // namespace bindery::spirv
