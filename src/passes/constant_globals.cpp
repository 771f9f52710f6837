// Turns local arrays of constants into constant globals. A local array that is indexed at run time lives in slow
// memory, and every invocation would fill it anew.
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"

#include <llvm/IR/Module.h>

#include <map>

using namespace llvm;

namespace bindery::passes {
namespace {

/// The constants stored to a variable or to a part of it: the last store to the whole, and later stores to its parts.
class Contents {
public:
  void store(ArrayRef<Use> indices, Constant *value) {
    if (!indices.empty())
      return parts_[cast<ConstantInt>(indices.front())->getZExtValue()].store(indices.drop_front(), value);
    whole_ = value;
    parts_.clear();
  }

  Constant *value(Constant *before) const {
    before = whole_ ? whole_ : before;
    if (parts_.empty())
      return before;
    SmallVector<Constant *> values;
    for (unsigned i = 0; i < ir::part_count(before->getType()); ++i)
      values.push_back(before->getAggregateElement(i));
    for (const auto &[index, part] : parts_)
      values[index] = part.value(values[index]);
    if (auto *structure = dyn_cast<StructType>(before->getType()))
      return ConstantStruct::get(structure, values);
    auto *array = dyn_cast<ArrayType>(before->getType());
    return array ? ConstantArray::get(array, values) : ConstantVector::get(values);
  }

private:
  Constant *whole_ = nullptr;
  std::map<std::uint64_t, Contents> parts_;
};

ArrayRef<Use> indices_of(const StoreInst &store) {
  const auto *address = dyn_cast<GetElementPtrInst>(store.getPointerOperand());
  return address ? ArrayRef(address->idx_begin() + 1, address->idx_end()) : ArrayRef<Use>();
}

/// Returns the variable's stores in order, provided that they all store constants at constant indices, and all stand in
/// one block, before any load in that block. Otherwise the result is empty.
SmallVector<StoreInst *> constant_stores(AllocaInst &variable) {
  SmallVector<User *> accesses;
  for (User *user : variable.users())
    isa<GetElementPtrInst>(user) ? append_range(accesses, user->users()) : accesses.push_back(user);

  SmallVector<StoreInst *> stores;
  for (User *access : accesses) {
    if (isa<LoadInst>(access))
      continue;
    auto *store = dyn_cast<StoreInst>(access);
    if (!store || !isa<Constant>(store->getValueOperand()) || !all_of(indices_of(*store), IsaPred<ConstantInt>) ||
        (!stores.empty() && stores.back()->getParent() != store->getParent()))
      return {};
    stores.push_back(store);
  }
  sort(stores, [](const StoreInst *left, const StoreInst *right) { return left->comesBefore(right); });
  const auto reads_early = [&](const User *access) {
    const auto *load = dyn_cast<LoadInst>(access);
    return load && load->getParent() == stores.back()->getParent() && load->comesBefore(stores.back());
  };
  return stores.empty() || any_of(accesses, reads_early) ? SmallVector<StoreInst *>() : stores;
}

} // namespace

void make_constant_globals(Function &function) {
  SmallVector<AllocaInst *> arrays;
  for (Instruction &instruction : function.getEntryBlock())
    if (auto *variable = dyn_cast<AllocaInst>(&instruction); variable && variable->getAllocatedType()->isArrayTy())
      arrays.push_back(variable);

  for (AllocaInst *variable : arrays) {
    llvm::Type *type = variable->getAllocatedType();
    const SmallVector<StoreInst *> stores = constant_stores(*variable);
    // An array that is mostly unwritten stays local, since a global's initializer would spell out every element.
    if (stores.size() * 2 < type->getArrayNumElements() || stores.empty())
      continue;
    describe_stores(*variable);
    Contents contents;
    for (StoreInst *store : stores) {
      contents.store(indices_of(*store), cast<Constant>(store->getValueOperand()));
      store->eraseFromParent();
    }
    variable->replaceAllUsesWith(new GlobalVariable(*function.getParent(), type, /*isConstant=*/true,
                                                    GlobalValue::InternalLinkage,
                                                    contents.value(Constant::getNullValue(type)), "table"));
    variable->eraseFromParent();
  }
}

} // namespace bindery::passes
