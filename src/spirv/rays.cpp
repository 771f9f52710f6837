// Tracing rays, and ray queries. Their other intrinsics are rows of tablegen/spirv/rays.td.
#include "spirv/emitter.hpp"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

/// RAY_FLAG_SKIP_TRIANGLES and RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES.
constexpr Word primitive_culling_flags = 0x300;
/// RAY_FLAG_FORCE_OMM_2_STATE.
constexpr Word opacity_micromap_flags = 0x400;

/// Looks at every constant that the flags are chosen from or put together from.
void allow_ray_flags(Emitter &emitter, const Value *flags) {
  SmallSetVector<const Value *, 8> sources;
  sources.insert(flags);
  for (size_t i = 0; i < sources.size(); ++i) {
    const auto *constant = dyn_cast<ConstantInt>(sources[i]);
    if (constant && (constant->getZExtValue() & primitive_culling_flags) != 0)
      emitter.module.require(Capability::RayTraversalPrimitiveCullingKHR);
    if (constant && (constant->getZExtValue() & opacity_micromap_flags) != 0)
      emitter.module.require(Capability::RayTracingOpacityMicromapEXT);
    const auto *instruction = dyn_cast<Instruction>(sources[i]);
    if (instruction && (isa<PHINode, SelectInst>(instruction) || instruction->getOpcode() == Instruction::Or))
      sources.insert_range(instruction->operand_values());
  }
}

void start_ray_query(Emitter &emitter, const ir::Call &call) {
  auto *query = cast<CallInst>(call.operand(Role::Object));
  auto *own_flags = cast<ConstantInt>(query->getArgOperand(0));
  WordList operands{ray_query(emitter, query), emitter.code.load(descriptor_place(emitter, call))};
  WordList arguments = arguments_of(emitter, call);
  if (!own_flags->isZero())
    arguments[0] = emitter.code.add(spv::OpBitwiseOr, emitter.module.integer_type(),
                                    {arguments[0], emitter.values.get(own_flags)});
  allow_ray_flags(emitter, own_flags);
  allow_ray_flags(emitter, call.operand(Role::Argument));
  append_range(operands, arguments);
  emitter.code.add(spv::OpRayQueryInitializeKHR, operands);
}

void report_hit(Emitter &emitter, const ir::Call &call) {
  // The instruction does not name the attributes, but the entry point must list them.
  variable_of(emitter, call.operand(Role::Data));
  const DataType *boolean = emitter.module.plain_type(spv::OpTypeBool);
  emitter.values.define(&call.instruction(),
                        emitter.code.add(spv::OpReportIntersectionKHR, boolean, arguments_of(emitter, call)));
}

} // namespace

Typed ray_query(Emitter &emitter, const Value *query) {
  emitter.module.require(Capability::RayQueryKHR);
  Typed &variable = emitter.variables[query];
  if (!variable)
    variable = emitter.code.local_variable(emitter.module.plain_type(spv::OpTypeRayQueryKHR));
  return variable;
}

void emit_ray_operation(Emitter &emitter, const ir::Call &call) {
  if (call.has(Role::Data))
    emitter.entry.call_shader();
  switch (call.operation()) {
  case Operation::TraceRay:
    allow_ray_flags(emitter, call.operand(Role::Argument));
    return emit_with_data(emitter, call, spv::OpTraceRayKHR);
  case Operation::CallShader: return emit_with_data(emitter, call, spv::OpExecuteCallableKHR);
  case Operation::ReportHit: return report_hit(emitter, call);
  case Operation::StartRayQuery: return start_ray_query(emitter, call);
  default: return; // A query's variable is made where it is first used.
  }
}

} // namespace bindery::spirv
