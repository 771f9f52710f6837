// Takes a branch on a flag back to where the flag was set. After inlining, `if (hit.load(i)) use(hit);` is
//
//   if (miss) ok = false; else { hit = ...; ok = true; }
//   if (ok) use(hit);
//
// and each member of `hit` needs a phi, and a zero on the other path. Here the one path that sets `ok` goes straight on
// to `use(hit)`. Unlike LLVM's jump threading, this copies no code, and keeps together the lanes that were together.
#include "passes/debug_values.hpp"
#include "passes/ssa_repair.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// `from` is the only predecessor of `join` that makes it branch to `taken`. All others go on to `other`.
struct Shortcut {
  BasicBlock *from, *join, *taken, *other;
};

std::optional<Shortcut> shortcut_through(BasicBlock &join) {
  using namespace PatternMatch;
  auto *branch = dyn_cast<BranchInst>(join.getTerminator());
  if (!branch || !branch->isConditional() || !isa<PHINode>(join.front()))
    return std::nullopt;
  Value *condition = branch->getCondition();
  const Instruction *first = &*join.getFirstNonPHIIt();
  const bool is_negated = first == condition && first->getNextNode() == branch && first->hasOneUse() &&
                          match(first, m_Not(m_Value(condition)));
  const auto *flag = dyn_cast<PHINode>(condition);
  if ((first != branch && !is_negated) || !flag || flag->getParent() != &join || hasSingleElement(join.phis()) ||
      !all_of(flag->incoming_values(), IsaPred<ConstantInt>))
    return std::nullopt;
  for (const unsigned side : {0, 1}) {
    const Constant *wanted = ConstantInt::getBool(join.getContext(), (side == 0) != is_negated);
    BasicBlock *taken = branch->getSuccessor(side), *other = branch->getSuccessor(1 - side);
    // Several paths that lead to code of their own would no longer be sure to meet before it.
    if (count(flag->incoming_values(), wanted) == 1 && taken->getSinglePredecessor() && taken->phis().empty() &&
        (flag->getNumIncomingValues() == 2 || (flag->getNumIncomingValues() > 2 && !other->getSinglePredecessor())))
      return Shortcut{flag->getIncomingBlock(*find(flag->incoming_values(), wanted)), &join, taken, other};
  }
  return std::nullopt;
}

/// Lanes that leave a loop in different iterations wait for each other at the join, so that must stay.
bool is_in_one_loop(const Shortcut &shortcut, const DominatorTree &dominators, const LoopInfo &loops) {
  constexpr size_t most_blocks = 64;
  const BasicBlock *top = dominators[shortcut.join]->getIDom()->getBlock();
  SmallSetVector<BasicBlock *, 8> blocks;
  blocks.insert(shortcut.join);
  for (size_t i = 0; i < blocks.size() && i <= most_blocks; ++i)
    if (blocks[i] != top)
      blocks.insert_range(predecessors(blocks[i]));
  blocks.insert_range(successors(shortcut.join));
  return blocks.size() <= most_blocks &&
         all_of(blocks,
                [&](const BasicBlock *block) {
                  return loops.getLoopFor(block) == loops.getLoopFor(shortcut.join) &&
                         (block == top || !loops.isLoopHeader(block));
                }) &&
         !loops.isLoopHeader(shortcut.other);
}

bool take(const Shortcut &shortcut, const DominatorTree &dominators) {
  const auto [from, join, taken, other] = shortcut;
  const auto follows_shortcut = [&](const BasicBlock *block) { return dominators.dominates(shortcut.taken, block); };
  const auto follows_join = [&](const BasicBlock *block) {
    return block == shortcut.join ||
           (shortcut.other->getSinglePredecessor() && dominators.dominates(shortcut.other, block));
  };
  // A use after the two sides have met would only move the phi there.
  for (const PHINode &phi : join->phis())
    for (const Use &use : phi.uses())
      if (!follows_shortcut(block_of(use)) && !follows_join(block_of(use)))
        return false;

  describe_shortcut(*from, *join, *taken, follows_shortcut, follows_join);
  for (PHINode &phi : join->phis()) {
    Value *value = phi.removeIncomingValue(from, false);
    for (Use &use : make_early_inc_range(phi.uses()))
      if (follows_shortcut(block_of(use)))
        use = value;
  }
  from->getTerminator()->replaceSuccessorWith(join, taken);
  Instruction *branch = join->getTerminator();
  BranchInst::Create(other, branch->getIterator())->setDebugLoc(branch->getDebugLoc());
  branch->eraseFromParent();
  return true;
}

} // namespace

bool thread_branches(Function &function) {
  SmallVector<BasicBlock *> joins;
  for (BasicBlock &block : function)
    if (shortcut_through(block))
      joins.push_back(&block);
  if (joins.empty())
    return false;
  // The tree is not updated. Only a join stops dominating blocks, and nothing here asks what a join dominates.
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  bool changed = false;
  for (BasicBlock *join : joins)
    if (const std::optional<Shortcut> shortcut = shortcut_through(*join))
      changed |= is_in_one_loop(*shortcut, dominators, loops) && take(*shortcut, dominators);
  return changed;
}

} // namespace bindery::passes
