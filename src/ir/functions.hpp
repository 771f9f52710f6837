// The calls of the shader's own functions that are not inlined, and what they do.
#pragma once

#include "ir/calls.hpp"

namespace bindery::ir {

/// Whether this is a `[noinline]` function. Each has one root: the entry point, patch constant function or exported
/// function that calls it, perhaps through others.
inline bool is_kept(const llvm::Function &function) { return function.hasFnAttribute(llvm::Attribute::NoInline); }

/// Returns the `[noinline]` function that the value is a call of, or else null.
llvm::Function *kept_callee(const llvm::Value &value);

/// The function and all the `[noinline]` ones that it reaches. Each comes after those that it calls.
llvm::SmallVector<llvm::Function *, 2> with_callees(llvm::Function &function);

const llvm::Function &root_of(const llvm::Function &function);

/// What a call may do, itself or in the functions that it reaches.
enum class Action : std::uint8_t { WaveOperation, ReadOfQuad, DependenceOnOtherLanes, Atomic, Write };

Set<Action> actions_of(const Calls &calls, llvm::Instruction &instruction);

/// Notes on a `[noinline]` function what its code does, so that `actions_of` need not search it for each call.
void record_actions(const Calls &calls, llvm::Function &function);

} // namespace bindery::ir
