// A choice of resources that differs within a quad gives what each resource gives in uniform control flow.
// EXECUTE:
// DATA day: size=8x8 mips=4 float 0.1*64 0.2*16 0.3*4 0.4
// DATA night: size=4x4 mips=3 float 0.6*16 0.7*4 0.8
#include "test.hlsli"
Texture2D<float> day, night;
SamplerState sharp, wrapping;
SamplerComparisonState less;

float4 cover(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }
void test(float2 uv, uint lane, uint quad);
// The 16 quads have every pattern of choices, by the bits of their numbers.
void run(uint2 pixel) { test((pixel + 0.5) / 4, pixel.y % 2 * 2 + pixel.x % 2, pixel.y / 2 * 4 + pixel.x / 2); }
float4 shade(float4 position : SV_Position) : SV_Target { run(position.xy); return 0; }
[numthreads(8, 8, 1)] void main(uint2 thread : SV_GroupThreadID) { run(thread); }

bool is_near(float actual, float expected) { return abs(actual - expected) < 0.01; }
bool4 sample_sky(float2 uv, uint lane, uint quad) {
  const bool is_dark = quad >> lane & 1;
  const Texture2D<float> sky = is_dark ? night : day;
  // A pixel covers two texels of `day`, and one of `night`.
  return bool4(is_near(sky.Sample(sharp, uv), is_dark ? 0.6 : 0.2),
               is_near(sky.Sample(lane == 1 ? wrapping : sharp, 2 * uv, int2(1, 0)), is_dark ? 0.7 : 0.3),
               is_near(sky.SampleBias(sharp, uv, 2), is_dark ? 0.8 : 0.4),
               is_near(sky.SampleBias(sharp, 2 * uv, -1), is_dark ? 0.6 : 0.2));
}
bool2 query_sky(float2 uv, uint lane, uint quad) {
  const bool is_dark = quad >> lane & 1;
  const Texture2D<float> sky = is_dark ? night : day;
  return bool2(is_near(sky.CalculateLevelOfDetail(sharp, 2 * uv), is_dark ? 1 : 2),
               is_near(sky.CalculateLevelOfDetailUnclamped(sharp, 16 * uv), is_dark ? 4 : 5));
}

//--- pixels
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
void test(float2 uv, uint lane, uint quad) {
  CHECK(sample_sky(uv, lane, quad));
  CHECK(query_sky(uv, lane, quad));
}

//--- threads
// DIRECTX-ONLY:
void test(float2 uv, uint lane, uint quad) {
  CHECK(sample_sky(uv, lane, quad));
  CHECK(query_sky(uv, lane, quad));
}

//--- discarded pixels
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
void test(float2 uv, uint lane, uint quad) {
  if (lane == 1)
    discard;
  CHECK(sample_sky(uv, lane, quad));
  CHECK(query_sky(uv, lane, quad));
}

//--- comparisons in pixels
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// DATA near: size=8x8 mips=2 format=d32f float 0*64 1*16
// DATA far: size=8x8 mips=2 format=d32f float 1*64 0*16
Texture2D<float> near, far;
void test(float2 uv, uint lane, uint quad) {
  const bool is_far = quad >> lane & 1;
  CHECK((is_far ? far : near).SampleCmp(less, uv, 0.5) == !is_far);
}

//--- comparisons in threads
// DIRECTX-ONLY:
void test(float2 uv, uint lane, uint quad) {
  const bool is_dark = quad >> lane & 1;
  const Texture2D<float> sky = is_dark ? night : day;
  CHECK(sky.SampleCmp(less, 2 * uv, is_dark ? 0.65 : 0.25) == 1);
  CHECK(sky.SampleCmp(less, 2 * uv, is_dark ? 0.75 : 0.35) == 0);
}

//--- lanes borrow an index from the lane that has one
// DIRECTX-ONLY:
// DATA ResourceDescriptorHeap[3]: size=16x16 mips=5 float 0*341
void test(float2 uv, uint lane, uint quad) {
  const bool is_in_heap = quad >> lane & 1;
  Texture2D<float> sky = day;
  if (is_in_heap)
    sky = ResourceDescriptorHeap[INPUT(3)];
  CHECK_NEAR(sky.CalculateLevelOfDetail(sharp, uv), (is_in_heap ? 2 : 1));
}

//--- layers have no gradient
// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=8x8
// DATA first: size=8x8 layers=2 mips=2 float 0*128 1*16 2*16
// DATA second: size=8x8 layers=2 mips=2 float 0*128 3*16 4*16
Texture2DArray<float> first, second;
void test(float2 uv, uint lane, uint quad) {
  const bool is_second = quad >> lane & 1;
  CHECK((is_second ? second : first).Sample(sharp, float3(uv, lane % 2)) == 1 + 2 * is_second + lane % 2);
}
