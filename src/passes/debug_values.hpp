// Keeps the debug records right while the passes change the code. None of this changes an instruction.
#pragma once

#include "ir/debug_records.hpp"
#include "support/options.hpp"

#include <llvm/ADT/DenseMap.h>

namespace llvm {
class Loop;
} // namespace llvm

namespace bindery::passes {

/// For an array that is being split: `element` takes the place of its element at `index`.
void describe_element(llvm::AllocaInst &array, std::uint64_t index, llvm::AllocaInst &element);
/// For an alloca that is about to go: each store to it gets records of what it stores.
void describe_stores(llvm::AllocaInst &memory);

/// Lives while mem2reg runs, and leaves records for the stores that it removes and the phis that it makes.
class PromotionRecords {
public:
  PromotionRecords(llvm::Function &function, llvm::ArrayRef<llvm::AllocaInst *> promoted);
  ~PromotionRecords();

  using Described = llvm::SmallVector<std::pair<ir::DebugVariable, ir::DebugStorage>, 1>;

private:
  llvm::Function &function_;
  llvm::DenseMap<const llvm::DILocalVariable *, Described> stand_ins_;
};

/// For a block whose code will run at `position`, whether or not its branch is taken. What it assigns becomes
/// unavailable there, until the record of a phi says more.
void forget_assignments(llvm::BasicBlock &block, llvm::Instruction &position);
/// Removes a block that only branches, if that is possible.
void skip_empty_block(llvm::BasicBlock &block);
/// For an edge from `from` that is about to skip `join` and lead to `taken`. The two tests tell the blocks that will
/// be reached only by that edge, and only through `join`.
void describe_shortcut(llvm::BasicBlock &from, llvm::BasicBlock &join, llvm::BasicBlock &taken,
                       llvm::function_ref<bool(const llvm::BasicBlock *)> follows_shortcut,
                       llvm::function_ref<bool(const llvm::BasicBlock *)> follows_join);
/// For a value that other values replace in some blocks. It is unavailable where `value_in` gives null.
void describe_by_block(llvm::Instruction &value, llvm::function_ref<llvm::Value *(const llvm::BasicBlock *)> value_in);
/// For a loop that is about to be unrolled, after which its instructions are those of the first iteration only.
void forget_values_after(const llvm::Loop &loop);
/// Leaves a `#dbg_declare` only where the target can express it.
void settle_storage(llvm::Function &function, Target target);

} // namespace bindery::passes
