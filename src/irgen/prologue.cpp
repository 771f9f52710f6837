#include "irgen/prologue.hpp"

#include <llvm/IR/Instructions.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bindery::irgen {

void Prologue::add(const sema::Variable &variable, bool keeps_order, llvm::function_ref<Part()> generate) {
  if (keeps_order)
    ranks_[&variable] = 2 * variable.order;
  const llvm::SaveAndRestore reads(latest_read_, 0U);
  const Part part = generate();
  parts_.insert({ranks_.try_emplace(&variable, latest_read_ | 1).first->second, part});
}

void Prologue::link(llvm::BasicBlock *entry, llvm::BasicBlock *body) const {
  llvm::BasicBlock *last = entry;
  for (const auto &[rank, part] : parts_) {
    llvm::BranchInst::Create(part.first, last);
    last = part.last;
  }
  llvm::BranchInst::Create(body, last);
}

} // namespace bindery::irgen
