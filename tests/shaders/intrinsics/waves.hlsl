// EXECUTE:
#include "../values.hlsli"
// One quad, which no device divides between waves.
#define QUAD [numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex)

//--- reductions
QUAD {
  CHECK(WaveGetLaneIndex() == i && WaveGetLaneCount() >= 4 && WaveIsFirstLane() == (i == 0));
  CHECK(WaveActiveAnyTrue(i == 2) && !WaveActiveAllTrue(i != 2) && WaveActiveCountBits(i != 1) == 3);
  CHECK(WaveActiveBallot(i & 1) == uint4(10, 0, 0, 0));
  CHECK(WaveActiveAllEqual(uint2(i, 7)) == bool2(false, true));
  CHECK(WaveActiveSum(float2(i, 0.5)) == float2(6, 2));
  CHECK(WaveActiveSum(1) == 4 && WaveActiveProduct(i + 1) == 24 && WaveActiveSum(uint64_t(i) << 32) == 6ull << 32);
  CHECK(WaveActiveMin(int(i) - 1) == -1 && WaveActiveMin(i - 1) == 0 && WaveActiveMax(-float(i) - 1) == -1);
  CHECK(WaveActiveBitOr(1u << i) == 15 && WaveActiveBitAnd(i | 8) == 8 && WaveActiveBitXor(i + 1) == 4);
  CHECK(WaveActiveMax(int2x2(i, 1, 2, -int(i))) == int2x2(3, 1, 2, 0));
  CHECK(WavePrefixSum(i + 1) == uint4(0, 1, 3, 6)[i] && WavePrefixProduct(i + 1.0f) == float4(1, 1, 2, 6)[i]);
  CHECK(WavePrefixCountBits(i != 1) == uint4(0, 1, 1, 2)[i]);
}

//--- other lanes
struct Item { uint id; float2 place; bool odd; };
QUAD {
  CHECK(WaveReadLaneFirst(i + 5) == 5 && WaveReadLaneAt(i * 2, 3) == 6 && WaveReadLaneAt(i, 3 - i) == 3 - i);
  const Item own = {i, i, 0.5, i & 1};
  const Item other = WaveReadLaneAt(own, 1);
  CHECK(other.id == 1 && all(other.place == float2(1, 0.5)) && other.odd);
  CHECK(QuadReadAcrossX(i) == (i ^ 1) && QuadReadAcrossY(i) == (i ^ 2) && QuadReadAcrossDiagonal(i) == (i ^ 3));
  CHECK(QuadReadLaneAt(float2(i, 1), 2) == float2(2, 1));
  CHECK(QuadAny(i == 3) && !QuadAll(i == 3) && QuadAll(i < 4));
}

//--- partitions
QUAD {
  const uint4 mask = WaveMatch(i & 1);
  CHECK(mask == uint4(i & 1 ? 10 : 5, 0, 0, 0));
  CHECK(WaveMultiPrefixSum(i + 1, mask) == uint4(0, 0, 1, 2)[i]);
  CHECK(WaveMultiPrefixProduct(i + 2, mask) == uint4(1, 1, 2, 3)[i]);
  CHECK(WaveMultiPrefixBitOr(1u << i, mask) == uint4(0, 0, 1, 2)[i]);
  CHECK(WaveMultiPrefixBitAnd(i, mask) == uint4(~0u, ~0u, 0, 1)[i]);
  CHECK(WaveMultiPrefixBitXor(i + 4, mask) == uint4(0, 0, 4, 5)[i]);
  CHECK(WaveMultiPrefixCountBits(i != 1, mask) == uint4(0, 0, 1, 0)[i]);
}

//--- branches
uint after_return(uint i) { if (i == 0) return 100; return WaveActiveCountBits(true); }
QUAD {
  const uint before = WaveActiveSum(i);
  uint count;
  if (i < 1)
    count = WaveActiveSum(i);
  else
    count = WaveActiveSum(i) + 10;
  CHECK(count == (i < 1 ? 0 : 16) && before == 6);
  if (i & 1)
    count = WaveActiveSum(i);
  else
    count = WaveActiveSum(i);
  CHECK(count == (i & 1 ? 4 : 2));
  CHECK(after_return(i) == (i ? 3 : 100) && WaveActiveCountBits(true) == 4);
  CHECK((i > 1 && WaveActiveCountBits(true) == 2) == (i > 1));
  switch (i) {
  case 0: count = WaveActiveCountBits(true); break;
  default: count = WaveActiveCountBits(true);
  }
  CHECK(count == (i ? 3 : 1));
}

//--- before leaving a loop
// The sum is checked in the loop, since lavapipe 22.3 gives every lane the last iteration's value after it.
void check_sum_of_equals(uint key, uint value) {
  for (;;)
    if (WaveReadLaneFirst(key) == key) {
      CHECK(WaveActiveSum(value) == (key ? 4 : 2));
      return;
    }
}
QUAD {
  const uint key = i & 1;
  uint sum = 0;
  while (true)
    if (WaveReadLaneFirst(key) == key) {
      sum = WaveActiveSum(i);
      break;
    }
  CHECK(sum == (key ? 4 : 2) && WaveActiveCountBits(true) == 4);
  check_sum_of_equals(key, i);
  CHECK(WaveActiveCountBits(true) == 4);
  [unroll] for (uint n = 0; n < 2; ++n)
    if (n == key) {
      sum = WaveActiveSum(10 * i);
      break;
    }
  CHECK(sum == (key ? 40 : 20));
  sum = 0;
  for (uint m = 0; m <= i; ++m) {
    if (m == 1)
      continue;
    sum = 10 * sum + WaveActiveCountBits(true);
  }
  CHECK(sum == uint4(4, 4, 42, 421)[i]);
}
