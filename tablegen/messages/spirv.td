// Messages of the SPIR-V back end.

class SPIRVMessage<Severity severity, string text> : Table<"spirv_messages">, Message<severity, text>;

// What the options rule out.
def NeedsEnvironmentSPIRVMessage
    : SPIRVMessage<Error, "this needs the SPIR-V capability %0, and so '-fspv-target-env=%1' or later">;
def TooManyIdsSPIRVMessage : SPIRVMessage<Error, "the module needs an id bound of %0, but '-fspv-max-id' is %1">;
def ExtensionNotAllowedSPIRVMessage : SPIRVMessage<Error, "this needs %0, which no '-fspv-extension' allows">;
def SharedGroupSizeSPIRVMessage
    : SPIRVMessage<Error, "a specialized thread group would hold for every entry point of the library; '-fspv-target-env=vulkan1.3' gives each its own">;
def SpecializedQuadsSPIRVMessage
    : SPIRVMessage<Error, "which threads form a quad depends on whether the group's width and height are even, which is not known until the pipeline sets them">;
def ExportSPIRVMessage
    : SPIRVMessage<Error, "Vulkan has no exported functions; '%0' needs '-fspv-target-env=universal1.5'">;
def NothingToEmitSPIRVMessage : SPIRVMessage<Error, "the library has no entry point and no exported function">;

// Resources.
def BadResourceSPIRVMessage : SPIRVMessage<Error, "'%0' cannot be used on Vulkan: %1">;
def BadMemberSPIRVMessage : SPIRVMessage<Error, "member '%0' of '%1' cannot be placed: %2">;
def OtherResourceSPIRVMessage : SPIRVMessage<Note, "'%0' is declared here">;
def EmptyElementSPIRVMessage : SPIRVMessage<Error, "'%0' cannot be used on Vulkan: its element has no size">;
let Group = "attachment-index" in
def NoAttachmentIndexSPIRVMessage : SPIRVMessage<Warning,
  "'%0' has no '[[vk::input_attachment_index]]', so it can only be a depth or stencil attachment of dynamic rendering">;
def CombinedSamplerAloneSPIRVMessage
    : SPIRVMessage<Error, "'%0' is part of a combined image sampler, and samples only the texture at its own binding and index">;
def FlattenedIndexSPIRVMessage
    : SPIRVMessage<Error, "with '-fspv-flatten-resource-arrays', an index into '%0' must be within its length">;
def OrderedOutsidePixelSPIRVMessage
    : SPIRVMessage<Error, "Vulkan orders accesses to '%0' only in a pixel shader">;
def BufferStatusSPIRVMessage : SPIRVMessage<Error, "Vulkan gives no status for a structured or byte address buffer">;
def VariableOffsetSPIRVMessage : SPIRVMessage<Error, "Vulkan takes only a constant offset when sampling">;
def ComparedChannelSPIRVMessage : SPIRVMessage<Error, "Vulkan gathers comparisons only of the red channel">;
let Group = "dxc-difference" in
def GatherCornersSPIRVMessage
    : SPIRVMessage<Advice, "each offset gives the texel that Direct3D does, but DXC takes the top left ones for Vulkan">;
def ComparedIntegersSPIRVMessage : SPIRVMessage<Error, "only floats can be compared with a reference, and '%0' holds integers">;
def FloatComparisonSPIRVMessage
    : SPIRVMessage<Error, "Vulkan has no atomic comparison of floats; use a byte address buffer or 'asuint'">;
def AtomicFormatSPIRVMessage
    : SPIRVMessage<Error, "Vulkan has atomics only for image formats of one 32-bit or 64-bit channel, which '%0' lacks">;
let Group = "binding-conflict" in
def SharedBindingSPIRVMessage : SPIRVMessage<Advice,
  "'%0' and '%1' share binding %2 of set %3, but no one descriptor can serve both; move one with '[[vk::binding]]', "
  "or with '-fvk-b-shift', '-fvk-t-shift', '-fvk-s-shift' or '-fvk-u-shift'">;

// Stages.
def NoBuiltInSPIRVMessage : SPIRVMessage<Error, "on Vulkan, '%0' cannot be an %1 of a %2 shader">;
def UnknownBuiltInSPIRVMessage : SPIRVMessage<Error, "'[[vk::builtin]]' has no '%0'">;
def SharedLocationSPIRVMessage : SPIRVMessage<Error, "'%0' and '%1' share location %2">;
def BuiltInTypeSPIRVMessage : SPIRVMessage<Error, "on Vulkan, '%0' must have the type '%1'">;
def WrongOwnerSPIRVMessage : SPIRVMessage<Error, "on Vulkan, '%0' must be declared once for each %1">;
def TooManyFactorsSPIRVMessage : SPIRVMessage<Error, "'%0' has at most %1 components in all">;
def FlatBuiltInSPIRVMessage : SPIRVMessage<Error, "'%0' cannot be 'nointerpolation'">;
def SharedBuiltInSPIRVMessage
    : SPIRVMessage<Error, "on Vulkan this is the same built-in as an earlier %0, and one variable cannot serve both">;
def WrittenInputSPIRVMessage : SPIRVMessage<Error, "'%0' is an input, and cannot be written">;
def LocationTooLargeSPIRVMessage : SPIRVMessage<Error, "the locations of '%0' do not fit in 32 bits">;
def NoFactorsSPIRVMessage : SPIRVMessage<Error, "the patch constant function must give %0">;
def BlendIndexSPIRVMessage : SPIRVMessage<Error,
  "'[[vk::index]]' is for a pixel shader's targets, and must be 0, or 1 together with '[[vk::location(0)]]'">;
def InterpolatedAndPerVertexSPIRVMessage
    : SPIRVMessage<Error, "'%0' is also read at a vertex, so it must be 'nointerpolation'">;
def NoStorageSPIRVMessage : SPIRVMessage<Error, "%0 shaders cannot use %1">;
def SecondVariableSPIRVMessage : SPIRVMessage<Error, "on Vulkan, a shader can use only one %0">;
def NoGroupSPIRVMessage : SPIRVMessage<Error, "%0 shaders have no thread group to wait for">;
def TooManyOutputsSPIRVMessage : SPIRVMessage<Error, "this count is %0, but the shader's array has room for %1">;
def ClockScopeSPIRVMessage : SPIRVMessage<Error, "a clock's scope must be 'vk::DeviceScope' or 'vk::SubgroupScope'">;
def NotInterpolatedSPIRVMessage : SPIRVMessage<Error, "Vulkan cannot evaluate '%0' at another place or vertex">;
def NoPartitioningSPIRVMessage : SPIRVMessage<Error, "Vulkan has no '%0' partitioning">;
def DerivativeGroupSPIRVMessage : SPIRVMessage<Error,
  "derivatives need a thread group whose width and height are even, or whose size is a multiple of four">;
let Group = "reconvergence" in
def NoReconvergenceSPIRVMessage : SPIRVMessage<Advice,
  "'-fspv-enable-maximal-reconvergence' is left out of this shader, which traces a ray, reports a hit or calls a shader">;
let Group = "ignored-attributes" in
def WaveSizeSPIRVMessage
    : SPIRVMessage<Warning, "SPIR-V cannot hold '[WaveSize]'; ask for a subgroup size when creating the pipeline">;

// The module.
def InexpressibleSPIRVMessage : SPIRVMessage<Error, "SPIR-V cannot express '%0' here">;
def LiteralOperandSPIRVMessage : SPIRVMessage<Error, "the argument of a '[[vk::ext_literal]]' parameter must be a constant">;
def UndefinedTypeSPIRVMessage : SPIRVMessage<Error, "'%0' is used, but no call of a '[[vk::ext_type_def]]' function defines it">;
def OpaqueInBufferSPIRVMessage : SPIRVMessage<Error, "'%0' has no size, so no buffer can hold it">;
def InstructionTooLongSPIRVMessage
    : SPIRVMessage<Error, "a table or a string is too long for the 65535 words of a SPIR-V instruction">;
def LimitSPIRVMessage : SPIRVMessage<Error, "SPIR-V allows at most %0 %1">;
def InvalidSPIRVMessage : SPIRVMessage<Error, "the SPIR-V that this gives is not valid: %0">;
def NotValidatedSPIRVMessage
    : SPIRVMessage<Note, "the validator does not know %0, and checked the module without what that adds">;
def NotValidatedAtAllSPIRVMessage
    : SPIRVMessage<Note, "the validator does not know a type of this module, perhaps from %0, and could not check it">;
