// Execution models and modes.

class SPIRVModel<Stage stage, int number, Capability capability = ShaderCapability> : Table<"spirv_tables"> {
  let Enumerators = false;
  let Name = stage.Name;
  Stage Stage = stage;
  int Number = number;
  // The stage's capability, which implies `Shader`.
  Capability Capability = capability;
}
def : SPIRVModel<VertexStage, 0>;
def : SPIRVModel<HullStage, 1, TessellationCapability>;
def : SPIRVModel<DomainStage, 2, TessellationCapability>;
def : SPIRVModel<GeometryStage, 3, GeometryCapability>;
def : SPIRVModel<PixelStage, 4>;
def : SPIRVModel<ComputeStage, 5>;
def : SPIRVModel<RayGenerationStage, 5313, RayTracingKHRCapability>;
def : SPIRVModel<IntersectionStage, 5314, RayTracingKHRCapability>;
def : SPIRVModel<AnyHitStage, 5315, RayTracingKHRCapability>;
def : SPIRVModel<ClosestHitStage, 5316, RayTracingKHRCapability>;
def : SPIRVModel<MissStage, 5317, RayTracingKHRCapability>;
def : SPIRVModel<CallableStage, 5318, RayTracingKHRCapability>;
def : SPIRVModel<AmplificationStage, 5364, MeshShadingEXTCapability>;
def : SPIRVModel<MeshStage, 5365, MeshShadingEXTCapability>;

class SPIRVMode<int number, list<Capability> capabilities = []> : Table<"spirv_tables"> {
  let AsSet = true;
  int Number = number;
  list<Capability> Capabilities = capabilities;
  Extension Extension = ?;

  // An entry point of one of these stages has the mode if it has each of the properties that is given.
  list<Stage> Stages = [];
  InputPrimitive InputPrimitive = ?;
  Topology Topology = ?;
  PatchDomain PatchDomain = ?;
  Partitioning Partitioning = ?;
}

def OriginUpperLeftSPIRVMode : SPIRVMode<7> { let Stages = [PixelStage]; }

let Stages = [GeometryStage] in {
  def InputPointsSPIRVMode : SPIRVMode<19> { let InputPrimitive = PointInputPrimitive; }
  def InputLinesSPIRVMode : SPIRVMode<20> { let InputPrimitive = LineInputPrimitive; }
  def InputLinesAdjacencySPIRVMode : SPIRVMode<21> { let InputPrimitive = LineAdjacencyInputPrimitive; }
  def InputTrianglesSPIRVMode : SPIRVMode<22> { let InputPrimitive = TriangleInputPrimitive; }
  def InputTrianglesAdjacencySPIRVMode : SPIRVMode<23> { let InputPrimitive = TriangleAdjacencyInputPrimitive; }
  def OutputPointsSPIRVMode : SPIRVMode<27> { let Topology = PointTopology; }
  def OutputLineStripSPIRVMode : SPIRVMode<28> { let Topology = LineTopology; }
  def OutputTriangleStripSPIRVMode : SPIRVMode<29> { let Topology = TriangleTopology; }
}

let Stages = [HullStage, DomainStage] in {
  def TrianglesSPIRVMode : SPIRVMode<22> { let PatchDomain = TrianglePatchDomain; }
  def QuadsSPIRVMode : SPIRVMode<24> { let PatchDomain = QuadPatchDomain; }
  def IsolinesSPIRVMode : SPIRVMode<25> { let PatchDomain = IsolinePatchDomain; }
}

// Vulkan has no partitioning by powers of two.
let Stages = [HullStage] in {
  def SpacingEqualSPIRVMode : SPIRVMode<1> { let Partitioning = IntegerPartitioning; }
  def SpacingFractionalEvenSPIRVMode : SPIRVMode<2> { let Partitioning = FractionalEvenPartitioning; }
  def SpacingFractionalOddSPIRVMode : SPIRVMode<3> { let Partitioning = FractionalOddPartitioning; }
  def VertexOrderCwSPIRVMode : SPIRVMode<4> { let Topology = ClockwiseTopology; }
  def VertexOrderCcwSPIRVMode : SPIRVMode<5> { let Topology = CounterclockwiseTopology; }
  def PointModeSPIRVMode : SPIRVMode<10> { let Topology = PointTopology; }
}

let Stages = [MeshStage] in {
  def OutputLinesSPIRVMode : SPIRVMode<5269> { let Topology = LineTopology; }
  def OutputTrianglesSPIRVMode : SPIRVMode<5298> { let Topology = TriangleTopology; }
}

// These follow from an entry point's numbers, attributes, outputs or code.
def InvocationsSPIRVMode : SPIRVMode<0>;
def EarlyFragmentTestsSPIRVMode : SPIRVMode<9>;
def DepthReplacingSPIRVMode : SPIRVMode<12>;
def DepthGreaterSPIRVMode : SPIRVMode<14>;
def DepthLessSPIRVMode : SPIRVMode<15>;
def LocalSizeSPIRVMode : SPIRVMode<17>;
def OutputVerticesSPIRVMode : SPIRVMode<26>;
let Extension = SPV_AMD_shader_early_and_late_fragment_tests in {
  def EarlyAndLateFragmentTestsSPIRVMode : SPIRVMode<5017>;
  defvar promises = ["UnchangedFront", "GreaterFront", "LessFront", "UnchangedBack", "GreaterBack", "LessBack"];
  foreach i = !range(promises) in
    def "StencilRef" # promises[i] # "SPIRVMode" : SPIRVMode<!add(5079, i), [StencilExportEXTCapability]>;
}
def PostDepthCoverageSPIRVMode : SPIRVMode<4446, [SampleMaskPostDepthCoverageCapability]>;
def DenormPreserveSPIRVMode : SPIRVMode<4459, [DenormPreserveCapability]>;
def DenormFlushToZeroSPIRVMode : SPIRVMode<4460, [DenormFlushToZeroCapability]>;
def SignedZeroInfNanPreserveSPIRVMode : SPIRVMode<4461, [SignedZeroInfNanPreserveCapability]>;
def StencilRefReplacingSPIRVMode : SPIRVMode<5027, [StencilExportEXTCapability]>;
def RequireFullQuadsSPIRVMode : SPIRVMode<5089, [QuadControlKHRCapability]>;
def OutputPrimitivesSPIRVMode : SPIRVMode<5270>;
def DerivativeGroupQuadsSPIRVMode : SPIRVMode<5289, [ComputeDerivativeGroupQuadsKHRCapability]>;
def DerivativeGroupLinearSPIRVMode : SPIRVMode<5290, [ComputeDerivativeGroupLinearKHRCapability]>;
def PixelInterlockOrderedSPIRVMode : SPIRVMode<5366, [FragmentShaderPixelInterlockEXTCapability]>;
def MaximallyReconvergesSPIRVMode : SPIRVMode<6023> { let Extension = SPV_KHR_maximal_reconvergence; }

// A storage class that not every entry point can use freely.
class SPIRVStorage<int number, string contents, list<Stage> stages, list<Capability> capabilities = []>
    : Table<"spirv_tables"> {
  let Enumerators = false;
  int Number = number;
  list<Stage> Stages = stages;
  list<Capability> Capabilities = capabilities;
  // What messages call the variables of this class. OnlyOne names a single one, and is set if an entry point may use
  // only one.
  string Contents = contents;
  string OnlyOne = "";
}
def WorkgroupSPIRVStorage : SPIRVStorage<4, "groupshared memory", GroupStages>;
def PushConstantSPIRVStorage : SPIRVStorage<9, "push constants", AllStages> {
  let OnlyOne = "block of push constants";
}
def CallableDataSPIRVStorage : SPIRVStorage<5328, "callable data", RayStages, [RayTracingKHRCapability]>;
def RayPayloadSPIRVStorage : SPIRVStorage<5338, "ray payloads", RayStages, [RayTracingKHRCapability]>;
def HitAttributeSPIRVStorage : SPIRVStorage<5339, "hit attributes", RayStages, [RayTracingKHRCapability]> {
  let OnlyOne = "type of hit attributes";
}
def ShaderRecordSPIRVStorage : SPIRVStorage<5343, "shader records", RayStages, [RayTracingKHRCapability]>;
def TaskPayloadSPIRVStorage
    : SPIRVStorage<5402, "mesh payloads", [AmplificationStage, MeshStage], [MeshShadingEXTCapability]> {
  let OnlyOne = "variable as a mesh payload";
}
