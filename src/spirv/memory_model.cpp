#include "spirv/memory_model.hpp"

namespace bindery::spirv {
namespace {

/// The bits that pointers and texels have for the same purposes.
struct AccessMasks {
  Word non_private, make_available, make_visible;
};

AccessOperands operands_for(ModuleBuilder &module, Sharing sharing, bool is_write, AccessMasks masks) {
  if (!module.has_vulkan_memory_model() || sharing == Sharing::None)
    return {};
  if (sharing == Sharing::AtBarriers)
    return {masks.non_private};
  return {masks.non_private | (is_write ? masks.make_available : masks.make_visible), {device_scope(module)}};
}

} // namespace

WordList with_access(WordList operands, const AccessOperands &access) {
  if (access.mask != 0)
    operands.push_back(access.mask);
  operands.append(access.scope);
  return operands;
}

void set_sharing(ModuleBuilder &module, Id variable, Sharing sharing) {
  if (module.has_vulkan_memory_model())
    module.sharing[variable] = sharing;
  else if (sharing != Sharing::AtBarriers)
    module.decorate(variable, sharing == Sharing::Coherent ? spv::DecorationCoherent : spv::DecorationVolatile);
}

AccessOperands pointer_operands(ModuleBuilder &module, Typed variable, bool is_write) {
  const spv::StorageClass storage = variable.type->storage;
  // Loading an image reads none of its texels.
  if (storage == spv::StorageClassUniformConstant)
    return {};
  const bool is_shared = storage == spv::StorageClassWorkgroup || storage == spv::StorageClassPhysicalStorageBuffer;
  const Sharing sharing = is_shared ? Sharing::AtBarriers : module.sharing.lookup(variable);
  if (sharing == Sharing::Volatile)
    return {spv::MemoryAccessVolatileMask};
  return operands_for(module, sharing, is_write,
                      {spv::MemoryAccessNonPrivatePointerMask, spv::MemoryAccessMakePointerAvailableMask,
                       spv::MemoryAccessMakePointerVisibleMask});
}

AccessOperands texel_operands(ModuleBuilder &module, Id variable, bool is_write) {
  return operands_for(module, module.sharing.lookup(variable), is_write,
                      {spv::ImageOperandsNonPrivateTexelMask, spv::ImageOperandsMakeTexelAvailableMask,
                       spv::ImageOperandsMakeTexelVisibleMask});
}

Id device_scope(ModuleBuilder &module) {
  // Vulkan's model renames GLSL450's `Device`, and gives that name to a wider scope that needs a further feature.
  return module.number(module.has_vulkan_memory_model() ? spv::ScopeQueueFamily : spv::ScopeDevice);
}

Id barrier_semantics(ModuleBuilder &module, Word memory) {
  if (memory != 0)
    memory |= spv::MemorySemanticsAcquireReleaseMask;
  if (memory != 0 && module.has_vulkan_memory_model())
    memory |= spv::MemorySemanticsMakeAvailableMask | spv::MemorySemanticsMakeVisibleMask;
  return module.number(memory);
}

} // namespace bindery::spirv
