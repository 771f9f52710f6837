// The `dx.op.*` functions of a module: declaring them, and reading calls of them back.
#pragma once

#include "directx/tables.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/IR/Instructions.h>

namespace bindery::directx {

struct OperationCall {
  llvm::CallInst &instruction;
  const DXILOpInfo &op;

  llvm::ArrayRef<llvm::Use> operands(Role role) const;
  /// Returns the first operand with this role, or null.
  llvm::Value *operand(Role role) const;
  /// Returns an operand by its position, not counting the opcode.
  llvm::Value *operand(unsigned index) const { return instruction.getArgOperand(index + 1); }
  std::uint64_t constant(Role role) const;
};

class Operations {
public:
  Operations(llvm::Module &module, bool has_16bit_types) : module_(module), has_16bit_types_(has_16bit_types) {}

  /// `overload` is null for an operation that has none.
  llvm::Function *declare(DXILOp op, llvm::Type *overload);
  llvm::Type *type(DXILType type, llvm::Type *overload = nullptr);
  /// For lowered code, in which every call is of an operation.
  std::optional<OperationCall> match(llvm::Value *value) const;

  static bool has_overload(const DXILOpInfo &op, const llvm::Type *type);

private:
  llvm::Module &module_;
  bool has_16bit_types_;
  llvm::DenseMap<std::pair<const DXILOpInfo *, llvm::Type *>, llvm::Function *> declarations_;
  llvm::SmallDenseMap<unsigned, const DXILOpInfo *, 32> by_opcode_;
  llvm::SmallPtrSet<const llvm::Value *, 32> declared_;
};

} // namespace bindery::directx
