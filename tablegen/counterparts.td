// The intrinsics of LLVM 22 that do just what one of ours does.

// The first row that fits a call applies.
class Counterpart<Intrinsic intrinsic, string name, list<Scalar> types = AllScalars> : Table<"counterparts"> {
  let Name = "llvm." # name;
  let Enumerators = false;
  let Overloaded = true;
  Intrinsic Intrinsic = intrinsic;
  Target Target = ?;
  // The generic scalar types that it is for.
  list<Scalar> Types = types;
  // Which of our operands each of its own is, if they come in another order.
  list<int> Order = [];
}
class DXCounterpart<Intrinsic intrinsic, string name, list<Scalar> types = AllScalars>
    : Counterpart<intrinsic, "dx." # name, types> {
  let Target = DirectXTarget;
}
class SPIRVCounterpart<Intrinsic intrinsic, string name, list<Scalar> types = AllScalars>
    : Counterpart<intrinsic, "spv." # name, types> {
  let Target = SPIRVTarget;
}
multiclass Counterparts<Intrinsic intrinsic, string name, list<Scalar> types = AllScalars> {
  def : DXCounterpart<intrinsic, name, types>;
  def : SPIRVCounterpart<intrinsic, name, types>;
}

//===--- Any target ------------------------------------------------------===//

foreach same = [acos, asin, atan, atan2, ceil, cos, cosh, exp, exp2, floor, fma, log, log10, log2, pow, sin, sinh, sqrt,
                tan, tanh, trunc] in
  def : Counterpart<same, !cast<string>(same)>;
def : Counterpart<abs, "fabs", Reals>;
def : Counterpart<round, "roundeven">;
def : Counterpart<mad, "fmuladd", Reals>;
def : Counterpart<reversebits, "bitreverse">;
def : Counterpart<countbits, "ctpop", [Int, UInt]>;
foreach same = [min, max] in {
  def : Counterpart<same, !cast<string>(same) # "num", Reals>;
  def : Counterpart<same, "s" # !cast<string>(same), SignedIntegers>;
  def : Counterpart<same, "u" # !cast<string>(same), UnsignedIntegers>;
}

//===--- Both, under names of their own ----------------------------------===//

foreach same = [all, any, cross, ddx_coarse, ddx_fine, ddy_coarse, ddy_fine, degrees, firstbitlow, frac, isinf, isnan, lerp,
                normalize, radians, rsqrt, saturate, step] in
  defm : Counterparts<same, !subst("_", ".", !cast<string>(same))>;
defm : Counterparts<sign, "sign", !listconcat(SignedIntegers, Reals)>;
defm : Counterparts<clamp, "nclamp", Reals>;
defm : Counterparts<clamp, "sclamp", SignedIntegers>;
defm : Counterparts<clamp, "uclamp", UnsignedIntegers>;
foreach product = [dot, mul_vector_vector] in {
  defm : Counterparts<product, "fdot", Reals>;
  defm : Counterparts<product, "sdot", SignedIntegers>;
  defm : Counterparts<product, "udot", UnsignedIntegers>;
}
let Order = [2, 0, 1] in {
  defm : Counterparts<dot4add_i8packed, "dot4add.i8packed">;
  defm : Counterparts<dot4add_u8packed, "dot4add.u8packed">;
}
defm : Counterparts<GroupMemoryBarrierWithGroupSync, "group.memory.barrier.with.group.sync">;
defm : Counterparts<NonUniformResourceIndex, "resource.nonuniformindex", [Int, UInt]>;

defm : Counterparts<WaveActiveAllTrue, "wave.all">;
defm : Counterparts<WaveActiveAnyTrue, "wave.any">;
defm : Counterparts<WaveActiveBallot, "wave.ballot">;
defm : Counterparts<WaveActiveCountBits, "wave.active.countbits">;
defm : Counterparts<WaveGetLaneCount, "wave.get.lane.count">;
defm : Counterparts<WaveIsFirstLane, "wave.is.first.lane">;
defm : Counterparts<WaveReadLaneAt, "wave.readlane">;
defm : Counterparts<WaveActiveMax, "wave.reduce.umax", UnsignedIntegers>;
defm : Counterparts<WaveActiveMax, "wave.reduce.max">;
defm : Counterparts<WaveActiveMin, "wave.reduce.umin", UnsignedIntegers>;
defm : Counterparts<WaveActiveMin, "wave.reduce.min">;
def : DXCounterpart<WaveActiveSum, "wave.reduce.usum", UnsignedIntegers>;
defm : Counterparts<WaveActiveSum, "wave.reduce.sum">;

//===--- One target ------------------------------------------------------===//

// DirectX's firstbituhigh and firstbitshigh are not here, since they count from the other end.
def : DXCounterpart<asdouble, "asdouble">;
def : DXCounterpart<split_double, "splitdouble">;
def : DXCounterpart<f16tof32, "legacyf16tof32">;
def : DXCounterpart<mad, "imad", SignedIntegers>;
def : DXCounterpart<mad, "umad", UnsignedIntegers>;
def : DXCounterpart<discard, "discard">;
def : DXCounterpart<WaveGetLaneIndex, "wave.getlaneindex">;

foreach same = [ddx, ddy, distance, faceforward, fwidth, length, reflect, refract, smoothstep] in
  def : SPIRVCounterpart<same, !cast<string>(same)>;
def : SPIRVCounterpart<firstbithigh, "firstbitshigh", SignedIntegers>;
def : SPIRVCounterpart<firstbithigh, "firstbituhigh", UnsignedIntegers>;
def : SPIRVCounterpart<WaveGetLaneIndex, "subgroup.local.invocation.id">;
