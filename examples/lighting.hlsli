#pragma once

struct Light {
  float3 direction;
  float3 color;
};

float3 shade(float3 albedo, float3 normal, Light light) {
  return albedo * light.color * saturate(dot(normalize(normal), -light.direction));
}
