// How intrinsics and methods are described. The records themselves are in intrinsics/.

class AtomicFunction : Table<"signatures">;
foreach function = ["Add", "And", "Or", "Xor", "Minimum", "Maximum", "Exchange", "CompareExchange"] in
  def function # "AtomicFunction" : AtomicFunction;

// The functions that the compiler can work out for constants.
class Evaluation : Table<"signatures">;
foreach function = ["Minimum", "Maximum", "Bits", "Floor", "Ceiling", "Round", "Truncate", "SquareRoot", "Power",
                    "Exp2", "Log2", "Sine", "Cosine", "Tangent", "Arcsine", "Arccosine", "Arctangent", "CountBits",
                    "LowestBit", "HighestBit", "HyperbolicSine", "HyperbolicCosine", "HyperbolicTangent"] in
  def function # "Evaluation" : Evaluation;

//===--- Parameters ------------------------------------------------------===//

class Direction : Table<"signatures">;
def InDirection : Direction;
def OutDirection : Direction;
def InOutDirection : Direction;
def ReferenceDirection : Direction; // The argument's own storage, never a copy

class Parameter<Pattern type, string name, Role role = ArgumentRole> : Struct<"signatures"> {
  string ParameterName = name;
  Pattern Pattern = type;
  Role Role = role;
  Direction Direction = InDirection;
  // A call may leave out this parameter and those after it.
  bit Optional = false;
  // It exists only on receivers that have all of `With` and none of `Without`.
  list<Trait> With = [];
  list<Trait> Without = [];
}

class In<Pattern type, string name, Role role = ArgumentRole> : Parameter<type, name, role>;
class Out<Pattern type, string name, Role role = ArgumentRole> : Parameter<type, name, role> {
  let Direction = OutDirection;
}
class InOut<Pattern type, string name, Role role> : Parameter<type, name, role> { let Direction = InOutDirection; }
class Ref<Pattern type, string name, Role role> : Parameter<type, name, role> { let Direction = ReferenceDirection; }

class CopyOf<Parameter parameter> : Parameter<parameter.Pattern, parameter.ParameterName, parameter.Role> {
  let Direction = parameter.Direction;
  let Optional = parameter.Optional;
  let With = parameter.With;
  let Without = parameter.Without;
}
class Maybe<Parameter parameter> : CopyOf<parameter> { let Optional = true; }
class If<Trait trait, Parameter parameter> : CopyOf<parameter> { let With = [trait]; }
class Unless<Trait trait, Parameter parameter> : CopyOf<parameter> { let Without = [trait]; }

// A constant operand that the name stands for, as GatherGreen does for component 1.
class Implied<Role role, int value> : Struct<"signatures"> {
  Role Role = role;
  int Value = value;
}

//===--- Intrinsics ------------------------------------------------------===//

// One overload of a free function or a method.
class Intrinsic<Pattern result, list<Parameter> parameters, list<Scalar> types = []> : Table<"intrinsics"> {
  let Enumerators = false;
  let Overloaded = true;
  string Summary = "";
  Pattern Result = result;
  list<Parameter> Parameters = parameters;
  // What its generic scalar type may be.
  list<Scalar> Types = types;
  list<Implied> Implies = [];

  // A method is offered by the objects that have all of `With` and none of `Without`. A free function has no `With`.
  list<Trait> With = [];
  Operation Operation = InstructionOperation;
  list<Trait> Without = Operation.Without;

  AtomicFunction AtomicFunction = ?;
  Evaluation Evaluation = ?;
  Effect Effect = Operation.Effect;
  defvar levels = !listconcat(!filter(role, !foreach(implied, Implies, implied.Role), role.GivesLevel),
                              !foreach(given, !filter(p, Parameters, !and(p.Role.GivesLevel, !not(p.Optional))), given.Role));
  defvar lacks_level = !and(Operation.ChoosesLevel, !empty(levels));
  bit NeedsDerivatives = lacks_level;
  // Its result depends on which other lanes run it.
  bit Convergent = NeedsDerivatives;
  // It reads values of the other lanes of its quad, helper lanes among them.
  bit ReadsQuad = NeedsDerivatives;
  // The invocation ends in it.
  bit Terminates = false;
  // The method gives its object a new value, which its LLVM intrinsic returns.
  bit ChangesObject = false;

  // It reads its argument's bits, so the argument is never converted to another width.
  bit KeepsWidth = false;
  // DXC does not convert arguments to this intrinsic's types, so a shader's own function of the same name may take
  // calls with other types.
  bit YieldsToFunctions = false;
  // No component of its result is below zero.
  bit NeverNegative = false;
  // Its result has the sign of its first argument, which DXC drops for DirectX.
  bit DropsSignInDXC = false;
  // What DXC does wrong in every call for DirectX, which gets a warning.
  string FaultInDXC = "";
  // It also takes structs and arrays, and applies to each member.
  bit Memberwise = false;
  // This overload applies only if some argument is a scalar.
  bit NeedsScalarArgument = false;
  // Any number of further scalars and vectors may follow.
  bit Variadic = false;
  // Only the compiler calls it.
  bit Internal = false;

  // The part of the names of the LLVM intrinsic and the builtin that tells this overload from the others. Those names
  // have it in snake case. If it is empty, the def name or else the Name is used.
  string Identifier = "";
  // The generator fills in the remaining fields, but keeps an LLVMName that the record sets.
  string LLVMName = "";
  string BuiltinName = "";
  // The kinds that have the method's traits but do not offer it, because there it would break its operation's contract.
  list<Kind> UnfitKinds = [];
  // The role of each operand of the LLVM intrinsic, and the role of any variadic operands after them.
  list<Role> OperandRoles = [];
  Role RestRole = ?;
  // The types that the name of a declaration ends with. An operand counts from 0, and the results down from -1.
  list<int> OverloadedTypes = [];

  list<Target> Targets = [DirectXTarget, SPIRVTarget];
  list<Stage> Stages = AllStages;
  int FirstModel = 60;

  let Errors = !listconcat(
    Rule<!eq(Operation.Effect, WritesEffect), !eq(Effect, WritesEffect),
         "its operation writes, so it cannot have another effect">.Errors,
    Rule<Terminates, !eq(Effect, WritesEffect), "it ends the invocation, so its effect is to write">.Errors,
    Rule<Variadic, !eq(Operation, PrintOperation), "only printing is variadic">.Errors,
    Rule<lacks_level, NeedsDerivatives, "it has no level, so it needs derivatives">.Errors);
}

// Applies to each component of scalars, vectors or matrices.
class Componentwise<list<Scalar> types, list<string> names, string summary, Pattern result = T>
    : Intrinsic<result, !foreach(name, names, In<T, name>), types> {
  let Summary = summary;
}

class Function<Pattern result, list<Parameter> parameters, string summary, list<Scalar> types = []>
    : Intrinsic<result, parameters, types> {
  let Summary = summary;
}

class Method<string name, list<Trait> with, Operation operation, Pattern result, list<Parameter> parameters,
             string summary> : Function<result, parameters, summary> {
  let Name = name;
  let With = with;
  let Operation = operation;
}

// The intrinsic through which the compiler itself performs an operation. Shaders cannot call it.
class Internal<Operation operation, Pattern result, list<Parameter> parameters, list<Scalar> types = []>
    : Function<result, parameters, operation.Summary, types> {
  let Operation = operation;
  let Internal = true;
}
