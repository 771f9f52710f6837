// What -Gec changes.
//--- a shader changes its own copy of a global
// EXECUTE: -Gec
// DATA Settings: 5 0 0 0  1 0 0 0  2
RWStructuredBuffer<int> result;
cbuffer Settings { int level; int steps[2]; }
void raise() { level += steps[1]; }
// EXPECT result: 7 10
[numthreads(1, 1, 1)] void main() {
  raise();
  result[0] = level;
  steps[level - 6] = 3;
  raise();
  result[1] = level;
}
//--- but not of a const one
// VERIFY: -T lib_6_3 -Gec
const int level;
void raise() { level = 1; } // expected-error {{cannot assign to 'level'}}
//--- a vertex shader's semantics
// COMPILE: -T vs_6_0 -Gec
// CHECK: POSITION
// CHECK: SV_Position
// CHECK: COLOR
float4 main(float4 p : POSITION, out float4 c : COLOR) : Position0 { return c = p; }
//--- a pixel shader's semantics
// COMPILE(DXIL): -T ps_6_0 -Gec
// COMPILE(SPIRV): -T ps_6_0 -Gec -spirv
// DXIL: SV_Position
// DXIL: SV_Target 1
// DXIL: SV_Depth
// SPIRV-DAG: BuiltIn FragCoord
// SPIRV-DAG: BuiltIn FragDepth
// SPIRV-DAG: Location 1
float4 main(float4 p : VPOS, out float d : DEPTH) : COLOR1 { d = p.z; return p; }
//--- small whole powers are products in HLSL 2016
// EXECUTE: -HV 2016
// DATA numbers: float -2 0 0
// EXPECT numbers: float -2 -8 0.25
RWStructuredBuffer<float> numbers;
[numthreads(1, 1, 1)] void main() {
  numbers[1] = pow(numbers[0], 3);
  numbers[2] = pow(numbers[0], -2);
}
