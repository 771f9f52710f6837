// The facets of which a resource kind is a product, and what follows from them.

class ResourceClass<string letter> : Table<"resources"> {
  // As in `register(t0)`.
  string Letter = letter;
}
def SRV : ResourceClass<"t">;
def UAV : ResourceClass<"u">;
def CBV : ResourceClass<"b">;
def SamplerResourceClass : ResourceClass<"s">;

// What a resource holds.
class Payload : Table<"resources">;
def TexelsPayload : Payload;     // Scalars or vectors that the hardware converts from a format
def StructuresPayload : Payload; // An array of any one type
def BytesPayload : Payload;      // Addressed by byte offset
def ConstantsPayload : Payload;  // One struct
def SamplerPayload : Payload;
def AccelerationStructurePayload : Payload;
def FeedbackPayload : Payload;

// How texels are arranged.
class Shape<int coordinates, int extents> : Table<"resources"> {
  // The components of a location, without the array layer.
  int Coordinates = coordinates;
  // The components of its size, without the array layer.
  int Extents = extents;
}
def NoShape : Shape<0, 0> { let Name = "None"; }
def Linear : Shape<1, 1>;
def Line : Shape<1, 1>;
def Plane : Shape<2, 2>;
def Volume : Shape<3, 3>;
def Cube : Shape<3, 2>;
def Subpass : Shape<0, 0>;

class Access : Table<"resources">;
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
// Of objects that are not resources.
def StreamTrait : Trait;
def RayQueryTrait : Trait;

class TraitIf<bit condition, Trait trait> {
  list<Trait> Traits = !if(condition, [trait], []<Trait>);
}

class Kind<Payload payload, Access access> : Table<"resources"> {
  string Summary = "";
  Payload Payload = payload;
  Access Access = access;
  Shape Shape = NoShape;
  bit Arrayed = false;
  bit Multisampled = false;
  Counter Counter = NoCounter;
  // A sampler that compares.
  bit Comparison = false;
  // A texture that shares its descriptor with a sampler.
  bit Combined = false;
  // Constants that are read through a shader resource view.
  bit ThroughView = false;
  // Declared as `KEYWORD name { members }`, not as a type.
  bit Block = false;

  // The rest follows from the facets above.
  defvar writeable = !ne(Access, ReadOnly);
  defvar texels = !eq(Payload, TexelsPayload);
  defvar texture = !and(texels, !ne(Shape, Linear), !ne(Shape, Subpass));
  defvar mipmapped = !and(texture, !not(writeable), !not(Multisampled));
  defvar structures = !eq(Payload, StructuresPayload);
  defvar queue = !or(!eq(Counter, AppendCounter), !eq(Counter, ConsumeCounter));

  ResourceClass ResourceClass = !cond(writeable : UAV,
                                      !eq(Payload, SamplerPayload) : SamplerResourceClass,
                                      !and(!eq(Payload, ConstantsPayload), !not(ThroughView)) : CBV,
                                      true : SRV);
  // The components of a location, with the array layer. A writeable cube is addressed as layers of faces.
  int Coordinates = !if(!and(!eq(Shape, Cube), writeable), 3, !add(Shape.Coordinates, Arrayed));
  // The components of its size, with the array layer.
  int Extents = !add(Shape.Extents, Arrayed);

  list<Trait> Traits = !listconcat(
    TraitIf<texels, TexelsTrait>.Traits,
    TraitIf<texture, TextureTrait>.Traits,
    TraitIf<mipmapped, MipmappedTrait>.Traits,
    TraitIf<!and(texels, !ne(Shape, Subpass), !or(writeable, !ne(Shape, Cube))), AddressableTrait>.Traits,
    TraitIf<!and(texture, !not(writeable), !ne(Shape, Cube)), OffsetsTrait>.Traits,
    TraitIf<!and(mipmapped, !eq(Shape.Extents, 2)), GatherableTrait>.Traits,
    TraitIf<!and(mipmapped, !ne(Shape, Volume)), ComparableTrait>.Traits,
    TraitIf<Multisampled, MultisampledTrait>.Traits,
    TraitIf<Arrayed, ArrayedTrait>.Traits,
    TraitIf<!ge(Extents, 2), TwoExtentsTrait>.Traits,
    TraitIf<!ge(Extents, 3), ThreeExtentsTrait>.Traits,
    TraitIf<writeable, WriteableTrait>.Traits,
    TraitIf<Combined, CombinedTrait>.Traits,
    TraitIf<!eq(Shape, Subpass), SubpassTrait>.Traits,
    TraitIf<structures, StructuresTrait>.Traits,
    TraitIf<!and(structures, !not(queue)), IndexableTrait>.Traits,
    TraitIf<!eq(Counter, OptionalCounter), CountableTrait>.Traits,
    TraitIf<!eq(Counter, AppendCounter), AppendTrait>.Traits,
    TraitIf<!eq(Counter, ConsumeCounter), ConsumeTrait>.Traits,
    TraitIf<!eq(Payload, BytesPayload), BytesTrait>.Traits,
    TraitIf<!eq(Payload, FeedbackPayload), FeedbackTrait>.Traits,
    TraitIf<!eq(Payload, SamplerPayload), SamplerTrait>.Traits,
    TraitIf<Comparison, ComparisonTrait>.Traits,
    TraitIf<!eq(Payload, AccelerationStructurePayload), AccelerationStructureTrait>.Traits);
}

class Image<Shape shape, Access access> : Kind<TexelsPayload, access> {
  let Shape = shape;
}

class Structured<Access access, Counter counter> : Kind<StructuresPayload, access> {
  let Counter = counter;
}

// The template argument of a feedback texture.
class Feedback<string name, int number> : Table<"resources"> {
  let Name = name;
  int Number = number;
}
def MinMipFeedback : Feedback<"SAMPLER_FEEDBACK_MIN_MIP", 0>;
def MipRegionUsedFeedback : Feedback<"SAMPLER_FEEDBACK_MIP_REGION_USED", 1>;

// As in `[[vk::image_format("rgba8")]]`.
class Format<string name> : Table<"resources"> {
  let Name = name;
}
def UnknownFormat : Format<"unknown">;
