// Makes a function's values right again after its edges have been led through new blocks.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace llvm {
class BasicBlock;
class DominatorTree;
} // namespace llvm

namespace bindery::passes {

using BlockSet = llvm::SmallPtrSet<const llvm::BasicBlock *, 16>;

/// The phis of the `rerouted` blocks still name their old predecessors. Carries each value through the `junctions`
/// that now lie between. `order` has every block, each after those that lead to it but by a back edge.
void reroute_phis(llvm::ArrayRef<llvm::BasicBlock *> order, const BlockSet &junctions, const BlockSet &rerouted);

/// Adds phis for the values that no longer dominate their uses, though every path that can run still defines them.
void restore_dominance(llvm::ArrayRef<llvm::BasicBlock *> blocks, const llvm::DominatorTree &dominators);

/// A pointer or a handle cannot be in a phi. So those of a block are worked out again, from indices that can, in front
/// of each use whose block cannot share them.
void repeat_at_uses(llvm::BasicBlock &block, llvm::function_ref<bool(const llvm::BasicBlock *)> can_share);

} // namespace bindery::passes
