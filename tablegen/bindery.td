// Every description, in the order in which they build on each other.
#ifndef BINDERY_TD
#define BINDERY_TD

include "table.td"

// Targets
include "stages.td"
include "capabilities.td"

// Resources
include "reasons.td"
include "elements.td"
include "layouts.td"
include "formats.td"
include "facets.td"
include "handles.td"
include "descriptors.td"
include "kind.td"
include "kinds.td"
include "reference.td"

// Shaders
include "system_values.td"
include "nodes.td"

// Intrinsics and methods
include "patterns.td"
include "operations.td"
include "signatures.td"
include "intrinsics/internal.td"
include "intrinsics/math.td"
include "intrinsics/bits.td"
include "intrinsics/algebra.td"
include "intrinsics/synchronization.td"
include "intrinsics/wave.td"
include "intrinsics/graphics.td"
include "intrinsics/ray_tracing.td"
include "intrinsics/reordering.td"
include "intrinsics/texture_methods.td"
include "intrinsics/buffer_methods.td"
include "intrinsics/work_graphs.td"

// The rest of the language
include "language.td"
include "vulkan_language.td"
include "subobjects.td"

// What each intrinsic becomes
include "lowering.td"
include "formulas.td"
include "intrinsics/tessellation.td"
include "counterparts.td"

// DXIL
include "directx/flags.td"
include "directx/classes.td"
include "directx/operations.td"
include "directx/lowerings.td"
include "directx/reordering.td"
include "directx/stages.td"
include "directx/nodes.td"
include "directx/semantics.td"
include "options.td"
include "directx/root_signature.td"
include "directx/reflection.td"

// SPIR-V
include "spirv/capabilities.td"
include "spirv/stages.td"
include "spirv/built_ins.td"
include "spirv/resources.td"
include "spirv/instructions.td"
include "spirv/arithmetic.td"
include "spirv/sizes.td"
include "spirv/waves.td"
include "spirv/rays.td"

// The command line
include "flags.td"
include "host.td"

// The compiler's messages
include "messages/message.td"
include "messages/driver.td"
include "messages/directx.td"
include "messages/spirv.td"
include "messages/syntax.td"
include "messages/sema.td"
include "messages/slips.td"
include "messages/interface.td"
include "messages/irgen.td"
include "messages/passes.td"
include "messages/nodes.td"

#endif
