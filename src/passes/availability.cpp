// Checks that each remaining call is allowed on this target, in this stage and in this shader model.
#include "ir/functions.hpp"
#include "ir/lowerings.hpp"
#include "ir/program.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Returns nothing for an exported function, which belongs to no stage.
std::optional<Stage> stage_of(const ir::Program &program, const Function *function) {
  function = &ir::root_of(*function);
  for (const ir::EntryPoint &entry : program.interface.entry_points)
    if (function == entry.function || function == entry.patch_constant_function)
      return entry.stage;
  return std::nullopt;
}

/// Reports an error and returns false if the call is not allowed.
bool check(const PassContext &context, const ir::Call &call, std::optional<Stage> stage) {
  const IntrinsicInfo &intrinsic = call.intrinsic();
  const Options &options = context.options;
  const auto refuse = [&](PassMessage message, const auto &...arguments) {
    context.diagnostics.report_once(call.location(), message, "'" + std::string(intrinsic.name) + "'", arguments...);
    return false;
  };
  // Vulkan has no shader models.
  const auto lacks = [&](int model) { return options.target == Target::DirectX && options.shader_model < model; };

  if (intrinsic.operation == Operation::CreateHandle)
    return refuse(PassMessage::UnboundHandle);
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
  for (const Role role : intrinsic.operand_roles) {
    if (info(role).values.empty() || !call.has(role))
      continue;
    if (!call.constant(role))
      return refuse(PassMessage::NeedsConstantFlags);
    if (!is_contained(info(role).values, *call.constant(role)))
      return refuse(PassMessage::BadConstant, *call.constant(role), StringRef(info(role).name).lower());
  }
  return true;
}

} // namespace

bool check_availability(const PassContext &context, const ir::Program &program, const ir::Call &call) {
  return check(context, call, stage_of(program, call.instruction().getFunction()));
}

void check_availability(const PassContext &context, ir::Program &program) {

  for (Function &function : program.module) {
    const std::optional<Stage> stage = function.isDeclaration() ? std::nullopt : stage_of(program, &function);
    // Calls with the same callee and attributes get the same answer, so only the first is checked. The exception is an
    // intrinsic whose operands must be certain constants.
    SmallDenseSet<std::pair<const Value *, AttributeList>, 32> allowed;
    for (Instruction &instruction : instructions(function)) {
      const std::optional<ir::Call> call = program.calls.match(&instruction);
      if (!call)
        continue;
      const std::pair form(call->instruction().getCalledOperand(), call->instruction().getAttributes());
      if (allowed.contains(form))
        continue;
      if (check(context, *call, stage) &&
          all_of(call->intrinsic().operand_roles, [](Role role) { return info(role).values.empty(); }))
        allowed.insert(form);
    }
  }
}

} // namespace bindery::passes
