#include "ir/functions.hpp"
#include "ir/limits.hpp"
#include "ir/lowerings.hpp"
#include "ir/program.hpp"
#include "ir/verify.hpp"
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace bindery::passes {
namespace {

void print_if_changed(const char *pass, Trace &trace, const Function &function) {
  std::string text;
  raw_string_ostream(text) << function;
  if (text != trace.last)
    trace.out << "; After " << pass << ":\n" << text << '\n';
  trace.last = std::move(text);
}

/// Prints or checks what a pass has left, if the options ask for that. It returns `has_changed`, so that it can wrap a
/// call.
bool after(const char *pass, const PassContext &context, Function &function, bool has_changed = true) {
  if (context.options.dump == Dump::Passes)
    print_if_changed(pass, context.trace, function);
  if (context.options.verify_ir && has_changed && !context.diagnostics.has_errors())
    if (const std::string fault = ir::verify(function, context.calls, context.resources); !fault.empty())
      context.diagnostics.report(ir::location_of(function), PassMessage::BrokenContract, pass, fault);
  return has_changed;
}

/// Returns whether any variable was promoted to SSA values.
bool clean_up(const PassContext &context, Function &function) {
  // Each round can only shrink the function. Few need a third, and stopping early is never wrong.
  constexpr int most_rounds = 32;
  bool has_promoted = false;
  for (int round = 1;; ++round) {
    simplify_values(context, function);
    after("simplifying values", context, function);
    remove_dead_code(context, function);
    after("removing dead code", context, function);
    if (round == most_rounds)
      return has_promoted;
    const bool has_threaded =
        context.options.optimize && after("threading branches", context, function, thread_branches(function));
    const bool branches_changed =
        after("simplifying branches", context, function, simplify_branches(context, function)) || has_threaded;
    if (after("promoting variables", context, function, promote_variables(function)))
      has_promoted = true;
    else if (!branches_changed)
      return has_promoted;
  }
}

bool open_exits(const PassContext &context, Function &function, bool may_unroll) {
  return after("opening loop exits", context, function, open_loop_exits(context, function, may_unroll));
}

/// Returns false if the program has grown too large.
bool prepare(const PassContext &context, ArrayRef<Function *> functions) {
  std::uint64_t operations = 0;
  for (Function *function : functions) {
    EliminateUnreachableBlocks(*function);
    after("the front end", context, *function);
    after("promoting variables", context, *function, promote_variables(*function));
    open_exits(context, *function, true);
    apply_precise(context, *function);
    after("applying precise", context, *function);
  }
  // A function is only known to be precise once all its callers have been seen.
  for (Function *function : functions) {
    expand_formulas(context, *function, operations);
    if (operations > ir::operation_limit)
      return false;
    after("expanding formulas", context, *function);
  }
  return true;
}

void scalarize_for_directx(const PassContext &context, Function &function) {
  if (context.options.target == Target::DirectX)
    do {
      scalarize(context, function);
      after("scalarizing", context, function);
    } while (clean_up(context, function));
}

bool change_loops(const PassContext &context, Function &function, UnrollBudget &budget) {
  if (function.size() == 1)
    return false;
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  return !loops.empty() &&
         (after("unrolling", context, function, unroll_loops(context, function, dominators, loops, budget)) ||
          (context.options.optimize &&
           after("removing dead loops", context, function, remove_dead_loops(function, loops))));
}

void optimize(const PassContext &context, Function &function, UnrollBudget &budget) {
  budget.allow_for(function);
  do
    clean_up(context, function);
  while (open_exits(context, function, true) || change_loops(context, function, budget) ||
         open_exits(context, function, false));
  remove_resets(function);
  if (context.options.optimize &&
      after("reading buffers in place", context, function, read_buffers_in_place(context, function)))
    clean_up(context, function);
  if (context.options.optimize && context.options.target == Target::DirectX &&
      after("rotating loops", context, function, rotate_loops(function)))
    clean_up(context, function);
  scalarize_for_directx(context, function);
}

/// Returns false if a choice is refused.
bool remove_choices(const PassContext &context, const ir::Program &program, ArrayRef<Function *> functions) {
  const SmallPtrSet<const Function *, 2> choosers = functions_with_choices(context);
  ChoiceWork work;
  for (Function *function : functions)
    if (choosers.contains(function) &&
        after("branching on choices", context, *function, branch_on_choices(context, program, *function, work))) {
      clean_up(context, *function);
      scalarize_for_directx(context, *function);
    }
  return choosers.empty() || !context.diagnostics.has_errors();
}

/// Integer divisions are calls until now, because LLVM would fold a division by zero to poison. Nothing is folded after
/// this, so they can become instructions.
void lower_divisions(const PassContext &context) {
  for (const Operation operation : {Operation::Divide, Operation::Remainder})
    for (const ir::Call &call : context.calls.all(operation)) {
      CallInst &old = call.instruction();
      ReplaceInstWithInst(&old,
                          BinaryOperator::Create(ir::division_opcode(operation == Operation::Remainder, call.scalar()),
                                                 old.getArgOperand(0), old.getArgOperand(1)));
    }
}

/// A `[noinline]` function loses its calls if they are in dead code, and then must not keep resources in use.
void remove_uncalled_functions(SmallVectorImpl<Function *> &functions) {
  for (size_t before = 0; std::exchange(before, functions.size()) != functions.size();)
    erase_if(functions, [](Function *function) {
      const bool is_uncalled = ir::is_kept(*function) && function->use_empty();
      if (is_uncalled)
        function->eraseFromParent();
      return is_uncalled;
    });
}

void remove_unused_variables(Module &module) {
  // The variables of resources and payloads may be used only by metadata, and must stay.
  for (GlobalVariable &variable : make_early_inc_range(module.globals()))
    if (variable.use_empty() && !variable.isUsedByMetadata())
      variable.eraseFromParent();
}

} // namespace

BuilderAt::BuilderAt(const PassContext &context, Instruction &instruction)
    : Builder(instruction.getContext(), context.calls, context.options.target) {
  SetInsertPoint(&instruction);
  if (isa<FPMathOperator>(instruction))
    setFastMathFlags(instruction.getFastMathFlags());
  else if (!context.options.ieee_strict)
    setFastMathFlags(ir::relaxed_math());
}

std::uint64_t operations_in(const Instruction &instruction) {
  if (instruction.getType()->isTargetExtTy())
    return 0;
  // A branch stands for its block too, which costs every pass more than an instruction does.
  if (isa<PHINode>(instruction) || instruction.isTerminator())
    return (instruction.isTerminator() ? 3 : 1) +
           (instruction.getNumOperands() * ir::columns_of(instruction.getType()) / 4);
  return isa<InsertElementInst, InsertValueInst, ExtractValueInst, ShuffleVectorInst>(instruction)
             ? 1
             : ir::columns_of(instruction.getType());
}

void run(ir::Program &program, const Options &options, Diagnostics &diagnostics, raw_ostream &dump) {
  Trace trace{dump};
  const PassContext context{program.calls, program.resources.declarations(), options, diagnostics, trace};
  SmallVector<Function *, 2> functions;
  for (Function &function : program.module)
    if (!function.isDeclaration())
      functions.push_back(&function);
  if (!prepare(context, functions))
    return;
  UnrollBudget budget;
  for (Function *function : functions)
    optimize(context, *function, budget);
  remove_uncalled_functions(functions);
  for (const ir::EntryPoint &entry : program.interface.entry_points)
    if (entry.stage == Stage::Pixel && !ir::can_demote(options) &&
        after("emulating demotion", context, *entry.function, emulate_demotion(context, entry)))
      clean_up(context, *entry.function);
  trace_interpolation(context, program);
  if (!remove_choices(context, program, functions))
    return;
  resolve_ray_queries(context);
  resolve_resources(context, program);
  if (!diagnostics.has_errors())
    clamp_paths(program);
  lower_divisions(context);
  for (Function *function : functions) {
    after("resolving resources", context, *function);
    make_constant_globals(*function);
    remove_dead_code(context, *function);
    after("making constant globals", context, *function);
    // Structuring may put vectors in phis.
    if (options.target == Target::DirectX && after("untangling", context, *function, untangle(context, *function))) {
      scalarize(context, *function);
      after("scalarizing", context, *function);
    }
    settle_storage(*function, options.target);
  }
  remove_unused_variables(program.module);
  check_availability(context, program);
}

} // namespace bindery::passes
