// The SV_ semantics. What each becomes on a target is in that target's descriptions.

class SystemValue<Domain domain, int components, list<Stage> inputs, list<Stage> outputs = []> : Table<"stages"> {
  let Name = "SV_" # !subst("SystemValue", "", NAME);
  // What it holds. A shader may declare fewer components, and either sign of integer.
  Domain Domain = domain;
  int Components = components;
  // The stages that may read it, and those that may write it.
  list<Stage> Inputs = inputs;
  list<Stage> Outputs = outputs;
  int FirstModel = 60;
  int LastIndex = 0;
  // It belongs to the invocation, so it is never one of a vertex array's members.
  bit OfInvocation = false;
  // It is a patch constant.
  bit OfPatch = false;
  // A mesh shader gives it for each primitive, and any other for each vertex.
  bit OfPrimitive = false;
}

defvar VertexReaders = [VertexStage, HullStage, DomainStage, GeometryStage, PixelStage];
defvar VertexWriters = [VertexStage, HullStage, DomainStage, GeometryStage, MeshStage];

def PositionSystemValue : SystemValue<RealDomain, 4, VertexReaders, VertexWriters>;
let LastIndex = 7 in {
  def ClipDistanceSystemValue : SystemValue<RealDomain, 8, VertexReaders, VertexWriters>;
  def CullDistanceSystemValue : SystemValue<RealDomain, 8, VertexReaders, VertexWriters>;
}
let OfPrimitive = true in {
  def RenderTargetArrayIndexSystemValue : SystemValue<UnsignedDomain, 1, VertexReaders, VertexWriters>;
  def ViewportArrayIndexSystemValue : SystemValue<UnsignedDomain, 1, VertexReaders, VertexWriters>;
  let FirstModel = 64 in
  def ShadingRateSystemValue : SystemValue<UnsignedDomain, 1, !tail(VertexReaders), VertexWriters>;
}
def VertexIDSystemValue : SystemValue<UnsignedDomain, 1, [VertexStage]>;
// Past the vertex shader's inputs it is an ordinary attribute.
def InstanceIDSystemValue : SystemValue<UnsignedDomain, 1, VertexReaders, !listremove(VertexWriters, [MeshStage])>;
def IsFrontFaceSystemValue : SystemValue<BooleanDomain, 1, [PixelStage], [GeometryStage]>;
let OfPrimitive = true in
def CullPrimitiveSystemValue : SystemValue<BooleanDomain, 1, [PixelStage], [MeshStage]>;
let OfPatch = true in {
  def TessFactorSystemValue : SystemValue<RealDomain, 4, [DomainStage], [HullStage]> { let LastIndex = 3; }
  def InsideTessFactorSystemValue : SystemValue<RealDomain, 2, [DomainStage], [HullStage]> { let LastIndex = 1; }
}

let OfInvocation = true in {
  let OfPrimitive = true in
  def PrimitiveIDSystemValue : SystemValue<UnsignedDomain, 1, !tail(VertexReaders), [GeometryStage, MeshStage]>;
  let FirstModel = 61 in
  def ViewIDSystemValue : SystemValue<UnsignedDomain, 1, !listconcat(VertexReaders, [MeshStage])>;
  let FirstModel = 68 in {
    def StartVertexLocationSystemValue : SystemValue<SignedDomain, 1, [VertexStage]>;
    def StartInstanceLocationSystemValue : SystemValue<UnsignedDomain, 1, [VertexStage]>;
  }
  def OutputControlPointIDSystemValue : SystemValue<UnsignedDomain, 1, [HullStage]>;
  def DomainLocationSystemValue : SystemValue<RealDomain, 3, [DomainStage]>;
  def GSInstanceIDSystemValue : SystemValue<UnsignedDomain, 1, [GeometryStage]>;

  def SampleIndexSystemValue : SystemValue<UnsignedDomain, 1, [PixelStage]>;
  def CoverageSystemValue : SystemValue<UnsignedDomain, 1, [PixelStage], [PixelStage]>;
  def InnerCoverageSystemValue : SystemValue<UnsignedDomain, 1, [PixelStage]>;
  let FirstModel = 61, LastIndex = 1 in
  def BarycentricsSystemValue : SystemValue<RealDomain, 3, [PixelStage]>;

  def DispatchThreadIDSystemValue : SystemValue<UnsignedDomain, 3, GroupStages>;
  def GroupIDSystemValue : SystemValue<UnsignedDomain, 3, GroupStages>;
  def GroupThreadIDSystemValue : SystemValue<UnsignedDomain, 3, GroupStages>;
  def GroupIndexSystemValue : SystemValue<UnsignedDomain, 1, GroupStages>;
}

// A render target may be of any domain.
def TargetSystemValue : SystemValue<RealDomain, 4, [], [PixelStage]> { let LastIndex = 7; }
def DepthSystemValue : SystemValue<RealDomain, 1, [], [PixelStage]>;
def DepthGreaterEqualSystemValue : SystemValue<RealDomain, 1, [], [PixelStage]>;
def DepthLessEqualSystemValue : SystemValue<RealDomain, 1, [], [PixelStage]>;
def StencilRefSystemValue : SystemValue<UnsignedDomain, 1, [], [PixelStage]>;

// A mesh shader's `out indices` parameter, which has no semantic.
let OfPrimitive = true in
def IndicesSystemValue : SystemValue<UnsignedDomain, 3, [], [MeshStage]> { let Name = "indices"; }

// A semantic of Direct3D 9, which -Gec takes for a system value among one stage's inputs or outputs.
class LegacySemantic<string name, Stage stage, bit output, SystemValue value> : Table<"stages"> {
  let Name = name;
  let Enumerators = false;
  Stage Stage = stage;
  bit IsOutput = output;
  SystemValue SystemValue = value;
}
def : LegacySemantic<"POSITION", VertexStage, true, PositionSystemValue>;
def : LegacySemantic<"VPOS", PixelStage, false, PositionSystemValue>;
def : LegacySemantic<"COLOR", PixelStage, true, TargetSystemValue>;
def : LegacySemantic<"DEPTH", PixelStage, true, DepthSystemValue>;
