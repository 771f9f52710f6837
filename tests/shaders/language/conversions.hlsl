// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- scalars
TEST {
  CHECK((int)V(2.9f) == 2 && (int)V(-2.9f) == -2 && (uint)V(3e9f) == 3000000000u);
  CHECK((float)V(0xffffffffu) == 4294967296.0f && (float)V(int(-1)) == -1);
  CHECK((uint)V(int(-2)) == 0xfffffffeu && (int)V(0xfffffffeu) == -2);
  CHECK((bool)V(0.25f) && (bool)V(256) && !(bool)V(-0.0f));
  CHECK((float)V(true) == 1 && (int)V(true) == 1 && (int)(bool)V(5) == 1);
  CHECK(asuint((float)V(16777217)) == 0x4b800000);
}

//--- shapes
TEST {
  CHECK(all((float3)V(2) == float3(2, 2, 2)) && (float)V(float3(4, 5, 6)) == 4);
  CHECK((int2)V(float4(1.5, 2.5, 3.5, 4.5)) == int2(1, 2));
  CHECK((float2x2)V(float3x3(1, 2, 3, 4, 5, 6, 7, 8, 9)) == float2x2(1, 2, 4, 5));
  CHECK((float2x2)V(float4(1, 2, 3, 4)) == float2x2(1, 2, 3, 4));
  CHECK((float4)V(float2x2(1, 2, 3, 4)) == float4(1, 2, 3, 4));
  CHECK((float3)V(float3x1(1, 2, 3)) == float3(1, 2, 3));
  CHECK((float1x3)V(float3(1, 2, 3)) == float1x3(1, 2, 3));
  CHECK((int2x3)V(1.5f) == int2x3(1, 1, 1, 1, 1, 1));
  CHECK((float4)V(float1(3)) == 3);
  CHECK((bool2x2)V(float2x2(0, 1, 2, 0)) == bool2x2(false, true, true, false));
}

//--- aggregates
struct Mixed { int a; float2 b; bool c; };
struct Flat { float x, y; int z, w; };
TEST {
  Mixed zero = (Mixed)V(0), twos = (Mixed)V(2.5f);
  CHECK(zero.a == 0 && all(zero.b == 0) && !zero.c && twos.a == 2 && all(twos.b == 2.5) && twos.c);
  Flat flat = (Flat)twos;
  CHECK(flat.x == 2 && flat.y == 2.5 && flat.z == 2 && flat.w == 1);
  CHECK((float4)flat == float4(2, 2.5, 2, 1));
  Mixed from_vector = (Mixed)V(float4(1.5, 2, 3, 0));
  CHECK(from_vector.a == 1 && from_vector.b.y == 3 && !from_vector.c);
  float2 pairs[2] = {V(float4(1, 2, 3, 4))};
  int singles[4] = (int[4])pairs;
  CHECK(singles[INPUT(2)] == 3 && ((float[3])pairs)[1] == 2);
  CHECK((float2x2)singles == float2x2(1, 2, 3, 4));
}

//--- the type of an operation
TEST {
  CHECK(has_type<uint>(V(int(1)) + V(1u)) && has_type<float>(V(1u) + V(1.0f)) && has_type<int>(V(true) + V(true)));
  CHECK(has_type<float3>(V(int3(1, 2, 3)) * V(1.0f)) && has_type<bool2>(V(int2(1, 2)) < 3));
  CHECK(has_type<int>(V(int(1)) << V(1u)) && has_type<bool2x2>(!V(float2x2(1, 2, 3, 4))));
  // If either integer is unsigned, so is the result.
  CHECK(has_type<uint64_t>(V(1u) - V(2ll)) && has_type<uint>(V(min16uint(1)) - V(int(2))));
  CHECK(has_type<uint>(V(1u) + 1) && has_type<float>(V(int(1)) + 1.0));
  CHECK(has_type<min16float>(V(min16float(1)) * 2.0) && has_type<float>(V(min16float(1)) * 2.0f));
  CHECK(has_type<min16int>(V(min16int(1)) + 2) && has_type<int>(V(min16int(1)) + V(int(1))));
  CHECK(V(min16float(1.5)) * V(min16int(-4)) == -6 && V(min16uint(200)) / V(min16uint(3)) == 66);
}
