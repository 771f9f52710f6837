// Draws a textured mesh under some directional lights.
#include "lighting.hlsli"

cbuffer Frame : register(b0) {
  float4x4 view_projection;
  float3x3 normal_matrix;
  uint light_count;
};

StructuredBuffer<Light> lights : register(t1);
Texture2D<float4> albedo : register(t2);
SamplerState smooth : register(s3);

struct Fragment {
  float4 position : SV_Position;
  float3 normal : NORMAL;
  float2 uv : TEXCOORD;
};

Fragment vertex(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD) {
  Fragment fragment = {mul(view_projection, float4(position, 1)), mul(normal_matrix, normal), uv};
  return fragment;
}

float4 pixel(Fragment fragment) : SV_Target {
  const float4 surface = albedo.Sample(smooth, fragment.uv);
  float3 color = 0;
  for (uint i = 0; i < light_count; ++i)
    color += shade(surface.rgb, fragment.normal, lights[i]);
  return float4(color, surface.a);
}
