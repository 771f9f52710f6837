// The facets: independent properties whose combination defines a resource kind.

// The number is DXIL's, and also the D3D12_DESCRIPTOR_RANGE_TYPE.
class ResourceClass<int number, string letter, string metadata> : Table<"resources"> {
  int Number = number;
  // As in `register(t0)`.
  string Letter = letter;
  string DescriptorRange = "D3D12_DESCRIPTOR_RANGE_TYPE_" # !toupper(!subst("ResourceClass", "", NAME));
  // The named metadata that lists such resources.
  string Metadata = metadata;
}
def SRV : ResourceClass<0, "t", "hlsl.srvs">;
def UAV : ResourceClass<1, "u", "hlsl.uavs">;
def CBV : ResourceClass<2, "b", "hlsl.cbufs">;
def SamplerResourceClass : ResourceClass<3, "s", "hlsl.samplers">;

// What a resource holds.
class Payload : Table<"resources"> { let NeedsCode = true; }
def TexelsPayload : Payload;     // Scalars or vectors that the hardware converts from a format
def StructuresPayload : Payload; // An array of any one type
def BytesPayload : Payload;      // Addressed by byte offset
def ConstantsPayload : Payload;  // One struct
def SamplerPayload : Payload;
def AccelerationStructurePayload : Payload;
def FeedbackPayload : Payload;

// How texels are arranged.
class Shape<int coordinates, int extents, int dim> : Table<"resources"> {
  // The components of a location, without the array layer.
  int Coordinates = coordinates;
  // The components of its size, without the array layer.
  int Extents = extents;
  // SPIR-V's Dim.
  int Dim = dim;
}
def NoShape : Shape<0, 0, 0> { let Name = "None"; }
def Linear : Shape<1, 1, 5>;
def Line : Shape<1, 1, 0>;
def Plane : Shape<2, 2, 1>;
def Volume : Shape<3, 3, 2>;
def Cube : Shape<3, 2, 3>;
def Subpass : Shape<0, 0, 6>;
// SPIR-V's Rect, a plane whose coordinates count texels. No kind of HLSL has it.
defvar RectDim = 4;

// Every access but ReadOnly can write.
class Access : Table<"resources"> {
  bit Reads = true;
}
def ReadOnly : Access;
def ReadWrite : Access;
def RasterizerOrdered : Access;

// What the hidden counter of a structured buffer is for.
class Counter : Table<"resources">;
def NoCounter : Counter { let Name = "None"; }
def OptionalCounter : Counter; // It exists only if the shader uses it
def AppendCounter : Counter;
def ConsumeCounter : Counter;

// A fact about a kind that decides which methods, and which of their parameters, it offers.
class Trait : Table<"resources"> {
  let AsSet = true;
}
def TexelsTrait : Trait;
def TextureTrait : Trait;      // Texels in a shape other than a buffer's or a subpass input's
def MipmappedTrait : Trait;    // Has levels, and can be sampled
def AddressableTrait : Trait;  // Has integer coordinates
def OffsetsTrait : Trait;      // Takes texel offsets
def GatherableTrait : Trait;
def ComparableTrait : Trait;   // Can hold depth
def MultisampledTrait : Trait;
def ArrayedTrait : Trait;
def TwoExtentsTrait : Trait;   // At least two, with the array layer
def ThreeExtentsTrait : Trait;
def WriteableTrait : Trait;
def CombinedTrait : Trait;     // Brings its own sampler
def SubpassTrait : Trait;
def StructuresTrait : Trait;
def IndexableTrait : Trait;    // Structures that are reached by index
def CountableTrait : Trait;
def AppendTrait : Trait;
def ConsumeTrait : Trait;
def BytesTrait : Trait;
def FeedbackTrait : Trait;
def SamplerTrait : Trait;
def ComparisonTrait : Trait;
def AccelerationStructureTrait : Trait;
def SampleableTrait : Trait;   // With levels or without
def WriteOnlyTrait : Trait;
// Of objects that are not resources.
def StreamTrait : Trait;
def RayQueryTrait : Trait;
def HitTrait : Trait;
def RecordsTrait : Trait;      // Holds a node's records
def ManyRecordsTrait : Trait;  // Reached by index
def CoalescedTrait : Trait;    // An input whose records are counted
def CrossGroupTrait : Trait;   // An input that several groups write to
def OutputRecordsTrait : Trait;
def NodeOutputTrait : Trait;   // One node to send records to
def NodeArrayTrait : Trait;
def EmptyNodeTrait : Trait;

// The template argument of a feedback texture.
class Feedback<string name, int number> : Table<"resources"> {
  let Name = name;
  int Number = number;
}
def MinMipFeedback : Feedback<"SAMPLER_FEEDBACK_MIN_MIP", 0>;
def MipRegionUsedFeedback : Feedback<"SAMPLER_FEEDBACK_MIP_REGION_USED", 1>;
