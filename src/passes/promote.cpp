// Promotes local variables to SSA values. LLVM's SROA would do this by byte offsets, and leave types and addresses that
// neither target has.
#include "passes/debug_values.hpp"
#include "passes/steps.hpp"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>
#include <llvm/Transforms/Utils/SSAUpdater.h>

using namespace llvm;

namespace bindery::passes {
namespace {

bool is_only_accessed(const Value *pointer) {
  return all_of(pointer->users(), [](const User *user) { return isa<LoadInst, StoreInst>(user); });
}

bool has_constant_first_index(const User *user) {
  const auto *address = dyn_cast<GetElementPtrInst>(user);
  const auto *index = address ? dyn_cast<ConstantInt>(address->getOperand(2)) : nullptr;
  // An index that is out of range does not count until it has been clamped.
  return index && index->getValue().ult(ir::part_count(address->getSourceElementType()));
}

bool is_reset(const User *user) { return isa<StoreInst>(user) && isa<PoisonValue>(user->getOperand(0)); }

bool can_split(const AllocaInst &variable) {
  return variable.getAllocatedType()->isArrayTy() &&
         all_of(variable.users(), [](const User *user) { return has_constant_first_index(user) || is_reset(user); });
}

/// Gives each element that is used a variable of its own.
void split(AllocaInst &array, SmallVectorImpl<AllocaInst *> &pending) {
  llvm::Type *element_type = array.getAllocatedType()->getArrayElementType();
  SmallDenseMap<Value *, AllocaInst *, 16> elements;
  SmallVector<User *, 1> resets;
  copy_if(array.users(), std::back_inserter(resets), is_reset);
  for (User *user : make_early_inc_range(array.users())) {
    if (is_reset(user))
      continue;
    auto *address = cast<GetElementPtrInst>(user);
    AllocaInst *&element = elements[address->getOperand(2)];
    if (!element) {
      element =
          pending.emplace_back(new AllocaInst(element_type, 0, nullptr, array.getAlign(), "", array.getIterator()));
      describe_element(array, cast<ConstantInt>(address->getOperand(2))->getZExtValue(), *element);
      for (User *reset : resets)
        new StoreInst(PoisonValue::get(element_type), element, cast<Instruction>(reset)->getIterator());
    }
    ir::Values indices(address->indices());
    indices.erase(indices.begin() + 1);
    Value *replacement = element;
    if (indices.size() > 1)
      replacement = GetElementPtrInst::Create(element_type, element, indices, "", address->getIterator());
    address->replaceAllUsesWith(replacement);
    address->eraseFromParent();
  }
  for (User *reset : resets)
    cast<Instruction>(reset)->eraseFromParent();
  array.eraseFromParent();
}

Value *extract(IRBuilder<> &builder, Value *whole, Value *index) {
  if (whole->getType()->isVectorTy())
    return builder.CreateExtractElement(whole, index);
  return builder.CreateExtractValue(whole, cast<ConstantInt>(index)->getZExtValue());
}

Value *insert(IRBuilder<> &builder, Value *whole, ArrayRef<Value *> indices, Value *part) {
  if (indices.size() > 1)
    part = insert(builder, extract(builder, whole, indices[0]), indices.drop_front(), part);
  if (whole->getType()->isVectorTy())
    return builder.CreateInsertElement(whole, part, indices[0]);
  return builder.CreateInsertValue(whole, part, cast<ConstantInt>(indices[0])->getZExtValue());
}

/// Turns accesses to parts of a vector or a matrix into accesses to the whole, if that is possible for all of them.
void widen_accesses(AllocaInst &variable) {
  llvm::Type *type = variable.getAllocatedType();
  const auto can_widen = [type](const User *user) {
    if (!isa<GetElementPtrInst>(user))
      return isa<LoadInst, StoreInst>(user);
    // A long vector with a run-time index stays in memory, since each access would otherwise copy all of it.
    return is_only_accessed(user) &&
           ((type->isVectorTy() && !ir::is_long_vector(type)) || has_constant_first_index(user));
  };
  if (!(type->isVectorTy() || ir::is_float_matrix(type)) || !all_of(variable.users(), can_widen))
    return;
  for (User *user : to_vector(variable.users())) {
    auto *address = dyn_cast<GetElementPtrInst>(user);
    if (!address)
      continue;
    const ir::Values indices(drop_begin(address->indices()));
    for (User *access : make_early_inc_range(address->users())) {
      IRBuilder<> builder(cast<Instruction>(access));
      Value *value = builder.CreateLoad(type, &variable);
      if (auto *store = dyn_cast<StoreInst>(access)) {
        builder.CreateStore(insert(builder, value, indices, store->getValueOperand()), &variable);
      } else {
        for (Value *index : indices)
          value = extract(builder, value, index);
        access->replaceAllUsesWith(value);
      }
      cast<Instruction>(access)->eraseFromParent();
    }
    address->eraseFromParent();
  }
}

void promote_from_loads(AllocaInst &variable) {
  describe_stores(variable);
  new StoreInst(Constant::getNullValue(variable.getAllocatedType()), &variable, std::next(variable.getIterator()));
  SmallVector<Instruction *> accesses(map_range(variable.users(), CastTo<Instruction>));
  SSAUpdater updater;
  LoadAndStorePromoter(accesses, updater).run(accesses);
  variable.eraseFromParent();
}

} // namespace

bool promote_variables(Function &function) {
  SmallVector<AllocaInst *, 32> pending, promotable;
  for (Instruction &instruction : function.getEntryBlock())
    if (auto *variable = dyn_cast<AllocaInst>(&instruction))
      pending.push_back(variable);
  while (!pending.empty()) {
    AllocaInst *variable = pending.pop_back_val();
    if (can_split(*variable)) {
      split(*variable, pending);
      continue;
    }
    widen_accesses(*variable);
    if (!isAllocaPromotable(variable))
      continue;
    promotable.push_back(variable);
    // Poison would spread to all that is computed from the variable.
    for (User *user : variable->users())
      if (is_reset(user))
        user->setOperand(0, UndefValue::get(variable->getAllocatedType()));
  }
  if (promotable.empty())
    return false;
  // To place phis, mem2reg searches all the blocks that follow a store, far beyond the variable's last use. That is
  // slow in a long function, so there the search starts from the loads instead.
  constexpr size_t many_blocks = 256;
  if (function.size() > many_blocks)
    erase_if(promotable, [](AllocaInst *variable) {
      return count_if(variable->users(), IsaPred<StoreInst>) > 1 && (promote_from_loads(*variable), true);
    });
  DominatorTree dominators(function);
  const PromotionRecords records(function, promotable);
  PromoteMemToReg(promotable, dominators);
  return true;
}

void remove_resets(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function)))
    if (is_reset(&instruction))
      instruction.eraseFromParent();
}

} // namespace bindery::passes
