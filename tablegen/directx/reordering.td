// The operations of shader execution reordering, and the intrinsics that become them.

defvar dx_hit = DXILOperands<HitObjectDXILType>;

// The record of a hit object's operation is named after the intrinsic, and `name` is the specification's.
class DxHitOp<int opcode, string name, DXILEffect effect, DXILType result, list<DXILOperands> operands,
              list<DXILOverload> overloads = [], string class_name = name>
    : DXILOp<opcode, DXILClass<"hitObject_" # class_name, effect, result, operands>, overloads> {
  let Name = "HitObject_" # name;
  let FirstModel = 69;
  let Stages = TraceRay.Stages;
}

let Performs = TraceHitOperation in
def HitObjectTraceRayDXILOp
    : DxHitOp<262, "TraceRay", WritesDXILEffect, HitObjectDXILType, TraceRayDXILOp.Signature.Operands, DxStruct>;
let Performs = HitFromQueryOperation in {
  def HitObjectFromQueryDXILOp : DxHitOp<263, "FromRayQuery", ReadsDXILEffect, HitObjectDXILType, [DxWord<>]>;
  def HitObjectFromQueryWithAttributesDXILOp
      : DxHitOp<264, "FromRayQueryWithAttrs", ReadsDXILEffect, HitObjectDXILType, [DxWord<2>, dx_data], DxStruct>;
}
let Performs = MakeMissOperation in
def HitObjectMakeMissDXILOp : DxHitOp<265, "MakeMiss", PureDXILEffect, HitObjectDXILType, [DxWord<2>, dx_ray]>;
def HitObjectMakeNopDXILOp : DxHitOp<266, "MakeNop", PureDXILEffect, HitObjectDXILType, []>;
def : DxNamesake<"HitObjectMakeNop", (?)>;
let Performs = InvokeHitOperation in
def HitObjectInvokeDXILOp : DxHitOp<267, "Invoke", WritesDXILEffect, VoidDXILType, [dx_hit, dx_data], DxStruct>;

let FirstModel = 69, Stages = [RayGenerationStage], SuitsLibraries = true in
def MaybeReorderThreadDXILOp : DXILOp<268, DxWrites<"maybeReorderThread", [dx_hit, DxWord<2>]>>;
// As in the IR, a hit object of 0 is neither a hit nor a miss.
def : DxLowering<ReorderByHit, (MaybeReorderThreadDXILOp $hit, 0, 0)>;
def : DxLowering<ReorderByHint, (MaybeReorderThreadDXILOp 0, $hint, $hint_bits)>;
def : DxLowering<ReorderByHitAndHint, (MaybeReorderThreadDXILOp $hit, $hint, $hint_bits)>;

class DxHitState<int opcode, string name, string shape, list<DXILOperands> more, list<DXILOverload> overloads>
    : DxHitOp<opcode, name, PureDXILEffect, OverloadDXILType, !listconcat([dx_hit], more), overloads, "State" # shape>;

// These have consecutive opcodes from `first` on.
class DxHitRun<int first, string verb, list<string> names, list<DXILOverload> overloads, bit are_vectors = false> {
  int First = first;
  string Verb = verb;
  list<string> Names = names;
  list<DXILOverload> Overloads = overloads;
  bit AreVectors = are_vectors;
}
foreach run = [
  DxHitRun<269, "", ["IsMiss", "IsHit", "IsNop"], DxI1>,
  DxHitRun<272, "Get", ["RayFlags"], DxI32>,
  DxHitRun<273, "Get", ["RayTMin", "RayTCurrent"], DxF32>,
  DxHitRun<275, "Get", ["WorldRayOrigin", "WorldRayDirection", "ObjectRayOrigin", "ObjectRayDirection"], DxF32, true>,
  DxHitRun<281, "Get", ["GeometryIndex", "InstanceIndex", "InstanceID", "PrimitiveIndex", "HitKind", "ShaderTableIndex"],
           DxI32>
] in
  foreach i = !range(run.Names) in {
    defvar method = "HitObject" # run.Verb # run.Names[i];
    def method # "DXILOp" : DxHitState<!add(run.First, i), run.Names[i], !if(run.AreVectors, "Vector", "Scalar"),
                                       !listsplat(DxWord<>, !if(run.AreVectors, 1, 0)), run.Overloads>;
    def : DxNamesake<method, !if(run.AreVectors, (? $self, $column), (? $self))>;
  }

def HitObjectGetObjectToWorldDXILOp : DxHitState<279, "ObjectToWorld3x4", "Matrix", [DxWord<2>], DxF32>;
def HitObjectGetWorldToObjectDXILOp : DxHitState<280, "WorldToObject3x4", "Matrix", [DxWord<2>], DxF32>;
foreach name = ["HitObjectGetObjectToWorld", "HitObjectGetWorldToObject"] in {
  def : DxNamesake<name, (? $self, $row, $column), "3x4">;
  def : DxNamesake<name, (? $self, $column, $row), "4x3">;
}

def HitObjectSetShaderTableIndexDXILOp
    : DxHitOp<287, "SetShaderTableIndex", PureDXILEffect, HitObjectDXILType, [dx_hit, DxWord<>]>;
def : DxNamesake<"HitObjectSetShaderTableIndex", (? $self, $index)>;
def HitObjectLoadLocalRootTableConstantDXILOp
    : DxHitOp<288, "LoadLocalRootTableConstant", ReadsDXILEffect, I32DXILType, [dx_hit, DxWord<>]>;
def : DxNamesake<"HitObjectLoadLocalRootTableConstant", (? $self, $offset)>;
let Performs = HitAttributesOperation in
def HitObjectGetAttributesDXILOp : DxHitOp<289, "Attributes", WritesDXILEffect, VoidDXILType,
                                           [DXILOperands<HitObjectDXILType, 1, ObjectRole>, dx_data], DxStruct>;
