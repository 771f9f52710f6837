// Wave and quad operations.

defvar Subgroup = 3;
defvar Reduction = 0;
defvar ExclusiveScan = 2;
defvar PartitionedExclusiveScan = 8;

// A ray tracing stage may resume in another wave.
let VolatileIn = RayStages in {
  def SubgroupSizeSPIRVBuiltIn : SPIRVBuiltIn<36, UInt, 1, [GroupNonUniformCapability]>;
  def SubgroupLocalInvocationIdSPIRVBuiltIn : SPIRVBuiltIn<41, UInt, 1, [GroupNonUniformCapability]>;
}
// Only `[[vk::ext_builtin_input]]` reads these, and gets their capabilities from here.
def NumSubgroupsSPIRVBuiltIn : SPIRVBuiltIn<38, UInt, 1, [GroupNonUniformCapability]>;
def SubgroupIdSPIRVBuiltIn : SPIRVBuiltIn<40, UInt, 1, [GroupNonUniformCapability]>;
defvar lane_masks = ["Eq", "Ge", "Gt", "Le", "Lt"];
foreach i = !range(lane_masks) in
  def !strconcat("Subgroup", lane_masks[i], "MaskSPIRVBuiltIn")
      : SPIRVBuiltIn<!add(4416, i), UInt, 4, [GroupNonUniformBallotCapability]>;
def : OnSPIRV<WaveGetLaneCount, (SubgroupSizeSPIRVBuiltIn)>;
def : OnSPIRV<WaveGetLaneIndex, (SubgroupLocalInvocationIdSPIRVBuiltIn)>;

//===--- Votes and ballots -----------------------------------------------===//

def OpGroupNonUniformElect : SPIRVInstruction<333, [GroupNonUniformCapability]>;
def OpGroupNonUniformAll : SPIRVInstruction<334, [GroupNonUniformVoteCapability]>;
def OpGroupNonUniformAny : SPIRVInstruction<335, [GroupNonUniformVoteCapability]>;
def OpGroupNonUniformAllEqual : SPIRVInstruction<336, [GroupNonUniformVoteCapability]>;
def OpGroupNonUniformBallot : SPIRVInstruction<339, [GroupNonUniformBallotCapability]>;
def OpGroupNonUniformBallotBitCount
    : SPIRVInstruction<342, [GroupNonUniformBallotCapability], [AnySPIRVOperand, LiteralSPIRVOperand]>;
def OpGroupNonUniformPartitionNV : SPIRVInstruction<5296, [GroupNonUniformPartitionedNVCapability]>;

def : OnSPIRV<WaveIsFirstLane, (OpGroupNonUniformElect Subgroup)>;
def : OnSPIRV<WaveActiveAllTrue, (OpGroupNonUniformAll Subgroup, $condition)>;
def : OnSPIRV<WaveActiveAnyTrue, (OpGroupNonUniformAny Subgroup, $condition)>;
def : OnSPIRV<WaveActiveBallot, (OpGroupNonUniformBallot Subgroup, $condition)>;
def : OnSPIRV<WaveMatch, (OpGroupNonUniformPartitionNV $x)>;
def : OnSPIRV<WaveActiveAllEqual, (OpGroupNonUniformAllEqual Subgroup, $x)> { let Widths = [1]; }
def : OnSPIRV<WaveActiveAllEqual, (Each (WaveActiveAllEqual $x))>;

class SPIRVWaveStep<Pattern result, list<Parameter> parameters, string summary, list<Scalar> types = []>
    : SPIRVStep<result, parameters, summary, types> {
  let Effect = ObservesEffect;
  let Convergent = true;
}

def spirv_count_lanes : SPIRVWaveStep<One<UInt>, [In<LaneMask, "lanes">], "The number of lanes in a ballot.">;
def spirv_count_earlier_lanes : SPIRVWaveStep<One<UInt>, [In<LaneMask, "lanes">], "Those before this one.">;
def : OnSPIRV<spirv_count_lanes, (OpGroupNonUniformBallotBitCount Subgroup, Reduction, $lanes)>;
def : OnSPIRV<spirv_count_earlier_lanes, (OpGroupNonUniformBallotBitCount Subgroup, ExclusiveScan, $lanes)>;
def : OnSPIRV<WaveActiveCountBits, (spirv_count_lanes (WaveActiveBallot $condition))>;
def : OnSPIRV<WavePrefixCountBits, (spirv_count_earlier_lanes (WaveActiveBallot $condition))>;

//===--- Other lanes' values ---------------------------------------------===//

class LaneRead<int opcode, Capability capability>
    : SPIRVInstruction<opcode, [capability], [AnySPIRVOperand, LikeResultSPIRVOperand, UnsignedSPIRVOperand]>;
def OpGroupNonUniformBroadcastFirst : LaneRead<338, GroupNonUniformBallotCapability>;
def OpGroupNonUniformShuffle : LaneRead<345, GroupNonUniformShuffleCapability>;
def OpGroupNonUniformQuadBroadcast : LaneRead<365, GroupNonUniformQuadCapability>;
def OpGroupNonUniformQuadSwap : LaneRead<366, GroupNonUniformQuadCapability>;

def : OnSPIRV<WaveReadLaneFirst, (OpGroupNonUniformBroadcastFirst Subgroup, $x)>;
def : OnSPIRV<WaveReadLaneAt, (OpGroupNonUniformShuffle Subgroup, $x, $lane)>;
def : OnSPIRV<QuadReadAcrossX, (OpGroupNonUniformQuadSwap Subgroup, $x, 0)>;
def : OnSPIRV<QuadReadAcrossY, (OpGroupNonUniformQuadSwap Subgroup, $x, 1)>;
def : OnSPIRV<QuadReadAcrossDiagonal, (OpGroupNonUniformQuadSwap Subgroup, $x, 2)>;

// A broadcast needs a constant lane. If HLSL's is one, the other three are dropped.
foreach lane = 0...3 in {
  let ReadsQuad = true in
  def spirv_quad_lane # lane : SPIRVWaveStep<T, [In<T, "x">], "The value of one of the quad's lanes.", AllScalars>;
  def : OnSPIRV<!cast<Intrinsic>("spirv_quad_lane" # lane), (OpGroupNonUniformQuadBroadcast Subgroup, $x, lane)>;
}
def : OnSPIRV<QuadReadLaneAt, (Choose (Less $lane, 2),
                                      (Choose (Equal $lane, 0), (spirv_quad_lane0 $x), (spirv_quad_lane1 $x)),
                                      (Choose (Equal $lane, 2), (spirv_quad_lane2 $x), (spirv_quad_lane3 $x)))>;

//===--- Reductions and scans --------------------------------------------===//

class LaneArithmetic<int opcode, Capability capability = GroupNonUniformArithmeticCapability>
    : SPIRVInstruction<opcode, [capability],
                       [AnySPIRVOperand, LiteralSPIRVOperand, LikeResultSPIRVOperand, UnsignedSPIRVOperand]>;

multiclass AcrossLanes<int opcode, list<Scalar> types, Intrinsic total, list<Intrinsic> masked_prefix = [],
                       list<Intrinsic> prefix = []> {
  def "" : LaneArithmetic<opcode>;
  def : OnSPIRV<total, (!cast<SPIRVInstruction>(NAME) Subgroup, Reduction, $x), types>;
  foreach intrinsic = prefix in
    def : OnSPIRV<intrinsic, (!cast<SPIRVInstruction>(NAME) Subgroup, ExclusiveScan, $x), types>;
  foreach intrinsic = masked_prefix in {
    def Partitioned : LaneArithmetic<opcode, GroupNonUniformPartitionedNVCapability>;
    def : OnSPIRV<intrinsic,
                  (!cast<SPIRVInstruction>(NAME # "Partitioned") Subgroup, PartitionedExclusiveScan, $x, $mask), types>;
  }
}
defm OpGroupNonUniformIAdd : AcrossLanes<349, Integers, WaveActiveSum, [WaveMultiPrefixSum], [WavePrefixSum]>;
defm OpGroupNonUniformFAdd : AcrossLanes<350, Reals, WaveActiveSum, [WaveMultiPrefixSum], [WavePrefixSum]>;
defm OpGroupNonUniformIMul : AcrossLanes<351, Integers, WaveActiveProduct, [WaveMultiPrefixProduct], [WavePrefixProduct]>;
defm OpGroupNonUniformFMul : AcrossLanes<352, Reals, WaveActiveProduct, [WaveMultiPrefixProduct], [WavePrefixProduct]>;
defm OpGroupNonUniformSMin : AcrossLanes<353, SignedIntegers, WaveActiveMin>;
defm OpGroupNonUniformUMin : AcrossLanes<354, UnsignedIntegers, WaveActiveMin>;
defm OpGroupNonUniformFMin : AcrossLanes<355, Reals, WaveActiveMin>;
defm OpGroupNonUniformSMax : AcrossLanes<356, SignedIntegers, WaveActiveMax>;
defm OpGroupNonUniformUMax : AcrossLanes<357, UnsignedIntegers, WaveActiveMax>;
defm OpGroupNonUniformFMax : AcrossLanes<358, Reals, WaveActiveMax>;
defm OpGroupNonUniformBitwiseAnd : AcrossLanes<359, Integers, WaveActiveBitAnd, [WaveMultiPrefixBitAnd]>;
defm OpGroupNonUniformBitwiseOr : AcrossLanes<360, Integers, WaveActiveBitOr, [WaveMultiPrefixBitOr]>;
defm OpGroupNonUniformBitwiseXor : AcrossLanes<361, Integers, WaveActiveBitXor, [WaveMultiPrefixBitXor]>;
