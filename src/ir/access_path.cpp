#include "ir/access_path.hpp"

#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::ir {

llvm::Type *variable_type(const Value *variable) {
  const auto *local = dyn_cast<AllocaInst>(variable);
  return local ? local->getAllocatedType() : cast<GlobalVariable>(variable)->getValueType();
}

std::optional<AccessPath> access_path(Value *pointer) {
  AccessPath path{pointer, {}};
  if (auto *address = dyn_cast<GetElementPtrInst>(pointer)) {
    path.variable = address->getPointerOperand();
    append_range(path.indices, drop_begin(address->indices()));
  }
  return isa<AllocaInst, GlobalVariable>(path.variable) ? std::optional(path) : std::nullopt;
}

} // namespace bindery::ir
