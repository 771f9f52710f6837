// Full unrolling. The count comes from running the loop's test on constants, which also serves for floats and vectors.
#include "passes/debug_values.hpp"
#include "passes/origins.hpp"
#include "passes/ssa_repair.hpp"
#include "passes/steps.hpp"

#include <bindery/generated/pass_messages_rows.hpp>

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

using namespace llvm;

namespace bindery::passes {
namespace {

constexpr std::uint64_t size_limit = 500'000;
constexpr unsigned iteration_limit = 65'536;

/// The values of one iteration that are known without running the shader.
class Iteration {
public:
  Iteration(const PassContext &context, const Loop &loop, UnrollBudget &budget)
      : context_(context), loop_(loop), budget_(budget) {
    for (PHINode &phi : loop.getHeader()->phis()) {
      SmallPtrSet<Value *, 2> first;
      for (const auto [block, incoming] : zip(phi.blocks(), phi.incoming_values()))
        if (!loop.contains(block))
          first.insert(incoming);
      known_[&phi] = first.size() == 1 ? dyn_cast<Constant>(*first.begin()) : nullptr;
    }
  }

  Constant *value(Value *wanted) {
    auto *instruction = dyn_cast<Instruction>(wanted);
    if (!instruction)
      return dyn_cast<Constant>(wanted);
    if (const auto found = known_.find(instruction); found != known_.end())
      return found->second;
    budget_.spend(1);
    Constant *result = compute(*instruction);
    return known_[instruction] = isa_and_nonnull<UndefValue>(result) ? nullptr : result;
  }

  void advance() {
    SmallDenseMap<Value *, Constant *, 16> next;
    for (PHINode &phi : loop_.getHeader()->phis())
      next[&phi] = known_.lookup(&phi) ? value(phi.getIncomingValueForBlock(loop_.getLoopLatch())) : nullptr;
    budget_.spend(next.size() / 4);
    known_ = std::move(next);
  }

private:
  Constant *compute(Instruction &instruction) {
    if (!loop_.contains(&instruction) || isa<PHINode>(instruction) || instruction.mayReadOrWriteMemory())
      return nullptr;
    SmallVector<Constant *, 4> operands;
    for (Value *operand : instruction.operand_values())
      if (!operands.emplace_back(value(operand)))
        return nullptr;
    if (const std::optional<ir::Call> call = context_.calls.match(&instruction))
      return fold(*call, ArrayRef(operands).take_front(call->operands(Role::Argument).size()));
    return ConstantFoldInstOperands(&instruction, operands, instruction.getDataLayout());
  }

  const PassContext &context_;
  const Loop &loop_;
  UnrollBudget &budget_;
  SmallDenseMap<Value *, Constant *, 16> known_;
};

/// Adds the conditions of which any one ends the loop when it has the value `leaves`, such as the two sides of
/// `i < 4 && !done`. An `&&` or `||` that skips its right side is a phi.
void split_test(Value *test, bool leaves, const DominatorTree &dominators,
                SmallVectorImpl<std::pair<Value *, bool>> &parts, unsigned depth = 0) {
  using namespace PatternMatch;
  constexpr unsigned deepest = 4;
  Value *left = nullptr, *right = nullptr;
  if (auto *phi = dyn_cast<PHINode>(test); phi && phi->getNumIncomingValues() == 2) {
    const BasicBlock *head = dominators[phi->getParent()]->getIDom()->getBlock();
    const auto *branch = dyn_cast<BranchInst>(head->getTerminator());
    if (branch && branch->isConditional() && branch->getSuccessor(!leaves) == phi->getParent() &&
        phi->getIncomingValueForBlock(head) == ConstantInt::getBool(phi->getContext(), leaves) &&
        !dominators.dominates(phi->getParent(), phi->getIncomingBlock(phi->getIncomingBlock(0) == head))) {
      left = branch->getCondition();
      right = phi->getIncomingValue(phi->getIncomingBlock(0) == head);
    }
  }
  const bool has_sides = left || (leaves ? match(test, m_LogicalOr(m_Value(left), m_Value(right)))
                                         : match(test, m_LogicalAnd(m_Value(left), m_Value(right))));
  if (has_sides && depth < deepest)
    for (Value *side : {left, right})
      split_test(side, leaves, dominators, parts, depth + 1);
  else
    parts.emplace_back(test, leaves);
}

/// The conditions that every iteration tests, each with the value that ends the loop.
SmallVector<std::pair<Value *, bool>> exit_tests(const Loop &loop, const DominatorTree &dominators) {
  SmallVector<BasicBlock *> exiting;
  loop.getExitingBlocks(exiting);
  SmallVector<std::pair<Value *, bool>> tests;
  for (BasicBlock *block : exiting)
    if (auto *branch = dyn_cast<BranchInst>(block->getTerminator());
        branch && dominators.dominates(block, loop.getLoopLatch()))
      split_test(branch->getCondition(), !loop.contains(branch->getSuccessor(0)), dominators, tests);
  return tests;
}

/// Returns the most times that the header can run, found by evaluating the exit tests that every iteration passes
/// through. Counting stops just past `limit`.
std::optional<unsigned> header_runs(const PassContext &context, const Loop &loop, const DominatorTree &dominators,
                                    UnrollBudget &budget, unsigned limit = iteration_limit) {
  SmallVector<std::pair<Value *, bool>> tests = exit_tests(loop, dominators);
  Iteration iteration(context, loop, budget);
  for (unsigned runs = 1; !tests.empty() && budget.covers(0); ++runs, iteration.advance()) {
    bool ends = false;
    erase_if(tests, [&](const std::pair<Value *, bool> &test) {
      const auto *condition = dyn_cast_or_null<ConstantInt>(iteration.value(test.first));
      ends |= condition && condition->isOne() == test.second;
      return !condition;
    });
    if (ends || runs > limit)
      return runs;
  }
  return std::nullopt;
}

/// Whether a value is computed from an input, a resource's contents or a specialization constant. The search is short,
/// and may miss that.
bool comes_from_outside(const PassContext &context, Value *value) {
  constexpr size_t most_values = 64;
  SmallSetVector<Value *, 16> sources;
  sources.insert(value);
  for (size_t i = 0; i < std::min(sources.size(), most_values); ++i) {
    const std::optional<ir::Call> call = context.calls.match(sources[i]);
    if (call && (call->has(Role::Resource) || call->has(Role::Variable) || call->has(Role::Id)))
      return true;
    if (auto *instruction = dyn_cast<Instruction>(sources[i]))
      sources.insert_range(instruction->operand_values());
  }
  return false;
}

bool lacks_constants_unless(const ir::Call &call, function_ref<bool(Value *)> may_stay_a_choice) {
  const auto varies = [&](Role role) { return call.has(role) && !isa<Constant>(call.operand(role)); };
  const auto lacks_resource = [&](Role role) { return varies(role) && !may_stay_a_choice(call.operand(role)); };
  if (call.has(Role::Object))
    return isa<LoadInst>(call.operand(Role::Object));
  if (call.operation() == Operation::Interpolate)
    return varies(Role::Vertex);
  return lacks_resource(Role::Resource) || lacks_resource(Role::Sampler) || varies(Role::Semantics) ||
         (varies(Role::Offset) && call.operation() != Operation::Gather);
}

bool should_unroll(const PassContext &context, const Loop &loop, Origins &origins) {
  if (!loop.getLoopLatch() || findOptionMDForLoop(&loop, "llvm.loop.unroll.disable"))
    return false;
  if (loop.getLoopID())
    return true;
  // Unrolling would only multiply the branches of a choice that the loops' counters do not decide.
  const auto may_stay_a_choice = [&](Value *number) {
    return origins.has_several_resources(number) &&
           (loop.getOutermostLoop()->isLoopInvariant(number) || comes_from_outside(context, number));
  };
  return any_of(loop.blocks(), [&](BasicBlock *block) {
    return any_of(*block, [&](Instruction &instruction) {
      const std::optional<ir::Call> call = context.calls.match(&instruction);
      return call && lacks_constants_unless(*call, may_stay_a_choice);
    });
  });
}

std::uint64_t size_of(const BasicBlock &block) {
  return sum_of(map_range(block, [](const Instruction &instruction) { return operations_in(instruction); }));
}

/// The cost of one copy of the loop: its own code, plus the values that each exit passes out.
std::uint64_t operations_per_run(const Loop &loop) {
  std::uint64_t operations = 0, leaving = 0;
  for (const BasicBlock *block : loop.blocks()) {
    operations += size_of(*block);
    leaving += count_if(*block, [&](const Instruction &instruction) {
      return any_of(instruction.users(), [&](const User *user) { return !loop.contains(cast<Instruction>(user)); });
    });
  }
  SmallVector<Loop::Edge> exits;
  loop.getExitEdges(exits);
  std::uint64_t phi_operands = 0;
  for (const auto &[from, to] : exits)
    phi_operands += std::max<std::uint64_t>(leaving, range_size(to->phis()));
  return operations + (phi_operands / 2);
}

/// DXC unrolls short loops for DirectX without being asked, and drivers count on that. This may use only the first half
/// of the budget, which leaves the rest to the loops that must be unrolled.
bool is_short(const PassContext &context, const Loop &loop, const DominatorTree &dominators, UnrollBudget &budget) {
  constexpr unsigned most_operations = 128;
  if (context.options.target != Target::DirectX || !context.options.optimize || !loop.isInnermost() ||
      !loop.getLoopLatch() || loop.getLoopID() || !budget.covers(UnrollBudget::spare / 2))
    return false;
  const unsigned most_runs = most_operations / operations_per_run(loop);
  return most_runs != 0 && header_runs(context, loop, dominators, budget, most_runs).value_or(UINT_MAX) <= most_runs;
}

/// Such a loop goes at every level, whatever it asks for. Its test holds for no value that its counter takes, so the
/// body would be simplified for impossible values, and could seem to use a resource that it never chose.
bool never_runs(const PassContext &context, const Loop &loop, const DominatorTree &dominators) {
  return count_iterations(context, loop, dominators, 1) == 0U;
}

void warn(const PassContext &context, const Loop &loop, PassMessage message, std::uint64_t limit) {
  const Location location = ir::location_of(*loop.getLoopLatch()->getTerminator());
  if (loop.getLoopID())
    context.diagnostics.report_once(location, message, limit);
}

/// Whether the loop counts up from zero to `min(x, cap)`, for a `cap` of at most `most`.
bool is_capped(const PassContext &context, const Loop &loop, unsigned most) {
  using namespace PatternMatch;
  const auto *branch = dyn_cast<BranchInst>(loop.getHeader()->getTerminator());
  const auto *test = branch && branch->isConditional() ? dyn_cast<ICmpInst>(branch->getCondition()) : nullptr;
  auto *counter = test && ICmpInst::isLT(test->getPredicate()) ? dyn_cast<PHINode>(test->getOperand(0)) : nullptr;
  if (!counter || counter->getParent() != loop.getHeader() || loop.contains(branch->getSuccessor(1)) ||
      !all_of(counter->incoming_values(), [&](Value *next) {
        return match(next, m_CombineOr(m_Zero(), m_c_Add(m_Specific(counter), m_StrictlyPositive())));
      }))
    return false;
  Value *bound = test->getOperand(1);
  if (Value *real = nullptr; match(bound, m_CombineOr(m_Intrinsic<llvm::Intrinsic::fptoui_sat>(m_Value(real)),
                                                      m_Intrinsic<llvm::Intrinsic::fptosi_sat>(m_Value(real)))))
    bound = real;
  const std::optional<ir::Call> call = context.calls.match(bound);
  return call && call->intrinsic().evaluation == Evaluation::Minimum &&
         any_of(call->operands(Role::Argument), [&](Value *cap) {
           const auto *real = dyn_cast<ConstantFP>(cap);
           const auto *integer = dyn_cast<ConstantInt>(cap);
           return real ? real->getValueAPF().convertToDouble() <= most : integer && integer->getValue().ule(most);
         });
}

/// For DirectX, DXC takes the `n` of `[unroll(n)]` as a promise, and drops any further iterations.
void warn_if_longer_than_promised(const PassContext &context, const Loop &loop, const DominatorTree &dominators,
                                  std::optional<unsigned> runs) {
  const std::optional<int> promised = getOptionalIntLoopAttribute(&loop, "llvm.loop.unroll.count");
  if (!promised || context.options.target != Target::DirectX)
    return;
  // The header runs once more than the body does, unless the loop tests last.
  const bool is_kept =
      runs ? *runs - !loop.isRotatedForm() <= static_cast<unsigned>(*promised) : is_capped(context, loop, *promised);
  const Location location = ir::location_of(*loop.getLoopLatch()->getTerminator());
  if (!is_kept)
    context.diagnostics.report(
        location, PassMessage::UnrollCount,
        runs && loop.getExitingBlock() && exit_tests(loop, dominators).size() == 1 ? "needs" : "may need", *promised);
}

/// The innermost loops that should be unrolled and can, with how often their headers run.
SmallVector<std::pair<Loop *, unsigned>> choose_loops(const PassContext &context, Function &function,
                                                      const LoopInfo &loops, const DominatorTree &dominators,
                                                      UnrollBudget &budget) {
  SmallVector<std::pair<Loop *, unsigned>> chosen;
  SmallPtrSet<const Loop *, 4> waiting;
  SmallVector<const Loop *, 4> uncounted;
  std::uint64_t size = sum_of(map_range(function, [](const BasicBlock &block) { return size_of(block); }));
  std::uint64_t nested_blocks = 0;
  Origins origins(context.calls);
  const SmallVector<Loop *, 4> outermost_first = loops.getLoopsInPreorder();
  for (Loop *loop : reverse(outermost_first)) {
    nested_blocks += loop->getNumBlocks();
    if (waiting.contains(loop) ||
        !(should_unroll(context, *loop, origins) || is_short(context, *loop, dominators, budget) ||
          never_runs(context, *loop, dominators)))
      continue;
    const std::optional<unsigned> runs = header_runs(context, *loop, dominators, budget);
    if (runs)
      warn_if_longer_than_promised(context, *loop, dominators, runs);
    else
      uncounted.push_back(loop);
    const std::uint64_t growth = runs ? *runs * operations_per_run(*loop) : 0;
    if (runs && (*runs > iteration_limit || size + growth > size_limit)) {
      if (*runs <= iteration_limit)
        warn(context, *loop, PassMessage::UnrollTooLarge, size_limit);
      loop->getLoopLatch()->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
      continue;
    }
    if (!budget.covers(runs ? size + growth : 0)) {
      warn(context, *loop, PassMessage::UnrollTooLong, UnrollBudget::spare);
      budget.has_stopped = true;
      break;
    }
    if (!runs)
      continue;
    size += growth;
    chosen.emplace_back(loop, *runs);
    for (const Loop *outer = loop->getParentLoop(); outer && waiting.insert(outer).second;)
      outer = outer->getParentLoop();
  }
  // After unrolling, the whole function is cleaned up and its loops are found anew, so the budget pays for that too.
  if (!chosen.empty())
    budget.spend(size + (nested_blocks / 8));
  else
    for (const Loop *loop : uncounted)
      warn_if_longer_than_promised(context, *loop, dominators, std::nullopt);
  return chosen;
}

/// The loop must be in LCSSA form. Its original blocks become the first iteration.
void unroll(const Loop &loop, unsigned runs) {
  BasicBlock *header = loop.getHeader(), *latch = loop.getLoopLatch();
  Function *function = header->getParent();
  latch->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
  SmallVector<Loop::Edge> exits;
  loop.getExitEdges(exits);
  SmallVector<std::pair<PHINode *, Value *>> carried;
  for (PHINode &phi : header->phis())
    carried.emplace_back(&phi, phi.getIncomingValueForBlock(latch));

  SmallVector<std::pair<BasicBlock *, BasicBlock *>> copies{{header, latch}};
  while (copies.size() < runs) {
    ValueToValueMapTy map;
    SmallVector<BasicBlock *> blocks;
    for (BasicBlock *block : loop.blocks())
      map[block] = blocks.emplace_back(CloneBasicBlock(block, map, "", function));
    for (const auto &[phi, value] : carried) {
      auto *copy = cast<PHINode>(map[phi]);
      map[phi] = value;
      copy->eraseFromParent();
    }
    remapInstructionsInBlocks(blocks, map);
    const auto mapped = [&](Value *value) { return map.count(value) ? static_cast<Value *>(map[value]) : value; };
    for (const auto &[from, to] : exits)
      for (PHINode &phi : to->phis())
        phi.addIncoming(mapped(phi.getIncomingValueForBlock(from)), cast<BasicBlock>(map[from]));
    for (auto &[phi, value] : carried)
      value = mapped(phi->getIncomingValueForBlock(latch));
    copies.emplace_back(cast<BasicBlock>(map[header]), cast<BasicBlock>(map[latch]));
  }

  for (const auto &[phi, value] : carried)
    phi->removeIncomingValue(latch, false);
  // The last copy is known to exit, so its back edge goes to an unreachable block and is folded away later.
  BasicBlock *never = BasicBlock::Create(function->getContext(), "", function);
  new UnreachableInst(function->getContext(), never);
  for (const auto [i, copy] : enumerate(copies))
    copy.second->getTerminator()->replaceSuccessorWith(copy.first, i + 1 < runs ? copies[i + 1].first : never);
}

} // namespace

bool lacks_constants(const ir::Call &call) {
  return lacks_constants_unless(call, [](Value *) { return false; });
}

std::optional<unsigned> count_iterations(const PassContext &context, const Loop &loop, const DominatorTree &dominators,
                                         unsigned limit) {
  UnrollBudget budget;
  const std::optional<unsigned> runs =
      loop.getLoopLatch() ? header_runs(context, loop, dominators, budget, limit) : std::nullopt;
  return runs && !loop.isLoopExiting(loop.getLoopLatch()) ? *runs - 1 : runs;
}

bool unroll_loops(const PassContext &context, Function &function, const DominatorTree &dominators,
                  const LoopInfo &loops, UnrollBudget &budget) {
  if (budget.has_stopped)
    return false;
  const SmallVector<std::pair<Loop *, unsigned>> chosen = choose_loops(context, function, loops, dominators, budget);
  for (const auto &[loop, runs] : chosen) {
    for (BasicBlock *block : loop->blocks())
      repeat_at_uses(*block, [&](const BasicBlock *user) { return loops.getLoopFor(block)->contains(user); });
    formLCSSARecursively(*loop, dominators, &loops, nullptr);
  }
  for (const auto &[loop, runs] : chosen)
    forget_values_after(*loop);
  for (const auto &[loop, runs] : chosen)
    unroll(*loop, runs);
  return !chosen.empty();
}

} // namespace bindery::passes
