// Calls of HLSL's intrinsics in LLVM IR: making them, and reading them back.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/intrinsics.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/IR/Instructions.h>

#include <deque>

namespace llvm {
class IRBuilderBase;
}

namespace bindery::ir {

struct Operand {
  Role role;
  llvm::Value *value;
};
using Operands = llvm::SmallVector<Operand, 8>;

/// What the declaration of an `hlsl.*` function stands for.
struct Callee {
  const IntrinsicInfo *intrinsic;
  Scalar scalar;
  llvm::SmallVector<Role, 8> roles;
};

/// Which resource an operation is on.
struct ResourceOperand {
  /// The resource's place in the module's ResourceMetadata.
  unsigned id;
  /// The element of a resource array, as an i32.
  llvm::Value *index;
  bool is_non_uniform;
};

class Call {
public:
  Call(llvm::CallInst &instruction, const Callee &callee) : instruction_(&instruction), callee_(&callee) {}

  llvm::CallInst &instruction() const { return *instruction_; }
  const IntrinsicInfo &intrinsic() const { return *callee_->intrinsic; }
  Operation operation() const { return callee_->intrinsic->operation; }
  /// The generic scalar type, or else that of the data which the call moves. It tells signed from unsigned.
  Scalar scalar() const { return callee_->scalar; }
  llvm::ArrayRef<Role> roles() const { return callee_->roles; }
  Location location() const;
  bool is_wave_operation() const { return intrinsic().convergent && intrinsic().effect == Effect::Observes; }
  /// Whether it matters which lanes run it together: it reads their values, or they must agree on a resource's index.
  bool depends_on_other_lanes() const;

  /// The operands that have this role, which stand together.
  llvm::MutableArrayRef<llvm::Use> operands(Role role) const;
  Operands operands() const;
  /// Null if the call has none.
  llvm::Value *operand(Role role) const;
  bool has(Role role) const { return operand(role) != nullptr; }
  std::optional<std::int64_t> constant(Role role) const;
  /// Only once the passes have resolved resources.
  ResourceOperand resource(Role role = Role::Resource) const;

private:
  llvm::CallInst *instruction_;
  const Callee *callee_;
};

/// The `hlsl.*` functions of one module.
class Calls {
public:
  explicit Calls(llvm::Module &module);

  std::optional<Call> match(llvm::Value *value) const;
  std::optional<Call> match(llvm::Value *value, Operation operation) const;
  /// Every call for which `wanted` holds, in no particular order but the same on every run.
  llvm::SmallVector<Call> all(llvm::function_ref<bool(const Callee &)> wanted) const;
  llvm::SmallVector<Call> all(Operation operation) const;

  /// `is_pure` overrides the intrinsic's effect, for reads of what no shader writes.
  llvm::CallInst *create(llvm::IRBuilderBase &builder, const IntrinsicInfo &intrinsic, Scalar scalar,
                         llvm::Type *result, llvm::ArrayRef<Operand> operands, Location location, bool is_pure = false);

private:
  llvm::Function *declare(const Callee &callee, llvm::FunctionType *type, bool is_pure);

  llvm::Module &module_;
  std::deque<Callee> storage_;
  llvm::DenseMap<const llvm::Value *, const Callee *> callees_;
  llvm::DenseMap<std::pair<const IntrinsicInfo *, llvm::Type *>, llvm::SmallVector<llvm::Function *, 1>> declarations_;
};

/// The intrinsic through which the compiler itself performs an operation.
const IntrinsicInfo &intrinsic_for(Operation operation);

/// Where an instruction or a function stands in the source, for errors that come after the front end.
void set_location(llvm::Instruction &instruction, Location location);
void set_location(llvm::GlobalObject &object, Location location);
Location location_of(const llvm::Instruction &instruction);
Location location_of(const llvm::GlobalObject &object);

} // namespace bindery::ir
