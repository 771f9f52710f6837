// Names for the SPIR-V operands that inline SPIR-V needs most, and pointers into groupshared memory.
#pragma once

namespace vk {

enum Scope {
  ScopeCrossDevice,
  ScopeDevice,
  ScopeWorkgroup,
  ScopeSubgroup,
  ScopeInvocation,
  ScopeQueueFamily,
  ScopeShaderCallKHR,
  ScopeQueueFamilyKHR = ScopeQueueFamily,
  ScopeMax = 0x7FFFFFFF
};

enum StorageClass { StorageClassWorkgroup = 4 };

enum MemoryAccessMask {
  MemoryAccessMaskNone = 0,
  MemoryAccessVolatileMask = 1 << 0,
  MemoryAccessAlignedMask = 1 << 1,
  MemoryAccessNontemporalMask = 1 << 2,
  MemoryAccessMakePointerAvailableMask = 1 << 3,
  MemoryAccessMakePointerVisibleMask = 1 << 4,
  MemoryAccessNonPrivatePointerMask = 1 << 5,
  MemoryAccessAliasScopeINTELMaskMask = 1 << 16,
  MemoryAccessNoAliasINTELMaskMask = 1 << 17,
  MemoryAccessMakePointerAvailableKHRMask = MemoryAccessMakePointerAvailableMask,
  MemoryAccessMakePointerVisibleKHRMask = MemoryAccessMakePointerVisibleMask,
  MemoryAccessNonPrivatePointerKHRMask = MemoryAccessNonPrivatePointerMask
};

enum CooperativeMatrixUse {
  CooperativeMatrixUseMatrixAKHR,
  CooperativeMatrixUseMatrixBKHR,
  CooperativeMatrixUseMatrixAccumulatorKHR,
  CooperativeMatrixUseMax = 0x7FFFFFFF
};

enum CooperativeMatrixLayout {
  CooperativeMatrixLayoutRowMajorKHR,
  CooperativeMatrixLayoutColumnMajorKHR,
  CooperativeMatrixLayoutRowBlockedInterleavedARM = 4202,
  CooperativeMatrixLayoutColumnBlockedInterleavedARM,
  CooperativeMatrixLayoutMax = 0x7FFFFFFF
};

enum CooperativeMatrixOperandsMask {
  CooperativeMatrixOperandsMaskNone = 0,
  CooperativeMatrixOperandsMatrixASignedComponentsKHRMask = 1 << 0,
  CooperativeMatrixOperandsMatrixBSignedComponentsKHRMask = 1 << 1,
  CooperativeMatrixOperandsMatrixCSignedComponentsKHRMask = 1 << 2,
  CooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask = 1 << 3,
  CooperativeMatrixOperandsSaturatingAccumulationKHRMask = 1 << 4
};

// It is const, because a pointer that is chosen at run time would need the capability VariablePointers.
template <typename T>
using WorkgroupSpirvPointer =
    const vk::SpirvOpaqueType</* OpTypePointer */ 32, vk::Literal<vk::integral_constant<uint, StorageClassWorkgroup> >, T>;

// The argument must be a groupshared variable, or a part of one.
template <typename T>
[[vk::ext_instruction(/* OpCopyObject */ 83)]] WorkgroupSpirvPointer<T> GetGroupSharedAddress([[vk::ext_reference]] T place);

} // namespace vk
