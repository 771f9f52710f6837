// Flags that change the code or its interface.

//--- denormals
// COMPILE(FTZ): -T ps_6_2 -denorm FTZ
// COMPILE(PRESERVE): -T ps_6_2 -denorm preserve
// COMPILE(ANY): -T ps_6_2 -denorm any
// COMPILE(VKFTZ): -T ps_6_2 -denorm ftz -spirv
// COMPILE(VKPRESERVE): -T ps_6_2 -denorm preserve -spirv
float main(float x : X) : SV_Target { return x * x; }
// FTZ: "fp32-denorm-mode"="ftz"
// PRESERVE: "fp32-denorm-mode"="preserve"
// ANY-NOT: fp32-denorm-mode
// VKFTZ: OpExecutionMode %main DenormFlushToZero 32
// VKPRESERVE: OpExecutionMode %main DenormPreserve 32

//--- preferring and avoiding flow control
// COMPILE(PREFER): -T cs_6_0 -Gfp
// COMPILE(AVOID): -T cs_6_0 -Gfa
RWBuffer<float> b;
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  float x = b[0];
  if (i > 1)
    x *= 2;
  // PREFER: br i1 {{.*}} !dx.controlflow.hints ![[CHEAP:[0-9]+]]
  // AVOID: select
  [flatten] if (i > 2) b[1] = x;
  [branch] if (i > 3) b[2] = x;
  // CHECK: br i1 {{.*}} !dx.controlflow.hints ![[FLATTEN:[0-9]+]]
  // CHECK: br i1 {{.*}} !dx.controlflow.hints ![[BRANCH:[0-9]+]]
  switch (i) {
  case 1: b[3] = 1; break;
  case 5: b[4] = 2; break;
  }
  // CHECK: ], !dx.controlflow.hints ![[SWITCH:[0-9]+]]
  // CHECK-NOT: br i1 {{.*}} !dx.controlflow.hints
  for (uint k = 0; k < i; ++k)
    b[k] = 3;
}
// PREFER-DAG: ![[CHEAP]] = {{.*}}"dx.controlflow.hints", i32 1}
// CHECK-DAG: ![[FLATTEN]] = {{.*}}"dx.controlflow.hints", i32 2}
// CHECK-DAG: ![[BRANCH]] = {{.*}}"dx.controlflow.hints", i32 1}
// PREFER-DAG: ![[SWITCH]] = {{.*}}"dx.controlflow.hints", i32 1}
// AVOID-DAG: ![[SWITCH]] = {{.*}}"dx.controlflow.hints", i32 2}

//--- resources that may alias
// COMPILE(DISTINCT): -T cs_6_7
// COMPILE(ALIAS): -T cs_6_7 -res-may-alias
RWByteAddressBuffer data;
[numthreads(1, 1, 1)] void main() { data.Store(0, 1); }
// DISTINCT: i64 8589934608
// ALIAS: !{i32 0, i64 16,

//--- a clamp needs tiled resources only from validator 1.8 on
// COMPILE(OLD): -T ps_6_0 -validator-version 1.7
// COMPILE(NEW): -T ps_6_0 -validator-version 1.8
Texture2D image;
SamplerState smooth;
float4 main(float3 uv : UV) : SV_Target { return image.Sample(smooth, uv.xy, 0, uv.z); }
// OLD-NOT: Tiled resources
// OLD: !{i32 1, i32 7}
// NEW: Tiled resources
// NEW: !{i32 1, i32 8}

//--- barycentrics have a flag only from validator 1.6 on
// COMPILE(OLD): -T ps_6_1 -validator-version 1.5
// COMPILE(NEW): -T ps_6_1 -validator-version 1.6
float3 main(float3 weights : SV_Barycentrics) : SV_Target { return weights; }
// OLD-NOT: i64 4194304
// NEW: i64 4194304

//--- a tight signature
// COMPILE(DXIL): -T ps_6_0 -pack-optimized
// COMPILE(SPIRV): -T ps_6_0 -pack-optimized -spirv
// COMPILE(JSON): -T ps_6_0 -pack-optimized -spirv --reflect -
float main(float2 a : A, float3 b : B, float2 c : C, float d : D, float4 e : E, int f : F) : SV_Target {
  return a.x + b.x + c.x + d + e.x + f;
}
// DXIL: !"A", {{.*}}, i32 1, i8 2, i32 3, i8 0,
// DXIL: !"B", {{.*}}, i32 1, i8 3, i32 2, i8 0,
// DXIL: !"C", {{.*}}, i32 1, i8 2, i32 3, i8 2,
// DXIL: !"D", {{.*}}, i32 1, i8 1, i32 2, i8 3,
// DXIL: !"E", {{.*}}, i32 1, i8 4, i32 0, i8 0,
// DXIL: !"F", {{.*}}, i32 1, i8 1, i32 1, i8 0,
// SPIRV-DAG: %in_var_A Location 0
// SPIRV-DAG: %in_var_B Location 1
// SPIRV-DAG: %in_var_C Location 0
// SPIRV-DAG: %in_var_C Component 2
// SPIRV-DAG: %in_var_D Location 1
// SPIRV-DAG: %in_var_D Component 3
// SPIRV-DAG: %in_var_F Location 3
// JSON: "semantic": "C"
// JSON: "component": 2

//--- tightly packed stages link
// EXECUTE: -pack-optimized
// STAGES: vs=vertex ps=pixel
// EXPECT SV_Target0: float 1 4 6 19 tolerance=0.001
struct Varyings { float4 position : SV_Position; float2 a : A; float3 b : B; float2x2 c : C; float d : D; float2 e : E; };
Varyings vertex(uint id : SV_VertexID) {
  Varyings made = {float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1), 1, 2, 3, 4, 5, 6, 7, 0, 0, 8, 0, 11};
  return made;
}
float4 pixel(Varyings v) : SV_Target { return float4(v.a.x, v.b.y, v.c[0].x, v.d + v.e.y); }

//--- packed arrays and matrices at run-time indices
// EXECUTE: -pack-optimized
// STAGES: vs=vertex gs=geometry ps=pixel
// EXPECT SV_Target0: float 9 2 11 7 tolerance=0.001
cbuffer Zeros { uint zero; };
struct Varyings { float4 position : SV_Position; float3 a[2] : A; float b[2] : B; float2x2 c[2] : C; };
void vertex(uint id : SV_VertexID, out Varyings made) {
  made = (Varyings)2;
  made.position = float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
  made.b[zero + 1] = 9;
  made.c[1] = float2x2(4, 5, 6, 7);
}
[maxvertexcount(3)] void geometry(triangle Varyings corners[3], inout TriangleStream<Varyings> stream) {
  for (uint i = 0; i < 3; ++i)
    stream.Append(corners[i]);
}
float4 pixel(Varyings v) : SV_Target {
  float2x2 whole = v.c[zero + 1];
  return float4(v.b[zero + 1], v.b[zero], whole[0].y + whole[1].x, v.c[zero + 1][zero + 1].y);
}

//--- a packed array has a variable for each element
// COMPILE: -T ms_6_5 -spirv -fspv-target-env=vulkan1.3 -pack-optimized
// CHECK-DAG: %out_var_B Location 0
// CHECK-DAG: %out_var_B Component 3
// CHECK-DAG: %out_var_B_0 Location 1
// CHECK-DAG: %out_var_B_0 Component 3
// CHECK: OpSelectionMerge
struct Corner { float4 position : SV_Position; float3 a[2] : A; float b[2] : B; };
[numthreads(2, 1, 1)] [outputtopology("line")]
void main(uint i : SV_GroupIndex, out vertices Corner corners[2], out indices uint2 lines[1]) {
  SetMeshOutputCounts(2, 1);
  corners[0].b[i] = i;
}

//--- a register with the letter of a sampler or a texture
// COMPILE: -T ps_6_0 -spirv -fvk-t-shift 100 1 -fvk-s-shift 200 1
// CHECK-DAG: %colors DescriptorSet 1
// CHECK-DAG: %colors Binding 203
// CHECK-DAG: %smooth Binding 104
Texture2D colors : register(s3, space1);
SamplerState smooth : register(t4, space1);
float4 main(float2 uv : UV) : SV_Target { return colors.Sample(smooth, uv); }

//--- a helper lane needs no capability for Vulkan 1.3
// It is not executed, since this form crashes lavapipe 22.3.
// COMPILE(OLD): -T ps_6_0 -spirv
// COMPILE(NEW): -T ps_6_0 -spirv -fspv-target-env=vulkan1.3
// OLD: OpIsHelperInvocationEXT
// NEW-NOT: OpCapability Demote
// NEW: OpDecorate [[HELPER:%[^ ]+]] BuiltIn HelperInvocation
// NEW: OpDecorate [[HELPER]] Volatile
float main() : SV_Target { return IsHelperLane(); }

//--- locations in alphabetical order
// COMPILE(ALPHA): -T ps_6_0 -spirv -fvk-stage-io-order=alpha
// COMPILE(DECL): -T ps_6_0 -spirv -fvk-stage-io-order=decl
float4 main(float4 z : Z, float4 a[2] : A) : SV_Target { return z - a[1]; }
// ALPHA-DAG: %in_var_A Location 0
// ALPHA-DAG: %in_var_Z Location 2
// DECL-DAG: %in_var_Z Location 0
// DECL-DAG: %in_var_A Location 1

//--- indices that start at 0
// COMPILE(VERTEX): -T vs_6_0 -spirv -fvk-support-nonzero-base-vertex
// COMPILE(INSTANCE): -T vs_6_0 -spirv -fvk-support-nonzero-base-instance
float4 main(uint vertex : SV_VertexID, uint instance : SV_InstanceID) : SV_Position { return vertex * instance; }
// VERTEX-NOT: BaseInstance
// VERTEX: OpDecorate [[BASE:%[^ ]+]] BuiltIn BaseVertex
// VERTEX: [[VALUE:%[^ ]+]] = OpLoad %int [[BASE]]
// VERTEX: OpISub %uint %{{[^ ]+}} [[VALUE]]
// INSTANCE-NOT: BaseVertex
// INSTANCE: OpDecorate [[BASE:%[^ ]+]] BuiltIn BaseInstance
// INSTANCE: [[VALUE:%[^ ]+]] = OpLoad %uint [[BASE]]
// INSTANCE: OpISub %uint %{{[^ ]+}} [[VALUE]]

//--- too many ids
// VERIFY: -T ps_6_0 -spirv -fspv-max-id 5
// expected-error@* {{but '-fspv-max-id' is 5}}
float main() : SV_Target { return 1; }
