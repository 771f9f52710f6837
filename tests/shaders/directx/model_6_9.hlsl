// The code and the errors of shader model 6.9. long_vectors.hlsl executes long vectors.

//--- a long vector is one operand
// COMPILE: -T cs_6_9
// CHECK: rawBufferVectorLoad.v1024f32(i32 303,
// CHECK-NOT: extractelement
// CHECK: call <1024 x float> @dx.op.unary.v1024f32(i32 13,
// CHECK-NEXT: fmul {{.*}}<1024 x float>
// CHECK-NEXT: rawBufferVectorStore.v1024f32(i32 304,
RWByteAddressBuffer data;
[numthreads(1, 1, 1)] void main() { data.Store(0, 2 * sin(data.Load<vector<float, 1024> >(0))); }

//--- short vectors in buffers, and tests of halves
// COMPILE(OLD): -T cs_6_8 -enable-16bit-types
// COMPILE(NEW): -T cs_6_9 -enable-16bit-types
// OLD: rawBufferLoad.f16(
// NEW: rawBufferVectorLoad.v2f16(
// OLD: isSpecialFloat.f32(i32 8,
// NEW: isSpecialFloat.f16(i32 8,
// CHECK: rawBufferStore.i32(
RWByteAddressBuffer data;
[numthreads(1, 1, 1)] void main() { data.Store(0, any(isnan(data.Load<half2>(0)))); }

//--- long vectors in an exported function
// COMPILE: -T lib_6_9
// CHECK: define <11 x float> @"\01?scale@@YA?AV?$vector@M$0L@@@V1@AIAV?$vector@_N$04@@@Z"(<11 x float> %0, ptr
// CHECK: store <5 x i32>
// CHECK: ret <11 x float>
export vector<float, 11> scale(vector<float, 11> v, inout vector<bool, 5> flags) {
  flags = !flags;
  return v * 2;
}

//--- where long vectors cannot be
// VERIFY: -T lib_6_9
struct Long { vector<float, 5> v[2]; };
vector<float, 1025> a; // expected-error {{a vector has 1 to 1024 components, not 1025}}
matrix<float, 5, 1> b; // expected-error {{a matrix has 1 to 4 components each way, not 5}}
Long c; // expected-error {{a buffer of constants cannot hold 'Long', since its vectors have at most 4 components}}
cbuffer D { vector<int, 8> d; } // expected-error {{a buffer of constants cannot hold 'vector<int, 8>'}}
ConstantBuffer<Long> e; // expected-error {{a buffer of constants cannot hold a vector of more than 4 components}}
Buffer<vector<float, 5> > f; // expected-error {{must fit in four 32-bit words}}
void g(inout PointStream<Long> s) {} // expected-error {{PointStream cannot hold 'Long'}}
void h(Long data) { CallShader(0, data); } // expected-error {{data that shaders pass to each other cannot hold 'Long'}}

//--- long vectors in signatures and payloads
// VERIFY: -T lib_6_9
struct Long { vector<float, 5> v : V; };
[shader("vertex")] Long a() { return (Long)0; } // expected-error {{the result of a shader cannot hold 'Long'}}

//--- a long vector in a payload
// VERIFY: -T lib_6_9
struct Long { vector<float, 5> v; };
[shader("miss")] void b(inout Long payload) {} // expected-error {{a parameter of a shader cannot hold 'Long'}}

//--- other models and targets
// VERIFY(old): -T lib_6_8
// VERIFY(vulkan): -T lib_6_9 -spirv
// old-error@+2 {{a vector of 5 components needs shader model 6.9}}
// vulkan-error@+1 {{a vector of 5 components is available only for DirectX}}
static vector<float, 5> a;
// old-error@+2 {{'dx::HitObject' needs shader model 6.9}}
// vulkan-error@+1 {{'dx::HitObject' is available only for DirectX}}
void b() { dx::HitObject hit; }
// old-error@+1 {{RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS needs shader model 6.9}}
void c() { RayQuery<0, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> query; }

//--- older shaders may use the name dx
// COMPILE: -T ps_6_0
// CHECK: float 2.000000e+00
static const float dx = 2;
struct HitObject { float t; };
float main() : SV_Target { HitObject hit = {dx}; return hit.t; }

//--- tracing, reordering and invoking
// COMPILE: -T lib_6_9
// CHECK: [[NOP:%[0-9]+]] = call %dx.types.HitObject @dx.op.hitObject_MakeNop(i32 266)
// CHECK: [[HIT:%[0-9]+]] = call %dx.types.HitObject @dx.op.hitObject_TraceRay.struct.Payload(i32 262, %dx.types.Handle %{{[0-9]+}}, i32 1, i32 2, i32 3, i32 4, i32 5, float 6.0
// CHECK: maybeReorderThread(i32 268, %dx.types.HitObject [[HIT]], i32 0, i32 0)
// CHECK: maybeReorderThread(i32 268, %dx.types.HitObject [[NOP]], i32 7, i32 3)
// CHECK: [[OTHER:%[0-9]+]] = call %dx.types.HitObject @dx.op.hitObject_SetShaderTableIndex(i32 287, %dx.types.HitObject [[HIT]], i32 9)
// CHECK: maybeReorderThread(i32 268, %dx.types.HitObject [[HIT]], i32 1, i32 2)
// CHECK: hitObject_Invoke.struct.Payload(i32 267, %dx.types.HitObject [[OTHER]], ptr
// CHECK: [[SEEN:%[0-9]+]] = load float
// CHECK: hitObject_Attributes.struct.BuiltInTriangleIntersectionAttributes(i32 289, %dx.types.HitObject [[HIT]], ptr
// CHECK: hitObject_StateMatrix.f32(i32 279, %dx.types.HitObject [[OTHER]], i32 1, i32 3)
// CHECK: bufferStore.f32({{.*}} float [[SEEN]],
struct Payload { float seen; };
RaytracingAccelerationStructure scene;
RWBuffer<float3> results;
using namespace dx;
[shader("raygeneration")] void main() {
  const RayDesc ray = {6, 0, 0, 0, 0, 0, 1, 9};
  Payload payload = {0};
  const dx::HitObject hit = HitObject::TraceRay(scene, 1, 2, 3, 4, 5, ray, payload);
  dx::MaybeReorderThread(hit);
  MaybeReorderThread(7, 3);
  HitObject other = hit;
  other.SetShaderTableIndex(9);
  dx::MaybeReorderThread(hit, 1, 2);
  other.Invoke(other, payload);
  BuiltInTriangleIntersectionAttributes attributes;
  hit.GetAttributes(attributes);
  results[0] = float3(payload.seen, attributes.barycentrics.y, other.GetObjectToWorld4x3()[3][1]);
}

//--- hit objects are chosen at run time
// COMPILE: -T lib_6_9
// CHECK-DAG: alloca [2 x %dx.types.HitObject]
// CHECK-DAG: [[NOP:%[0-9]+]] = call %dx.types.HitObject @dx.op.hitObject_MakeNop
// CHECK: store %dx.types.HitObject [[NOP]]
// CHECK: hitObject_MakeMiss(i32 265, i32 1, i32 2,
// CHECK: phi %dx.types.HitObject {{.*}}[[NOP]],
// CHECK: load %dx.types.HitObject
RWBuffer<uint> words;
struct Tagged { dx::HitObject hit; uint tag; };
[shader("raygeneration")] void main() {
  dx::HitObject hits[2];
  hits[words[0]] = dx::HitObject::MakeMiss(1, 2, (RayDesc)0);
  Tagged last = {dx::HitObject(), 1};
  while (words[last.tag++] != last.hit.GetHitKind())
    last.hit = words[1] ? hits[words[2]] : last.hit;
  words[0] = last.hit.IsMiss();
}

//--- a table of empty hit objects
// COMPILE: -T lib_6_9
// CHECK-NOT: constant {{.*}}HitObject
// CHECK: [[NOP:%[0-9]+]] = call %dx.types.HitObject @dx.op.hitObject_MakeNop
// CHECK: maybeReorderThread(i32 268, %dx.types.HitObject [[NOP]],
[shader("raygeneration")] void main() {
  dx::HitObject hits[2];
  dx::MaybeReorderThread(hits[DispatchRaysIndex().x]);
}

//--- a hit object that would outlive a call
// VERIFY: -T lib_6_9
static dx::HitObject kept;
// expected-error@+1 {{a static hit object that an exported function changes}}
export void f() { kept.SetShaderTableIndex(1); }

//--- a const hit object
// VERIFY: -T lib_6_9
void f(const dx::HitObject hit) { hit.SetShaderTableIndex(1); } // expected-error {{'hit'}}

//--- the stages that reorder
// VERIFY: -T lib_6_9
struct Payload { float seen; };
[shader("miss")] void a(inout Payload payload) {
  dx::MaybeReorderThread(1, 1); // expected-error {{'dx::MaybeReorderThread' is not allowed in a miss shader}}
}
[shader("anyhit")] void b(inout Payload payload, Payload attributes) {
  dx::HitObject hit;
  payload.seen = hit.IsHit(); // expected-error {{'IsHit' is not allowed in a anyhit shader}}
}

//--- what the validator would refuse
// VERIFY: -T lib_6_9
struct Payload { float seen; };
[shader("miss")] void a(inout Payload payload) {
  // expected-error@+1 {{a root constant whose offset is not a multiple of 4}}
  payload.seen = dx::HitObject::MakeNop().LoadLocalRootTableConstant(6);
}

//--- reordercoherent
// COMPILE(DXIL): -T lib_6_9
// COMPILE(SPIRV): -T lib_6_9 -spirv -fspv-target-env=vulkan1.2
// VERIFY(old): -T lib_6_8
// DXIL: %dx.types.ResourceProperties { i32 69643, i32 0 }
// DXIL: barrierByMemoryType(i32 244, i32 1, i32 8)
// DXIL: !{i32 4, i1 true}
// SPIRV: OpDecorate %data Coherent
// SPIRV: OpMemoryBarrier
reordercoherent RWByteAddressBuffer data; // old-error {{reordercoherent: shader model 6.9 or later is needed}}
[shader("raygeneration")] void main() {
  data.Store(0, 1);
  Barrier(UAV_MEMORY, REORDER_SCOPE);
}

//--- the scope of reordering
// VERIFY(old): -T lib_6_8
// VERIFY: -T lib_6_9
// old-error@+1 {{REORDER_SCOPE: shader model 6.9 or later is needed}}
[shader("raygeneration")] void a() { Barrier(UAV_MEMORY, REORDER_SCOPE); }
// expected-error@+1 {{a compute shader cannot have a barrier with these flags}}
[shader("compute")] [numthreads(1, 1, 1)] void b() { Barrier(UAV_MEMORY, REORDER_SCOPE); }

//--- opacity micromaps
// COMPILE(DXIL): -T lib_6_9
// COMPILE(SPIRV): -T lib_6_9 -spirv -fspv-target-env=vulkan1.2
// DXIL-DAG: allocateRayQuery2(i32 258, i32 1024, i32 1)
// DXIL-DAG: allocateRayQuery(i32 178, i32 1)
// SPIRV: OpCapability RayTracingOpacityMicromap
RaytracingAccelerationStructure scene;
RaytracingPipelineConfig1 config = {1, RAYTRACING_PIPELINE_FLAG_ALLOW_OPACITY_MICROMAPS};
template <uint Ray, uint Query> void start(RayQuery<Ray, Query> query) { query.TraceRayInline(scene, 0, Query, (RayDesc)0); }
[shader("raygeneration")] void main() {
  RayQuery<RAY_FLAG_FORCE_OMM_2_STATE, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> with;
  RayQuery<1, RAYQUERY_FLAG_NONE> without;
  RayQuery<1> same = without;
  start(with);
  start(same);
}

//--- the flags of a query
// VERIFY: -T lib_6_9
void f() {
  // expected-error@+1 {{a ray query with RAY_FLAG_FORCE_OMM_2_STATE needs RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS}}
  RayQuery<RAY_FLAG_FORCE_OMM_2_STATE> a;
  RayQuery<0, 2> b; // expected-error {{2 is not a combination of RAYQUERY_FLAG values}}
  RayQuery<0, 1> c;
  RayQuery<0> d = c; // expected-error {{cannot convert from 'RayQuery<0, 1>' to}}
}
