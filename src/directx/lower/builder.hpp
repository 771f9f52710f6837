// Builds the DXIL of one function.
#pragma once

#include "directx/shader.hpp"
#include "ir/values.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>

namespace bindery::directx {

/// The scalars of a value, in order: a matrix's by rows. A long vector stays whole, and counts as one scalar.
using Components = llvm::SmallVector<llvm::Value *, 4>;

/// The operands of a DXIL operation by role.
class Arguments {
public:
  Components &operator[](Role role);
  llvm::ArrayRef<llvm::Value *> lookup(Role role) const;

private:
  llvm::SmallVector<std::pair<Role, Components>, 8> groups_;
};

/// The sum of a value that is computed at run time, which may be null, and a constant.
struct Sum {
  llvm::Value *variable = nullptr;
  std::uint32_t constant = 0;
};

unsigned count_scalars(const llvm::Type *type);
/// The type of the first scalar.
llvm::Type *scalar_of(llvm::Type *type);

class Builder : public llvm::IRBuilder<> {
public:
  Builder(Shader &shader, Routine &routine);

  /// What is built next stands for this instruction, and goes before it.
  void replace(llvm::Instruction &instruction);
  Location location() const { return routine.location_of(*source_); }
  /// Reports an error, and gives zeros for the instruction's result.
  template <class... Texts> Components refuse(DirectXMessage message, const Texts &...texts) {
    shader.error(location(), message, texts...);
    llvm::Type *type = source_->getType();
    return type->isVoidTy() ? Components() : components(llvm::Constant::getNullValue(type));
  }

  Components components(llvm::Value *value);
  /// The vector that has these scalars.
  llvm::Value *vector(llvm::ArrayRef<llvm::Value *> scalars);
  /// The hit object that the IR's 0 stands for, made once at the start of the function.
  llvm::Value *empty_hit_object();
  void set_components(llvm::Value *aggregate, Components parts) { aggregates_[aggregate] = std::move(parts); }
  llvm::Type *type_of(Scalar scalar) { return ir::value_type(Context, scalar, Target::DirectX); }

  /// Integers are fitted to the width of their parameter.
  llvm::Value *call(DXILOp op, llvm::Type *overload, llvm::ArrayRef<llvm::Value *> operands);
  llvm::Value *call(DXILOp op, llvm::Type *overload, const Arguments &arguments);
  /// Returns the first DXIL operation that performs the call's operation and takes all its operands. Reports an error
  /// if there is none.
  DXILOp operation_for(const ir::Call &call);
  /// The call's operands, with handles for resources.
  Arguments arguments(const ir::Call &call);
  Components members(llvm::Value *structure, unsigned count, unsigned first = 0);

  /// Values of `scalar` as they are stored or passed in `carrier`, and back. A bool becomes 0 or 1, minimum precision
  /// widens, and 64 bits are split into two words.
  Components encode(llvm::ArrayRef<llvm::Value *> values, Scalar scalar, llvm::Type *carrier);
  Components decode(llvm::ArrayRef<llvm::Value *> carried, Scalar scalar);

  void add(Sum &sum, llvm::Value *index, std::uint32_t stride = 1);
  llvm::Value *value(Sum sum, std::uint32_t more = 0);
  /// Hides an `i32` constant behind an addition of zero, because the validator checks the range only of constant
  /// indices.
  llvm::Value *disguised(llvm::Value *constant) {
    return Insert(llvm::BinaryOperator::CreateAdd(constant, getInt32(0)));
  }

  ResourceRecord &record(const ir::Call &call, Role role = Role::Resource) const;
  llvm::Value *handle(const ir::ResourceOperand &named);
  llvm::AllocaInst *local(llvm::Type *type);

  Shader &shader;
  Routine &routine;
  llvm::DominatorTree dominators;
  llvm::LoopInfo loops;

private:
  llvm::Value *create_handle(const ResourceRecord &record, const ir::ResourceOperand &resource);
  llvm::Value *load_symbol(const ResourceRecord &record, const ir::ResourceOperand &resource);
  llvm::BasicBlock *outside_loops(llvm::BasicBlock *block) const;
  void hoist(llvm::Instruction &instruction, llvm::BasicBlock &block);

  llvm::Instruction *source_ = nullptr;
  llvm::Value *empty_hit_object_ = nullptr;
  const unsigned location_kind_;
  llvm::DenseMap<llvm::Value *, Components> aggregates_;
  llvm::DenseMap<std::pair<unsigned, llvm::Value *>, llvm::Instruction *> handles_;
};

} // namespace bindery::directx
