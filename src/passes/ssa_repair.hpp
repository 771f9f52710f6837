// Restores SSA form after a function's edges have been redirected through new blocks.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallPtrSet.h>

namespace llvm {
class BasicBlock;
class DominatorTree;
class Use;
} // namespace llvm

namespace bindery::passes {

using BlockSet = llvm::SmallPtrSet<const llvm::BasicBlock *, 16>;

/// Where a value must be available for this use. For a phi, that is the block that the value comes from.
llvm::BasicBlock *block_of(const llvm::Use &use);

/// The phis of the `rerouted` blocks still name their old predecessors. This carries each value through the `junctions`
/// that now lie between. `order` lists all blocks, each after its predecessors, not counting back edges.
void reroute_phis(llvm::ArrayRef<llvm::BasicBlock *> order, const BlockSet &junctions, const BlockSet &rerouted);

/// Adds phis for the values that no longer dominate their uses, though every path that can run still defines them.
void restore_dominance(llvm::ArrayRef<llvm::BasicBlock *> blocks, const llvm::DominatorTree &dominators);

/// A phi cannot hold a pointer or a handle, but it can hold their indices. So the block's pointers and handles are
/// recomputed before each use in a block for which `can_share` is false.
void repeat_at_uses(llvm::BasicBlock &block, llvm::function_ref<bool(const llvm::BasicBlock *)> can_share);

} // namespace bindery::passes
