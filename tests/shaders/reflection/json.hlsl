//--- resources, for both targets from either
// COMPILE: -T cs_6_0 --reflect -
// COMPILE: -T cs_6_0 --reflect - -spirv
// CHECK: "stage": "compute",
// CHECK-NEXT: "thread_group": [
// CHECK-NEXT: 8,
// CHECK-NEXT: 4,
// CHECK: "name": "images",
// CHECK-NEXT: "type": "RWTexture2DArray<float2>",
// CHECK-NEXT: "count": 3,
// CHECK-NEXT: "used": true,
// CHECK: "shape": "Plane",
// CHECK-NEXT: "arrayed": true,
// CHECK: "register_class": "u",
// CHECK-NEXT: "register_number": 2,
// CHECK-NEXT: "space": 1,
// CHECK-NEXT: "descriptor_type": "D3D12_DESCRIPTOR_RANGE_TYPE_UAV",
// CHECK: "set": 4,
// CHECK-NEXT: "binding": 5,
// CHECK-NEXT: "descriptor_type": "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE",
// CHECK-NEXT: "descriptor_type_value": 3,
// CHECK-NEXT: "format": "rg32f"
// CHECK: "name": "idle",
// CHECK: "used": false,
// CHECK: "name": "lights",
// CHECK: "counter_binding": 9,
// CHECK: "directx": {
// CHECK: "array_stride": 24,
// CHECK: "vulkan": {
// CHECK: "array_stride": 32,
// CHECK: "name": "color",
// CHECK: "offset": 12,
// CHECK: "offset": 16,
struct Light { float3 direction; float3 color; };
[[vk::binding(5, 4)]] RWTexture2DArray<float2> images[3] : register(u2, space1);
SamplerState idle;
[[vk::counter_binding(9)]] ConsumeStructuredBuffer<Light> lights;
[numthreads(8, 4, 1)] void main() { images[1][uint3(0, 0, 0)] = lights.Consume().color.xy; }

//--- stage variables
// COMPILE: -T vs_6_0 --reflect -
// COMPILE: -T vs_6_0 --reflect - -spirv
// CHECK: "inputs": [
// CHECK: "name": "place",
// CHECK: "location": 0
// CHECK: "name": "uv",
// CHECK-NEXT: "semantic": "TEXCOORD",
// CHECK-NEXT: "semantic_index": 3,
// CHECK: "location": 4
// CHECK: "outputs": [
// CHECK: "system_value": true,
// CHECK-NOT: "location"
float4 main(float4x4 place : PLACE, float2 uv : TEXCOORD3) : SV_Position { return mul(place, uv.xyxy); }

//--- push and specialization constants
// COMPILE: -T ps_6_0 --reflect - -spirv
// CHECK: "push_constants": [
// CHECK: "name": "pushed",
// CHECK: "name": "scale",
// CHECK: "specialization_constants": [
// CHECK: "name": "bias",
// CHECK-NEXT: "id": 7,
// CHECK-NEXT: "type": "int",
// CHECK-NEXT: "default_value": "-2"
struct Pushed { float scale; };
[[vk::push_constant]] Pushed pushed;
[[vk::constant_id(7)]] const int bias = -2;
float main() : SV_Target { return pushed.scale + bias; }

//--- a source that tells the targets apart
// COMPILE: -T ps_6_0 --explain
// COMPILE: -T ps_6_0 --explain -spirv
// CHECK: numbers Buffer<float> t1, space0 set 0, binding 2
#ifdef __spirv__
Buffer<float> numbers : register(t2);
#else
Buffer<float> numbers : register(t1);
#endif
float main() : SV_Target { return numbers[0]; }

//--- a push constant moves DirectX's registers
// COMPILE: -T ps_6_0 --explain
// COMPILE: -T ps_6_0 --explain -spirv
// CHECK: Frame cbuffer b1, space0 set 0, binding 0
// CHECK: pushed Pushed push constants, 4 bytes
struct Pushed { float scale; };
[[vk::push_constant]] Pushed pushed;
cbuffer Frame { float time; };
float main() : SV_Target { return pushed.scale * time; }

//--- what only one target can compile
// COMPILE: -T ps_6_0 --explain -spirv
// CHECK: data Buffer<uint64_t> - set 0, binding 0
Buffer<uint64_t> data;
float main() : SV_Target { return vk::RawBufferLoad<float>(data[0]); }
