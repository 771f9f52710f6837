// EXECUTE:
#include "../values.hlsli"

template <typename T> bool each_function_works(inout T place) {
  T old[9];
  InterlockedExchange(place, 12, old[0]);
  InterlockedAdd(place, INPUT(3), old[0]);
  InterlockedAnd(place, 6, old[1]);
  InterlockedOr(place, 3, old[2]);
  InterlockedXor(place, 9, old[3]);
  InterlockedMin(place, 10, old[4]);
  InterlockedMax(place, -1, old[5]);
  InterlockedExchange(place, 20, old[6]);
  InterlockedCompareExchange(place, 0, 30, old[7]);
  InterlockedCompareStore(place, 20, 40);
  InterlockedAdd(place, 0, old[8]);
  const T expected[9] = {12, 15, 6, 7, 14, 10, (T)-1 < 0 ? 10 : -1, 20, 40};
  bool works = true;
  for (int n = 0; n < 9; ++n)
    works &= old[n] == expected[n];
  return works;
}

//--- each destination
struct Item { float pad; int2 pair; uint list[2]; };
groupshared Item shared_item;
RWStructuredBuffer<Item> items;
RWBuffer<int> texels;
RWTexture2D<uint> image;
TEST {
  CHECK(each_function_works(shared_item.pair.y));
  CHECK(each_function_works(shared_item.list[INPUT(1)]));
  CHECK(each_function_works(items[1].pair[INPUT(1)]));
  CHECK(each_function_works(items[INPUT(2)].list[1]));
  CHECK(each_function_works(texels[1]));
  CHECK(each_function_works(image[uint2(0, 0)]));
}

//--- 64 bits
RWStructuredBuffer<int64_t> signed_items;
RWStructuredBuffer<uint64_t> items;
TEST {
  CHECK(each_function_works(signed_items[1]));
  CHECK(each_function_works(items[1]));
}

//--- bytes
RWByteAddressBuffer bytes;
TEST {
  uint old;
  bytes.InterlockedAdd(4, 12);
  bytes.InterlockedAnd(4, 6, old);
  CHECK(old == 12);
  bytes.InterlockedOr(4, 3);
  bytes.InterlockedXor(4, 9);
  bytes.InterlockedMin(4, 0xffffffffu);
  bytes.InterlockedMax(4, int(-1));
  bytes.InterlockedCompareExchange(4, 14, 20, old);
  bytes.InterlockedCompareStore(4, 0, 30);
  CHECK(old == 14 && bytes.Load(4) == 20);
  float real;
  bytes.InterlockedExchangeFloat(8, 1.5, real);
  bytes.InterlockedCompareExchangeFloatBitwise(8, 1.5, 2.5, real);
  CHECK(real == 1.5 && bytes.Load<float>(8) == 2.5);
}

//--- many threads
// DISPATCH: 3 1 1
// EXPECT totals: 6048 192
groupshared uint sum;
globallycoherent RWStructuredBuffer<uint> totals;
void count(inout uint counter) { InterlockedAdd(counter, 1); }
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  if (i == 0)
    sum = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(sum, i);
  count(totals[1]);
  AllMemoryBarrierWithGroupSync();
  if (i == 63)
    InterlockedAdd(totals[0], sum);
}
