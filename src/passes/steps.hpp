// The passes, one file each. They call LLVM's utilities directly: a pass manager costs more than a small shader does.
#pragma once

#include "ir/arithmetic.hpp"
#include "passes/passes.hpp"

#include <bindery/declaration.hpp>

namespace bindery::passes {

struct PassContext {
  ir::Calls &calls;
  Span<Declaration> resources;
  const Options &options;
  Diagnostics &diagnostics;
};

/// A builder that makes code in an instruction's place, as precise as it is.
struct BuilderAt : ir::Builder {
  BuilderAt(const PassContext &context, llvm::Instruction &instruction);
};

// Each of these that gives a bool says whether it changed anything.

/// Turns local variables, and the elements of arrays that have only constant indices, into values.
bool promote_variables(llvm::Function &function);
/// Takes the fast-math flags off everything that a `precise` value is computed from.
void apply_precise(const PassContext &context, llvm::Function &function);
void expand_formulas(const PassContext &context, llvm::Function &function);
/// The value of a call by a formula, with any calls in that expanded too.
llvm::Value *expand(const PassContext &context, const ir::Call &call, const LoweringInfo &formula);
/// Null unless the call has a known value for these operands.
llvm::Constant *fold(const ir::Call &call, llvm::ArrayRef<llvm::Constant *> operands);
/// A simpler value for an instruction, by rules that LLVM's simplifier lacks; or null.
llvm::Value *rewrite(const PassContext &context, llvm::Instruction &instruction);
/// Folds constants, and merges instructions and loads that repeat one which dominates them.
void simplify_values(const PassContext &context, llvm::Function &function);
void remove_dead_code(const PassContext &context, llvm::Function &function);
bool simplify_branches(const PassContext &context, llvm::Function &function);
/// Makes ordinary branches of the exits from loops with no wave operation and, if `may_unroll`, no call that lacks
/// constants.
bool open_loop_exits(const PassContext &context, llvm::Function &function, bool may_unroll);
/// Whether an operand that must be a constant is not one yet.
bool lacks_constants(const ir::Call &call);
/// Unrolls the innermost loops that ask for it, or that keep an operand from being the constant it must be.
bool unroll_loops(const PassContext &context, llvm::Function &function);
/// Makes a constant global of each local array that only ever holds constants.
void make_tables(llvm::Function &function);
void scalarize(const PassContext &context, llvm::Function &function);
void trace_interpolation(const PassContext &context, ir::Program &program);
void resolve_resources(const PassContext &context, ir::Program &program);
void check_availability(const PassContext &context, ir::Program &program);

} // namespace bindery::passes
