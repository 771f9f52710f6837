#include "other_shaders.hpp"

namespace bindery::test {
namespace {

constexpr const char *buffers = R"(
  cbuffer Constants { uint index; };
  StructuredBuffer<float> input;
  RWStructuredBuffer<float> output;
  [shader("compute")] [numthreads(1, 1, 1)] void main() { output[index] = input[0]; })";

constexpr NamedShader shaders[] = {
    {"buffers", "cs_6_0", buffers},
    {"buffers", "cs_6_6", buffers},
    {"buffers", "lib_6_3", buffers},
    {"long vectors", "cs_6_9", R"(
      RWStructuredBuffer<vector<float, 5> > data;
      [numthreads(1, 1, 1)] void main() { data[0] = dot(data[1], data[2]) + all(data[3]); })"},
    {"any of a long vector", "cs_6_9", R"(
      RWStructuredBuffer<vector<bool, 5> > data;
      [numthreads(1, 1, 1)] void main() { data[0] = any(data[1]); })"},
    {"opacity micromaps", "cs_6_9", R"(
      [numthreads(1, 1, 1)] void main() { RayQuery<0, RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS> query; query.Abort(); })"},
    {"a descriptor heap", "cs_6_6", R"(
      [numthreads(1, 1, 1)] void main() { RWBuffer<uint> output = ResourceDescriptorHeap[1]; output[0] = 1; })"},
    {"a barrier", "cs_6_0", "[numthreads(8, 1, 1)] void main() { GroupMemoryBarrierWithGroupSync(); }"},
    {"stores to textures", "cs_6_7", R"(
      RWTexture2D<float> plain;
      RWTexture2DMS<float> multisampled;
      [numthreads(1, 1, 1)] void main() { plain[uint2(0, 0)] = 1; multisampled.sample[1][uint2(0, 0)] = 2; })"},
    {"thread numbers", "cs_6_0", R"(
      RWBuffer<uint4> output;
      [numthreads(2, 2, 1)] void main(uint a : SV_DispatchThreadID, uint b : SV_GroupID, uint c : SV_GroupThreadID,
                                      uint d : SV_GroupIndex) { output[0] = uint4(a, b, c, d); })"},
    {"system values", "vs_6_8", R"(
      float4 main(float a : A, uint b : SV_ViewID, int c : SV_StartVertexLocation, uint d : SV_StartInstanceLocation)
          : SV_Position { return float4(a, b, c, d); })"},
    {"coverage and samples", "ps_6_0",
     "float main(uint a : SV_Coverage, uint b : SV_SampleIndex) : SV_Target { return a + b; }"},
    {"inner coverage", "ps_6_0", "float main(uint a : SV_InnerCoverage) : SV_Target { return a; }"},
    {"discard", "ps_6_0", "void main() { discard; }"},
    {"system values", "gs_6_0", R"(
      struct Vertex { float a : A; };
      [maxvertexcount(1)] [instance(2)]
      void main(point Vertex given[1], uint b : SV_GSInstanceID, uint c : SV_PrimitiveID, inout PointStream<Vertex> s) {
        const Vertex made = {given[0].a + b + c};
        s.Append(made);
      })"},
    {"control points", "hs_6_0", R"(
      struct Point { float a : A; };
      void constants(OutputPatch<Point, 2> made, out float factors[2] : SV_TessFactor) {
        factors[0] = factors[1] = made[1].a;
      }
      [domain("isoline")] [partitioning("integer")] [outputtopology("line")] [outputcontrolpoints(2)]
      [patchconstantfunc("constants")]
      Point main(InputPatch<Point, 2> given, uint i : SV_OutputControlPointID) { return given[1 - i]; })"},
    {"patch constants", "ds_6_0", R"(
      [domain("isoline")] float4 main(float factors[2] : SV_TessFactor, float2 at : SV_DomainLocation) : SV_Position {
        return factors[1] * at.x;
      })"},
    {"vertices and primitives", "ms_6_5", R"(
      struct Payload { float a; };
      struct Vertex { float4 position : SV_Position; };
      struct Primitive { uint b : B; };
      [numthreads(1, 1, 1)] [outputtopology("line")]
      void main(in payload Payload given, out vertices Vertex v[1], out primitives Primitive p[1],
                out indices uint2 i[1]) {
        SetMeshOutputCounts(1, 1);
        v[0].position = given.a;
        p[0].b = 1;
        i[0] = 0;
      })"},
};

} // namespace

std::span<const NamedShader> other_shaders() { return shaders; }

} // namespace bindery::test
