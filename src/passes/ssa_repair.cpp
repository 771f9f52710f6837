#include "passes/ssa_repair.hpp"

#include "ir/inline_spirv.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/SSAUpdater.h>

using namespace llvm;

namespace bindery::passes {
namespace {

/// What a phi would receive from the end of each block. A block that is absent never leads to the phi.
using Incoming = SmallDenseMap<const BasicBlock *, Value *, 8>;

/// The junctions from which `block` is reached without passing an original block.
SmallVector<BasicBlock *> junctions_before(BasicBlock *block, const BlockSet &junctions) {
  SmallSetVector<BasicBlock *, 8> found;
  for (size_t next = 0; block; block = next < found.size() ? found[next++] : nullptr)
    for (BasicBlock *source : predecessors(block))
      if (junctions.contains(source))
        found.insert(source);
  return SmallVector<BasicBlock *>(found.getArrayRef());
}

PHINode *new_phi(BasicBlock *block, llvm::Type *type, const Incoming &incoming) {
  PHINode *phi = PHINode::Create(type, 2, "", block->begin());
  for (BasicBlock *source : predecessors(block))
    phi->addIncoming(incoming.lookup_or(source, PoisonValue::get(type)), source);
  return phi;
}

/// Returns the value that arrives at a junction. A phi is made only if different values arrive. A single value may not
/// dominate its use, which `restore_dominance` repairs later.
Value *value_at(BasicBlock *junction, llvm::Type *type, const Incoming &incoming) {
  Value *only = nullptr;
  for (const BasicBlock *source : predecessors(junction))
    if (Value *value = incoming.lookup(source)) {
      if (only && only != value)
        return new_phi(junction, type, incoming);
      only = value;
    }
  return only;
}

void reroute(PHINode &phi, ArrayRef<BasicBlock *> route) {
  Incoming incoming;
  for (const auto [source, value] : zip(phi.blocks(), phi.incoming_values()))
    incoming[source] = value;
  for (BasicBlock *junction : route)
    if (Value *value = value_at(junction, phi.getType(), incoming))
      incoming[junction] = value;
  phi.replaceAllUsesWith(new_phi(phi.getParent(), phi.getType(), incoming));
  phi.eraseFromParent();
}

void repair_uses(Instruction &definition, const DominatorTree &dominators) {
  BasicBlock *home = definition.getParent(), *top = home;
  SmallVector<Use *> stranded;
  for (Use &use : definition.uses())
    if (BasicBlock *block = block_of(use); !dominators.dominates(home, block)) {
      stranded.push_back(&use);
      top = dominators.findNearestCommonDominator(top, block);
    }
  if (stranded.empty())
    return;
  SSAUpdater updater;
  updater.Initialize(definition.getType(), "");
  // Defining poison at the common dominator stops the updater's search, which would otherwise add phis to enclosing
  // loops.
  updater.AddAvailableValue(top, PoisonValue::get(definition.getType()));
  updater.AddAvailableValue(home, &definition);
  for (Use *use : stranded)
    updater.RewriteUse(*use);
}

} // namespace

BasicBlock *block_of(const Use &use) {
  auto *user = cast<Instruction>(use.getUser());
  const auto *phi = dyn_cast<PHINode>(user);
  return phi ? phi->getIncomingBlock(use) : user->getParent();
}

void reroute_phis(ArrayRef<BasicBlock *> order, const BlockSet &junctions, const BlockSet &rerouted) {
  DenseMap<const BasicBlock *, size_t> places;
  for (const auto [place, block] : enumerate(order))
    places[block] = place;
  for (BasicBlock *block : order) {
    if (!rerouted.contains(block) || block->phis().empty())
      continue;
    SmallVector<BasicBlock *> route = junctions_before(block, junctions);
    sort(route, [&](const BasicBlock *a, const BasicBlock *b) { return places[a] < places[b]; });
    for (PHINode &phi : make_early_inc_range(block->phis()))
      reroute(phi, route);
  }
}

void repeat_at_uses(BasicBlock &block, function_ref<bool(const BasicBlock *)> can_share) {
  for (Instruction &instruction : block) {
    const llvm::Type *type = instruction.getType();
    const bool is_address = type->isPointerTy() && isa<GetElementPtrInst, CallInst>(instruction);
    if (!is_address && !(type->isTargetExtTy() && ir::inline_number(type) == 0))
      continue;
    for (Use &use : make_early_inc_range(instruction.uses()))
      if (!can_share(block_of(use))) {
        Instruction *copy = instruction.clone();
        copy->insertBefore(cast<Instruction>(use.getUser())->getIterator());
        use = copy;
      }
  }
}

void restore_dominance(ArrayRef<BasicBlock *> blocks, const DominatorTree &dominators) {
  for (BasicBlock *block : blocks)
    repeat_at_uses(*block, [&](const BasicBlock *user) { return dominators.dominates(block, user); });
  for (BasicBlock *block : blocks)
    for (Instruction &instruction : *block)
      repair_uses(instruction, dominators);
}

} // namespace bindery::passes
