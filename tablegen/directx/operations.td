// DXIL's operations, with the opcodes of its specification.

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

defvar unary = DxPure<"unary", [DxAny<>]>;
defvar binary = DxPure<"binary", [DxAny<2>]>;
defvar tertiary = DxPure<"tertiary", [DxAny<3>]>;
defvar special_float = DxPure<"isSpecialFloat", [DxAny<>], I1DXILType>;
defvar unary_bits = DxPure<"unaryBits", [DxAny<>], I32DXILType>;
defvar packed_dot = DxPure<"dot4AddPacked", [DxAny<>, DxWord<2>]>;

def FAbsDXILOp : DXILOp<6, unary, DxReals>;
def SaturateDXILOp : DXILOp<7, unary, DxReals>;
def IsNaNDXILOp : DXILOp<8, special_float, DxF32>;
def IsInfDXILOp : DXILOp<9, special_float, DxF32>;
def IsFiniteDXILOp : DXILOp<10, special_float, DxF32>;
def IsNormalDXILOp : DXILOp<11, special_float, DxF32>;
def CosDXILOp : DXILOp<12, unary, DxFloats>;
def SinDXILOp : DXILOp<13, unary, DxFloats>;
def TanDXILOp : DXILOp<14, unary, DxFloats>;
def AcosDXILOp : DXILOp<15, unary, DxFloats>;
def AsinDXILOp : DXILOp<16, unary, DxFloats>;
def AtanDXILOp : DXILOp<17, unary, DxFloats>;
def CoshDXILOp : DXILOp<18, unary, DxFloats>;
def SinhDXILOp : DXILOp<19, unary, DxFloats>;
def TanhDXILOp : DXILOp<20, unary, DxFloats>;
def Exp2DXILOp : DXILOp<21, unary, DxFloats>;
def FracDXILOp : DXILOp<22, unary, DxFloats>;
def Log2DXILOp : DXILOp<23, unary, DxFloats>;
def SqrtDXILOp : DXILOp<24, unary, DxFloats>;
def RsqrtDXILOp : DXILOp<25, unary, DxFloats>;
def RoundDXILOp : DXILOp<26, unary, DxFloats>;
def FloorDXILOp : DXILOp<27, unary, DxFloats>;
def CeilDXILOp : DXILOp<28, unary, DxFloats>;
def TruncDXILOp : DXILOp<29, unary, DxFloats>;
def ReverseBitsDXILOp : DXILOp<30, unary, DxIntegers>;
def CountBitsDXILOp : DXILOp<31, unary_bits, DxIntegers>;
def FirstBitLowDXILOp : DXILOp<32, unary_bits, DxIntegers>;
// These two count from the top bit.
def FirstBitHighDXILOp : DXILOp<33, unary_bits, DxIntegers>;
def FirstBitSignedHighDXILOp : DXILOp<34, unary_bits, DxIntegers>;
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
def MakeDoubleDXILOp : DXILOp<101, DxPure<"makeDouble", [DxWord<2>]>, DxF64>;
def SplitDoubleDXILOp : DXILOp<102, DxPure<"splitDouble", [DxAny<>], HalvesDXILType>, DxF64>;
def F32ToF16DXILOp : DXILOp<130, DxPure<"legacyF32ToF16", [DxFloat<>], I32DXILType>>;
def F16ToF32DXILOp : DXILOp<131, DxPure<"legacyF16ToF32", [DxWord<>], F32DXILType>>;
let FirstModel = 64 in {
  def Dot2AddHalfDXILOp : DXILOp<162, DxPure<"dot2AddHalf", [DxAny<>, DXILOperands<F16DXILType, 4>]>, DxF32>;
  def Dot4AddI8DXILOp : DXILOp<163, packed_dot, DxI32>;
  def Dot4AddU8DXILOp : DXILOp<164, packed_dot, DxI32>;
}
let FirstModel = 66 in {
  def UnpackDXILOp : DXILOp<219, DxPure<"unpack4x8", [DxByte<>, DxWord<>], UnpackedDXILType>, DxShortIntegers>;
  def PackDXILOp : DXILOp<220, DxPure<"pack4x8", [DxByte<>, DxAny<4>], I32DXILType>, DxShortIntegers>;
}

let Stages = DerivativeStages, Flags = [DerivativesDXILFlag] in {
  def DeriveCoarseXDXILOp : DXILOp<83, unary, DxFloats>;
  def DeriveCoarseYDXILOp : DXILOp<84, unary, DxFloats>;
  def DeriveFineXDXILOp : DXILOp<85, unary, DxFloats>;
  def DeriveFineYDXILOp : DXILOp<86, unary, DxFloats>;
}

//===--- Handles ---------------------------------------------------------===//

// Class, range, register, whether non-uniform.
def CreateHandleDXILOp : DXILOp<57, DxReads<"createHandle", [DxByte<>, DxWord<2>, DxBit<>], HandleDXILType>>;
let FirstModel = 63, LinkedModel = 60 in
def HandleForLibraryDXILOp : DXILOp<160, DxReads<"createHandleForLib", [DxAny<>], HandleDXILType>, DxStruct>;
let FirstModel = 66 in {
  let LinkedModel = 60 in
  def AnnotateHandleDXILOp
      : DXILOp<216, DxPure<"annotateHandle", [DxHandle<>, DXILOperands<PropertiesDXILType>], HandleDXILType>>;
  def HandleFromBindingDXILOp
      : DXILOp<217, DxPure<"createHandleFromBinding", [DXILOperands<RangeDXILType>, DxWord<>, DxBit<>], HandleDXILType>>;
  // Index, whether it is the sampler heap, whether non-uniform.
  def HandleFromHeapDXILOp : DXILOp<218, DxPure<"createHandleFromHeap", [DxWord<>, DxBit<2>], HandleDXILType>>;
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
  def GatherDXILOp : DXILOp<73, DxReads<"textureGather", at_gather>, DxShortNumbers>;
  def GatherCmpDXILOp : DXILOp<74, DxReads<"textureGatherCmp", !listconcat(at_gather, [dx_reference])>, DxShortNumbers>;
}

class DxFeedback<int opcode, string suffix, list<DXILOperands> how>
    : DXILOp<opcode, DxWrites<"writeSamplerFeedback" # suffix,
                              !listconcat([DxHandle<>, DxHandle<SampledRole>], !tail(at_sample), how)>> {
  let Performs = WriteFeedbackOperation;
  let FirstModel = 65;
  let Flags = [SamplerFeedbackDXILFlag];
}
let Stages = [PixelStage], SuitsLibraries = true in {
  def FeedbackDXILOp : DxFeedback<174, "", [dx_clamp]>;
  def FeedbackBiasDXILOp : DxFeedback<175, "Bias", [dx_bias, dx_clamp]>;
}
def FeedbackLevelDXILOp : DxFeedback<176, "Level", [dx_level]>;
def FeedbackGradDXILOp : DxFeedback<177, "Grad", dx_gradients>;

// The last operand says whether the result is clamped.
let Stages = DerivativeStages, Flags = [DerivativesDXILFlag] in
def LevelOfDetailDXILOp
    : DXILOp<81, DxReads<"calculateLOD", [DxHandle<>, DxHandle<SamplerRole>, DxFloat<3, LocationRole>, DxBit<>],
                         F32DXILType>, DxF32>;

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
def DimensionsDXILOp : DXILOp<72, DxReads<"getDimensions", [DxHandle<>, DxWord<1, LevelRole>], DimensionsDXILType>>;
def SamplePositionDXILOp
    : DXILOp<75, DxReads<"texture2DMSGetSamplePosition", [DxHandle<>, DxWord<1, SampleIndexRole>],
                         SamplePositionDXILType>>;
let Flags = [TiledResourcesDXILFlag] in
def FullyMappedDXILOp : DXILOp<71, DxReads<"checkAccessFullyMapped", [DxAny<>], I1DXILType>, DxI32>;

//===--- Buffers and synchronization -------------------------------------===//

// The location is an element and an offset in it, or else one index or byte offset.
defvar in_buffer = [DxHandle<>, DxWord<2, LocationRole>];
def ConstantRowDXILOp : DXILOp<59, DxReads<"cbufferLoadLegacy", [DxHandle<>, DxWord<>], RowDXILType>, DxNumbers>;
def BufferLoadDXILOp : DXILOp<68, DxReads<"bufferLoad", in_buffer>, DxShortNumbers>;
def BufferStoreDXILOp : DXILOp<69, DxWrites<"bufferStore", !listconcat(in_buffer, stored_values)>, DxShortNumbers>;
let FirstModel = 62, LinkedModel = 60 in {
  def RawLoadDXILOp
      : DXILOp<139, DxReads<"rawBufferLoad", !listconcat(in_buffer, [DxByte<1, ComponentRole>,
                                                                     DxWord<1, AlignmentRole>])>, DxNumbers>;
  def RawStoreDXILOp
      : DXILOp<140, DxWrites<"rawBufferStore", !listconcat(in_buffer, stored_values, [DxWord<1, AlignmentRole>])>,
               DxNumbers>;
}
def UpdateCounterDXILOp : DXILOp<70, DxWrites<"bufferUpdateCounter", [DxHandle<>, DxByte<1, StepRole>], I32DXILType>>;

defvar DxAtomics = [I32DXILOverload, I64DXILOverload];
def AtomicDXILOp
    : DXILOp<78, DxWrites<"atomicBinOp", [DxHandle<>, DxWord<>, DxWord<3, LocationRole>, DxAny<1, ValueRole>],
                          OverloadDXILType>, DxAtomics>;
def CompareExchangeDXILOp
    : DXILOp<79, DxWrites<"atomicCompareExchange", [DxHandle<>, DxWord<3, LocationRole>, DxAny<1, ComparandRole>,
                                                    DxAny<1, ValueRole>], OverloadDXILType>, DxAtomics>;

// The operand of AtomicDXILOp that says what it does.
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
  def MemoryBarrierDXILOp : DXILOp<244, DxBarrier<"barrierByMemoryType", [DxWord<2>]>>;
  def ResourceBarrierDXILOp : DXILOp<245, DxBarrier<"barrierByMemoryHandle", [DxHandle<>, DxWord<>]>>;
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
  def LoadControlPointDXILOp : DxInput<103, "loadOutputControlPoint", [dx_vertex]> { let Reaches = OutputDXILSignature; }
  def LoadPatchConstantDXILOp : DxInput<104, "loadPatchConstant", []> { let Reaches = PatchDXILSignature; }
}
let Stages = [HullStage] in
def StorePatchConstantDXILOp : DxOutput<106, "storePatchConstant"> { let Reaches = PatchDXILSignature; }

let Stages = [PixelStage] in {
  let Performs = InterpolateOperation in {
    def EvaluateSnappedDXILOp : DxInput<87, "evalSnapped", [DxWord<2, OffsetRole>], DxFloats>;
    def EvaluateSampleDXILOp : DxInput<88, "evalSampleIndex", [DxWord<1, SampleIndexRole>], DxFloats>;
    let Implies = [CentroidRole] in
    def EvaluateCentroidDXILOp : DxInput<89, "evalCentroid", [], DxFloats>;
    let FirstModel = 61, Flags = [BarycentricsDXILFlag] in
    def AttributeAtVertexDXILOp : DxInput<137, "attributeAtVertex", [DxByte<1, VertexRole>]>;
  }
  def DiscardDXILOp : DXILOp<82, DxWrites<"discard", [DxBit<>]>>;
  def TargetSamplePositionDXILOp
      : DXILOp<76, DxReads<"renderTargetGetSamplePosition", [DxWord<>], SamplePositionDXILType>>;
  def TargetSampleCountDXILOp : DXILOp<77, DxReads<"renderTargetGetSampleCount", [], I32DXILType>>;
}
def SampleIndexDXILOp : DxValue<90, "sampleIndex", [PixelStage]>;
def CoverageDXILOp : DxValue<91, "coverage", [PixelStage]>;
let Flags = [InnerCoverageDXILFlag] in
def InnerCoverageDXILOp : DxValue<92, "innerCoverage", [PixelStage]>;
let FirstModel = 66 in
def IsHelperLaneDXILOp : DXILOp<221, DxReads<"isHelperLane", [], OverloadDXILType>, DxI1>;

def ThreadIDDXILOp : DxValue<93, "threadId", GroupStages, [DxWord<1, ComponentRole>]>;
def GroupIDDXILOp : DxValue<94, "groupId", GroupStages, [DxWord<1, ComponentRole>]>;
def GroupThreadIDDXILOp : DxValue<95, "threadIdInGroup", GroupStages, [DxWord<1, ComponentRole>]>;
def GroupIndexDXILOp : DxValue<96, "flattenedThreadIdInGroup", GroupStages>;
def GSInstanceIDDXILOp : DxValue<100, "gsInstanceID", [GeometryStage]>;
def DomainLocationDXILOp : DxValue<105, "domainLocation", [DomainStage], [DxByte<1, ComponentRole>], DxF32>;
def ControlPointIDDXILOp : DxValue<107, "outputControlPointID", [HullStage]>;
def PrimitiveIDDXILOp : DxValue<108, "primitiveID", [GeometryStage, HullStage, DomainStage]>;
let FirstModel = 61, Flags = [ViewIDDXILFlag] in
def ViewIDDXILOp : DxValue<138, "viewID", !listconcat(VertexReaders, [MeshStage])>;
let FirstModel = 68, Flags = [CommandInfoDXILFlag] in {
  def StartVertexDXILOp : DxValue<256, "startVertexLocation", [VertexStage]>;
  def StartInstanceDXILOp : DxValue<257, "startInstanceLocation", [VertexStage]>;
}

let Stages = [GeometryStage] in {
  def EmitStreamDXILOp : DXILOp<97, DxWrites<"emitStream", [DxByte<1, StreamRole>]>>;
  def CutStreamDXILOp : DXILOp<98, DxWrites<"cutStream", [DxByte<1, StreamRole>]>>;
}

let FirstModel = 65 in {
  let Stages = [MeshStage] in {
    def MeshOutputCountsDXILOp : DXILOp<168, DxWrites<"setMeshOutputCounts", [DxWord<2>]>>;
    def EmitIndicesDXILOp : DXILOp<169, DxWrites<"emitIndices", [dx_vertex, DxWord<3, ValueRole>]>>;
    def MeshPayloadDXILOp : DXILOp<170, DxReads<"getMeshPayload", [], PointerDXILType>, DxStruct>;
    def StoreVertexDXILOp : DxOutput<171, "storeVertexOutput", [dx_vertex]>;
    def StorePrimitiveDXILOp : DxOutput<172, "storePrimitiveOutput", [dx_vertex]> { let Reaches = PatchDXILSignature; }
  }
  let Stages = [AmplificationStage], Performs = DispatchMeshOperation in
  def DispatchMeshDXILOp
      : DXILOp<173, DxWrites<"dispatchMesh", [DxWord<3>, DXILOperands<PointerDXILType, 1, DataRole>]>, DxStruct>;
}

//===--- Waves -----------------------------------------------------------===//

class DxWave<int opcode, string name, list<DXILOperands> operands, DXILType result, list<DXILOverload> overloads = []>
    : DXILOp<opcode, DxWrites<name, operands, result>, overloads> {
  let Flags = [WavesDXILFlag];
}
class DxWaveValue<int opcode, string name, list<DXILOperands> more, list<DXILOverload> overloads = DxNumbers>
    : DxWave<opcode, name, !listconcat([DxAny<>], more), OverloadDXILType, overloads>;

let Flags = [WavesDXILFlag] in {
  def LaneIndexDXILOp : DXILOp<111, DxReads<"waveGetLaneIndex", [], I32DXILType>>;
  def LaneCountDXILOp : DXILOp<112, DxPure<"waveGetLaneCount", [], I32DXILType>>;
}
def IsFirstLaneDXILOp : DxWave<110, "waveIsFirstLane", [], I1DXILType>;
def AnyTrueDXILOp : DxWave<113, "waveAnyTrue", [DxBit<>], I1DXILType>;
def AllTrueDXILOp : DxWave<114, "waveAllTrue", [DxBit<>], I1DXILType>;
def AllEqualDXILOp : DxWave<115, "waveActiveAllEqual", [DxAny<>], I1DXILType, DxScalars>;
def BallotDXILOp : DxWave<116, "waveActiveBallot", [DxBit<>], MaskDXILType>;
def ReadLaneDXILOp : DxWaveValue<117, "waveReadLaneAt", [DxWord<>], DxScalars>;
def ReadFirstLaneDXILOp : DxWaveValue<118, "waveReadLaneFirst", [], DxScalars>;
// The bytes say which arithmetic, and whether it is unsigned.
def WaveActiveDXILOp : DxWaveValue<119, "waveActiveOp", [DxByte<2>]>;
def WaveBitsDXILOp : DxWaveValue<120, "waveActiveBit", [DxByte<>], DxIntegers>;
def WavePrefixDXILOp : DxWaveValue<121, "wavePrefixOp", [DxByte<2>]>;
def WaveCountDXILOp : DxWave<135, "waveAllOp", [DxBit<>], I32DXILType>;
def WavePrefixCountDXILOp : DxWave<136, "wavePrefixOp", [DxBit<>], I32DXILType>;
let FirstModel = 65 in {
  def WaveMatchDXILOp : DxWave<165, "waveMatch", [DxAny<>], MaskDXILType, DxNumbers>;
  def MultiPrefixDXILOp : DxWaveValue<166, "waveMultiPrefixOp", [DxWord<4>, DxByte<2>]>;
  def MultiPrefixCountDXILOp : DxWave<167, "waveMultiPrefixBitCount", [DxBit<>, DxWord<4>], I32DXILType>;
}
let Stages = DerivativeStages in {
  def QuadReadLaneDXILOp : DxWaveValue<122, "quadReadLaneAt", [DxWord<>], DxScalars>;
  def QuadReadAcrossDXILOp : DxWaveValue<123, "quadOp", [DxByte<>]>;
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
  def RaysIndexDXILOp : DxValue<145, "dispatchRaysIndex", RayStages, [DxByte<>]>;
  def RaysDimensionsDXILOp : DxValue<146, "dispatchRaysDimensions", RayStages, [DxByte<>]>;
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
    def AcceptHitDXILOp : DXILOp<156, DXILClass<"acceptHitAndEndSearch", EndsDXILEffect, VoidDXILType, []>>;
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
    def NewQueryDXILOp : DXILOp<178, DxWrites<"allocateRayQuery", [DxWord<>], I32DXILType>>;
  }
  let Performs = StartRayQueryOperation in
  def StartQueryDXILOp : DXILOp<179, DxWrites<"rayQuery_TraceRayInline", [dx_query, DxHandle<>, DxWord<2>, dx_ray]>>;
  def QueryProceedDXILOp : DXILOp<180, DxWrites<"rayQuery_Proceed", [dx_query], OverloadDXILType>, DxI1>;
  def QueryAbortDXILOp : DXILOp<181, DxWrites<"rayQuery_Abort", [dx_query]>>;
  def QueryCommitTriangleDXILOp : DXILOp<182, DxWrites<"rayQuery_CommitNonOpaqueTriangleHit", [dx_query]>>;
  def QueryCommitBoxDXILOp : DXILOp<183, DxWrites<"rayQuery_CommitProceduralPrimitiveHit", [dx_query, DxFloat<>]>>;
  def QueryCommittedStatusDXILOp : DxQueryScalar<184>;
  def QueryCandidateTypeDXILOp : DxQueryScalar<185>;
  def QueryCandidateObjectToWorldDXILOp : DxQueryMatrix<186>;
  def QueryCandidateWorldToObjectDXILOp : DxQueryMatrix<187>;
  def QueryCommittedObjectToWorldDXILOp : DxQueryMatrix<188>;
  def QueryCommittedWorldToObjectDXILOp : DxQueryMatrix<189>;
  def QueryCandidateProceduralPrimitiveNonOpaqueDXILOp : DxQueryScalar<190, DxI1>;
  def QueryCandidateTriangleFrontFaceDXILOp : DxQueryScalar<191, DxI1>;
  def QueryCommittedTriangleFrontFaceDXILOp : DxQueryScalar<192, DxI1>;
  def QueryCandidateTriangleBarycentricsDXILOp : DxQueryVector<193>;
  def QueryCommittedTriangleBarycentricsDXILOp : DxQueryVector<194>;
  def QueryRayFlagsDXILOp : DxQueryScalar<195>;
  def QueryWorldRayOriginDXILOp : DxQueryVector<196>;
  def QueryWorldRayDirectionDXILOp : DxQueryVector<197>;
  def QueryRayTMinDXILOp : DxQueryScalar<198, DxF32>;
  def QueryCandidateTriangleRayTDXILOp : DxQueryScalar<199, DxF32>;
  def QueryCommittedRayTDXILOp : DxQueryScalar<200, DxF32>;
  def QueryCandidateInstanceIndexDXILOp : DxQueryScalar<201>;
  def QueryCandidateInstanceIDDXILOp : DxQueryScalar<202>;
  def QueryCandidateGeometryIndexDXILOp : DxQueryScalar<203>;
  def QueryCandidatePrimitiveIndexDXILOp : DxQueryScalar<204>;
  def QueryCandidateObjectRayOriginDXILOp : DxQueryVector<205>;
  def QueryCandidateObjectRayDirectionDXILOp : DxQueryVector<206>;
  def QueryCommittedInstanceIndexDXILOp : DxQueryScalar<207>;
  def QueryCommittedInstanceIDDXILOp : DxQueryScalar<208>;
  def QueryCommittedGeometryIndexDXILOp : DxQueryScalar<209>;
  def QueryCommittedPrimitiveIndexDXILOp : DxQueryScalar<210>;
  def QueryCommittedObjectRayOriginDXILOp : DxQueryVector<211>;
  def QueryCommittedObjectRayDirectionDXILOp : DxQueryVector<212>;
  def QueryCandidateInstanceContributionToHitGroupIndexDXILOp : DxQueryScalar<214>;
  def QueryCommittedInstanceContributionToHitGroupIndexDXILOp : DxQueryScalar<215>;
}
