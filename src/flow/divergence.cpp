// Finds the values that plainly differ between lanes, by following each of the inputs that do to all that is computed
// from it. This is the opposite of `passes/uniformity.cpp`, which must prove that a value is the same everywhere: a
// warning needs good reason to believe that it is not. So the trail ends wherever the lanes may come to agree, as in
// `thread / 64`, `WaveReadLaneFirst(i)` or a variable in memory.
#include "flow/flow.hpp"
#include "ir/program.hpp"

#include <bindery/generated/elements_rows.hpp>
#include <bindery/generated/flow_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PatternMatch.h>

#include <map>

using namespace llvm;

namespace bindery::flow {
namespace {

constexpr std::uint32_t all_components = ~0U;

struct Variation {
  /// One bit for each component of a vector that varies. A scalar has all bits or none.
  std::uint32_t components = 0;
  /// The input or the intrinsic that it comes from.
  StringRef source;
};

template <class Table> bool is_listed(const ir::Callee &callee) {
  return any_of(rows<Table>, [&](const auto &row) { return row.intrinsic == callee.intrinsic->id; });
}

class Lanes {
public:
  explicit Lanes(const ir::Program &program) : program_(program) {
    for (const ir::EntryPoint &entry : program.interface.entry_points)
      entry_points_[entry.function] = &entry;
    // A shader that asks whether its lanes agree on a value takes care of it. Such a value is entered as complete, with
    // no source, so that it is never followed.
    for (const ir::Call &call : program.calls.all(is_listed<AgreementIntrinsic>))
      varying_[call.operand(Role::Argument)] = {all_components, ""};
    for (const ir::Call &call : program.calls.all(Operation::Input))
      add_input(call);
    for (const ir::Call &call : program.calls.all(is_listed<VaryingIntrinsic>))
      add(&call.instruction(), {all_components, call.intrinsic().name});
    while (!work_.empty()) {
      Value *value = work_.pop_back_val();
      const Variation variation = varying_[value];
      for (const Use &use : value->uses())
        spread(use, variation);
    }
  }

  /// Returns why the value varies, or nothing if it does not plainly do so.
  StringRef source_of(const Value *value) const { return varying_.lookup(value).source; }

private:
  void add(Value *value, Variation variation) {
    if (variation.components == 0)
      return;
    Variation &known = varying_.try_emplace(value, Variation{0, variation.source}).first->second;
    const std::uint32_t components = value->getType()->isVectorTy() ? variation.components : all_components;
    if ((components & ~known.components) != 0)
      work_.push_back(value);
    known.components |= components;
  }

  void add_input(const ir::Call &call) {
    const ir::StageVariable &input = program_.interface.variables[*call.constant(Role::Variable)];
    const ir::EntryPoint *entry = entry_points_.lookup(input.entry_point);
    if (!entry)
      return;
    if (!input.system_value) {
      // What is not interpolated is often the same in a whole draw.
      const bool is_interpolated =
          info(call.scalar()).domain == Domain::Real && !input.interpolation.contains(Interpolation::Flat);
      if (input.vulkan_builtin.empty() &&
          (entry->stage == Stage::Vertex || (entry->stage == Stage::Pixel && is_interpolated)))
        add(&call.instruction(), {all_components, input.name});
      return;
    }
    if (none_of(rows<VaryingInput>, [&](const auto &row) { return row.system_value == *input.system_value; }))
      return;
    std::uint32_t components = all_components;
    if (info(entry->stage).has_thread_group) {
      const unsigned first = call.has(Role::Path) ? call.constant(Role::Path).value_or(0) : 0;
      const unsigned count = call.instruction().getType()->isVectorTy() ? 3 : 1;
      components = 0;
      for (unsigned i = 0; i < count && first + i < 3; ++i)
        components |= threads_along(*entry, *input.system_value, first + i) > 1 ? 1 << i : 0;
    }
    add(&call.instruction(), {components, info(*input.system_value).name});
  }

  static std::uint32_t threads_along(const ir::EntryPoint &entry, SystemValue id, unsigned axis) {
    const auto &size = entry.thread_group;
    return id == SystemValue::GroupIndex ? size[0] * size[1] * size[2] : size[axis];
  }

  /// Whether a comparison with a constant may well come out the same in a whole group. With 64 threads, `index < 64`
  /// always holds, and `for (i = index; i < 256; i += 64)` runs four times in each.
  bool may_agree(const ICmpInst &comparison, const Use &use) const {
    const APInt *bound = nullptr;
    if (!PatternMatch::match(comparison.getOperand(1 - use.getOperandNo()), PatternMatch::m_APInt(bound)))
      return isa<Constant>(comparison.getOperand(1 - use.getOperandNo()));
    Value *id = use.get();
    std::optional<std::int64_t> axis;
    if (auto *component = dyn_cast<ExtractElementInst>(id); component && isa<ConstantInt>(component->getOperand(1))) {
      axis = cast<ConstantInt>(component->getOperand(1))->getZExtValue();
      id = component->getVectorOperand();
    }
    const std::optional<ir::Call> call = program_.calls.match(id, Operation::Input);
    if (!call)
      return comparison.isRelational() && !program_.calls.match(id);
    const ir::StageVariable &input = program_.interface.variables[*call->constant(Role::Variable)];
    const ir::EntryPoint *entry = entry_points_.lookup(input.entry_point);
    if (!entry || !input.system_value || !info(entry->stage).has_thread_group || comparison.getType()->isVectorTy())
      return comparison.getType()->isVectorTy();
    const std::uint64_t threads = std::max(
        threads_along(*entry, *input.system_value, axis.value_or(call->constant(Role::Path).value_or(0)) % 3), 1U);
    // Only the group that has the bound among its threads can be split by it.
    const std::uint64_t first =
        input.system_value == SystemValue::DispatchThreadID ? bound->getZExtValue() / threads * threads : 0;
    const APInt low = APInt(64, first).trunc(bound->getBitWidth());
    const ConstantRange group = ConstantRange::getNonEmpty(low, low + threads);
    const CmpInst::Predicate test =
        use.getOperandNo() == 0 ? comparison.getPredicate() : comparison.getSwappedPredicate();
    return group.icmp(test, *bound) || group.icmp(CmpInst::getInversePredicate(test), *bound);
  }

  /// The components of the user that vary because these of its operand do.
  std::uint32_t reach(const Use &use, std::uint32_t components) const {
    auto *user = cast<Instruction>(use.getUser());
    const auto bit = [](const Value *index) {
      const auto *known = dyn_cast<ConstantInt>(index);
      return known && known->getZExtValue() < 32 ? 1U << known->getZExtValue() : 0;
    };
    switch (user->getOpcode()) {
    case Instruction::ExtractElement:
      return use.getOperandNo() == 1 ? all_components : components & bit(user->getOperand(1));
    case Instruction::InsertElement:
      return use.getOperandNo() == 0 ? components & ~bit(user->getOperand(2)) : bit(user->getOperand(2));
    case Instruction::ShuffleVector: {
      const int width = static_cast<int>(cast<FixedVectorType>(use->getType())->getNumElements());
      std::uint32_t picked = 0;
      for (const auto [i, choice] : enumerate(cast<ShuffleVectorInst>(user)->getShuffleMask().take_front(32)))
        if (const int own = choice - (use.getOperandNo() == 0 ? 0 : width); own >= 0 && own < std::min(width, 32))
          picked |= (components >> own & 1) << i;
      return picked;
    }
    // These drop the low bits, in which neighbouring lanes differ.
    case Instruction::UDiv:
    case Instruction::SDiv:
    case Instruction::LShr:
    case Instruction::AShr: return use.getOperandNo() == 0 ? 0 : components;
    case Instruction::And: {
      const auto *mask = dyn_cast<ConstantInt>(user->getOperand(1 - use.getOperandNo()));
      return mask && !mask->getValue()[0] ? 0 : components;
    }
    case Instruction::ICmp: return may_agree(*cast<ICmpInst>(user), use) ? 0 : components;
    case Instruction::Call: {
      const std::optional<ir::Call> call = program_.calls.match(user);
      if (!call)
        return cast<CallInst>(user)->getIntrinsicID() != llvm::Intrinsic::not_intrinsic ? components : 0;
      return call->is_wave_operation() ? 0 : all_components;
    }
    case Instruction::GetElementPtr:
    case Instruction::Load: return all_components;
    default: return user->getType()->isVoidTy() ? 0 : components;
    }
  }

  void spread(const Use &use, Variation variation) {
    if (auto *vector = dyn_cast<FixedVectorType>(use->getType()); vector && vector->getNumElements() < 32)
      variation.components &= (1U << vector->getNumElements()) - 1;
    if (variation.components == 0)
      return;
    if (isa<BranchInst, SwitchInst>(use.getUser()))
      add_joins(*cast<Instruction>(use.getUser())->getParent(), variation.source);
    else
      add(use.getUser(), {reach(use, variation.components), variation.source});
  }

  /// Where the paths from a varying branch join, a phi has a value from each. A loop's header is no such place, since
  /// the lanes that are in a loop are all in the same iteration.
  void add_joins(BasicBlock &branch, StringRef source) {
    const DominatorTree &dominators = dominators_.try_emplace(branch.getParent(), *branch.getParent()).first->second;
    for (const DomTreeNode *child : *dominators[&branch]) {
      BasicBlock *join = child->getBlock();
      if (none_of(predecessors(join), [&](const BasicBlock *from) { return dominators.dominates(join, from); }))
        for (PHINode &phi : join->phis())
          if (!phi.getType()->isVectorTy())
            add(&phi, {all_components, source});
    }
  }

  const ir::Program &program_;
  SmallDenseMap<const Function *, const ir::EntryPoint *> entry_points_;
  std::map<Function *, DominatorTree> dominators_;
  DenseMap<const Value *, Variation> varying_;
  SmallVector<Value *> work_;
};

/// The uses of resource arrays at an index that is neither constant nor marked.
SmallVector<std::pair<ir::Call, ir::ResourceOperand>> unmarked_indices(const ir::Program &program) {
  SmallVector<std::pair<ir::Call, ir::ResourceOperand>> found;
  if (any_of(program.resources.declarations(), [](const Declaration &one) { return bool(one.array_length); }))
    for (const ir::Call &call :
         program.calls.all([](const ir::Callee &callee) { return callee.takes(Role::Resource); }))
      for (const Role role : {Role::Resource, Role::Sampler, Role::Sampled})
        if (call.has(role))
          if (const ir::ResourceOperand used = call.resource(role); !used.is_non_uniform && !isa<Constant>(used.index))
            found.emplace_back(call, used);
  return found;
}

/// For each block that only some threads reach, the reason. Threads that part at a branch meet again at its
/// post-dominator.
DenseMap<const BasicBlock *, StringRef> divergent_blocks(Function &function, const Lanes &lanes) {
  DenseMap<const BasicBlock *, StringRef> blocks;
  std::optional<PostDominatorTree> meetings;
  for (BasicBlock *block : ReversePostOrderTraversal(&function)) {
    const Instruction *branch = block->getTerminator();
    const StringRef source = branch->getNumSuccessors() > 1 ? lanes.source_of(branch->getOperand(0)) : "";
    if (source.empty() || blocks.contains(block))
      continue;
    if (!meetings)
      meetings.emplace(function);
    const BasicBlock *meeting = (*meetings)[block]->getIDom()->getBlock();
    for (SmallVector<BasicBlock *> work(successors(block)); !work.empty();)
      if (BasicBlock *next = work.pop_back_val(); next != meeting && blocks.try_emplace(next, source).second)
        append_range(work, successors(next));
  }
  return blocks;
}

} // namespace

void warn_of_divergence(const ir::Program &program, Diagnostics &diagnostics) {
  const auto indices = unmarked_indices(program);
  SmallVector<ir::Call> barriers = program.calls.all(Operation::Barrier);
  erase_if(barriers, [](const ir::Call &barrier) {
    return (barrier.constant(Role::Semantics).value_or(0) & ir::mask_of(BarrierFlag::GroupSync)) == 0 ||
           barrier.instruction().getParent()->isEntryBlock();
  });
  if (indices.empty() && barriers.empty())
    return;

  const Lanes lanes(program);
  struct Finding {
    Location location;
    FlowMessage message;
    StringRef source, array;
  };
  SmallVector<Finding> findings;
  for (const auto &[call, used] : indices)
    findings.push_back(
        {call.location(), FlowMessage::VaryingIndex, lanes.source_of(used.index), program.resources[used.id].name});
  SmallDenseMap<Function *, DenseMap<const BasicBlock *, StringRef>> divergent;
  for (const ir::Call &barrier : barriers) {
    BasicBlock *block = barrier.instruction().getParent();
    const auto [found, is_new] = divergent.try_emplace(block->getParent());
    if (is_new)
      found->second = divergent_blocks(*block->getParent(), lanes);
    findings.push_back({barrier.location(), FlowMessage::DivergentBarrier, found->second.lookup(block), ""});
  }
  erase_if(findings, [](const Finding &finding) { return finding.source.empty(); });
  sort(findings, [](const Finding &a, const Finding &b) {
    return std::tie(a.location, a.array, a.source) < std::tie(b.location, b.array, b.source);
  });
  for (const Finding &finding : findings)
    diagnostics.report_once(finding.location, finding.message, finding.source, finding.array);
}

} // namespace bindery::flow
