// Finding the row of the Lowering table that applies to a call.
#pragma once

#include "ir/calls.hpp"
#include "support/options.hpp"

#include <bindery/generated/lowerings.hpp>

namespace bindery::ir {

/// Returns the lowering of a call, or null if the target cannot express the call.
const LoweringInfo *find_lowering(const Call &call, const Options &options);

/// Returns the target-independent formula for a call, even if the current target has an instruction for it.
const LoweringInfo *find_common_formula(const Call &call, const Options &options);

/// Whether the lowering is a formula, which the passes expand. The back end emits all other lowerings.
inline bool is_formula(const LoweringInfo &lowering) {
  return lowering.term.kind == TermKind::Primitive || lowering.term.kind == TermKind::Intrinsic;
}

/// Whether the target can demote a discarded pixel to a helper lane. Otherwise `discard` has to terminate the lane.
bool can_demote(const Options &options);

/// The operand that a term calls `$name`.
llvm::Value *operand_named(const Call &call, std::string_view name);

} // namespace bindery::ir
