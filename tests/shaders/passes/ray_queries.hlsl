// Ray queries that are chosen at run time.
RaytracingAccelerationStructure scene;
RWBuffer<uint> words;
#define COMPUTE [numthreads(1, 1, 1)] void main(uint i : SV_GroupID)

//--- an array with a run-time index
// COMPILE(DXIL): -T cs_6_5
// COMPILE(SPIRV): -T cs_6_5 -spirv -fspv-target-env=vulkan1.2
// DXIL-COUNT-3: allocateRayQuery(i32 178, i32 1)
// DXIL: [[QUERY:%[0-9]+]] = load i32
// DXIL: rayQuery_TraceRayInline(i32 179, i32 [[QUERY]],
// DXIL-NOT: rayQuery_TraceRayInline(i32 179
// SPIRV: OpSwitch {{%[^ ]+}} {{%[^ ]+}} 1 {{%[^ ]+}} 2 {{%[^ ]+$}}
// SPIRV-COUNT-3: OpRayQueryInitializeKHR
// SPIRV-COUNT-3: OpRayQueryGetIntersectionObjectToWorldKHR
// SPIRV: OpPhi %mat4v3float
COMPUTE {
  RayQuery<1> queries[3];
  queries[i].TraceRayInline(scene, 0, 255, (RayDesc)0);
  words[0] = queries[words[1]].CommittedObjectToWorld4x3()[3].x;
}

//--- one of two
// COMPILE(DXIL): -T cs_6_5
// COMPILE(SPIRV): -T cs_6_5 -spirv -fspv-target-env=vulkan1.2
// DXIL: rayQuery_TraceRayInline(i32 179, i32 [[NEAR:%[0-9]+]], {{.*}} i32 0, i32 1,
// DXIL: rayQuery_TraceRayInline(i32 179, i32 [[FAR:%[0-9]+]], {{.*}} i32 0, i32 2,
// DXIL: [[CHOSEN:%[0-9]+]] = select i1 {{%[0-9]+}}, i32 [[NEAR]], i32 [[FAR]]
// DXIL: rayQuery_Proceed.i1(i32 180, i32 [[CHOSEN]])
// SPIRV: OpRayQueryInitializeKHR [[NEAR:%[^ ]+]] {{.*}} %uint_0 %uint_1
// SPIRV: OpRayQueryInitializeKHR [[FAR:%[^ ]+]] {{.*}} %uint_0 %uint_2
// SPIRV-DAG: OpRayQueryProceedKHR %bool [[NEAR]]
// SPIRV-DAG: OpRayQueryProceedKHR %bool [[FAR]]
COMPUTE {
  RayQuery<0> near, far;
  near.TraceRayInline(scene, 0, 1, (RayDesc)0);
  far.TraceRayInline(scene, 0, 2, (RayDesc)0);
  RayQuery<0> chosen = i == 7 ? near : far;
  words[0] = chosen.Proceed();
}

//--- no query
// VERIFY: -T cs_6_5
struct Holder { RayQuery<0> query; };
COMPUTE { ((Holder)0).query.Abort(); } // expected-error {{this ray query is used before it is given a value}}

//--- too many to choose among
// VERIFY: -T cs_6_5 -spirv -fspv-target-env=vulkan1.2
COMPUTE {
  RayQuery<0> queries[200];
  [unroll] for (int k = 0; k < 100; ++k)
    queries[i + k].Abort(); // expected-error {{choosing among ray queries makes more than 16384 calls}}
}

//--- a query that the application would give
// VERIFY: -T cs_6_5
struct Holder { RayQuery<0> query; };
Holder given; // expected-error {{the application cannot give a 'RayQuery}}
COMPUTE { given.query.Abort(); }
