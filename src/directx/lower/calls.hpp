// What each of the IR's operations becomes. Each function gives the components of the call's result.
#pragma once

#include "directx/lower/nodes.hpp"

namespace bindery::directx {

class Memory;

/// Chooses among the functions below, and lowers the calls that need memory or share something within a function.
class CallLowering {
public:
  CallLowering(Builder &builder, Memory &memory) : builder_(builder), memory_(memory), nodes_(builder) {}

  /// To be called with the builder at the start of the function.
  void track_helper_lanes();
  Components lower(const ir::Call &call);
  /// To be called once all instructions are lowered.
  void finish() { nodes_.complete_phis(); }

private:
  llvm::Value *call_with_operands(DXILOp op, const ir::Call &call);
  Components call_with_payload(const ir::Call &call);
  Components lower_atomic(const ir::Call &call);
  llvm::Value *opaque_truth();
  bool is_helper_test(const ir::Call &call) const;
  Components discard(const ir::Call &call);

  Builder &builder_;
  Memory &memory_;
  NodeLowering nodes_;
  llvm::Value *opaque_truth_ = nullptr;
  llvm::Value *is_helper_ = nullptr;
};

// arithmetic.cpp
/// Returns the instruction's replacement, or null if it stays as it is.
llvm::Value *lower_arithmetic(Builder &builder, llvm::BinaryOperator &instruction);

// instructions.cpp
Components lower_instruction(Builder &builder, const ir::Call &call);

// textures.cpp
Components load_texel(Builder &builder, const ir::Call &call);
Components store_texel(Builder &builder, const ir::Call &call);
Components sample(Builder &builder, const ir::Call &call);
Components gather(Builder &builder, const ir::Call &call);
Components gather_raw(Builder &builder, const ir::Call &call);
Components query_level_of_detail(Builder &builder, const ir::Call &call);
Components query_dimensions(Builder &builder, const ir::Call &call);
/// Whether the load found all its tiles, as the status that the shader sees.
llvm::Value *status_of(Builder &builder, llvm::ArrayRef<llvm::Value *> loads);

// buffers.cpp
Components load_from_buffer(Builder &builder, const ir::Call &call);
Components store_to_buffer(Builder &builder, const ir::Call &call);
/// Returns the location of the scalar that a call accesses in a structured or byte address buffer.
Components buffer_location(Builder &builder, const ir::Call &call);

// synchronization.cpp
Components atomic_on_resource(Builder &builder, const ir::Call &call);
Components atomic_on_memory(Builder &builder, const ir::Call &call, llvm::Value *pointer);
/// For a barrier on records, `records` is their handle and `is_input` says whether they are the node's input.
Components barrier(Builder &builder, const ir::Call &call, llvm::Value *records = nullptr, bool is_input = false);

// stage_variables.cpp
Components read_variable(Builder &builder, const ir::Call &call);
Components write_variable(Builder &builder, const ir::Call &call);

} // namespace bindery::directx
