// Which lanes a wave operation sees, once loops are unrolled and branches are merged.
// EXECUTE:
#include "test.hlsli"
#define GROUP [numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex)
#define LANES min(8, WaveGetLaneCount())
uint active() { return WaveActiveCountBits(true); }

//--- a return from two loops
uint find(uint i) {
  for (uint outer = 0; outer < 4; ++outer)
    for (uint inner = 0; inner < 2; ++inner)
      if (i % 4 == outer && inner == 1)
        return active();
  return 0;
}
GROUP {
  CHECK(find(i) == LANES / 4);
  CHECK(active() == LANES);
}
//--- a break from an unrolled loop
GROUP {
  [unroll] for (uint n = 0; n < 4; ++n)
    if (i % 4 == n) {
      CHECK(active() == LANES / 4);
      break;
    }
  CHECK(active() == LANES);
}
//--- a switch that continues or leaves its loop
GROUP {
  for (int n = 0; n < INPUT(4); ++n) {
    switch (i % 4 - n) {
    case 0: CHECK(active() == LANES / 4); break;
    default: continue;
    }
    break;
  }
}
//--- lanes meet again after an inner loop
GROUP {
  for (int outer = 0; outer < INPUT(2); ++outer) {
    for (uint inner = 0; inner != i; ++inner) {}
    CHECK(active() == LANES);
  }
}
