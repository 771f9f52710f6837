//--- a vector's scalar factors are multiplied first, unless it is precise
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK: fmul {{.*}}contract {{.*}}float %
// CHECK: fmul {{.*}}contract {{.*}}<4 x float>
// CHECK-NOT: fmul {{.*}}contract
// CHECK-COUNT-2: fmul <4 x float>
float4 main(float4 v : V, float4 w : W, float a : A, float b : B) : SV_Target {
  const float4 loose = a * v * b;
  precise float4 exact = w * a * b;
  return loose + exact;
}

//--- bitwise operators on comparisons stay with bools
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-NOT: zext
// CHECK: and i1
// CHECK-NOT: zext
// CHECK: xor i1
// CHECK-NOT: zext
float main(float3 v : V) : SV_Target {
  bool is_inside = true;
  is_inside &= v.x > 0;
  is_inside &= v.y > 0;
  return is_inside ^ (v.z > 0) ? v.x : v.y;
}

//--- DXIL has no division by a constant that a cheaper operation can do
// COMPILE: -T ps_6_0
// CHECK-DAG: fmul {{.*}}arcp {{.*}}float %{{[0-9]+}}, 0x3FC99999A0000000
// CHECK-DAG: fdiv float %{{[0-9]+}}, 3.0
// CHECK-DAG: fdiv {{.*}}arcp {{.*}}float %{{[0-9]+}}, 0x47E0000000000000
// CHECK-DAG: lshr i32 %{{[0-9]+}}, 3
// CHECK-DAG: and i32 %{{[0-9]+}}, 15
// CHECK-DAG: sdiv i32 %{{[0-9]+}}, 4
float4 main(float x : X, float y : Y, uint u : U, int i : I) : SV_Target {
  precise float exact = y / 3;
  return float4(x / 5, exact, x / 1.7014118346046923e38, u / 8 + u % 16 + i / 4);
}

//--- neighbouring indices differ only in a last constant
// COMPILE: -T cs_6_0 --print-ir
// COMPILE: -T cs_6_0 --print-ir -spirv
// CHECK: mul i32
// CHECK-NOT: mul i32
// CHECK: add i32 %{{[0-9]+}}, 193
RWBuffer<uint> b;
uint flat(uint2 position) { return position.x + position.y * 24; }
[numthreads(8, 8, 1)] void main(uint2 id : SV_GroupThreadID) { b[flat(id)] = b[flat(id + uint2(1, 8))]; }

//--- a mask comes after a shift
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK: lshr i32 %{{[0-9]+}}, 8
// CHECK-NEXT: and i32 %{{[0-9]+}}, 255
// CHECK: shl i32 %{{[0-9]+}}, 4
// CHECK-NEXT: and i32 %{{[0-9]+}}, 240
uint main(uint x : X) : SV_Target { return ((x & 0xff00) >> 8) + ((x & 0xf000000f) << 4); }
