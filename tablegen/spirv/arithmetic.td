// Arithmetic, and what the graphics stages call. The rest has formulas for any target.

defvar SignedWords = !filter(scalar, SignedIntegers, !eq(scalar.Bits, 32));
defvar UnsignedWords = !filter(scalar, UnsignedIntegers, !eq(scalar.Bits, 32));
defvar AnyWords = !listconcat(SignedWords, UnsignedWords);

// An instruction that takes just the intrinsic's parameters, in their order.
class Directly<Intrinsic intrinsic, SPIRVInstruction instruction, list<Scalar> types = AllScalars>
    : OnSPIRV<intrinsic, !dag(instruction, ?, !foreach(parameter, intrinsic.Parameters, parameter.ParameterName)), types>;

multiclass GLSL<int number, Intrinsic intrinsic, list<Scalar> types = Reals> {
  def "" : GLSLInstruction<number>;
  def : Directly<intrinsic, !cast<SPIRVInstruction>(NAME), types>;
}

multiclass Core<int opcode, Intrinsic intrinsic, list<Capability> capabilities = []> {
  def "" : SPIRVInstruction<opcode, capabilities>;
  def : Directly<intrinsic, !cast<SPIRVInstruction>(NAME)>;
}

//===--- Each component --------------------------------------------------===//

defm GLSLRoundEven : GLSL<2, round>;
defm GLSLTrunc : GLSL<3, trunc>;
defm GLSLFAbs : GLSL<4, abs>;
defm GLSLSAbs : GLSL<5, abs, SignedIntegers>;
defm GLSLSSign : GLSL<7, sign, SignedWords>;
defm GLSLFloor : GLSL<8, floor>;
defm GLSLCeil : GLSL<9, ceil>;
defm GLSLFract : GLSL<10, frac>;
defm GLSLSin : GLSL<13, sin>;
defm GLSLCos : GLSL<14, cos>;
defm GLSLTan : GLSL<15, tan>;
defm GLSLAsin : GLSL<16, asin>;
defm GLSLAcos : GLSL<17, acos>;
defm GLSLAtan : GLSL<18, atan>;
defm GLSLSinh : GLSL<19, sinh>;
defm GLSLCosh : GLSL<20, cosh>;
defm GLSLTanh : GLSL<21, tanh>;
defm GLSLAtan2 : GLSL<25, atan2>;
defm GLSLPow : GLSL<26, pow>;
defm GLSLExp : GLSL<27, exp>;
defm GLSLLog : GLSL<28, log>;
defm GLSLExp2 : GLSL<29, exp2>;
defm GLSLLog2 : GLSL<30, log2>;
defm GLSLSqrt : GLSL<31, sqrt>;
defm GLSLInverseSqrt : GLSL<32, rsqrt>;
defm GLSLUMin : GLSL<38, min, UnsignedIntegers>;
defm GLSLSMin : GLSL<39, min, SignedIntegers>;
defm GLSLUMax : GLSL<41, max, UnsignedIntegers>;
defm GLSLSMax : GLSL<42, max, SignedIntegers>;
defm GLSLUClamp : GLSL<44, clamp, UnsignedIntegers>;
defm GLSLSClamp : GLSL<45, clamp, SignedIntegers>;
defm GLSLFMix : GLSL<46, lerp>;
defm GLSLStep : GLSL<48, step>;
defm GLSLSmoothStep : GLSL<49, smoothstep>;
let Contracts = true in
def GLSLFma : GLSLInstruction<50>;
foreach intrinsic = [mad, fma] in
  def : Directly<intrinsic, GLSLFma, Reals>;

// Of a number and a NaN these give the number, as Direct3D does.
defm GLSLNMin : GLSL<79, min>;
defm GLSLNMax : GLSL<80, max>;
defm GLSLNClamp : GLSL<81, clamp>;

def spirv_real_sign : SPIRVStep<T, [In<T, "x">], "-1, 0 or 1, of the same type.", Floats>;
defm GLSLFSign : GLSL<6, spirv_real_sign>;
def : OnSPIRV<sign, (Convert (spirv_real_sign $x), Int), Floats>;

defm OpFRem : Core<140, fmod>;
defm OpIsNan : Core<156, isnan>;
defm OpIsInf : Core<157, isinf>;

//===--- Bits ------------------------------------------------------------===//

// Vulkan has these only for 32 bits.
defm GLSLFindILsb : GLSL<73, firstbitlow, AnyWords>;
defm GLSLFindSMsb : GLSL<74, firstbithigh, SignedWords>;
defm GLSLFindUMsb : GLSL<75, firstbithigh, UnsignedWords>;
def OpBitReverse : SPIRVInstruction<204, [], [LikeResultSPIRVOperand]>;
def OpBitCount : SPIRVInstruction<205>;
def : Directly<reversebits, OpBitReverse, AnyWords>;
def : Directly<countbits, OpBitCount, AnyWords>;

def spirv_pack_halves : SPIRVStep<One<UInt>, [In<VectorOf<Float, TwoExtent>, "x">], "Two floats as halves.">;
def spirv_unpack_halves : SPIRVStep<VectorOf<Float, TwoExtent>, [In<One<UInt>, "x">], "Two halves as floats.">;
defm GLSLPackHalf2x16 : GLSL<58, spirv_pack_halves, AllScalars>;
defm GLSLUnpackHalf2x16 : GLSL<62, spirv_unpack_halves, AllScalars>;
def : OnSPIRV<f32tof16, (Each (spirv_pack_halves (Join $x, 0)))>;
def : OnSPIRV<f16tof32, (Each (Pick (spirv_unpack_halves $x), 0))>;

//===--- Algebra ---------------------------------------------------------===//

defm GLSLLength : GLSL<66, length>;
defm GLSLDistance : GLSL<67, distance>;
defm GLSLCross : GLSL<68, cross>;
defm GLSLNormalize : GLSL<69, normalize>;
defm GLSLFaceForward : GLSL<70, faceforward>;
defm GLSLReflect : GLSL<71, reflect>;
defm GLSLRefract : GLSL<72, refract>;

def GLSLDeterminant : GLSLInstruction<33>;
def OpTranspose : SPIRVInstruction<84>;
let Contracts = true in {
  def OpVectorTimesMatrix : SPIRVInstruction<144>;
  def OpMatrixTimesVector : SPIRVInstruction<145>;
  def OpMatrixTimesMatrix : SPIRVInstruction<146>;
  def OpDot : SPIRVInstruction<148>;
}
def OpAny : SPIRVInstruction<154>;
def OpAll : SPIRVInstruction<155>;

let Wide = true in {
  def : Directly<determinant, GLSLDeterminant, Reals>;
  def : Directly<transpose, OpTranspose, Reals>;
  def : Directly<dot, OpDot, Reals>;
  def : Directly<any, OpAny>;
  def : Directly<all, OpAll>;
  // An HLSL row is a SPIR-V column, so the factors change places.
  def : OnSPIRV<mul_vector_matrix, (OpMatrixTimesVector $y, $x), Reals>;
  def : OnSPIRV<mul_matrix_vector, (OpVectorTimesMatrix $y, $x), Reals>;
  def : OnSPIRV<mul_matrix_matrix, (OpMatrixTimesMatrix $y, $x), Reals>;
}

//===--- Graphics --------------------------------------------------------===//

// Vulkan has derivatives only of 32-bit floats.
multiclass Derivative<int opcode, Intrinsic intrinsic, list<Capability> capabilities = []> {
  def : OnSPIRV<intrinsic, (Convert (intrinsic (Convert $x, Float)), Half), [Half]>;
  defm "" : Core<opcode, intrinsic, capabilities>;
}
defm OpDPdx : Derivative<207, ddx>;
defm OpDPdy : Derivative<208, ddy>;
defm OpFwidth : Derivative<209, fwidth>;
defm OpDPdxFine : Derivative<210, ddx_fine, [DerivativeControlCapability]>;
defm OpDPdyFine : Derivative<211, ddy_fine, [DerivativeControlCapability]>;
defm OpDPdxCoarse : Derivative<213, ddx_coarse, [DerivativeControlCapability]>;
defm OpDPdyCoarse : Derivative<214, ddy_coarse, [DerivativeControlCapability]>;

defm OpImageSparseTexelsResident : Core<316, CheckAccessFullyMapped, [SparseResidencyCapability]>;
def OpReadClockKHR : SPIRVInstruction<5056, [ShaderClockKHRCapability], [ClockScopeSPIRVOperand]>;
def : Directly<ReadClock, OpReadClockKHR>;

def OpSetMeshOutputsEXT
    : SPIRVInstruction<5295, [MeshShadingEXTCapability], [VertexCountSPIRVOperand, PrimitiveCountSPIRVOperand]>;
def : Directly<SetMeshOutputCounts, OpSetMeshOutputsEXT>;

def OpIsHelperInvocationEXT : SPIRVInstruction<5381, [DemoteToHelperInvocationCapability]> {
  let Extension = SPV_EXT_demote_to_helper_invocation;
  let Stages = [PixelStage];
  let Successor = HelperInvocationSPIRVBuiltIn;
}
def : OnSPIRV<IsHelperLane, (OpIsHelperInvocationEXT)>;
