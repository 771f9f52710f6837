//--- elements share rows if their interpolation agrees
// COMPILE: -T ps_6_0
// CHECK: ; SV_Position 0 0 xyzw - float noperspective
// CHECK-NEXT: ; TEXCOORD 0 1 xy y float linear
// CHECK-NEXT: ; INDEX 0 2 x - uint nointerpolation
// CHECK-NEXT: ; SV_ClipDistance 0 3 x - float linear
// CHECK-NEXT: ; TEXCOORD 1 1 zw - float linear
// CHECK-NEXT: ; SV_IsFrontFace 0 2 y - uint nointerpolation
// CHECK-NEXT: ; LATE 0 4 x - int nointerpolation
// CHECK-NEXT: ; SV_CullDistance 0 3 yz - float linear
// CHECK-NEXT: ; SV_SampleIndex 0 - x - uint nointerpolation
// CHECK: ; SV_Target 2 2 x x float none
float main(float4 position : SV_POSITION, float2 a : TEXCOORD0, uint b : INDEX, float c : SV_ClipDistance,
           float2 d : TEXCOORD1, bool e : SV_IsFrontFace, int f : LATE, float2 g : SV_CullDistance,
           uint h : SV_SampleIndex) : SV_Target2 {
  return a.y;
}

//--- each vertex attribute has rows of its own
// COMPILE: -T vs_6_0
// CHECK: ; A 0 0 x
// CHECK-NEXT: ; B 0 1 xyz
// CHECK-NEXT: ; B 1 2 xyz z
// CHECK: @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 2, i32 undef)
float4 main(float a : A, float3x2 b : B) : SV_Position { return b[2][1]; }

//--- each of an array of render targets is an element
// COMPILE: -T ps_6_0
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 1.0
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float 2.0
void main(out float targets[2] : SV_Target3) {
  targets[0] = 1;
  targets[1] = 2;
}

//--- outputs record the inputs that they depend on
// COMPILE: -T vs_6_1
// COM: Two components out of five go in and out; the view decides the second output, and B decides the first.
// CHECK: [8 x i32] [i32 5, i32 2, i32 2, i32 0, i32 0, i32 0, i32 0, i32 1]
float2 main(float a : A, float b : B, uint view : SV_ViewID) : OUT {
  float first = 1;
  [branch] if (b > 0) first = 2;
  return float2(first, view);
}

//--- a hull shader
// COMPILE: -T hs_6_0
// CHECK: ; SV_TessFactor 2 2 w w
// CHECK-NEXT: ; SV_InsideTessFactor 0 3 x x
// CHECK-NEXT: ; EXTRA 0 0 xyz xyz
// CHECK: @dx.op.outputControlPointID.i32
// CHECK: @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 0, i32 2)
// CHECK: @dx.op.storePatchConstant.f32
// CHECK: i32 4, i32 3, i32 2, i32 3, i32 3, float 1.6
struct Point { float x : X; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float3 extra : EXTRA; };
Patch constants(const OutputPatch<Point, 3> points) { return (Patch)points[2].x; }
[domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("constants")] [maxtessfactor(16)]
Point main(InputPatch<Point, 4> points, uint i : SV_OutputControlPointID) { return points[i]; }

//--- a geometry shader with two streams
// COMPILE: -T gs_6_0
// CHECK: @dx.op.emitStream(i32 97, i8 0)
// CHECK: @dx.op.emitStream(i32 97, i8 1)
// CHECK: @dx.op.cutStream(i32 98, i8 1)
// CHECK: !{i32 2, i32 4, i32 3, i32 1, i32 5}
struct Vertex { float x : X; };
[maxvertexcount(4)] [instance(5)]
void main(line Vertex ends[2], inout PointStream<Vertex> first, inout PointStream<Vertex> second) {
  first.Append(ends[0]);
  second.Append(ends[1]);
  second.RestartStrip();
}

//--- amplification and mesh shaders
// COMPILE(TASK): -T as_6_5 -E task
// COMPILE(MESH): -T ms_6_5 -E mesh
// CHECK: %struct.Payload = type { i32, [2 x [3 x float]] }
// TASK: @dx.op.dispatchMesh.struct.Payload(i32 173, i32 1, i32 2, i32 3, ptr addrspace(3)
// MESH: @dx.op.getMeshPayload.struct.Payload(i32 170)
// MESH: @dx.op.storeVertexOutput.f32(i32 171
// MESH: @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 0)
// MESH: i32 2, i32 1, i32 1, i32 28}
struct Payload { bool is_visible; float3 ends[2]; };
struct Vertex { float4 position : SV_Position; };
groupshared Payload payload;
[numthreads(1, 1, 1)] void task() {
  payload.is_visible = true;
  DispatchMesh(1, 2, 3, payload);
}
[numthreads(2, 1, 1)] [outputtopology("line")]
void mesh(uint i : SV_GroupIndex, in payload Payload given, out vertices Vertex ends[2], out indices uint2 lines[1]) {
  SetMeshOutputCounts(2, 1);
  ends[i].position = float4(given.ends[i], 1);
  lines[0] = uint2(0, 1);
}

//--- ray tracing shaders have mangled names, and payloads as parameters
// COMPILE: -T lib_6_3
// CHECK: ; scene t? ? 1 RaytracingAccelerationStructure
// CHECK: define void @"\01?generate@@YAXXZ"()
// CHECK: @dx.op.traceRay.struct.Payload(i32 157
// CHECK: define void @"\01?hit@@YAXUPayload@@UBuiltInTriangleIntersectionAttributes@@@Z"(ptr
// CHECK: @dx.op.objectToWorld.f32(i32 151, i32 1, i8 3)
// CHECK: !{i32 8, i32 10, i32 6, i32 12, i32 7, i32 8}
struct Payload { float3 color; };
RaytracingAccelerationStructure scene;
[shader("raygeneration")] void generate() {
  Payload payload = (Payload)0;
  TraceRay(scene, 0, 255, 0, 0, 0, (RayDesc)0, payload);
}
[shader("closesthit")] void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes attributes) {
  payload.color = float3(attributes.barycentrics, ObjectToWorld4x3()[3][1]);
}

//--- exported functions
// COMPILE: -T lib_6_3
// CHECK: define <3 x float> @"\01?scale@@YA?AV?$vector@M$02@@V1@AIAH@Z"(<3 x float> {{.*}}, ptr
export float3 scale(float3 x, out int count) {
  count = 3;
  return x * 2;
}

//--- a geometry shader of patches
// COMPILE: -T gs_6_0
// VERIFY: -T gs_6_0 -spirv
// CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 4)
// CHECK: !{i32 12, i32 3, i32 1, i32 1, i32 1}
struct Vertex { float a : A; };
// expected-error@+1 {{a geometry shader cannot have this parameter}}
[maxvertexcount(3)] void main(InputPatch<Vertex, 5> patch, inout PointStream<Vertex> stream) { stream.Append(patch[4]); }
