// The warnings that follow values through a shader: those that are missing, and those that differ between lanes.

class FlowMessage<string group, string text> : Table<"flow_messages">, Message<Advice, text> { let Group = group; }

def UnwrittenReadFlowMessage : FlowMessage<"uninitialized", "'%0' is read before it has a value">;
def PossiblyUnwrittenReadFlowMessage : FlowMessage<"conditional-uninitialized", "'%0' may be read before it has a value">;
def UnwrittenParameterReadFlowMessage
    : FlowMessage<"parameter-usage", "'%0' is read before it has a value; an 'out' parameter brings none in">;
def UnwrittenParameterFlowMessage : FlowMessage<"parameter-usage", "'%0' %1 no value when '%2' returns here">;
def UnwrittenOutputFlowMessage : FlowMessage<"unwritten-output", "the output '%0' %1 no value here">;
def VaryingIndexFlowMessage : FlowMessage<"non-uniform-index",
    "the index into '%1' depends on '%0', which differs between lanes; wrap it in 'NonUniformResourceIndex'">;
def DivergentBarrierFlowMessage : FlowMessage<"divergent-barrier",
    "every thread of the group must reach this barrier, but whether one does depends on '%0'">;

// The intrinsics whose results differ between lanes even if their arguments do not.
class VaryingIntrinsic<Intrinsic intrinsic> : Table<"flow_messages"> {
  let Enumerators = false;
  Intrinsic Intrinsic = intrinsic;
}
foreach intrinsic = [WaveGetLaneIndex, WaveIsFirstLane, WavePrefixCountBits, WavePrefixSum, DispatchRaysIndex,
                     InstanceIndex, InstanceID, GeometryIndex, PrimitiveIndex] in
  def "Varying" # intrinsic : VaryingIntrinsic<intrinsic>;
foreach hit = ["Candidate", "Committed"] in
  foreach value = ["InstanceIndex", "InstanceID", "GeometryIndex", "PrimitiveIndex"] in
    def "Varying" # hit # value : VaryingIntrinsic<!cast<Intrinsic>("Query" # hit # value)>;

// The intrinsics with which a shader makes sure for itself that its lanes agree on a value.
class AgreementIntrinsic<Intrinsic intrinsic> : Table<"flow_messages"> {
  let Enumerators = false;
  Intrinsic Intrinsic = intrinsic;
}
foreach intrinsic = [WaveReadLaneFirst, WaveActiveAllEqual] in
  def "Agreement" # intrinsic : AgreementIntrinsic<intrinsic>;

// The system values that differ between the lanes of a wave.
class VaryingInput<SystemValue value> : Table<"flow_messages"> {
  let Enumerators = false;
  SystemValue SystemValue = value;
}
foreach value = [PositionSystemValue, VertexIDSystemValue, InstanceIDSystemValue, PrimitiveIDSystemValue,
                 OutputControlPointIDSystemValue, DomainLocationSystemValue, SampleIndexSystemValue,
                 BarycentricsSystemValue, DispatchThreadIDSystemValue, GroupThreadIDSystemValue, GroupIndexSystemValue] in
  def "Varying" # value : VaryingInput<value>;
