// Each pipeline is made from reflection alone.

//--- descriptors of every sort
// EXECUTE:
// DATA colors: size=2x1 float 0*4  1 2 3 4
// DATA smooth: filter=linear
// DATA Frame: float 2
// DATA offsets[1]: float 10
// DATA levels: size=2x2 mips=2 float 0*4 100
// DATA faces: float 0 1 2 3 4 5
// DATA list.counter: 1
// EXPECT list: float 0*4  115 116 117 118 tolerance=0.05
// EXPECT list.counter: 2
// EXPECT painted: 0 7
// DATA painted: size=2x1
Texture2D<float4> colors : register(t3, space2);
SamplerState smooth;
SamplerState nearest;
cbuffer Frame { float scale; };
Buffer<float> offsets[2];
Texture2D<float> levels;
TextureCube<float> faces;
AppendStructuredBuffer<float4> list;
RWTexture2D<uint> painted;
[numthreads(1, 1, 1)] void main() {
  const float rest = offsets[1][0] + levels.Load(int3(0, 0, 1)) + faces.SampleLevel(nearest, float3(0, 0, 1), 0);
  list.Append(colors.SampleLevel(smooth, 0.5, 0) * scale + rest);
  painted[uint2(1, 0)] = 7;
}

//--- push and specialization constants
// EXECUTE:
// VULKAN-ONLY:
// DATA pushed: int 5
// DATA bias: int 30
#include "test.hlsli"
struct Pushed { int value; };
[[vk::push_constant]] Pushed pushed;
[[vk::constant_id(7)]] const int bias = -2;
TEST { CHECK(pushed.value + bias == 35); }

//--- attributes, targets and depth
// EXECUTE:
// STAGES: vs=vertex ps=pixel
// DATA POSITION0: float -1 -1  3 -1  -1 3
// DATA LABEL0: 9 9 9
// DATA SV_Target0: size=2x1
// EXPECT SV_Target0: float -0.5 0.5 tolerance=0.001
// EXPECT SV_Target2: 9 9
// EXPECT SV_Depth: float 0.25 0.25
struct Fragment { float4 position : SV_Position; float x : X; uint label : LABEL; };
Fragment vertex(float2 position : POSITION, uint label : LABEL) {
  Fragment fragment = {position, 0.25, 1, position.x, label};
  return fragment;
}
float pixel(Fragment fragment, out uint label : SV_Target2) : SV_Target {
  label = fragment.label;
  return fragment.x;
}
