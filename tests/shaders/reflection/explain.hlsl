// COMPILE(DEFAULT): -T ps_6_0 -spirv --explain
// COMPILE(DEFAULT): -T ps_6_0 --explain
// COMPILE(AGREED): -T ps_6_0 -spirv --explain -fvk-use-dx-layout
// CHECK: main: pixel shader
// CHECK: in index uint INDEX location 0
// CHECK: lights StructuredBuffer<Light> t3, space0 set 0, binding 3 storage_buffer
// CHECK: idle Texture2D<float4> - set 0, binding 1 sampled_image unused
// CHECK: Layout of Frame: the same on both targets
// DEFAULT: Layout of lights: DIFFERS; -fvk-use-dx-layout makes Vulkan's agree
// DEFAULT: direction float3 0 0{{$}}
// DEFAULT: color float3 12 16 differs
// AGREED: Layout of lights: the same on both targets
struct Light { float3 direction; float3 color; };
cbuffer Frame { float3 tint; };
StructuredBuffer<Light> lights : register(t3);
Texture2D idle;
float3 main(uint index : INDEX) : SV_Target { return tint * lights[index].color; }
