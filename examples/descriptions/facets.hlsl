// Uses the facets of extra.td. The directives are those of docs/testing.md.
//--- depth, no levels, and write-only
// EXECUTE:
// COMPILE: -T cs_6_6 -spirv
// DATA shadows: size=1x1 format=d32f float 0.5
// DATA flat: size=2x1 float 3 4
// EXPECT written: float 1
// EXPECT results: float 0 4 2
// CHECK: OpDecorate %written NonReadable
// CHECK: OpTypeImage %float 2D 1 0 0 1 Unknown
DepthTexture2D<float> shadows;
FlatTexture2D<float> flat;
SamplerComparisonState is_less;
WTexture2D<float> written;
WStructuredBuffer<float> results;

[numthreads(1, 1, 1)] void main() {
  written[uint2(0, 0)] = shadows.SampleCmpLevelZero(is_less, 0.5, 0.25);
  results[0] = shadows.SampleCmpLevelZero(is_less, 0.5, 0.75);
  results[1] = flat.Load(int2(1, 0));
  uint width, height;
  flat.GetDimensions(width, height);
  results[2] = width;
}

//--- a gather from a level
// COMPILE: -T ps_6_6 -spirv
// VERIFY: -T ps_6_6
// CHECK: OpCapability ImageGatherBiasLodAMD
// CHECK: OpImageGather {{.*}} Lod|ConstOffset %float_2
Texture2D colors;
SamplerState smooth;

float4 main(float2 place : PLACE) : SV_Target {
  return colors.GatherLevel(smooth, place, 2, 1); // expected-error {{no operation that takes all the operands of 'GatherLevel'}}
}

//--- what is write-only is not read
// VERIFY: -T cs_6_6
// VERIFY: -T cs_6_6 -spirv
WTexture2D<float2> image;
WStructuredBuffer<int> counts;

[numthreads(1, 1, 1)] void main() {
  image[uint2(0, 0)].x = 1;     // expected-error {{'image' is write-only}}
  InterlockedAdd(counts[0], 1); // expected-error {{'counts' is write-only}}
}

//--- what Vulkan lacks
// VERIFY: -T ps_6_6 -spirv
TextureRect<float> rectangle;                               // expected-error {{SPIR-V has such an image, but Vulkan does not}}
[[vk::image_format("rgb32f")]] RWTexture2D<float3> triples; // expected-error {{Vulkan has no image format with this number}}
RWTexture2D<float3> unguessed;

void main() { triples[uint2(0, 0)] = unguessed[uint2(0, 0)] + rectangle[uint2(0, 0)]; }

//--- what neither target computes with
// VERIFY: -T lib_6_6 -enable-16bit-types
StructuredBuffer<bfloat16_t> weights; // expected-error {{neither target can compute with a scalar like 'bfloat16_t'}}
float8_t4 small;                      // expected-error {{neither target can compute with a scalar like 'float8_t'}}
