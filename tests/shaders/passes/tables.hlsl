//--- a local array of constants is not filled at run time
// COMPILE: -T ps_6_0 --print-ir
// CHECK: internal constant [3 x <2 x float>] [<2 x float> splat (float 2.0{{.*}}), <2 x float> <float 1.0{{.*}}, float 7.0{{.*}}>,
// CHECK-NOT: alloca
float2 square(float x) { return x * x; }
float2 main(nointerpolation uint i : I) : SV_Target {
  float2 weights[3];
  [unroll] for (int k = 0; k < 3; ++k)
    weights[k] = square(k);
  weights[0] = 2;
  weights[1].y = 7;
  return weights[i];
}

//--- a read sees the stores before it, and no others
// EXECUTE:
#include "test.hlsli"
TEST {
  int early[2] = {1, 2};
  CHECK(early[opaque(1)] == 2);
  int between[2] = {1, 2};
  const int before = between[opaque(0)];
  between[0] = 3;
  CHECK(before == 1 && between[opaque(0)] == 3);
  int guarded[2] = {1, 2};
  if (opaque(0))
    guarded[1] = 5;
  CHECK(guarded[opaque(1)] == 2);
}
