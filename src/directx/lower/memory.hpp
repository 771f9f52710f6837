// Variables as DXIL has them: arrays of one dimension that hold scalars or long vectors, and payloads.
#pragma once

#include "directx/lower/builder.hpp"
#include "ir/access_path.hpp"

#include <map>

namespace bindery::directx {

/// Most variables are split into an array for each member. A payload, which other shaders see, stays one struct.
class Memory {
public:
  explicit Memory(Shader &shader);

  /// In the function that is lowered next, this parameter holds the variable.
  void bind(llvm::Value *variable, llvm::Argument *parameter, const Type &type);
  /// Tells the debug information which arrays the function's local variables have become.
  void describe_arrays();
  /// Forgets the function's local variables. They are about to be freed, and new values may reuse their addresses.
  void leave_function();

  Components load(Builder &builder, llvm::LoadInst &load);
  void store(Builder &builder, llvm::StoreInst &store);
  /// Reads a long vector at a run-time index. As in DXC, that goes through a copy in memory.
  llvm::Value *load_component(Builder &builder, llvm::Value *vector, llvm::Value *index);
  /// Returns the address of one scalar, or null if the pointer cannot be resolved.
  llvm::Value *address(Builder &builder, llvm::Value *pointer, llvm::Type *scalar);

  struct Payload {
    llvm::Value *pointer;
    const Type *type;
    PayloadForm form = PayloadForm::Ray;
  };
  /// The variable as one struct.
  Payload payload(Builder &builder, llvm::Value *variable);
  const Type &type_of(const llvm::Value *variable) const;

private:
  using Path = llvm::SmallVector<llvm::Value *, 6>;
  using Visitor = llvm::function_ref<void(llvm::Value *address, llvm::Type *scalar)>;
  /// The constant indices that choose one of the arrays into which a variable is split.
  using Choices = llvm::SmallVector<unsigned, 4>;

  bool is_payload(const llvm::Value *variable) const;
  bool splits_vectors(const llvm::Value *variable);
  bool visit_scalars(Builder &builder, llvm::Value *pointer, llvm::Type *type, Visitor visit);
  llvm::Value *address_in_payload(Builder &builder, llvm::Value *variable, llvm::ArrayRef<llvm::Value *> path);
  llvm::Value *address_in_arrays(Builder &builder, llvm::Value *variable, llvm::ArrayRef<llvm::Value *> path);
  llvm::Value *create_array(Builder &builder, llvm::Value *variable, const Choices &choices, llvm::Type *type);

  Shader &shader_;
  std::map<std::pair<const llvm::Value *, Choices>, llvm::Value *> local_arrays_, global_arrays_;
  llvm::DenseMap<const llvm::Value *, bool> local_splits_, global_splits_;
  llvm::DenseMap<const llvm::Value *, llvm::AllocaInst *> vector_copies_;
  llvm::DenseMap<const llvm::Value *, Payload> local_payloads_;
  /// Groupshared variables that are given to mesh shaders; null until they are used.
  llvm::DenseMap<const llvm::Value *, llvm::GlobalVariable *> shared_payloads_;
};

/// The bytes that a payload of this type takes.
std::uint32_t payload_size(const Type &type, Stage stage);

} // namespace bindery::directx
