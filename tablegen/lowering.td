// What an intrinsic whose operation is Instruction becomes: one instruction of a target, or a formula.

// What a term of a lowering is. Any but the first three is a row of the table that has that name.
class TermKind : Table<"terms">;
foreach kind = ["Name", "Integer", "Text", "Scalar", "Primitive", "Intrinsic", "SPIRVInstruction", "SPIRVBuiltIn",
                "DXILOp"] in
  def kind # "TermKind" : TermKind;

// The steps of a formula, besides other intrinsics. `$x` is the parameter of that name, and `$self` a method's object.
// A number takes the type of the operand beside it; "0.5" is written as a string. A scalar beside a vector is splat.
class Primitive : Table<"lowerings">;
foreach name = ["Add", "Sub", "Mul", "Div", "Rem", "And", "Or", "Xor", "Shl", "Shr", "Neg", "Not",
                "Less", "LessEqual", "Greater", "GreaterEqual", "Equal", "NotEqual"] in
  def name : Primitive;
def Same : Primitive;        // (Same $x) is $x
def Choose : Primitive;      // (Choose condition, x, y)
def Convert : Primitive;     // (Convert x, Float), or to the scalar type of a term: (Convert x, $y)
def BitCast : Primitive;     // (BitCast x, UInt); a change of width changes the number of components
def Pick : Primitive;        // (Pick vector, 2, 0) is vector.zx; (Pick matrix, 1) is a row
def Join : Primitive;        // (Join x, y) is a vector of all their components
def Reduce : Primitive;      // (Reduce Add, vector) combines its components, from the first on
def Each : Primitive;        // (Each term) works the term out for each component of the vector parameters in turn
def Product : Primitive;     // (Product x, y) is the linear algebra product
def Transposed : Primitive;  // (Transposed matrix)
def Determinant : Primitive; // (Determinant matrix)
def Results : Primitive;     // (Results x, y) gives the return value, if any, and then each out parameter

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
