// -fspv-use-vulkan-memory-model

//--- accesses, atomics and barriers
// COMPILE: -T cs_6_0 -spirv -fspv-target-env=vulkan1.1 -fspv-use-vulkan-memory-model
// EXECUTE:
// VULKAN: -fspv-use-vulkan-memory-model
// DATA image: size=8x1 0*8
// DATA coherent_image: size=8x1 0*8
// EXPECT total: 112 8
groupshared uint group[8];
RWStructuredBuffer<uint> plain, total;
globallycoherent RWStructuredBuffer<uint> coherent;
RWTexture2D<uint> image;
globallycoherent RWTexture2D<uint> coherent_image;
[numthreads(8, 1, 1)] void main(uint id : SV_GroupIndex) {
  group[id] = id;
  plain[id] = id;
  coherent[id] = id;
  image[uint2(id, 0)] = id;
  coherent_image[uint2(id, 0)] = 1;
  AllMemoryBarrierWithGroupSync();
  const uint other = 7 - id;
  InterlockedAdd(total[0], group[other] + plain[other] + coherent[other] + image[uint2(other, 0)]);
  InterlockedAdd(total[1], coherent_image[uint2(other, 0)]);
}
// CHECK: OpExtension "SPV_KHR_vulkan_memory_model"
// CHECK: OpMemoryModel Logical Vulkan
// CHECK-NOT: Coherent
// CHECK: OpStore %{{[^ ]+}} %{{[^ ]+}} NonPrivatePointer
// CHECK: OpStore %{{[^ ]+}} %{{[^ ]+}} NonPrivatePointer
// CHECK: OpStore {{.*}} MakePointerAvailable{{.*}}NonPrivatePointer{{.*}} %uint_5
// CHECK: OpImageWrite {{.*}} NonPrivateTexel
// CHECK: OpImageWrite {{.*}} MakeTexelAvailable{{.*}}NonPrivateTexel{{.*}} %uint_5
// CHECK: OpControlBarrier %uint_2 %uint_5 %uint_26952
// CHECK: OpLoad {{.*}} MakePointerVisible{{.*}}NonPrivatePointer{{.*}} %uint_5
// CHECK: OpAtomicIAdd %uint %{{[^ ]+}} %uint_5
// CHECK: OpImageRead {{.*}} MakeTexelVisible{{.*}}NonPrivateTexel{{.*}} %uint_5

//--- a built-in that changes
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
RWBuffer<uint> lanes;
[shader("raygeneration")] void start() { lanes[0] = WaveGetLaneIndex(); }
// CHECK-NOT: OpDecorate {{.*}} Volatile
// CHECK: OpLoad {{.*}} Volatile

//--- a patch's outputs
// COMPILE: -T hs_6_0 -spirv -fspv-target-env=vulkan1.2 -fspv-use-vulkan-memory-model
struct Point { float x : X; };
void factors(OutputPatch<Point, 2> points, out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = points[1].x; }
[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(2)]
[patchconstantfunc("factors")]
Point main(InputPatch<Point, 2> points, uint id : SV_OutputControlPointID) { return points[id]; }
// CHECK: OpControlBarrier %uint_2 %uint_2 %uint_28680
