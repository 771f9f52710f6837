// What the system values become in DXIL's signatures.

// Where an element goes among a signature's rows of four components.
class DXILPlacement<int rank = 0> : Table<"dxil_stages"> {
  // Within a row, ranks never fall from left to right.
  int Rank = rank;
  // The element cannot share a row with an array.
  bit AvoidsArrays = false;
}
def ArbitraryDXILPlacement : DXILPlacement;  // As if it were no system value
let AvoidsArrays = true in {
  def SystemDXILPlacement : DXILPlacement<1>;
  def GeneratedDXILPlacement : DXILPlacement<2>;
}
def ClipDXILPlacement : DXILPlacement<1>;    // In rows that only clip and cull distances share
def FactorDXILPlacement : DXILPlacement<1>;  // An array of them takes the last column
def TargetDXILPlacement : DXILPlacement;     // In the row of its index
def UnpackedDXILPlacement : DXILPlacement;   // Listed, without a row
def ShadowDXILPlacement : DXILPlacement;     // Listed without a row, and read by its own operation
def AbsentDXILPlacement : DXILPlacement;     // Not listed, and read by its own operation

class DXILException<Stage stage, bit is_output, DXILPlacement placement> : Struct<"dxil_stages"> {
  Stage Stage = stage;
  bit IsOutput = is_output;
  DXILPlacement Placement = placement;
}
class DxAsInput<Stage stage, DXILPlacement placement> : DXILException<stage, false, placement>;

class DXILSemantic<SystemValue value, int kind, int number, DXILPlacement placement> : Table<"dxil_stages"> {
  let Enumerators = false;
  let Overloaded = true;
  SystemValue Value = value;
  // Its number in metadata and PSV0, and in the container's signatures.
  int Kind = kind;
  int Code = number;
  DXILPlacement Placement = placement;
  list<DXILException> Exceptions = [];
  DXILOp Reader = ?;
  // The type that its element has, whatever integer or bool the shader declares.
  Scalar Scalar = UInt;
  // The flags that an element needs in the input signatures of some stages, and in the output signatures of others.
  list<DXILFlag> Flags = [];
  list<Stage> FlaggedInputs = AllStages;
  list<Stage> FlaggedOutputs = AllStages;
  bit IsDepth = false;
}
class DxRead<SystemValue value, int kind, DXILOp reader> : DXILSemantic<value, kind, 0, AbsentDXILPlacement> {
  let Reader = reader;
}

let Exceptions = [DxAsInput<VertexStage, ArbitraryDXILPlacement>] in {
  def : DXILSemantic<PositionSystemValue, 3, 1, SystemDXILPlacement>;
  let Flags = [LayerFromAnyStageDXILFlag], FlaggedInputs = [GeometryStage, HullStage, DomainStage],
      FlaggedOutputs = [VertexStage, HullStage, DomainStage] in {
    def : DXILSemantic<RenderTargetArrayIndexSystemValue, 4, 4, SystemDXILPlacement>;
    def : DXILSemantic<ViewportArrayIndexSystemValue, 5, 5, SystemDXILPlacement>;
  }
  def : DXILSemantic<ClipDistanceSystemValue, 6, 2, ClipDXILPlacement>;
  def : DXILSemantic<CullDistanceSystemValue, 7, 3, ClipDXILPlacement>;
}
def : DXILSemantic<VertexIDSystemValue, 1, 6, SystemDXILPlacement>;
let Exceptions = [DxAsInput<VertexStage, SystemDXILPlacement>] in
def : DXILSemantic<InstanceIDSystemValue, 2, 8, ArbitraryDXILPlacement>;
def : DXILSemantic<PrimitiveIDSystemValue, 10, 7, GeneratedDXILPlacement> {
  let Reader = PrimitiveIDDXILOp;
  let Exceptions = [DxAsInput<HullStage, AbsentDXILPlacement>, DxAsInput<DomainStage, AbsentDXILPlacement>,
                    DxAsInput<GeometryStage, ShadowDXILPlacement>, DXILException<MeshStage, true, SystemDXILPlacement>];
}
let Flags = [ShadingRateDXILFlag] in
def : DXILSemantic<ShadingRateSystemValue, 29, 24, SystemDXILPlacement>;
let Exceptions = [DxAsInput<PixelStage, AbsentDXILPlacement>] in {
  def : DXILSemantic<CullPrimitiveSystemValue, 30, 25, UnpackedDXILPlacement> { let Scalar = Bool; }
  def : DXILSemantic<CoverageSystemValue, 14, 66, UnpackedDXILPlacement> { let Reader = CoverageDXILOp; }
}
def : DXILSemantic<TessFactorSystemValue, 25, 0, FactorDXILPlacement>;
def : DXILSemantic<InsideTessFactorSystemValue, 26, 0, FactorDXILPlacement>;

def : DXILSemantic<IsFrontFaceSystemValue, 13, 9, GeneratedDXILPlacement>;
def : DXILSemantic<SampleIndexSystemValue, 12, 10, ShadowDXILPlacement> { let Reader = SampleIndexDXILOp; }
def : DXILSemantic<BarycentricsSystemValue, 28, 23, UnpackedDXILPlacement> { let Flags = [BarycentricsDXILFlag]; }
def : DXILSemantic<TargetSystemValue, 16, 64, TargetDXILPlacement>;
let IsDepth = true in {
  def : DXILSemantic<DepthSystemValue, 17, 65, UnpackedDXILPlacement>;
  def : DXILSemantic<DepthLessEqualSystemValue, 18, 68, UnpackedDXILPlacement>;
  def : DXILSemantic<DepthGreaterEqualSystemValue, 19, 67, UnpackedDXILPlacement>;
}
def : DXILSemantic<StencilRefSystemValue, 20, 69, UnpackedDXILPlacement> { let Flags = [StencilReferenceDXILFlag]; }

def : DxRead<OutputControlPointIDSystemValue, 8, ControlPointIDDXILOp>;
def : DxRead<DomainLocationSystemValue, 9, DomainLocationDXILOp>;
def : DxRead<GSInstanceIDSystemValue, 11, GSInstanceIDDXILOp>;
def : DxRead<InnerCoverageSystemValue, 15, InnerCoverageDXILOp>;
def : DxRead<DispatchThreadIDSystemValue, 21, ThreadIDDXILOp>;
def : DxRead<GroupIDSystemValue, 22, GroupIDDXILOp>;
def : DxRead<GroupIndexSystemValue, 23, GroupIndexDXILOp>;
def : DxRead<GroupThreadIDSystemValue, 24, GroupThreadIDDXILOp>;
def : DxRead<ViewIDSystemValue, 27, ViewIDDXILOp>;
def : DxRead<StartVertexLocationSystemValue, 31, StartVertexDXILOp>;
def : DxRead<StartInstanceLocationSystemValue, 32, StartInstanceDXILOp>;
def : DXILSemantic<IndicesSystemValue, 0, 0, AbsentDXILPlacement>;

// In the order of DXIL's numbers.
class DXILInterpolation<string name, list<Interpolation> modifiers> : Table<"dxil_stages"> {
  let Name = name;
  list<Interpolation> Modifiers = modifiers;
}
def NoneDXILInterpolation : DXILInterpolation<"none", []>;
def ConstantDXILInterpolation : DXILInterpolation<"nointerpolation", [FlatInterpolation]>;
def LinearDXILInterpolation : DXILInterpolation<"linear", [LinearInterpolation]>;
def CentroidDXILInterpolation : DXILInterpolation<"centroid", [CentroidInterpolation]>;
def NoPerspectiveDXILInterpolation : DXILInterpolation<"noperspective", [NoPerspectiveInterpolation]>;
def NoPerspectiveCentroidDXILInterpolation
    : DXILInterpolation<"noperspective centroid", [NoPerspectiveInterpolation, CentroidInterpolation]>;
def SampleDXILInterpolation : DXILInterpolation<"sample", [SampleInterpolation]>;
def NoPerspectiveSampleDXILInterpolation
    : DXILInterpolation<"noperspective sample", [NoPerspectiveInterpolation, SampleInterpolation]>;

class DXILScalar<Scalar scalar, int number, string mangled, int precision = 0> : Table<"dxil_stages"> {
  let Enumerators = false;
  let Overloaded = true;
  Scalar Scalar = scalar;
  // Its number and minimum precision in the container's signatures.
  int Code = number;
  int Precision = precision;
  // The scalar's code in the mangled name of a library's function.
  string Mangled = mangled;
  // The scalar's spelling in the name of a type, where DXC does not use HLSL's.
  string ClangName = "";
}
def : DXILScalar<Bool, 1, "_N">;
def : DXILScalar<Min12Int, 5, "$min12i@", 4>;
def : DXILScalar<Min16Int, 5, "$min16i@", 4>;
def : DXILScalar<Min16UInt, 4, "$min16ui@", 5>;
def : DXILScalar<Int16, 5, "F">;
def : DXILScalar<UInt16, 4, "G">;
def : DXILScalar<Int, 2, "H">;
def : DXILScalar<UInt, 1, "I"> { let ClangName = "unsigned int"; }
def : DXILScalar<Int64, 8, "_J"> { let ClangName = "long long"; }
def : DXILScalar<UInt64, 7, "_K"> { let ClangName = "unsigned long long"; }
def : DXILScalar<Min10Float, 6, "$min10f@", 1>;
def : DXILScalar<Min16Float, 6, "$min16f@", 1>;
def : DXILScalar<Half, 6, "$f16@">;
def : DXILScalar<Float, 3, "M">;
def : DXILScalar<Double, 9, "N">;
