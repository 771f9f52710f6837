// What an intrinsic whose operation is Instruction becomes: one instruction of a target, or a formula.

// The kinds of term in a lowering. Apart from Name, Integer and Text, a term is a row of the table that its kind names.
class TermKind : Table<"terms">;
foreach kind = ["Name", "Integer", "Text", "Scalar", "Primitive", "Intrinsic", "SPIRVInstruction", "SPIRVBuiltIn",
                "DXILOp"] in
  def kind # "TermKind" : TermKind;

// The steps of a formula, besides other intrinsics. `$x` is the parameter of that name, and `$self` a method's object.
// A number takes the type of the operand beside it; "0.5" is written as a string. A scalar beside a vector is splat.
class Primitive : Table<"lowerings"> {
  let NeedsCode = true;
  // How many operands it takes.
  int Least = 0;
  int Most = 0;
}
class Taking<int least, int most = least> : Primitive {
  let Least = least;
  let Most = most;
}
foreach name = ["Add", "Sub", "Mul", "Div", "Rem", "And", "Or", "Xor", "Shl", "Shr", "Neg", "Not",
                "Less", "LessEqual", "Greater", "GreaterEqual", "Equal", "NotEqual"] in
  def name : Taking<!if(!or(!eq(name, "Neg"), !eq(name, "Not")), 1, 2)>;
def Same : Taking<1>;        // (Same $x) is $x
def Choose : Taking<3>;      // (Choose condition, x, y)
def Convert : Taking<2>;     // (Convert x, Float), or to the scalar type of a term: (Convert x, $y)
def BitCast : Taking<2>;     // (BitCast x, UInt); a change of width changes the number of components
def Pick : Taking<2, 5>;     // (Pick vector, 2, 0) is vector.zx; (Pick matrix, 1) is a row
def Join : Taking<1, 4>;     // (Join x, y) is a vector of all their components
def Reduce : Taking<2>;      // (Reduce Add, vector) combines its components, from the first on
def Each : Taking<1>;        // (Each term) works the term out for each component of the vector parameters in turn
def Product : Taking<2>;     // (Product x, y) is the linear algebra product
def Transposed : Taking<1>;  // (Transposed matrix)
def Determinant : Taking<1>; // (Determinant matrix)
def Results : Taking<1, 16>; // (Results x, y) gives the return value, if any, and then each out parameter

// The first row that fits a call applies, and a target's own rows come before those for any target. The passes expand
// a row whose outermost term is a primitive or an intrinsic; the back end emits one whose term is its own.
class Lowering<Intrinsic intrinsic, dag term, list<Scalar> types = AllScalars> : Table<"lowerings"> {
  let Enumerators = false;
  let Overloaded = true;
  Intrinsic Intrinsic = intrinsic;
  Target Target = ?;
  // The generic scalar types that it is for.
  list<Scalar> Types = types;
  // It is for calls whose first parameter has this many components or columns; empty for any.
  list<int> Widths = [];
  // It is only for calls in which every vector and matrix has at least two columns, and every matrix two rows.
  bit Wide = false;
  // It is only for calls whose first parameter is a long vector.
  bit ForLongVectors = false;
  // The formula is inexact, and DXC uses it on constants too. We fold constants exactly, and warn if the results
  // differ.
  bit InexactAsInDXC = false;
  int FirstModel = 60;
  dag Term = term;
}

// A `$name` that a target's own lowerings may use besides the parameters.
class TargetName<Target target, string name> {
  Target Target = target;
  string Name = name;
}
// The component of a vector or matrix result that is being worked out.
def : TargetName<DirectXTarget, "row">;
def : TargetName<DirectXTarget, "column">;
