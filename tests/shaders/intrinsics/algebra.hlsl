// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- vectors
TEST {
  CHECK(dot(V(float3(1, 2, 3)), V(float3(4, -5, 6))) == 12 && dot(V(int2(-1, 2)), V(int2(3, 4))) == 5);
  CHECK(dot(V(2.0f), V(3.0f)) == 6 && dot(V(float4(1, 2, 3, 4)), 1) == 10 && dot(V(double2(1, 2)), 2) == 6);
  CHECK_NEAR(float3(length(V(float2(3, 4))), length(V(-2.0f)), distance(V(float3(1, 2, 3)), 4)), float3(5, 2, 3.74166));
  CHECK_NEAR(normalize(V(float3(0, -3, 4))), float3(0, -0.6, 0.8));
  CHECK(cross(V(float3(1, 2, 3)), V(float3(4, 5, 7))) == float3(-1, 5, -3));
  CHECK(reflect(V(float2(1, -2)), V(float2(0, 1))) == float2(1, 2));
  CHECK_NEAR(refract(V(float2(0.6, -0.8)), V(float2(0, 1)), V(0.5f)), float2(0.3, -0.953939));
  CHECK(refract(V(float2(0.6, -0.8)), V(float2(0, 1)), V(2.0f)) == 0);
  CHECK(faceforward(V(float2(1, 2)), V(float2(0, -1)), V(float2(0, 1))) == float2(1, 2));
  CHECK(faceforward(V(float2(1, 2)), V(float2(1, 0)), V(float2(0, 1))) == float2(-1, -2));
  CHECK(dst(V(float4(2, 3, 4, 5)), V(float4(6, 7, 8, 9))) == float4(1, 21, 4, 9));
  CHECK_NEAR(lit(V(0.5f), V(0.5f), V(3.0f)), float4(1, 0.5, 0.125, 1));
  CHECK(lit(V(-0.5f), V(0.5f), V(3.0f)) == float4(1, 0, 0, 1));
  CHECK(lit(V(0.5f), V(-0.5f), V(3.0f)) == float4(1, 0.5, 0, 1));
}

//--- matrices
TEST {
  const float2x3 wide = V(float2x3(1, 2, 3, 4, 5, 6));
  CHECK(transpose(wide) == float3x2(1, 4, 2, 5, 3, 6));
  CHECK(transpose(V(bool1x2(true, false))) == bool2x1(true, false));
  CHECK(mul(wide, V(float3(1, 10, 100))) == float2(321, 654));
  CHECK(mul(V(float2(1, 10)), wide) == float3(41, 52, 63));
  CHECK(mul(wide, transpose(wide)) == float2x2(14, 32, 32, 77));
  CHECK(mul(V(2.0f), wide) == wide + wide);
  CHECK(mul(V(float2(1, 2)), V(float2(3, 4))) == 11 && mul(V(3), V(4)) == 12);
  CHECK(mul(V(int2x2(1, 2, 3, 4)), V(int2x2(0, -1, 1, 0))) == int2x2(2, -1, 4, -3));
  CHECK(mul(V(uint2(1, 10)), V(uint2x3(1, 2, 3, 4, 5, 6))) == uint3(41, 52, 63));
  CHECK(mul(V(float2x1(1, 2)), V(float1x3(1, 10, 100))) == float2x3(1, 10, 100, 2, 20, 200));
  CHECK(mul(V(float1x2(1, 2)), V(float2x1(3, 4))) == 11);
  CHECK(mul(V(int2(1, 1)), V(float2x2(0.5, 1, 2, 3))) == float2(2.5, 4));
  CHECK(determinant(V(float1x1(3))) == 3 && determinant(V(float2x2(1, 2, 3, 4))) == -2);
  CHECK_NEAR(determinant(V(float3x3(2, 0, 1, 1, 3, 2, 1, 1, 4))), 18);
  CHECK_NEAR(determinant(V(float4x4(1, 0, 2, -1, 3, 0, 0, 5, 2, 1, 4, -3, 1, 0, 5, 0))), 30);
}
