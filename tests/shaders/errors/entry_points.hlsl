struct Vertex { float4 position : SV_Position; };

//--- none
// VERIFY: -T ps_6_0 -E start
void main() {} // expected-error@* {{the entry point 'start' is not defined}}
//--- overloaded
// VERIFY: -T ps_6_0
void main() {}
void main(float x : X) {} // expected-error {{'main' is overloaded, so it cannot be an entry point}}
//--- a stage that does not exist
// VERIFY: -T lib_6_8
[shader("tile")] void main() {} // expected-error {{'tile' is not a shader stage that Bindery supports}}
//--- no patch constant function
// VERIFY: -T hs_6_0
[patchconstantfunc("factors")] // expected-error {{the patch constant function 'factors' is not defined}}
[domain("tri")] [partitioning("integer")] [outputtopology("point")] [outputcontrolpoints(1)] void main() {}
//--- a later model
// VERIFY: -T lib_6_3
[shader("amplification")] [numthreads(1, 1, 1)] void main() {} // expected-error {{shader needs shader model 6.5}}
//--- no thread group
// VERIFY: -T cs_6_0
void main() {} // expected-error {{a compute shader needs the attribute 'numthreads'}}
//--- an empty thread group
// VERIFY: -T cs_6_0
[numthreads(1, 0, 1)] void main() {} // expected-error {{a thread group needs at least one thread each way}}
//--- an unknown domain
// VERIFY: -T ds_6_0
[domain("hexagon")] void main() {} // expected-error {{'hexagon' is not a valid domain here}}
//--- a result
// VERIFY: -T cs_6_0
[numthreads(1, 1, 1)] int main() { return 0; } // expected-error {{a compute shader must return void}}
//--- an output
// VERIFY: -T cs_6_0
[numthreads(1, 1, 1)] void main(out int x : X) { x = 1; } // expected-error {{shader cannot have this parameter}}
//--- no stream
// VERIFY: -T gs_6_0
[maxvertexcount(1)] void main(point Vertex v[1]) {} // expected-error {{a geometry shader needs an output stream}}
//--- too few vertices
// VERIFY: -T gs_6_0
[maxvertexcount(1)] void main(triangle Vertex v[2], // expected-error {{this array must have 3 elements}}
                              inout PointStream<Vertex> stream) {}
//--- a stream from nowhere
// VERIFY: -T gs_6_0
PointStream<Vertex> invent() {}
[maxvertexcount(1)] void main(point Vertex v[1], inout PointStream<Vertex> stream) {
  invent().RestartStrip(); // expected-error {{a stream must come from a parameter of the entry point}}
}
//--- inputs
// VERIFY: -T ps_6_0
void main(float a, // expected-error {{'a' needs a semantic}}
          float b : SV_Colour, // expected-error {{'SV_Colour' is not a system value}}
          uint c : SV_GroupIndex, // expected-error {{SV_GroupIndex is not an input of a pixel shader}}
          uint2 d : SV_SampleIndex, // expected-error {{SV_SampleIndex cannot have the type 'uint2'}}
          uint e : SV_ViewID, // expected-error {{SV_ViewID needs shader model 6.1}}
          float f[2] : UV,
          float g : uv1, // expected-error {{1' is used twice}}
          out float h : SV_Target8) { h = 0; } // expected-error {{SV_Target has no index above 7}}
//--- a mesh's outputs
// VERIFY: -T ms_6_5
struct Layer { float x : X; };
struct Layered { float4 position : SV_Position; Layer layers[2] : LAYER; };
[numthreads(1, 1, 1)] [outputtopology("line")] void main(uint i : SV_GroupIndex, out vertices Layered v[2]) {
  SetMeshOutputCounts(2, 0);
  v[0].position.x = v[1].position.x; // expected-error {{this output can only be written}}
}
//--- a thread group has only system values as inputs
// VERIFY: -T cs_6_0
[numthreads(1, 1, 1)] void main(uint i : TEXCOORD3) {} // expected-error {{TEXCOORD is not an input of a compute shader}}
