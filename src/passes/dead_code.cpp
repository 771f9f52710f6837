// Removes dead code, using the intrinsics' descriptions to tell which calls have an effect.
#include "ir/dead_code.hpp"
#include "ir/debug_records.hpp"
#include "ir/functions.hpp"
#include "passes/steps.hpp"

#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::passes {

void remove_dead_code(const PassContext &context, Function &function) {
  ir::follow_components(function);
  ir::remove_dead_code(function, [&](CallInst &instruction) {
    const std::optional<ir::Call> call = context.calls.match(&instruction);
    if (!call && ir::kept_callee(instruction))
      return ir::actions_of(context.calls, instruction).contains(ir::Action::Write);
    if (!call)
      return instruction.mayHaveSideEffects();
    if (call->operation() == Operation::Discard)
      return !PatternMatch::match(call->operand(Role::Argument), PatternMatch::m_Zero());
    return call->intrinsic().effect == Effect::Writes;
  });
}

} // namespace bindery::passes
