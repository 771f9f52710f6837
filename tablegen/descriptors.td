// How each target classifies resources.

// DXIL's ResourceKind, with the facets that select it.
class DXILKind<int number, HandleType handle, Payload payload, Shape shape = NoShape> : Table<"resources"> {
  int Number = number;
  HandleType HandleType = handle;
  Payload Payload = payload;
  Shape Shape = shape;
  bit Arrayed = false;
  bit Multisampled = false;
  bit ThroughView = false;
}

class DXILTexture<int number, Shape shape, bit arrayed = false, bit multisampled = false>
    : DXILKind<number, !if(multisampled, DXMultisampledHandleType, DXTextureHandleType), TexelsPayload, shape> {
  let Arrayed = arrayed;
  let Multisampled = multisampled;
}

def InvalidDXILKind : DXILKind<0, NoHandleType, TexelsPayload>;
def Texture1DDXILKind : DXILTexture<1, Line>;
def Texture2DDXILKind : DXILTexture<2, Plane>;
def Texture2DMSDXILKind : DXILTexture<3, Plane, multisampled = true>;
def Texture3DDXILKind : DXILTexture<4, Volume>;
def TextureCubeDXILKind : DXILTexture<5, Cube>;
def Texture1DArrayDXILKind : DXILTexture<6, Line, arrayed = true>;
def Texture2DArrayDXILKind : DXILTexture<7, Plane, arrayed = true>;
def Texture2DMSArrayDXILKind : DXILTexture<8, Plane, arrayed = true, multisampled = true>;
def TextureCubeArrayDXILKind : DXILTexture<9, Cube, arrayed = true>;
def TypedBufferDXILKind : DXILKind<10, DXTypedHandleType, TexelsPayload, Linear>;
def RawBufferDXILKind : DXILKind<11, DXRawHandleType, BytesPayload>;
def StructuredBufferDXILKind : DXILKind<12, DXRawHandleType, StructuresPayload>;
def CBufferDXILKind : DXILKind<13, DXConstantsHandleType, ConstantsPayload>;
def SamplerDXILKind : DXILKind<14, DXSamplerHandleType, SamplerPayload>;
def TBufferDXILKind : DXILKind<15, DXViewHandleType, ConstantsPayload> { let ThroughView = true; }
def RTAccelerationStructureDXILKind : DXILKind<16, DXAccelerationStructureHandleType, AccelerationStructurePayload>;
def FeedbackTexture2DDXILKind : DXILKind<17, DXFeedbackHandleType, FeedbackPayload, Plane>;
def FeedbackTexture2DArrayDXILKind : DXILKind<18, DXFeedbackHandleType, FeedbackPayload, Plane> { let Arrayed = true; }

defvar DXILKinds = !instances<DXILKind>();

// DXIL's ComponentType.
class DXILComponent<int number, Domain domain, int width> : Table<"resources"> {
  int Number = number;
  Domain Domain = domain;
  int Bits = width;
  Normalization Normalization = ?;
}
def InvalidDXILComponent : DXILComponent<0, BooleanDomain, 0>;
def I1DXILComponent : DXILComponent<1, BooleanDomain, 32>;
def I16DXILComponent : DXILComponent<2, SignedDomain, 16>;
def U16DXILComponent : DXILComponent<3, UnsignedDomain, 16>;
def I32DXILComponent : DXILComponent<4, SignedDomain, 32>;
def U32DXILComponent : DXILComponent<5, UnsignedDomain, 32>;
def I64DXILComponent : DXILComponent<6, SignedDomain, 64>;
def U64DXILComponent : DXILComponent<7, UnsignedDomain, 64>;
def F16DXILComponent : DXILComponent<8, RealDomain, 16>;
def F32DXILComponent : DXILComponent<9, RealDomain, 32>;
def F64DXILComponent : DXILComponent<10, RealDomain, 64>;
def SNormF16DXILComponent : DXILComponent<11, RealDomain, 16> { let Normalization = SNorm; }
def UNormF16DXILComponent : DXILComponent<12, RealDomain, 16> { let Normalization = UNorm; }
def SNormF32DXILComponent : DXILComponent<13, RealDomain, 32> { let Normalization = SNorm; }
def UNormF32DXILComponent : DXILComponent<14, RealDomain, 32> { let Normalization = UNorm; }
def SNormF64DXILComponent : DXILComponent<15, RealDomain, 64> { let Normalization = SNorm; }
def UNormF64DXILComponent : DXILComponent<16, RealDomain, 64> { let Normalization = UNorm; }

// A VkDescriptorType, and the SPIR-V storage class of its variables.
class Descriptor<string name, int number, int storage_class = 0> : Table<"resources"> {
  let Name = "VK_DESCRIPTOR_TYPE_" # name;
  int Number = number;
  int StorageClass = storage_class;
  // One combined image sampler can serve all such variables at its binding.
  bit Combinable = false;
}
def NoDescriptor : Descriptor<"MAX_ENUM", 0x7FFFFFFF>;
let Combinable = true in {
  def SamplerDescriptor : Descriptor<"SAMPLER", 0>;
  def CombinedImageSamplerDescriptor : Descriptor<"COMBINED_IMAGE_SAMPLER", 1>;
  def SampledImageDescriptor : Descriptor<"SAMPLED_IMAGE", 2>;
}
def StorageImageDescriptor : Descriptor<"STORAGE_IMAGE", 3>;
def UniformTexelBufferDescriptor : Descriptor<"UNIFORM_TEXEL_BUFFER", 4>;
def StorageTexelBufferDescriptor : Descriptor<"STORAGE_TEXEL_BUFFER", 5>;
def UniformBufferDescriptor : Descriptor<"UNIFORM_BUFFER", 6, 2>;
def StorageBufferDescriptor : Descriptor<"STORAGE_BUFFER", 7, 12>;
def InputAttachmentDescriptor : Descriptor<"INPUT_ATTACHMENT", 10>;
def AccelerationStructureDescriptor : Descriptor<"ACCELERATION_STRUCTURE_KHR", 1000150000>;
