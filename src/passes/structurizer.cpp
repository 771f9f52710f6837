// SPIR-V wants every selection and loop to name one merge block, where its paths meet again. A branch may leave a loop
// only for that block. LLVM's graphs have no such rule.
//
// The structurizer goes through the graph once, from the entry on. It collects the edges that leave the blocks it has
// placed, and places a block once it has collected all the edges into it, apart from back edges. Where the edges that
// leave a construct lead to different blocks, it sends them all to one new merge block, called a junction. There a phi,
// the selector, says where each edge was going, and a branch on the selector goes on to that block. For example, a loop
// with two exits:
//
//   loop {                         loop {
//     if (a) goto X;                 if (a) { selector = 0; break; }
//     if (b) goto Y;      becomes    if (b) { selector = 1; break; }
//   }                              }
//                                  if (selector == 0) X else Y
//
// A value may then no longer dominate its uses, which ssa_repair.cpp mends with more phis.
#include "passes/structurizer.hpp"

#include "passes/ssa_repair.hpp"

#include <llvm/ADT/MapVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// SPIR-V limits nesting to 1023. At this much smaller depth, the open selections are closed through their junctions,
/// and the remaining code is placed at the top level of the enclosing loop or function.
constexpr unsigned deepest_nesting = 64;
/// Only exit blocks with fewer instructions than this move into their loop, because there they run once for each
/// iteration in which some invocation leaves.
constexpr unsigned longest_exit_inside_loop = 24;

/// A terminator's operand, and the number of the block that it is meant to reach in the end.
struct Edge {
  Use *use;
  Value *selector;

  BasicBlock *source() const { return cast<Instruction>(use->getUser())->getParent(); }
};

/// A set of edges whose targets have not been placed yet.
struct Flow {
  SmallVector<Edge, 2> edges{};
  /// For each target, how many of its original incoming edges this flow stands for.
  SmallDenseMap<BasicBlock *, unsigned, 2> arrivals = decltype(arrivals)();
  /// The targets that can be placed, because this flow holds all their forward edges.
  SmallVector<BasicBlock *, 2> ready{};
};

/// The body of a loop, or of the function.
struct Region {
  Loop *loop = nullptr;
  unsigned depth = 0;
  Flow breaks{}, continues{};
  /// The block entered last outside any selection.
  BasicBlock *last = nullptr;
};

bool is_convergent(const Instruction &instruction) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  return call && call->isConvergent();
}

class Structurizer {
public:
  Structurizer(Function &function, ExitCode exit_code)
      : function_(function), exit_code_(exit_code), builder_(function.getContext()) {}

  Structure run() && {
    result_.dominators.recalculate(function_);
    if (function_.size() == 1) {
      result_.order.push_back(&function_.getEntryBlock());
      return std::move(result_);
    }
    analyze();
    Region body;
    region_ = &body;
    follow(enter(&function_.getEntryBlock()));

    reroute_phis(result_.order, junctions_, rerouted_);
    result_.dominators.recalculate(function_);
    if (!junctions_.empty())
      restore_dominance(result_.order, result_.dominators);
    result_.dominators.updateDFSNumbers();
    return std::move(result_);
  }

private:
  struct Node {
    unsigned number = 0;
    unsigned forward_edges = 0;
    /// This grows with the number of blocks that the node dominates.
    unsigned weight = 0;
  };

  /// The edges that leave a block or a construct, and the header that still needs a merge block, if there is one.
  struct Exit {
    Flow flow;
    BasicBlock *header = nullptr;
  };

  void analyze() {
    const DominatorTree &dominators = result_.dominators;
    dominators.updateDFSNumbers();
    loops_.analyze(dominators);
    for (BasicBlock &block : function_) {
      const DomTreeNode *node = dominators.getNode(&block);
      const auto is_forward = [&](BasicBlock *source) { return !dominators.dominates(&block, source); };
      nodes_.try_emplace(&block, Node{nodes_.size(), static_cast<unsigned>(count_if(predecessors(&block), is_forward)),
                                      node->getDFSNumOut() - node->getDFSNumIn()});
    }
    for (Loop *loop : loops_.getLoopsInPreorder()) {
      loop_hints_[loop] = loop->getLoopID();
      if (exit_code_ == ExitCode::InsideLoop)
        adopt_exits(*loop);
    }
  }

  /// The statements before a `break` or `return` are not part of the loop in the graph. This adds short exit blocks to
  /// the loop, so that no selector is needed to choose among them afterwards.
  void adopt_exits(Loop &loop) {
    SmallVector<BasicBlock *> exits;
    loop.getUniqueExitBlocks(exits);
    if (exits.size() < 2)
      return;
    BasicBlock *latch = loop.getLoopLatch();
    const BasicBlock *test = latch && loop.isLoopExiting(latch) ? latch : loop.getHeader();
    for (BasicBlock *exit : exits) {
      const BasicBlock *source = exit->getUniquePredecessor();
      if (!source || source == test || loops_.getLoopFor(source) != &loop || succ_size(exit) > 1 ||
          hasNItemsOrMore(*exit, longest_exit_inside_loop) || any_of(*exit, is_convergent))
        continue;
      for (Loop *outer = &loop; outer && !outer->contains(exit); outer = outer->getParentLoop())
        outer->addBlockEntry(exit);
      loops_.changeLoopFor(exit, &loop);
      nodes_[exit].weight = 0;
    }
  }

  /// Whether a branch to the target is a `break` or `continue` of the innermost loop, which SPIR-V allows in any block.
  bool is_jump(const BasicBlock *target) const {
    const Loop *loop = region_->loop;
    return loop && (target == loop->getHeader() || !loop->contains(target));
  }

  Value *number_of(BasicBlock *target) { return builder_.getInt32(nodes_[target].number); }

  void arrive(Flow &flow, BasicBlock *target, unsigned count) {
    flow.arrivals[target] += count;
    if (flow.arrivals[target] == nodes_[target].forward_edges)
      flow.ready.push_back(target);
  }

  /// The targets are sorted, because the order of a hash table would differ from run to run.
  SmallVector<BasicBlock *> targets_of(const Flow &flow) {
    SmallVector<BasicBlock *> targets(make_first_range(flow.arrivals));
    sort(targets, [&](BasicBlock *a, BasicBlock *b) { return nodes_[a].number > nodes_[b].number; });
    return targets;
  }

  void combine(Flow &flow, Flow other) {
    if (other.arrivals.size() > flow.arrivals.size())
      std::swap(flow, other);
    append_range(flow.edges, other.edges);
    append_range(flow.ready, other.ready);
    for (BasicBlock *target : targets_of(other))
      if (const auto [entry, is_new] = flow.arrivals.try_emplace(target, other.arrivals[target]); !is_new)
        arrive(flow, target, other.arrivals[target]);
  }

  /// Makes an empty block, which the caller must give a terminator.
  BasicBlock *new_junction() {
    BasicBlock *block = BasicBlock::Create(function_.getContext(), "", &function_);
    junctions_.insert(block);
    builder_.SetInsertPoint(block);
    return block;
  }

  /// Ends a junction with a branch whose target is set later.
  Edge branch_on(BasicBlock *junction, Value *selector) {
    result_.order.push_back(junction);
    return {&BranchInst::Create(junction, junction)->getOperandUse(0), selector};
  }

  /// Leads edges of one source through an empty block.
  Edge detour(ArrayRef<Edge> edges) {
    BasicBlock *block = new_junction();
    for (const Edge &edge : edges)
      edge.use->set(block);
    return branch_on(block, edges.front().selector);
  }

  /// Leads all the edges into a junction, and gives its selector.
  Value *gather(Flow &flow, BasicBlock *junction) {
    SmallDenseMap<BasicBlock *, Value *> selectors;
    bool selectors_differ = false;
    for (Edge &edge : flow.edges) {
      // A phi cannot tell two edges of one block apart.
      if (selectors.try_emplace(edge.source(), edge.selector).first->second != edge.selector)
        edge = detour(edge);
      edge.use->set(junction);
      selectors_differ |= edge.selector != flow.edges.front().selector;
    }
    if (flow.arrivals.size() == 1)
      return number_of(flow.arrivals.begin()->first);
    if (!selectors_differ)
      return flow.edges.front().selector;
    PHINode *selector = PHINode::Create(builder_.getInt32Ty(), flow.edges.size(), "", junction);
    for (const Edge &edge : flow.edges)
      selector->addIncoming(edge.selector, edge.source());
    return selector;
  }

  void connect(const Flow &flow, BasicBlock *target) {
    for (const Edge &edge : flow.edges) {
      edge.use->set(target);
      if (junctions_.contains(edge.source()))
        rerouted_.insert(target);
    }
  }

  void declare_merge(BasicBlock *header, BasicBlock *merge) {
    if (!header)
      return;
    result_.constructs[header].merge = merge;
    merges_.insert(merge);
  }

  BasicBlock *take_ready(Flow &flow) {
    unwinding_ &= depth_ > region_->depth;
    // Unwinding may bring together several flows that each list a jump.
    while (!unwinding_ && !flow.ready.empty())
      if (BasicBlock *target = flow.ready.pop_back_val(); flow.arrivals.contains(target))
        return target;
    return nullptr;
  }

  /// Places the flow's targets at the current depth for as long as one is ready, and returns the edges that remain.
  Flow follow(Exit exit) {
    for (;;) {
      Flow &flow = exit.flow;
      BasicBlock *target = take_ready(flow);
      if (!target && !exit.header)
        return std::move(flow);
      if (target && flow.arrivals.size() == 1 && !is_jump(target)) {
        connect(flow, target);
        declare_merge(exit.header, target);
        exit = enter(target);
      } else {
        BasicBlock *junction = new_junction();
        declare_merge(exit.header, junction);
        exit = leave_junction(junction, std::move(flow), target);
      }
    }
  }

  /// Ends the junction with a branch to `target` for the edges that were going there, and passes the other edges on. If
  /// `target` is null, all the edges are passed on.
  Exit leave_junction(BasicBlock *junction, Flow flow, BasicBlock *target) {
    if (flow.edges.empty()) {
      result_.order.push_back(junction);
      builder_.CreateUnreachable();
      return {};
    }
    Value *selector = gather(flow, junction);
    if (!target || flow.arrivals.size() == 1) {
      flow.edges = {branch_on(junction, selector)};
      if (!target)
        return {std::move(flow)};
      jump(std::move(flow));
      return {};
    }
    result_.order.push_back(junction);
    builder_.SetInsertPoint(junction);
    BranchInst *branch = builder_.CreateCondBr(builder_.CreateICmpEQ(selector, number_of(target)), junction, junction);
    Flow taken{{{&branch->getOperandUse(2), number_of(target)}}};
    arrive(taken, target, flow.arrivals[target]);
    flow.arrivals.erase(target);
    flow.edges = {{&branch->getOperandUse(1), selector}};
    if (is_jump(target)) {
      jump(std::move(taken));
      return {std::move(flow)};
    }
    combine(flow, follow_arm(std::move(taken)));
    return {std::move(flow), junction};
  }

  void jump(Flow flow) {
    Flow &jumps = flow.arrivals.contains(region_->loop->getHeader()) ? region_->continues : region_->breaks;
    combine(jumps, std::move(flow));
  }

  Flow follow_arm(Flow flow) {
    unwinding_ |= depth_ >= deepest_nesting && depth_ > region_->depth;
    ++depth_;
    flow = follow({std::move(flow)});
    --depth_;
    return flow;
  }

  Exit enter(BasicBlock *block) {
    result_.order.push_back(block);
    result_.nesting = std::max(result_.nesting, depth_);
    if (depth_ == region_->depth)
      region_->last = block;
    return loops_.isLoopHeader(block) ? enter_loop(block) : leave(block);
  }

  /// Makes a flow for each distinct successor. The one that dominates the most blocks comes last.
  SmallVector<Flow, 2> arms_of(Instruction &terminator) {
    SmallMapVector<BasicBlock *, Flow, 2> by_target;
    for (Use &use : terminator.operands())
      if (auto *target = dyn_cast<BasicBlock>(use)) {
        Flow &arm = by_target[target];
        arm.edges.push_back({&use, number_of(target)});
        arrive(arm, target, 1);
      }
    auto sorted = by_target.takeVector();
    const auto weight = [&](const auto &arm) {
      const Node &node = nodes_[arm.first];
      return std::pair(arm.second.ready.empty() ? 0 : node.weight, node.number);
    };
    sort(sorted, [&](const auto &a, const auto &b) { return weight(a) < weight(b); });
    return SmallVector<Flow, 2>(make_second_range(sorted));
  }

  Exit leave(BasicBlock *block) {
    Instruction *terminator = block->getTerminator();
    SmallVector<Flow, 2> arms = arms_of(*terminator);
    const bool is_switch = isa<SwitchInst>(terminator);
    erase_if(arms, [&](Flow &arm) {
      if (!is_jump(arm.arrivals.begin()->first))
        return false;
      // A case must have a block of its own to jump from.
      if (is_switch)
        arm.edges = {detour(arm.edges)};
      jump(arm);
      return true;
    });
    if (!is_switch && arms.size() < 2)
      return {arms.empty() ? Flow() : std::move(arms.front())};

    Flow flow;
    for (Flow &arm : arms) {
      // If no other arm reaches the merge block, the last arm can follow the selection instead of being nested in it.
      const bool is_sequel = &arm == &arms.back() && flow.edges.empty();
      combine(flow, is_sequel ? std::move(arm) : follow_arm(std::move(arm)));
    }
    return {std::move(flow), block};
  }

  /// A block can head only one construct, so a loop header's selection moves to a block of its own.
  Exit leave_header(BasicBlock *header) {
    Instruction *terminator = header->getTerminator();
    const bool selects = terminator->getNumSuccessors() == 2 &&
                         none_of(successors(header), [&](BasicBlock *target) { return is_jump(target); });
    if (!selects && !isa<SwitchInst>(terminator))
      return leave(header);
    BasicBlock *selection = header->splitBasicBlock(terminator);
    result_.order.push_back(selection);
    return leave(selection);
  }

  Exit enter_loop(BasicBlock *header) {
    Region region{loops_.getLoopFor(header), ++depth_};
    region.last = header;
    Region *outer = std::exchange(region_, &region);
    follow(leave_header(header));
    region_ = outer;
    --depth_;

    Flow &continues = region.continues;
    BasicBlock *latch = continues.edges.front().source();
    if (continues.edges.size() > 1 || latch != region.last || merges_.contains(latch)) {
      latch = new_junction();
      continues.edges = {branch_on(latch, gather(continues, latch))};
    }
    connect(continues, header);
    result_.constructs[header] = {nullptr, latch, loop_hints_[region.loop]};

    Flow &breaks = region.breaks;
    breaks.ready = targets_of(breaks);
    erase_if(breaks.ready, [&](BasicBlock *target) {
      return !is_jump(target) && breaks.arrivals[target] != nodes_[target].forward_edges;
    });
    return {std::move(breaks), header};
  }

  Function &function_;
  const ExitCode exit_code_;
  IRBuilder<> builder_;
  Structure result_;
  LoopInfo loops_;
  DenseMap<const BasicBlock *, Node> nodes_;
  DenseMap<const Loop *, MDNode *> loop_hints_;
  BlockSet junctions_, rerouted_, merges_;
  Region *region_ = nullptr;
  unsigned depth_ = 0;
  /// Nesting has grown too deep, so nothing is entered until the sweep is back at the top of its region.
  bool unwinding_ = false;
};

} // namespace

Structure structurize(Function &function, ExitCode exit_code) { return Structurizer(function, exit_code).run(); }

} // namespace bindery::passes
