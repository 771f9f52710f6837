// Entry points, their modes, and their inputs and outputs.

//--- locations in the order written, with unread inputs left out
// COMPILE: -T ps_6_0 -spirv
// CHECK-NOT: in.var.UNREAD
// CHECK-DAG: OpDecorate %out_var_SV_Target2 Location 2
// CHECK-DAG: OpDecorate %in_var_BASIS Location 1
// CHECK-DAG: OpDecorate %in_var_WIDE Location 4
// CHECK-DAG: OpDecorate %in_var_WIDE Flat
// CHECK-DAG: OpDecorate %in_var_FLAG Location 6
// CHECK-DAG: OpDecorate %in_var_FLAG Flat
// CHECK-DAG: OpDecorate %in_var_EDGE Centroid
// CHECK-DAG: OpDecorate %in_var_EDGE NoPerspective
// CHECK-DAG: %in_var_FLAG = OpVariable %_ptr_Input_uint Input
float main(float unread : UNREAD, float3x2 basis : BASIS, nointerpolation double3 wide : WIDE, bool flag : FLAG,
           centroid noperspective float edge : EDGE) : SV_Target2 {
  return flag ? basis[2].y : (float)wide.z + edge;
}

//--- the rest take the locations that are free
// COMPILE: -T vs_6_0 -spirv
// CHECK-DAG: OpDecorate %in_var_A Location 2
// CHECK-DAG: OpDecorate %in_var_B Location 1
// CHECK-DAG: OpDecorate %in_var_C Location 0
float4 main(float a[2] : A, [[vk::location(1)]] float b : B, float c : C) : SV_Position { return a[1] + b + c; }

//--- clip distances are packed by semantic index
// COMPILE: -T vs_6_0 -spirv
// CHECK: %gl_ClipDistance = OpVariable %_ptr_Output__arr_float_uint_3 Output
// CHECK-DAG: %[[FIRST:[0-9]+]] = OpAccessChain %_ptr_Output_float %gl_ClipDistance %uint_0
// CHECK-DAG: OpStore %[[FIRST]] %float_7
// CHECK-DAG: %[[LAST:[0-9]+]] = OpAccessChain %_ptr_Output_float %gl_ClipDistance %uint_2
// CHECK-DAG: OpStore %[[LAST]] %float_9
void main(out float2 later : SV_ClipDistance1, out float earlier : SV_ClipDistance0) {
  later = float2(8, 9);
  earlier = 7;
}

//--- the layer before and after SPIR-V 1.5
// COMPILE(OLD): -T vs_6_0 -spirv
// COMPILE(NEW): -T vs_6_0 -spirv -fspv-target-env=vulkan1.2
// OLD: OpExtension "SPV_EXT_shader_viewport_index_layer"
// NEW: OpCapability ShaderLayer
// CHECK: BuiltIn Layer
uint main(uint instance : SV_InstanceID) : SV_RenderTargetArrayIndex { return instance; }

//--- depth, coverage and stencil
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: OpExecutionMode %main DepthReplacing
// CHECK-DAG: OpExecutionMode %main DepthGreater
// CHECK-DAG: OpExecutionMode %main StencilRefReplacingEXT
// CHECK-DAG: OpVariable %_ptr_Input__arr_uint_uint_1 Input
float main(uint coverage : SV_Coverage, out uint stencil : SV_StencilRef) : SV_DepthGreaterEqual {
  stencil = coverage;
  return 0.5;
}

//--- attributes at other places
// COMPILE: -T ps_6_1 -spirv
// CHECK-DAG: OpDecorate %in_var_CORNER PerVertexKHR
// CHECK-DAG: BuiltIn BaryCoordNoPersp
// CHECK-DAG: InterpolateAtOffset %in_var_UV
// CHECK-DAG: OpAccessChain %_ptr_Input_float %in_var_CORNER %uint_2
float2 main(float2 uv : UV, nointerpolation float corner : CORNER, noperspective float3 weights : SV_Barycentrics)
    : SV_Target {
  return EvaluateAttributeSnapped(uv, int2(1, -2)) + GetAttributeAtVertex(corner, 2) * weights.z;
}

//--- discard
// COMPILE(KILL): -T ps_6_0 -spirv
// COMPILE(DEMOTE): -T ps_6_0 -spirv -fspv-target-env=vulkan1.3
// COMPILE(DEMOTE): -T ps_6_0 -spirv -fspv-extension=SPV_EXT_demote_to_helper_invocation
// CHECK: OpBranchConditional
// KILL: OpKill
// DEMOTE: OpDemoteToHelperInvocation
// CHECK: Sin
float main(float x : X) : SV_Target {
  clip(x);
  return sin(x);
}

//--- quad operations in a thread group
// COMPILE(SQUARES): -T cs_6_6 -spirv -fspv-target-env=vulkan1.1 -fspv-extension=SPV_NV_compute_shader_derivatives -DHEIGHT=2
// COMPILE(ROWS): -T cs_6_6 -spirv -fspv-target-env=vulkan1.1 -DHEIGHT=1
// COMPILE(ROWS): -T cs_6_5 -spirv -fspv-target-env=vulkan1.1 -DHEIGHT=2
// SQUARES: DerivativeGroupQuads
// ROWS-NOT: DerivativeGroup
RWBuffer<uint> below;
[numthreads(4, HEIGHT, 1)] void main(uint i : SV_GroupIndex) { below[i] = QuadReadLaneAt(i, 2); }

//--- derivatives in a thread group
// COMPILE(QUADS): -T cs_6_6 -spirv -Vd -DHEIGHT=2
// COMPILE(LINEAR): -T cs_6_6 -spirv -Vd -DHEIGHT=1
// QUADS: DerivativeGroupQuads
// LINEAR: DerivativeGroupLinear
RWBuffer<float> slopes;
[numthreads(4, HEIGHT, 1)] void main(uint i : SV_GroupIndex) { slopes[i] = ddx(slopes[i]); }

//--- geometry streams
// COMPILE: -T gs_6_0 -spirv
// CHECK-DAG: OpExecutionMode %main InputLinesAdjacency
// CHECK-DAG: OpExecutionMode %main OutputPoints
// CHECK-DAG: OpExecutionMode %main OutputVertices 2
// CHECK-DAG: OpExecutionMode %main Invocations 3
// CHECK-DAG: OpDecorate %out_var_B Stream 1
// CHECK: OpEmitStreamVertex %uint_0
// CHECK: OpEmitStreamVertex %uint_1
// CHECK: OpEndStreamPrimitive %uint_1
struct First { float a : A; };
struct Second { float b : B; };
[maxvertexcount(2)] [instance(3)]
void main(lineadj First given[4], inout PointStream<First> first, inout PointStream<Second> second) {
  first.Append(given[3]);
  second.Append((Second)given[0].a);
  second.RestartStrip();
}

//--- hull and domain shaders agree on locations
// COMPILE(HULL): -T hs_6_0 -E hull -spirv
// COMPILE(DOMAIN): -T ds_6_0 -E domain -spirv
// HULL-DAG: OpExecutionMode %hull SpacingFractionalOdd
// HULL-DAG: OpExecutionMode %hull VertexOrderCcw
// HULL-DAG: OpDecorate %out_var_BULGE Location 0
// HULL-DAG: OpDecorate %out_var_BULGE Patch
// HULL-DAG: OpDecorate %out_var_HEIGHT Location 1
// HULL: OpControlBarrier
// DOMAIN-DAG: OpDecorate %in_var_BULGE Location 0
// DOMAIN-DAG: OpDecorate %in_var_HEIGHT Location 1
struct Point { float height : HEIGHT; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float bulge : BULGE; };
Patch constants(OutputPatch<Point, 3> points) { return (Patch)points[2].height; }
[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_ccw")] [outputcontrolpoints(3)]
[patchconstantfunc("constants")]
Point hull(InputPatch<Point, 3> points, uint i : SV_OutputControlPointID) { return points[i]; }
[domain("tri")] float4 domain(OutputPatch<Point, 3> points, Patch patch) : SV_Position {
  return points[1].height + patch.bulge + patch.inside;
}

//--- amplification and mesh shaders
// COMPILE(TASK): -T as_6_5 -E amplify -spirv -fspv-target-env=vulkan1.2
// COMPILE(MESH): -T ms_6_5 -E mesh -spirv -fspv-target-env=vulkan1.2
// MESH-DAG: OpExecutionMode %mesh OutputLines
// MESH-DAG: BuiltIn PrimitiveLineIndicesEXT
// MESH-DAG: OpDecorate %out_var_SHADE PerPrimitive
// CHECK: OpVariable {{.*}} TaskPayloadWorkgroupEXT
// TASK: OpEmitMeshTasksEXT %uint_2 %uint_1 %uint_1
// MESH: OpSetMeshOutputsEXT %uint_2 %uint_1
struct Payload { float shade; };
struct Vertex { float4 position : SV_Position; };
struct Primitive { float shade : SHADE; bool culled : SV_CullPrimitive; };
groupshared Payload sent;
[numthreads(1, 1, 1)] void amplify() {
  sent.shade = 1;
  DispatchMesh(2, 1, 1, sent);
}
[numthreads(1, 1, 1)] [outputtopology("line")]
void mesh(in payload Payload received, out vertices Vertex ends[2], out indices uint2 lines[1],
          out primitives Primitive primitive[1]) {
  SetMeshOutputCounts(2, 1);
  ends[0].position = ends[1].position = 1;
  lines[0] = uint2(0, 1);
  primitive[0].shade = received.shade;
  primitive[0].culled = false;
}

//--- a library of ray tracing stages
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2
// CHECK-DAG: OpEntryPoint RayGeneration{{KHR|NV}} %start "start"
// CHECK-DAG: OpEntryPoint Intersection{{KHR|NV}} %intersect "intersect"
// CHECK-DAG: OpEntryPoint AnyHit{{KHR|NV}} %judge "judge"
// CHECK-DAG: OpEntryPoint Callable{{KHR|NV}} %called "called"
// CHECK-DAG: Volatile
// CHECK-DAG: OpVariable {{.*}} ShaderRecordBuffer
// CHECK-DAG: OpTraceRayKHR
// CHECK-DAG: OpExecuteCallableKHR
// CHECK-DAG: OpReportIntersection
// CHECK-DAG: OpIgnoreIntersectionKHR
// CHECK-DAG: OpTerminateRayKHR
struct Data { float value; };
RaytracingAccelerationStructure scene;
[[vk::shader_record_ext]] ConstantBuffer<Data> record;
[shader("raygeneration")] void start() {
  Data data = {record.value};
  TraceRay(scene, 0, 0xFF, 0, 1, 0, (RayDesc)1, data);
  CallShader(0, data);
}
[shader("intersection")] void intersect() { ReportHit(RayTCurrent(), 0, (Data)ObjectToWorld3x4()[0].w); }
[shader("anyhit")] void judge(inout Data data, Data attributes) {
  if (attributes.value > data.value)
    IgnoreHit();
  AcceptHitAndEndSearch();
}
[shader("callable")] void called(inout Data data) { data.value += 1; }

//--- a ray query joins its own flags to the ray's
// COMPILE: -T cs_6_5 -spirv -fspv-target-env=vulkan1.2
// CHECK: OpCapability RayTraversalPrimitiveCullingKHR
// CHECK: %[[FLAGS:[0-9]+]] = OpBitwiseOr %uint %{{[0-9]+}} %uint_256
// CHECK: OpRayQueryInitializeKHR %{{[0-9]+}} %{{[0-9]+}} %[[FLAGS]]
// CHECK: OpRayQueryGetIntersectionCandidateAABBOpaqueKHR
// CHECK: OpRayQueryGetIntersectionObjectToWorldKHR %mat4v3float %{{[0-9]+}} %uint_1
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float3x4> found;
[numthreads(1, 1, 1)] void main(uint flags : SV_GroupIndex) {
  RayQuery<RAY_FLAG_SKIP_TRIANGLES> query;
  query.TraceRayInline(scene, flags, 0xFF, (RayDesc)1);
  while (query.Proceed())
    if (query.CandidateProceduralPrimitiveNonOpaque())
      query.CommitProceduralPrimitiveHit(1);
  found[0] = query.CommittedObjectToWorld3x4();
}

//--- exported functions
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=universal1.5
// CHECK: OpDecorate %twice LinkageAttributes "twice" Export
// CHECK: OpFunctionParameter %float
// CHECK: %[[CALLS:[0-9]+]] = OpFunctionParameter %_ptr_Function_v2uint
// CHECK: OpStore %[[CALLS]]
// CHECK: OpReturnValue
export float twice(float x, inout uint2 calls) {
  ++calls.y;
  return 2 * x;
}

//--- inline SPIR-V, named built-ins and printing
// COMPILE: -T vs_6_0 -spirv
// CHECK-DAG: OpCapability DeviceGroup
// CHECK-DAG: OpExtension "SPV_KHR_device_group"
// CHECK-DAG: OpDecorate %{{[^ ]+}} BuiltIn DeviceIndex
// CHECK-DAG: OpDecorate %{{[^ ]+}} BuiltIn PointSize
// CHECK-DAG: OpDecorate %out_var_TINT Component 1
// CHECK-DAG: %[[FORMAT:[0-9]+]] = OpString "size %f"
// CHECK-DAG: OpExtInst %float %{{[0-9]+}} Asinh
// CHECK-DAG: OpCompositeExtract %float %{{[0-9]+}} 2
// CHECK-DAG: OpExtInst %void %{{[0-9]+}} 1 %[[FORMAT]]
[[vk::ext_instruction(22, "GLSL.std.450")]] float asinh(float x);
[[vk::ext_instruction(81)]] float component(float3 whole, [[vk::ext_literal]] uint index);
[[vk::ext_capability(4437)]] [[vk::ext_extension("SPV_KHR_device_group")]] [[vk::ext_builtin_input(4438)]]
static const int device;
void main(float3 p : P, [[vk::builtin("PointSize")]] out float size : SIZE, [[vk::ext_decorate(31, 1)]] out float tint : TINT) {
  size = asinh(component(p, 2));
  tint = device;
  printf("size %f", size);
}

//--- an amplification shader that does not dispatch
// COMPILE: -T as_6_5 -spirv -fspv-target-env=vulkan1.3
// CHECK: OpEmitMeshTasksEXT %uint_0 %uint_0 %uint_0
[numthreads(1, 1, 1)] void main() {}

//--- a mesh shader without outputs
// COMPILE: -T ms_6_5 -spirv -fspv-target-env=vulkan1.3
// CHECK: OutputVertices 1
// CHECK: OutputPrimitives{{NV|EXT}} 1
[numthreads(1, 1, 1)] [outputtopology("triangle")] void main() {}

//--- a mesh shader's shading rate
// COMPILE: -T ms_6_5 -spirv -fspv-target-env=vulkan1.3
// CHECK: BuiltIn PrimitiveShadingRateKHR
struct Corner { float4 position : SV_Position; };
struct Face { uint rate : SV_ShadingRate; };
[numthreads(1, 1, 1)] [outputtopology("triangle")]
void main(out vertices Corner corners[3], out primitives Face faces[1], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  faces[0].rate = 1;
}

//--- one entry point's mesh payload is another's groupshared memory
// COMPILE: -T lib_6_5 -spirv -fspv-target-env=vulkan1.3
// CHECK-DAG: OpVariable {{.*}} TaskPayloadWorkgroupEXT
// CHECK-DAG: OpVariable {{.*}} Workgroup{{$}}
struct Work { uint count; };
groupshared Work work;
[shader("amplification")] [numthreads(1, 1, 1)] void launch() { DispatchMesh(1, 1, 1, work); }
[shader("compute")] [numthreads(1, 1, 1)] void count() { InterlockedAdd(work.count, 1); }

//--- a patch constant that is named like a vertex's position
// COMPILE: -T ds_6_0 -spirv
// CHECK: OpDecorate %in_var_SV_Position Patch
// CHECK: OpDecorate %in_var_SV_Position Location
[domain("tri")] float4 main(float4 centre : SV_Position) : SV_Position { return centre; }

//--- a numbered built-in brings its mode
// COMPILE: -T ps_6_0 -spirv
// CHECK: DepthReplacing
[[vk::ext_builtin_output(22)]] static float depth;
void main() { depth = 1; }

//--- ray flags that are chosen at run time
// COMPILE: -T cs_6_5 -spirv -fspv-target-env=vulkan1.2
// CHECK: OpCapability RayTraversalPrimitiveCullingKHR
RaytracingAccelerationStructure scene;
RWBuffer<uint> flags;
[numthreads(1, 1, 1)] void main() {
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(scene, flags[0] | (flags[1] ? RAY_FLAG_SKIP_TRIANGLES : 0), 255, (RayDesc)0);
  flags[2] = query.Proceed();
}

//--- an exported function asks for what its stage would have
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=universal1.5
// CHECK: OpCapability RayTracingKHR
export float least() { return RayTMin(); }

//--- an inline instruction that an intrinsic also uses brings its capability
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpCapability DerivativeControl
[[vk::ext_instruction(210)]] float fine_slope(float x);
float main(float x : X) : SV_Target { return fine_slope(x); }

//--- derivatives in mesh and amplification shaders pass any validator
// COMPILE: -T ms_6_6 -spirv -fspv-target-env=vulkan1.3 -E mesh -fspv-extension=SPV_EXT_mesh_shader -fspv-extension=SPV_NV_compute_shader_derivatives
// COMPILE: -T as_6_6 -spirv -fspv-target-env=vulkan1.3 -E task -fspv-extension=SPV_EXT_mesh_shader -fspv-extension=SPV_NV_compute_shader_derivatives
// VERIFY: -T ms_6_6 -spirv -fspv-target-env=vulkan1.3 -E mesh
// CHECK-DAG: OpDPdx
// CHECK-DAG: OpImageSampleImplicitLod
Texture2D<float> heights;
SamplerState smooth;
RWBuffer<float> slopes;
groupshared struct Payload { int unused; } payload;
void measure(uint i) { slopes[i] = ddx(heights.Sample(smooth, i)) + heights.CalculateLevelOfDetail(smooth, i); }
[outputtopology("line")] [numthreads(4, 1, 1)] void mesh(uint i : SV_GroupIndex) { measure(i); }
[numthreads(4, 1, 1)] void task(uint i : SV_GroupIndex) {
  measure(i);
  DispatchMesh(1, 1, 1, payload);
}

//--- a geometry shader's SV_IsFrontFace is an ordinary output
// COMPILE: -T gs_6_0 -spirv
// CHECK: OpDecorate %out_var_SV_IsFrontFace Location 0
struct Vertex { bool is_front : SV_IsFrontFace; };
[maxvertexcount(1)] void main(point float x[1] : X, inout PointStream<Vertex> stream) { stream.Append((Vertex)x[0]); }

//--- Vulkan 1.0 has no wave operations for helper lanes to join
// COMPILE: -T ps_6_7 -spirv
// CHECK-NOT: QuadControl
// CHECK: OpEntryPoint
[WaveOpsIncludeHelperLanes] float main() : SV_Target { return 1; }
