// The contract of the IR: what each operation takes and gives. The generator holds methods to it, `ir::verify` holds
// modules to it, and docs/reference/operations.md is made from it.

// What an operand means, so that code asks a call for its bias and not for its fifth operand.
class Role : Table<"signatures"> {
  let NeedsCode = true;
  // The front end replaces a parameter that has this role with operands that have these roles.
  list<Role> StandsFor = [];
  // If the argument is a place in a resource, the operands have some of these roles instead.
  list<Role> InResource = [];
  // Its operand is the result of `HandleFromBinding`.
  bit IsResource = false;
  // Any number of operands may have it.
  bit Repeats = false;
  // An operand with this role gives the level of detail, so sampling needs no derivatives.
  bit GivesLevel = false;
  // If the list is not empty, the operand must be one of these constants.
  list<int> Values = [];
}
let Repeats = true in
foreach role = ["Argument", "Path"] in
  def role # "Role" : Role;
let IsResource = true in
foreach role = ["Resource", "Sampler", "Sampled"] in
  def role # "Role" : Role;
let GivesLevel = true in
foreach role = ["Level", "GradientX"] in
  def role # "Role" : Role;
class ConstantRole<list<int> values> : Role { let Values = values; }
def LevelZeroRole : ConstantRole<[1]> { let GivesLevel = true; }
def CentroidRole : ConstantRole<[1]>;
def UnclampedRole : ConstantRole<[0, 1]>;
def ComponentRole : ConstantRole<!range(4)>;
def StepRole : ConstantRole<[1, -1]>;
def MemoryRole : ConstantRole<!range(16)>;
def SemanticsRole : ConstantRole<!range(16)>;
foreach role = [
  "Location", "SampleIndex", "Bias", "GradientY", "Reference",
  "Offset", "Offset2", "Offset3", "Offset4", "Clamp", "Status",
  "Width", "Height", "Depth", "Levels", "Samples", "Stride",
  "Pointer", "ByteOffset", "Address", "Alignment", "Value", "Comparand", "Original",
  "Variable", "Vertex", "Stream", "Id", "Text", "Object", "QueryFlags", "Data", "Node"
] in
  def role # "Role" : Role;
def LocationAndLevelRole : Role { let StandsFor = [LocationRole, LevelRole]; }
def DestinationRole : Role {
  let StandsFor = [PointerRole];
  let InResource = [ResourceRole, LocationRole, SampleIndexRole, PathRole];
}
// These two roles exist only in LLVM intrinsics. One operand says whether the generic integers are signed, and the
// other says what the call leaves out.
def SignednessRole : Role;
def LeftOutRole : Role;

class Effect : Table<"signatures"> { let NeedsCode = true; }
def PureEffect : Effect;
def ReadsEffect : Effect;    // Memory that shaders write; on a read-only resource it is pure
def ObservesEffect : Effect; // May be dropped if unused, but is never merged with another call
def WritesEffect : Effect;

// How many of some roles a call may have.
class OperandRule<list<Role> roles, list<int> counts, list<Pattern> types> : Struct<"signatures"> {
  list<Role> Roles = roles;
  list<int> Counts = counts;
  // On a resource that lacks one of `With`, or has one of `Without`, the call has none of the roles.
  list<Trait> With = [];
  list<Trait> Without = [];
  // The type of each parameter with these roles. For `Argument`, the list has a type for each parameter in turn. It is
  // empty if other rules give the types. An integer may have either sign, `T` is any scalar, vector or matrix, and
  // `AnyType` is any data.
  list<Pattern> Types = types;
}
class OpNeeds<Role role, Pattern type> : OperandRule<[role], [1], [type]>;
class OpTakes<Role role, Pattern type> : OperandRule<[role], [0, 1], [type]>;
class OpArguments<list<Pattern> types> : OperandRule<[ArgumentRole], [1], types>;
class OpNeedsOneOf<list<Role> roles> : OperandRule<roles, [1], []>;
class OpTakesOneOf<list<Role> roles> : OperandRule<roles, [0, 1], []>;
class OpTakesAllOf<list<Role> roles, Pattern type> : OperandRule<roles, [0, !size(roles)], [type]>;
class OpIf<Trait trait, OperandRule rule> : OperandRule<rule.Roles, rule.Counts, rule.Types> { let With = [trait]; }
class OpUnless<Trait trait, OperandRule rule> : OperandRule<rule.Roles, rule.Counts, rule.Types> { let Without = [trait]; }

// What hand-written code makes of a call.
class Operation<Effect effect, list<OperandRule> operands, list<Pattern> gives, string summary> : Table<"signatures"> {
  let NeedsCode = true;
  string Summary = summary;
  // Its intrinsics have this effect unless they name another.
  Effect Effect = effect;
  // A call may have only the roles that these rules name.
  list<OperandRule> Operands = operands;
  // An intrinsic returns one of these. `T` is the type of its first parameter.
  list<Pattern> Gives = gives;
  // The `out` parameters that it may have.
  list<OperandRule> Outputs = [];
  // The traits that its resource needs, and those that it must not have.
  list<Trait> With = [];
  list<Trait> Without = [];
  // It works out a level from derivatives, unless an operand gives one.
  bit ChoosesLevel = false;
  // No record but an internal one can perform it, since its operands are not values of HLSL.
  bit IsInternal = false;
}

defvar op_word = OneWord;
defvar op_float = One<Float>;
// A scalar or a vector, to which the front end converts what a texture gives.
defvar op_texel = Pattern<TexelBasis>;
defvar op_resource = OpNeeds<ResourceRole, Having<[]>>;
defvar op_value = OpNeeds<ValueRole, AnyType>;
defvar op_status = [OpTakes<StatusRole, op_word>];
defvar op_path = OpTakes<PathRole, op_word>;

def InstructionOperation
    : Operation<PureEffect, [OpTakesOneOf<[ObjectRole, NodeRole]>, OperandRule<[ArgumentRole], [0, 1], []>],
                [Void, AnyType, HitObject], "Whatever its `Lowering` says. A componentwise call never sees a matrix."> {
  let Outputs = [OpTakes<ArgumentRole, T>];
}
def HandleFromBindingOperation
    : Operation<PureEffect, [OpArguments<[op_word, op_word, One<Bool>]>], [AnyType],
                "The handle of a resource, from its number, the index in its array, and whether that is non-uniform."> {
  let IsInternal = true;
}

//===--- Texels ----------------------------------------------------------===//

defvar op_texel_location = OpNeeds<LocationRole, VectorOf<Int, CoordinatesExtent>>;
defvar op_sample_index = OpIf<MultisampledTrait, OpNeeds<SampleIndexRole, op_word>>;
defvar op_offset = OpIf<OffsetsTrait, OpTakes<OffsetRole, VectorOf<Int, DirectionsExtent>>>;
defvar op_sampler = OpUnless<CombinedTrait, OpNeeds<SamplerRole, Having<[SamplerTrait]>>>;
defvar op_sampling = [op_resource, op_sampler, OpNeeds<LocationRole, VectorOf<Float, CoordinatesExtent>>];
defvar op_reference = OpIf<ComparableTrait, OpTakes<ReferenceRole, op_float>>;
defvar op_levels = [OpTakes<BiasRole, op_float>, OpTakes<LevelRole, op_float>, OpTakes<ClampRole, op_float>,
                    OpTakesAllOf<[GradientXRole, GradientYRole], VectorOf<Float, DirectionsExtent>>,
                    OpTakesOneOf<[BiasRole, LevelRole, LevelZeroRole, GradientXRole]>,
                    OpTakesOneOf<[LevelRole, LevelZeroRole, ClampRole]>];

def LoadTexelOperation
    : Operation<ReadsEffect, [op_resource, OpUnless<SubpassTrait, op_texel_location>,
                              OpIf<MipmappedTrait, OpNeeds<LevelRole, op_word>>, op_sample_index, op_offset],
                [op_texel], "Reads a texel."> {
  let With = [TexelsTrait];
  let Without = [WriteOnlyTrait];
  let Outputs = op_status;
}
def StoreTexelOperation
    : Operation<WritesEffect, [op_resource, op_texel_location, op_sample_index, op_value], [Void], "Writes a texel."> {
  let With = [TexelsTrait, WriteableTrait];
}
let With = [SampleableTrait], ChoosesLevel = true in {
  let Outputs = op_status in
  def SampleOperation : Operation<PureEffect, !listconcat(op_sampling, [op_reference], op_levels, [op_offset]), [op_texel],
                                  "Filters texels or, with `Reference`, compares them.">;
  def QueryLevelOfDetailOperation
      : Operation<PureEffect, [op_resource, op_sampler, OpNeeds<LocationRole, VectorOf<Float, DirectionsExtent>>,
                               OpNeeds<UnclampedRole, op_word>], [op_float], "The level that sampling would use.">;
}
def GatherOperation
    : Operation<PureEffect,
                !listconcat(op_sampling,
                            [op_reference, OpIf<MipmappedTrait, OpTakes<LevelRole, op_float>>,
                             OpTakesOneOf<[ReferenceRole, LevelRole]>, op_offset,
                             OpIf<OffsetsTrait, OpTakesAllOf<[Offset2Role, Offset3Role, Offset4Role], VectorOf<Int, TwoExtent>>>,
                             OperandRule<[OffsetRole, Offset2Role, Offset3Role, Offset4Role], [0, 1, 4], []>,
                             OpNeeds<ComponentRole, op_word>]),
                [op_texel], "One channel of four texels. Only Vulkan takes a `Level`."> {
  let With = [GatherableTrait];
  let Outputs = op_status;
}
def GatherRawOperation : Operation<PureEffect, !listconcat(op_sampling, [op_offset]), [op_texel],
                                   "The bits of four texels, each as one unsigned integer."> {
  let With = [GatherableTrait, OffsetsTrait];
  let Outputs = op_status;
}
defvar op_size = [op_resource, OpIf<MipmappedTrait, OpTakes<LevelRole, op_word>>];
let Without = [SubpassTrait, SamplerTrait, AccelerationStructureTrait] in
def QuerySizeOperation : Operation<PureEffect, op_size, [VectorOf<UInt, SizeExtent>],
                                   "A texture's extents, or the number of a buffer's elements or bytes.">;
let With = [MipmappedTrait] in
def QueryLevelsOperation : Operation<PureEffect, [op_resource], [op_word], "A texture's number of levels.">;
let With = [TextureTrait, MultisampledTrait] in {
  def QuerySamplesOperation : Operation<PureEffect, [op_resource], [op_word], "A texture's number of samples.">;
  def QuerySamplePositionOperation : Operation<PureEffect, [op_resource, op_sample_index], [VectorOf<Float, TwoExtent>],
                                               "Where a sample lies in its texel.">;
}
def WriteFeedbackOperation
    : Operation<WritesEffect,
                !listconcat(op_sampling, [OpNeeds<SampledRole, Having<[GatherableTrait, OffsetsTrait]>>], op_levels), [Void],
                "Records which texels sampling would read."> {
  let With = [FeedbackTrait];
  let ChoosesLevel = true;
}

//===--- Buffers ---------------------------------------------------------===//

let With = [StructuresTrait] in
def QueryStrideOperation : Operation<PureEffect, [op_resource], [op_word], "The distance between a buffer's structures.">;
defvar op_member = [op_resource, OpNeeds<PathRole, op_word>];
defvar op_bytes = [op_resource, OpNeeds<ByteOffsetRole, op_word>];
let Without = [WriteOnlyTrait], Outputs = op_status in {
  let With = [StructuresTrait] in
  def LoadMemberOperation : Operation<ReadsEffect, op_member, [AnyType], "Reads part of a structured or constant buffer.">;
  let With = [BytesTrait] in
  def LoadBytesOperation : Operation<ReadsEffect, op_bytes, [AnyType],
                                     "Reads from a byte address buffer. In the IR, a scalar or a vector, never of `bool`.">;
}
let With = [StructuresTrait, WriteableTrait] in
def StoreMemberOperation
    : Operation<WritesEffect, !listconcat(op_member, [op_value]), [Void], "Writes part of a structured buffer.">;
let With = [BytesTrait, WriteableTrait] in
def StoreBytesOperation
    : Operation<WritesEffect, !listconcat(op_bytes, [op_value]), [Void], "Writes to a byte address buffer.">;
defvar op_address = [OpNeeds<AddressRole, One<UInt64>>, OpTakes<AlignmentRole, op_word>];
def LoadAddressOperation : Operation<ReadsEffect, op_address, [AnyType], "Reads at a device address, as `LoadBytes` does.">;
def StoreAddressOperation
    : Operation<WritesEffect, !listconcat(op_address, [op_value]), [Void], "Writes at a device address.">;
defvar op_pointee = [OpNeeds<AddressRole, One<UInt64>>, OpNeeds<IdRole, op_word>, OpNeeds<AlignmentRole, op_word>, op_path];
let IsInternal = true in {
  def LoadPointeeOperation
      : Operation<ReadsEffect, op_pointee, [AnyType], "Reads through a buffer pointer, whose type has the number `Id`.">;
  def StorePointeeOperation
      : Operation<WritesEffect, !listconcat(op_pointee, [op_value]), [Void], "Writes through a buffer pointer.">;
  def PointIntoPointeeOperation
      : Operation<PureEffect, op_pointee, [AnyType], "A pointer to that place, for an atomic or an inline instruction.">;
  def PointIntoResourceOperation
      : Operation<PureEffect, [op_resource, op_path], [AnyType],
                  "A pointer to part of a buffer or, without a `Path`, to a descriptor, for an inline instruction.">;
}
let With = [CountableTrait] in
def UpdateCounterOperation : Operation<WritesEffect, [op_resource, OpNeeds<StepRole, op_word>], [op_word],
                                       "Steps a buffer's counter, and gives the lesser of its old and new values.">;

//===--- Synchronization -------------------------------------------------===//

def AtomicOperation
    : Operation<WritesEffect,
                [OpNeedsOneOf<[PointerRole, ResourceRole]>, OpIf<StructuresTrait, OpNeeds<PathRole, op_word>>,
                 OpIf<BytesTrait, OpNeeds<ByteOffsetRole, op_word>>, OpIf<TexelsTrait, op_texel_location>, op_sample_index,
                 OpTakes<ComparandRole, T>, OpNeeds<ValueRole, T>],
                [Void, op_texel], "Applies its intrinsic's `AtomicFunction`, and gives the old value."> {
  let Outputs = [OpTakes<OriginalRole, T>];
  let With = [WriteableTrait];
  let Without = [WriteOnlyTrait, FeedbackTrait];
}
def BarrierOperation
    : Operation<WritesEffect, [OpNeedsOneOf<[MemoryRole, ResourceRole, NodeRole]>, OpTakes<MemoryRole, op_word>,
                               OpNeeds<SemanticsRole, op_word>], [Void], "Its operands have the bits of HLSL's `Barrier`."> {
  let With = [WriteableTrait];
}

//===--- Stages ----------------------------------------------------------===//

defvar op_variable = [OpNeeds<VariableRole, op_word>, OpTakes<VertexRole, op_word>, op_path];
defvar op_stream = OperandRule<[StreamRole], [1], []>;
let IsInternal = true in {
  def InputOperation : Operation<PureEffect, op_variable, [AnyType], "Reads a stage variable.">;
  def OutputOperation : Operation<WritesEffect, !listconcat(op_variable, [op_value]), [Void], "Writes a stage variable.">;
  def EmitVertexOperation : Operation<WritesEffect, [op_stream], [Void], "Adds the outputs to a stream as a vertex.">;
  def LeaveLoopOperation : Operation<ObservesEffect, [], [One<Bool>], "True, in a way that optimization cannot see.">;
  def SpecializationConstantOperation
      : Operation<PureEffect, [OpNeeds<IdRole, op_word>, OpNeeds<TextRole, Literal>, op_value], [AnyType],
                  "A value that the pipeline sets. `Text` is its name, and `Value` its default.">;
}
def InterpolateOperation
    : Operation<PureEffect, [OpNeedsOneOf<[ValueRole, VariableRole]>, OpTakes<ValueRole, T>, op_path,
                             OpNeedsOneOf<[CentroidRole, SampleIndexRole, OffsetRole, VertexRole]>,
                             OpTakes<SampleIndexRole, op_word>, OpTakes<OffsetRole, VectorOf<Int, TwoExtent>>,
                             OpTakes<VertexRole, op_word>],
                [T], "Reads an input at another place. The passes trace the front end's `Value` to its `Variable`.">;
def EndPrimitiveOperation : Operation<WritesEffect, [op_stream], [Void], "Ends a stream's strip.">;
def DiscardOperation : Operation<WritesEffect, [OpArguments<[One<Bool>]>], [Void],
                                 "Turns the pixel into a helper lane if its argument is true.">;
def PrintOperation : Operation<WritesEffect, [OpNeeds<TextRole, Literal>, OperandRule<[ArgumentRole], [0, 1], []>], [Void],
                               "Prints a formatted text.">;
defvar op_data = OpNeeds<DataRole, AnyType>;
def DispatchMeshOperation : Operation<WritesEffect, [OpArguments<!listsplat(op_word, 3)>, op_data], [Void],
                                      "Its arguments are the numbers of groups, and `Data` is groupshared.">;

//===--- Rays ------------------------------------------------------------===//

defvar op_ray = Predefined<"RayDesc">;
let With = [AccelerationStructureTrait] in {
  def TraceRayOperation
      : Operation<WritesEffect, [op_resource, OpArguments<!listconcat(!listsplat(op_word, 5), [op_ray])>, op_data], [Void],
                  "Its arguments are flags, mask, hit offset, hit stride, miss index and the ray.">;
  def TraceHitOperation
      : Operation<WritesEffect, TraceRayOperation.Operands, [HitObject], "Like `TraceRay`, but it stops at the hit or the miss.">;
  def StartRayQueryOperation
      : Operation<WritesEffect, [OperandRule<[ObjectRole], [1], []>, op_resource, OpArguments<[op_word, op_word, op_ray]>],
                  [Void], "Its arguments are flags, mask and the ray.">;
}
def CallShaderOperation
    : Operation<WritesEffect, [OpArguments<[op_word]>, op_data], [Void], "Its argument is the shader's index.">;
def ReportHitOperation : Operation<WritesEffect, [OpArguments<[op_float, op_word]>, op_data], [One<Bool>],
                                   "Its arguments are t and the kind of hit. It says whether the hit is accepted.">;
let IsInternal = true in
def NewRayQueryOperation
    : Operation<ObservesEffect, [OpArguments<[op_word]>, OpTakes<QueryFlagsRole, op_word>], [op_word],
                "Makes a ray query. Its argument is the ray flags, and both operands are constants.">;
def MakeMissOperation : Operation<PureEffect, [OpArguments<[op_word, op_word, op_ray]>], [HitObject],
                                  "Its arguments are flags, miss index and the ray.">;
def HitFromQueryOperation
    : Operation<WritesEffect, [OperandRule<[ArgumentRole], [1], []>, OpTakes<DataRole, AnyType>], [HitObject],
                "Its first argument is the ray query. With attributes in `Data`, the second is the kind of hit.">;
def InvokeHitOperation
    : Operation<WritesEffect, [OpArguments<[HitObject]>, op_data], [Void], "Runs the shader that a hit object names.">;
def HitAttributesOperation : Operation<WritesEffect, [OperandRule<[ObjectRole], [1], []>, op_data], [Void],
                                       "Writes a hit object's attributes to `Data`.">;
def CreateHandleOperation
    : Operation<PureEffect, [OpArguments<[op_word]>], [Pattern<HandleBasis>], "A handle that has no binding.">;

//===--- Work graphs -----------------------------------------------------===//

defvar op_node = OpNeedsOneOf<[NodeRole]>;
// The path starts with the index of the record.
defvar op_in_record = [op_node, OpNeeds<PathRole, op_word>];
let IsInternal = true in {
  def NodeParameterOperation : Operation<PureEffect, [OpNeeds<IdRole, op_word>], [op_word],
                                         "The node's output with this number, or its input for -1.">;
  def LoadRecordOperation : Operation<ReadsEffect, op_in_record, [AnyType], "Reads part of a record.">;
  def StoreRecordOperation
      : Operation<WritesEffect, !listconcat(op_in_record, [op_value]), [Void], "Writes part of a record.">;
  def RecordAddressOperation : Operation<ObservesEffect, op_in_record, [Pattern<HandleBasis>],
                                         "The `Pointer` of the atomic that follows it.">;
}
let With = [NodeArrayTrait] in
def IndexNodeOperation : Operation<PureEffect, [op_node, OpArguments<[op_word]>],
                                   [NodeObject<"NodeOutput">, NodeObject<"EmptyNodeOutput">], "One node of an array.">;
let With = [NodeOutputTrait], Without = [EmptyNodeTrait] in
def AllocateRecordsOperation : Operation<WritesEffect, [op_node, OpArguments<[op_word]>],
                                         [NodeObject<"ThreadNodeOutputRecords">, NodeObject<"GroupNodeOutputRecords">],
                                         "Makes so many records for an output.">;

//===--- These end in the passes -----------------------------------------===//

let IsInternal = true in {
  def DivideOperation
      : Operation<PureEffect, [OpArguments<[T, T]>], [T], "Divides two integers, whose divisor may be 0 or -1.">;
  def RemainderOperation : Operation<PureEffect, [OpArguments<[T, T]>], [T], "The remainder of such a division.">;
  def PreciseOperation : Operation<WritesEffect, [op_value], [Void], "Marks a value whose arithmetic must stay as written.">;
}
def NonUniformOperation : Operation<PureEffect, [OpArguments<[T]>], [T], "Marks an index that may differ between lanes.">;

//===--- These end in the front end --------------------------------------===//

def DimensionsOperation : Operation<PureEffect, op_size, [Void], "Becomes the queries."> {
  let Without = QuerySizeOperation.Without;
  let Outputs = [OpTakes<WidthRole, op_word>, OpIf<TwoExtentsTrait, OpTakes<HeightRole, op_word>>,
                 OpIf<ThreeExtentsTrait, OpTakes<DepthRole, op_word>>, OpIf<MipmappedTrait, OpTakes<LevelsRole, op_word>>,
                 OpIf<MultisampledTrait, OpTakes<SamplesRole, op_word>>, OpIf<StructuresTrait, OpTakes<StrideRole, op_word>>];
}
let With = [AppendTrait] in
def AppendOperation : Operation<WritesEffect, [op_resource, op_value], [Void], "Becomes `UpdateCounter` and `StoreMember`.">;
let With = [ConsumeTrait] in
def ConsumeOperation : Operation<WritesEffect, [op_resource], [AnyType], "Becomes `UpdateCounter` and `LoadMember`.">;
def AppendVertexOperation
    : Operation<WritesEffect, [op_stream, OpNeeds<ValueRole, Element>], [Void], "Becomes `Output` and `EmitVertex`.">;
let With = [RecordsTrait] in
def RecordOperation : Operation<PureEffect, [op_node, op_path], [Element], "Becomes `LoadRecord` or `StoreRecord`.">;
def ClipOperation : Operation<WritesEffect, [OpArguments<[T]>], [Void], "Becomes `Discard`.">;
