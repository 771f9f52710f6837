// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- signs and ranges
TEST {
  CHECK(abs(V(int2(-3, 4))) == int2(3, 4));
  CHECK(abs(V(-2.5f)) == 2.5 && abs(V(0xfffffffeu)) == 0xfffffffeu && abs(V(-5000000000ll)) == 5000000000ll);
  CHECK(asuint(abs(asfloat(V(0x80000000u)))) == 0);
  CHECK(sign(V(float3(-0.5, 0, 9))) == int3(-1, 0, 1));
  CHECK(V(sign(V(int3(-7, 0, 7)))) == int3(-1, 0, 1));
  CHECK(sign(V(uint2(0, 0x80000000u))) == int2(0, 1));
  CHECK(min(V(int(-1)), V(int(1))) == -1 && min(V(int(-1)), V(1u)) == 1 && max(V(0x80000000u), V(1u)) == 0x80000000u);
  CHECK(max(V(float2x2(1, 5, -2, 0)), 0.5) == float2x2(1, 5, 0.5, 0.5));
  CHECK(min(V(1.5L), V(-2.0L)) == -2 && max(V(1), V(1.5f)) == 1.5);
  CHECK(clamp(V(int3(-9, 2, 9)), -1, 3) == int3(-1, 2, 3));
  CHECK(clamp(V(0xffffffffu), 1, 7) == 7 && clamp(V(0.25f), V(0.5f), 1) == 0.5);
  CHECK(saturate(V(float3(-1, 0.25, 2))) == float3(0, 0.25, 1));
  CHECK(mad(V(int(-2)), V(int(3)), V(int(1))) == -5 && mad(V(1.5f), V(2.0f), 1) == 4 && fma(V(2.0L), 3.0L, 1.0L) == 7);
  CHECK(step(V(1.0f), V(float3(0.5, 1, 2))) == float3(0, 1, 1));
  CHECK(lerp(V(float2(2, 10)), V(float2(4, 20)), V(1.5f)) == float2(5, 25));
  CHECK_NEAR(smoothstep(V(2.0f), V(6.0f), V(float4(0, 3, 4, 9))), float4(0, 0.15625, 0.5, 1));
}

//--- rounding
TEST {
  CHECK(floor(V(float4(-1.5, -0.25, 1.75, 3))) == float4(-2, -1, 1, 3));
  CHECK(ceil(V(float4(-1.5, -0.25, 1.25, 3))) == float4(-1, 0, 2, 3));
  CHECK(trunc(V(float2(-1.75, 1.75))) == float2(-1, 1));
  CHECK(round(V(float4(0.5, 1.5, -2.5, 2.75))) == float4(0, 2, -2, 3));
  CHECK(frac(V(float3(1.25, -1.25, 4))) == float3(0.25, 0.75, 0));
  CHECK_NEAR(fmod(V(float4(5.5, -5.5, 5.5, -5.5)), V(float4(2, 2, -2, -2))), float4(1.5, -1.5, 1.5, -1.5));
  float2 whole;
  CHECK(modf(V(float2(2.25, -2.25)), whole) == float2(0.25, -0.25));
  CHECK(whole == float2(2, -2));
  int as_integer;
  CHECK(modf(V(7.5f), as_integer) == 0.5 && as_integer == 7);
}

//--- powers
TEST {
  CHECK_NEAR(sqrt(V(float2(9, 2))), float2(3, 1.41421));
  CHECK_NEAR(float3(rsqrt(V(16.0f)), rcp(V(-4.0f)), sqrt(V(25))), float3(0.25, -0.25, 5));
  CHECK_NEAR(pow(V(float3(2, 9, 4)), V(float3(10, 0.5, -1))), float3(1024, 3, 0.25));
  CHECK_NEAR(float3(pow(V(3.0f), 2), pow(V(3.0f), 0), pow(V(0.0f), 5)), float3(9, 1, 0));
  CHECK_NEAR(float3(exp(V(1.0f)), exp2(V(-2.0f)), ldexp(V(3.0f), V(4.0f))), float3(2.71828, 0.25, 48));
  CHECK_NEAR(float3(log(V(10.0f)), log2(V(32.0f)), log10(V(1000.0f))), float3(2.30259, 5, 3));
  CHECK(pow(V(-3.0f), 2) == 9);
  float3 exponent;
  CHECK(frexp(V(float3(12, 0.25, 0)), exponent) == float3(0.75, 0.5, 0));
  CHECK(exponent == float3(4, -1, 0));
}

//--- angles
TEST {
  CHECK_NEAR(float2(degrees(V(1.0f)), radians(V(90.0f))), float2(57.29578, 1.570796));
  CHECK_NEAR(float3(sin(V(0.5f)), cos(V(0.5f)), tan(V(0.5f))), float3(0.479426, 0.877583, 0.546302));
  CHECK_NEAR(float3(asin(V(0.5f)), acos(V(0.5f)), atan(V(2.0f))), float3(0.523599, 1.047198, 1.107149));
  CHECK_NEAR(float3(sinh(V(1.0f)), cosh(V(1.0f)), tanh(V(1.0f))), float3(1.175201, 1.543081, 0.761594));
  CHECK_NEAR(atan2(V(float4(1, 1, -1, -1)), V(float4(1, -1, -1, 1))), float4(1, 3, -3, -1) * 0.785398);
  CHECK_NEAR(atan2(V(float4(1, -1, 0, 0)), V(float4(0, 0, 1, -1))), float4(1, -1, 0, 2) * 1.570796);
  float2 sine, cosine;
  sincos(V(float2(0, 1)), sine, cosine);
  CHECK_NEAR(float4(sine, cosine), float4(0, 0.841471, 1, 0.540302));
}

//--- classes of floats
TEST {
  const float4 x = asfloat(V(uint4(0x7fc00000, 0xff800000, 0x3f800000, 0)));
  CHECK(isnan(x) == bool4(true, false, false, false));
  CHECK(isinf(x) == bool4(false, true, false, false));
  CHECK(isfinite(x) == bool4(false, false, true, true));
  CHECK(isnormal(x) == bool4(false, false, true, false));
  CHECK(min(x.x, V(1.0f)) == 1 && max(V(2.0f), x.x) == 2);
  CHECK(x.x != x.x && !(x.x == x.x) && !(x.x < 1) && !(x.x >= 1));
}

//--- logic
TEST {
  CHECK(all(V(float2(0.5, -1))) && !all(V(int3(1, 0, 1))) && any(V(int3(0, 0, 4))) && !any(V(0.0f)));
  CHECK(any(V(float2x2(0, 0, 0, 0.5))) && !all(V(float2x2(1, 1, 0, 1))));
  CHECK(and(V(int4(0, 0, 2, 2)), V(int4(0, 1, 0, 1))) == bool4(false, false, false, true));
  CHECK(or(V(int4(0, 0, 2, 2)), V(int4(0, 1, 0, 1))) == bool4(false, true, true, true));
  CHECK(select(V(int3(0, 5, 0)), V(float3(1, 2, 3)), -1) == float3(-1, 2, -1));
  CHECK(select(V(true), V(int2(1, 2)), V(int2(3, 4))) == int2(1, 2));
  CHECK(select(V(bool2x2(1, 0, 0, 1)), 1, V(0.5f)) == float2x2(1, 0.5, 0.5, 1));
}
