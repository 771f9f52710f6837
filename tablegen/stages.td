// Targets and shader stages.

class Target<string name> : Table<"targets"> {
  let Name = name;
  let AsSet = true;
  let NeedsCode = true;
}
def DirectXTarget : Target<"DirectX">;
def SPIRVTarget : Target<"SPIR-V">;

// A shader model is written as 60 for 6.0.
class Stage<string name, string profile> : Table<"targets"> {
  // As in `[shader("pixel")]`.
  let Name = name;
  let AsSet = true;
  // As in `-T ps_6_0`. A stage without one exists only in libraries.
  string Profile = profile;
  int FirstModel = 60;
  // Its threads run in groups whose size `[numthreads]` gives.
  bit HasThreadGroup = false;
  // The first shader model in which it has derivatives; 0 for none.
  int FirstModelWithDerivatives = 0;
  // Its result and its `out` parameters are outputs for the next stage.
  bit HasOutputs = true;
  // It is one of the stages that take part in tracing a ray, whose parameters are payloads and have no semantics.
  bit IsRayTracing = false;
  // The parameters of a ray tracing stage.
  bit TakesPayload = false;
  bit TakesAttributes = false;
  list<Target> Targets = [DirectXTarget, SPIRVTarget];
}

class GroupStage<string name, string profile, int model> : Stage<name, profile> {
  let FirstModel = model;
  let HasThreadGroup = true;
  let HasOutputs = false;
  let FirstModelWithDerivatives = 66;
}

class RayStage<string name, bit payload = false, bit attributes = false> : Stage<name, ""> {
  let IsRayTracing = true;
  let HasOutputs = false;
  let TakesPayload = payload;
  let TakesAttributes = attributes;
  let FirstModel = 63;
}

def PixelStage : Stage<"pixel", "ps"> { let FirstModelWithDerivatives = 60; }
def VertexStage : Stage<"vertex", "vs">;
def GeometryStage : Stage<"geometry", "gs"> { let HasOutputs = false; }
def HullStage : Stage<"hull", "hs">;
def DomainStage : Stage<"domain", "ds">;
def ComputeStage : GroupStage<"compute", "cs", 60>;
def RayGenerationStage : RayStage<"raygeneration">;
def IntersectionStage : RayStage<"intersection">;
def AnyHitStage : RayStage<"anyhit", true, true>;
def ClosestHitStage : RayStage<"closesthit", true, true>;
def MissStage : RayStage<"miss", true>;
def CallableStage : RayStage<"callable", true>;
def MeshStage : GroupStage<"mesh", "ms", 65>;
def AmplificationStage : GroupStage<"amplification", "as", 65>;
def NodeStage : GroupStage<"node", "", 68> { let Targets = [DirectXTarget]; }

defvar AllStages = !instances<Stage>();
defvar GroupStages = !filter(stage, AllStages, stage.HasThreadGroup);
defvar RayStages = !filter(stage, AllStages, stage.IsRayTracing);
defvar DerivativeStages = !filter(stage, AllStages, !ne(stage.FirstModelWithDerivatives, 0));

// What a geometry shader takes, as its parameter's modifier names it.
class InputPrimitive<string name, int vertices> : Table<"stages"> {
  let Name = name;
  int Vertices = vertices;
}
def PointInputPrimitive : InputPrimitive<"point", 1>;
def LineInputPrimitive : InputPrimitive<"line", 2>;
def TriangleInputPrimitive : InputPrimitive<"triangle", 3>;
def LineAdjacencyInputPrimitive : InputPrimitive<"lineadj", 4>;
def TriangleAdjacencyInputPrimitive : InputPrimitive<"triangleadj", 6>;

// What a geometry, hull or mesh shader makes, as in `[outputtopology("line")]`.
class Topology<string name, int vertices, list<Stage> stages> : Table<"stages"> {
  let Name = name;
  int Vertices = vertices;
  list<Stage> Stages = stages;
}
def PointTopology : Topology<"point", 1, [GeometryStage, HullStage]>;
def LineTopology : Topology<"line", 2, [GeometryStage, HullStage, MeshStage]>;
def TriangleTopology : Topology<"triangle", 3, [GeometryStage, MeshStage]>;
def ClockwiseTopology : Topology<"triangle_cw", 3, [HullStage]>;
def CounterclockwiseTopology : Topology<"triangle_ccw", 3, [HullStage]>;

// As in `[domain("tri")]`.
class PatchDomain<string name, int edges, int insides, int coordinates> : Table<"stages"> {
  let Name = name;
  int EdgeFactors = edges;
  int InsideFactors = insides;
  int Coordinates = coordinates;
}
def IsolinePatchDomain : PatchDomain<"isoline", 2, 0, 2>;
def TrianglePatchDomain : PatchDomain<"tri", 3, 1, 3>;
def QuadPatchDomain : PatchDomain<"quad", 4, 2, 2>;

// As in `[partitioning("integer")]`.
class Partitioning<string name, int number> : Table<"stages"> {
  let Name = name;
  // How formulas tell it from the others.
  int Number = number;
}
def IntegerPartitioning : Partitioning<"integer", 0>;
def PowerOfTwoPartitioning : Partitioning<"pow2", 1>;
def FractionalOddPartitioning : Partitioning<"fractional_odd", 2>;
def FractionalEvenPartitioning : Partitioning<"fractional_even", 3>;

class Interpolation<string name> : Table<"stages"> {
  let Name = name;
  let AsSet = true;
}
def LinearInterpolation : Interpolation<"linear">;
def FlatInterpolation : Interpolation<"nointerpolation">;
def NoPerspectiveInterpolation : Interpolation<"noperspective">;
def CentroidInterpolation : Interpolation<"centroid">;
def SampleInterpolation : Interpolation<"sample">;

// Who may be named in a payload's `read(…)` and `write(…)`. The bits are those of DXIL's annotations.
class PayloadStage<string name, int place> : Table<"stages"> {
  let Name = name;
  let Enumerators = false;
  int ReadBit = !shl(1, !mul(4, place));
  int WriteBit = !shl(2, !mul(4, place));
}
def : PayloadStage<"caller", 0>;
def : PayloadStage<"closesthit", 1>;
def : PayloadStage<"miss", 2>;
def : PayloadStage<"anyhit", 3>;
