//--- each kind
// COMPILE: -T lib_6_5
// CHECK:      ; Subobjects:
// CHECK-NEXT: GlobalRootSignature shared_roots = {"CBV(b0)"}
// CHECK-NEXT: LocalRootSignature own_roots = {"SRV(t1), RootFlags(LOCAL_ROOT_SIGNATURE)"}
// CHECK-NEXT: TriangleHitGroup surface = {"", "closest"}
// CHECK-NEXT: ProceduralPrimitiveHitGroup volume = {"any", "closest", "intersect"}
// CHECK-NEXT: SubobjectToExportsAssociation users = {"own_roots", "surface;volume"}
// CHECK-NEXT: RaytracingShaderConfig sizes = {16, 8}
// CHECK-NEXT: RaytracingPipelineConfig depth = {2}
// CHECK-NEXT: RaytracingPipelineConfig1 flagged = {1, 256}
// CHECK-NEXT: StateObjectConfig state = {6}
static const string closest_name = "closest";
GlobalRootSignature shared_roots = {"CBV(b0)"};
LocalRootSignature own_roots = {"SRV(t1), " "RootFlags(LOCAL_ROOT_SIGNATURE)"};
TriangleHitGroup surface = {"", closest_name};
ProceduralPrimitiveHitGroup volume = {"any", "closest", "intersect"};
SubobjectToExportsAssociation users = {"own_roots", "surface;volume"};
RaytracingShaderConfig sizes = {sizeof(float4), 8};
RaytracingPipelineConfig depth = {1 + 1};
RaytracingPipelineConfig1 flagged = {1, RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES};
StateObjectConfig state = {STATE_OBJECT_FLAG_ALLOW_EXTERNAL_DEPENDENCIES_ON_LOCAL_DEFINITIONS |
                           STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS};

//--- only a DirectX library has them
// COMPILE: -T cs_6_0
// COMPILE: -T cs_6_0 -spirv
// CHECK-NOT: Subobjects
RaytracingPipelineConfig depth = {1};
[numthreads(1, 1, 1)] void main() {}

//--- a shader's own type may have such a name
// COMPILE: -T lib_6_3
// CHECK-NOT: Subobjects
// CHECK: ret i32 7
struct StateObjectConfig { int x; };
static const StateObjectConfig config = {7};
export int get() { return config.x; }

//--- wrong declarations
// VERIFY: -T lib_6_3
uint count;
RaytracingShaderConfig few = {1};           // expected-error {{needs 2 values in braces}}
StateObjectConfig none;                     // expected-error {{needs 1 values in braces}}
RaytracingPipelineConfig varying = {count}; // expected-error {{constant}}
TriangleHitGroup numbered = {"a", 2};       // expected-error {{expected a string}}
void f() { StateObjectConfig local = {0}; } // expected-error {{not allowed here}}

//--- wrong contents
// VERIFY: -T lib_6_3
StateObjectConfig twice = {0};
StateObjectConfig twice = {1};                                   // expected-error {{two subobjects}}
GlobalRootSignature global = {"RootFlags(LOCAL_ROOT_SIGNATURE)"}; // expected-error {{only for a LocalRootSignature}}
LocalRootSignature overlapping = {"CBV(b0), CBV(b0)"};            // expected-error {{bound twice}}
