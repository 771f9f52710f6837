// The contract of the IR: what each operation takes and gives. The generator holds methods to it, `ir::verify` holds
// modules to it, and docs/reference/operations.md is made from it.

// What an operand means, so that code asks a call for its bias and not for its fifth operand.
class Role : Table<"signatures"> {
  let NeedsCode = true;
  // The front end makes a parameter with this role into operands with these.
  list<Role> StandsFor = [];
  // Or, if the argument is a place in a resource, into some of these.
  list<Role> InResource = [];
  // Its operand is the result of `HandleFromBinding`.
  bit IsResource = false;
  // Any number of operands may have it.
  bit Repeats = false;
  // With it, sampling needs no derivatives.
  bit GivesLevel = false;
}
let Repeats = true in
foreach role = ["Argument", "Path"] in
  def role # "Role" : Role;
let IsResource = true in
foreach role = ["Resource", "Sampler", "Sampled"] in
  def role # "Role" : Role;
let GivesLevel = true in
foreach role = ["Level", "LevelZero", "GradientX"] in
  def role # "Role" : Role;
foreach role = [
  "Location", "SampleIndex", "Bias", "GradientY", "Reference",
  "Offset", "Offset2", "Offset3", "Offset4", "Clamp", "Component", "Unclamped", "Status",
  "Width", "Height", "Depth", "Levels", "Samples", "Stride",
  "Pointer", "ByteOffset", "Address", "Alignment", "Value", "Comparand", "Original", "Step",
  "Variable", "Vertex", "Stream", "Centroid", "Memory", "Semantics", "Id", "Text", "Object", "Data"
] in
  def role # "Role" : Role;
def LocationAndLevelRole : Role { let StandsFor = [LocationRole, LevelRole]; }
def DestinationRole : Role {
  let StandsFor = [PointerRole];
  let InResource = [ResourceRole, LocationRole, SampleIndexRole, PathRole];
}
// These two only fill places in an LLVM intrinsic: whether its generic integers are signed, and what a call leaves out.
def SignednessRole : Role;
def LeftOutRole : Role;

class Effect : Table<"signatures"> { let NeedsCode = true; }
def PureEffect : Effect;
def ReadsEffect : Effect;    // Memory that shaders write; on a read-only resource it is pure
def ObservesEffect : Effect; // May be dropped if unused, but is never merged with another call
def WritesEffect : Effect;

// How many of some roles a call may have.
class OperandRule<list<Role> roles, list<int> counts> : Struct<"signatures"> {
  list<Role> Roles = roles;
  list<int> Counts = counts;
  // On a resource that lacks one of `With`, or has one of `Without`, the call has none of the roles.
  list<Trait> With = [];
  list<Trait> Without = [];
  // What kind of number the operands are, if that is always the same.
  list<Domain> Domains = [];
}
class OpNeeds<Role role, list<Domain> domains = []> : OperandRule<[role], [1]> { let Domains = domains; }
class OpTakes<Role role, list<Domain> domains = []> : OperandRule<[role], [0, 1]> { let Domains = domains; }
class OpNeedsOneOf<list<Role> roles> : OperandRule<roles, [1]>;
class OpTakesOneOf<list<Role> roles, list<Domain> domains = []> : OperandRule<roles, [0, 1]> { let Domains = domains; }
class OpTakesAllOf<list<Role> roles, list<Domain> domains> : OperandRule<roles, [0, !size(roles)]> {
  let Domains = domains;
}
class OpIf<Trait trait, OperandRule rule> : OperandRule<rule.Roles, rule.Counts> {
  let With = [trait];
  let Domains = rule.Domains;
}
class OpUnless<Trait trait, OperandRule rule> : OperandRule<rule.Roles, rule.Counts> {
  let Without = [trait];
  let Domains = rule.Domains;
}

// What hand-written code makes of a call.
class Operation<Effect effect, list<OperandRule> operands, string result, string summary> : Table<"signatures"> {
  let NeedsCode = true;
  string Summary = summary;
  // Its intrinsics have this effect unless they name another.
  Effect Effect = effect;
  // A call has no role that none of these names.
  list<OperandRule> Operands = operands;
  // In words. Empty if it gives nothing.
  string Result = result;
  // The roles of the `out` parameters that its results go to, besides a status. With any, it need return nothing.
  list<Role> Outputs = [];
  // The traits that the object of a method needs, and those that it must not have.
  list<Trait> With = [];
  list<Trait> Without = [];
  // It works out a level from derivatives, unless an operand gives one.
  bit ChoosesLevel = false;
  // No record but an internal one can perform it, since its operands are not values of HLSL.
  bit IsInternal = false;
}

defvar op_floats = [RealDomain];
defvar op_integers = [SignedDomain, UnsignedDomain];
defvar op_resource = OpNeeds<ResourceRole>;
defvar op_value = OpNeeds<ValueRole>;
defvar op_status = OpTakes<StatusRole>;
defvar op_arguments = OpNeeds<ArgumentRole>;
defvar op_path = OpTakes<PathRole, op_integers>;

def InstructionOperation : Operation<PureEffect, [OpTakes<ObjectRole>, OpTakes<ArgumentRole>], "Any",
                                     "Whatever its `Lowering` says. A componentwise call never sees a matrix."> {
  let Outputs = [ArgumentRole];
}

def HandleFromBindingOperation
    : Operation<PureEffect, [op_arguments], "A handle",
                "Its arguments are a resource's number, the index in its array, and whether that is non-uniform."> {
  let IsInternal = true;
}

//===--- Texels ----------------------------------------------------------===//

defvar op_sample_index = OpIf<MultisampledTrait, OpNeeds<SampleIndexRole, op_integers>>;
defvar op_offset = OpIf<OffsetsTrait, OpTakes<OffsetRole, op_integers>>;
defvar op_sampling = [OpUnless<CombinedTrait, OpNeeds<SamplerRole>>, OpNeeds<LocationRole, op_floats>];
defvar op_reference = OpIf<ComparableTrait, OpTakes<ReferenceRole, op_floats>>;
defvar op_levels = [OpTakesOneOf<[BiasRole, LevelRole, LevelZeroRole, GradientXRole], op_floats>,
                    OpTakesAllOf<[GradientXRole, GradientYRole], op_floats>,
                    OpTakesOneOf<[LevelRole, LevelZeroRole, ClampRole], op_floats>];

def LoadTexelOperation
    : Operation<ReadsEffect, [op_resource, OpUnless<SubpassTrait, OpNeeds<LocationRole, op_integers>>,
                              OpIf<MipmappedTrait, OpNeeds<LevelRole, op_integers>>, op_sample_index, op_offset, op_status],
                "The element type", "Reads a texel."> {
  let With = [TexelsTrait];
  let Without = [WriteOnlyTrait];
}
def StoreTexelOperation
    : Operation<WritesEffect, [op_resource, OpNeeds<LocationRole, op_integers>, op_sample_index, op_value], "",
                "Writes a texel."> {
  let With = [TexelsTrait, WriteableTrait];
}
let With = [SampleableTrait], ChoosesLevel = true in {
  def SampleOperation
      : Operation<PureEffect, !listconcat([op_resource], op_sampling, [op_reference], op_levels, [op_offset, op_status]),
                  "The element type, or `float` with `Reference`", "Filters texels.">;
  def QueryLevelOfDetailOperation
      : Operation<PureEffect, !listconcat([op_resource], op_sampling, [OpNeeds<UnclampedRole>]), "`float`",
                  "The level that sampling would use. `Unclamped` is 0 or 1.">;
}
let With = [MipmappedTrait] in
def QueryLevelsOperation : Operation<PureEffect, [op_resource], "`i32`", "A texture's number of levels.">;
def GatherOperation
    : Operation<PureEffect,
                !listconcat([op_resource], op_sampling,
                            [op_reference, OpIf<MipmappedTrait, OpTakes<LevelRole, op_floats>>,
                             OpTakesOneOf<[ReferenceRole, LevelRole]>, op_offset,
                             OpIf<OffsetsTrait, OpTakesAllOf<[Offset2Role, Offset3Role, Offset4Role], op_integers>>,
                             op_status, OpNeeds<ComponentRole>]),
                "Four of the element's scalar", "One channel of four texels. Only Vulkan takes a `Level`."> {
  let With = [GatherableTrait];
}
def QuerySizeOperation
    : Operation<PureEffect, [op_resource, OpIf<MipmappedTrait, OpTakes<LevelRole, op_integers>>],
                "An `i32` for each of the kind's extents; for a buffer, its elements or bytes", "A resource's size.">;
let With = [TextureTrait, MultisampledTrait] in {
  def QuerySamplesOperation : Operation<PureEffect, [op_resource], "`i32`", "A texture's number of samples.">;
  def QuerySamplePositionOperation
      : Operation<PureEffect, [op_resource, op_sample_index], "`<2 x float>`", "Where a sample lies in its texel.">;
}
def WriteFeedbackOperation
    : Operation<WritesEffect, !listconcat([op_resource, OpNeeds<SampledRole>], op_sampling, op_levels), "",
                "Records which texels sampling would read."> {
  let With = [FeedbackTrait];
  let ChoosesLevel = true;
}

//===--- Buffers ---------------------------------------------------------===//

def QueryStrideOperation : Operation<PureEffect, [op_resource], "`i32`", "The distance between a buffer's structures."> {
  let With = [StructuresTrait];
}
def LoadMemberOperation : Operation<ReadsEffect, [op_resource, OpNeeds<PathRole, op_integers>, op_status],
                                    "What the path reaches", "Reads part of a structured or constant buffer."> {
  let With = [StructuresTrait];
  let Without = [WriteOnlyTrait];
}
def StoreMemberOperation : Operation<WritesEffect, [op_resource, OpNeeds<PathRole, op_integers>, op_value], "",
                                     "Writes part of a structured buffer."> {
  let With = [StructuresTrait, WriteableTrait];
}
defvar op_bytes = [op_resource, OpNeeds<ByteOffsetRole, op_integers>];
def LoadBytesOperation : Operation<ReadsEffect, !listconcat(op_bytes, [op_status]),
                                   "A scalar or a vector, never of `bool`", "Reads from a byte address buffer."> {
  let With = [BytesTrait];
  let Without = [WriteOnlyTrait];
}
def StoreBytesOperation
    : Operation<WritesEffect, !listconcat(op_bytes, [op_value]), "", "Writes to a byte address buffer."> {
  let With = [BytesTrait, WriteableTrait];
}
defvar op_address = [OpNeeds<AddressRole, op_integers>, OpTakes<AlignmentRole, op_integers>];
def LoadAddressOperation
    : Operation<ReadsEffect, op_address, "A scalar or a vector, never of `bool`", "Reads at a device address.">;
def StoreAddressOperation : Operation<WritesEffect, !listconcat(op_address, [op_value]), "", "Writes at a device address.">;
def UpdateCounterOperation : Operation<WritesEffect, [op_resource, OpNeeds<StepRole>], "The lesser of the old and new values",
                                       "Adds `Step`, which is 1 or -1, to a buffer's counter."> {
  let With = [CountableTrait];
}

//===--- Synchronization -------------------------------------------------===//

def AtomicOperation
    : Operation<WritesEffect,
                [OpNeedsOneOf<[PointerRole, ResourceRole]>, OpIf<StructuresTrait, OpNeeds<PathRole, op_integers>>,
                 OpIf<BytesTrait, OpNeeds<ByteOffsetRole, op_integers>>, OpIf<TexelsTrait, OpNeeds<LocationRole, op_integers>>,
                 op_sample_index, OpTakes<ComparandRole>, op_value],
                "The old value", "Applies its intrinsic's `AtomicFunction`."> {
  let Outputs = [OriginalRole];
  let With = [WriteableTrait];
  let Without = [WriteOnlyTrait];
}
def BarrierOperation : Operation<WritesEffect, [OpNeedsOneOf<[MemoryRole, ResourceRole]>, OpNeeds<SemanticsRole>], "",
                                 "`Memory` and `Semantics` are constants, with the bits of HLSL's `Barrier`.">;

//===--- Stages ----------------------------------------------------------===//

defvar op_variable = [OpNeeds<VariableRole>, OpTakes<VertexRole>, op_path];
let IsInternal = true in {
  def InputOperation : Operation<PureEffect, op_variable, "What the path reaches", "Reads a stage variable.">;
  def OutputOperation : Operation<WritesEffect, !listconcat(op_variable, [op_value]), "", "Writes a stage variable.">;
  def EmitVertexOperation : Operation<WritesEffect, [OpNeeds<StreamRole>], "", "Adds the outputs to a stream as a vertex.">;
  def LeaveLoopOperation : Operation<ObservesEffect, [], "`i1`", "True, in a way that optimization cannot see.">;
  def SpecializationConstantOperation
      : Operation<PureEffect, [OpNeeds<IdRole>, OpNeeds<TextRole>, op_value], "The value",
                  "A value that the pipeline sets. `Text` is its name, and `Value` its default.">;
}
def InterpolateOperation
    : Operation<PureEffect, [OpNeedsOneOf<[ValueRole, VariableRole]>, op_path,
                             OpNeedsOneOf<[CentroidRole, SampleIndexRole, OffsetRole, VertexRole]>],
                "The scalar or whole vector that the path reaches",
                "Reads an input at another place. The passes trace the front end's `Value` to its `Variable`.">;
def EndPrimitiveOperation : Operation<WritesEffect, [OpNeeds<StreamRole>], "", "Ends a stream's strip.">;
def DiscardOperation
    : Operation<WritesEffect, [op_arguments], "", "Turns the pixel into a helper lane if its argument is true.">;
def PrintOperation : Operation<WritesEffect, [OpNeeds<TextRole>, OpTakes<ArgumentRole>], "", "Prints a formatted text.">;
def DispatchMeshOperation : Operation<WritesEffect, [op_arguments, OpNeeds<DataRole>], "",
                                      "Its arguments are three numbers of groups, and `Data` is groupshared.">;

//===--- Rays ------------------------------------------------------------===//

def TraceRayOperation : Operation<WritesEffect, [op_resource, op_arguments, OpNeeds<DataRole>], "",
  "Its arguments are flags, mask, hit offset, hit stride, miss index, origin, least t, direction and greatest t.">;
def CallShaderOperation : Operation<WritesEffect, [op_arguments, OpNeeds<DataRole>], "", "Its argument is the shader's index.">;
def ReportHitOperation : Operation<WritesEffect, [op_arguments, OpNeeds<DataRole>], "Whether the hit is accepted",
                                   "Its arguments are t and the kind of hit.">;
def NewRayQueryOperation : Operation<ObservesEffect, [op_arguments], "The query", "Makes a ray query with constant flags."> {
  let IsInternal = true;
}
def StartRayQueryOperation : Operation<WritesEffect, [OpNeeds<ObjectRole>, op_resource, op_arguments], "",
                                       "Its arguments are flags, mask, origin, least t, direction and greatest t.">;
def CreateHandleOperation : Operation<PureEffect, [op_arguments], "A pointer", "A handle that has no binding.">;

//===--- These end in the passes -----------------------------------------===//

let IsInternal = true in {
  def DivideOperation
      : Operation<PureEffect, [op_arguments], "The quotient", "Divides two integers, whose divisor may be 0 or -1.">;
  def RemainderOperation : Operation<PureEffect, [op_arguments], "The remainder", "The remainder of such a division.">;
  def PreciseOperation : Operation<WritesEffect, [op_value], "", "Marks a value whose arithmetic must stay as written.">;
}
def NonUniformOperation
    : Operation<PureEffect, [op_arguments], "Its argument", "Marks an index that may differ between lanes.">;

//===--- These end in the front end --------------------------------------===//

def DimensionsOperation : Operation<PureEffect, QuerySizeOperation.Operands, "Its outputs", "Becomes the queries."> {
  let Outputs = [WidthRole, HeightRole, DepthRole, LevelsRole, SamplesRole, StrideRole];
}
def AppendOperation : Operation<WritesEffect, [op_resource, op_value], "", "Becomes `UpdateCounter` and `StoreMember`."> {
  let With = [AppendTrait];
}
def ConsumeOperation : Operation<WritesEffect, [op_resource], "The element type", "Becomes `UpdateCounter` and `LoadMember`."> {
  let With = [ConsumeTrait];
}
def AppendVertexOperation
    : Operation<WritesEffect, [OpNeeds<StreamRole>, op_value], "", "Becomes `Output` and `EmitVertex`.">;
def ClipOperation : Operation<WritesEffect, [op_arguments], "", "Becomes `Discard`.">;
