// The state for emitting one function's instructions, and the functions that emit them, grouped by source file.
#pragma once

#include "spirv/entry_builder.hpp"
#include "spirv/inline_spirv.hpp"
#include "spirv/inline_types.hpp"
#include "spirv/resources.hpp"
#include "spirv/values.hpp"

#include <llvm/ADT/MapVector.h>

namespace bindery::spirv {

/// What all the functions of a module share.
struct Unit {
  Unit(ir::Program &program, const Options &options, Diagnostics &diagnostics)
      : program(program), options(options), module(options, diagnostics), resources(module, program, options),
        inline_types(module, ir::read_spirv_types(program.module, program.types), options.spirv.packing),
        referenced(referenced_variables(program)) {}

  ir::Program &program;
  const Options &options;
  ModuleBuilder module;
  Resources resources;
  InlineTypes inline_types;
  ReferencedVariables referenced;
  /// Global variables, and the specialization constants that code has read, by their names.
  llvm::DenseMap<const llvm::Value *, Typed> globals;
  /// The `[noinline]` functions that have been called. Each is written after its root.
  llvm::MapVector<llvm::Function *, Id> callees;
  /// The table of standard sample positions, once it is wanted.
  Typed sample_positions;
};

struct Emitter {
  Emitter(Unit &unit, EntryBuilder &entry, const llvm::Function &function, const llvm::DominatorTree &dominators)
      : unit(unit), module(unit.module), entry(entry), function(function), code(module, &dominators),
        values(module, code) {}

  Unit &unit;
  ModuleBuilder &module;
  EntryBuilder &entry;
  const llvm::Function &function;
  CodeBuilder code;
  Values values;
  /// The variables that the function has used, including its ray queries and reference parameters.
  llvm::DenseMap<const llvm::Value *, Typed> variables;
};

// arithmetic.cpp
/// Whether some user will want the value signed, or unsigned.
std::optional<bool> wanted_sign(const Emitter &emitter, const llvm::Instruction &instruction);
void keep_precise(Emitter &emitter, const llvm::Instruction &instruction, Typed result);
void emit_arithmetic(Emitter &emitter, llvm::Instruction &instruction);

// memory.cpp
Typed variable_of(Emitter &emitter, llvm::Value *variable);
Place place_of(Emitter &emitter, llvm::Value *pointer, llvm::Type *accessed);
void emit_memory_access(Emitter &emitter, llvm::Instruction &instruction);
void emit_address_access(Emitter &emitter, const ir::Call &call);
void emit_atomic(Emitter &emitter, const ir::Call &call);
void emit_barrier(Emitter &emitter, const ir::Call &call);

// members.cpp
/// The scalar or vector that a path reaches in a buffer or a stage variable of this type.
Place member_place(Emitter &emitter, Place place, Type type, llvm::ArrayRef<llvm::Use> path);
/// Defines the call's result, or stores its `Value`.
void access_member(Emitter &emitter, const ir::Call &call, Place place, Type type, llvm::ArrayRef<llvm::Use> path);

// buffers.cpp
Place descriptor_place(Emitter &emitter, const ir::Call &call, Role role = Role::Resource, View view = View::Own);
const Declaration &declaration_of(const Emitter &emitter, const ir::Call &call, Role role = Role::Resource);
/// Returns the place in a structured or byte address buffer that an atomic or an inline instruction works on.
Place buffer_place(Emitter &emitter, const ir::Call &call);
void emit_buffer_operation(Emitter &emitter, const ir::Call &call);

// buffer_pointers.cpp
Place pointee_place(Emitter &emitter, const ir::Call &call);
void emit_pointee_access(Emitter &emitter, const ir::Call &call);

// images.cpp
/// Returns a pointer to the texel that an atomic changes.
Typed texel_pointer(Emitter &emitter, const ir::Call &call);
void emit_image_operation(Emitter &emitter, const ir::Call &call);

// stage_access.cpp
void emit_stage_access(Emitter &emitter, const ir::Call &call);
void emit_interpolation(Emitter &emitter, const ir::Call &call);

// rays.cpp
Typed ray_query(Emitter &emitter, const llvm::Value *query);
void emit_ray_operation(Emitter &emitter, const ir::Call &call);

// operations.cpp
/// A call's `Argument`s.
WordList arguments_of(Emitter &emitter, const ir::Call &call);
/// For the instructions that take the call's resource, arguments and data, in that order.
void emit_with_data(Emitter &emitter, const ir::Call &call, spv::Op op);
void emit_call(Emitter &emitter, llvm::CallInst &call);

} // namespace bindery::spirv
