// Whether each call that is left is allowed on this target, in this stage and shader model.
#include "ir/lowerings.hpp"
#include "ir/program.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// An exported function has no stage. False if the call is refused.
bool check(const PassContext &context, const ir::Call &call, std::optional<Stage> stage) {
  const IntrinsicInfo &intrinsic = call.intrinsic();
  const Options &options = context.options;
  const auto refuse = [&](PassMessage message, const auto &...arguments) {
    context.diagnostics.report(call.location(), message, "'" + std::string(intrinsic.name) + "'", arguments...);
    return false;
  };
  // Vulkan has no shader models.
  const auto lacks = [&](int model) { return options.target == Target::DirectX && options.shader_model < model; };

  if (!intrinsic.targets.contains(options.target))
    return refuse(PassMessage::WrongTarget, info(options.target).name);
  if (stage) {
    const int first_with_derivatives = info(*stage).first_model_with_derivatives;
    if (!intrinsic.stages.contains(*stage) || (intrinsic.needs_derivatives && first_with_derivatives == 0))
      return refuse(PassMessage::WrongStage, info(*stage).name);
    if (intrinsic.needs_derivatives && lacks(first_with_derivatives))
      return refuse(PassMessage::NeedsModelInStage, first_with_derivatives % 10, info(*stage).name);
  }
  if (lacks(intrinsic.first_model))
    return refuse(PassMessage::NeedsModel, intrinsic.first_model % 10);
  if (intrinsic.operation == Operation::Instruction && !ir::find_lowering(call, options))
    return refuse(PassMessage::WrongType, info(call.scalar()).name, info(options.target).name);
  for (const Role role : {Role::Memory, Role::Semantics})
    if (call.has(role) && !call.constant(role))
      return refuse(PassMessage::NeedsConstantFlags);
  return true;
}

} // namespace

void check_availability(const PassContext &context, ir::Program &program) {
  DenseMap<const Function *, Stage> stages;
  for (const ir::EntryPoint &entry : program.interface.entry_points)
    for (const Function *function : {entry.function, entry.patch_constant_function})
      stages[function] = entry.stage;

  DenseSet<Location> refused;
  for (Function &function : program.module) {
    const auto stage = stages.contains(&function) ? std::optional(stages[&function]) : std::nullopt;
    // What holds for one call of a declaration holds for the rest, but for a barrier's flags.
    SmallPtrSet<const Value *, 32> allowed;
    for (Instruction &instruction : instructions(function)) {
      const std::optional<ir::Call> call = program.calls.match(&instruction);
      if (!call || allowed.contains(call->instruction().getCalledOperand()) ||
          (!refused.empty() && refused.contains(call->location())))
        continue;
      if (!check(context, *call, stage))
        refused.insert(call->location());
      else if (call->operation() != Operation::Barrier)
        allowed.insert(call->instruction().getCalledOperand());
    }
  }
  if (const Function *create_handle = program.module.getFunction(ir::intrinsic_for(Operation::CreateHandle).llvm_name))
    for (const User *use : create_handle->users())
      context.diagnostics.report(ir::location_of(*cast<Instruction>(use)), PassMessage::UnboundHandle);
}

} // namespace bindery::passes
