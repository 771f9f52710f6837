// How DXIL numbers the stages and their attributes, and what it limits.

class DXILStage<Stage stage, int number> : Table<"dxil_stages"> {
  let Enumerators = false;
  let Overloaded = true;
  Stage Stage = stage;
  int Number = number;
  // The flags that the stage needs in order to use a UAV, and to use derivatives.
  list<DXILFlag> FlagsForWriting = [];
  list<DXILFlag> FlagsForDerivatives = [];
  // The greatest thread group along each axis and in all, and the most bytes of groupshared memory.
  list<int> GreatestGroup = [];
  int MostThreads = 0;
  int MostSharedBytes = 0;
}
def : DXILStage<PixelStage, 0>;
let FlagsForWriting = [UAVsAtEveryStageDXILFlag] in {
  def : DXILStage<VertexStage, 1>;
  def : DXILStage<GeometryStage, 2>;
  def : DXILStage<HullStage, 3>;
  def : DXILStage<DomainStage, 4>;
}
let GreatestGroup = [1024, 1024, 64], MostThreads = 1024, MostSharedBytes = 32768 in
def : DXILStage<ComputeStage, 5>;
def : DXILStage<RayGenerationStage, 7>;
def : DXILStage<IntersectionStage, 8>;
def : DXILStage<AnyHitStage, 9>;
def : DXILStage<ClosestHitStage, 10>;
def : DXILStage<MissStage, 11>;
def : DXILStage<CallableStage, 12>;
let GreatestGroup = [128, 128, 128], MostThreads = 128, FlagsForDerivatives = [MeshDerivativesDXILFlag] in {
  def : DXILStage<MeshStage, 13> { let MostSharedBytes = 28672; }
  def : DXILStage<AmplificationStage, 14> { let MostSharedBytes = 32768; }
}

let Enumerators = false, Overloaded = true in {
  class DXILInputPrimitive<InputPrimitive primitive, int number> : Table<"dxil_stages"> {
    InputPrimitive Primitive = primitive;
    int Number = number;
  }
  // A topology's number in each stage that has it.
  class DXILTopology<Topology topology, int geometry, int hull, int mesh> : Table<"dxil_stages"> {
    Topology Topology = topology;
    int InGeometry = geometry;
    int InHull = hull;
    int InMesh = mesh;
  }
  class DXILDomain<PatchDomain domain, int number, int coordinates, list<int> edges, int inside> : Table<"dxil_stages"> {
    PatchDomain Domain = domain;
    int Number = number;
    // The components of a location in it.
    int Coordinates = coordinates;
    // The system values of its tessellation factors, in the container's signatures.
    list<int> EdgeCodes = edges;
    int InsideCode = inside;
  }
  class DXILPartitioning<Partitioning partitioning, int number> : Table<"dxil_stages"> {
    Partitioning Partitioning = partitioning;
    int Number = number;
  }
}
def : DXILInputPrimitive<PointInputPrimitive, 1>;
def : DXILInputPrimitive<LineInputPrimitive, 2>;
def : DXILInputPrimitive<TriangleInputPrimitive, 3>;
def : DXILInputPrimitive<LineAdjacencyInputPrimitive, 6>;
def : DXILInputPrimitive<TriangleAdjacencyInputPrimitive, 7>;

def : DXILTopology<PointTopology, 1, 1, 0>;
def : DXILTopology<LineTopology, 3, 2, 1>;
def : DXILTopology<TriangleTopology, 5, 0, 2>;
def : DXILTopology<ClockwiseTopology, 0, 3, 0>;
def : DXILTopology<CounterclockwiseTopology, 0, 4, 0>;

def : DXILDomain<IsolinePatchDomain, 1, 2, [16, 15], 0>;
def : DXILDomain<TrianglePatchDomain, 2, 3, [13, 13, 13], 14>;
def : DXILDomain<QuadPatchDomain, 3, 2, [11, 11, 11, 11], 12>;

def : DXILPartitioning<IntegerPartitioning, 1>;
def : DXILPartitioning<PowerOfTwoPartitioning, 2>;
def : DXILPartitioning<FractionalOddPartitioning, 3>;
def : DXILPartitioning<FractionalEvenPartitioning, 4>;

// The range that the validator allows a number.
class DXILLimit<int least, int most, string what> : Table<"dxil_stages"> {
  int Least = least;
  int Most = most;
  string What = what;
}
def ConstantBytesDXILLimit : DXILLimit<0, 65536, "the size of a constant buffer in bytes">;
def StrideDXILLimit : DXILLimit<0, 2048, "the size of a structured buffer's element in bytes">;
def TexelOffsetDXILLimit : DXILLimit<-8, 7, "a texel offset">;
def QuadLaneDXILLimit : DXILLimit<0, 3, "a lane of a quad">;
def AttributeVertexDXILLimit : DXILLimit<0, 2, "a vertex of a primitive">;
def SignatureRowsDXILLimit : DXILLimit<0, 32, "the number of rows in a signature">;
def SemanticLengthDXILLimit : DXILLimit<1, 64, "the number of letters in a semantic">;
def ClipRowsDXILLimit : DXILLimit<0, 2, "the number of rows of clip and cull distances">;
def TargetsDXILLimit : DXILLimit<0, 8, "the number of render targets">;
def WaveSizeDXILLimit : DXILLimit<4, 128, "a wave's size">;
def GeometryVerticesDXILLimit : DXILLimit<0, 1024, "the number of vertices that a geometry shader makes">;
def GeometryScalarsDXILLimit : DXILLimit<0, 1024, "the number of components in all of a geometry shader's vertices">;
def GeometryInstancesDXILLimit : DXILLimit<1, 32, "the number of a geometry shader's instances">;
def InputPointsDXILLimit : DXILLimit<0, 32, "the number of input control points">;
def OutputPointsDXILLimit : DXILLimit<1, 32, "the number of output control points">;
def ControlPointScalarsDXILLimit : DXILLimit<0, 3968, "the number of components in all output control points">;
def TessellationFactorDXILLimit : DXILLimit<1, 64, "the greatest tessellation factor">;
def MeshVerticesDXILLimit : DXILLimit<0, 256, "the number of a mesh's vertices">;
def MeshPrimitivesDXILLimit : DXILLimit<0, 256, "the number of a mesh's primitives">;
def MeshPayloadDXILLimit : DXILLimit<0, 16384, "the size of a mesh payload in bytes">;
def MeshOutputDXILLimit : DXILLimit<0, 32768, "the size of a mesh shader's outputs in bytes">;
def MeshInputOutputDXILLimit : DXILLimit<0, 48128, "the size of a mesh shader's payload and outputs in bytes">;
def LocalScalarsDXILLimit : DXILLimit<0, 16777216, "the number of components in a variable">;

// How the container's part PSV0 numbers the types of resource. The first row that fits applies.
class PSVResourceType<int number, ResourceClass resource_class, list<Payload> payloads = []> : Table<"dxil_stages"> {
  int Number = number;
  ResourceClass ResourceClass = resource_class;
  // Empty for any.
  list<Payload> Payloads = payloads;
  // It is only for a buffer whose counter is used.
  bit NeedsCounter = false;
}
def SamplerPSVResourceType : PSVResourceType<1, SamplerResourceClass>;
def CBVPSVResourceType : PSVResourceType<2, CBV>;
def SRVRawPSVResourceType : PSVResourceType<4, SRV, [BytesPayload, AccelerationStructurePayload]>;
def SRVStructuredPSVResourceType : PSVResourceType<5, SRV, [StructuresPayload]>;
def SRVTypedPSVResourceType : PSVResourceType<3, SRV>;
def UAVStructuredWithCounterPSVResourceType : PSVResourceType<9, UAV> { let NeedsCounter = true; }
def UAVRawPSVResourceType : PSVResourceType<7, UAV, [BytesPayload]>;
def UAVStructuredPSVResourceType : PSVResourceType<8, UAV, [StructuresPayload]>;
def UAVTypedPSVResourceType : PSVResourceType<6, UAV>;
