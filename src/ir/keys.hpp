// The names of the IR's own metadata and attributes. docs/ir.md says what each holds.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace bindery::ir::key {

using llvm::StringLiteral;

/// All of the named metadata starts with this, which a back end may not leave in its output.
inline constexpr StringLiteral prefix = "hlsl.";

// Named metadata.
inline constexpr StringLiteral entry_points = "hlsl.entry_points";
inline constexpr StringLiteral variables = "hlsl.variables";
inline constexpr StringLiteral subobjects = "hlsl.subobjects";
inline constexpr StringLiteral spirv_types = "hlsl.spirv_types";

// Metadata of instructions and globals.
inline constexpr StringLiteral location = "srcloc";
inline constexpr StringLiteral control_flow_hint = "hlsl.controlflow.hint";
inline constexpr StringLiteral relaxed_precision = "hlsl.relaxed_precision";
inline constexpr StringLiteral type = "hlsl.type";
inline constexpr StringLiteral types = "hlsl.types";
inline constexpr StringLiteral sizes = "hlsl.sizes";
inline constexpr StringLiteral dimensions = "hlsl.dimensions";
inline constexpr StringLiteral spirv_decorations = "spirv.decorations";
inline constexpr StringLiteral spirv_storage_class = "spirv.storage_class";

// Attributes of calls, functions and parameters.
inline constexpr StringLiteral scalar = "hlsl.scalar";
inline constexpr StringLiteral exported = "hlsl.export";
inline constexpr StringLiteral partitioning = "hlsl.partitioning";
inline constexpr StringLiteral imported = "hlsl.import";
inline constexpr StringLiteral symbol = "hlsl.symbol";
inline constexpr StringLiteral constructor = "hlsl.constructor";
inline constexpr StringLiteral actions = "hlsl.actions";
inline constexpr StringLiteral out = "hlsl.out";
inline constexpr StringLiteral inout = "hlsl.inout";
inline constexpr StringLiteral spirv_instruction = "spirv.instruction";
inline constexpr StringLiteral spirv_set = "spirv.set";
inline constexpr StringLiteral spirv_literal = "spirv.literal";
inline constexpr StringLiteral spirv_reference = "spirv.reference";
inline constexpr StringLiteral spirv_modes = "spirv.modes";
inline constexpr StringLiteral spirv_capabilities = "spirv.capabilities";
inline constexpr StringLiteral spirv_extensions = "spirv.extensions";

} // namespace bindery::ir::key
