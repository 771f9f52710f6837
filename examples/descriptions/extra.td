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
def : Method<"Poke", [IndexableTrait, WriteableTrait], StoreMemberOperation, Void,
             [In<One<Int>, "index", PathRole>, In<Element, "value", ValueRole>], "Writes a structure.">;

// An intrinsic, and what it becomes on any target.
def square : Componentwise<Numbers, ["x"], "x times itself.">;
def : Formula<square, (Mul $x, $x)>;
