// Bit patterns and packed data.

class Reinterpret<Scalar result, list<Scalar> types>
    : Componentwise<types, ["x"], "The same bits as " # result.Name # ".", Like<result>> {
  let KeepsWidth = true;
  let YieldsToFunctions = true;
  let Evaluation = BitsEvaluation;
}
def asfloat : Reinterpret<Float, [Int, UInt, Float]>;
def asint : Reinterpret<Int, [Int, UInt, Float]>;
def asuint : Reinterpret<UInt, [Int, UInt, Float]>;
let FirstModel = 62 in {
  def asfloat16 : Reinterpret<Half, [Int16, UInt16, Half]>;
  def asint16 : Reinterpret<Int16, [Int16, UInt16, Half]>;
  def asuint16 : Reinterpret<UInt16, [Int16, UInt16, Half]>;
}
def asdouble : Componentwise<[UInt], ["low", "high"], "The double that has these two halves.", Like<Double>>;
let Name = "asuint" in
def split_double : Function<Void, [In<T, "x">, Out<Like<UInt>, "low">, Out<Like<UInt>, "high">],
                            "The two halves of a double.", [Double]>;

def f16tof32 : Componentwise<[UInt], ["x"], "The half in the low 16 bits, as a float.", Like<Float>>;
def f32tof16 : Componentwise<[Float], ["x"], "x as a half, in the low 16 bits.", Like<UInt>>;

let Evaluation = CountBitsEvaluation in
def countbits : Componentwise<Integers, ["x"], "The number of set bits.", Like<UInt>>;
defvar SizedIntegers = !filter(scalar, Integers, !eq(scalar.MinimumBits, 0));
def reversebits : Componentwise<SizedIntegers, ["x"], "The bits in reverse order.">;
let Evaluation = LowestBitEvaluation in
def firstbitlow : Componentwise<Integers, ["x"], "The index of the lowest set bit, or -1.", Like<UInt>>;
let Evaluation = HighestBitEvaluation in
def firstbithigh : Componentwise<Integers, ["x"], "The index of the highest bit that is set (clear, if x < 0), or -1.",
                                 Like<UInt>>;

def AddUint64 : Function<TVector, [In<TVector, "x">, In<TVector, "y">],
                         "Adds 64-bit integers that are held as pairs of low and high halves.", [UInt]>;
def D3DCOLORtoUBYTE4 : Function<VectorOf<Int, FourExtent>, [In<VectorOf<Float, FourExtent>, "color">],
                                "A colour as four bytes, with red and blue swapped.">;
def msad4 : Function<VectorOf<UInt, FourExtent>,
                     [In<One<UInt>, "reference">, In<VectorOf<UInt, TwoExtent>, "source">,
                      In<VectorOf<UInt, FourExtent>, "sums">],
                     "Masked sums of the absolute differences of bytes, at four alignments.">;

class PackedDot<Scalar scalar> : Function<One<scalar>, [In<One<UInt>, "x">, In<One<UInt>, "y">, In<One<scalar>, "sum">],
                                          "The dot product of two sets of four bytes, plus sum.">;
let FirstModel = 64 in {
  def dot4add_i8packed : PackedDot<Int>;
  def dot4add_u8packed : PackedDot<UInt>;
  def dot2add : Function<One<Float>, [In<VectorOf<Half, TwoExtent>, "x">, In<VectorOf<Half, TwoExtent>, "y">,
                                      In<One<Float>, "sum">], "The dot product of two pairs of halves, plus sum.">;
}

class Unpack<Scalar scalar>
    : Function<VectorOf<scalar, FourExtent>, [In<One<UInt>, "packed">], "Four bytes, each widened.">;
class Pack<list<Scalar> types, string summary>
    : Function<One<UInt>, [In<GenericVector<FourExtent>, "x">], summary, types>;
let FirstModel = 66 in {
  def unpack_s8s16 : Unpack<Int16>;
  def unpack_u8u16 : Unpack<UInt16>;
  def unpack_s8s32 : Unpack<Int>;
  def unpack_u8u32 : Unpack<UInt>;
  def pack_s8 : Pack<[Int16, UInt16, Int, UInt], "The low bytes of four integers.">;
  def pack_u8 : Pack<[Int16, UInt16, Int, UInt], "The low bytes of four integers.">;
  let YieldsToFunctions = true in {
    def pack_clamp_s8 : Pack<[Int16, Int], "Four integers, held between -128 and 127, as bytes.">;
    def pack_clamp_u8 : Pack<[Int16, Int], "Four integers, held between 0 and 255, as bytes.">;
  }
}
