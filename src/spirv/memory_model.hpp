// How accesses and barriers say which invocations must see a write.
//
// Under GLSL450 a decoration on the variable says it, and a barrier covers all memory. Under Vulkan's memory model an
// access is private to its invocation unless it says otherwise, and a barrier must ask to publish and to fetch writes.
#pragma once

#include "spirv/module_builder.hpp"

namespace bindery::spirv {

/// Under Vulkan's memory model, the mask of an access's operands and the scope that then follows, if any.
struct AccessOperands {
  Word mask = 0;
  WordList scope{};
};

/// Appends the mask and the scope, unless the mask is empty.
WordList with_access(WordList operands, const AccessOperands &access);

void set_sharing(ModuleBuilder &module, Id variable, Sharing sharing);

/// For OpLoad and OpStore. They are memory operands, and for an image's texels image operands.
AccessOperands pointer_operands(ModuleBuilder &module, Typed variable, bool is_write);
AccessOperands texel_operands(ModuleBuilder &module, Id variable, bool is_write);

/// The scope of all the invocations on the device.
Id device_scope(ModuleBuilder &module);

/// The semantics of a barrier that orders these classes of memory.
Id barrier_semantics(ModuleBuilder &module, Word memory);

} // namespace bindery::spirv
