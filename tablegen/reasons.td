// Why the library refuses something.

class Reason<string text> : Table<"reasons"> {
  string Text = text;
}

// A reason why a resource cannot be mapped to a target. These can also appear in a `static_assert`.
class ResourceReason<string text> : Reason<text>;

// What HLSL does not allow, on any target.
def NeedsElementReason : ResourceReason<"this kind of resource needs an element type">;
def TakesNoElementReason : ResourceReason<"this kind of resource takes no element type">;
def NotTexelReason : ResourceReason<"the element of a typed buffer or a texture must be a scalar or a vector">;
def TexelTooLargeReason : ResourceReason<"the element of a typed buffer or a texture must fit in four 32-bit words">;
def NotStructReason : ResourceReason<"the element of a buffer of constants must be a struct">;
def NotNormalizableReason : ResourceReason<"only floating-point types can be snorm or unorm">;
def NotMultisampledReason : ResourceReason<"only a multisampled texture has a sample count">;
def TooManySamplesReason : ResourceReason<"a texture has at most 128 samples">;
def NotWriteableReason : ResourceReason<"only a writeable resource can be globallycoherent or reordercoherent">;
def LongConstantsReason : ResourceReason<"a buffer of constants cannot hold a vector of more than 4 components">;
def TakesNoFormatReason : ResourceReason<"only a typed buffer or a writeable texture has an image format">;

// Spellings.
def UnknownKindReason : Reason<"no kind of resource has this name">;
def UnknownElementReason : Reason<"no scalar, vector or matrix type has this name">;
def UnknownFeedbackReason
    : Reason<"a feedback texture takes SAMPLER_FEEDBACK_MIN_MIP or SAMPLER_FEEDBACK_MIP_REGION_USED">;
def UnknownFormatReason : Reason<"no image format has this name">;
def MalformedReason : Reason<"a resource type is written as KIND or KIND<ELEMENT>">;

// What a target cannot express.
def NoDXILKindReason : ResourceReason<"DirectX has a closed set of resource kinds, and none has this shape and access">;
def NoDXILSubpassReason : ResourceReason<"DirectX has no subpass inputs">;
def NoDXILCombinedReason : ResourceReason<"DirectX has no combined image samplers">;
def NoVulkanFeedbackReason : ResourceReason<"Vulkan has no sampler feedback">;
def NoDoubleTexelsReason : ResourceReason<"Vulkan has no images or texel buffers of doubles">;
def FormatMismatchReason : ResourceReason<"the image format holds another type than the element's">;
def NoDXILScalarReason : ResourceReason<"DirectX has no scalar of this width and encoding">;
def NoSPIRVScalarReason : ResourceReason<"SPIR-V has no scalar of this width and encoding">;
def NoSPIRVLongVectorReason : ResourceReason<"SPIR-V has no vectors of more than 4 components">;
def NoEncodedTexelsReason : ResourceReason<"SPIR-V has no images or texel buffers of a scalar with an encoding">;
def NoLLVMHandleReason : ResourceReason<"LLVM 22 has no handle type for this resource">;
def NoVulkanImageReason : Reason<"SPIR-V has such an image, but Vulkan does not">;
def NoVulkanFormatReason : Reason<"Vulkan has no image format with this number">;
def NoLLVMAccessReason : Reason<"LLVM 22 can reach only buffers that have a binding">;
def NoLLVMSizeReason : Reason<"LLVM 22 can give only the size of a DirectX buffer that is not of constants">;
def NoClangInterlockReason : Reason<"LLVM's SPIR-V back end has no rasterizer-ordered views">;
def UnsupportedElementReason : Reason<"the element is not made of HLSL's scalars, vectors, matrices, arrays and structs">;
def UnknownHandleReason : Reason<"no resource has this handle type">;

// Layouts.
def MemberOverlapsReason : Reason<"its offset makes it overlap another member">;
def MemberMisalignedReason : Reason<"its offset is not aligned as its type requires">;
def TypeTooLargeReason : Reason<"it takes 2 GiB or more">;

// Bindings.
def RegistersOverlapReason : Reason<"its registers overlap those of another resource">;
def NoFreeBindingReason : Reason<"its space has no room left for it">;
def BindingTooLargeReason : Reason<"its binding does not fit in 32 bits">;
def NeedsRegisterReason : Reason<"-fvk-bind-register requires every resource to have a register">;
def RegisterNotBoundReason : Reason<"no -fvk-bind-register option names its register">;
def GlobalsNotBoundReason : Reason<"-fvk-bind-register requires -fvk-bind-globals for the loose globals">;
def DescriptorsDifferReason : Reason<"it shares its binding with a resource that needs another type of descriptor">;
