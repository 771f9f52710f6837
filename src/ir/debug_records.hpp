// The debug records that say where a source variable's value is: see docs/debugging.md.
#pragma once

#include "ir/components.hpp"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace bindery::ir {

using DebugRecord = llvm::DbgVariableRecord;

/// A variable in one inlined call. `place` is in the variable's scope.
struct DebugVariable {
  llvm::DILocalVariable *variable;
  const llvm::DILocation *place;

  static DebugVariable of(const DebugRecord &record) { return {record.getVariable(), record.getDebugLoc()}; }
  bool operator==(const DebugVariable &) const = default;
};

/// A `#dbg_value`. When control passes it, one scalar of a variable takes one component of a value.
struct DebugValue {
  static DebugValue of(const DebugRecord &record);

  /// Null if the scalar is unavailable from here on.
  llvm::Value *value;
  /// Counted over all the scalars in the value.
  unsigned component;
  /// Where the scalar is in the variable, in bits.
  std::uint64_t offset, bits;
};

/// A `#dbg_declare`. It says which scalars of a variable an alloca holds. In `struct { int a; float2 b; } s[4]`, the
/// alloca for `b` has the offset 32 and the strides 96 and 32.
struct DebugStorage {
  static DebugStorage of(const DebugRecord &record);
  /// The storage in one element, or nothing if the variable is elsewhere.
  std::optional<DebugStorage> at(std::uint64_t index) const;
  /// Whether an alloca of this type is one piece of the variable, without gaps.
  bool is_contiguous(llvm::Type *type) const;

  std::uint64_t offset = 0, bits = 0;
  /// For a parameter that refers to a part of its argument, the indices that lead to that part.
  llvm::SmallVector<std::uint64_t, 2> path{};
  /// One for each further index.
  llvm::SmallVector<std::uint64_t, 4> strides{};
};

/// Both put the record after any others that stand before `position`.
void add_record(DebugVariable variable, DebugValue value, llvm::BasicBlock &block, llvm::BasicBlock::iterator position);
void add_record(DebugVariable variable, const DebugStorage &storage, llvm::AllocaInst &memory);

/// The list is empty, and costs nothing, without debug information.
llvm::SmallVector<DebugRecord *, 0> records_in(llvm::Function &function);
llvm::SmallVector<DebugRecord *, 0> records_in(llvm::BasicBlock &block);

/// Makes each record name the value that its component was first computed in, and not one that it was only moved to.
void follow_components(llvm::Function &function);
/// For values that are about to be replaced by their scalars. `scalars_of` gives none for a value that stays.
void follow_scalars(llvm::Function &function,
                    llvm::function_ref<llvm::SmallVector<llvm::Value *>(llvm::Value *)> scalars_of);
/// Whether the record's value has been computed on every way to it. Structuring adds ways that are never taken.
bool is_available(const DebugRecord &record, const llvm::DominatorTree &dominators);

} // namespace bindery::ir
