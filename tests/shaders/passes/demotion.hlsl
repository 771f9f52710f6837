// A discarded pixel serves its neighbours as in Direct3D, though SPIR-V before 1.6 can only end it.
#include "test.hlsli"
// The tests look at the first two quads, which the triangle covers whole. Mesa 22.3 runs no loop for an uncovered pixel.
float4 cover(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 1 : -1, i == 2 ? 1 : -1, 0, 1); }
#define ONLY_TWO_QUADS if (position.x > 4 || position.y > 2) return 0
// A device may well do plain arithmetic for a pixel that has ended. It does not run a loop for one.
float steps(float position, float size) {
  float sum = 0;
  [loop] for (uint i = 0; i <= uint(position); ++i)
    sum += size;
  return sum;
}

//--- derivatives follow, and nothing is written
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// EXPECT SV_Target0: float 0 30 30 30
// EXPECT counts: 6 6 0 1
RWStructuredBuffer<uint> counts;
float shade(float4 position : SV_Position) : SV_Target {
  ONLY_TWO_QUADS;
  clip(position.x - 1);
  InterlockedAdd(counts[0], 1);
  counts[2 + uint(position.x)] = 1;
  float slope = ddx(steps(position.x, 15));
  if (INPUT(1))
    slope += ddx(steps(position.x, 15) + slope);
  InterlockedAdd(counts[1], 1);
  return slope;
}

//--- in a loop, with the level of a texture
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// DATA image: size=4x4 mips=3 float 1*16 2*4 3
// EXPECT SV_Target0: float 0 0 ? ? 0*4  0 8
Texture2D<float> image;
SamplerState nearest;
float shade(float4 position : SV_Position) : SV_Target {
  ONLY_TWO_QUADS;
  float sum = 0;
  for (int i = 0; i < INPUT(4); ++i) {
    if (i == uint(position.x) + 2 * uint(position.y) && i < 3)
      discard;
    sum += image.Sample(nearest, float2(steps(position.x, 0.5), steps(position.y, 0.5)));
  }
  return sum;
}

//--- a quad with no live pixel stops, even in a loop that has no other end
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpPhi
// CHECK: OpDPdxFine
// CHECK: OpDPdyFine
// CHECK: OpKill
// CHECK: OpDPdx %
// CHECK: OpKill
float main(float x : X) : SV_Target {
  for (; sin(x) != 1; ++x)
    clip(100 - x);
  return ddx(x);
}

//--- and before much work, but only if the whole quad is discarded
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// COMPILE: -T ps_6_0 -spirv -E shade
// CHECK: OpDPdyFine
// CHECK: OpKill
// CHECK: OpLoopMerge
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// EXPECT SV_Target0: float 0*8  0 0 0 12
float shade(float4 position : SV_Position) : SV_Target {
  ONLY_TWO_QUADS;
  if (position.x < 3 || position.y < 1)
    discard;
  float sum = 0;
  for (int i = 0; i < INPUT(3); ++i)
    sum += ddx(steps(position.x, 4) + sum);
  return sum;
}

//--- a helper lane is not in the wave, but is in its quad
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
float shade(float4 position : SV_Position) : SV_Target {
  ONLY_TWO_QUADS;
  clip(position.x - 1);
  CHECK(WaveActiveCountBits(position.x < 1) == 0 && WaveReadLaneFirst(position.x) > 1);
  CHECK(QuadReadAcrossX(steps(position.x, 10)) == 10 + 10 * (uint(position.x) ^ 1));
  CHECK(ddx(WaveActiveMin(position.x)) == 0);
  return 0;
}

//--- a helper lane knows that it is one
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// EXPECT SV_Target0: float 0 -1 0 0
float shade(float4 position : SV_Position) : SV_Target {
  ONLY_TWO_QUADS;
  clip(position.x - 1);
  return ddx(float(IsHelperLane()));
}

//--- with no derivative after it, a discard ends the pixel at once
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpDPdx
// CHECK: OpKill
// CHECK: Sin
float main(float x : X) : SV_Target {
  clip(ddx(x));
  return sin(x);
}
