// Built-in variables, and the system values that they serve.

// What a built-in has one value for: each invocation, vertex, primitive or patch.
class SPIRVOwner : Table<"spirv_tables">;
foreach owner = ["Invocation", "Vertex", "Primitive", "Patch"] in
  def owner # SPIRVOwner : SPIRVOwner;

class SPIRVBuiltIn<int number, Scalar scalar, int components = 1, list<Capability> capabilities = []>
    : Table<"spirv_tables"> {
  int Number = number;
  Scalar Scalar = scalar;
  int Components = components;
  // More than one for a matrix.
  int Rows = 1;
  list<Capability> Capabilities = capabilities;
  // It is an array of scalars, of at least this length, in which the components of its variables lie end to end.
  int Length = 0;
  SPIRVOwner Owner = InvocationSPIRVOwner;
  // It varies across a primitive, so it cannot be `nointerpolation`.
  bit Interpolated = false;
  // What an entry point that has it must declare.
  list<SPIRVMode> Modes = [];
  // The stages in which `[[vk::builtin]]` may name it.
  list<Stage> NamedInputs = [];
  list<Stage> NamedOutputs = [];
  // The stages in which it may change while an invocation runs.
  list<Stage> VolatileIn = [];
}

class ScalarsBuiltIn<int number, Scalar scalar, int length, list<Capability> capabilities = []>
    : SPIRVBuiltIn<number, scalar, 1, capabilities> {
  let Length = length;
}

let Owner = VertexSPIRVOwner in {
  def PositionSPIRVBuiltIn : SPIRVBuiltIn<0, Float, 4>;
  def PointSizeSPIRVBuiltIn : SPIRVBuiltIn<1, Float> {
    let NamedInputs = [HullStage, DomainStage, GeometryStage];
    let NamedOutputs = [VertexStage, HullStage, DomainStage, GeometryStage, MeshStage];
  }
  def ClipDistanceSPIRVBuiltIn : ScalarsBuiltIn<3, Float, 1, [ClipDistanceCapability]>;
  def CullDistanceSPIRVBuiltIn : ScalarsBuiltIn<4, Float, 1, [CullDistanceCapability]>;
}

let Owner = PrimitiveSPIRVOwner in {
  def PrimitiveIdSPIRVBuiltIn : SPIRVBuiltIn<7, UInt>;
  def LayerSPIRVBuiltIn : SPIRVBuiltIn<9, UInt>;
  def ViewportIndexSPIRVBuiltIn : SPIRVBuiltIn<10, UInt>;
  def PrimitiveShadingRateSPIRVBuiltIn : SPIRVBuiltIn<4432, UInt, 1, [FragmentShadingRateKHRCapability]>;
  def ViewportMaskNVSPIRVBuiltIn : ScalarsBuiltIn<5253, Int, 1, [ShaderViewportMaskNVCapability]> {
    let NamedOutputs = [VertexStage, DomainStage, GeometryStage, MeshStage];
  }
  def PrimitiveLineIndicesSPIRVBuiltIn : SPIRVBuiltIn<5295, UInt, 2>;
  def PrimitiveTriangleIndicesSPIRVBuiltIn : SPIRVBuiltIn<5296, UInt, 3>;
  def CullPrimitiveSPIRVBuiltIn : SPIRVBuiltIn<5299, Bool>;
}

let Owner = PatchSPIRVOwner in {
  def TessLevelOuterSPIRVBuiltIn : ScalarsBuiltIn<11, Float, 4>;
  def TessLevelInnerSPIRVBuiltIn : ScalarsBuiltIn<12, Float, 2>;
}

def InstanceIdSPIRVBuiltIn : SPIRVBuiltIn<6, UInt>;
def InvocationIdSPIRVBuiltIn : SPIRVBuiltIn<8, UInt>;
def TessCoordSPIRVBuiltIn : SPIRVBuiltIn<13, Float, 3>;
def FragCoordSPIRVBuiltIn : SPIRVBuiltIn<15, Float, 4>;
def FrontFacingSPIRVBuiltIn : SPIRVBuiltIn<17, Bool>;
def SampleIdSPIRVBuiltIn : SPIRVBuiltIn<18, UInt, 1, [SampleRateShadingCapability]>;
def SampleMaskSPIRVBuiltIn : ScalarsBuiltIn<20, UInt, 1>;
def FragDepthSPIRVBuiltIn : SPIRVBuiltIn<22, Float> { let Modes = [DepthReplacingSPIRVMode]; }
def HelperInvocationSPIRVBuiltIn : SPIRVBuiltIn<23, Bool> {
  let NamedInputs = [PixelStage];
  let VolatileIn = [PixelStage];
}
def WorkgroupIdSPIRVBuiltIn : SPIRVBuiltIn<26, UInt, 3>;
def LocalInvocationIdSPIRVBuiltIn : SPIRVBuiltIn<27, UInt, 3>;
def GlobalInvocationIdSPIRVBuiltIn : SPIRVBuiltIn<28, UInt, 3>;
def LocalInvocationIndexSPIRVBuiltIn : SPIRVBuiltIn<29, UInt>;
def VertexIndexSPIRVBuiltIn : SPIRVBuiltIn<42, UInt>;
def InstanceIndexSPIRVBuiltIn : SPIRVBuiltIn<43, UInt>;
let NamedInputs = [VertexStage] in {
  def BaseVertexSPIRVBuiltIn : SPIRVBuiltIn<4424, Int, 1, [DrawParametersCapability]>;
  def BaseInstanceSPIRVBuiltIn : SPIRVBuiltIn<4425, UInt, 1, [DrawParametersCapability]>;
}
let NamedInputs = [VertexStage, AmplificationStage, MeshStage] in
def DrawIndexSPIRVBuiltIn : SPIRVBuiltIn<4426, UInt, 1, [DrawParametersCapability]>;
let NamedInputs = AllStages in
def DeviceIndexSPIRVBuiltIn : SPIRVBuiltIn<4438, UInt, 1, [DeviceGroupCapability]>;
def ViewIndexSPIRVBuiltIn : SPIRVBuiltIn<4440, UInt, 1, [MultiViewCapability]>;
def ShadingRateSPIRVBuiltIn : SPIRVBuiltIn<4444, UInt, 1, [FragmentShadingRateKHRCapability]>;
let Modes = [StencilRefReplacingSPIRVMode] in
def FragStencilRefSPIRVBuiltIn : SPIRVBuiltIn<5014, UInt, 1, [StencilExportEXTCapability]>;
def FullyCoveredSPIRVBuiltIn : SPIRVBuiltIn<5264, Bool, 1, [FragmentFullyCoveredEXTCapability]>;
let Interpolated = true in {
  def BaryCoordSPIRVBuiltIn : SPIRVBuiltIn<5286, Float, 3, [FragmentBarycentricKHRCapability]>;
  def BaryCoordNoPerspSPIRVBuiltIn : SPIRVBuiltIn<5287, Float, 3, [FragmentBarycentricKHRCapability]>;
}

// What a system value is as an input or an output of some stages. The first row that fits applies; without one, Vulkan
// cannot pass the value there.
class SPIRVSystemValue<SystemValue value, list<Stage> inputs, list<Stage> outputs> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Overloaded = true;
  SystemValue SystemValue = value;
  list<Stage> Inputs = inputs;
  list<Stage> Outputs = outputs;
  // None for an ordinary variable at a location.
  SPIRVBuiltIn BuiltIn = ?;
  // Its semantic index is its location.
  bit LocatedByIndex = false;
  list<Capability> Capabilities = [];
  list<SPIRVMode> Modes = [];

  // Further conditions.
  int FirstVersion = 10;
  bit PatchConstant = false;
  int Components = ?;
  list<Interpolation> Interpolation = [];
}

class BuiltInAt<SystemValue value, SPIRVBuiltIn built_in, list<Stage> inputs, list<Stage> outputs = [],
                list<Capability> capabilities = []> : SPIRVSystemValue<value, inputs, outputs> {
  let BuiltIn = built_in;
  let Capabilities = capabilities;
}
class AlwaysBuiltIn<SystemValue value, SPIRVBuiltIn built_in> : BuiltInAt<value, built_in, value.Inputs, value.Outputs>;

// As a vertex shader's input, such a semantic is an ordinary attribute from a vertex buffer.
foreach value = [PositionSystemValue, ClipDistanceSystemValue, CullDistanceSystemValue,
                 RenderTargetArrayIndexSystemValue, ViewportArrayIndexSystemValue] in
  def : SPIRVSystemValue<value, [VertexStage], []>;

// A patch constant with the semantic of a per-vertex system value is an ordinary variable too.
foreach value = [PositionSystemValue, ClipDistanceSystemValue, CullDistanceSystemValue] in
  def : SPIRVSystemValue<value, [DomainStage], [HullStage]> { let PatchConstant = true; }

def : BuiltInAt<PositionSystemValue, FragCoordSPIRVBuiltIn, [PixelStage]>;
def : AlwaysBuiltIn<PositionSystemValue, PositionSPIRVBuiltIn>;
def : AlwaysBuiltIn<ClipDistanceSystemValue, ClipDistanceSPIRVBuiltIn>;
def : AlwaysBuiltIn<CullDistanceSystemValue, CullDistanceSPIRVBuiltIn>;

multiclass TargetIndex<SystemValue value, SPIRVBuiltIn built_in, Capability late, Capability early> {
  def : BuiltInAt<value, built_in, [PixelStage], [GeometryStage], [late]>;
  def : BuiltInAt<value, built_in, [], [MeshStage]>;
  def : SPIRVSystemValue<value, [DomainStage], [HullStage]>;
  def : BuiltInAt<value, built_in, [], [VertexStage, DomainStage], [early]> { let FirstVersion = 15; }
  def : BuiltInAt<value, built_in, [], [VertexStage, DomainStage], [ShaderViewportIndexLayerEXTCapability]>;
}
defm : TargetIndex<RenderTargetArrayIndexSystemValue, LayerSPIRVBuiltIn, GeometryCapability, ShaderLayerCapability>;
defm : TargetIndex<ViewportArrayIndexSystemValue, ViewportIndexSPIRVBuiltIn, MultiViewportCapability,
                   ShaderViewportIndexCapability>;

def : BuiltInAt<ShadingRateSystemValue, ShadingRateSPIRVBuiltIn, [PixelStage]>;
def : BuiltInAt<ShadingRateSystemValue, PrimitiveShadingRateSPIRVBuiltIn, [], [VertexStage, GeometryStage, MeshStage]>;
def : AlwaysBuiltIn<VertexIDSystemValue, VertexIndexSPIRVBuiltIn>;
def : BuiltInAt<InstanceIDSystemValue, InstanceIndexSPIRVBuiltIn, [VertexStage]>;
def : SPIRVSystemValue<InstanceIDSystemValue, AllStages, AllStages>;
def : AlwaysBuiltIn<StartVertexLocationSystemValue, BaseVertexSPIRVBuiltIn>;
def : AlwaysBuiltIn<StartInstanceLocationSystemValue, BaseInstanceSPIRVBuiltIn>;
def : AlwaysBuiltIn<ViewIDSystemValue, ViewIndexSPIRVBuiltIn>;
def : BuiltInAt<PrimitiveIDSystemValue, PrimitiveIdSPIRVBuiltIn, [PixelStage], [], [GeometryCapability]>;
def : AlwaysBuiltIn<PrimitiveIDSystemValue, PrimitiveIdSPIRVBuiltIn>;

def : AlwaysBuiltIn<TessFactorSystemValue, TessLevelOuterSPIRVBuiltIn>;
def : AlwaysBuiltIn<InsideTessFactorSystemValue, TessLevelInnerSPIRVBuiltIn>;
def : AlwaysBuiltIn<OutputControlPointIDSystemValue, InvocationIdSPIRVBuiltIn>;
def : AlwaysBuiltIn<DomainLocationSystemValue, TessCoordSPIRVBuiltIn>;
def : AlwaysBuiltIn<GSInstanceIDSystemValue, InvocationIdSPIRVBuiltIn>;

def : BuiltInAt<IsFrontFaceSystemValue, FrontFacingSPIRVBuiltIn, [PixelStage]>;
// As in DXC, a geometry shader may write it, though only to an ordinary variable.
def : SPIRVSystemValue<IsFrontFaceSystemValue, [], [GeometryStage]>;
def : AlwaysBuiltIn<SampleIndexSystemValue, SampleIdSPIRVBuiltIn>;
def : AlwaysBuiltIn<CoverageSystemValue, SampleMaskSPIRVBuiltIn>;
def : AlwaysBuiltIn<InnerCoverageSystemValue, FullyCoveredSPIRVBuiltIn>;
let Interpolation = [NoPerspectiveInterpolation] in
def : AlwaysBuiltIn<BarycentricsSystemValue, BaryCoordNoPerspSPIRVBuiltIn>;
def : AlwaysBuiltIn<BarycentricsSystemValue, BaryCoordSPIRVBuiltIn>;

def : SPIRVSystemValue<TargetSystemValue, [], [PixelStage]> { let LocatedByIndex = true; }
def : AlwaysBuiltIn<DepthSystemValue, FragDepthSPIRVBuiltIn>;
def : AlwaysBuiltIn<DepthGreaterEqualSystemValue, FragDepthSPIRVBuiltIn> { let Modes = [DepthGreaterSPIRVMode]; }
def : AlwaysBuiltIn<DepthLessEqualSystemValue, FragDepthSPIRVBuiltIn> { let Modes = [DepthLessSPIRVMode]; }
def : AlwaysBuiltIn<StencilRefSystemValue, FragStencilRefSPIRVBuiltIn>;

def : AlwaysBuiltIn<DispatchThreadIDSystemValue, GlobalInvocationIdSPIRVBuiltIn>;
def : AlwaysBuiltIn<GroupIDSystemValue, WorkgroupIdSPIRVBuiltIn>;
def : AlwaysBuiltIn<GroupThreadIDSystemValue, LocalInvocationIdSPIRVBuiltIn>;
def : AlwaysBuiltIn<GroupIndexSystemValue, LocalInvocationIndexSPIRVBuiltIn>;

def : BuiltInAt<CullPrimitiveSystemValue, CullPrimitiveSPIRVBuiltIn, [], [MeshStage]>;
def : AlwaysBuiltIn<IndicesSystemValue, PrimitiveLineIndicesSPIRVBuiltIn> { let Components = 2; }
def : AlwaysBuiltIn<IndicesSystemValue, PrimitiveTriangleIndicesSPIRVBuiltIn>;

// The decoration of a pixel shader's input.
class SPIRVInterpolation<Interpolation interpolation, int decoration, list<Capability> capabilities = []>
    : Table<"spirv_tables"> {
  let Enumerators = false;
  let Name = interpolation.Name;
  Interpolation Interpolation = interpolation;
  int Decoration = decoration;
  list<Capability> Capabilities = capabilities;
}
def : SPIRVInterpolation<NoPerspectiveInterpolation, 13>;
def : SPIRVInterpolation<FlatInterpolation, 14>;
def : SPIRVInterpolation<CentroidInterpolation, 16>;
def : SPIRVInterpolation<SampleInterpolation, 17, [SampleRateShadingCapability]>;
