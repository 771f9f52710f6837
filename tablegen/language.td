// HLSL's own words: keywords, modifiers, attributes, and what is predefined besides resources and intrinsics.

class Keyword : Table<"language"> {
  let Name = !tolower(!subst("Keyword", "", NAME));
}
foreach word = ["Break", "Case", "Class", "Continue", "Default", "Discard", "Do", "Else", "Enum", "False", "For", "If",
                "Interface", "Namespace", "Operator", "Return", "Sizeof", "Struct", "Switch", "Template", "This",
                "True", "Typedef", "Typename", "Unsigned", "Using", "While"] in
  def word # "Keyword" : Keyword;
def StaticAssertKeyword : Keyword { let Name = "_Static_assert"; }

// What a struct may overload, with how many operands, of which a method's object is one.
class Operator<string symbol, int least, int most> : Table<"language"> {
  let Name = "operator" # symbol;
  let Enumerators = false;
  int LeastOperands = least;
  int MostOperands = most;
}
foreach symbol = ["!", "~"] in
  def : Operator<symbol, 1, 1>;
foreach symbol = ["+", "-", "++", "--"] in
  def : Operator<symbol, 1, 2>;
foreach symbol = ["*", "/", "%", "&", "|", "^", "<<", ">>", "<", "<=", ">", ">=", "==", "!=", "&&", "||", ",", "[]", "=",
                  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="] in
  def : Operator<symbol, 2, 2>;
def : Operator<"()", 1, 4096>;

// What a modifier, an attribute or an annotation is written on.
class Subject<string name> : Table<"language"> {
  let Name = name;
  let AsSet = true;
  bit TakesSemantic = false;
  // The subject may have `register(…)`, though that has an effect only on what the application binds.
  bit TakesRegister = false;
}
def FunctionSubject : Subject<"a function"> { let TakesSemantic = true; }
let TakesSemantic = true, TakesRegister = true in {
  def GlobalSubject : Subject<"a global variable">;
  def ParameterSubject : Subject<"a parameter">;
}
def LocalSubject : Subject<"a local variable"> { let TakesRegister = true; }
def FieldSubject : Subject<"a member"> { let TakesSemantic = true; }
def AliasSubject : Subject<"a typedef"> { let TakesRegister = true; }
def ArgumentSubject : Subject<"a template's argument">;
def StructSubject : Subject<"a struct">;
def TypeSubject : Subject<"a handle type">;
def LoopSubject : Subject<"a loop">;
def BranchSubject : Subject<"an 'if' or a 'switch'">;
def StatementSubject : Subject<"this statement">;

defvar StageVariables = [FunctionSubject, ParameterSubject, FieldSubject];

class Modifier<string name, list<Subject> subjects = []> : Table<"language"> {
  let Name = name;
  let AsSet = true;
  // Empty for any.
  list<Subject> Subjects = subjects;
  // It is an ordinary name wherever no type follows.
  bit Contextual = false;
  // It is part of a type, so a template tells `const T` from `T`.
  bit IsQualifier = false;
  // The names of modifiers that it contradicts.
  list<string> Opposites = [];
  Interpolation Interpolation = ?;
  InputPrimitive InputPrimitive = ?;
  Normalization Normalization = ?;
}
def StaticModifier : Modifier<"static", [GlobalSubject, LocalSubject, FunctionSubject]>;
def ConstModifier : Modifier<"const"> {
  let IsQualifier = true;
  let Opposites = ["out", "inout"];
}
def ExternModifier : Modifier<"extern", [GlobalSubject, FunctionSubject]> {
  let Opposites = ["static", "groupshared"];
}
def UniformModifier : Modifier<"uniform", [GlobalSubject, ParameterSubject]> {
  let Opposites = ["static", "groupshared", "out", "inout"];
}
def GroupSharedModifier : Modifier<"groupshared", [GlobalSubject, ParameterSubject]> {
  let Opposites = ["in", "out", "inout"];
}
// `volatile` has no effect, so it is not allowed on memory that another thread can see.
def VolatileModifier : Modifier<"volatile", [LocalSubject, ParameterSubject, AliasSubject, ArgumentSubject]> {
  let IsQualifier = true;
}
// No source can spell this. `__decltype` gives it to an element or a swizzle, where C++ gives a reference, and templates
// can tell. It has no effect on a variable.
def ReferenceModifier : Modifier<"&"> { let IsQualifier = true; }
def InlineModifier : Modifier<"inline", [FunctionSubject]>;
def ExportModifier : Modifier<"export", [FunctionSubject]> { let Opposites = ["static"]; }
def InModifier : Modifier<"in", [ParameterSubject]>;
def OutModifier : Modifier<"out", [ParameterSubject]>;
def InOutModifier : Modifier<"inout", [ParameterSubject]>;
def RowMajorModifier : Modifier<"row_major">;
def ColumnMajorModifier : Modifier<"column_major">;
let Contextual = true in {
  def SharedModifier : Modifier<"shared", [GlobalSubject]>;
  def ConstexprModifier : Modifier<"constexpr", [GlobalSubject, LocalSubject]> {
    let Opposites = ["extern", "uniform", "groupshared"];
  }
  def PreciseModifier : Modifier<"precise">;
  def CoherentModifier : Modifier<"globallycoherent">;
  def ReorderCoherentModifier : Modifier<"reordercoherent">;
  def CenterModifier : Modifier<"center", StageVariables>;
  def VerticesModifier : Modifier<"vertices", [ParameterSubject]>;
  def IndicesModifier : Modifier<"indices", [ParameterSubject]>;
  def PrimitivesModifier : Modifier<"primitives", [ParameterSubject]>;
  def PayloadModifier : Modifier<"payload", [ParameterSubject]>;
  foreach row = !instances<Interpolation>() in
    def row # "Modifier" : Modifier<row.Name, StageVariables> { let Interpolation = row; }
  foreach row = !instances<InputPrimitive>() in
    def row # "Modifier" : Modifier<row.Name, [ParameterSubject]> { let InputPrimitive = row; }
  foreach row = !instances<Normalization>() in
    def row # "Modifier" : Modifier<row.Name> { let Normalization = row; }
}

//===--- Attributes ------------------------------------------------------===//

class ArgumentKind : Table<"language">;
def CountArgumentKind : ArgumentKind;  // A constant integer that is not negative
def BoundArgumentKind : ArgumentKind;  // A count, or -1 for no bound
def NumberArgumentKind : ArgumentKind;
def TextArgumentKind : ArgumentKind;
def WordArgumentKind : ArgumentKind;
def TypeArgumentKind : ArgumentKind;
def VectorArgumentKind : ArgumentKind; // A float4, which need not be constant

class AttributeKind<string name, list<Subject> subjects, list<ArgumentKind> arguments = [],
                    int required = !size(arguments)> : Table<"language"> {
  // Lower case: HLSL does not mind the case of its own attributes.
  let Name = !tolower(name);
  list<Subject> Subjects = subjects;
  list<ArgumentKind> Arguments = arguments;
  int Required = required;
  // The name of an attribute that it contradicts.
  string Opposite = "";
  // The attribute may be repeated with different arguments, and each counts.
  bit Repeats = false;
  // Repeats with different arguments get a warning rather than an error, and the last counts.
  bit LastWins = false;
  // It says how the application binds a variable.
  bit ForUniforms = false;
  // It only gives a number or a format for Vulkan, so a compile for Vulkan can still tell all that DirectX would see.
  bit OnlyPlaces = false;
  // For an attribute of an entry point, the stages that it has an effect on. Any other stage ignores it.
  list<Stage> Stages = [];
  // An entry point of those stages must have it.
  bit IsMandatory = false;
  // None of its counts may be 0.
  bit IsPositive = false;
  // If the list is not empty, the attribute is only for a node's parameter that has one of these traits.
  list<Trait> OnObjects = [];
  // The number of the SPIR-V execution mode that is all its effect; -1 for none.
  int ExecutionMode = -1;
}

defvar a_count = [CountArgumentKind];
defvar a_text = [TextArgumentKind];

def UnrollAttributeKind : AttributeKind<"unroll", [LoopSubject], a_count, 0>;
def LoopAttributeKind : AttributeKind<"loop", [LoopSubject]> { let Opposite = "unroll"; }
def FastOptAttributeKind : AttributeKind<"fastopt", [LoopSubject]> { let Opposite = "unroll"; }
def AllowUAVConditionAttributeKind : AttributeKind<"allow_uav_condition", [LoopSubject]>;
def BranchAttributeKind : AttributeKind<"branch", [BranchSubject]>;
def FlattenAttributeKind : AttributeKind<"flatten", [BranchSubject]> { let Opposite = "branch"; }
def ForceCaseAttributeKind : AttributeKind<"forcecase", [BranchSubject]>;
def CallAttributeKind : AttributeKind<"call", [BranchSubject]>;

class OfFunction<string name, list<ArgumentKind> arguments = [], int required = !size(arguments)>
    : AttributeKind<name, [FunctionSubject], arguments, required>;
class OfStages<string name, list<Stage> stages, list<ArgumentKind> arguments = [], int required = !size(arguments)>
    : OfFunction<name, arguments, required> {
  let Stages = stages;
  let LastWins = true;
}
class NeededBy<string name, list<Stage> stages, list<ArgumentKind> arguments> : OfStages<name, stages, arguments> {
  let IsMandatory = true;
}
defvar three_counts = !listsplat(CountArgumentKind, 3);
def ShaderAttributeKind : OfStages<"shader", AllStages, a_text> { let LastWins = false; }
def NumThreadsAttributeKind : NeededBy<"numthreads", GroupStages, three_counts>;
def WaveSizeAttributeKind : OfStages<"WaveSize", AllStages, three_counts, 1> {
  let IsPositive = true;
  let LastWins = false;
}
def RootSignatureAttributeKind : OfStages<"RootSignature", AllStages, a_text>;
def EarlyDepthStencilAttributeKind : OfStages<"earlydepthstencil", [PixelStage]>;
def WavesIncludeHelpersAttributeKind : OfStages<"WaveOpsIncludeHelperLanes", AllStages>;
def MaxVertexCountAttributeKind : NeededBy<"maxvertexcount", [GeometryStage], a_count>;
def InstanceAttributeKind : OfStages<"instance", [GeometryStage], a_count> { let IsPositive = true; }
def DomainAttributeKind : NeededBy<"domain", [HullStage, DomainStage], a_text>;
def PartitioningAttributeKind : NeededBy<"partitioning", [HullStage], a_text>;
def OutputTopologyAttributeKind : NeededBy<"outputtopology", [HullStage, MeshStage], a_text>;
def OutputControlPointsAttributeKind : NeededBy<"outputcontrolpoints", [HullStage], a_count> { let IsPositive = true; }
def PatchConstantFunctionAttributeKind : NeededBy<"patchconstantfunc", [HullStage], a_text>;
def MaxTessFactorAttributeKind : OfStages<"maxtessfactor", [HullStage], [NumberArgumentKind]>;
def NoInlineAttributeKind : OfFunction<"noinline">;
def ClipPlanesAttributeKind : OfStages<"clipplanes", [VertexStage], !listsplat(VectorArgumentKind, 6), 1>;
def RayPayloadAttributeKind : AttributeKind<"raypayload", [StructSubject]>;

class OfNode<string name, list<ArgumentKind> arguments = [], int required = !size(arguments)>
    : OfStages<name, [NodeStage], arguments, required>;
class OfNodeParameter<string name, list<Trait> objects, list<ArgumentKind> arguments = []>
    : AttributeKind<name, [ParameterSubject], arguments> {
  let OnObjects = objects;
}
defvar a_node_id = [TextArgumentKind, CountArgumentKind];
defvar node_outputs = [NodeOutputTrait, NodeArrayTrait];
def NodeLaunchAttributeKind : OfNode<"NodeLaunch", a_text>;
def NodeIsProgramEntryAttributeKind : OfNode<"NodeIsProgramEntry">;
def NodeIDAttributeKind : OfNode<"NodeID", a_node_id, 1> { let Subjects = [FunctionSubject, ParameterSubject]; }
def NodeShareInputOfAttributeKind : OfNode<"NodeShareInputOf", a_node_id, 1>;
def NodeLocalRootArgumentsTableIndexAttributeKind : OfNode<"NodeLocalRootArgumentsTableIndex", a_count>;
def NodeDispatchGridAttributeKind : OfNode<"NodeDispatchGrid", three_counts>;
def NodeMaxDispatchGridAttributeKind : OfNode<"NodeMaxDispatchGrid", three_counts>;
def NodeMaxRecursionDepthAttributeKind : OfNode<"NodeMaxRecursionDepth", a_count>;
def MaxRecordsAttributeKind : OfNodeParameter<"MaxRecords", !listconcat(node_outputs, [CoalescedTrait]), a_count>;
def MaxRecordsSharedWithAttributeKind : OfNodeParameter<"MaxRecordsSharedWith", node_outputs, [WordArgumentKind]> {
  let Opposite = "maxrecords";
}
def AllowSparseNodesAttributeKind : OfNodeParameter<"AllowSparseNodes", node_outputs>;
def NodeArraySizeAttributeKind : OfNodeParameter<"NodeArraySize", [NodeArrayTrait], [BoundArgumentKind]>;
def UnboundedSparseNodesAttributeKind : OfNodeParameter<"UnboundedSparseNodes", [NodeArrayTrait]>;
def NodeTrackRWInputSharingAttributeKind : AttributeKind<"NodeTrackRWInputSharing", [StructSubject]>;

class OfGlobal<string name, list<ArgumentKind> arguments = [], int required = !size(arguments)>
    : AttributeKind<name, [GlobalSubject], arguments, required>;
let ForUniforms = true in {
  let OnlyPlaces = true in {
    def BindingAttributeKind : OfGlobal<"vk::binding", !listsplat(CountArgumentKind, 2), 1>;
    def CounterBindingAttributeKind : OfGlobal<"vk::counter_binding", a_count>;
  }
  def InputAttachmentAttributeKind : OfGlobal<"vk::input_attachment_index", a_count>;
  def CombinedImageSamplerAttributeKind : OfGlobal<"vk::combinedImageSampler">;
  def PushConstantAttributeKind : OfGlobal<"vk::push_constant">;
  let Opposite = "vk::push_constant" in {
    def ShaderRecordAttributeKind : OfGlobal<"vk::shader_record_ext">;
    def ShaderRecordNVAttributeKind : OfGlobal<"vk::shader_record_nv">;
  }
}
def ConstantIdAttributeKind : OfGlobal<"vk::constant_id", a_count>;
let OnlyPlaces = true in
def ImageFormatAttributeKind
    : AttributeKind<"vk::image_format", [GlobalSubject, LocalSubject, ParameterSubject, FieldSubject], a_text>;
def OffsetAttributeKind : AttributeKind<"vk::offset", [GlobalSubject, FieldSubject], a_count>;
def LocationAttributeKind : AttributeKind<"vk::location", StageVariables, a_count> { let OnlyPlaces = true; }
def IndexAttributeKind : AttributeKind<"vk::index", StageVariables, a_count>;
def BuiltInAttributeKind : AttributeKind<"vk::builtin", StageVariables, a_text>;
def PostDepthCoverageAttributeKind : OfStages<"vk::post_depth_coverage", [PixelStage]>;

// Clang's, on `__hlsl_resource_t`.
def HandleClassAttributeKind : AttributeKind<"hlsl::resource_class", [TypeSubject], [WordArgumentKind]>;
def ContainedTypeAttributeKind : AttributeKind<"hlsl::contained_type", [TypeSubject], [TypeArgumentKind]>;
def OrderedAttributeKind : AttributeKind<"hlsl::is_rov", [TypeSubject]>;
def RawBufferAttributeKind : AttributeKind<"hlsl::raw_buffer", [TypeSubject]>;

//===--- Predefined types and values -------------------------------------===//

// A predefined type that is neither data nor a resource. It may take an element type, a constant, or both in that order.
class Object<string name, bit element, bit constant> : Table<"language"> {
  let Name = name;
  bit TakesElement = element;
  bit TakesConstant = constant;
  // Variables hold it, and may be copied and chosen among.
  bit IsHeld = false;
  // If it is not 0, only DirectX has the object, from this shader model on.
  int OnlyFromModel = 0;
  list<Trait> Traits = [];
  // For a stream, what it makes.
  Topology Topology = ?;
  NodeKind NodeKind = ?;
}
class StreamOf<string name, Topology topology> : Object<name, true, false> {
  let Traits = [StreamTrait];
  let Topology = topology;
}
def PointStreamObject : StreamOf<"PointStream", PointTopology>;
def LineStreamObject : StreamOf<"LineStream", LineTopology>;
def TriangleStreamObject : StreamOf<"TriangleStream", TriangleTopology>;
def InputPatchObject : Object<"InputPatch", true, true>;
def OutputPatchObject : Object<"OutputPatch", true, true>;
let IsHeld = true in {
  // Its ray flags may be followed by RayQueryFlags.
  def RayQueryObject : Object<"RayQuery", false, true> { let Traits = [RayQueryTrait]; }
  let Traits = [HitTrait], OnlyFromModel = 69 in
  def HitObjectObject : Object<"dx::HitObject", false, false>;
  foreach kind = !instances<NodeKind>() in
    def kind # "Object" : Object<!cast<string>(kind), !not(kind.Empty), false> {
      let Traits = kind.Traits;
      let NodeKind = kind;
    }
}

// Names for the types that have no row of their own.
class TypeWord<string name> : Table<"language"> {
  let Name = name;
}
def VoidTypeWord : TypeWord<"void">;
def VectorTypeWord : TypeWord<"vector">;
def MatrixTypeWord : TypeWord<"matrix">;
def StringTypeWord : TypeWord<"string">;
def HandleTypeWord : TypeWord<"__hlsl_resource_t">;

class KindAlias<string name, Kind kind> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
  Kind Kind = kind;
}
def : KindAlias<"sampler", SamplerState>;

// A member that takes a first subscript before the texel's, as in `texture.mips[level][location]`.
class Accessor<string name, Trait trait> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
  Trait Trait = trait;
}
def : Accessor<"mips", MipmappedTrait>;
def : Accessor<"sample", MultisampledTrait>;

class DescriptorHeap<string name, bit samplers> : Table<"language"> {
  let Name = name;
  bit HoldsSamplers = samplers;
}
def ResourceDescriptorHeap : DescriptorHeap<"ResourceDescriptorHeap", false>;
def SamplerDescriptorHeap : DescriptorHeap<"SamplerDescriptorHeap", true>;

class PredefinedMember<string name, int components> : Struct<"language"> {
  string MemberName = name;
  // The number of float components.
  int Components = components;
}
class PredefinedStruct<string name, list<PredefinedMember> members> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
  list<PredefinedMember> Members = members;
}
def : PredefinedStruct<"RayDesc", [PredefinedMember<"Origin", 3>, PredefinedMember<"TMin", 1>,
                                   PredefinedMember<"Direction", 3>, PredefinedMember<"TMax", 1>]>;
def : PredefinedStruct<"BuiltInTriangleIntersectionAttributes", [PredefinedMember<"barycentrics", 2>]>;

// A constant of type uint.
class PredefinedConstant<string name, int value> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
  int Value = value;
}
// Another name for uint.
class PredefinedEnum<string name> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
}

multiclass Sequence<string prefix, list<string> names, int first = 0> {
  foreach i = !range(names) in
    def : PredefinedConstant<!strconcat(prefix, names[i]), !add(first, i)>;
}
multiclass Flags<string prefix, list<string> names> {
  foreach i = !range(names) in
    def : PredefinedConstant<!strconcat(prefix, names[i]), !shl(1, i)>;
}

foreach name = ["RAY_FLAG", "RAYQUERY_FLAG", "COMMITTED_STATUS", "CANDIDATE_TYPE", "MEMORY_TYPE_FLAG", "BARRIER_SEMANTIC_FLAG"] in
  def : PredefinedEnum<name>;
def : PredefinedConstant<"RAY_FLAG_NONE", 0>;
defm : Flags<"RAY_FLAG_", ["FORCE_OPAQUE", "FORCE_NON_OPAQUE", "ACCEPT_FIRST_HIT_AND_END_SEARCH",
                           "SKIP_CLOSEST_HIT_SHADER", "CULL_BACK_FACING_TRIANGLES", "CULL_FRONT_FACING_TRIANGLES",
                           "CULL_OPAQUE", "CULL_NON_OPAQUE", "SKIP_TRIANGLES", "SKIP_PROCEDURAL_PRIMITIVES"]>;

// A flag in the second template argument of a RayQuery.
class RayQueryFlag<string name, int value, int model, PredefinedConstant needed_by> : Table<"language"> {
  let Name = name;
  let Enumerators = false;
  int Value = value;
  int FirstModel = model;
  // A query cannot have this ray flag without it.
  PredefinedConstant NeededBy = needed_by;
}
def ForceTwoStates : PredefinedConstant<"RAY_FLAG_FORCE_OMM_2_STATE", 0x400>;
def : RayQueryFlag<"RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS", 1, 69, ForceTwoStates>;
def : PredefinedConstant<"RAYQUERY_FLAG_NONE", 0>;
foreach flag = !instances<RayQueryFlag>() in
  def : PredefinedConstant<flag.Name, flag.Value>;

defm : Sequence<"COMMITTED_", ["NOTHING", "TRIANGLE_HIT", "PROCEDURAL_PRIMITIVE_HIT"]>;
defm : Sequence<"CANDIDATE_", ["NON_OPAQUE_TRIANGLE", "PROCEDURAL_PRIMITIVE"]>;
defm : Sequence<"HIT_KIND_TRIANGLE_", ["FRONT_FACE", "BACK_FACE"], 254>;
foreach flag = !instances<BarrierFlag>() in
  def : PredefinedConstant<flag.Name, flag.Value>;
defm : Sequence<"vk::", ["CrossDeviceScope", "DeviceScope", "WorkgroupScope", "SubgroupScope", "InvocationScope",
                         "QueueFamilyScope"]>;
