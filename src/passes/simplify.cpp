// Constant folding and common subexpression elimination. LLVM's EarlyCSE does the same, but it folds addresses in
// globals to byte offsets, which neither target can express.
#include "ir/common_values.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/InstructionSimplify.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;

namespace bindery::passes {
namespace {

Constant *load_from_table(LoadInst &load) {
  auto *address = dyn_cast<GetElementPtrInst>(load.getPointerOperand());
  auto *table = dyn_cast<GlobalVariable>(address ? address->getPointerOperand() : load.getPointerOperand());
  if (!table || !table->isConstant())
    return nullptr;
  Constant *value = table->getInitializer();
  for (unsigned i = 2; address && value && i < address->getNumOperands(); ++i)
    value = isa<ConstantInt>(address->getOperand(i))
                ? value->getAggregateElement(cast<Constant>(address->getOperand(i)))
                : nullptr;
  return value;
}

class Simplifier {
public:
  Simplifier(const PassContext &context, Function &function)
      : context_(context), dominators_(function), query_(function.getDataLayout(), nullptr, &dominators_) {}

  void run(Function &function) {
    // Down the dominator tree, and siblings in the order of control flow, so that operands come before their users.
    DenseMap<BasicBlock *, SmallVector<BasicBlock *, 2>> children;
    for (BasicBlock *block : post_order(&function))
      if (const DomTreeNode *parent = dominators_.getNode(block)->getIDom())
        children[parent->getBlock()].push_back(block);
    dominators_.updateDFSNumbers();
    for (SmallVector<BasicBlock *> pending{&function.getEntryBlock()}; !pending.empty();) {
      BasicBlock *block = pending.pop_back_val();
      visit(*block);
      if (const auto found = children.find(block); found != children.end())
        pending.append(found->second);
    }
  }

private:
  /// Version numbers for the contents of variables and of resources. A write starts a new version, so that loads before
  /// and after it are not merged.
  struct State {
    unsigned variables, resources;
  };

  void visit(BasicBlock &block) {
    const BasicBlock *only = block.getSinglePredecessor();
    state_ = only ? final_states_.lookup(only) : State{++states_, ++states_};
    if (!block.isEntryBlock() && none_of(predecessors(&block), [&](BasicBlock *from) {
          return may_go(*from, block) && !dominators_.dominates(&block, from);
        }))
      never_run_.insert(&block);
    if (const auto entered = entry_facts_.find(&block); entered != entry_facts_.end())
      learn(entered->second.first, entered->second.second->getValue(), block);
    for (auto next = block.begin(); next != block.end();) {
      Instruction &instruction = *next++, *previous = instruction.getPrevNode();
      if (!facts_.empty())
        apply_facts(instruction);
      // A variable that was never written is zero.
      for (Use &operand : instruction.operands())
        if (isa<UndefValue>(operand) && !isa<PoisonValue>(operand))
          operand = Constant::getNullValue(operand->getType());
      clamp_indices(instruction);
      Value *better = simpler(instruction);
      if (!better && context_.options.optimize)
        better = earlier(instruction);
      if (better) {
        instruction.replaceAllUsesWith(better);
        instruction.eraseFromParent();
        // A rewrite puts its new instructions before the old one.
        next = previous ? std::next(previous->getIterator()) : block.begin();
      }
    }
    final_states_[&block] = state_;
    if (context_.options.optimize)
      note_decisions(*block.getTerminator());
  }

  /// Notes the value that the condition has in each block that is reached by one edge only.
  void note_decisions(Instruction &exit) {
    const auto note = [&](const BasicBlock *next, ConstantInt *value) {
      if (next->getSinglePredecessor())
        entry_facts_[next] = {exit.getOperand(0), value};
    };
    if (auto *choice = dyn_cast<SwitchInst>(&exit))
      for (const auto &option : choice->cases())
        note(option.getCaseSuccessor(), option.getCaseValue());
    else if (exit.getNumSuccessors() == 2)
      for (const unsigned side : {0, 1})
        note(exit.getSuccessor(side), ConstantInt::getBool(exit.getContext(), side == 0));
  }

  /// Records that an integer is in this range in all the blocks that `block` dominates, and what follows from that.
  void learn(Value *value, const ConstantRange &range, const BasicBlock &block, unsigned depth = 0) {
    using namespace PatternMatch;
    constexpr unsigned deepest = 4;
    if (isa<Constant>(value) || depth > deepest)
      return;
    const ConstantRange narrowed = range.intersectWith(range_in(block, value));
    facts_[value].emplace_back(narrowed, &block);
    const APInt *known = range.getSingleElement(), *bound = nullptr;
    if (!known)
      return;
    Value *x = nullptr, *y = nullptr;
    if (known->isOne() ? match(value, m_LogicalAnd(m_Value(x), m_Value(y)))
                       : match(value, m_LogicalOr(m_Value(x), m_Value(y)))) {
      learn(x, range, block, depth + 1);
      learn(y, range, block, depth + 1);
    } else if (match(value, m_Not(m_Value(x)))) {
      learn(x, ~*known, block, depth + 1);
    } else if (CmpPredicate test; match(value, m_ICmp(test, m_Value(x), m_APInt(bound)))) {
      const ConstantRange passing = ConstantRange::makeExactICmpRegion(test, *bound);
      learn(x, known->isOne() ? passing : passing.inverse(), block, depth + 1);
    }
  }

  ConstantRange range_in(const BasicBlock &block, const Value *value) {
    if (const auto found = facts_.find(value); found != facts_.end())
      // The walk never returns to the blocks below one that it has left.
      for (auto &stack = found->second; !stack.empty(); stack.pop_back())
        if (dominators_.dominates(stack.back().second, &block))
          return stack.back().first;
    return ConstantRange::getFull(value->getType()->getIntegerBitWidth());
  }

  /// A number is replaced only in tests. Elsewhere it may carry a NonUniformResourceIndex to an index.
  void apply_facts(Instruction &instruction) {
    for (Use &operand : instruction.operands())
      if (llvm::Type *type = operand->getType(); isa<SwitchInst, ICmpInst>(instruction)
                                                     ? type->isIntegerTy()
                                                     : type->isIntegerTy(1) && !isa<PHINode>(instruction))
        if (const ConstantRange range = range_in(*instruction.getParent(), operand); range.isSingleElement())
          operand = ConstantInt::get(type, *range.getSingleElement());
  }

  /// The result of a comparison that the branches around it decide, such as `i + 6 == 0` inside `if (i < 16u)`.
  Constant *decided(Instruction &instruction) {
    using namespace PatternMatch;
    CmpPredicate test;
    Value *x = nullptr;
    const APInt *bound = nullptr, *offset = nullptr;
    if (!instruction.getType()->isIntegerTy() || !match(&instruction, m_ICmp(test, m_Value(x), m_APInt(bound))))
      return nullptr;
    ConstantRange range = range_in(*instruction.getParent(), x);
    if (Value *term = nullptr; match(x, m_c_Add(m_Value(term), m_APInt(offset))))
      range = range.intersectWith(range_in(*instruction.getParent(), term).add(*offset));
    const bool holds = range.icmp(test, *bound);
    return holds || range.icmp(CmpInst::getInversePredicate(test), *bound)
               ? ConstantInt::getBool(instruction.getContext(), holds)
               : nullptr;
  }

  /// Whether two equal instructions are in the first blocks of a branch's two arms, and may run before the branch. A
  /// wave operation may not, nor the use of a resource whose index is perhaps uniform only within each arm.
  bool starts_both_arms(const Instruction &first, Instruction &second) const {
    const BasicBlock *head = first.getParent()->getSinglePredecessor();
    if (!head || head != second.getParent()->getSinglePredecessor() || !isa<BranchInst>(head->getTerminator()) ||
        second.getType()->isTargetExtTy() || second.getType()->isPointerTy())
      return false;
    const std::optional<ir::Call> call = context_.calls.match(&second);
    if (!call)
      return !isa<CallInst>(second);
    return !call->intrinsic().convergent && !call->intrinsic().needs_derivatives &&
           all_of(std::array{Role::Resource, Role::Sampler},
                  [&](Role role) { return !call->has(role) || all_of(call->operands(role), IsaPred<Constant>); });
  }

  /// Moves an instruction up until it dominates `block` too, unless that is far.
  bool hoist(Instruction &load, const BasicBlock &block) {
    constexpr int most_levels = 16;
    const DomTreeNode *node = dominators_[load.getParent()];
    for (int level = 0; !dominators_.dominates(node->getBlock(), &block); node = node->getIDom())
      if (++level > most_levels)
        return false;
    load.moveBefore(node->getBlock()->getTerminator()->getIterator());
    return true;
  }

  bool may_go(const BasicBlock &from, const BasicBlock &to) const {
    if (never_run_.contains(&from))
      return false;
    const Instruction *exit = from.getTerminator();
    const auto *known = exit->getNumSuccessors() > 1 ? dyn_cast<ConstantInt>(exit->getOperand(0)) : nullptr;
    if (!known)
      return true;
    const auto *choice = dyn_cast<SwitchInst>(exit);
    // Searching a long switch for each of its cases would cost more than it saves.
    constexpr unsigned most_cases = 64;
    if (choice)
      return choice->getNumCases() > most_cases || choice->findCaseValue(known)->getCaseSuccessor() == &to;
    return exit->getSuccessor(known->isZero()) == &to;
  }

  /// Returns the constant that the phi receives on every edge that can be taken, if there is one. Ignoring the other
  /// edges lets a chain of branches, each decided by the one before, fold in a single walk.
  Constant *only_constant(const PHINode &phi) const {
    Constant *only = nullptr;
    for (const auto [from, incoming] : zip(phi.blocks(), phi.incoming_values())) {
      if (!may_go(*from, *phi.getParent()))
        continue;
      if (!isa<Constant>(incoming) || isa<UndefValue>(incoming) || (only && only != incoming))
        return nullptr;
      only = cast<Constant>(incoming);
    }
    return only;
  }

  Value *simpler(Instruction &instruction) {
    if (instruction.getType()->isVoidTy() || isa<GetElementPtrInst, AllocaInst>(instruction))
      return nullptr;
    if (auto *load = dyn_cast<LoadInst>(&instruction))
      return load_from_table(*load);
    if (const auto *phi = dyn_cast<PHINode>(&instruction))
      if (Constant *known = only_constant(*phi))
        return known;
    if (Constant *known = facts_.empty() ? nullptr : decided(instruction))
      return known;
    if (const auto *call = dyn_cast<CallInst>(&instruction);
        !call || call->getIntrinsicID() != llvm::Intrinsic::not_intrinsic)
      if (Value *simplified = simplifyInstruction(&instruction, query_))
        return simplified;
    return rewrite(context_, instruction);
  }

  Value *earlier(Instruction &instruction) {
    if (auto *store = dyn_cast<StoreInst>(&instruction)) {
      state_.variables = ++states_;
      stored_[state_.variables] = store;
      return nullptr;
    }
    if (instruction.mayWriteToMemory())
      state_ = {++states_, ++states_};
    if (instruction.mayWriteToMemory() || instruction.isTerminator() || isa<PHINode, AllocaInst>(instruction))
      return nullptr;

    unsigned state = instruction.mayReadFromMemory() ? state_.resources : 0;
    if (const auto *load = dyn_cast<LoadInst>(&instruction)) {
      state = state_.variables;
      StoreInst *store = stored_.lookup(state);
      if (store && store->getPointerOperand() == load->getPointerOperand() &&
          store->getValueOperand()->getType() == load->getType() && !isa<PoisonValue>(store->getValueOperand()))
        return store->getValueOperand();
    }
    Instruction *known = known_.find_earlier(instruction, state, [&](Instruction &other) {
      return dominators_.dominates(other.getParent(), instruction.getParent()) ||
             ((reaches_constant(context_, instruction) || starts_both_arms(other, instruction)) &&
              hoist(other, *instruction.getParent()));
    });
    if (!known)
      return nullptr;
    known->andIRFlags(&instruction);
    if (ir::has_relaxed_precision(*known))
      ir::set_relaxed_precision(*known, ir::has_relaxed_precision(instruction));
    return known;
  }

  const PassContext &context_;
  DominatorTree dominators_;
  SimplifyQuery query_;
  ir::CommonValues known_;
  DenseMap<unsigned, StoreInst *> stored_;
  DenseMap<const BasicBlock *, State> final_states_;
  SmallPtrSet<const BasicBlock *, 8> never_run_;
  DenseMap<const BasicBlock *, std::pair<Value *, ConstantInt *>> entry_facts_;
  /// For a value that branches have tested, its ranges and the blocks from which on they hold, the innermost last.
  DenseMap<const Value *, SmallVector<std::pair<ConstantRange, const BasicBlock *>, 1>> facts_;
  State state_{};
  unsigned states_ = 0;
};

} // namespace

void simplify_values(const PassContext &context, Function &function) { Simplifier(context, function).run(function); }

} // namespace bindery::passes
