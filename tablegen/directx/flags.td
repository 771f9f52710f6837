// What a shader asks of the device. The module has these as shader flags, and the container as feature bits.

class DXILFlag<int flag_bit, int feature_bit, string summary, int model = 60> : Table<"dxil_operations"> {
  let AsSet = true;
  // The bit in the shader flags and the bit in the feature info. Either is -1 if the flag is not recorded there.
  int FlagBit = flag_bit;
  int FeatureBit = feature_bit;
  string Summary = summary;
  int FirstModel = model;
  // The flag is recorded only for the individual functions of a library.
  bit OfFunction = false;
}

def UnoptimizedDXILFlag : DXILFlag<0, -1, "">;
def DoublesDXILFlag : DXILFlag<2, 0, "Double-precision floating point">;
def EarlyDepthStencilDXILFlag : DXILFlag<3, -1, "">;
def RawBuffersDXILFlag : DXILFlag<4, -1, "">;
def LowPrecisionDXILFlag : DXILFlag<5, -1, "">;
def MinimumPrecisionDXILFlag : DXILFlag<-1, 4, "Minimum-precision types">;
def DoubleExtensionsDXILFlag : DXILFlag<6, 5, "Division, fma and integer conversion of doubles">;
def MsadDXILFlag : DXILFlag<7, 6, "Masked sums of absolute differences">;
def AllResourcesBoundDXILFlag : DXILFlag<8, -1, "">;
def LayerFromAnyStageDXILFlag : DXILFlag<9, 13, "Viewport and render target indices outside the geometry shader">;
def InnerCoverageDXILFlag : DXILFlag<10, 10, "Inner coverage">;
def StencilReferenceDXILFlag : DXILFlag<11, 9, "Stencil reference output">;
def TiledResourcesDXILFlag : DXILFlag<12, 8, "Tiled resources">;
def WideTypedLoadsDXILFlag : DXILFlag<13, 11, "Typed UAV loads of further formats">;
def ManyUAVsDXILFlag : DXILFlag<15, 3, "More than 8 UAVs">;
def UAVsAtEveryStageDXILFlag : DXILFlag<16, 2, "UAVs at every stage">;
def RasterizerOrderDXILFlag : DXILFlag<18, 12, "Rasterizer-ordered views">;
def WavesDXILFlag : DXILFlag<19, 14, "Wave operations">;
def Int64DXILFlag : DXILFlag<20, 15, "64-bit integers">;
def ViewIDDXILFlag : DXILFlag<21, 16, "View instancing", 61>;
def BarycentricsDXILFlag : DXILFlag<22, 17, "Barycentrics", 61>;
def Native16BitModeDXILFlag : DXILFlag<23, -1, "">;
def Native16BitsDXILFlag : DXILFlag<-1, 18, "Native 16-bit types", 62>;
def ShadingRateDXILFlag : DXILFlag<24, 19, "Variable shading rate", 64>;
def RayTracing1_1DXILFlag : DXILFlag<25, 20, "Ray tracing tier 1.1", 65>;
def SamplerFeedbackDXILFlag : DXILFlag<26, 21, "Sampler feedback", 65>;
def TypedAtomic64DXILFlag : DXILFlag<27, 22, "64-bit atomics on typed resources", 66>;
def SharedAtomic64DXILFlag : DXILFlag<28, 23, "64-bit atomics on groupshared memory", 66>;
def MeshDerivativesDXILFlag : DXILFlag<29, 24, "Derivatives in mesh and amplification shaders", 66>;
def ResourceHeapDXILFlag : DXILFlag<30, 25, "Resource descriptor heap indexing", 66>;
def SamplerHeapDXILFlag : DXILFlag<31, 26, "Sampler descriptor heap indexing", 66>;
def HeapAtomic64DXILFlag : DXILFlag<32, 28, "64-bit atomics on heap resources", 66>;
def DistinctUAVsDXILFlag : DXILFlag<33, -1, "">;
def AdvancedTexturesDXILFlag : DXILFlag<34, 29, "Advanced texture operations", 67>;
def WriteableMultisampleDXILFlag : DXILFlag<35, 30, "Writeable multisampled textures", 67>;
def ComparisonGradientsDXILFlag : DXILFlag<37, 31, "Comparison sampling with a bias or gradients", 68>;
def CommandInfoDXILFlag : DXILFlag<38, 32, "Start vertex and instance locations", 68>;
let OfFunction = true in {
  def DerivativesDXILFlag : DXILFlag<-1, 40, "">;
  def GroupDXILFlag : DXILFlag<-1, 41, "">;
}
