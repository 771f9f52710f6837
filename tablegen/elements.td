// The scalar types of which HLSL's values and resource elements are made.

class Domain : Table<"elements"> {
  let AsSet = true;
}
def BooleanDomain : Domain;
def SignedDomain : Domain;
def UnsignedDomain : Domain;
def RealDomain : Domain;

class Scalar<string name, Domain domain, int width> : Table<"elements"> {
  let Name = name;
  let AsSet = true;
  Domain Domain = domain;
  // Its width in a buffer.
  int Bits = width;
  // For a minimum-precision type, the least width that a device may compute it in; otherwise 0.
  int MinimumBits = 0;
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

class Normalization<string name> : Table<"elements"> {
  let Name = name;
}
def SNorm : Normalization<"snorm">;
def UNorm : Normalization<"unorm">;
