// Outputs of a stage that a path leaves unwritten.
struct Vertex { float4 position : SV_Position; float2 uv : UV; };

//--- part of a result
// VERIFY: -T vs_6_0 -WX
// VERIFY: -T vs_6_0 -spirv
Vertex main(float3 p : POSITION) {
  Vertex o;
  o.position.xyz = p;
  o.uv = 0;
  return o; // expected-warning {{the output 'o.position.w' has no value here}}
}

//--- a parameter on one path
// VERIFY: -T ps_6_0
void main(float x : X, out float4 color : SV_Target) { // expected-warning {{the output 'color' may have no value here}}
  if (x > 0)
    color = x;
}

//--- a discarded pixel needs none
// VERIFY: -T ps_6_0
void main(float x : X, out float4 color : SV_Target) {
  if (x > 0)
    color = x;
  else
    discard;
}

//--- a vertex of a stream
// VERIFY: -T gs_6_0
[maxvertexcount(1)] void main(point Vertex given[1], inout PointStream<Vertex> stream) {
  Vertex o;
  o.position = given[0].position;
  stream.Append(o); // expected-warning {{the output 'o.uv' has no value here}}
}

//--- the threads of a mesh shader share its outputs
// VERIFY: -T ms_6_5
[numthreads(4, 1, 1)] [outputtopology("triangle")]
void main(uint i : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 triangles[1]) {
  SetMeshOutputCounts(3, 1);
  if (i < 3)
    corners[i] = (Vertex)0;
  else
    triangles[0] = uint3(0, 1, 2);
}
