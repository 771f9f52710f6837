// DXIL's operations, with the opcodes of its specification.

// The specification's name for an operation whose record has another. Listings, messages and the reference show it.
class Called<string name> {
  string Name = name;
}

defvar DxI1 = [I1DXILOverload];
defvar DxI32 = [I32DXILOverload];
defvar DxF32 = [F32DXILOverload];
defvar DxF64 = [F64DXILOverload];
defvar DxStruct = [StructDXILOverload];
defvar DxFloats = [F16DXILOverload, F32DXILOverload];
defvar DxReals = !listconcat(DxFloats, DxF64);
defvar DxShortIntegers = [I16DXILOverload, I32DXILOverload];
defvar DxIntegers = !listconcat(DxShortIntegers, [I64DXILOverload]);
defvar DxShortNumbers = !listconcat(DxFloats, DxShortIntegers);
defvar DxNumbers = !listconcat(DxReals, DxIntegers);
defvar DxScalars = !listconcat(DxNumbers, DxI1);

//===--- Arithmetic ------------------------------------------------------===//

defvar unary = DxVectors<DxPure<"unary", [DxAny<>]>>;
defvar binary = DxVectors<DxPure<"binary", [DxAny<2>]>>;
defvar tertiary = DxVectors<DxPure<"tertiary", [DxAny<3>]>>;
defvar special_float = DxVectors<DxPure<"isSpecialFloat", [DxAny<>], I1DXILType>>;
defvar unary_bits = DxVectors<DxPure<"unaryBits", [DxAny<>], I32DXILType>>;
defvar packed_dot = DxPure<"dot4AddPacked", [DxAny<>, DxWord<2>]>;

def FAbsDXILOp : DXILOp<6, unary, DxReals>;
def SaturateDXILOp : DXILOp<7, unary, DxReals>;
def IsNaNDXILOp : DXILOp<8, special_float, DxFloats>;
def IsInfDXILOp : DXILOp<9, special_float, DxFloats>;
def IsFiniteDXILOp : DXILOp<10, special_float, DxFloats>;
def IsNormalDXILOp : DXILOp<11, special_float, DxFloats>;
def CosDXILOp : DXILOp<12, unary, DxFloats>;
def SinDXILOp : DXILOp<13, unary, DxFloats>;
def TanDXILOp : DXILOp<14, unary, DxFloats>;
def AcosDXILOp : DXILOp<15, unary, DxFloats>;
def AsinDXILOp : DXILOp<16, unary, DxFloats>;
def AtanDXILOp : DXILOp<17, unary, DxFloats>;
def CoshDXILOp : DXILOp<18, unary, DxFloats>, Called<"Hcos">;
def SinhDXILOp : DXILOp<19, unary, DxFloats>, Called<"Hsin">;
def TanhDXILOp : DXILOp<20, unary, DxFloats>, Called<"Htan">;
def Exp2DXILOp : DXILOp<21, unary, DxFloats>, Called<"Exp">;
def FracDXILOp : DXILOp<22, unary, DxFloats>, Called<"Frc">;
def Log2DXILOp : DXILOp<23, unary, DxFloats>, Called<"Log">;
def SqrtDXILOp : DXILOp<24, unary, DxFloats>;
def RsqrtDXILOp : DXILOp<25, unary, DxFloats>;
def RoundDXILOp : DXILOp<26, unary, DxFloats>, Called<"Round_ne">;
def FloorDXILOp : DXILOp<27, unary, DxFloats>, Called<"Round_ni">;
def CeilDXILOp : DXILOp<28, unary, DxFloats>, Called<"Round_pi">;
def TruncDXILOp : DXILOp<29, unary, DxFloats>, Called<"Round_z">;
def ReverseBitsDXILOp : DXILOp<30, unary, DxIntegers>, Called<"Bfrev">;
def CountBitsDXILOp : DXILOp<31, unary_bits, DxIntegers>, Called<"Countbits">;
def FirstBitLowDXILOp : DXILOp<32, unary_bits, DxIntegers>, Called<"FirstbitLo">;
// FirstbitHi and FirstbitSHi count from the most significant bit.
def FirstBitHighDXILOp : DXILOp<33, unary_bits, DxIntegers>, Called<"FirstbitHi">;
def FirstBitSignedHighDXILOp : DXILOp<34, unary_bits, DxIntegers>, Called<"FirstbitSHi">;
def FMaxDXILOp : DXILOp<35, binary, DxReals>;
def FMinDXILOp : DXILOp<36, binary, DxReals>;
def IMaxDXILOp : DXILOp<37, binary, DxIntegers>;
def IMinDXILOp : DXILOp<38, binary, DxIntegers>;
def UMaxDXILOp : DXILOp<39, binary, DxIntegers>;
def UMinDXILOp : DXILOp<40, binary, DxIntegers>;
def FMadDXILOp : DXILOp<46, tertiary, DxReals>;
let Flags = [DoubleExtensionsDXILFlag] in
def FmaDXILOp : DXILOp<47, tertiary, DxF64>;
def IMadDXILOp : DXILOp<48, tertiary, DxIntegers>;
def UMadDXILOp : DXILOp<49, tertiary, DxIntegers>;
let Flags = [MsadDXILFlag] in
def MsadDXILOp : DXILOp<50, tertiary, DxI32>;
def Dot2DXILOp : DXILOp<54, DxPure<"dot2", [DxAny<4>]>, DxFloats>;
def Dot3DXILOp : DXILOp<55, DxPure<"dot3", [DxAny<6>]>, DxFloats>;
def Dot4DXILOp : DXILOp<56, DxPure<"dot4", [DxAny<8>]>, DxFloats>;
// The validator lets a library's function that uses these be linked for any shader model.
let FirstModel = 69, LinkedModel = 60 in {
  defvar reduction = DxVectors<DxPure<"vectorReduce", [DxAny<>], ComponentDXILType>>;
  def VectorReduceAndDXILOp : DXILOp<309, reduction, DxI1>;
  def VectorReduceOrDXILOp : DXILOp<310, reduction, DxI1>;
  def FDotDXILOp : DXILOp<311, DxVectors<DxPure<"dot", [DxAny<2>], ComponentDXILType>>, DxFloats>;
}
def MakeDoubleDXILOp : DXILOp<101, DxPure<"makeDouble", [DxWord<2>]>, DxF64>;
def SplitDoubleDXILOp : DXILOp<102, DxPure<"splitDouble", [DxAny<>], HalvesDXILType>, DxF64>;
def F32ToF16DXILOp : DXILOp<130, DxPure<"legacyF32ToF16", [DxFloat<>], I32DXILType>>, Called<"LegacyF32ToF16">;
def F16ToF32DXILOp : DXILOp<131, DxPure<"legacyF16ToF32", [DxWord<>], F32DXILType>>, Called<"LegacyF16ToF32">;
let FirstModel = 64 in {
  def Dot2AddHalfDXILOp : DXILOp<162, DxPure<"dot2AddHalf", [DxAny<>, DXILOperands<F16DXILType, 4>]>, DxF32>;
  def Dot4AddI8DXILOp : DXILOp<163, packed_dot, DxI32>, Called<"Dot4AddI8Packed">;
  def Dot4AddU8DXILOp : DXILOp<164, packed_dot, DxI32>, Called<"Dot4AddU8Packed">;
}
let FirstModel = 66 in {
  def UnpackDXILOp : DXILOp<219, DxPure<"unpack4x8", [DxByte<>, DxWord<>], UnpackedDXILType>, DxShortIntegers>,
        Called<"Unpack4x8">;
  def PackDXILOp : DXILOp<220, DxPure<"pack4x8", [DxByte<>, DxAny<4>], I32DXILType>, DxShortIntegers>,
        Called<"Pack4x8">;
}

let Stages = DerivativeStages, Flags = [DerivativesDXILFlag] in {
  def DeriveCoarseXDXILOp : DXILOp<83, unary, DxFloats>, Called<"DerivCoarseX">;
  def DeriveCoarseYDXILOp : DXILOp<84, unary, DxFloats>, Called<"DerivCoarseY">;
  def DeriveFineXDXILOp : DXILOp<85, unary, DxFloats>, Called<"DerivFineX">;
  def DeriveFineYDXILOp : DXILOp<86, unary, DxFloats>, Called<"DerivFineY">;
}

//===--- Handles ---------------------------------------------------------===//

// The operands are the resource class, the range ID, the register and whether the index is non-uniform.
def CreateHandleDXILOp : DXILOp<57, DxReads<"createHandle", [DxByte<>, DxWord<2>, DxBit<>], HandleDXILType>>;
let FirstModel = 63, LinkedModel = 60 in
def HandleForLibraryDXILOp : DXILOp<160, DxReads<"createHandleForLib", [DxAny<>], HandleDXILType>, DxStruct>,
      Called<"CreateHandleForLib">;
let FirstModel = 66 in {
  let LinkedModel = 60 in
  def AnnotateHandleDXILOp
      : DXILOp<216, DxPure<"annotateHandle", [DxHandle<>, DXILOperands<PropertiesDXILType>], HandleDXILType>>;
  def HandleFromBindingDXILOp
      : DXILOp<217, DxPure<"createHandleFromBinding", [DXILOperands<RangeDXILType>, DxWord<>, DxBit<>], HandleDXILType>>,
        Called<"CreateHandleFromBinding">;
  // The operands are the index, whether the heap is the sampler heap, and whether the index is non-uniform.
  def HandleFromHeapDXILOp : DXILOp<218, DxPure<"createHandleFromHeap", [DxWord<>, DxBit<2>], HandleDXILType>>,
        Called<"CreateHandleFromHeap">;
}

//===--- Textures --------------------------------------------------------===//

defvar at_sample = [DxHandle<>, DxHandle<SamplerRole>, DxFloat<4, LocationRole>];
defvar dx_bias = DxFloat<1, BiasRole>;
defvar dx_level = DxFloat<1, LevelRole>;
defvar dx_clamp = DxFloat<1, ClampRole>;
defvar dx_reference = DxFloat<1, ReferenceRole>;
defvar dx_gradients = [DxFloat<3, GradientXRole>, DxFloat<3, GradientYRole>, dx_clamp];

class DxSample<int opcode, string name, list<DXILOperands> how>
    : DXILOp<opcode, DxReads<name, !listconcat(at_sample, [DxWord<3, OffsetRole>], how)>, DxShortNumbers> {
  let Performs = SampleOperation;
}
class DxImplicitSample<int opcode, string name, list<DXILOperands> how, list<DXILFlag> flags = []>
    : DxSample<opcode, name, how> {
  let Stages = DerivativeStages;
  let Flags = !listconcat([DerivativesDXILFlag], flags);
}
def SampleDXILOp : DxImplicitSample<60, "sample", [dx_clamp]>;
def SampleBiasDXILOp : DxImplicitSample<61, "sampleBias", [dx_bias, dx_clamp]>;
def SampleLevelDXILOp : DxSample<62, "sampleLevel", [dx_level]>;
def SampleGradDXILOp : DxSample<63, "sampleGrad", dx_gradients>;
def SampleCmpDXILOp : DxImplicitSample<64, "sampleCmp", [dx_reference, dx_clamp]>;
let Implies = [LevelZeroRole] in
def SampleCmpLevelZeroDXILOp : DxSample<65, "sampleCmpLevelZero", [dx_reference]>;
let FirstModel = 67, Flags = [AdvancedTexturesDXILFlag] in
def SampleCmpLevelDXILOp : DxSample<224, "sampleCmpLevel", [dx_reference, dx_level]>;
let FirstModel = 68 in {
  let Flags = [ComparisonGradientsDXILFlag] in
  def SampleCmpGradDXILOp : DxSample<254, "sampleCmpGrad", !listconcat([dx_reference], dx_gradients)>;
  def SampleCmpBiasDXILOp
      : DxImplicitSample<255, "sampleCmpBias", [dx_reference, dx_bias, dx_clamp], [ComparisonGradientsDXILFlag]>;
}

defvar at_gather = !listconcat(at_sample, [DxWord<2, OffsetRole>, DxWord<1, ComponentRole>]);
let Performs = GatherOperation in {
  def GatherDXILOp : DXILOp<73, DxReads<"textureGather", at_gather>, DxShortNumbers>, Called<"TextureGather">;
  def GatherCmpDXILOp : DXILOp<74, DxReads<"textureGatherCmp", !listconcat(at_gather, [dx_reference])>, DxShortNumbers>,
        Called<"TextureGatherCmp">;
}
let Performs = GatherRawOperation, FirstModel = 67, Flags = [AdvancedTexturesDXILFlag] in
def TextureGatherRawDXILOp
    : DXILOp<223, DxReads<"textureGatherRaw", !listconcat(at_sample, [DxWord<2, OffsetRole>])>, DxIntegers>;

class DxFeedback<int opcode, string suffix, list<DXILOperands> how>
    : DXILOp<opcode, DxWrites<"writeSamplerFeedback" # suffix,
                              !listconcat([DxHandle<>, DxHandle<SampledRole>], !tail(at_sample), how)>> {
  let Performs = WriteFeedbackOperation;
  let FirstModel = 65;
  let Flags = [SamplerFeedbackDXILFlag];
}
let Stages = [PixelStage], SuitsLibraries = true in {
  def FeedbackDXILOp : DxFeedback<174, "", [dx_clamp]>, Called<"WriteSamplerFeedback">;
  def FeedbackBiasDXILOp : DxFeedback<175, "Bias", [dx_bias, dx_clamp]>, Called<"WriteSamplerFeedbackBias">;
}
def FeedbackLevelDXILOp : DxFeedback<176, "Level", [dx_level]>, Called<"WriteSamplerFeedbackLevel">;
def FeedbackGradDXILOp : DxFeedback<177, "Grad", dx_gradients>, Called<"WriteSamplerFeedbackGrad">;

// The last operand says whether the result is clamped.
let Stages = DerivativeStages, Flags = [DerivativesDXILFlag] in
def LevelOfDetailDXILOp
    : DXILOp<81, DxReads<"calculateLOD", [DxHandle<>, DxHandle<SamplerRole>, DxFloat<3, LocationRole>, DxBit<>],
                         F32DXILType>, DxF32>, Called<"CalculateLOD">;

// A multisampled texture has its sample where others have their level.
def TextureLoadDXILOp
    : DXILOp<66, DxReads<"textureLoad", [DxHandle<>, DxWord<1, LevelRole>, DxWord<3, LocationRole>,
                                         DxWord<3, OffsetRole>]>, DxShortNumbers>;
defvar stored_values = [DxAny<4, ValueRole>, DxByte<1, ComponentRole>]; // With a mask of those that are written
defvar stored_texel = !listconcat([DxHandle<>, DxWord<3, LocationRole>], stored_values);
def TextureStoreDXILOp : DXILOp<67, DxWrites<"textureStore", stored_texel>, DxShortNumbers>;
let FirstModel = 67, Flags = [AdvancedTexturesDXILFlag, WriteableMultisampleDXILFlag] in
def TextureStoreSampleDXILOp
    : DXILOp<225, DxWrites<"textureStoreSample", !listconcat(stored_texel, [DxWord<1, SampleIndexRole>])>,
             DxShortNumbers>;

// The extents come first, and the levels or samples last.
def DimensionsDXILOp : DXILOp<72, DxReads<"getDimensions", [DxHandle<>, DxWord<1, LevelRole>], DimensionsDXILType>>,
      Called<"GetDimensions">;
def SamplePositionDXILOp
    : DXILOp<75, DxReads<"texture2DMSGetSamplePosition", [DxHandle<>, DxWord<1, SampleIndexRole>],
                         SamplePositionDXILType>>, Called<"Texture2DMSGetSamplePosition">;
let Flags = [TiledResourcesDXILFlag] in
def FullyMappedDXILOp : DXILOp<71, DxReads<"checkAccessFullyMapped", [DxAny<>], I1DXILType>, DxI32>,
      Called<"CheckAccessFullyMapped">;

//===--- Buffers and synchronization -------------------------------------===//

// The location is an element and an offset in it, or else one index or byte offset.
defvar in_buffer = [DxHandle<>, DxWord<2, LocationRole>];
def ConstantRowDXILOp : DXILOp<59, DxReads<"cbufferLoadLegacy", [DxHandle<>, DxWord<>], RowDXILType>, DxNumbers>,
      Called<"CBufferLoadLegacy">;
def BufferLoadDXILOp : DXILOp<68, DxReads<"bufferLoad", in_buffer>, DxShortNumbers>;
def BufferStoreDXILOp : DXILOp<69, DxWrites<"bufferStore", !listconcat(in_buffer, stored_values)>, DxShortNumbers>;
let FirstModel = 62, LinkedModel = 60 in {
  def RawLoadDXILOp
      : DXILOp<139, DxReads<"rawBufferLoad", !listconcat(in_buffer, [DxByte<1, ComponentRole>,
                                                                     DxWord<1, AlignmentRole>])>, DxNumbers>,
        Called<"RawBufferLoad">;
  def RawStoreDXILOp
      : DXILOp<140, DxWrites<"rawBufferStore", !listconcat(in_buffer, stored_values, [DxWord<1, AlignmentRole>])>,
               DxNumbers>, Called<"RawBufferStore">;
}
let FirstModel = 69 in {
  defvar alignment = DxWord<1, AlignmentRole>;
  def RawBufferVectorLoadDXILOp
      : DXILOp<303, DxVectors<DxReads<"rawBufferVectorLoad", !listconcat(in_buffer, [alignment])>>, DxNumbers>;
  def RawBufferVectorStoreDXILOp
      : DXILOp<304, DxVectors<DxWrites<"rawBufferVectorStore", !listconcat(in_buffer, [DxAny<1, ValueRole>, alignment])>>,
               DxNumbers>;
}
def UpdateCounterDXILOp : DXILOp<70, DxWrites<"bufferUpdateCounter", [DxHandle<>, DxByte<1, StepRole>], I32DXILType>>,
      Called<"BufferUpdateCounter">;

defvar DxAtomics = [I32DXILOverload, I64DXILOverload];
def AtomicDXILOp
    : DXILOp<78, DxWrites<"atomicBinOp", [DxHandle<>, DxWord<>, DxWord<3, LocationRole>, DxAny<1, ValueRole>],
                          OverloadDXILType>, DxAtomics>, Called<"AtomicBinOp">;
def CompareExchangeDXILOp
    : DXILOp<79, DxWrites<"atomicCompareExchange", [DxHandle<>, DxWord<3, LocationRole>, DxAny<1, ComparandRole>,
                                                    DxAny<1, ValueRole>], OverloadDXILType>, DxAtomics>,
      Called<"AtomicCompareExchange">;

// The operand of AtomicBinOp that chooses its function.
class DXILAtomic<AtomicFunction function, int signed_code, int unsigned_code = signed_code> : Table<"dxil_operations"> {
  let Enumerators = false;
  let Overloaded = true;
  AtomicFunction Function = function;
  int SignedCode = signed_code;
  int UnsignedCode = unsigned_code;
}
def : DXILAtomic<AddAtomicFunction, 0>;
def : DXILAtomic<AndAtomicFunction, 1>;
def : DXILAtomic<OrAtomicFunction, 2>;
def : DXILAtomic<XorAtomicFunction, 3>;
def : DXILAtomic<MinimumAtomicFunction, 4, 6>;
def : DXILAtomic<MaximumAtomicFunction, 5, 7>;
def : DXILAtomic<ExchangeAtomicFunction, 8>;

class DxBarrier<string name, list<DXILOperands> operands> : DXILClass<name, UniqueDXILEffect, VoidDXILType, operands>;
def BarrierDXILOp : DXILOp<80, DxBarrier<"barrier", [DxWord<>]>>;
let FirstModel = 68 in {
  let LinkedModel = 60 in
  def MemoryBarrierDXILOp : DXILOp<244, DxBarrier<"barrierByMemoryType", [DxWord<2>]>>, Called<"BarrierByMemoryType">;
  def ResourceBarrierDXILOp : DXILOp<245, DxBarrier<"barrierByMemoryHandle", [DxHandle<>, DxWord<>]>>,
        Called<"BarrierByMemoryHandle">;
}

//===--- Inputs and outputs ----------------------------------------------===//

// An element of a signature, its row and its column.
defvar in_signature = [DxWord<1, VariableRole>, DxWord<1, PathRole>, DxByte<1, ComponentRole>];
defvar dx_vertex = DxWord<1, VertexRole>;
class DxInput<int opcode, string name, list<DXILOperands> more, list<DXILOverload> overloads = DxShortNumbers>
    : DXILOp<opcode, DxPure<name, !listconcat(in_signature, more)>, overloads> {
  let Reaches = InputDXILSignature;
}
class DxOutput<int opcode, string name, list<DXILOperands> more = []>
    : DXILOp<opcode, DxWrites<name, !listconcat(in_signature, [DxAny<1, ValueRole>], more)>, DxShortNumbers> {
  let Reaches = OutputDXILSignature;
}
class DxValue<int opcode, string name, list<Stage> stages, list<DXILOperands> operands = [],
              list<DXILOverload> overloads = DxI32> : DXILOp<opcode, DxPure<name, operands>, overloads> {
  let Stages = stages;
}

def LoadInputDXILOp : DxInput<4, "loadInput", [dx_vertex]>;
def StoreOutputDXILOp : DxOutput<5, "storeOutput">;
let Stages = [HullStage, DomainStage] in {
  def LoadControlPointDXILOp : DxInput<103, "loadOutputControlPoint", [dx_vertex]>,
        Called<"LoadOutputControlPoint"> { let Reaches = OutputDXILSignature; }
  def LoadPatchConstantDXILOp : DxInput<104, "loadPatchConstant", []> { let Reaches = PatchDXILSignature; }
}
let Stages = [HullStage] in
def StorePatchConstantDXILOp : DxOutput<106, "storePatchConstant"> { let Reaches = PatchDXILSignature; }

let Stages = [PixelStage] in {
  let Performs = InterpolateOperation in {
    def EvaluateSnappedDXILOp : DxInput<87, "evalSnapped", [DxWord<2, OffsetRole>], DxFloats>, Called<"EvalSnapped">;
    def EvaluateSampleDXILOp : DxInput<88, "evalSampleIndex", [DxWord<1, SampleIndexRole>], DxFloats>,
          Called<"EvalSampleIndex">;
    let Implies = [CentroidRole] in
    def EvaluateCentroidDXILOp : DxInput<89, "evalCentroid", [], DxFloats>, Called<"EvalCentroid">;
    let FirstModel = 61, Flags = [BarycentricsDXILFlag] in
    def AttributeAtVertexDXILOp : DxInput<137, "attributeAtVertex", [DxByte<1, VertexRole>]>;
  }
  def DiscardDXILOp : DXILOp<82, DxWrites<"discard", [DxBit<>]>>;
  def TargetSamplePositionDXILOp
      : DXILOp<76, DxReads<"renderTargetGetSamplePosition", [DxWord<>], SamplePositionDXILType>>,
        Called<"RenderTargetGetSamplePosition">;
  def TargetSampleCountDXILOp : DXILOp<77, DxReads<"renderTargetGetSampleCount", [], I32DXILType>>,
        Called<"RenderTargetGetSampleCount">;
}
def SampleIndexDXILOp : DxValue<90, "sampleIndex", [PixelStage]>;
def CoverageDXILOp : DxValue<91, "coverage", [PixelStage]>;
let Flags = [InnerCoverageDXILFlag] in
def InnerCoverageDXILOp : DxValue<92, "innerCoverage", [PixelStage]>;
let FirstModel = 66 in
def IsHelperLaneDXILOp : DXILOp<221, DxReads<"isHelperLane", [], OverloadDXILType>, DxI1>;

def ThreadIDDXILOp : DxValue<93, "threadId", GroupStages, [DxWord<1, ComponentRole>]>, Called<"ThreadId">;
def GroupIDDXILOp : DxValue<94, "groupId", GroupStages, [DxWord<1, ComponentRole>]>, Called<"GroupId">;
def GroupThreadIDDXILOp : DxValue<95, "threadIdInGroup", GroupStages, [DxWord<1, ComponentRole>]>,
      Called<"ThreadIdInGroup">;
def GroupIndexDXILOp : DxValue<96, "flattenedThreadIdInGroup", GroupStages>, Called<"FlattenedThreadIdInGroup">;
def GSInstanceIDDXILOp : DxValue<100, "gsInstanceID", [GeometryStage]>;
def DomainLocationDXILOp : DxValue<105, "domainLocation", [DomainStage], [DxByte<1, ComponentRole>], DxF32>;
def ControlPointIDDXILOp : DxValue<107, "outputControlPointID", [HullStage]>, Called<"OutputControlPointID">;
def PrimitiveIDDXILOp : DxValue<108, "primitiveID", [GeometryStage, HullStage, DomainStage]>;
let FirstModel = 61, Flags = [ViewIDDXILFlag] in
def ViewIDDXILOp : DxValue<138, "viewID", !listconcat(VertexReaders, [MeshStage])>;
let FirstModel = 68, Flags = [CommandInfoDXILFlag] in {
  def StartVertexDXILOp : DxValue<256, "startVertexLocation", [VertexStage]>, Called<"StartVertexLocation">;
  def StartInstanceDXILOp : DxValue<257, "startInstanceLocation", [VertexStage]>, Called<"StartInstanceLocation">;
}

let Stages = [GeometryStage] in {
  def EmitStreamDXILOp : DXILOp<97, DxWrites<"emitStream", [DxByte<1, StreamRole>]>>;
  def CutStreamDXILOp : DXILOp<98, DxWrites<"cutStream", [DxByte<1, StreamRole>]>>;
}

let FirstModel = 65 in {
  let Stages = [MeshStage] in {
    def MeshOutputCountsDXILOp : DXILOp<168, DxWrites<"setMeshOutputCounts", [DxWord<2>]>>,
          Called<"SetMeshOutputCounts">;
    def EmitIndicesDXILOp : DXILOp<169, DxWrites<"emitIndices", [dx_vertex, DxWord<3, ValueRole>]>>;
    def MeshPayloadDXILOp : DXILOp<170, DxReads<"getMeshPayload", [], PointerDXILType>, DxStruct>,
          Called<"GetMeshPayload">;
    def StoreVertexDXILOp : DxOutput<171, "storeVertexOutput", [dx_vertex]>, Called<"StoreVertexOutput">;
    def StorePrimitiveDXILOp : DxOutput<172, "storePrimitiveOutput", [dx_vertex]>,
          Called<"StorePrimitiveOutput"> { let Reaches = PatchDXILSignature; }
  }
  let Stages = [AmplificationStage], Performs = DispatchMeshOperation in
  def DispatchMeshDXILOp
      : DXILOp<173, DxWrites<"dispatchMesh", [DxWord<3>, DXILOperands<PointerDXILType, 1, DataRole>]>, DxStruct>;
}

//===--- Waves -----------------------------------------------------------===//

class DxWave<int opcode, string name, list<DXILOperands> operands, DXILType result, list<DXILOverload> overloads = []>
    : DXILOp<opcode, DxVectors<DxWrites<name, operands, result>>, overloads> {
  let Flags = [WavesDXILFlag];
}
class DxWaveValue<int opcode, string name, list<DXILOperands> more, list<DXILOverload> overloads = DxNumbers>
    : DxWave<opcode, name, !listconcat([DxAny<>], more), OverloadDXILType, overloads>;

let Flags = [WavesDXILFlag] in {
  def LaneIndexDXILOp : DXILOp<111, DxReads<"waveGetLaneIndex", [], I32DXILType>>, Called<"WaveGetLaneIndex">;
  def LaneCountDXILOp : DXILOp<112, DxPure<"waveGetLaneCount", [], I32DXILType>>, Called<"WaveGetLaneCount">;
}
def IsFirstLaneDXILOp : DxWave<110, "waveIsFirstLane", [], I1DXILType>, Called<"WaveIsFirstLane">;
def AnyTrueDXILOp : DxWave<113, "waveAnyTrue", [DxBit<>], I1DXILType>, Called<"WaveAnyTrue">;
def AllTrueDXILOp : DxWave<114, "waveAllTrue", [DxBit<>], I1DXILType>, Called<"WaveAllTrue">;
def AllEqualDXILOp : DxWave<115, "waveActiveAllEqual", [DxAny<>], I1DXILType, DxScalars>, Called<"WaveActiveAllEqual">;
def BallotDXILOp : DxWave<116, "waveActiveBallot", [DxBit<>], MaskDXILType>, Called<"WaveActiveBallot">;
def ReadLaneDXILOp : DxWaveValue<117, "waveReadLaneAt", [DxWord<>], DxScalars>, Called<"WaveReadLaneAt">;
def ReadFirstLaneDXILOp : DxWaveValue<118, "waveReadLaneFirst", [], DxScalars>, Called<"WaveReadLaneFirst">;
// The two bytes are a WaveOpKind and a SignedOpKind, whose values lowerings.td names.
def WaveActiveDXILOp : DxWaveValue<119, "waveActiveOp", [DxByte<2>]>, Called<"WaveActiveOp">;
def WaveBitsDXILOp : DxWaveValue<120, "waveActiveBit", [DxByte<>], DxIntegers>, Called<"WaveActiveBit">;
def WavePrefixDXILOp : DxWaveValue<121, "wavePrefixOp", [DxByte<2>]>, Called<"WavePrefixOp">;
def WaveCountDXILOp : DxWave<135, "waveAllOp", [DxBit<>], I32DXILType>, Called<"WaveAllBitCount">;
def WavePrefixCountDXILOp : DxWave<136, "wavePrefixOp", [DxBit<>], I32DXILType>, Called<"WavePrefixBitCount">;
let FirstModel = 65 in {
  def WaveMatchDXILOp : DxWave<165, "waveMatch", [DxAny<>], MaskDXILType, DxNumbers>;
  def MultiPrefixDXILOp : DxWaveValue<166, "waveMultiPrefixOp", [DxWord<4>, DxByte<2>]>, Called<"WaveMultiPrefixOp">;
  def MultiPrefixCountDXILOp : DxWave<167, "waveMultiPrefixBitCount", [DxBit<>, DxWord<4>], I32DXILType>,
        Called<"WaveMultiPrefixBitCount">;
}
let Stages = DerivativeStages in {
  def QuadReadLaneDXILOp : DxWaveValue<122, "quadReadLaneAt", [DxWord<>], DxScalars>, Called<"QuadReadLaneAt">;
  def QuadReadAcrossDXILOp : DxWaveValue<123, "quadOp", [DxByte<>]>, Called<"QuadOp">;
  let FirstModel = 67, LinkedModel = 60 in
  def QuadVoteDXILOp : DxWave<222, "quadVote", [DxBit<>, DxByte<>], I1DXILType, DxI1>;
}

//===--- Ray tracing -----------------------------------------------------===//

defvar dx_data = DXILOperands<PointerDXILType, 1, DataRole>;
defvar dx_ray = DxFloat<8>;
defvar row_and_column = [DxWord<>, DxByte<>];

let FirstModel = 63 in {
  def InstanceIDDXILOp : DxValue<141, "instanceID", HitStages>;
  def InstanceIndexDXILOp : DxValue<142, "instanceIndex", HitStages>;
  def HitKindDXILOp : DxValue<143, "hitKind", HitStages>;
  def RayFlagsDXILOp : DxValue<144, "rayFlags", TraversalStages>;
  def RaysIndexDXILOp : DxValue<145, "dispatchRaysIndex", RayStages, [DxByte<>]>, Called<"DispatchRaysIndex">;
  def RaysDimensionsDXILOp : DxValue<146, "dispatchRaysDimensions", RayStages, [DxByte<>]>,
        Called<"DispatchRaysDimensions">;
  def WorldRayOriginDXILOp : DxValue<147, "worldRayOrigin", TraversalStages, [DxByte<>], DxF32>;
  def WorldRayDirectionDXILOp : DxValue<148, "worldRayDirection", TraversalStages, [DxByte<>], DxF32>;
  def ObjectRayOriginDXILOp : DxValue<149, "objectRayOrigin", HitStages, [DxByte<>], DxF32>;
  def ObjectRayDirectionDXILOp : DxValue<150, "objectRayDirection", HitStages, [DxByte<>], DxF32>;
  def ObjectToWorldDXILOp : DxValue<151, "objectToWorld", HitStages, row_and_column, DxF32>;
  def WorldToObjectDXILOp : DxValue<152, "worldToObject", HitStages, row_and_column, DxF32>;
  def RayTMinDXILOp : DxValue<153, "rayTMin", TraversalStages, [], DxF32>;
  let Stages = TraversalStages in
  def RayTCurrentDXILOp : DXILOp<154, DxReads<"rayTCurrent", [], OverloadDXILType>, DxF32>;
  let Stages = [AnyHitStage] in {
    def IgnoreHitDXILOp : DXILOp<155, DXILClass<"ignoreHit", EndsDXILEffect, VoidDXILType, []>>;
    def AcceptHitDXILOp : DXILOp<156, DXILClass<"acceptHitAndEndSearch", EndsDXILEffect, VoidDXILType, []>>,
          Called<"AcceptHitAndEndSearch">;
  }
  let Stages = TraceRay.Stages, Performs = TraceRayOperation in
  def TraceRayDXILOp : DXILOp<157, DxWrites<"traceRay", [DxHandle<>, DxWord<5>, dx_ray, dx_data]>, DxStruct>;
  let Stages = ReportHit.Stages, Performs = ReportHitOperation, SuitsLibraries = true in
  def ReportHitDXILOp : DXILOp<158, DxWrites<"reportHit", [DxFloat<>, DxWord<>, dx_data], I1DXILType>, DxStruct>;
  let Stages = CallShader.Stages, Performs = CallShaderOperation in
  def CallShaderDXILOp : DXILOp<159, DxWrites<"callShader", [DxWord<>, dx_data]>, DxStruct>;
  def PrimitiveIndexDXILOp : DxValue<161, "primitiveIndex", HitStages>;
}

defvar dx_query = DxWord<1, ObjectRole>;
class DxQueryState<int opcode, string shape, list<DXILOperands> more, list<DXILOverload> overloads>
    : DXILOp<opcode, DxReads<"rayQuery_State" # shape, !listconcat([dx_query], more), OverloadDXILType>, overloads>;
class DxQueryScalar<int opcode, list<DXILOverload> overloads = DxI32> : DxQueryState<opcode, "Scalar", [], overloads>;
class DxQueryVector<int opcode> : DxQueryState<opcode, "Vector", [DxByte<>], DxF32>;
class DxQueryMatrix<int opcode> : DxQueryState<opcode, "Matrix", row_and_column, DxF32>;

let FirstModel = 65 in {
  let Flags = [RayTracing1_1DXILFlag] in {
    def GeometryIndexDXILOp : DxValue<213, "geometryIndex", HitStages>;
    let Performs = NewRayQueryOperation in
    def NewQueryDXILOp : DXILOp<178, DxWrites<"allocateRayQuery", [DxWord<>], I32DXILType>>, Called<"AllocateRayQuery">;
    let Performs = NewRayQueryOperation, FirstModel = 69 in
    def AllocateRayQuery2DXILOp
        : DXILOp<258, DxWrites<"allocateRayQuery2", [DxWord<>, DxWord<1, QueryFlagsRole>], I32DXILType>>;
  }
  let Performs = StartRayQueryOperation in
  def StartQueryDXILOp : DXILOp<179, DxWrites<"rayQuery_TraceRayInline", [dx_query, DxHandle<>, DxWord<2>, dx_ray]>>,
        Called<"RayQuery_TraceRayInline">;
  def QueryProceedDXILOp : DXILOp<180, DxWrites<"rayQuery_Proceed", [dx_query], OverloadDXILType>, DxI1>,
        Called<"RayQuery_Proceed">;
  def QueryAbortDXILOp : DXILOp<181, DxWrites<"rayQuery_Abort", [dx_query]>>, Called<"RayQuery_Abort">;
  def QueryCommitTriangleDXILOp : DXILOp<182, DxWrites<"rayQuery_CommitNonOpaqueTriangleHit", [dx_query]>>,
        Called<"RayQuery_CommitNonOpaqueTriangleHit">;
  def QueryCommitBoxDXILOp : DXILOp<183, DxWrites<"rayQuery_CommitProceduralPrimitiveHit", [dx_query, DxFloat<>]>>,
        Called<"RayQuery_CommitProceduralPrimitiveHit">;
  def QueryCommittedStatusDXILOp : DxQueryScalar<184>, Called<"RayQuery_CommittedStatus">;
  def QueryCandidateTypeDXILOp : DxQueryScalar<185>, Called<"RayQuery_CandidateType">;
  def QueryCandidateObjectToWorldDXILOp : DxQueryMatrix<186>, Called<"RayQuery_CandidateObjectToWorld3x4">;
  def QueryCandidateWorldToObjectDXILOp : DxQueryMatrix<187>, Called<"RayQuery_CandidateWorldToObject3x4">;
  def QueryCommittedObjectToWorldDXILOp : DxQueryMatrix<188>, Called<"RayQuery_CommittedObjectToWorld3x4">;
  def QueryCommittedWorldToObjectDXILOp : DxQueryMatrix<189>, Called<"RayQuery_CommittedWorldToObject3x4">;
  def QueryCandidateProceduralPrimitiveNonOpaqueDXILOp : DxQueryScalar<190, DxI1>,
        Called<"RayQuery_CandidateProceduralPrimitiveNonOpaque">;
  def QueryCandidateTriangleFrontFaceDXILOp : DxQueryScalar<191, DxI1>, Called<"RayQuery_CandidateTriangleFrontFace">;
  def QueryCommittedTriangleFrontFaceDXILOp : DxQueryScalar<192, DxI1>, Called<"RayQuery_CommittedTriangleFrontFace">;
  def QueryCandidateTriangleBarycentricsDXILOp : DxQueryVector<193>, Called<"RayQuery_CandidateTriangleBarycentrics">;
  def QueryCommittedTriangleBarycentricsDXILOp : DxQueryVector<194>, Called<"RayQuery_CommittedTriangleBarycentrics">;
  def QueryRayFlagsDXILOp : DxQueryScalar<195>, Called<"RayQuery_RayFlags">;
  def QueryWorldRayOriginDXILOp : DxQueryVector<196>, Called<"RayQuery_WorldRayOrigin">;
  def QueryWorldRayDirectionDXILOp : DxQueryVector<197>, Called<"RayQuery_WorldRayDirection">;
  def QueryRayTMinDXILOp : DxQueryScalar<198, DxF32>, Called<"RayQuery_RayTMin">;
  def QueryCandidateTriangleRayTDXILOp : DxQueryScalar<199, DxF32>, Called<"RayQuery_CandidateTriangleRayT">;
  def QueryCommittedRayTDXILOp : DxQueryScalar<200, DxF32>, Called<"RayQuery_CommittedRayT">;
  def QueryCandidateInstanceIndexDXILOp : DxQueryScalar<201>, Called<"RayQuery_CandidateInstanceIndex">;
  def QueryCandidateInstanceIDDXILOp : DxQueryScalar<202>, Called<"RayQuery_CandidateInstanceID">;
  def QueryCandidateGeometryIndexDXILOp : DxQueryScalar<203>, Called<"RayQuery_CandidateGeometryIndex">;
  def QueryCandidatePrimitiveIndexDXILOp : DxQueryScalar<204>, Called<"RayQuery_CandidatePrimitiveIndex">;
  def QueryCandidateObjectRayOriginDXILOp : DxQueryVector<205>, Called<"RayQuery_CandidateObjectRayOrigin">;
  def QueryCandidateObjectRayDirectionDXILOp : DxQueryVector<206>, Called<"RayQuery_CandidateObjectRayDirection">;
  def QueryCommittedInstanceIndexDXILOp : DxQueryScalar<207>, Called<"RayQuery_CommittedInstanceIndex">;
  def QueryCommittedInstanceIDDXILOp : DxQueryScalar<208>, Called<"RayQuery_CommittedInstanceID">;
  def QueryCommittedGeometryIndexDXILOp : DxQueryScalar<209>, Called<"RayQuery_CommittedGeometryIndex">;
  def QueryCommittedPrimitiveIndexDXILOp : DxQueryScalar<210>, Called<"RayQuery_CommittedPrimitiveIndex">;
  def QueryCommittedObjectRayOriginDXILOp : DxQueryVector<211>, Called<"RayQuery_CommittedObjectRayOrigin">;
  def QueryCommittedObjectRayDirectionDXILOp : DxQueryVector<212>, Called<"RayQuery_CommittedObjectRayDirection">;
  def QueryCandidateInstanceContributionToHitGroupIndexDXILOp : DxQueryScalar<214>,
        Called<"RayQuery_CandidateInstanceContributionToHitGroupIndex">;
  def QueryCommittedInstanceContributionToHitGroupIndexDXILOp : DxQueryScalar<215>,
        Called<"RayQuery_CommittedInstanceContributionToHitGroupIndex">;
}
