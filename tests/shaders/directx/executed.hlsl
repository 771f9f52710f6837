// Values that only the DXIL interpreter checks, since Vulkan lays them out otherwise or its runner cannot bind them.
// EXECUTE:
#include "test.hlsli"

//--- descriptor heaps
// DIRECTX-ONLY:
// DATA ResourceDescriptorHeap[1]: size=2x1 float 1 2  3 4
// DATA ResourceDescriptorHeap[4]: 7
// DATA ResourceDescriptorHeap[5]: 9
// DATA SamplerDescriptorHeap[1]: filter=linear
// EXPECT ResourceDescriptorHeap[2]: int 7 -3  9 -3
// EXPECT ResourceDescriptorHeap[2].counter: 2
struct Constants { int number; };
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  Texture2D<float2> image = ResourceDescriptorHeap[INPUT(1)];
  SamplerState smooth = SamplerDescriptorHeap[1];
  ConstantBuffer<Constants> constants = ResourceDescriptorHeap[NonUniformResourceIndex(4 + i)];
  AppendStructuredBuffer<int2> list = ResourceDescriptorHeap[2];
  list.Append(int2(constants.number, -image.SampleLevel(smooth, 0.5, 0).y));
}

//--- constant and texture buffers are rows of 16 bytes
// DIRECTX-ONLY:
// DATA Constants: float 1 2 3 4  5 0 0 0  6 7 double 8
// DATA Texels: float 1 0 0 0  2 0 0 0  3 4 5 0
cbuffer Constants { float a; float3 b; float c[2]; float d; double e; };
tbuffer Texels { float f[2]; float4 g; };
TEST {
  CHECK(a == 1 && all(b == float3(2, 3, 4)) && c[INPUT(1)] == 6 && d == 7 && e == 8);
  CHECK(f[INPUT(1)] == 2 && g.z == 5);
}

//--- minimum precision takes 32 bits in a buffer
// DIRECTX-ONLY:
// DATA Constants: float 1.5 int -2
// DATA items: float 0.25 int -3  uint 40000
// EXPECT items: float 1.75 int 6  uint 40001
cbuffer Constants { min16float real; min16int whole; };
struct Item { min16float real; min16int whole; min16uint large; };
RWStructuredBuffer<Item> items;
TEST {
  items[0].real += real;
  items[0].whole *= whole;
  items[0].large++;
}

//--- out of bounds, a buffer reads as zero and drops what is stored
// DIRECTX-ONLY:
// DATA numbers: 5 6
// EXPECT numbers: 5 0
RWStructuredBuffer<uint> numbers;
TEST {
  numbers[INPUT(2)] = 7;
  numbers[1] = numbers[INPUT(2)];
}

//--- formats
// DIRECTX-ONLY:
// DATA colors: format=rgba8 uint8 255 0 51 0
// EXPECT colors: uint8 255 0 102 0
// DATA normals: format=rgba8snorm uint8 -127 127 0 0
// EXPECT normals: uint8 127 -127 0 0
// DATA halves: format=r16f half 1.5
// EXPECT halves: half 3
RWTexture2D<unorm float4> colors;
RWBuffer<snorm float4> normals;
RWTexture1D<float> halves;
TEST {
  colors[uint2(0, 0)] *= 2;
  normals[0] = -normals[0];
  halves[0] *= 2;
}

//--- derivatives and sampling in a square of threads
// DIRECTX-ONLY: -T cs_6_8
// DATA image: size=4x4 mips=3 float 1*16 2*4 3
// DATA row: size=4 float 1 2 3 4
// DATA repeat: address=repeat
// DATA mirror: address=mirror
// DATA border: address=border
Texture2D<float> image;
Texture1D<float> row;
SamplerState nearest, repeat, mirror, border;
SamplerComparisonState less;
[numthreads(4, 2, 1)] void main(uint2 id : SV_GroupThreadID) {
  const float2 p = id;
  CHECK(ddx_coarse(p.x * p.y) == 0 && ddy_coarse(p.x * p.y) == (id.x & 2));
  CHECK(ddx_fine(p.x * p.y) == p.y && ddy_fine(p.x * p.y) == p.x);
  // Two texels a thread.
  CHECK(image.Sample(nearest, p / 2) == 2 && image.SampleBias(nearest, p / 2, 1) == 3);
  CHECK(image.Sample(nearest, p / 2, 0, 2) == 3);
  CHECK(image.CalculateLevelOfDetail(nearest, p * 4) == 2 && image.CalculateLevelOfDetailUnclamped(nearest, p * 4) == 4);
  CHECK(image.SampleCmp(less, p / 2, 1.5) == 1 && image.SampleCmpBias(less, p / 2, 1.5, -1) == 0);
  CHECK(image.SampleCmpLevel(less, 0, 2.5, 2) == 1 && image.SampleCmpGrad(less, 0, 2.5, float2(0.5, 0), 0) == 0);
  CHECK(row.SampleLevel(repeat, 1.3, 0) == 2 && row.SampleLevel(mirror, 1.3, 0) == 3);
  CHECK(row.SampleLevel(border, 1.3, 0) == 0 && row.SampleLevel(nearest, 1.3, 0) == 4);
}

//--- a wave has the size that the shader asks for
// DIRECTX-ONLY:
[WaveSize(64)] [numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  CHECK(WaveGetLaneCount() == 64 && all(WaveActiveBallot(i == 33) == uint4(0, 2, 0, 0)));
}
