// Why the library refuses something.

class Reason<string text> : Table<"reasons"> {
  string Text = text;
}

// A resource type that HLSL does not allow, on any target.
class TypeReason<string text> : Reason<text>;
def NeedsElementReason : TypeReason<"this kind of resource needs an element type">;
def TakesNoElementReason : TypeReason<"this kind of resource takes no element type">;
def NotTexelReason : TypeReason<"the element of a typed buffer or a texture must be a scalar or a vector">;
def TexelTooLargeReason : TypeReason<"the element of a typed buffer or a texture must fit in four 32-bit words">;
def NotStructReason : TypeReason<"the element of a buffer of constants must be a struct">;
def NotNormalizableReason : TypeReason<"only floating-point types can be snorm or unorm">;
def NotMultisampledReason : TypeReason<"only a multisampled texture has a sample count">;
def TooManySamplesReason : TypeReason<"a texture has at most 128 samples">;
def NotWriteableReason : TypeReason<"only a writeable resource can be globallycoherent">;
def TakesNoFormatReason : TypeReason<"only a typed buffer or a writeable texture has an image format">;

// Spellings.
def UnknownKindReason : Reason<"no kind of resource has this name">;
def UnknownElementReason : Reason<"no scalar, vector or matrix type has this name">;
def UnknownFeedbackReason : Reason<"a feedback texture takes SAMPLER_FEEDBACK_MIN_MIP or SAMPLER_FEEDBACK_MIP_REGION_USED">;
def UnknownFormatReason : Reason<"no image format has this name">;
def MalformedReason : Reason<"a resource type is written as KIND or KIND<ELEMENT>">;

// What a target cannot express.
def NoDXILKindReason : Reason<"DirectX has a closed set of resource kinds, and none has this shape and access">;
def NoDXILSubpassReason : Reason<"DirectX has no subpass inputs">;
def NoDXILCombinedReason : Reason<"DirectX has no combined image samplers">;
def NoVulkanFeedbackReason : Reason<"Vulkan has no sampler feedback">;
def NoDoubleTexelsReason : Reason<"Vulkan has no images or texel buffers of doubles">;
def FormatMismatchReason : Reason<"the image format holds another type than the element's">;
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
