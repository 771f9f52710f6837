// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

struct Inner { int2 a; float b; };
struct Outer { Inner items[2]; bool last; };
struct Empty {};
static const int table[][2] = {1, 2, 3, 4, 5, 6};
static const Inner constant = {1, 2, 3.5};
static const float2x2 turn = {0, -1, 1, 0};
static Outer zeroed;

TEST {
  CHECK(float4(V(float2(1, 2)), V(3), V(true)) == float4(1, 2, 3, 1));
  CHECK(float2x3(V(float2(1, 2)), V(int4(3, 4, 5, 6))) == float2x3(1, 2, 3, 4, 5, 6));
  CHECK(int4(V(float2x2(1.5, 2, 3, 4))) == int4(1, 2, 3, 4));
  CHECK(vector<int, 2>(V(1), 2) == (matrix<int, 2, 2>(1, 2, 3, 4))[0]);
  Outer outer = {V(float4(1, 2, 3, 4)), {{V(5)}, 6}, V(7),};
  CHECK(outer.items[0].b == 3 && all(outer.items[1].a == int2(4, 5)) && outer.items[1].b == 6 && outer.last);
  float spread[] = {outer, V(8)};
  CHECK(sizeof(spread) == 32 && spread[V(3)] == 4 && spread[6] == 1 && spread[7] == 8);
  column_major int2x3 by_rows = {V(1), 2, 3, 4, 5, 6};
  CHECK(by_rows[1] == int3(4, 5, 6));
  CHECK(sizeof(table) == 24 && table[V(2)][V(1)] == 6 && table[V(1)][0] == 3);
  CHECK(constant.a[V(1)] == 2 && constant.b == 3.5 && turn[V(0)][V(1)] == -1);
  CHECK(zeroed.items[V(1)].b == 0 && !zeroed.last);
  Empty empty = {};
  int2 past_empty = {V(1), empty, 2}, copy = past_empty;
  CHECK(copy == int2(1, 2));
  int braced = {V(3)}, sized[constant.a.y + table[1][0]];
  CHECK(braced == 3 && sizeof(sized) == 20);
}
