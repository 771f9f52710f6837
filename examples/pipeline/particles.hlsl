// Moves particles by one step.

struct Particle {
  float3 position;
  float3 velocity;
};

cbuffer World {
  float3 gravity;
  uint count;
};
RWStructuredBuffer<Particle> particles;

[[vk::constant_id(7)]] const float seconds = 1;

[numthreads(64, 1, 1)]
void main(uint index : SV_DispatchThreadID) {
  if (index >= count)
    return;
  particles[index].velocity += gravity * seconds;
  particles[index].position += particles[index].velocity * seconds;
}
