// What each of the IR's operations becomes. Each function gives the components of the call's result.
#pragma once

#include "directx/lower/builder.hpp"

namespace bindery::directx {

// instructions.cpp
Components lower_instruction(Builder &builder, const ir::Call &call);

// textures.cpp
Components load_texel(Builder &builder, const ir::Call &call);
Components store_texel(Builder &builder, const ir::Call &call);
Components sample(Builder &builder, const ir::Call &call);
Components gather(Builder &builder, const ir::Call &call);
Components query_level_of_detail(Builder &builder, const ir::Call &call);
Components query_dimensions(Builder &builder, const ir::Call &call);
/// Whether the load found all its tiles, as the status that the shader sees.
llvm::Value *status_of(Builder &builder, llvm::ArrayRef<llvm::Value *> loads);

// buffers.cpp
Components load_from_buffer(Builder &builder, const ir::Call &call);
Components store_to_buffer(Builder &builder, const ir::Call &call);
/// Of the scalar that a call reaches in a structured or byte address buffer.
Components buffer_location(Builder &builder, const ir::Call &call);

// synchronization.cpp
Components atomic_on_resource(Builder &builder, const ir::Call &call);
Components atomic_on_memory(Builder &builder, const ir::Call &call, llvm::Value *pointer);
Components barrier(Builder &builder, const ir::Call &call);

// stage_variables.cpp
Components read_variable(Builder &builder, const ir::Call &call);
Components write_variable(Builder &builder, const ir::Call &call);

} // namespace bindery::directx
