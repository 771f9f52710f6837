// Resource indices and barriers that depend on the lane. -WX leaves these warnings as they are.
Texture2D<float> textures[8];
SamplerState samplers[2];
StructuredBuffer<uint> materials;
RWStructuredBuffer<float> results;
cbuffer Constants { uint count; uint2 size; };

//--- indices in a compute shader
// VERIFY: -T cs_6_6 -WX
// VERIFY: -T cs_6_6 -Od
// VERIFY: -T cs_6_6 -spirv -fspv-target-env=vulkan1.1
[numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID) {
  float sum = textures[id.x % 8][id.xy]; // expected-warning {{the index into 'textures' depends on 'SV_DispatchThreadID'}}
  sum += textures[materials[id.x]][id.xy]; // expected-warning {{wrap it in 'NonUniformResourceIndex'}}
  sum += textures[WaveGetLaneIndex()][id.xy]; // expected-warning {{depends on 'WaveGetLaneIndex'}}
  uint chosen = 0;
  if (id.x > count)
    chosen = materials[0];
  sum += textures[chosen][id.xy]; // expected-warning {{depends on 'SV_DispatchThreadID'}}

  sum += textures[NonUniformResourceIndex(id.x + 1)][id.xy];
  sum += textures[id.y][id.xy] + textures[group.x][id.xy] + textures[count][id.xy] + textures[id.x / 64][id.xy];
  for (uint i = 0; i < id.x; ++i)
    sum += textures[i][id.xy];
  for (const uint own = materials[id.x + 1];;)
    if (WaveReadLaneFirst(own) == own) {
      sum += textures[own][id.xy];
      break;
    }
  results[id.x] = sum;
}

//--- indices in a pixel shader
// VERIFY: -T ps_6_0
// VERIFY: -T ps_6_0 -spirv
float main(float2 uv : UV, uint material : MATERIAL) : SV_Target {
  return textures[0].Sample(samplers[uv.x > 0.5], uv) + // expected-warning {{the index into 'samplers' depends on 'uv'}}
         textures[material].Sample(samplers[0], uv);
}

//--- barriers that only some threads reach
// VERIFY: -T cs_6_0 -WX
// VERIFY: -T cs_6_0 -Od
// VERIFY: -T cs_6_0 -spirv
[numthreads(8, 8, 1)] void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  if (index < 32)
    GroupMemoryBarrierWithGroupSync(); // expected-warning {{whether one does depends on 'SV_GroupIndex'}}
  for (uint i = index; i < count; i += 64)
    DeviceMemoryBarrierWithGroupSync(); // expected-warning {{every thread of the group must reach this barrier}}
  GroupMemoryBarrierWithGroupSync();
  if (any(id.xy >= size))
    return;
  AllMemoryBarrierWithGroupSync(); // expected-warning {{depends on 'SV_DispatchThreadID'}}
}

//--- barriers that all threads reach
// VERIFY: -T cs_6_0
// VERIFY: -T cs_6_0 -Od
// VERIFY: -T cs_6_0 -spirv
groupshared uint flag;
[numthreads(64, 1, 1)] void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex, uint3 group : SV_GroupID) {
  if (index == 0) {
    flag = materials[id.x];
    GroupMemoryBarrier();
  }
  GroupMemoryBarrierWithGroupSync();
  if (flag != 0 || group.x > count || id.y > count || index >= 64 || id.x >= 128)
    return;
  for (uint i = index; i < 256; i += 64)
    GroupMemoryBarrierWithGroupSync();
  for (uint step = 32; step > 0; step /= 2) {
    if (index < step)
      results[index] += results[index + step];
    AllMemoryBarrierWithGroupSync();
  }
}
