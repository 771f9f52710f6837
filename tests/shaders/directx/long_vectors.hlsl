// Vectors of 5 to 1,024 components, which only the DXIL interpreter can run.
// EXECUTE:
// DIRECTX-ONLY: -T cs_6_9 -enable-16bit-types
#include "test.hlsli"

typedef vector<int, 5> int5;
typedef vector<uint, 5> uint5;
typedef vector<float, 5> float5;
typedef vector<bool, 5> bool5;

//--- operators
TEST {
  const int5 a = opaque(int5(1, -2, 3, -4, 50)), b = opaque(int5(2, 2, -1, 3, 7));
  CHECK(a + b == int5(3, 0, 2, -1, 57));
  CHECK(a * b - 1 == int5(1, -5, -4, -13, 349));
  CHECK(a / b == int5(0, -1, -3, -1, 7));
  CHECK(a % b == int5(1, 0, 0, -1, 1));
  CHECK((a << INPUT(33)) == 2 * a);
  CHECK((~a & 7) == int5(6, 1, 4, 3, 5));
  CHECK((a < b) == bool5(true, true, false, true, false));
  CHECK(select(a < b, a, b) == int5(1, -2, -1, -4, 7));
  CHECK(!any(a == b) && any(a == 50) && !all(a != 50));
  float5 f = -(float5)a;
  f++;
  f *= 0.5;
  CHECK(f == float5(0, 1.5, -1, 2.5, -24.5));
  CHECK(opaque(vector<double, 5>(5.5, -7, 1, 0, 9)) % 2 == vector<double, 5>(1.5, -1, 1, 0, 1));
}

//--- casts and constructors
struct Mixed { int first; vector<float, 6> rest; };
TEST {
  const vector<float, 7> seven = {opaque(float3(1.5, 2, 3)), 4, opaque(float2(5, 6)), -7.5};
  CHECK((float2)seven == float2(1.5, 2));
  CHECK((int5)seven == int5(1, 2, 3, 4, 5));
  CHECK((float5)seven == float5(1.5, 2, 3, 4, 5));
  CHECK(sizeof((vector<float, 7>)seven) == 28);
  CHECK((float)seven == 1.5 && all(seven.wy == float2(4, 2)));
  CHECK((vector<int16_t, 7>)seven == vector<int16_t, 7>(1, 2, 3, 4, 5, 6, -7));
  const Mixed mixed = (Mixed)seven, same = (Mixed)INPUT(9);
  CHECK(mixed.first == 1 && mixed.rest[5] == -7.5 && all(same.rest == 9));
  const float2x3 rows = (float2x3)mixed.rest;
  CHECK(rows[1] == float3(5, 6, -7.5));
  CHECK((vector<float, 6>)rows == mixed.rest);
  CHECK(sizeof(vector<half, 1024>) == 2048);
}

//--- indices
static const int5 table[2] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
static bool5 flags[2];
TEST {
  vector<uint, 1024> squares;
  for (int i = 0; i < 1024 * INPUT(1); ++i)
    squares[i] = i * i;
  const vector<uint, 1024> next = squares + 1;
  CHECK(next[INPUT(200)] == 40001 && next[1023] == 1046530);
  CHECK(table[INPUT(1)][INPUT(3)] == 9 && all(table[INPUT(0)] == int5(1, 2, 3, 4, 5)));
  flags[INPUT(1)][INPUT(4)] = true;
  CHECK(all(flags[1] == bool5(0, 0, 0, 0, 1)) && !any(flags[INPUT(0)]));
  CHECK((table[1] > INPUT(7))[INPUT(2)] && !(table[1] > INPUT(7))[INPUT(1)]);
  int5 sum = 0;
  for (int j = 0; j < INPUT(3); ++j) {
    sum += table[j & 1];
    sum[4] = -sum[4];
  }
  CHECK(sum == int5(8, 11, 14, 17, 0));
}

//--- intrinsics
TEST {
  const float5 x = opaque(float5(0.25, 1, 4, 9, 16));
  CHECK(sqrt(x) == float5(0.5, 1, 2, 3, 4));
  CHECK(clamp(x, 1, 9) == float5(1, 1, 4, 9, 9));
  CHECK_NEAR(pow(x, 1.5), float5(0.125, 1, 8, 27, 64));
  CHECK(dot(x, (float5)2) == 60.5 && dot((int5)x, int5(1, 2, 3, 4, 5)) == 130);
  CHECK_NEAR(length(sqrt(x)), 5.5);
  CHECK(isinf(1 / (x - 4)) == bool5(0, 0, 1, 0, 0));
  CHECK(isnan((vector<half, 5>)sqrt(x - 2)) == bool5(1, 1, 0, 0, 0));
  CHECK(firstbithigh((uint5)x) == uint5(-1, 0, 2, 3, 4));
  CHECK(countbits((vector<uint64_t, 5>)x) == uint5(0, 1, 1, 2, 1));
  CHECK(asuint(x)[1] == 0x3F800000 && f32tof16(x)[4] == 0x4C00 && all(f16tof32(f32tof16(x)) == x));
  uint5 low, high;
  asuint((vector<double, 5>)x, low, high);
  CHECK(high[1] == 0x3FF00000 && all(asdouble(low, high) == x));
  float5 whole;
  CHECK(all(modf(x, whole) == float5(0.25, 0, 0, 0, 0)) && whole[4] == 16);
}

//--- waves
[numthreads(4, 1, 1)] void main(uint lane : SV_GroupIndex) {
  const uint5 v = uint5(lane, 1, 2, 3, lane / 2);
  CHECK(WaveActiveSum(v) == uint5(6, 4, 8, 12, 2));
  CHECK(WaveActiveAllEqual(v) == bool5(0, 1, 1, 1, 0));
  CHECK(WaveReadLaneAt(v, 3) == uint5(3, 1, 2, 3, 1));
  CHECK(QuadReadAcrossX(v)[0] == (lane ^ 1));
  const uint4 pair = WaveMatch(v * uint5(0, 1, 1, 1, 1));
  CHECK(pair.x == (lane < 2 ? 3 : 12));
  CHECK(WaveMultiPrefixSum(v, pair)[3] == 3 * (lane & 1));
}

//--- buffers
// DATA bytes: 0 float 1 2 3 4 5
// DATA records: half 1 2 3 4 5 0  uint 1 0 0 2 0  float 1 2 3 4 5 6  uint 0*14
// EXPECT records: half 1 2 3 4 5 0  uint 1 0 0 2 0  float 1 2 3 4 5 6  half 2 4 6 9 10 ?  uint 0 1 1 0 1  float 2 3 4 5 6 7
// EXPECT results: int64 -1 -2 -3 -4 -5  float 2 3 4
struct Record { vector<half, 5> weights; bool5 flags; float2x3 rows; };
ByteAddressBuffer bytes;
RWStructuredBuffer<Record> records;
RWByteAddressBuffer results;
TEST {
  Record record = records[0];
  CHECK(record.rows[1] == float3(2, 4, 6));
  record.weights *= 2;
  record.flags = !record.flags;
  record.rows += 1;
  records[1] = record;
  records[1].weights[INPUT(3)] += 1;
  uint status;
  results.Store(0, -(vector<int64_t, 5>)bytes.Load<float5>(INPUT(4), status));
  CHECK(CheckAccessFullyMapped(status));
  results.Store3(40, bytes.Load3(8));
}

//--- groupshared memory
groupshared vector<uint, 7> rows[4];
groupshared struct { bool5 seen; uint5 sums; } totals;
[numthreads(4, 1, 1)] void main(uint lane : SV_GroupIndex) {
  rows[lane] = vector<uint, 7>(0, 1, 2, 3, 4, 5, 6) + 10 * lane;
  if (lane == 0)
    totals.seen = totals.sums = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(totals.sums[lane / 2 * 4], rows[3 - lane][6]);
  totals.seen[lane] = true;
  GroupMemoryBarrierWithGroupSync();
  CHECK(totals.sums == uint5(62, 0, 0, 0, 22));
  CHECK(totals.seen == bool5(1, 1, 1, 1, 0));
  CHECK(rows[lane ^ 1] % 10 == vector<uint, 7>(0, 1, 2, 3, 4, 5, 6));
}

//--- templates
template <typename T, int N> T last(vector<T, N> v) { return v[N - 1]; }
void twice(inout vector<int, 300> v) { v += v; }
TEST {
  vector<int, 300> v = INPUT(2);
  v[299] = 5;
  twice(v);
  CHECK(last(v) == 10 && last((vector<int, 44>)v) == 4);
}
