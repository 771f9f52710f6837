// Removes dead code, using the intrinsics' descriptions to tell which calls have an effect.
#include "ir/dead_code.hpp"
#include "ir/debug_records.hpp"
#include "ir/functions.hpp"
#include "ir/keys.hpp"
#include "passes/steps.hpp"

#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// Groupshared memory that is written but never affects a result still limits how many groups run at once. DirectX
/// keeps it, as DXC does, because another library that is linked with this one may read it. A variable with
/// inline decorations stays too, since `Aliased` lets another variable read it.
SmallPtrSet<Value *, 4> own_groupshared(const PassContext &context, Function &function) {
  SmallPtrSet<Value *, 4> own;
  const auto is_here = [&](User *user) {
    return isa<Instruction>(user) && cast<Instruction>(user)->getFunction() == &function;
  };
  if (context.options.optimize && context.options.target != Target::DirectX)
    for (GlobalVariable &variable : function.getParent()->globals())
      if (variable.getAddressSpace() == ir::GroupShared && !variable.hasMetadata(ir::key::spirv_decorations) &&
          all_of(variable.users(), is_here))
        own.insert(&variable);
  return own;
}

} // namespace

void remove_dead_code(const PassContext &context, Function &function) {
  ir::follow_components(function);
  const auto has_effect = [&](CallInst &instruction) {
    const std::optional<ir::Call> call = context.calls.match(&instruction);
    if (!call && ir::kept_callee(instruction))
      return ir::actions_of(context.calls, instruction).contains(ir::Action::Write);
    if (!call)
      return instruction.mayHaveSideEffects();
    if (call->operation() == Operation::Discard)
      return !PatternMatch::match(call->operand(Role::Argument), PatternMatch::m_Zero());
    return call->intrinsic().effect == Effect::Writes;
  };
  ir::remove_dead_code(function, has_effect, own_groupshared(context, function));
}

} // namespace bindery::passes
