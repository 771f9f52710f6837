// The ray tracing stages, and ray queries.

multiclass RayBuiltIn<int number, Scalar scalar, int components, Intrinsic intrinsic, int rows = 1,
                      list<Stage> volatile = []> {
  def SPIRVBuiltIn : SPIRVBuiltIn<number, scalar, components, [RayTracingKHRCapability]> {
    let Rows = rows;
    let VolatileIn = volatile;
  }
  def : OnSPIRV<intrinsic, (!cast<SPIRVBuiltIn>(NAME # "SPIRVBuiltIn"))>;
}
defm LaunchId : RayBuiltIn<5319, UInt, 3, DispatchRaysIndex>;
defm LaunchSize : RayBuiltIn<5320, UInt, 3, DispatchRaysDimensions>;
defm WorldRayOrigin : RayBuiltIn<5321, Float, 3, WorldRayOrigin>;
defm WorldRayDirection : RayBuiltIn<5322, Float, 3, WorldRayDirection>;
defm ObjectRayOrigin : RayBuiltIn<5323, Float, 3, ObjectRayOrigin>;
defm ObjectRayDirection : RayBuiltIn<5324, Float, 3, ObjectRayDirection>;
defm RayTmin : RayBuiltIn<5325, Float, 1, RayTMin>;
defm RayTmax : RayBuiltIn<5326, Float, 1, RayTCurrent, 1, [IntersectionStage]>;
defm InstanceCustomIndex : RayBuiltIn<5327, UInt, 1, InstanceID>;
defm ObjectToWorld : RayBuiltIn<5330, Float, 3, ObjectToWorld4x3, 4>;
defm WorldToObject : RayBuiltIn<5331, Float, 3, WorldToObject4x3, 4>;
defm HitKind : RayBuiltIn<5333, UInt, 1, HitKind>;
defm IncomingRayFlags : RayBuiltIn<5351, UInt, 1, RayFlags>;
defm RayGeometryIndex : RayBuiltIn<5352, UInt, 1, GeometryIndex>;
def : OnSPIRV<InstanceIndex, (InstanceIdSPIRVBuiltIn)>;
def : OnSPIRV<PrimitiveIndex, (PrimitiveIdSPIRVBuiltIn)>;

def spirv_transform_rows : SPIRVStep<Float3x4, [In<Float4x3, "columns">], "A transform, transposed.">;
def : Directly<spirv_transform_rows, OpTranspose>;
def : OnSPIRV<ObjectToWorld3x4, (spirv_transform_rows (ObjectToWorld4x3))>;
def : OnSPIRV<WorldToObject3x4, (spirv_transform_rows (WorldToObject4x3))>;

defm OpIgnoreIntersectionKHR : Core<4448, IgnoreHit, [RayTracingKHRCapability]>;
defm OpTerminateRayKHR : Core<4449, AcceptHitAndEndSearch, [RayTracingKHRCapability]>;

//===--- Queries ---------------------------------------------------------===//

multiclass OfQuery<int opcode, Intrinsic intrinsic, dag operands = (? $self)> {
  def "" : SPIRVInstruction<opcode>;
  def : OnSPIRV<intrinsic, !setdagop(operands, !cast<SPIRVInstruction>(NAME))>;
}
defm OpRayQueryTerminateKHR : OfQuery<4474, QueryAbort>;
defm OpRayQueryGenerateIntersectionKHR : OfQuery<4475, QueryCommitProceduralPrimitiveHit, (? $self, $t)>;
defm OpRayQueryConfirmIntersectionKHR : OfQuery<4476, QueryCommitNonOpaqueTriangleHit>;
defm OpRayQueryProceedKHR : OfQuery<4477, QueryProceed>;
defm OpRayQueryGetRayTMinKHR : OfQuery<6016, QueryRayTMin>;
defm OpRayQueryGetRayFlagsKHR : OfQuery<6017, QueryRayFlags>;
defm OpRayQueryGetWorldRayDirectionKHR : OfQuery<6029, QueryWorldRayDirection>;
defm OpRayQueryGetWorldRayOriginKHR : OfQuery<6030, QueryWorldRayOrigin>;

let Internal = true, Targets = [SPIRVTarget] in
def spirv_candidate_is_opaque : QueryValue<One<Bool>, "Whether the candidate box is opaque.">;
defm OpRayQueryGetIntersectionCandidateAABBOpaqueKHR : OfQuery<6026, spirv_candidate_is_opaque>;
def : OnSPIRV<QueryCandidateProceduralPrimitiveNonOpaque, (Not (spirv_candidate_is_opaque $self))>;

multiclass OfHit<int opcode, string candidate, string committed = candidate> {
  defm "" : OfQuery<opcode, !cast<Intrinsic>("QueryCandidate" # candidate), (? $self, 0)>;
  def : OnSPIRV<!cast<Intrinsic>("QueryCommitted" # committed), (!cast<SPIRVInstruction>(NAME) $self, 1)>;
}
defm OpRayQueryGetIntersectionTypeKHR : OfHit<4479, "Type", "Status">;
defm OpRayQueryGetIntersectionTKHR : OfHit<6018, "TriangleRayT", "RayT">;
defm OpRayQueryGetIntersectionInstanceCustomIndexKHR : OfHit<6019, "InstanceID">;
defm OpRayQueryGetIntersectionInstanceIdKHR : OfHit<6020, "InstanceIndex">;
defm OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
    : OfHit<6021, "InstanceContributionToHitGroupIndex">;
defm OpRayQueryGetIntersectionGeometryIndexKHR : OfHit<6022, "GeometryIndex">;
defm OpRayQueryGetIntersectionPrimitiveIndexKHR : OfHit<6023, "PrimitiveIndex">;
defm OpRayQueryGetIntersectionBarycentricsKHR : OfHit<6024, "TriangleBarycentrics">;
defm OpRayQueryGetIntersectionFrontFaceKHR : OfHit<6025, "TriangleFrontFace">;
defm OpRayQueryGetIntersectionObjectRayDirectionKHR : OfHit<6027, "ObjectRayDirection">;
defm OpRayQueryGetIntersectionObjectRayOriginKHR : OfHit<6028, "ObjectRayOrigin">;
defm OpRayQueryGetIntersectionObjectToWorldKHR : OfHit<6031, "ObjectToWorld4x3">;
defm OpRayQueryGetIntersectionWorldToObjectKHR : OfHit<6032, "WorldToObject4x3">;

foreach hit = ["QueryCandidate", "QueryCommitted"] in
  foreach transform = ["ObjectToWorld", "WorldToObject"] in
    def : OnSPIRV<!cast<Intrinsic>(hit # transform # "3x4"),
                  (spirv_transform_rows (!cast<Intrinsic>(hit # transform # "4x3") $self))>;
