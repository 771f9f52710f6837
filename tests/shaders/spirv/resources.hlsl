// How resources are declared and reached.

//--- names that reflection tools read
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpName %type_Frame "type.Frame"
// CHECK-DAG: OpMemberName %type_Frame 0 "exposure"
// CHECK-DAG: OpName %_Globals "$Globals"
// CHECK-DAG: OpName %counter_var_stack "counter.var.stack"
// CHECK-DAG: OpName %in_var_TEXCOORD1 "in.var.TEXCOORD1"
// CHECK-DAG: OpName %out_var_SV_Target "out.var.SV_Target"
cbuffer Frame { float exposure; };
float gain;
namespace inner { ConsumeStructuredBuffer<float> stack; }
float main(float x : TEXCOORD1) : SV_Target { return x * exposure * gain * inner::stack.Consume(); }

//--- counters are bound in the order of their first uses
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpDecorate %counter_var_second Binding 2
// CHECK-DAG: OpDecorate %counter_var_first Binding 3
RWStructuredBuffer<uint> first, second;
uint main() : SV_Target {
  const uint earlier = second.IncrementCounter();
  return earlier + first.IncrementCounter();
}

//--- a sampled texture may have a sampler's register
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpDecorate %colors Binding 3
vk::SampledTexture2D<float4> colors : register(s3);
float4 main() : SV_Target { return colors.Sample(0); }

//--- storage buffers before and after SPIR-V 1.3
// COMPILE(OLD): -T ps_6_0 -spirv
// COMPILE(NEW): -T ps_6_0 -spirv -fspv-target-env=vulkan1.1
// CHECK: OpMemberDecorate %[[BLOCK:[^ ]+]] 0 NonWritable
// OLD: OpDecorate %[[BLOCK]] BufferBlock
// OLD: %numbers = OpVariable {{.*}} Uniform
// NEW: OpDecorate %[[BLOCK]] Block
// NEW: %numbers = OpVariable {{.*}} StorageBuffer
StructuredBuffer<float> numbers;
float main() : SV_Target { return numbers[3]; }

//--- a matrix's rows are SPIR-V's columns
// COMPILE: -T vs_6_0 -spirv
// CHECK: OpMemberDecorate %type_Camera 0 RowMajor
// CHECK: OpMemberDecorate %type_Camera 1 ColMajor
// CHECK: OpVectorTimesMatrix
// CHECK: OpMatrixTimesVector
cbuffer Camera { column_major float4x4 view; row_major float4x4 projection; };
float4 main(float4 p : POSITION) : SV_Position { return mul(mul(view, p), projection); }

//--- 16-bit texels are widened
// COMPILE: -T ps_6_2 -spirv -enable-16bit-types
// CHECK: OpTypeImage %float 2D
// CHECK: OpImageFetch %v4float
// CHECK: OpFConvert %v4half
Texture2D<half4> colors;
half4 main() : SV_Target { return colors.Load(0); }

//--- minimum precision
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpDecorate %colors RelaxedPrecision
// CHECK-DAG: OpDecorate %in_var_SCALE RelaxedPrecision
Texture2D<min16float> colors;
float main(min16float scale : SCALE) : SV_Target { return colors.Load(0) * scale; }

//--- indices into arrays of descriptors
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpCapability RuntimeDescriptorArray
// CHECK-DAG: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-DAG: OpCapability UniformBufferArrayDynamicIndexing
// CHECK-DAG: OpExtension "SPV_EXT_descriptor_indexing"
// CHECK-COUNT-2: OpDecorate %{{[0-9]+}} NonUniform
// CHECK: OpDecorate %[[SAMPLED:[0-9]+]] NonUniform
// CHECK: %[[SAMPLED]] = OpSampledImage
struct Tint { float4 color; };
Texture2D decals[];
SamplerState filter;
ConstantBuffer<Tint> tints[4];
float4 main(uint which : WHICH, float2 uv : UV) : SV_Target {
  return decals[NonUniformResourceIndex(which)].Sample(filter, uv) * tints[which].color;
}

//--- a combined image sampler is one variable
// COMPILE: -T ps_6_0 -spirv
// CHECK-NOT: OpTypeSampler
// CHECK: %[[BOTH:[0-9]+]] = OpLoad %{{[0-9]+}} %colors
// CHECK: OpImageSampleImplicitLod %v4float %[[BOTH]]
// CHECK: OpImage %{{[0-9]+}} %[[BOTH]]
[[vk::combinedImageSampler]] [[vk::binding(1)]] Texture2D colors;
[[vk::combinedImageSampler]] [[vk::binding(1)]] SamplerState filter;
float4 main(float2 uv : UV) : SV_Target { return colors.Sample(filter, uv) + colors.Load(0); }

//--- the interlock is taken once, outside loops and branches
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpExecutionMode %main PixelInterlockOrderedEXT
// CHECK: OpDecorate %ordered Coherent
// CHECK: Sin
// CHECK: OpBeginInvocationInterlockEXT
// CHECK: OpLoopMerge
// CHECK-NOT: Interlock
// CHECK: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpReturn
RasterizerOrderedStructuredBuffer<float> ordered;
void main(float x : X, uint count : COUNT) {
  const float wave = sin(x);
  [loop] for (uint i = 0; i < count; ++i)
    if (ordered[i] > 0)
      ordered[i] = wave;
}

//--- a discarded pixel takes and leaves the interlock too
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpBeginInvocationInterlockEXT
// CHECK-NOT: OpKill
// CHECK: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpKill
// CHECK-NOT: OpKill
// CHECK: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpKill
// CHECK: OpEndInvocationInterlockEXT
// CHECK-NEXT: OpReturn
RasterizerOrderedTexture2D<float> nearest;
void main(float4 p : SV_Position) {
  clip(p.w);
  clip(nearest[p.xy] - p.z);
  nearest[p.xy] = p.z;
}

//--- descriptor heaps
// COMPILE: -T ps_6_6 -spirv -fvk-bind-resource-heap 3 1
// CHECK: OpDecorate %[[FIRST:ResourceDescriptorHeap[_0-9]*]] DescriptorSet 1
// CHECK: OpDecorate %[[FIRST]] Binding 3
// CHECK: OpDecorate %{{ResourceDescriptorHeap[_0-9]*}} Binding 3
float4 main() : SV_Target {
  Texture2D colors = ResourceDescriptorHeap[0];
  Buffer<float4> numbers = ResourceDescriptorHeap[1];
  return colors.Load(0) + numbers[0];
}

//--- device addresses
// COMPILE: -T cs_6_0 -spirv
// CHECK: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// CHECK: OpLoad %v4float %{{[0-9]+}} Aligned 16
// CHECK: OpStore %{{[0-9]+}} %{{[0-9]+}} Aligned 4
uint64_t address;
[numthreads(1, 1, 1)] void main() { vk::RawBufferStore<float>(address, vk::RawBufferLoad<float4>(address + 16, 16).y); }

//--- matrices that SPIR-V has no type for
// EXECUTE:
// VULKAN-ONLY: -fvk-use-dx-layout
// DATA Matrices: int 1 4 0 0  2 5 0 0  3 6 0 0  1 2 3 0  4 5 6 0  float 1 0 0 0  2 0 0 0  3 0 0 0  uint 0 7 0 0  9 0
// EXPECT written: int 1 4 2 5 3 6  1 7 2 8 0 9
#include "test.hlsli"
cbuffer Matrices {
  column_major int2x3 by_column;
  row_major int2x3 by_row;
  column_major float1x3 spread;
  row_major bool2x2 flags;
};
RWStructuredBuffer<int2x3> written;
TEST {
  CHECK(by_column == int2x3(1, 2, 3, 4, 5, 6));
  CHECK(by_column[INPUT(1)] == int3(4, 5, 6));
  CHECK(by_row[INPUT(1)][INPUT(2)] == 6);
  CHECK(spread[0] == float3(1, 2, 3));
  CHECK(flags == bool2x2(false, true, true, false));
  written[0] = by_row;
  written[1][INPUT(1)] = int3(7, 8, 9);
  written[1]._11_12 = int2(1, 2);
}

//--- bytes of other widths
// EXECUTE: -enable-16bit-types
// DATA bytes: uint16 1 2 3 4  uint64 0x100000002  uint64 5
// EXPECT bytes: uint16 1 9 3 4  uint64 0x100000003  uint64 0x200000005
#include "test.hlsli"
RWByteAddressBuffer bytes;
TEST {
  CHECK(bytes.Load<uint16_t2>(INPUT(2)) == uint16_t2(2, 3));
  bytes.Store<uint16_t>(INPUT(2), 9);
  CHECK(bytes.Load(0) == 0x90001);
  bytes.Store<uint64_t>(8, bytes.Load<uint64_t>(INPUT(8)) + 1);
  bytes.InterlockedAdd64(16, 0x200000000ull);
}

//--- gathering at offsets that are not constant
// EXECUTE:
// DATA texels: size=3x2 format=r32f float 1 2 3  4 5 6
#include "test.hlsli"
Texture2D<float> texels;
SamplerState nearest;
TEST {
  const int2 right = int2(INPUT(1), 0), none = INPUT(0);
  const float2 corner = float2(1.0 / 3, 0.5);
  CHECK(texels.GatherRed(nearest, corner, right) == float4(5, 6, 3, 2));
  CHECK(texels.GatherRed(nearest, corner, right, none, right, none) == float4(5, 5, 3, 1));
}

//--- standard sample positions
// EXECUTE:
// DATA samples: samples=4 float 0 0 0 0
#include "test.hlsli"
Texture2DMS<float4> samples;
TEST {
  CHECK(samples.GetSamplePosition(INPUT(1)) == float2(6, -2) / 16);
  CHECK(samples.GetSamplePosition(INPUT(4)) == 0);
}

//--- four offsets each keep their own corner, constant or not
// EXECUTE:
// DATA grid: size=4x4 float 0 1 2 3  4 5 6 7  8 9 10 11  12 13 14 15
#include "test.hlsli"
Texture2D<float> grid;
SamplerState nearest;
TEST {
  CHECK(grid.GatherRed(nearest, 0.5, 0, 0, 0, 0) == grid.GatherRed(nearest, 0.5));
  CHECK(grid.GatherRed(nearest, 0.5, int2(-1, 0), int2(1, 1), int2(0, -1), int2(1, 0)) == float4(8, 15, 2, 6));
  CHECK(grid.GatherRed(nearest, 0.5, opaque(int2(-1, 0)), int2(1, 1), int2(0, -1), int2(1, 0)) == float4(8, 15, 2, 6));
  CHECK(grid.GatherRed(nearest, float2(-1.25, 0.5), 0, int2(7, 0), 0, 0) == float4(8, 10, 4, 4));
}

//--- a texel for an image of any format has four channels
// COMPILE: -T cs_6_0 -spirv
// CHECK: [[TEXEL:%[0-9]+]] = OpCompositeConstruct %v4float
// CHECK: OpImageWrite {{.*}} [[TEXEL]]
RWTexture2D<float3> colors;
[numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) { colors[id.xy] = id; }

//--- a counter comes before the buffer that names it
// COMPILE: -T cs_6_0 -spirv -fspv-reflect
// CHECK: %counter_var_items = OpVariable
// CHECK: %items = OpVariable
RWStructuredBuffer<uint> items;
[numthreads(1, 1, 1)] void main() { items[0] = 1; items.IncrementCounter(); }

//--- a 16-bit load from a byte address buffer reads a word
// COMPILE: -T cs_6_2 -spirv -enable-16bit-types
// CHECK-NOT: 16BitAccess
// CHECK: OpVectorExtractDynamic %half
ByteAddressBuffer bytes;
RWBuffer<float> results;
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) { results[i] = bytes.Load<half>(2 * i); }

//--- at any even offset
// EXECUTE: -enable-16bit-types
// DATA bytes: uint16 1 2 3 4 5 6
#include "test.hlsli"
ByteAddressBuffer bytes;
TEST {
  CHECK(bytes.Load<uint16_t3>(2) == uint16_t3(2, 3, 4));
  CHECK(all(bytes.Load<uint16_t3>(INPUT(6)) == uint16_t3(4, 5, 6)) && bytes.Load<uint16_t>(INPUT(4)) == 3);
}
