// Common subexpression elimination, for the passes and for the DXIL that is lowered from their result.
#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Instructions.h>

namespace bindery::ir {

/// Finds repeated computations. Instructions must be given in depth-first order over the dominator tree. Such a walk
/// never returns to the blocks that an instruction dominates once it has left them, so only the latest of several equal
/// instructions needs to be kept.
class CommonValues {
public:
  explicit CommonValues(unsigned expected_count = 0) : known_(expected_count) {}

  /// An equal instruction that `may_use` accepts, which it may do only if that then dominates this one. If there is
  /// none, it remembers this one and gives null. Instructions are only equal if they have the same `variant`, such as
  /// the state of memory that they read.
  llvm::Instruction *find_earlier(llvm::Instruction &instruction, unsigned variant,
                                  llvm::function_ref<bool(llvm::Instruction &)> may_use) {
    const auto [entry, is_new] = known_.insert({&instruction, variant});
    if (is_new || entry->instruction == &instruction)
      return nullptr;
    llvm::Instruction &earlier = *entry->instruction;
    if (may_use(earlier))
      return &earlier;
    entry->instruction = &instruction;
    return nullptr;
  }

private:
  struct Computation {
    llvm::Instruction *instruction;
    unsigned variant;
  };

  struct SameComputation {
    static Computation getEmptyKey() { return {llvm::DenseMapInfo<llvm::Instruction *>::getEmptyKey(), 0}; }
    static Computation getTombstoneKey() { return {llvm::DenseMapInfo<llvm::Instruction *>::getTombstoneKey(), 0}; }
    static unsigned getHashValue(const Computation &key) {
      std::uint64_t hash = (key.instruction->getOpcode() * 31) + key.variant;
      for (const llvm::Value *operand : key.instruction->operand_values())
        hash = (hash ^ reinterpret_cast<std::uintptr_t>(operand)) * 0x9E3779B97F4A7C15;
      // DXIL takes each component of a result with an instruction of its own.
      if (const auto *extract = llvm::dyn_cast<llvm::ExtractValueInst>(key.instruction))
        hash += std::uint64_t{extract->getIndices().front()} << 32;
      return hash >> 32;
    }
    static bool isEqual(const Computation &a, const Computation &b) {
      const auto is_marker = [](const Computation &key) {
        return key.instruction == getEmptyKey().instruction || key.instruction == getTombstoneKey().instruction;
      };
      if (is_marker(a) || is_marker(b))
        return a.instruction == b.instruction;
      return a.variant == b.variant && a.instruction->isIdenticalToWhenDefined(b.instruction);
    }
  };

  llvm::DenseSet<Computation, SameComputation> known_;
};

} // namespace bindery::ir
