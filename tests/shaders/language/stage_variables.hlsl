// However parameters, results and members are arranged, each leaf crosses to the next stage in the order written.
// EXECUTE:
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=1x1
// DATA SV_Target1: size=1x1
// EXPECT SV_Target0: float 1 2 3 4
// EXPECT SV_Target1: float 5 6 7 8
#include "test.hlsli"

struct Placed { float4 position : SV_Position; };
struct Pair { float a; float2 b; };
struct Varyings : Placed {
  Pair pair : PAIR;
  nointerpolation int2 numbers[2] : NUMBERS;
  nointerpolation bool flag : FLAG;
  float2x3 m : MATRIX;
  float first() { return pair.a; }
};

Varyings cover(uint i : SV_VertexID, out float extra : EXTRA) {
  const Varyings result = {i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1, 1, 2, 3, -4, 5, 6, 7, true, 1, 2, 3, 4, 5, 6};
  extra = 8;
  if (i < 3)
    return result;
  extra = 0;
  return (Varyings)0;
}

void shade(Varyings v, float extra : EXTRA, out float4 first : SV_Target0, out float4 second : SV_Target1) {
  CHECK_NEAR(float4(v.first(), v.pair.b, extra), float4(1, 2, 3, 8));
  CHECK(v.numbers[0].x == -4 && v.numbers[INPUT(1)][INPUT(1)] == 7 && v.flag);
  CHECK_NEAR(v.m[INPUT(1)], float3(4, 5, 6));
  // An input is a copy, which the shader may change.
  v.numbers[INPUT(0)].x = 1;
  CHECK(v.numbers[0].x == 1);
  for (int i = 0; i < INPUT(4); ++i)
    first[i] = i + 1;
  second = first + 4;
}
