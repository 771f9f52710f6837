// `[noinline]` functions give the values that inlining would. A VERIFY shows that a case keeps its calls, since one that
// is inlined gets a warning.
#include "test.hlsli"

//--- numbers of every shape
// EXECUTE:
// VERIFY: -T cs_6_0
// VERIFY: -T cs_6_0 -spirv
// COMPILE(DXIL): -T cs_6_0
// COMPILE(SPIRV): -T cs_6_0 -spirv -Zi
// DXIL: call {{.*}}float @twice.main(float
// DXIL: define internal float @twice.main(float
// SPIRV: OpFunctionCall
// SPIRV: OpFunction %float DontInline
[noinline] float twice(float x) { return 2 * x; }
[noinline] bool2 both(bool a, bool2 b) { return and(a, b); }
[noinline] int3 divide(int3 a, int b) { return a / b; }
[noinline] float3x2 turned(float2x3 m) { return transpose(m); }
[noinline] int2x2 negated(int2x2 m) { return -m; }
TEST {
  CHECK(twice(twice(INPUT(3))) + twice(1) == 14);
  CHECK(both(opaque(true), bool2(false, true)) == bool2(false, true));
  CHECK(divide(int3(-6, 7, INPUT(9)), -2) == int3(3, -3, -4));
  CHECK(turned(float2x3(1, 2, 3, 4, 5, INPUT(6)))[2] == float2(3, 6));
  CHECK(negated(int2x2(1, 2, 3, INPUT(4)))[1] == int2(-3, -4));
}

//--- structs, arrays and outputs
// EXECUTE:
// VERIFY: -T cs_6_0
struct Item {
  float2 at;
  int counts[3];
  [noinline] int total() { return counts[0] + counts[1] + counts[2]; }
  [noinline] void add(int i) { counts[i] += total(); }
};
[noinline] Item moved(Item item, float by) {
  item.at += by;
  return item;
}
[noinline] void add_both(inout int x, inout int y) {
  x += 1;
  y += 2;
}
[noinline] void maybe(bool writes, out float x) { // expected-warning {{'x' may have no value}}
  if (writes)
    x = 5;
}
[noinline] int spoil(int many[200], int i) { return many[i]++ + many[i]; }
TEST {
  Item item = {1, 2, 3, 4, INPUT(5)};
  CHECK(moved(moved(item, 1), 2).at == float2(4, 5));
  CHECK(item.at.x == 1);
  item.add(INPUT(1));
  CHECK(item.total() == 24);
  int a = 0;
  add_both(a, a);
  CHECK(a == 2);
  float x = 1;
  maybe(INPUT(1), x);
  CHECK(x == 5);
  int many[200] = (int[200])INPUT(7);
  CHECK(spoil(many, INPUT(150)) == 15);
  CHECK(many[150] == 7);
}

//--- statics are shared with the caller
// EXECUTE:
// VERIFY: -T cs_6_0
static int count = INPUT(10);
static const int step = INPUT(2);
static float2 history[2];
[noinline] int next() {
  static int calls = count;
  history[calls & 1] = count;
  count += step;
  return ++calls;
}
[noinline] int next_twice() {
  next();
  return next();
}
TEST {
  count += 1;
  CHECK(next() == 12);
  CHECK(count == 13);
  CHECK(next_twice() == 14);
  CHECK(count == 17 && history[0].x == 13 && history[1].y == 15);
}

//--- resources, and what is written through an element of one
// EXECUTE:
// VERIFY: -T cs_6_0
// DATA first: 1 2
// DATA second: 30 40
// DATA list[0]: 500
// DATA list[1]: 600
// DATA pairs: 1 2
// EXPECT pairs: 7 9
StructuredBuffer<uint> first, second, list[2];
RWStructuredBuffer<uint2> pairs;
struct View {
  StructuredBuffer<uint> buffer;
  uint start;
  [noinline] uint at(uint i) { return buffer[start + i]; }
};
[noinline] uint read(StructuredBuffer<uint> buffer, uint i) { return buffer[i]; }
[noinline] void set_x(inout uint2 pair) {
  pairs[0].y = 9;
  pair.x = 7;
}
TEST {
  CHECK(read(first, 0) + read(second, INPUT(1)) + read(first, 1) == 43);
  CHECK(read(list[1], 0) == 600);
  const View view = {second, 1};
  CHECK(view.at(0) == 40);
  set_x(pairs[0]);
}

//--- barriers, groupshared memory and waves
// EXECUTE:
// VERIFY: -T cs_6_0
groupshared uint slots[8];
[noinline] uint exchange(uint own, uint value) {
  slots[own] = value;
  GroupMemoryBarrierWithGroupSync();
  return slots[7 - own];
}
[noinline] uint partners(uint turn) { return WaveActiveMax(turn) - WaveActiveMin(turn); }
[numthreads(8, 1, 1)] void main(uint own : SV_GroupIndex) {
  CHECK(exchange(own, 10 * own) == 70 - 10 * own);
  // Only the lanes that leave in the same iteration call it together.
  for (uint turn = 0; turn < INPUT(4); ++turn)
    if (turn == own % 2) {
      CHECK(partners(turn) == 0);
      break;
    }
}

//--- a specialization constant
// EXECUTE:
// VULKAN-ONLY:
// DATA gain: 4
[[vk::constant_id(0)]] const uint gain = 1;
[noinline] uint scaled(uint x) { return gain * x; }
TEST { CHECK(gain + scaled(INPUT(2)) == 12); }

//--- a call that needs the argument itself is inlined
// EXECUTE:
// VERIFY: -T cs_6_0
groupshared uint total;
[noinline] void count(inout uint counter) { InterlockedAdd(counter, 1); }
TEST {
  total = 2;
  count(total); // expected-warning {{'count' is inlined despite [noinline], since this call has an argument}}
  CHECK(total == 3);
}
