//--- registers of different classes become one binding
// COMPILE: -T cs_6_0 --explain
// COMPILE: -T cs_6_0 --explain -spirv
// CHECK: source StructuredBuffer<float> t0, space0 set 0, binding 0 storage_buffer COLLIDES with result
// CHECK: result RWStructuredBuffer<float> u0, space0 set 0, binding 0 storage_buffer COLLIDES with source
// CHECK: other StructuredBuffer<float> t0, space1 set 1, binding 0 storage_buffer{{$}}
// CHECK: idle SamplerState s0, space1 set 1, binding 0 sampler unused
StructuredBuffer<float> source : register(t0);
RWStructuredBuffer<float> result : register(u0);
StructuredBuffer<float> other : register(t0, space1);
SamplerState idle : register(s0, space1);
[numthreads(1, 1, 1)] void main() { result[0] = source[0] + other[0]; }

//--- a shift parts them
// COMPILE: -T cs_6_0 --explain -spirv -fvk-u-shift 8 0
// CHECK: Resources
// CHECK-NOT: COLLIDES
StructuredBuffer<float> source : register(t0);
RWStructuredBuffer<float> result : register(u0);
[numthreads(1, 1, 1)] void main() { result[0] = source[0]; }

//--- a counter
// COMPILE: -T cs_6_0 --explain
// CHECK: queue {{.*}} counter COLLIDES with source
// CHECK: source {{.*}} COLLIDES with the counter of queue
[[vk::binding(0), vk::counter_binding(1)]] AppendStructuredBuffer<float> queue;
[[vk::binding(1)]] StructuredBuffer<float> source;
[numthreads(1, 1, 1)] void main() { queue.Append(source[0]); }

//--- a texture and a sampler that are not declared as combined
// COMPILE: -T ps_6_0 --explain -spirv
// CHECK: image {{.*}} COLLIDES with nearest
Texture2D image : register(t0);
SamplerState nearest : register(s0);
float4 main() : SV_Target { return image.Sample(nearest, 0); }

//--- a combined descriptor and a heap share on purpose
// COMPILE: -T ps_6_6 --explain -spirv
// CHECK: Resources
// CHECK-NOT: COLLIDES
[[vk::combinedImageSampler, vk::binding(0)]] Texture2D image;
[[vk::combinedImageSampler, vk::binding(0)]] SamplerState nearest;
float4 main() : SV_Target {
  Texture2D first = ResourceDescriptorHeap[0];
  Buffer<float4> second = ResourceDescriptorHeap[1];
  return image.Sample(nearest, 0) + first[uint2(0, 0)] + second[0];
}
