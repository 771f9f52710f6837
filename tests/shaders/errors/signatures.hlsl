// Attributes, parameters and semantics of entry points that have no meaning on either target.
// VERIFY: -T lib_6_8
// VERIFY: -T lib_6_8 -spirv -fspv-target-env=vulkan1.3
struct Vertex { float4 position : SV_Position; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };
#define PIXEL [shader("pixel")] void main
#define MESH [shader("mesh")] [numthreads(1, 1, 1)] [outputtopology("line")] void main
#define HULL(points) [shader("hull")] [domain("tri")] [partitioning("integer")] [outputtopology("point")] \
                     [outputcontrolpoints(points)] [patchconstantfunc("factors")] Vertex main

//--- two stages
[shader("vertex")] [shader("pixel")] void main() {} // expected-error {{'shader' is given twice, with different}}
//--- a wave of no lanes
[shader("compute")] [numthreads(1, 1, 1)] [WaveSize(16, 0, 64)] void main() {} // expected-error {{cannot be 0}}
//--- no instances
[shader("geometry")] [maxvertexcount(1)] [instance(0)] // expected-error {{'instance' cannot be 0}}
void main(point Vertex v[1], inout PointStream<Vertex> stream) {}
//--- no control points
Factors factors() { return (Factors)1; }
HULL(0)() { return (Vertex)0; } // expected-error {{'outputcontrolpoints' cannot be 0}}
//--- a geometry shader's input outside its vertices
[shader("geometry")] [maxvertexcount(1)]
void main(point float a[1] : A, uint id : SV_PrimitiveID, inout PointStream<Vertex> stream,
          float b : B, // expected-error {{B must be in the vertices that a geometry shader takes}}
          float4 c : SV_Position) {} // expected-error {{SV_Position must be in the vertices}}
//--- a hull shader's inputs and outputs
struct Other { float a : A; }; // expected-error {{the hull shader has no output A0}}
Factors factors(OutputPatch<Other, 3> patch, uint primitive : SV_PrimitiveID,
                uint id : SV_OutputControlPointID, // expected-error {{is not given for each patch}}
                inout float b : B) { // expected-error {{B must be in the vertices that a hull shader takes}}
  return (Factors)1;
}
HULL(3)(float c : C, // expected-error {{C must be in the vertices that a hull shader takes}}
        out float d : SV_InsideTessFactor) { // expected-error {{is not given for each control point}}
  return (Vertex)0;
}
//--- factors among a domain shader's control points
struct Point { float inside : SV_InsideTessFactor; }; // expected-error {{is not given for each control point}}
[shader("domain")] [domain("tri")] void main(OutputPatch<Point, 3> patch) {}
//--- a mesh's system values
struct Corner { bool is_culled : SV_CullPrimitive; }; // expected-error {{SV_CullPrimitive is not given for each vertex}}
struct Line { float distance : SV_ClipDistance; }; // expected-error {{SV_ClipDistance is not given for each primitive}}
MESH(out vertices Corner corners[2], out primitives Line lines[1]) {}
//--- two lists of indices
MESH(out indices uint2 a[1],
     out indices uint2 b[1]) {} // expected-error {{a mesh shader cannot have this parameter}}
//--- both vertices and primitives
MESH(out vertices primitives Vertex v[2]) {} // expected-error {{a mesh shader cannot have this parameter}}
//--- interpolation
struct Mixed { float a : A; int b : B; };
PIXEL(centroid Mixed mixed, nointerpolation int c : C,
      linear int d : D, // expected-error {{an input of type 'int' cannot be interpolated}}
      sample bool2 e[2] : E, // expected-error {{cannot be interpolated}}
      nointerpolation centroid float f : F) {} // expected-error {{'nointerpolation' cannot go with another}}
//--- one system value in two ways
PIXEL(float3 a : SV_Barycentrics, float3 b : SV_Barycentrics,
      noperspective float3 c : SV_Barycentrics) {} // expected-error {{the semantic 'SV_Barycentrics0' is used twice}}
//--- an index that would wrap
PIXEL(out float a : SV_Target4294967296) {} // expected-error {{SV_Target has no index above}}
