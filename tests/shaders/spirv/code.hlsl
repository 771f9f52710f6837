// The instructions that values and control flow become.

//--- a vector is put together in one instruction
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpLabel
// CHECK-NEXT: %[[P:[0-9]+]] = OpLoad %v4float
// CHECK-NEXT: %[[S:[0-9]+]] = OpLoad %float
// CHECK-NEXT: %[[MIXED:[0-9]+]] = OpVectorShuffle %v4float %[[P]] %{{[0-9]+}} 2 0 6 1
// CHECK-NEXT: OpVectorTimesScalar %v4float %[[MIXED]] %[[S]]
float4 main(float4 p : P, float s : S) : SV_Target { return float4(p.zx, 1, p.y) * s; }

//--- integers are cast only where an instruction insists
// COMPILE: -T ps_6_0 -spirv
// CHECK-NOT: OpBitcast
// CHECK: OpIAdd %uint
// CHECK-NOT: OpBitcast
// CHECK: OpUDiv %uint
// CHECK-NOT: OpBitcast
// CHECK: OpIMul %int
// CHECK-NEXT: OpStore
int main(int a : A, uint b : B) : SV_Target { return (int)((uint)(a + 1) / b) * a; }

//--- precise
// COMPILE: -T vs_6_0 -spirv
// CHECK: OpDecorate %gl_Position Invariant
// CHECK: OpDecorate %[[KEPT:[0-9]+]] NoContraction
// CHECK-NOT: NoContraction
// CHECK: %[[KEPT]] = OpFMul
void main(float4 p : P, precise out float4 position : SV_Position, out float4 other : OTHER) {
  position = p * p;
  other = p + 1;
}

//--- hints
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpLoopMerge %{{[0-9]+}} %{{[0-9]+}} DontUnroll
// CHECK: OpSelectionMerge %{{[0-9]+}} DontFlatten
// CHECK: OpSwitch
RWBuffer<uint> numbers;
void main(uint n : N) {
  [loop] for (uint i = 0; i < n; ++i) {
    [branch] if (numbers[i] > 3)
      numbers[i] = 0;
  }
  switch (n) {
  case 1: numbers[7] = 1; break;
  case 5: numbers[8] += 2; break;
  default: numbers[9] *= 3;
  }
}

//--- specialization constants
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpDecorate %steps SpecId 4
// CHECK-DAG: %steps = OpSpecConstant %int -3
// CHECK-DAG: %enabled = OpSpecConstantTrue %bool
[[vk::constant_id(4)]] const int steps = -3;
[[vk::constant_id(5)]] const bool enabled = true;
int main() : SV_Target { return enabled ? steps : 0; }

//--- barriers
// COMPILE: -T cs_6_0 -spirv
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_264
// CHECK: OpMemoryBarrier %uint_1 %uint_2120
// CHECK: OpControlBarrier %uint_2 %uint_1 %uint_2376
[numthreads(4, 1, 1)] void main() {
  GroupMemoryBarrierWithGroupSync();
  DeviceMemoryBarrier();
  AllMemoryBarrierWithGroupSync();
}

//--- selects of vectors and matrices before SPIR-V 1.4
// EXECUTE:
// VULKAN: -fspv-target-env=vulkan1.0
#include "test.hlsli"
TEST {
  const float2x2 first = opaque(float2x2(1, 2, 3, 4)), second = opaque(float2x2(5, 6, 7, 8));
  CHECK(mul(INPUT(1) > 0 ? first : second, float2(1, 1)) == float2(3, 7));
  CHECK((INPUT(0) > 0 ? first[0] : second[1]) == float2(7, 8));
}

//--- what Vulkan's own instructions leave undefined
// EXECUTE:
#include "test.hlsli"
TEST {
  CHECK(opaque(int2(-7, 7)) % opaque(int2(2, -2)) == int2(-1, 1));
  const float nan = asfloat(opaque(0x7FC00000));
  CHECK(saturate(nan) == 0);
  CHECK(max(nan, 1) == 1);
}

//--- lanes come together after exits from nested constructs
// EXECUTE:
#include "test.hlsli"
uint search(uint lane) {
  [loop] for (uint i = 0; i < INPUT(4); ++i)
    [loop] for (uint j = 0; j < INPUT(4); ++j) {
      if (i + j == lane + 3)
        return 10 * i + j;
      if (j > i + 1)
        break;
    }
  return 0;
}
[numthreads(4, 1, 1)] void main(uint lane : SV_GroupIndex) {
  CHECK(WaveActiveSum(search(lane)) == 12 + 13 + 23 + 33);
  CHECK(QuadReadLaneAt(lane * 2, INPUT(3)) == 6);
}

//--- -Gis keeps NaN, infinity and the sign of zero
// COMPILE: -T cs_6_0 -spirv -Gis
// COMPILE(DOUBLE): -T cs_6_0 -spirv -Gis -DREAL=double -fspv-extension=SPV_KHR_multiview
// CHECK: OpExecutionMode %main SignedZeroInfNanPreserve 32
// DOUBLE: OpExecutionMode %main SignedZeroInfNanPreserve 64
// CHECK-NOT: SignedZeroInfNanPreserve
#ifndef REAL
#define REAL float
#endif
RWStructuredBuffer<REAL> x;
[numthreads(1, 1, 1)] void main() { x[0] *= 0; }

//--- minimum precision is relaxed, and nothing else is
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpDecorate %out_var_SV_Target0 Location
// CHECK: OpDecorate %image RelaxedPrecision
// CHECK: OpDecorate %[[TEXEL:[0-9]+]] RelaxedPrecision
// CHECK-NEXT: OpDecorate %[[SUM:[0-9]+]] RelaxedPrecision
// CHECK-NEXT: OpDecorate %[[ROOT:[0-9]+]] RelaxedPrecision
// CHECK-NOT: RelaxedPrecision
// CHECK: %[[TEXEL]] = OpImageFetch
// CHECK: %[[SUM]] = OpFAdd
// CHECK: %[[ROOT]] = OpExtInst %v4float %{{[0-9]+}} Sqrt
Texture2D<min16float4> image;
void main(float4 tint : TINT, out float4 first : SV_Target0) {
  first = tint;
  const min16float4 root = sqrt(image[tint.xy] + min16float4(tint));
  // The two products are one instruction, which must have the greater precision.
  first += root * min16float4(tint);
  first -= float4(root) * tint;
}

//--- an index or a conversion that may be out of range stays behind its test
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpBranchConditional
// CHECK: OpVectorExtractDynamic
// CHECK: OpBranchConditional
// CHECK: OpVectorInsertDynamic
// CHECK: OpBranchConditional
// CHECK: OpConvertFToU
float4 main(float4 v : V, uint i : I) : SV_Target {
  const float chosen = i < 4 ? v[i] : 0;
  if (i < 3)
    v[i + 1] = chosen;
  return v * (v.x >= 0 ? uint(v.x) : 0);
}

//--- signed instructions on 64 bits have signed types
// COMPILE: -T cs_6_0 -spirv
// CHECK: %[[WIDE:[0-9]+]] = OpSConvert %long
// CHECK: %[[SUM:[0-9]+]] = OpBitcast %long
// CHECK: %[[QUOTIENT:[0-9]+]] = OpSDiv %long %[[SUM]] %long_7
// CHECK: OpExtInst %long %{{[0-9]+}} SMax %[[QUOTIENT]] %[[WIDE]]
RWByteAddressBuffer bytes;
[numthreads(1, 1, 1)] void main() {
  const int64_t wide = int(bytes.Load(8));
  bytes.Store<int64_t>(0, max(int64_t(bytes.Load<uint64_t>(0) + 1) / 7, wide));
}

//--- a flag that a loop always sets alike is an integer
// COMPILE: -T cs_6_0 -spirv
// CHECK-NOT: OpPhi %bool
// EXECUTE:
#include "test.hlsli"
TEST {
  bool is_first = true;
  int sum = 0;
  for (int i = 0; i < INPUT(3); ++i) {
    sum += is_first ? 10 : 1;
    is_first = false;
  }
  CHECK(sum == 12);
}
