// What the front end works out for Vulkan alone.

//--- a struct's location goes on through its members
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpDecorate %in_var_A Location 2
// CHECK-DAG: OpDecorate %in_var_B Location 6
// CHECK-DAG: OpDecorate %in_var_C Location 8
// CHECK-DAG: OpDecorate %in_var_D Location 10
struct Inputs { float4x2 a : A; float2x4 b : B; nointerpolation double4 c : C; float d : D; };
float4 main([[vk::location(2)]] Inputs i) : SV_Target { return i.a[0].x + i.b[0] + (float)i.c.x + i.d; }
//--- texels of half have a 16-bit format
// COMPILE(GUESSED): -T cs_6_0 -spirv
// COMPILE(UNKNOWN): -T cs_6_0 -spirv -fspv-use-unknown-image-format
// GUESSED: OpTypeImage %float 2D 2 0 0 2 Rgba16f
// UNKNOWN: OpTypeImage %float 2D 2 0 0 2 Unknown
RWTexture2D<half4> image;
[numthreads(1, 1, 1)] void main() { image[uint2(0, 0)] = 1; }
