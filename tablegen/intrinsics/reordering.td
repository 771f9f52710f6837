// Shader execution reordering. A hit object records the outcome of a traversal, so that threads can be regrouped by it
// before its shaders run.

defvar hit = In<HitObject, "hit">;
defvar hit_payload = InOut<AnyType, "payload", DataRole>;
defvar hit_query = In<Held<RayQueryTrait>, "query">;

// A static method is a function with a qualified name.
class HitFunction<string name, Operation operation, Pattern result, list<Parameter> parameters, string summary>
    : Function<result, parameters, summary> {
  let Name = "dx::HitObject::" # name;
  let Operation = operation;
}
class HitMethod<Pattern result, list<Parameter> parameters, string summary, Operation operation = InstructionOperation>
    : Method<!subst("HitObject", "", NAME), [HitTrait], operation, result, parameters, summary>;
class HitValue<Pattern result, string summary> : HitMethod<result, [], summary>;

let FirstModel = 69, Targets = [DirectXTarget], Stages = TraceRay.Stages in {
  def HitObjectMakeNop : HitFunction<"MakeNop", InstructionOperation, HitObject, [], "Neither a hit nor a miss.">;
  def HitObjectMakeMiss : HitFunction<"MakeMiss", MakeMissOperation, HitObject,
                                      [In<One<UInt>, "flags">, In<One<UInt>, "miss_index">, ray], "A miss.">;
  def HitObjectFromRayQuery : HitFunction<"FromRayQuery", HitFromQueryOperation, HitObject, [hit_query],
                                          "The query's committed hit, or else neither a hit nor a miss.">;
  def HitObjectFromRayQueryWithAttributes
      : HitFunction<"FromRayQuery", HitFromQueryOperation, HitObject,
                    [hit_query, In<One<UInt>, "kind">, In<AnyType, "attributes", DataRole>],
                    "The same, with the kind and the attributes of a hit in a box.">;
  def HitObjectTraceRay : HitFunction<"TraceRay", TraceHitOperation, HitObject, TraceRay.Parameters,
                                      "Traces a ray, but runs no closest-hit or miss shader.">;
  def HitObjectInvoke : HitFunction<"Invoke", InvokeHitOperation, Void, [hit, hit_payload],
                                    "Runs the closest-hit or miss shader.">;

  def HitObjectIsMiss : HitValue<One<Bool>, "Whether it is a miss.">;
  def HitObjectIsHit : HitValue<One<Bool>, "Whether it is a hit.">;
  def HitObjectIsNop : HitValue<One<Bool>, "Whether it is neither a hit nor a miss.">;
  def HitObjectGetRayFlags : HitValue<One<UInt>, "The ray's flags.">;
  def HitObjectGetRayTMin : HitValue<One<Float>, "The start of the ray's range.">;
  def HitObjectGetRayTCurrent : HitValue<One<Float>, "The end of the ray's range.">;
  def HitObjectGetWorldRayOrigin : HitValue<Float3, "Where the ray starts.">;
  def HitObjectGetWorldRayDirection : HitValue<Float3, "Where the ray points.">;
  def HitObjectGetObjectRayOrigin : HitValue<Float3, "Where the ray starts, in the instance's space.">;
  def HitObjectGetObjectRayDirection : HitValue<Float3, "Where the ray points, in the instance's space.">;
  foreach name = ["ObjectToWorld", "WorldToObject"] in {
    def "HitObjectGet" # name # "3x4" : HitValue<Float3x4, "The instance's transform.">;
    def "HitObjectGet" # name # "4x3" : HitValue<Float4x3, "The instance's transform, transposed.">;
  }
  def HitObjectGetGeometryIndex : HitValue<One<UInt>, "The geometry's index in its instance.">;
  def HitObjectGetInstanceIndex : HitValue<One<UInt>, "The instance's index in the scene.">;
  def HitObjectGetInstanceID : HitValue<One<UInt>, "The number that the application gave the instance.">;
  def HitObjectGetPrimitiveIndex : HitValue<One<UInt>, "The primitive's index in its geometry.">;
  def HitObjectGetHitKind : HitValue<One<UInt>, "What the intersection reported.">;
  def HitObjectGetShaderTableIndex : HitValue<One<UInt>, "The index of its record in the shader table.">;
  let ChangesObject = true in
  def HitObjectSetShaderTableIndex : HitMethod<Void, [In<One<UInt>, "index">], "Gives it another record in the shader table.">;
  let Effect = ReadsEffect in
  def HitObjectLoadLocalRootTableConstant
      : HitMethod<One<UInt>, [In<One<UInt>, "offset">], "The local root constant at a byte offset in its record.">;
  def HitObjectGetAttributes
      : HitMethod<Void, [InOut<AnyType, "attributes", DataRole>], "The hit's attributes.", HitAttributesOperation>;
}

defvar coherence_hint = [In<One<UInt>, "hint">, In<One<UInt>, "hint_bits">];
let Name = "dx::MaybeReorderThread", FirstModel = 69, Targets = [DirectXTarget], Stages = [RayGenerationStage],
    Effect = WritesEffect in {
  def ReorderByHit : Function<Void, [hit], "May regroup threads so that those with similar hits run together.">;
  def ReorderByHint : Function<Void, coherence_hint, "May regroup threads by the low bits of a hint.">;
  def ReorderByHitAndHint : Function<Void, !listconcat([hit], coherence_hint), "May regroup threads by both.">;
}
