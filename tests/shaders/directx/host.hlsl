// What the host and other stages see. Every number and type here is the one that DXC gives.

//--- a struct's resources follow the plain ones, in the order of their first uses
// COMPILE(DXIL): -T ps_6_0
// COMPILE(SPIRV): -T ps_6_0 -spirv
// DXIL: ; material.filter s0
// DXIL: ; first t0
// DXIL: ; last t1
// DXIL: ; material.layers.1 t2
// DXIL: ; material.albedo t3
// SPIRV-DAG: OpDecorate %first Binding 0
// SPIRV-DAG: OpDecorate %material_albedo Binding 1
// SPIRV-DAG: OpDecorate %material_filter Binding 2
// SPIRV-DAG: OpDecorate %material_layers Binding 3
// SPIRV-DAG: OpDecorate %last Binding 5
struct Material { Texture2D<float> albedo; SamplerState filter; Texture2D<float> layers[2]; };
Texture2D<float> first;
Material material;
Texture2D<float> last;
float main(uint2 at : AT) : SV_Target {
  return first[at] + material.layers[1][at] + material.albedo.Sample(material.filter, 0) + last[at];
}

//--- a struct's register places its members, and on Vulkan those of every class
// COMPILE(DXIL): -T ps_6_0 -WX
// COMPILE(SPIRV): -T ps_6_0 -spirv
// DXIL: ; material.layers.1 t5
// DXIL: ; material.counts u0
// SPIRV: OpDecorate %material_layers Binding 4
// SPIRV: OpDecorate %material_counts Binding 6
struct Material { Texture2D<float> albedo; Texture2D<float> layers[2]; RWBuffer<float> counts; };
Material material : register(t3);
float main(uint2 at : AT) : SV_Target { return material.layers[1][at] + material.counts[0]; }

//--- without loose globals, a block's resources go from its last to its first, whatever registers they name
// COMPILE: -T ps_6_0
// VERIFY: -T ps_6_0 -WX
// CHECK: ; outside t0
// CHECK: ; second t1
// CHECK: ; first t2
cbuffer Block {
  Texture2D<float> first; // expected-warning {{DXC may give 'first' the register of a member of another}}
  Texture2D<float> second : register(t7); // expected-warning {{the register of 'second' is ignored}}
};
Texture2D<float> outside;
float main(uint2 at : AT) : SV_Target { return first[at] + second[at] + outside[at]; }

//--- a block's registers count up to the first constant buffer that is not used, and its namespace never does
// COMPILE: -T ps_6_0
// VERIFY: -T ps_6_0
// CHECK: ; early t7 0
// CHECK: ; spaced t8 0
// CHECK: ; late t0 0
float loose;
namespace scene { cbuffer Early { Texture2D<float> early : register(t7); }; }
cbuffer Spaced { Texture2D<float> spaced : register(t8, space1); }; // expected-warning {{the space of 'spaced' is ignored}}
cbuffer Unused { float unused; };
cbuffer Late { Texture2D<float> late : register(t9); }; // expected-warning {{the register of 'late' is ignored}}
using namespace scene;
float main(uint2 at : AT) : SV_Target { return loose + early[at] + spaced[at] + late[at]; }

//--- an order that depends on the code gets a warning
// VERIFY: -T ps_6_0 -WX
struct Pair { Texture2D<float> a, b; };
Pair loose; // expected-warning {{DXC may give 'loose.b' and 'loose.a' their registers in another order}}
Pair placed : register(t8);
cbuffer Block {
  Pair inside; // expected-warning {{'beside' and 'inside.a'}}
  Texture2D<float> beside;
};
float main(uint2 at : AT) : SV_Target {
  return loose.b[at] + loose.a[at] + placed.b[at] + placed.a[at] + inside.a[at] + beside[at];
}

//--- a member of a type that is never used takes no register
// COMPILE: -T ps_6_0
// VERIFY: -T ps_6_0
// CHECK: ; maps.used t3
struct Maps { Texture2D<float> spare; Texture3D<float> volumes[2]; Texture2D<float> used; };
Maps maps : register(t2); // expected-warning {{the register of 'maps.used' does not count earlier members}}
float main(uint2 at : AT) : SV_Target { return maps.used[at]; }

//--- each element of a struct's array has its own handle
// EXECUTE:
// DATA sources.grid[1]: 5
// DATA sources.grid[2]: 7
// NOT-INTERPRETED: DirectX has other names for the elements
#include "test.hlsli"
struct Sources { StructuredBuffer<uint> grid[2][2]; };
Sources sources;
TEST { CHECK(sources.grid[0][1][0] == 5 && sources.grid[1][0][0] == 7); }

//--- the elements of several dimensions are named by their subscripts
// COMPILE: -T ps_6_0
// CHECK: ; sources.grid.1.0 t5
// CHECK: ; sources.grid.0.2 t4
struct Sources { Buffer<float> grid[2][3]; };
Sources sources : register(t2);
float main() : SV_Target { return sources.grid[1][0][0] - sources.grid[0][2][0]; }

//--- for Vulkan, a struct in a block takes its bindings last, and makes the block take one
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpDecorate %after Binding 1
struct Pair { Buffer<float> a, b; };
cbuffer Block { Pair unused; };
Buffer<float> after;
float main() : SV_Target { return after[0]; }

//--- for Vulkan, an array of structs has one subscript in its resources' names
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpName %[[NAME:.*]] "grid[4].source"
// CHECK: OpDecorate %[[NAME]] Binding 4
struct Cell { Buffer<float> source; };
Cell grid[2][3];
float main() : SV_Target { return grid[1][1].source[0]; }

//--- an array of structs has one element of the signature for each member
// COMPILE: -T vs_6_0
// CHECK: !"LIGHT", i8 9, i8 0, ![[FIRST:[0-9]+]], i8 2, i32 3, i8 2, i32 1, i8 0
// CHECK: ![[FIRST]] = !{i32 2, i32 4, i32 6}
// CHECK: !"LIGHT", i8 9, i8 0, ![[SECOND:[0-9]+]], i8 2, i32 3, i8 1, i32 1, i8 2
// CHECK: ![[SECOND]] = !{i32 3, i32 5, i32 7}
struct Light { float2 direction; float range; };
struct Vertex { float4 position : SV_Position; Light lights[3] : LIGHT2; };
Vertex main(uint i : SV_VertexID) { return (Vertex)i; }

//--- matrices that DXC places by more than their types
// COMPILE(WIDE): -T ps_6_2 --reflect -
// COMPILE(NARROW): -T ps_6_2 --reflect - -enable-16bit-types
// CHECK: "name": "flags"
// CHECK: "directx"
// WIDE-NEXT: "offset": 16
// NARROW-NEXT: "offset": 4
// CHECK: "name": "row"
// CHECK: "directx"
// CHECK-NEXT: "offset": 16
struct Inner { float first; row_major float1x2 row; };
cbuffer Block { float first; bool2x1 flags; Inner inner; };
float main() : SV_Target { return first; }

//--- a hull shader without a patch has one input control point
// COMPILE: -T hs_6_0
// CHECK: !{ptr @{{.*}}factors{{.*}}, i32 1, i32 3,
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
Factors factors() { return (Factors)2; }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("factors")] float4 main(uint i : SV_OutputControlPointID) : POSITION { return i; }

//--- a ray payload keeps its arrays, vectors and matrices, and a mesh payload only its arrays
// COMPILE(RAY): -T lib_6_3
// COMPILE(MESH): -T ms_6_5 -DMESH
// RAY: %struct.Payload = type { <3 x float>, [2 x [3 x i32]], [2 x <2 x float>], %class.matrix.float.2.3 }
// RAY: %class.matrix.float.2.3 = type { [2 x <3 x float>] }
// RAY: getelementptr inbounds %struct.Payload, ptr %0, i32 0, i32 3, i32 0, i32 0, i32 2
// MESH: %struct.Payload = type { [3 x float], [2 x [3 x i32]], [2 x [2 x float]], [6 x float] }
// MESH: getelementptr inbounds %struct.Payload, ptr %{{.*}}, i32 0, i32 3, i32 2
struct Payload { float3 color; bool grid[2][3]; float2 ends[2]; column_major float2x3 basis; };
#ifdef MESH
RWBuffer<float> results;
[outputtopology("line")] [numthreads(1, 1, 1)] void main(in payload Payload payload) {
  SetMeshOutputCounts(0, 0);
  results[0] = payload.basis._12;
}
#else
[shader("miss")] void sky(inout Payload payload) { payload.basis._12 = 7; }
#endif

//--- payload access qualifiers
// COMPILE(KEPT): -T lib_6_7
// COMPILE(KEPT): -T lib_6_6 -enable-payload-qualifiers
// COMPILE(DROPPED): -T lib_6_7 -disable-payload-qualifiers
// COMPILE(DROPPED): -T lib_6_6
// VERIFY: -T lib_6_6 -WX
// KEPT: !dx.dxrPayloadAnnotations
// KEPT: !{i32 0, i32 545}
// KEPT: !{i32 0, i32 4370}
// DROPPED-NOT: dxrPayloadAnnotations
struct [raypayload] Hit {
  float4 color : write(miss, closesthit) : read(caller);
  int depth : read(anyhit, miss, closesthit) : write(caller);
};
[shader("miss")] void sky(inout Hit hit) { hit.color = hit.depth; } // expected-warning {{count only from lib_6_7 on}}

//--- a qualifier names stages
// VERIFY: -T lib_6_7
struct [raypayload] Hit { float x : read(pixel); }; // expected-error {{'pixel' is not 'caller'}}

//--- the qualifiers need shader model 6.6
// VERIFY: -T lib_6_5 -enable-payload-qualifiers
// expected-error@* {{needs shader model 6.6}}
