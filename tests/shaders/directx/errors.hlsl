// What the validator would refuse.

//--- overlapping registers
// VERIFY: -T ps_6_0
Buffer<float> first[2] : register(t0);
Buffer<float> second : register(t1); // expected-error {{overlap}}
float main() : SV_Target { return first[0][0] + second[0]; }

//--- an index past an array of resources
// VERIFY: -T ps_6_0
Buffer<float> buffers[2];
float main() : SV_Target {
  float sum = 0;
  [unroll] for (int i = 0; i < 3; ++i)
    sum += buffers[i].Load(0); // expected-warning {{'buffers' has no element 2}}
  return sum;
}

//--- buffers that are too large
// VERIFY: -T ps_6_0
cbuffer Large { float4 rows[4097]; }; // expected-error {{must be from 0 to 65536, and is 65552}}
struct Wide { float words[513]; };
StructuredBuffer<Wide> wide; // expected-error {{must be from 0 to 2048, and is 2052}}
float4 main() : SV_Target { return rows[1] + wide[0].words[1]; }

//--- a rasterizer-ordered view outside the pixel shader
// VERIFY: -T cs_6_0
RasterizerOrderedBuffer<uint> ordered; // expected-error {{cannot be used in a compute shader}}
[numthreads(1, 1, 1)] void main() { ordered[0] = 1; }

//--- offsets
// VERIFY: -T ps_6_6
Texture2D image;
SamplerState filter;
float4 main(float2 at : AT) : SV_Target {
  return image.Sample(filter, at, int2(8, 0)) + // expected-error {{must be from -8 to 7, and is 8}}
         image.Sample(filter, at, (int2)at);    // expected-error {{shader model 6.7 or later}}
}

//--- a counter that goes both ways
// VERIFY: -T cs_6_0
RWStructuredBuffer<uint> stack;
[numthreads(1, 1, 1)] void main() {
  stack.IncrementCounter();
  stack.DecrementCounter(); // expected-error {{not both}}
}

//--- a thread group that is too deep
// VERIFY: -T cs_6_0
[numthreads(1, 1, 65)] void main() {} // expected-error {{from 1 to 64 threads deep, not 65}}

//--- too much groupshared memory
// VERIFY: -T cs_6_0
groupshared float4 cells[2049];
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) { cells[i] = i; } // expected-error {{take 32784 bytes}}

//--- derivatives without quads
// VERIFY: -T cs_6_6
RWBuffer<float> result;
[numthreads(3, 1, 1)] void main(uint i : SV_GroupIndex) { result[i] = ddx(result[i]); } // expected-error {{4N by 1 by 1}}

//--- a loop that never ends
// VERIFY: -T cs_6_0
RWBuffer<uint> result;
// expected-error@* {{never ends}}
[numthreads(1, 1, 1)] void main() { for (;;) result[0] = 1; }

//--- a signature that does not fit
// VERIFY: -T ps_6_0
float main(float4 a[32] : A,
           float b : B) : SV_Target { // expected-error {{must be from 0 to 32, and is 33}}
  return b;
}

//--- a double between stages
// VERIFY: -T vs_6_0
float4 main(double x : X) : SV_Position { return 0; } // expected-error {{X cannot have this type}}

//--- a pixel shader's output that nothing takes
// VERIFY: -T ps_6_0
void main(out float4 color : COLOR) { color = 0; } // expected-error {{needs a system value}}

//--- barycentrics twice
// VERIFY: -T ps_6_1
void main(float3 a : SV_Barycentrics0,
          centroid float3 b : SV_Barycentrics1) {} // expected-error {{cannot have the interpolation 'centroid'}}

//--- an exported function that discards
// VERIFY: -T lib_6_3
export void drop() { discard; } // expected-error {{cannot be used in an exported function}}

//--- two depths
// VERIFY: -T ps_6_0
void main(out float a : SV_Depth, out float b : SV_DepthLessEqual) { a = b = 0; } // expected-error {{cannot have both}}

//--- interpolating what is flat
// VERIFY: -T ps_6_0
float main(nointerpolation float x : X) : SV_Target {
  return EvaluateAttributeCentroid(x); // expected-error {{'nointerpolation'}}
}

//--- mesh outputs before their counts
// VERIFY: -T ms_6_5
struct Vertex { float4 position : SV_Position; };
[numthreads(1, 1, 1)] [outputtopology("line")] void main(out vertices Vertex ends[2], out indices uint2 lines[1]) {
  ends[0].position = 0; // expected-error {{SetMeshOutputCounts must be called exactly once}}
  SetMeshOutputCounts(2, 1);
}

//--- a dispatch on only some paths
// VERIFY: -T as_6_5
struct Payload { uint x; };
groupshared Payload payload;
[numthreads(1, 1, 1)] void main(uint i : SV_GroupID) {
  if (i)
    DispatchMesh(1, 1, 1, payload); // expected-error {{on every path}}
}

//--- a validator that cannot be found
// VERIFY: -T cs_6_0 --dxv no-such-validator
// expected-error@* {{cannot run 'no-such-validator'}}
[numthreads(1, 1, 1)] void main() {}

//--- a validator that refuses
// VERIFY: -T cs_6_0 --dxv false
// expected-error@* {{'false' refuses the container}}
[numthreads(1, 1, 1)] void main() {}

//--- overlapping registers in a library
// VERIFY: -T lib_6_3
Buffer<float> first : register(t0);
Buffer<float> second : register(t0); // expected-error {{overlap}}
export float one() { return first[0]; }
export float other() { return second[0]; }

//--- an index past the last register
// VERIFY: -T ps_6_0
Buffer<float> buffers[] : register(t4);
float main() : SV_Target {
  int before = -2;
  return buffers[before][0]; // expected-warning {{'buffers' has no element -2}}
}

//--- the counters of one array go both ways
// VERIFY: -T cs_6_5
RWStructuredBuffer<uint> stacks[2];
[numthreads(1, 1, 1)] void main() {
  stacks[0].IncrementCounter();
  stacks[1].DecrementCounter(); // expected-error {{not both}}
}

//--- a coherent counter
// VERIFY: -T cs_6_0
globallycoherent AppendStructuredBuffer<uint> list; // expected-error {{both be globallycoherent and use its counter}}
[numthreads(1, 1, 1)] void main() { list.Append(1); }

//--- normalized texels of 16 bits
// VERIFY: -T cs_6_0
// VERIFY: -T cs_6_2 -enable-16bit-types
RWTexture2D<unorm min16float4> image; // expected-error {{texels need 32 bits}}
[numthreads(1, 1, 1)] void main() { image[uint2(0, 0)] = 1; }

//--- a vertex that is chosen at run time, or does not exist
// VERIFY: -T ps_6_1
float main(nointerpolation uint x : X) : SV_Target {
  return GetAttributeAtVertex(x, x) +  // expected-error {{must be a constant}}
         GetAttributeAtVertex(x, 256); // expected-error {{must be from 0 to 2, and is 256}}
}

//--- a helper lane needs the coverage
// VERIFY: -T ps_6_5
float main(uint inner : SV_InnerCoverage) : SV_Target { return inner + IsHelperLane(); } // expected-error {{IsHelperLane}}

//--- a long semantic
// VERIFY: -T vs_6_0
void main(float x : ABCDEFGH_ABCDEFGH_ABCDEFGH_ABCDEFGH_ABCDEFGH_ABCDEFGH_ABCDEFGH_AB) {} // expected-error {{and is 65}}

//--- a second vertex number
// VERIFY: -T vs_6_0
void main(uint vertex : SV_VertexID1) {} // expected-error {{index}}

//--- factors that start at an index
// VERIFY: -T ds_6_0
[domain("isoline")] void main(float edges[2] : SV_TessFactor1) {} // expected-error {{index}}

//--- no room for the view
// VERIFY: -T ps_6_1
float main(float x[32] : X, uint view : SV_ViewID) : SV_Target { return view; } // expected-error {{and is 33}}

//--- groupshared memory in a patch constant function
// VERIFY: -T hs_6_0
groupshared float cells[4];
void factors(uint patch : SV_PrimitiveID, out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = cells[patch]; }
// expected-error@* {{groupshared}}
[domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(1)]
[patchconstantfunc("factors")] void main() {}

//--- a library reads its output patch
// VERIFY: -T lib_6_3
struct Point { float x : X; };
void factors(OutputPatch<Point, 1> patch, out float edges[2] : SV_TessFactor) {
  edges[0] = edges[1] = patch[0].x; // expected-error {{only outside libraries}}
}
[shader("hull")] [domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(1)]
[patchconstantfunc("factors")] Point main() { return (Point)1; }

//--- a library has several streams
// VERIFY: -T lib_6_3
struct Point { float x : X; };
[shader("geometry")] [maxvertexcount(1)]
void main(point Point given[1], inout PointStream<Point> a, inout PointStream<Point> b) {} // expected-error {{several streams}}

//--- an empty table in a root signature
// VERIFY: -T ps_6_0
[RootSignature("DescriptorTable()")] void main() {} // expected-error {{needs a range of descriptors}}

//--- an empty root signature binds nothing
// VERIFY: -T ps_6_0
Buffer<float> values; // expected-error {{does not give this stage 'values'}}
[RootSignature("")] float main() : SV_Target { return values[0]; }

//--- integer division by zero
// VERIFY: -T ps_6_5
// The passes fold a division by a zero that they can see, but only the back end knows that this input is zero.
uint main(uint x : X, uint is_culled : SV_CullPrimitive) : SV_Target {
  return x / is_culled; // expected-error@-1 {{integer division by zero}}
}

//--- the derivative of infinity
// VERIFY: -T ps_6_0
float main() : SV_Target { return ddx(asfloat(0x7F800000)); } // expected-error {{the operand is infinite}}

//--- a resource that DirectX lacks
// VERIFY: -T ps_6_0
[[vk::input_attachment_index(0)]] SubpassInput<float4> previous; // expected-error {{'previous': DirectX has no subpass inputs}}
float4 main() : SV_Target { return previous.SubpassLoad(); }

//--- gathering doubles
// VERIFY: -T ps_6_0
Texture2D<double> depths;
SamplerState nearest;
float4 main() : SV_Target { return depths.Gather(nearest, 0); } // expected-error {{DXIL cannot express gathering 64-bit}}

//--- the position at another place
// VERIFY: -T ps_6_0
float4 main(float4 position : SV_Position) : SV_Target {
  return EvaluateAttributeCentroid(position).x; // expected-error {{DXIL cannot express interpolating the position anew}}
}

//--- a barrier for a group in a stage that has none
// VERIFY: -T ps_6_8
void main() { Barrier(GROUP_SHARED_MEMORY, GROUP_SYNC); } // expected-error {{a pixel shader cannot have a barrier with these}}

//--- a position that is partly written
// VERIFY: -T ms_6_5
struct Vertex { float4 position : SV_Position; }; // expected-error {{not all components of SV_Position are written}}
[numthreads(1, 1, 1)] [outputtopology("line")] void main(out vertices Vertex points[2], out indices uint2 lines[1]) {
  SetMeshOutputCounts(2, 1);
  points[0].position.xy = 0;
  lines[0] = uint2(0, 1);
}

//--- wave sizes
// VERIFY: -T cs_6_8 -DSIZES=24
// VERIFY: -T cs_6_8 -DSIZES=32,16
// VERIFY: -T cs_6_8 -DSIZES=8,16,32
[WaveSize(SIZES)] [numthreads(1, 1, 1)] void main() {} // expected-error {{wave sizes must be powers of 2, and least <=}}

//--- several streams of lines
// VERIFY: -T gs_6_0
struct Point { float x : X; };
// expected-error@+2 {{the topology 'line' does not fit a shader with several streams}}
[maxvertexcount(2)]
void main(point Point given[1], inout LineStream<Point> a, inout LineStream<Point> b) {}

//--- triangles from isolines
// VERIFY: -T hs_6_0
void factors(out float edges[2] : SV_TessFactor) { edges[0] = edges[1] = 1; }
[domain("isoline")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(1)]
[patchconstantfunc("factors")] float main() : X { return 1; } // expected-error {{'triangle_cw' does not fit this domain}}

//--- a patch without its inside factor
// VERIFY: -T hs_6_0
void factors(out float edges[3] : SV_TessFactor) { edges[0] = edges[1] = edges[2] = 1; }
// expected-error@+2 {{the domain 'tri' needs SV_InsideTessFactor as an array of 1}}
[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(1)]
[patchconstantfunc("factors")] float main() : X { return 1; }

//--- semantics that overlap
// VERIFY: -T ps_6_0
void main(out float4 both[2] : SV_Target0, out float4 last : SV_Target1) { // expected-error {{SV_Target1 is used twice}}
  both[0] = both[1] = last = 0;
}
