#include "passes/origins.hpp"

#include "ir/access_path.hpp"
#include "passes/steps.hpp"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace bindery::passes {
namespace {

SmallVector<Value *, 2> trace(const ir::Calls &calls, Value *value) {
  SmallSetVector<Value *, 8> seen;
  SmallVector<Value *, 2> found;
  seen.insert(value);
  for (size_t i = 0; i < seen.size(); ++i) {
    Value *next = seen[i];
    // Memory that is declared without contents, such as groupshared memory, is an origin itself.
    auto *table = dyn_cast<GlobalVariable>(next);
    if (isa<GetElementPtrInst, AllocaInst>(next) || (table && table->hasInitializer())) {
      if (!isa<AllocaInst>(next))
        seen.insert(table ? table->getInitializer() : cast<User>(next)->getOperand(0));
      for (User *user : next->users())
        if (isa<GetElementPtrInst, StoreInst>(user))
          seen.insert(isa<StoreInst>(user) ? user->getOperand(0) : user);
    } else if (const auto *phi = dyn_cast<PHINode>(next)) {
      for (const auto [from, incoming] : zip(phi->blocks(), phi->incoming_values()))
        if (!is_never_taken(calls, *from, *phi->getParent()))
          seen.insert(incoming);
    } else if (isa<SelectInst, LoadInst>(next)) {
      seen.insert_range(drop_begin(cast<User>(next)->operand_values(), isa<SelectInst>(next) ? 1 : 0));
    } else if (auto *list = dyn_cast<Constant>(next); list && next->getType()->isArrayTy()) {
      for (unsigned element = 0; element < ir::part_count(next->getType()); ++element)
        seen.insert(list->getAggregateElement(element));
    } else {
      found.push_back(next);
    }
  }
  return found;
}

} // namespace

ArrayRef<Value *> Origins::of(Value *value) {
  // All loads from one variable have the same origins, so they share an answer.
  if (auto *load = dyn_cast<LoadInst>(value))
    if (const std::optional<ir::AccessPath> path = ir::access_path(load->getPointerOperand()))
      value = path->variable;
  const auto [entry, is_new] = known_.try_emplace(value);
  if (is_new)
    entry->second = trace(calls_, value);
  return entry->second;
}

bool Origins::has_several_resources(Value *number) {
  const ArrayRef<Value *> all = of(number);
  return all_of(all, IsaPred<ConstantInt>) && count_if(all, std::not_fn(is_no_resource)) > 1;
}

bool is_no_resource(const Value *number) {
  const auto *id = dyn_cast_or_null<ConstantInt>(number);
  return id && id->equalsInt(ir::no_resource);
}

} // namespace bindery::passes
