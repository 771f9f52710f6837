// Finding the row of the Lowering table that applies to a call.
#pragma once

#include "ir/calls.hpp"
#include "support/options.hpp"

#include <bindery/generated/lowerings.hpp>

namespace bindery::ir {

/// Null if the target cannot express the call.
const LoweringInfo *find_lowering(const Call &call, const Options &options);

/// The formula for any target, even where this one has an instruction.
const LoweringInfo *find_common_formula(const Call &call, const Options &options);

/// Whether the passes expand the row, where otherwise the back end emits it.
inline bool is_formula(const LoweringInfo &lowering) {
  return lowering.term.kind == TermKind::Primitive || lowering.term.kind == TermKind::Intrinsic;
}

/// Whether the target has an instruction that makes a helper lane of a discarded pixel. Otherwise it can only end it.
bool can_demote(const Options &options);

/// The operand that a term calls `$name`.
llvm::Value *operand_named(const Call &call, std::string_view name);

} // namespace bindery::ir
