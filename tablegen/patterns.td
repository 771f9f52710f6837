// The types of parameters and results, which may depend on the other arguments and on the object of a method.

// Where a pattern's type comes from.
class Basis : Table<"signatures">;
def VoidBasis : Basis;
def GenericBasis : Basis; // The one scalar type, out of the intrinsic's Types, that the arguments agree on
def FixedBasis : Basis;   // The pattern's Scalar
def TexelBasis : Basis;   // The scalar type of the receiver's element
def ElementBasis : Basis; // The receiver's whole element type
def AnyBasis : Basis;     // Any data type: the template argument or the argument's own
def NamedBasis : Basis;   // A predefined struct
def ObjectBasis : Basis;  // A resource with the pattern's Traits
def HeldBasis : Basis;    // An object with those Traits that variables hold by value: a ray query or a hit object
def TextBasis : Basis;    // A string literal
def HandleBasis : Basis;  // A bare pointer
def NodeBasis : Basis;    // The node object that StructName names, with the receiver's record

// The number of rows or columns.
class Extent<int count = 0> : Table<"signatures"> {
  int Count = count;
}
def AbsentExtent : Extent;
def OneExtent : Extent<1>;
def TwoExtent : Extent<2>;
def ThreeExtent : Extent<3>;
def FourExtent : Extent<4>;
def LikeExtent : Extent; // Scalar, vector or matrix, as the arguments agree
def MExtent : Extent;    // M, N and K are each the least that any argument has there
def NExtent : Extent;
def KExtent : Extent;
def CoordinatesExtent : Extent;         // The receiver's, with its array layer
def CoordinatesAndLevelExtent : Extent; // One more
def DirectionsExtent : Extent;          // The receiver's, without its array layer
def SizeExtent : Extent;                // The components of the receiver's size, with its array layer

class Pattern<Basis basis> : Struct<"signatures"> {
  Basis Basis = basis;
  Scalar Scalar = Float;
  Extent Rows = AbsentExtent;
  Extent Columns = AbsentExtent;
  list<Trait> Traits = [];
  string StructName = "";
  // The width of a fixed scalar in a builtin and its LLVM intrinsic, if not its own.
  int BuiltinBits = 0;
}

class Generic<Extent rows = AbsentExtent, Extent columns = AbsentExtent> : Pattern<GenericBasis> {
  let Rows = rows;
  let Columns = columns;
}
class GenericVector<Extent components> : Generic<AbsentExtent, components>;

class MatrixOf<Scalar scalar, Extent rows, Extent columns> : Pattern<FixedBasis> {
  let Scalar = scalar;
  let Rows = rows;
  let Columns = columns;
}
class VectorOf<Scalar scalar, Extent components> : MatrixOf<scalar, AbsentExtent, components>;
class One<Scalar scalar> : VectorOf<scalar, AbsentExtent>;
class Like<Scalar scalar> : MatrixOf<scalar, LikeExtent, LikeExtent>;

class Having<list<Trait> traits> : Pattern<ObjectBasis> { let Traits = traits; }
class Held<Trait trait> : Pattern<HeldBasis> { let Traits = [trait]; }
class Predefined<string name> : Pattern<NamedBasis> { let StructName = name; }
class NodeObject<string kind> : Pattern<NodeBasis> { let StructName = kind; }

def Void : Pattern<VoidBasis>;
def OneWord : One<UInt>;
def Element : Pattern<ElementBasis>;
def AnyType : Pattern<AnyBasis>;
def HitObject : Held<HitTrait>;
def Literal : Pattern<TextBasis>;
// The generic scalar, vector or matrix.
def T : Generic<LikeExtent, LikeExtent>;
def TScalar : Generic;
def TVector : GenericVector<NExtent>;

// Type sets
defvar AllScalars = !instances<Scalar>();
defvar Reals = !filter(scalar, AllScalars, !eq(scalar.Domain, RealDomain));
defvar Floats = !listremove(Reals, [Double]);
defvar SignedIntegers = !filter(scalar, AllScalars, !eq(scalar.Domain, SignedDomain));
defvar UnsignedIntegers = !filter(scalar, AllScalars, !eq(scalar.Domain, UnsignedDomain));
defvar Integers = !listconcat(SignedIntegers, UnsignedIntegers);
defvar Numbers = !listconcat(Integers, Reals);
