// The ray tracing stages, and ray queries.

defvar Float3 = VectorOf<Float, ThreeExtent>;
defvar Float3x4 = MatrixOf<Float, ThreeExtent, FourExtent>;
defvar Float4x3 = MatrixOf<Float, FourExtent, ThreeExtent>;
defvar scene = In<Having<[AccelerationStructureTrait]>, "scene", ResourceRole>;
defvar ray = In<Predefined<"RayDesc">, "ray">;
defvar HitStages = [IntersectionStage, AnyHitStage, ClosestHitStage];
defvar TraversalStages = !listconcat(HitStages, [MissStage]);

class RayValue<Pattern type, list<Stage> stages, string summary> : Function<type, [], summary> {
  let Stages = stages;
}

let FirstModel = 63 in {
  def DispatchRaysIndex : RayValue<VectorOf<UInt, ThreeExtent>, RayStages, "This invocation's place in the dispatch.">;
  def DispatchRaysDimensions : RayValue<VectorOf<UInt, ThreeExtent>, RayStages, "The size of the dispatch.">;
  def WorldRayOrigin : RayValue<Float3, TraversalStages, "Where the ray starts.">;
  def WorldRayDirection : RayValue<Float3, TraversalStages, "Where the ray points.">;
  def RayTMin : RayValue<One<Float>, TraversalStages, "The start of the ray's range.">;
  def RayTCurrent : RayValue<One<Float>, TraversalStages, "The end of the ray's range."> { let Effect = ReadsEffect; }
  def RayFlags : RayValue<One<UInt>, TraversalStages, "The ray's flags.">;
  def InstanceIndex : RayValue<One<UInt>, HitStages, "The instance's index in the scene.">;
  def InstanceID : RayValue<One<UInt>, HitStages, "The number that the application gave the instance.">;
  def PrimitiveIndex : RayValue<One<UInt>, HitStages, "The primitive's index in its geometry.">;
  def ObjectRayOrigin : RayValue<Float3, HitStages, "Where the ray starts, in the instance's space.">;
  def ObjectRayDirection : RayValue<Float3, HitStages, "Where the ray points, in the instance's space.">;
  def HitKind : RayValue<One<UInt>, [AnyHitStage, ClosestHitStage], "What the intersection reported.">;
  foreach name = ["ObjectToWorld", "WorldToObject"] in {
    def name : RayValue<Float3x4, HitStages, "The instance's transform.">;
    def name # "3x4" : RayValue<Float3x4, HitStages, "The instance's transform.">;
    def name # "4x3" : RayValue<Float4x3, HitStages, "The instance's transform, transposed.">;
  }

  let Effect = WritesEffect in {
    def TraceRay : Function<Void, [scene, In<One<UInt>, "flags">, In<One<UInt>, "mask">, In<One<UInt>, "hit_offset">,
                                   In<One<UInt>, "hit_stride">, In<One<UInt>, "miss_index">, ray,
                                   InOut<AnyType, "payload", DataRole>], "Traces a ray."> {
      let Operation = TraceRayOperation;
      let Stages = [RayGenerationStage, ClosestHitStage, MissStage];
    }
    def CallShader : Function<Void, [In<One<UInt>, "index">, InOut<AnyType, "data", DataRole>],
                              "Runs a callable shader."> {
      let Operation = CallShaderOperation;
      let Stages = [RayGenerationStage, ClosestHitStage, MissStage, CallableStage];
    }
    def ReportHit : Function<One<Bool>, [In<One<Float>, "t">, In<One<UInt>, "kind">, In<AnyType, "attributes", DataRole>],
                             "Offers a hit, and says whether it was accepted."> {
      let Operation = ReportHitOperation;
      let Stages = [IntersectionStage];
    }
    let Terminates = true, Stages = [AnyHitStage] in {
      def IgnoreHit : Function<Void, [], "Rejects the hit and ends the shader.">;
      def AcceptHitAndEndSearch : Function<Void, [], "Accepts the hit as the last and ends the shader.">;
    }
  }
}
let FirstModel = 65 in
def GeometryIndex : RayValue<One<UInt>, HitStages, "The geometry's index in its instance.">;

class QueryMethod<Pattern result, list<Parameter> parameters, Effect effect, string summary>
    : Method<!subst("Query", "", NAME), [RayQueryTrait], InstructionOperation, result, parameters, summary> {
  let Effect = effect;
  let FirstModel = 65;
}
class QueryValue<Pattern result, string summary> : QueryMethod<result, [], ReadsEffect, summary>;

def QueryTraceRayInline : QueryMethod<Void, [scene, In<One<UInt>, "flags">, In<One<UInt>, "mask">, ray], WritesEffect,
                                      "Starts a traversal."> {
  let Operation = StartRayQueryOperation;
}
def QueryProceed : QueryMethod<One<Bool>, [], WritesEffect, "Goes on to the next candidate, if there is one.">;
def QueryAbort : QueryMethod<Void, [], WritesEffect, "Ends the traversal.">;
def QueryCommitNonOpaqueTriangleHit : QueryMethod<Void, [], WritesEffect, "Accepts the candidate triangle.">;
def QueryCommitProceduralPrimitiveHit : QueryMethod<Void, [In<One<Float>, "t">], WritesEffect,
                                                    "Accepts a hit in the candidate box.">;

def QueryCandidateType : QueryValue<One<UInt>, "Whether the candidate is a triangle or a box.">;
def QueryCommittedStatus : QueryValue<One<UInt>, "Whether nothing, a triangle or a box was hit.">;
def QueryCandidateProceduralPrimitiveNonOpaque : QueryValue<One<Bool>, "Whether the candidate box is not opaque.">;
def QueryCandidateTriangleRayT : QueryValue<One<Float>, "The distance to the candidate.">;
def QueryCommittedRayT : QueryValue<One<Float>, "The distance to the hit.">;
def QueryRayFlags : QueryValue<One<UInt>, "The ray's flags.">;
def QueryRayTMin : QueryValue<One<Float>, "The start of the ray's range.">;
def QueryWorldRayOrigin : QueryValue<Float3, "Where the ray starts.">;
def QueryWorldRayDirection : QueryValue<Float3, "Where the ray points.">;

multiclass HitValues {
  def InstanceIndex : QueryValue<One<UInt>, "The instance's index in the scene.">;
  def InstanceID : QueryValue<One<UInt>, "The number that the application gave the instance.">;
  def InstanceContributionToHitGroupIndex : QueryValue<One<UInt>, "The instance's offset in the hit group table.">;
  def GeometryIndex : QueryValue<One<UInt>, "The geometry's index in its instance.">;
  def PrimitiveIndex : QueryValue<One<UInt>, "The primitive's index in its geometry.">;
  def ObjectRayOrigin : QueryValue<Float3, "Where the ray starts, in the instance's space.">;
  def ObjectRayDirection : QueryValue<Float3, "Where the ray points, in the instance's space.">;
  def TriangleBarycentrics : QueryValue<VectorOf<Float, TwoExtent>, "Where the ray meets the triangle.">;
  def TriangleFrontFace : QueryValue<One<Bool>, "Whether the ray meets the triangle's front.">;
  foreach name = ["ObjectToWorld", "WorldToObject"] in {
    def name # "3x4" : QueryValue<Float3x4, "The instance's transform.">;
    def name # "4x3" : QueryValue<Float4x3, "The instance's transform, transposed.">;
  }
}
defm QueryCandidate : HitValues;
defm QueryCommitted : HitValues;
