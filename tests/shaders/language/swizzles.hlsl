// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- vectors
TEST {
  CHECK(V(float4(1, 2, 3, 4)).wzyx == float4(4, 3, 2, 1));
  CHECK(V(float4(1, 2, 3, 4)).abgr.xxz == float3(4, 4, 2));
  CHECK(V(int3(4, 5, 6))[V(2)] == 6 && V(7).x.x == 7);
  int4 v = V(int4(1, 2, 3, 4));
  v.wx = v.xw;
  CHECK(v == int4(4, 2, 3, 1));
  v.zyx.xy = int2(8, 9);
  CHECK(v == int4(4, 9, 8, 1));
  v.wzy[V(1)] = 0;
  v[V(0)] += 3;
  CHECK(v == int4(7, 9, 0, 1));
  v.yz = V(5);
  CHECK(v == int4(7, 5, 5, 1));
  float scalar = V(1.0f);
  scalar.x += 2;
  CHECK(scalar.rr == 3);
  bool3 flags = V(bool3(true, false, false));
  flags[V(2)] = true;
  flags.yx = flags.xy;
  CHECK(flags == bool3(false, true, true));
}

//--- matrices
TEST {
  CHECK(V(int2x3(1, 2, 3, 4, 5, 6))._m12_m00_m01 == int3(6, 1, 2));
  CHECK(V(int2x3(1, 2, 3, 4, 5, 6))._21_13 == int2(4, 3));
  CHECK(V(int2x3(1, 2, 3, 4, 5, 6))[V(1)] == int3(4, 5, 6));
  float3x3 m = V(float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9));
  m._11_22_33 = m._33_22_11;
  m[1].zx = float2(10, 11);
  m[V(2)][V(1)] *= 2;
  m._m01_m02.y = 0;
  CHECK(m == float3x3(9, 2, 0, 11, 5, 10, 7, 16, 1));
  m[V(0)] = m[V(2)].zyx;
  m[V(1)].yz += 1;
  CHECK(m == float3x3(1, 16, 7, 11, 6, 11, 7, 16, 1));
  row_major float2x2 rows = V(float2x2(1, 2, 3, 4));
  column_major float2x2 columns = rows;
  CHECK(columns[0] == float2(1, 2));
  CHECK(rows * columns == float2x2(1, 4, 9, 16));
  float3x1 tall = V(float3x1(1, 2, 3));
  tall[V(1)] = 7;
  CHECK(tall._21 == 7 && tall[2][0] == 3);
}
