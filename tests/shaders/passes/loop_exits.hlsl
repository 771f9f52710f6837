// The statements before a `break` or a `return` belong to their iteration.
#include "test.hlsli"
#define GROUP [numthreads(8, 1, 1)] void main(uint t : SV_GroupIndex)
#define ORIGIN uint2(0, 0)

//--- an index that is the same only within one iteration
// EXECUTE: -DHINT=[unroll]
// EXECUTE: -DHINT=[loop]
// DATA maps[0]: float 10
// DATA maps[1]: float 11
// DATA maps[2]: float 12
// DATA maps[3]: float 13
Texture2D<float> maps[4];
float returns(uint t) {
  HINT for (uint i = 0; i < 4; ++i)
    if (t % 4 <= i) {
      if (INPUT(0))
        return -1;
      return maps[i][ORIGIN];
    }
  return 0;
}
float breaks(uint t) {
  float found = 0;
  HINT for (uint i = 0;; ++i)
    if (t % 4 == i) {
      for (int n = 0; n < INPUT(2); ++n)
        found += maps[t % 4][ORIGIN];
      break;
    }
  return found;
}
float leaves_two(uint t) {
  HINT for (uint i = 0; i < 2; ++i)
    HINT for (uint j = 0; j < 2; ++j)
      if (t % 4 == 2 * i + j)
        return maps[2 * i + j][ORIGIN];
  return 0;
}
GROUP {
  CHECK(returns(t) == 10 + t % 4);
  CHECK(breaks(t) == 20 + 2 * (t % 4));
  CHECK(leaves_two(t) == 10 + t % 4);
}

//--- a sampler's index
// EXECUTE:
// DATA line_of_two: size=2x1 float 1 2
// DATA samplers[0]: address=clamp
// DATA samplers[1]: address=repeat
Texture2D<float> line_of_two;
SamplerState samplers[2];
float past_the_edge(uint t) {
  [unroll] for (uint i = 0; i < 2; ++i)
    if (t % 2 == i)
      return line_of_two.SampleLevel(samplers[i], float2(1.25, 0.5), 0);
  return 0;
}
GROUP { CHECK(past_the_edge(t) == 2 - t % 2); }

//--- a lock is released before its holder waits for the others
// EXECUTE:
// VULKAN-ONLY:
// EXPECT cells: 0 8
globallycoherent RWStructuredBuffer<uint> cells;
GROUP {
  for (int tries = 0; tries < 1000; ++tries) {
    uint held, before;
    InterlockedCompareExchange(cells[0], 0, 1, held);
    if (held == 0) {
      if (INPUT(1))
        InterlockedAdd(cells[1], 1);
      InterlockedExchange(cells[0], 0, before);
      break;
    }
  }
}

//--- what keeps an exit in its loop
// COMPILE(KEPT): -T ps_6_6 --print-ir -DEXIT=result=ddx(x)
// COMPILE(KEPT): -T ps_6_6 --print-ir -DEXIT=result=maps[0].Sample(smooth,x)
// COMPILE(KEPT): -T ps_6_6 --print-ir -DEXIT=result=((Buffer<float>)ResourceDescriptorHeap[i])[0]
// COMPILE(OPENED): -T ps_6_6 --print-ir -DEXIT=result=maps[0].SampleLevel(smooth,x,i)
// KEPT: call i1 @llvm.bindery.leave_loop
// OPENED-NOT: call i1 @llvm.bindery.leave_loop
Texture2D<float> maps[4];
SamplerState smooth;
float main(float x : X) : SV_Target {
  float result = 0;
  [loop] for (uint i = 0; i < 4; ++i, x *= maps[i].Sample(smooth, x))
    if (x > 1) {
      EXIT;
      break;
    }
  return result;
}

//--- a resource that is chosen on the way out is not seen by the next iteration
// EXECUTE:
// DATA first: float 1
// DATA others[1]: float 5
Texture2D<float> first, others[2];
GROUP {
  Texture2D<float> map = first;
  float sum = 0;
  for (uint i = 0; i < INPUT(2); ++i) {
    if (i == INPUT(1)) {
      map = others[i];
      sum += map[ORIGIN];
      break;
    }
    sum += map[ORIGIN];
  }
  CHECK(sum == 6);
}

//--- a discard is an exit too
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.1
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=2x2
// DATA maps[0]: float 10
// DATA maps[1]: float 11
Texture2D<float> maps[2];
float4 cover(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }
float4 shade(float4 position : SV_Position) : SV_Target {
  for (uint i = 0; i < INPUT(2); ++i)
    if (i == uint(position.x)) {
      CHECK(maps[i][ORIGIN] == 10 + i);
      discard;
    }
  return 0;
}
