// EXECUTE:
#include "../values.hlsli"

// STAGES: vs=cover ps=shade
// DATA SV_Target0: size=2x2
// DATA image: size=4x4 mips=3 float 1*16 2*4 3
Texture2D<float> image;
SamplerState nearest;

float4 cover(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }

float4 shade(float4 position : SV_Position) : SV_Target {
  const float2 p = position.xy;
  CHECK(ddx(float2(3 * p.x, p.y)) == float2(3, 0));
  CHECK(ddy(-2 * p.y) == -2 && fwidth(p.x - 2 * p.y) == 3 && ddx_coarse(p.x) == 1 && ddy_coarse(p.x) == 0);
  CHECK(ddx_fine(p.x * p.y) == p.y && ddy_fine(p.x * p.y) == p.x);
  // Two texels a pixel.
  CHECK(image.Sample(nearest, p / 2) == 2 && image.SampleBias(nearest, p / 2, 1) == 3);
  CHECK_NEAR(image.CalculateLevelOfDetail(nearest, p / 2), 1);
  CHECK_NEAR(image.CalculateLevelOfDetailUnclamped(nearest, p * 4), 4);
  // A discarded pixel writes nothing, but still serves its neighbours.
  clip(float2(1, 1 - p.x));
  CHECK(p.x < 1);
  CHECK(ddx(p.x * p.x) == 2);
  return 0;
}
