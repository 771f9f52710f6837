// Turns local arrays of constants into constant globals. A local array that is indexed at run time lives in slow
// memory, and every invocation would fill it anew.
#include "passes/debug_values.hpp"
#include "passes/filled_arrays.hpp"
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

} // namespace

void make_constant_globals(Function &function) {
  for (const auto &[variable, stores, loads] : filled_arrays(function)) {
    llvm::Type *type = variable->getAllocatedType();
    // An array that is mostly unwritten stays local, since a global's initializer would spell out every element.
    if (stores.size() * 2 < type->getArrayNumElements() ||
        !all_of(stores, [](const StoreInst *store) { return isa<Constant>(store->getValueOperand()); }))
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
