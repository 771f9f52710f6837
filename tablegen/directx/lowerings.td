// The intrinsics that DXIL has an operation, or a formula of its own, for.
//
// An operation's term is flat. A vector operand is spread into its components. If the operation gives a struct, its
// members are the call's components; otherwise it is called once for each component, which `$row` and `$column` name.
// A long vector stays whole if the operation's class takes vectors.

class DxLowering<Intrinsic intrinsic, dag term, list<Scalar> types = AllScalars> : Lowering<intrinsic, term, types> {
  let Target = DirectXTarget;
}
class DxUnary<Intrinsic intrinsic, DXILOp op, list<Scalar> types = AllScalars> : DxLowering<intrinsic, (op $x), types>;

// The constant operands that choose what an operation does, under the specification's names for their enumerations.
def WaveOpKind { int Sum = 0; int Product = 1; int Min = 2; int Max = 3; }
def WaveBitOpKind { int And = 0; int Or = 1; int Xor = 2; }
def WaveMultiPrefixOpKind { int Sum = 0; int And = 1; int Or = 2; int Xor = 3; int Product = 4; }
def SignedOpKind { int Signed = 0; int Unsigned = 1; }
def QuadOpKind { int ReadAcrossX = 0; int ReadAcrossY = 1; int ReadAcrossDiagonal = 2; }
def QuadVoteOpKind { int Any = 0; int All = 1; }
def UnpackMode { int Unsigned = 0; int Signed = 1; }
def PackMode { int Trunc = 0; int UClamp = 1; int SClamp = 2; }

//===--- Arithmetic ------------------------------------------------------===//

def : DxUnary<abs, FAbsDXILOp, Reals>;
def : DxUnary<saturate, SaturateDXILOp>;
def : DxUnary<cos, CosDXILOp>;
def : DxUnary<sin, SinDXILOp>;
def : DxUnary<tan, TanDXILOp>;
def : DxUnary<acos, AcosDXILOp>;
def : DxUnary<asin, AsinDXILOp>;
def : DxUnary<atan, AtanDXILOp>;
def : DxUnary<cosh, CoshDXILOp>;
def : DxUnary<sinh, SinhDXILOp>;
def : DxUnary<tanh, TanhDXILOp>;
def : DxUnary<exp2, Exp2DXILOp>;
def : DxUnary<frac, FracDXILOp>;
def : DxUnary<log2, Log2DXILOp>;
def : DxUnary<sqrt, SqrtDXILOp>;
def : DxUnary<rsqrt, RsqrtDXILOp>;
def : DxUnary<round, RoundDXILOp>;
def : DxUnary<floor, FloorDXILOp>;
def : DxUnary<ceil, CeilDXILOp>;
def : DxUnary<trunc, TruncDXILOp>;

// The tests of 16-bit floats came with shader model 6.9.
multiclass DxSpecialFloat<Intrinsic intrinsic, DXILOp op> {
  def : DxUnary<intrinsic, op, [Float]>;
  def : DxUnary<intrinsic, op, [Half]> { let FirstModel = 69; }
  def : DxLowering<intrinsic, (intrinsic (Convert $x, Float))>;
}
defm : DxSpecialFloat<isnan, IsNaNDXILOp>;
defm : DxSpecialFloat<isinf, IsInfDXILOp>;
defm : DxSpecialFloat<isfinite, IsFiniteDXILOp>;
def : DxUnary<isnormal, IsNormalDXILOp, [Float]>;
def : DxUnary<isnormal, IsNormalDXILOp, [Half]> { let FirstModel = 69; }

multiclass DxByDomain<Intrinsic intrinsic, dag operands, DXILOp real, DXILOp signed, DXILOp unsigned> {
  def : DxLowering<intrinsic, !setdagop(operands, real), Reals>;
  def : DxLowering<intrinsic, !setdagop(operands, signed), SignedIntegers>;
  def : DxLowering<intrinsic, !setdagop(operands, unsigned), UnsignedIntegers>;
}
defm : DxByDomain<max, (? $x, $y), FMaxDXILOp, IMaxDXILOp, UMaxDXILOp>;
defm : DxByDomain<min, (? $x, $y), FMinDXILOp, IMinDXILOp, UMinDXILOp>;
defm : DxByDomain<mad, (? $x, $y, $z), FMadDXILOp, IMadDXILOp, UMadDXILOp>;
def : DxLowering<fma, (FmaDXILOp $x, $y, $z)>;

def : DxLowering<dot, (Dot2DXILOp $x, $y), Floats> { let Widths = [2]; }
def : DxLowering<dot, (Dot3DXILOp $x, $y), Floats> { let Widths = [3]; }
def : DxLowering<dot, (Dot4DXILOp $x, $y), Floats> { let Widths = [4]; }
let ForLongVectors = true in {
  def : DxLowering<dot, (FDotDXILOp $x, $y), Floats>;
  def : DxUnary<all, VectorReduceAndDXILOp>;
  def : DxUnary<any, VectorReduceOrDXILOp>;
}

def : DxUnary<ddx, DeriveCoarseXDXILOp>;
def : DxUnary<ddy, DeriveCoarseYDXILOp>;
def : DxUnary<ddx_coarse, DeriveCoarseXDXILOp>;
def : DxUnary<ddy_coarse, DeriveCoarseYDXILOp>;
def : DxUnary<ddx_fine, DeriveFineXDXILOp>;
def : DxUnary<ddy_fine, DeriveFineYDXILOp>;

//===--- Bits ------------------------------------------------------------===//

let Internal = true, Targets = [DirectXTarget] in {
  def leading_bits : Componentwise<Integers, ["x"], "How many bits precede the one that firstbithigh finds, or -1.",
                                   Like<UInt>>;
  def masked_differences : Componentwise<[UInt], ["reference", "source", "sum"], "One of the sums of msad4.">;
  def dot_onto : Function<One<Float>, [In<GenericVector<TwoExtent>, "x">, In<GenericVector<TwoExtent>, "y">,
                                       In<One<Float>, "sum">], "dot2add, for either width of half.", [Half, Float]>;
}

def : DxUnary<reversebits, ReverseBitsDXILOp>;
def : DxUnary<countbits, CountBitsDXILOp>;
def : DxUnary<firstbitlow, FirstBitLowDXILOp>;
def : DxUnary<leading_bits, FirstBitHighDXILOp, UnsignedIntegers>;
def : DxUnary<leading_bits, FirstBitSignedHighDXILOp>;
foreach width = [16, 32, 64] in
  def : DxLowering<firstbithigh, (Choose (Equal (leading_bits $x), -1), (leading_bits $x),
                                         (Sub !sub(width, 1), (leading_bits $x))),
                   !filter(scalar, Integers, !eq(width, !if(scalar.MinimumBits, 16, scalar.Bits)))>;

def : DxLowering<asdouble, (MakeDoubleDXILOp $low, $high)>;
def : DxUnary<split_double, SplitDoubleDXILOp>;
def : DxUnary<f32tof16, F32ToF16DXILOp>;
def : DxUnary<f16tof32, F16ToF32DXILOp>;

def : DxLowering<masked_differences, (MsadDXILOp $reference, $source, $sum)>;
class DxWindow<int shift> {
  dag Bytes = (Or (Shr (Pick $source, 0), shift), (Shl (Pick $source, 1), !sub(32, shift)));
}
def : DxLowering<msad4, (masked_differences (Join $reference, $reference, $reference, $reference),
                                            (Join (Pick $source, 0), DxWindow<8>.Bytes, DxWindow<16>.Bytes,
                                                  DxWindow<24>.Bytes), $sums)>;

// Without 16-bit types `half` is float, so dot2add goes through a step that is lowered by its actual scalar type.
def : DxLowering<dot2add, (dot_onto $x, $y, $sum)>;
def : DxLowering<dot_onto, (Dot2AddHalfDXILOp $sum, $x, $y), [Half]>;
def : DxLowering<dot_onto, (Add (dot $x, $y), $sum)>;
def : DxLowering<dot4add_i8packed, (Dot4AddI8DXILOp $sum, $x, $y)>;
def : DxLowering<dot4add_u8packed, (Dot4AddU8DXILOp $sum, $x, $y)>;
foreach intrinsic = [unpack_u8u16, unpack_u8u32] in
  def : DxLowering<intrinsic, (UnpackDXILOp UnpackMode.Unsigned, $packed)>;
foreach intrinsic = [unpack_s8s16, unpack_s8s32] in
  def : DxLowering<intrinsic, (UnpackDXILOp UnpackMode.Signed, $packed)>;
foreach intrinsic = [pack_u8, pack_s8] in
  def : DxLowering<intrinsic, (PackDXILOp PackMode.Trunc, $x)>;
def : DxLowering<pack_clamp_u8, (PackDXILOp PackMode.UClamp, $x)>;
def : DxLowering<pack_clamp_s8, (PackDXILOp PackMode.SClamp, $x)>;

//===--- Graphics --------------------------------------------------------===//

// DXIL lets only its own CheckAccessFullyMapped read a status. So the back end applies that where the status is made,
// and the shader gets the answer, as 0 or 1.
def : DxLowering<CheckAccessFullyMapped, (NotEqual $status, 0)>;
def : DxLowering<IsHelperLane, (IsHelperLaneDXILOp)>;
def : DxLowering<GetRenderTargetSampleCount, (TargetSampleCountDXILOp)>;
def : DxLowering<GetRenderTargetSamplePosition, (TargetSamplePositionDXILOp $sample)>;
def : DxLowering<SetMeshOutputCounts, (MeshOutputCountsDXILOp $vertices, $primitives)>;

//===--- Waves -----------------------------------------------------------===//

def : DxLowering<WaveGetLaneIndex, (LaneIndexDXILOp)>;
def : DxLowering<WaveGetLaneCount, (LaneCountDXILOp)>;
def : DxLowering<WaveIsFirstLane, (IsFirstLaneDXILOp)>;
def : DxLowering<WaveActiveAnyTrue, (AnyTrueDXILOp $condition)>;
def : DxLowering<WaveActiveAllTrue, (AllTrueDXILOp $condition)>;
def : DxLowering<WaveActiveBallot, (BallotDXILOp $condition)>;
def : DxLowering<WaveActiveCountBits, (WaveCountDXILOp $condition)>;
def : DxLowering<WavePrefixCountBits, (WavePrefixCountDXILOp $condition)>;
def : DxUnary<WaveActiveAllEqual, AllEqualDXILOp>;
def : DxUnary<WaveReadLaneFirst, ReadFirstLaneDXILOp>;
def : DxLowering<WaveReadLaneAt, (ReadLaneDXILOp $x, $lane)>;

multiclass DxWaveArithmetic<Intrinsic intrinsic, dag term> {
  def : DxLowering<intrinsic, !con(term, (? SignedOpKind.Unsigned)), UnsignedIntegers>;
  def : DxLowering<intrinsic, !con(term, (? SignedOpKind.Signed))>;
}
defm : DxWaveArithmetic<WaveActiveSum, (WaveActiveDXILOp $x, WaveOpKind.Sum)>;
defm : DxWaveArithmetic<WaveActiveProduct, (WaveActiveDXILOp $x, WaveOpKind.Product)>;
defm : DxWaveArithmetic<WaveActiveMin, (WaveActiveDXILOp $x, WaveOpKind.Min)>;
defm : DxWaveArithmetic<WaveActiveMax, (WaveActiveDXILOp $x, WaveOpKind.Max)>;
def : DxLowering<WaveActiveBitAnd, (WaveBitsDXILOp $x, WaveBitOpKind.And)>;
def : DxLowering<WaveActiveBitOr, (WaveBitsDXILOp $x, WaveBitOpKind.Or)>;
def : DxLowering<WaveActiveBitXor, (WaveBitsDXILOp $x, WaveBitOpKind.Xor)>;
defm : DxWaveArithmetic<WavePrefixSum, (WavePrefixDXILOp $x, WaveOpKind.Sum)>;
defm : DxWaveArithmetic<WavePrefixProduct, (WavePrefixDXILOp $x, WaveOpKind.Product)>;
defm : DxWaveArithmetic<WaveMultiPrefixSum, (MultiPrefixDXILOp $x, $mask, WaveMultiPrefixOpKind.Sum)>;
def : DxLowering<WaveMultiPrefixBitAnd, (MultiPrefixDXILOp $x, $mask, WaveMultiPrefixOpKind.And, SignedOpKind.Signed)>;
def : DxLowering<WaveMultiPrefixBitOr, (MultiPrefixDXILOp $x, $mask, WaveMultiPrefixOpKind.Or, SignedOpKind.Signed)>;
def : DxLowering<WaveMultiPrefixBitXor, (MultiPrefixDXILOp $x, $mask, WaveMultiPrefixOpKind.Xor, SignedOpKind.Signed)>;
defm : DxWaveArithmetic<WaveMultiPrefixProduct, (MultiPrefixDXILOp $x, $mask, WaveMultiPrefixOpKind.Product)>;
def : DxLowering<WaveMultiPrefixCountBits, (MultiPrefixCountDXILOp $condition, $mask)>;

def : DxLowering<WaveMatch, (WaveMatch (Convert $x, UInt)), [Bool]>;
def : DxUnary<WaveMatch, WaveMatchDXILOp> { let Widths = [1]; }
def : DxUnary<WaveMatch, WaveMatchDXILOp> { let ForLongVectors = true; }
foreach width = [2, 3, 4] in
  def : DxLowering<WaveMatch, !foldl((WaveMatch (Pick $x, 0)), !range(1, width), lanes, i,
                                     (And lanes, (WaveMatch (Pick $x, i))))> {
    let Widths = [width];
  }

multiclass DxQuadRead<Intrinsic intrinsic, int direction> {
  def : DxLowering<intrinsic, (NotEqual (intrinsic (Convert $x, UInt)), 0), [Bool]>;
  def : DxLowering<intrinsic, (QuadReadAcrossDXILOp $x, direction)>;
}
defm : DxQuadRead<QuadReadAcrossX, QuadOpKind.ReadAcrossX>;
defm : DxQuadRead<QuadReadAcrossY, QuadOpKind.ReadAcrossY>;
defm : DxQuadRead<QuadReadAcrossDiagonal, QuadOpKind.ReadAcrossDiagonal>;
def : DxLowering<QuadReadLaneAt, (NotEqual (QuadReadLaneAt (Convert $x, UInt), $lane), 0), [Bool]>;
def : DxLowering<QuadReadLaneAt, (QuadReadLaneDXILOp $x, $lane)>;
let FirstModel = 67 in {
  def : DxLowering<QuadAny, (QuadVoteDXILOp $condition, QuadVoteOpKind.Any)>;
  def : DxLowering<QuadAll, (QuadVoteDXILOp $condition, QuadVoteOpKind.All)>;
}

//===--- Rays ------------------------------------------------------------===//

def : DxLowering<DispatchRaysIndex, (RaysIndexDXILOp $column)>;
def : DxLowering<DispatchRaysDimensions, (RaysDimensionsDXILOp $column)>;
def : DxLowering<IgnoreHit, (IgnoreHitDXILOp)>;
def : DxLowering<AcceptHitAndEndSearch, (AcceptHitDXILOp)>;
def : DxLowering<QueryCommitNonOpaqueTriangleHit, (QueryCommitTriangleDXILOp $self)>;
def : DxLowering<QueryCommitProceduralPrimitiveHit, (QueryCommitBoxDXILOp $self, $t)>;

// Lowers an intrinsic to the DXIL operation whose record has the same name.
class DxNamesake<string name, dag operands, string suffix = "">
    : DxLowering<!cast<Intrinsic>(name # suffix), !setdagop(operands, !cast<DXILOp>(name # "DXILOp"))>;

// What the ray tracing stages and a query's hits both have.
multiclass DxHitValues<string prefix, dag object> {
  foreach name = ["InstanceIndex", "InstanceID", "GeometryIndex", "PrimitiveIndex"] in
    def : DxNamesake<prefix # name, object>;
  foreach name = ["ObjectRayOrigin", "ObjectRayDirection"] in
    def : DxNamesake<prefix # name, !con(object, (? $column))>;
  foreach name = ["ObjectToWorld", "WorldToObject"] in {
    def : DxNamesake<prefix # name, !con(object, (? $row, $column)), "3x4">;
    def : DxNamesake<prefix # name, !con(object, (? $column, $row)), "4x3">;
  }
}

defm : DxHitValues<"", (?)>;
foreach name = ["HitKind", "RayFlags", "RayTMin", "RayTCurrent"] in
  def : DxNamesake<name, (?)>;
foreach name = ["WorldRayOrigin", "WorldRayDirection"] in {
  def : DxNamesake<name, (? $column)>;
  def : DxNamesake<"Query" # name, (? $self, $column)>;
}

foreach hit = ["QueryCandidate", "QueryCommitted"] in {
  defm : DxHitValues<hit, (? $self)>;
  def : DxNamesake<hit # "InstanceContributionToHitGroupIndex", (? $self)>;
  def : DxNamesake<hit # "TriangleFrontFace", (? $self)>;
  def : DxNamesake<hit # "TriangleBarycentrics", (? $self, $column)>;
}
foreach name = ["Proceed", "Abort", "CandidateType", "CommittedStatus", "CandidateProceduralPrimitiveNonOpaque",
                "CandidateTriangleRayT", "CommittedRayT", "RayFlags", "RayTMin"] in
  def : DxNamesake<"Query" # name, (? $self)>;
