// A choice between separate resources becomes a branch around each use.
// EXECUTE:
#include "test.hlsli"
#define THREADS(count) [numthreads(count, 1, 1)] void main(uint i : SV_GroupIndex)

//--- branches, conditions, results and tables
// DATA a: 10 11
// DATA b: 20 21 22
// DATA c: 30
StructuredBuffer<uint> a, b, c;
static const StructuredBuffer<uint> table[2][2] = {{c, a}, {b, a}};
StructuredBuffer<uint> pick(uint which) {
  switch (which) {
  case 0: return a;
  case 1: return b;
  default: return c;
  }
}
struct Holder { StructuredBuffer<uint> buffer; uint offset; };
THREADS(4) {
  StructuredBuffer<uint> chosen = a;
  if (i & 1)
    chosen = b;
  CHECK(chosen[1] == (i & 1 ? 21 : 11));
  CHECK((i < 3 ? c : b)[0] == (i < 3 ? 30 : 20));
  CHECK(pick(i)[0] == uint4(10, 20, 30, 30)[i]);
  CHECK(table[i / 2][i % 2][0] == uint4(30, 10, 20, 10)[i] && table[1][i % 2][0] == (i % 2 ? 10 : 20));
  StructuredBuffer<uint> written[3] = {a, a, a};
  written[i % 3] = b;
  CHECK(written[INPUT(1)][0] == (i == 1 ? 20 : 10));
  Holder holders[2] = {{a, 1}, {b, 2}};
  CHECK(holders[i % 2].buffer[holders[i % 2].offset] == (i % 2 ? 22 : 11));
  uint count, stride;
  pick(i).GetDimensions(count, stride);
  CHECK(count == uint4(2, 3, 1, 1)[i] && stride == 4);
}

//--- around loops
// DATA ping: 1 1 1 1
// EXPECT ping: 1 1 4 4
// EXPECT pong: 0 2 2 8
RWStructuredBuffer<uint> ping, pong;
THREADS(4) {
  RWStructuredBuffer<uint> from = ping, to = pong;
  for (uint round = 0; round < i; ++round) {
    to[i] = 2 * from[i];
    const RWStructuredBuffer<uint> old = from;
    from = to;
    to = old;
  }
  CHECK(from[i] == 1u << i);
}

//--- a texture of one iteration with a sampler of the next
// DATA dim: size=2x1 float 0 2
// DATA bright: size=2x1 float 10 20
// DATA smooth: filter=linear
Texture2D<float> dim, bright;
SamplerState sharp, smooth;
THREADS(4) {
  Texture2D<float> earlier = dim, latest = dim;
  SamplerState filter = sharp;
  uint round = 0;
  [loop] do {
    earlier = latest;
    [branch] if (round & 1) {
      latest = dim;
      filter = sharp;
    } else {
      latest = bright;
      filter = smooth;
    }
  } while (round++ < i);
  CHECK_NEAR(earlier.SampleLevel(filter, float2(0.625, 0.5), 0), (i & 1 ? 20 : 1.5));
}

//--- counters and atomics
// EXPECT even: 7 7 7 0
// EXPECT even.counter: 3
// EXPECT odd: 8 8 0
// EXPECT odd.counter: 2
// EXPECT low: 1
// EXPECT high: 9
// DATA left: size=1x1 5
// EXPECT left: 6
// EXPECT right: 4
AppendStructuredBuffer<uint> even, odd;
RWByteAddressBuffer low, high;
RWTexture2D<uint> left, right;
THREADS(5) {
  (i & 1 ? odd : even).Append(7 + (i & 1));
  (i < 2 ? low : high).InterlockedAdd(0, i);
  uint before;
  InterlockedAdd((i == 0 ? left : right)[uint2(0, 0)], 1, before);
  CHECK(i == 0 ? before == 5 : before < 4);
}

//--- matrices and constants
// DATA a: int 1 2 3 4  float 1 2 3 4
// DATA b: int 5 6 7 8  float 5 6 7 8
// DATA near: float 1 2 3 4
// DATA far: float 5 6 7 8
// EXPECT copies: int 1 2 3 4  float 1 2 3 4  int 5 6 7 8  float 5 6 7 8
struct Matrices { int2x2 whole; float2x2 real; };
struct Light { float4 color; };
StructuredBuffer<Matrices> a, b;
RWStructuredBuffer<Matrices> copies;
ConstantBuffer<Light> near, far;
THREADS(2) {
  copies[i] = (i ? b : a)[0];
  ConstantBuffer<Light> light = near;
  if (i)
    light = far;
  CHECK(light.color == float4(1, 2, 3, 4) + 4 * i);
}

//--- elements of arrays
// DATA layers[0]: 1
// DATA layers[1]: 2
// DATA layers[2]: 3
// DATA alone: 4
Buffer<uint> layers[3], alone;
static const Buffer<uint> table[4] = {layers[2], alone, layers[0], layers[2]};
THREADS(4) {
  CHECK(table[i][0] == uint4(3, 4, 1, 3)[i]);
  CHECK((i & 1 ? layers[1] : alone)[0] == (i & 1 ? 2 : 4));
}

//--- indices that are not constant
// DATA layers[0]: 1
// DATA layers[1]: 2
// DATA layers[2]: 3
// DATA alone: 4
Buffer<uint> layers[3], alone;
THREADS(4) {
  CHECK((i < 3 ? layers[NonUniformResourceIndex(i)] : alone)[0] == i + 1);
  // Each index is uniform, but the choice between them is not.
  CHECK((i == 0 ? layers[INPUT(2)] : i == 1 ? alone : layers[INPUT(1)])[0] == uint4(3, 4, 2, 2)[i]);
}

//--- the heap
// DIRECTX-ONLY:
// DATA ResourceDescriptorHeap[1]: 1
// DATA ResourceDescriptorHeap[2]: 2
// DATA bound: 3
Buffer<uint> bound;
THREADS(3) {
  Buffer<uint> chosen = bound;
  if (i != 0)
    chosen = ResourceDescriptorHeap[NonUniformResourceIndex(i)];
  CHECK(chosen[0] == (i != 0 ? i : 3));
}

//--- flattened arrays
// VULKAN-ONLY: -fspv-flatten-resource-arrays
// DATA sources[0]: 1
// DATA sources[1]: 2
// DATA sources[2]: 3
// DATA alone: 4
// EXPECT targets[0]: 1 0 3
// EXPECT targets[1]: 0 2 0
Buffer<uint> sources[3], alone;
RWStructuredBuffer<uint> targets[2];
THREADS(3) {
  targets[i % 2][i] = sources[i][0];
  CHECK((i == 1 ? alone : sources[2 - i])[0] == uint3(3, 4, 1)[i]);
  uint sum = 0;
  for (uint k = 0; k <= i; ++k)
    sum += sources[k][0];
  CHECK(sum == uint3(1, 3, 6)[i]);
}
