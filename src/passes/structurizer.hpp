// Turns any reducible control flow graph into the nested selections and loops that SPIR-V demands.
#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Dominators.h>

#include <vector>

namespace bindery::passes {

/// The operands of a header block's OpSelectionMerge or OpLoopMerge.
struct Construct {
  llvm::BasicBlock *merge = nullptr;
  /// Null for a selection.
  llvm::BasicBlock *continue_target = nullptr;
  /// A loop's `!llvm.loop`, if it has one.
  llvm::MDNode *loop_hints = nullptr;
};

struct Structure {
  /// All blocks, each after its predecessors, not counting back edges.
  std::vector<llvm::BasicBlock *> order;
  llvm::DenseMap<const llvm::BasicBlock *, Construct> constructs;
  llvm::DominatorTree dominators;
  /// The most constructs that lie around one block.
  unsigned nesting = 0;
};

/// Where to place a short block that runs just before a loop is left. Inside the loop, no branch after the loop has to
/// choose among such blocks. After the loop, all exits lead straight to the merge block.
enum class ExitCode : std::uint8_t { InsideLoop, AfterLoop };

/// Rewrites a function that has no unreachable block. No block is duplicated, so all the invocations that reach a block
/// in one iteration run it together.
Structure structurize(llvm::Function &function, ExitCode exit_code);

} // namespace bindery::passes
