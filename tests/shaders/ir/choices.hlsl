// The code that a choice between resources becomes, and its limits.
Texture2D day, night, layers[4];
SamplerState sharp, smooth;
bool is_dark;
#define MAIN float4 main(float2 uv : UV, nointerpolation uint i : I) : SV_Target

//--- a uniform choice keeps its implicit level, and a texture keeps its sampler
// COMPILE: -T ps_6_0 -spirv
// COMPILE: -T ps_6_0 -spirv -Od
// CHECK-NOT: OpDPdx
// CHECK-COUNT-2: OpImageSampleImplicitLod
// CHECK-NOT: OpImageSample
MAIN {
  Texture2D sky = day;
  SamplerState filter = sharp;
  if (is_dark) {
    sky = night;
    filter = smooth;
  }
  return sky.Sample(filter, uv);
}

//--- so does a choice by an input that is not interpolated
// COMPILE: -T ps_6_0
// CHECK-NOT: ; Deriv
// CHECK-COUNT-2: ; Sample{{$|\(}}
MAIN { return (i ? night : day).Sample(sharp, uv); }

//--- any other choice takes its derivatives first
// COMPILE: -T ps_6_0
// CHECK: ; DerivCoarseX
// CHECK: br i1
// CHECK-COUNT-2: ; SampleGrad
MAIN {
  uint status;
  const float4 color = (uv.x > 0 ? night : day).Sample(sharp, uv, 0, 1, status);
  return CheckAccessFullyMapped(status) ? color : 0;
}

//--- feedback is written only by the lanes that chose it
// COMPILE: -T ps_6_5
// CHECK: ; DerivCoarseX
// CHECK-COUNT-2: ; WriteSamplerFeedbackGrad
FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> near, far;
MAIN {
  (uv.x > 0 ? near : far).WriteSamplerFeedbackBias(i ? day : night, sharp, uv, 1);
  return 0;
}

//--- an element at a constant index needs no indexing
// COMPILE: -T ps_6_0 -spirv
// CHECK-NOT: Indexing
// CHECK: OpMemoryModel
static const Texture2D table[3] = {layers[3], day, layers[1]};
MAIN { return table[i].Load(0) + (i ? layers[2] : night).Load(1); }

//--- the heap on Vulkan
// COMPILE: -T ps_6_6 -spirv
// CHECK: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-COUNT-2: OpImageQueryLod
MAIN {
  Texture2D sky = day;
  if (uv.x > 0)
    sky = ResourceDescriptorHeap[NonUniformResourceIndex(i)];
  return sky.CalculateLevelOfDetail(sharp, uv);
}

//--- flattened textures keep their combined samplers
// COMPILE: -T ps_6_0 -spirv -fspv-flatten-resource-arrays
// CHECK-COUNT-3: OpImageSampleImplicitLod
// CHECK-NOT: OpImageSample
[[vk::combinedImageSampler, vk::binding(20)]] Texture2D maps[3];
[[vk::combinedImageSampler, vk::binding(20)]] SamplerState filters[3];
MAIN { return maps[i].Sample(filters[i], uv); }

//--- a loop is not unrolled for a choice that it does not decide
// COMPILE: -T ps_6_0 -spirv
// CHECK-COUNT-4: OpImageFetch
// CHECK-NOT: OpImageFetch
MAIN {
  const Texture2D sky = i ? night : day;
  float4 sum = 0;
  for (uint x = 0; x < 100; ++x)
    sum += sky[uint2(x, 0)] + (x < i ? night : day)[uint2(0, x)];
  return sum;
}

//--- a barrier stays outside any branch
// COMPILE: -T cs_6_8
// CHECK-NOT: br i1
// CHECK: ; BarrierByMemoryType
RWBuffer<uint> a, b;
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) { Barrier(i ? a : b, GROUP_SYNC | DEVICE_SCOPE); }

//--- acceleration structures
// COMPILE: -T ps_6_5
// CHECK-COUNT-2: ; RayQuery_TraceRayInline
RaytracingAccelerationStructure near, far;
MAIN {
  RayQuery<0> query;
  query.TraceRayInline(i ? near : far, 0, 255, (RayDesc)1);
  return query.Proceed();
}

//--- a message names the call as written
// VERIFY: -T vs_6_0
float4 main(uint i : I) : SV_Position {
  return (i ? night : day).Sample(sharp, i); // expected-error {{'Sample' is not allowed in a vertex shader}}
}

//--- no alternative exists
// VERIFY: -T ps_6_0 -spirv -fspv-flatten-resource-arrays
Texture2D others[2];
MAIN { return (i ? layers[i * 0 + 7] : others[i * 0 + 7]).Load(0); } // expected-error {{cannot be resolved to one global resource}}

//--- too many alternatives
// VERIFY: -T ps_6_0 -spirv -fspv-flatten-resource-arrays
Texture2D many[2000000000];
MAIN { return many[i].Load(0); } // expected-error {{this chooses among more than 1024 resources}}

//--- too many copies
// VERIFY: -T ps_6_0 -spirv -fspv-flatten-resource-arrays
Texture2D many[1000];
MAIN {
  float4 sum = 0;
  [unroll] for (uint x = 0; x < 40; ++x)
    sum += many[i][uint2(x, 0)]; // expected-error {{need more than 32768 copies of their uses}}
  return sum;
}
