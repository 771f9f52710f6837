// For Vulkan, groupshared memory goes if no result depends on it.
RWBuffer<float> output;
groupshared float unread[64], used[64];

//--- one that only feeds itself goes, unless optimization is off
// COMPILE(GONE): -T cs_6_0 -spirv
// COMPILE(GONE): -T cs_6_0 -spirv -fspv-debug=vulkan
// COMPILE(KEPT): -T cs_6_0 -spirv -Od
// GONE-NOT: %unread = OpVariable
// GONE: %used = OpVariable
// GONE-NOT: %unread = OpVariable
// KEPT: %unread = OpVariable
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  unread[i] = used[i] = i;
  GroupMemoryBarrierWithGroupSync();
  unread[i] = min(unread[i], used[i ^ 1]);
  output[i] = used[i ^ 2];
}

//--- one with inline decorations stays
// COMPILE(ALIASED): -T cs_6_0 -spirv
// ALIASED: OpStore %aliased
[[vk::ext_decorate(20)]] groupshared float aliased;
[numthreads(1, 1, 1)] void main() { aliased = 1; }

//--- one stays if a result depends on it through another, through an atomic, or in another function
// EXECUTE:
// EXPECT output: float 3 5 7
groupshared uint counter;
groupshared float elsewhere;
[noinline] float read_elsewhere() { return elsewhere; }
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  unread[i] = i + 2;
  if (i == 1) {
    counter = 5;
    elsewhere = 7;
  }
  GroupMemoryBarrierWithGroupSync();
  used[i] = unread[i ^ 1];
  GroupMemoryBarrierWithGroupSync();
  if (i == 0) {
    uint before;
    InterlockedAdd(counter, 1, before);
    output[0] = used[i];
    output[1] = before;
    output[2] = read_elsewhere();
  }
}
