// Calls of HLSL's intrinsics in LLVM IR: making them, and reading them back.
#pragma once

#include "ir/keys.hpp"
#include "support/diagnostics.hpp"

#include <bindery/generated/intrinsics.hpp>
#include <bindery/generated/signatures_rows.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/ValueHandle.h>

#include <deque>

namespace llvm {
class IRBuilderBase;
}

namespace bindery::ir {

/// One operand of a call. A resource takes three: its number, its index in an array, and whether that is non-uniform.
struct Operand {
  Role role;
  llvm::Value *value;
  /// The type of a resource's handle, which is set only in the first of its three operands.
  llvm::Type *handle_type = nullptr;
};
using Operands = llvm::SmallVector<Operand, 8>;

/// What one declaration of a generated intrinsic takes.
struct Callee {
  const IntrinsicInfo *intrinsic;
  /// Those of the intrinsic's `operand_roles`, with `LeftOut` for what this declaration does not take.
  llvm::SmallVector<Role, 8> roles;
  /// All the roles that are present, including those that the intrinsic implies and a status among the results.
  Set<Role> present;

  /// Whether its calls have the role or, if that is the intrinsic's `rest_role`, may have it.
  bool takes(Role role) const { return present.contains(role) || intrinsic->rest_role == role; }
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
  Scalar scalar() const;
  Role role_of(const llvm::Use &operand) const;
  Location location() const;
  bool is_wave_operation() const { return intrinsic().convergent && intrinsic().effect == Effect::Observes; }
  /// Whether it matters which lanes run the call together. It does if the call reads other lanes' values, or if they
  /// must agree on a resource's index.
  bool depends_on_other_lanes() const;

  /// The operands that have this role, which stand together. For a resource, those of the call that makes its handle.
  llvm::MutableArrayRef<llvm::Use> operands(Role role) const;
  /// All that `Calls::create` needs to make the call again, with what its intrinsic implies.
  Operands operands() const;
  /// Returns the first operand with this role, or the constant that the intrinsic implies, or else null.
  llvm::Value *operand(Role role) const;
  bool has(Role role) const {
    return callee_->present.contains(role) || (callee_->intrinsic->rest_role == role && !rest().empty());
  }
  std::optional<std::int64_t> constant(Role role) const;
  /// This may be called only after the passes have resolved resources.
  ResourceOperand resource(Role role = Role::Resource) const;

private:
  llvm::MutableArrayRef<llvm::Use> rest() const {
    return {instruction_->arg_begin() + callee_->roles.size(), instruction_->arg_end()};
  }

  llvm::CallInst *instruction_;
  const Callee *callee_;
};

/// The generated intrinsics that one module declares.
class Calls {
public:
  explicit Calls(llvm::Module &module);

  std::optional<Call> match(llvm::Value *value) const;
  std::optional<Call> match(llvm::Value *value, Operation operation) const;
  /// Every call for which `wanted` holds, in no particular order but the same on every run.
  llvm::SmallVector<Call> all(llvm::function_ref<bool(const Callee &)> wanted) const;
  llvm::SmallVector<Call> all(Operation operation) const;

  /// Each operand goes to the place that the intrinsic has for its role, and a resource's through a handle.
  /// `is_pure` overrides the intrinsic's effect, for reads of what no shader writes.
  llvm::CallInst *create(llvm::IRBuilderBase &builder, const IntrinsicInfo &intrinsic, Scalar scalar,
                         llvm::Type *result, llvm::ArrayRef<Operand> operands, Location location, bool is_pure = false);

private:
  llvm::Value *create_handle(llvm::IRBuilderBase &builder, llvm::ArrayRef<Operand> resource);
  llvm::Function *declare(const IntrinsicInfo &intrinsic, llvm::FunctionType *type);
  void add(llvm::Function &function, const IntrinsicInfo &intrinsic);
  llvm::AttributeList attributes(Scalar scalar, bool is_pure);

  llvm::Module &module_;
  std::deque<Callee> storage_;
  /// The function of each of those, or null if it has been erased.
  std::deque<llvm::WeakVH> functions_;
  llvm::DenseMap<const llvm::Value *, const Callee *> callees_;
  llvm::DenseMap<std::pair<const IntrinsicInfo *, llvm::Type *>, llvm::Function *> declarations_;
  llvm::DenseMap<std::pair<Scalar, unsigned>, llvm::AttributeList> attributes_;
};

/// The intrinsic through which the compiler itself performs an operation.
const IntrinsicInfo &intrinsic_for(Operation operation);

/// The bits of a barrier's `Memory` or `Semantics` that a flag stands for.
constexpr std::uint32_t mask_of(BarrierFlag flag) { return info(flag).value; }

/// Where an instruction or a function stands in the source, for errors that come after the front end.
void set_location(llvm::Instruction &instruction, Location location);
void set_location(llvm::GlobalObject &object, Location location);
Location location_of(const llvm::Instruction &instruction);
Location location_of(const llvm::GlobalObject &object);

} // namespace bindery::ir
