// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- integers
TEST {
  CHECK(V(7) / V(2) == 3 && V(-7) / V(2) == -3 && V(7) / V(-2) == -3);
  CHECK(V(7) % V(3) == 1 && V(-7) % V(3) == -1 && V(7) % V(-3) == 1);
  CHECK(V(0xfffffff9u) / V(2u) == 0x7ffffffcu && V(0xfffffff9u) % V(10u) == 9);
  CHECK(V(int(-8)) / V(2u) == 0x7ffffffcu);
  CHECK(V(int(0x7fffffff)) + V(int(1)) == int(0x80000000u));
  CHECK(V(0u) - V(1u) == 0xffffffffu && -V(1u) == 0xffffffffu);
  CHECK(V(0x10001u) * V(0x10001u) == 0x20001u);
  CHECK((V(12) & V(10)) == 8 && (V(12) | V(10)) == 14 && (V(12) ^ V(10)) == 6 && ~V(12) == -13);
  CHECK(V(int(-16)) >> V(2) == -4 && V(0xfffffff0u) >> V(2) == 0x3ffffffcu);
  CHECK(V(int(-16)) >> V(2u) == -4);
  CHECK(V(1u) << V(33u) == 2 && V(8u) >> V(34u) == 2 && V(1u) << V(int(-1)) == 0x80000000u);
  CHECK(V(int(-1)) < V(int(1)) && V(int(-1)) > V(1u));
  CHECK(V(int3(7, -7, 9)) / V(int3(2, 2, -4)) == int3(3, -3, -2));
  CHECK(V(uint2(1, 1)) << V(uint2(4, 36)) == 16);
}

//--- floats
TEST {
  CHECK(V(1.5f) + V(0.25f) == 1.75 && V(1.5f) - V(2.0f) == -0.5 && V(1.5f) * V(-2.0f) == -3);
  CHECK_NEAR(V(1.0f) / V(8.0f), 0.125);
  CHECK_NEAR(V(float4(5.5, -5.5, 5.5, -5.5)) % V(float4(2, 2, -2, -2)), float4(1.5, -1.5, 1.5, -1.5));
  CHECK(V(16777216.0f) + V(1.0f) == 16777216.0f);
  CHECK(asuint(-V(2.0f)) == 0xc0000000u);
  CHECK(V(1.0f) <= V(1.0f) && V(1.0f) >= V(1.0f) && !(V(1.0f) < V(1.0f)) && V(0.0f) == V(-0.0f));
  CHECK(V(3) / V(2) * V(2.0f) == 2);
}

//--- booleans
TEST {
  CHECK(V(true) + V(true) == 2 && -V(true) == -1 && V(true) * V(2.5f) == 2.5);
  CHECK((V(true) & V(false)) == false && (V(true) | V(false)) && (V(true) ^ V(true)) == false);
  CHECK(V(true) > V(false) && V(true) << V(3) == 8);
  CHECK(!V(float3(0, 0.5, -1)) == bool3(true, false, false));
  CHECK((V(float3(1, 2, 3)) < V(float3(2, 2, 4))) * V(float3(5, 6, 7)) == float3(5, 0, 7));
  CHECK((V(2) && V(4)) == 1 && (V(0) || V(0.25f)) == 1);
  CHECK((V(false) ? V(1) : V(2.5f)) == 2.5);
  CHECK((V(7) ? V(float2(1, 2)) : V(0.0f)) == float2(1, 2));
}

//--- precedence
TEST {
  CHECK(V(2) + V(3) * V(4) == 14 && V(20) - V(5) - V(3) == 12 && V(64) / V(4) / V(2) == 8);
  CHECK((V(1) << V(2) + V(1)) == 8 && (V(1) | V(2) ^ V(3) & V(5)) == 3 && (V(6) & V(2) == V(2)) == 0);
  CHECK(V(true) || V(false) && V(false));
  CHECK((V(0) ? 1 : V(0) ? 2 : 3) == 3 && (V(3) > V(2) > V(1)) == false);
  CHECK(- -V(3) == 3 && !!V(3) == 1 && (int)V(2.5f) * 2 == 4);
}

//--- compound assignment
TEST {
  int i = V(7);
  CHECK((i += 3) == 10 && (i -= 1) == 9 && (i *= 4) == 36 && (i /= 5) == 7 && (i %= 4) == 3);
  CHECK((i <<= 3) == 24 && (i >>= 1) == 12 && (i |= 3) == 15 && (i &= 6) == 6 && (i ^= 5) == 3);
  CHECK(i++ == 3 && ++i == 5 && i-- == 5 && --i == 3);
  int a, b;
  float f;
  f = a = b = V(2.75f);
  CHECK(f == 2 && a == 2);
  float3 v = V(float3(1, 2, 3));
  v *= 2;
  v.zx += float2(10, 20);
  v.y++;
  CHECK(v == float3(22, 5, 16));
  CHECK(v-- == float3(22, 5, 16));
  CHECK(v == float3(21, 4, 15));
  int2x2 m = V(int2x2(1, 2, 3, 4));
  m *= m;
  ++m;
  m[1] -= 10;
  CHECK(m == int2x2(2, 5, 0, 7));
  bool flag = V(false);
  flag |= V(true);
  CHECK(flag);
  (a += 1) *= 3;
  CHECK(a == 9);
}
