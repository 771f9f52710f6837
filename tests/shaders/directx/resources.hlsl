//--- handles by shader model
// COMPILE(OLD): -T cs_6_0
// COMPILE(NEW): -T cs_6_6
// CHECK: ; source t3 1 4 Buffer<float4>
// CHECK: ; target u0 0 1 RWBuffer<float4>
// OLD: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 5, i1 false)
// OLD: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 %{{.*}}, i1 true)
// NEW: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 3, i32 6, i32 1, i8 0 }, i32 5, i1 false)
// NEW-NEXT: @dx.op.annotateHandle(i32 216, {{.*}} { i32 10, i32 1033 })
Buffer<float4> source[4] : register(t3, space1);
RWBuffer<float4> target;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { target[0] = source[2][0] + source[NonUniformResourceIndex(i)][1]; }

//--- one handle serves both branches
// COMPILE: -T cs_6_0
// CHECK: call {{.*}}createHandle
// CHECK-NOT: call {{.*}}createHandle
RWByteAddressBuffer data;
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  [branch] if (i) data.Store(0, 1); else data.Store2(8, 2);
}

//--- the descriptor heap
// COMPILE: -T cs_6_6
// CHECK: ; Needs: Resource descriptor heap indexing
// CHECK: @dx.op.createHandleFromHeap(i32 218, i32 7, i1 false, i1 false)
[numthreads(1, 1, 1)] void main() {
  RWBuffer<uint> target = ResourceDescriptorHeap[7];
  target[0] = 1;
}

//--- a row of constants is loaded once
// COMPILE: -T ps_6_0
// CHECK: [[ROW:%.*]] = call {{.*}}cbufferLoadLegacy.f32(i32 59, {{.*}}, i32 1)
// CHECK-NOT: call {{.*}}cbufferLoadLegacy
// CHECK: extractvalue {{.*}} [[ROW]], 3
cbuffer Constants { float2 unused; float3 color; float alpha; };
float4 main() : SV_Target { return float4(color, alpha); }

//--- a column-major matrix has a row for each column
// COMPILE: -T ps_6_0
// CHECK-DAG: cbufferLoadLegacy.f32(i32 59, {{.*}}, i32 0)
// CHECK-DAG: cbufferLoadLegacy.f32(i32 59, {{.*}}, i32 1)
// CHECK-DAG: select
column_major float3x2 columns;
float2 main(nointerpolation uint row : ROW) : SV_Target { return columns[row]; }

//--- structured buffers by shader model
// COMPILE(OLD): -T cs_6_0
// COMPILE(NEW): -T cs_6_3
// OLD: @dx.op.bufferLoad.i32(i32 68, {{.*}}, i32 1, i32 16)
// OLD: @dx.op.makeDouble.f64
// OLD: @dx.op.bufferStore.f32(i32 69, {{.*}}, i32 0, i32 0, {{.*}}, float undef, i8 7)
// NEW: @dx.op.rawBufferLoad.f64(i32 139, {{.*}}, i32 1, i32 16, i8 1, i32 8)
// NEW: @dx.op.rawBufferStore.f32(i32 140, {{.*}}, i32 0, i32 0, {{.*}}, float undef, i8 7, i32 4)
struct Item { float3 position; double weight; };
RWStructuredBuffer<Item> items;
[numthreads(1, 1, 1)] void main() { items[0].position = (float)items[1].weight; }

//--- sampling fills each operand by its role
// COMPILE: -T ps_6_0
// CHECK: ; Needs: Tiled resources
// CHECK: @dx.op.sampleBias.f32(i32 61, {{.*}}, float 1.0{{.*}}, float 2.0{{.*}}, float 3.0{{.*}}, float undef, i32 -1, i32 4, i32 undef, float 5.0{{.*}}, float 6.0
Texture2DArray layers;
SamplerState filter;
float4 main() : SV_Target { return layers.SampleBias(filter, float3(1, 2, 3), 5, int2(-1, 4), 6); }

//--- four offsets take four gathers
// COMPILE: -T ps_6_0
// CHECK-COUNT-4: call {{.*}}@dx.op.textureGather.f32(i32 73, {{.*}}, i32 1)
Texture2D image;
SamplerState filter;
float4 main(float2 at : AT) : SV_Target { return image.GatherGreen(filter, at, 0, 1, 2, 3); }

//--- 64-bit atomics
// COMPILE: -T cs_6_6
// CHECK: ; Needs: 64-bit atomics on typed resources
// CHECK: ; Needs: 64-bit atomics on groupshared memory
// CHECK: atomicrmw umax
// CHECK: @dx.op.atomicBinOp.i64(i32 78, {{.*}}, i32 7, i32 1, i32 2, i32 undef, i64 %
RWTexture2D<uint64_t> depths;
groupshared uint64_t nearest;
[numthreads(1, 1, 1)] void main() {
  uint64_t before;
  InterlockedMax(nearest, 5, before);
  InterlockedMax(depths[uint2(1, 2)], before);
}

//--- an element that is reached both ways stays non-uniform
// COMPILE: -T lib_6_3
// CHECK: getelementptr {{.*}}!dx.nonuniform
Buffer<float> buffers[4];
export float sum(uint i) { return buffers[i][0] + buffers[NonUniformResourceIndex(i)][1]; }
