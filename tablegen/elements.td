// The scalar types of which HLSL's values and resource elements are made.

class Domain : Table<"elements"> {
  let AsSet = true;
}
def BooleanDomain : Domain;
def SignedDomain : Domain;
def UnsignedDomain : Domain;
def RealDomain : Domain;

// What a scalar's bits mean.
class Encoding<int width = 0, string llvm_type = ""> : Table<"elements"> {
  // The one width that it has; 0 for any.
  int Bits = width;
  // What LLVM calls it. A format that LLVM has no type for is an integer there.
  string LLVMType = llvm_type;
  // SPIR-V's FPEncoding, which is the last operand of OpTypeFloat; -1 if it has none.
  int FPEncoding = -1;
}
// Two's complement, or the binary formats of IEEE 754.
def UsualEncoding : Encoding;
def BFloat16Encoding : Encoding<16, "bfloat"> { let FPEncoding = 0; }
def Float8E4M3Encoding : Encoding<8, "i8"> { let FPEncoding = 4214; }
def Float8E5M2Encoding : Encoding<8, "i8"> { let FPEncoding = 4215; }

class Scalar<string name, Domain domain, int width> : Table<"elements"> {
  let Name = name;
  let AsSet = true;
  let Likeness = ["Domain", "Bits", "Encoding"];
  Domain Domain = domain;
  // Its width in a buffer.
  int Bits = width;
  // For a minimum-precision type, the least width that a device may compute it in; otherwise 0.
  int MinimumBits = 0;
  Encoding Encoding = UsualEncoding;

  // The rest follows from the fields above.
  defvar is_usual = !eq(Encoding, UsualEncoding);
  defvar is_real = !eq(Domain, RealDomain);
  // The scalar was added with `Like`. The scalar that it is like comes first wherever either would do.
  bit IsLikeAnother = !not(!empty(Like));
  // Both targets can compute with it, so shaders can use it.
  bit IsNative = !and(is_usual, !or(!eq(Bits, 16), !eq(Bits, 32), !eq(Bits, 64)));
  // SPIR-V has a type for it, though perhaps only for storage and conversions.
  bit InSPIRV = !or(IsNative, !ge(Encoding.FPEncoding, 0), !and(is_usual, !not(is_real), !eq(Bits, 8)));
  string LLVMType = !cond(!not(!empty(Encoding.LLVMType)) : Encoding.LLVMType,
                          !not(!and(is_real, IsNative)) : "i" # Bits,
                          !eq(Bits, 16) : "half", !eq(Bits, 32) : "float", true : "double");

  let Errors = !listconcat(
    Rule<!not(is_usual), is_real, "only a real scalar has an encoding">.Errors,
    Rule<!ne(Encoding.Bits, 0), !eq(Encoding.Bits, Bits), "its encoding has " # Encoding.Bits # " bits">.Errors);
}

class MinimumPrecision<string name, Domain domain, int least> : Scalar<name, domain, 32> {
  let MinimumBits = least;
}

// In the order of the usual arithmetic conversions: of two operands, the later row's type wins.
def Bool : Scalar<"bool", BooleanDomain, 32>;
def Min12Int : MinimumPrecision<"min12int", SignedDomain, 12>;
def Min16Int : MinimumPrecision<"min16int", SignedDomain, 16>;
def Min16UInt : MinimumPrecision<"min16uint", UnsignedDomain, 16>;
def Int16 : Scalar<"int16_t", SignedDomain, 16>;
def UInt16 : Scalar<"uint16_t", UnsignedDomain, 16>;
def Int : Scalar<"int", SignedDomain, 32>;
def UInt : Scalar<"uint", UnsignedDomain, 32>;
def Int64 : Scalar<"int64_t", SignedDomain, 64>;
def UInt64 : Scalar<"uint64_t", UnsignedDomain, 64>;
def Min10Float : MinimumPrecision<"min10float", RealDomain, 10>;
def Min16Float : MinimumPrecision<"min16float", RealDomain, 16>;
def Half : Scalar<"half", RealDomain, 16>;
def Float : Scalar<"float", RealDomain, 32>;
def Double : Scalar<"double", RealDomain, 64>;

class ScalarAlias<string name, Scalar scalar> : Table<"elements"> {
  let Name = name;
  let Enumerators = false;
  Scalar Scalar = scalar;
}
def : ScalarAlias<"dword", UInt>;
def : ScalarAlias<"int32_t", Int>;
def : ScalarAlias<"uint32_t", UInt>;
def : ScalarAlias<"float16_t", Half>;
def : ScalarAlias<"float32_t", Float>;
def : ScalarAlias<"float64_t", Double>;
def : ScalarAlias<"int8_t4_packed", UInt>;
def : ScalarAlias<"uint8_t4_packed", UInt>;

// The most components that a vector may have. A swizzle, a texel and each side of a matrix are short.
class VectorLength<int most, int model> : Table<"elements"> {
  int Most = most;
  int FirstModel = model;
}
def ShortVectorLength : VectorLength<4, 60>;
def LongVectorLength : VectorLength<1024, 69>;

class Normalization<string name> : Table<"elements"> {
  let Name = name;
}
def SNorm : Normalization<"snorm">;
def UNorm : Normalization<"unorm">;
