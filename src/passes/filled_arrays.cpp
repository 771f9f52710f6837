#include "passes/filled_arrays.hpp"

#include "ir/access_path.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Function.h>

using namespace llvm;

namespace bindery::passes {
namespace {

std::optional<FilledArray> as_filled(AllocaInst &variable) {
  SmallVector<User *> accesses;
  for (User *user : variable.users())
    isa<GetElementPtrInst>(user) ? append_range(accesses, user->users()) : accesses.push_back(user);

  FilledArray array{&variable, {}, {}};
  for (User *access : accesses) {
    if (auto *load = dyn_cast<LoadInst>(access)) {
      array.loads.push_back(load);
      continue;
    }
    auto *store = dyn_cast<StoreInst>(access);
    if (!store || !all_of(ir::access_path(store->getPointerOperand())->indices, IsaPred<ConstantInt>) ||
        (!array.stores.empty() && array.stores.back()->getParent() != store->getParent()))
      return std::nullopt;
    array.stores.push_back(store);
  }
  sort(array.stores, [](const StoreInst *left, const StoreInst *right) { return left->comesBefore(right); });
  const auto reads_early = [&](const LoadInst *load) {
    return load->getParent() == array.stores.back()->getParent() && load->comesBefore(array.stores.back());
  };
  return array.stores.empty() || any_of(array.loads, reads_early) ? std::nullopt : std::optional(std::move(array));
}

} // namespace

SmallVector<FilledArray, 0> filled_arrays(Function &function) {
  SmallVector<FilledArray, 0> arrays;
  for (Instruction &instruction : function.getEntryBlock())
    if (auto *variable = dyn_cast<AllocaInst>(&instruction); variable && variable->getAllocatedType()->isArrayTy())
      if (std::optional<FilledArray> array = as_filled(*variable))
        arrays.push_back(std::move(*array));
  return arrays;
}

} // namespace bindery::passes
