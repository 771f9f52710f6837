// The passes, one file each. They call LLVM's utilities directly: a pass manager costs more than a small shader does.
#pragma once

#include "ir/arithmetic.hpp"
#include "ir/interface.hpp"
#include "passes/passes.hpp"

#include <bindery/declaration.hpp>

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace llvm {
class DominatorTree;
class Loop;
class LoopInfo;
} // namespace llvm

namespace bindery::passes {

/// For `--print-passes`, which leaves out a function that is as it was last printed.
struct Trace {
  llvm::raw_ostream &out;
  std::string last{};
};

struct PassContext {
  ir::Calls &calls;
  Span<Declaration> resources;
  const Options &options;
  Diagnostics &diagnostics;
  Trace &trace;
};

/// A builder that inserts before an instruction, and makes code that is `precise` if that instruction is.
struct BuilderAt : ir::Builder {
  BuilderAt(const PassContext &context, llvm::Instruction &instruction);
};

/// The cost of an instruction, in the operations that the limits on code growth count.
std::uint64_t operations_in(const llvm::Instruction &instruction);

/// Keeps the time that unrolling takes in a module in proportion to the module.
class UnrollBudget {
public:
  /// Unrolling may copy or examine this many operations in a module, and four more for each instruction that the module
  /// has.
  static constexpr std::int64_t spare = 1'000'000;

  void allow_for(const llvm::Function &function) {
    left_ = std::max<std::int64_t>(left_, 0) + (std::int64_t{4} * ir::instruction_count(function));
    has_stopped = false;
  }
  void spend(std::uint64_t operations) { left_ -= static_cast<std::int64_t>(operations); }
  bool covers(std::uint64_t operations) const { return left_ >= static_cast<std::int64_t>(operations); }

  /// The budget ran out while the current function was being unrolled.
  bool has_stopped = false;

private:
  std::int64_t left_ = spare;
};

/// What the choices between resources have cost so far in a module, which is limited.
struct ChoiceWork {
  std::uint64_t copies = 0;
  std::uint64_t steps = 0;
};

// The passes below that return a bool return whether they changed anything.

/// Turns local variables, and the elements of arrays that have only constant indices, into values.
bool promote_variables(llvm::Function &function);
/// Removes the stores of `poison` by which the front end says that a variable's old contents are of no use.
void remove_resets(llvm::Function &function);
/// Takes the fast-math flags off everything that a `precise` value is computed from.
void apply_precise(const PassContext &context, llvm::Function &function);
/// Adds the cost of the new code to `operations`, and reports an error when the total is too large.
void expand_formulas(const PassContext &context, llvm::Function &function, std::uint64_t &operations);
/// The value of a call by a formula, with any calls in that expanded too.
llvm::Value *expand(const PassContext &context, const ir::Call &call, const LoweringInfo &formula);
/// Returns the call's value for these constant operands, or null if it cannot be computed.
llvm::Constant *fold(const ir::Call &call, llvm::ArrayRef<llvm::Constant *> operands);
/// A simpler value for an instruction, by rules that LLVM's simplifier lacks; or null.
llvm::Value *rewrite(const PassContext &context, llvm::Instruction &instruction);
/// Clamps an instruction's constant indices. An index out of range is no error, since HLSL leaves the result undefined
/// and the code may never run.
void clamp_indices(llvm::Instruction &instruction);
/// The same for the paths into buffers and stage variables, once resources are resolved.
void clamp_paths(ir::Program &program);
/// Folds constants, and merges instructions and loads that repeat one which dominates them.
void simplify_values(const PassContext &context, llvm::Function &function);
void remove_dead_code(const PassContext &context, llvm::Function &function);
/// Whether this is the handle of a single constant buffer, or reads a fixed place in one. Only such a load is safe to
/// run early, since a branch may be guarding another resource that is unbound.
bool reaches_constant(const PassContext &context, llvm::Instruction &instruction);
/// Lets the path that sets a flag go straight to the code that a branch on the flag leads to.
bool thread_branches(llvm::Function &function);
bool simplify_branches(const PassContext &context, llvm::Function &function);
/// Removes the never-taken edges that keep the code before a loop's exits inside the loop (see loop_exits.cpp). They
/// stay if that code must run in its own iteration or, with `may_unroll`, if a call in the loop still lacks constants.
bool open_loop_exits(const PassContext &context, llvm::Function &function, bool may_unroll);
/// Whether this is the never-taken edge from a loop's exit to its next iteration (see loop_exits.cpp).
bool is_never_taken(const ir::Calls &calls, const llvm::BasicBlock &from, const llvm::BasicBlock &to);
/// Whether an operand that must be a constant is not one yet.
bool lacks_constants(const ir::Call &call);
/// Returns the loop's number of iterations, if constants decide it. Counting stops just past `limit`.
std::optional<unsigned> count_iterations(const PassContext &context, const llvm::Loop &loop,
                                         const llvm::DominatorTree &dominators, unsigned limit);
/// Unrolls the innermost loops that ask for it, that keep an operand from being the constant it must be, that are
/// short, or that never run.
bool unroll_loops(const PassContext &context, llvm::Function &function, const llvm::DominatorTree &dominators,
                  const llvm::LoopInfo &loops, UnrollBudget &budget);
/// Moves the test of a loop from its start to its end, behind a first test that stands before the loop.
bool rotate_loops(llvm::Function &function);
bool remove_dead_loops(llvm::Function &function, const llvm::LoopInfo &loops);
/// Reads from a buffer where the code reads a local array that is only a copy of it.
bool read_buffers_in_place(const PassContext &context, llvm::Function &function);
/// Keeps a discarded pixel running for as long as its neighbours may need its values.
bool emulate_demotion(const PassContext &context, const ir::EntryPoint &entry);
/// Makes a constant global of each local array that only ever holds constants.
void make_constant_globals(llvm::Function &function);
void scalarize(const PassContext &context, llvm::Function &function);
/// Structures a function whose loops or switches a translator from DXIL to SPIR-V might get wrong.
bool untangle(const PassContext &context, llvm::Function &function);
void trace_interpolation(const PassContext &context, ir::Program &program);
/// The functions that choose between resources at run time.
llvm::SmallPtrSet<const llvm::Function *, 2> functions_with_choices(const PassContext &context);
/// Makes a branch of each use of such a choice, so that every call has one resource.
bool branch_on_choices(const PassContext &context, const ir::Program &program, llvm::Function &function,
                       ChoiceWork &work);
void resolve_ray_queries(const PassContext &context);
void resolve_resources(const PassContext &context, ir::Program &program);
void check_availability(const PassContext &context, ir::Program &program);
/// Checks the availability of one call, and returns false if it is refused.
bool check_availability(const PassContext &context, const ir::Program &program, const ir::Call &call);

} // namespace bindery::passes
