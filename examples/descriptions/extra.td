// Build with `meson setup build -Dextra_descriptions=examples/descriptions/extra.td`.

// A kind.
def RWTextureCube : Image<Cube, ReadWrite> {
  let Summary = "A writeable cube map, addressed by x, y and face.";
}

// An element type. It converts as min12int's neighbour, and intrinsics take it wherever they take that.
def Min14Int : MinimumPrecision<"min14int", SignedDomain, 14> {
  let Like = "Min12Int";
}

// A name for an image format.
def ColorFormat : NormalizedFormat<Rgba8Format.Number, 4, 8>;

// A method, for every kind that has these traits.
def : LoadTexel<"Peek", [AddressableTrait, WriteableTrait], [texel, If<MultisampledTrait, sample_index>]>;

// Methods that store. They take their effect from their operations.
def : Method<"Poke", [AddressableTrait, WriteableTrait], StoreTexelOperation, Void,
             [texel, If<MultisampledTrait, sample_index>, In<Element, "value", ValueRole>], "Writes a texel.">;
let Identifier = "PokeStructure" in
def : Method<"Poke", [IndexableTrait, WriteableTrait], StoreMemberOperation, Void,
             [In<One<Int>, "index", PathRole>, In<Element, "value", ValueRole>], "Writes a structure.">;

// An intrinsic, and what it becomes on any target.
def square : Componentwise<Numbers, ["x"], "x times itself.">;
def : Formula<square, (Mul $x, $x)>;

// A depth texture, a texture without levels, a write-only image and a rectangle, which SPIR-V has and Vulkan lacks.
def DepthTexture2D : Image<Plane, ReadOnly> { let Depth = 1; }
def FlatTexture2D : Image<Plane, ReadOnly> { let Mipmapped = false; }
def WriteOnly : Access { let Reads = false; }
def WTexture2D : Image<Plane, WriteOnly>;
def WStructuredBuffer : Structured<WriteOnly, NoCounter>;
def Rectangle : Shape<2, 2, RectDim>;
def TextureRect : Image<Rectangle, ReadOnly>;

// A gather from a given level, which only Vulkan has.
def : Method<"GatherLevel", [GatherableTrait, MipmappedTrait], GatherOperation, FourTexels,
             [sampler, location, level, offset], "The red of four texels of a level."> {
  let Implies = [Implied<ComponentRole, 0>];
}

// Scalars with other encodings, and a format with a number that no extension has yet. Only the library can use them.
def BFloat16 : Scalar<"bfloat16_t", RealDomain, 16> { let Encoding = BFloat16Encoding; }
def Float8 : Scalar<"float8_t", RealDomain, 8> { let Encoding = Float8E4M3Encoding; }
def Rgb32fFormat : Format<5000, Float, 3, 32>;

// The convention of a toolchain that has another name for one handle type, and other parameters for another.
def MyBufferHandleType : HandleType<DirectXTarget, "my.Buffer", ["Writeable", "Ordered"]> {
  let Replaces = DXRawHandleType;
}
def VersionHandleParameter : HandleParameter { let Value = 3; }
def MyImageHandleType : SPIRVHandleType<"Image", ["Dim", "Depth", "Arrayed", "Multisampled", "Sampled", "Format",
                                                  "AccessQualifier", "Version"]> {
  let Replaces = SPIRVImageHandleType;
}
def MyConvention : Convention<"mine", "As my toolchain."> { let HandleTypes = [MyBufferHandleType, MyImageHandleType]; }
