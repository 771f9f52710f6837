// Inputs, outputs and storage that Vulkan does not give a stage.
struct Vertex { float4 position : SV_Position; };

//--- an index outside the pixel shader
// VERIFY: -T vs_6_0 -spirv
[[vk::location(0), vk::index(1)]] float main() : A { return 1; } // expected-error {{is for a pixel shader's targets}}

//--- indices that blending lacks
// VERIFY: -T ps_6_0 -spirv
void main([[vk::location(0), vk::index(0)]] out float4 first : SV_Target0,
          [[vk::index(1)]] out float4 second : SV_Target1, // expected-error {{1 together with '[[vk::location(0)]]'}}
          [[vk::location(0), vk::index(2)]] out float4 third : SV_Target2, // expected-error {{must be 0, or 1}}
          [[vk::index(0)]] out float depth : SV_Depth) { // expected-error {{is for a pixel shader's targets}}
  first = second = third = depth = 1;
}

//--- locations
// VERIFY: -T ps_6_0 -spirv
float main([[vk::location(0), vk::ext_decorate(0)]] float relaxed : A,
           [[vk::location(0)]] float plain : B, // expected-error {{'A' and 'B' share location 0}}
           [[vk::location(1), vk::ext_decorate(31, 0)]] float x : X,
           [[vk::location(1), vk::ext_decorate(31, 1)]] float y : Y,
           [[vk::location(4294967295)]] float2x2 last : C) : SV_Target { // expected-error {{do not fit in 32 bits}}
  return relaxed + plain + x + y;
}

//--- named built-ins of other stages and types
// VERIFY: -T vs_6_0 -spirv
float4 main([[vk::builtin("HelperInvocation")]] bool helper : A, // expected-error {{cannot be an input of a vertex}}
            [[vk::builtin("BaseVertex")]] float base : B,        // expected-error {{must have the type 'int'}}
            [[vk::builtin("DrawIndex")]] uint2 draw : C,         // expected-error {{must have the type 'uint'}}
            [[vk::builtin("DeviceIndex")]] out uint device : D,  // expected-error {{cannot be an output of a vertex}}
            [[vk::builtin("PointSize")]] out float size : E,
            [[vk::builtin("PointSize")]] out float again : F) : SV_Position { // expected-error {{the same built-in}}
  size = again = device = 1;
  return helper + base + draw.y;
}

//--- a position without w
// VERIFY: -T vs_6_0 -spirv
float3 main() : SV_Position { return 1; } // expected-error {{must have the type 'float4'}}

//--- barycentrics that are not interpolated
// VERIFY: -T ps_6_1 -spirv
float3 main(nointerpolation float3 at : SV_Barycentrics) : SV_Target { return at; } // expected-error {{nointerpolation}}

//--- barycentrics at two places
// VERIFY: -T ps_6_1 -spirv
float3 main(float3 centre : SV_Barycentrics0,
            centroid float3 covered : SV_Barycentrics1) : SV_Target { // expected-error {{the same built-in}}
  return centre + covered;
}

//--- an input that is both interpolated and read at a vertex
// VERIFY: -T ps_6_1 -spirv
float main(float x : X) : SV_Target { return GetAttributeAtVertex(x, 1) + x; } // expected-error {{nointerpolation}}

//--- numbered built-ins
// VERIFY: -T ps_6_0 -spirv
[[vk::ext_builtin_input(15)]] static const float2 corner; // expected-error {{the same built-in}}
[[vk::ext_builtin_input(18)]] static uint index;
float main(float4 position : SV_Position) : SV_Target {
  index = 1; // expected-error {{'index' is an input}}
  return position.w + corner.x;
}

//--- a primitive's value among a mesh's vertices
// VERIFY: -T ms_6_5 -spirv -fspv-target-env=vulkan1.3
struct Sized { [[vk::builtin("ViewportMaskNV")]] int mask[1] : MASK; }; // expected-error {{once for each primitive}}
struct Placed { [[vk::builtin("PointSize")]] float size : SIZE; };      // expected-error {{once for each vertex}}
[numthreads(1, 1, 1)] [outputtopology("line")]
void main(out vertices Sized points[2], out primitives Placed lines[1], out indices uint2 ends[1]) {}

//--- an attribute outside a geometry shader's vertices
// VERIFY: -T gs_6_0 -spirv
[maxvertexcount(1)]
void main(point Vertex from[1], inout PointStream<Vertex> to,
          [[vk::builtin("PointSize")]] float size : SIZE) { // expected-error {{once for each vertex}}
  from[0].position *= size;
  to.Append(from[0]);
}

//--- more outputs than a mesh has room for
// VERIFY: -T ms_6_5 -spirv -fspv-target-env=vulkan1.3
[numthreads(1, 1, 1)] [outputtopology("line")] void main(out vertices Vertex points[2], out indices uint2 ends[1]) {
  SetMeshOutputCounts(3, 1); // expected-error {{this count is 3, but the shader's array has room for 2}}
  SetMeshOutputCounts(2, 2); // expected-error {{has room for 1}}
}

//--- storage of other stages
// VERIFY: -T ps_6_0 -spirv
// VERIFY: -T ps_6_0 -spirv -fspv-enable-maximal-reconvergence
groupshared float common; // expected-error {{pixel shaders cannot use groupshared memory}}
[[vk::shader_record_ext]] ConstantBuffer<Vertex> record;
float4 main() : SV_Target { return common + record.position; } // expected-error {{cannot use shader records}}

//--- waiting for a group that is not there
// VERIFY: -T ps_6_8 -spirv
void main() { Barrier(UAV_MEMORY, GROUP_SYNC); } // expected-error {{thread group}}

//--- two types of hit attributes
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2
struct Sphere { float radius; };
[shader("intersection")] void main() {
  ReportHit(1, 0, (Vertex)0);
  ReportHit(2, 0, (Vertex)1);
  ReportHit(3, 1, (Sphere)0); // expected-error {{only one type of hit attributes}}
}

//--- two mesh payloads
// VERIFY: -T as_6_5 -spirv -fspv-target-env=vulkan1.3
groupshared Vertex near, far;
[numthreads(1, 1, 1)] void main(uint group : SV_GroupID) {
  if (group != 0)
    DispatchMesh(1, 1, 1, near);
  else
    DispatchMesh(1, 1, 1, far);
} // expected-error@* {{only one variable as a mesh payload}}

//--- more factors than a patch has
// VERIFY: -T ds_6_0 -spirv
[domain("quad")] float4 main(float4 edges : SV_TessFactor0, // expected-error {{at most 4 components in all}}
                             float more : SV_TessFactor1) : SV_Position {
  return edges;
}
//--- a hull shader without factors
// VERIFY: -T hs_6_0 -spirv
float constants() : WEIGHT { return 1; }
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)]
[patchconstantfunc("constants")] float main() : HEIGHT { return 1; } // expected-error {{must give SV_TessFactor}}
