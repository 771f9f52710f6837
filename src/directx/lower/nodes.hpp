// Operations on a node's inputs, outputs and records.
#pragma once

#include "directx/lower/builder.hpp"

namespace bindery::directx {

/// In the IR a node object is an `i32` whose value means nothing. This gives each a DXIL handle, for one function.
class NodeLowering {
public:
  explicit NodeLowering(Builder &builder) : builder_(builder) {}

  /// Lowers `node_parameter`, or any call that has the role `Node`.
  Components lower(const ir::Call &call);
  /// Returns the address that a `record_address` call has become, or null for any other pointer.
  llvm::Value *address(llvm::Value *pointer) const { return made_.lookup(pointer).value; }
  /// To be called once all instructions are lowered.
  void complete_phis();

private:
  /// What a call has made: the handle of an object, or an address in a record.
  struct Made {
    llvm::Value *value = nullptr;
    NodeObject type;
  };

  /// The value is null unless the object is the result of one call, whichever way control reaches it.
  Made handle(llvm::Value *object);
  llvm::Value *follow(llvm::Value *object, llvm::Type *handle_type);
  Components parameter(const ir::Call &call);
  Components define(const ir::Call &call, llvm::Value *handle, const NodeObject &type);
  Components access(const ir::Call &call, const Made &records);

  Builder &builder_;
  llvm::DenseMap<const llvm::Value *, Made> made_;
  /// The phis of objects whose counterparts in `made_` have no operands yet.
  llvm::SmallVector<llvm::PHINode *, 0> open_phis_;
};

} // namespace bindery::directx
