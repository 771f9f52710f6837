RWBuffer<uint> b;
#define COMPUTE [numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex)

//--- a later model
// VERIFY: -T cs_6_4
COMPUTE { b[0] = WaveMatch(i).x; } // expected-error {{'WaveMatch' needs shader model 6.5}}
//--- derivatives
// VERIFY: -T cs_6_5
COMPUTE { b[0] = ddx(float(i)); } // expected-error {{'ddx' needs shader model 6.6 in a compute shader}}
//--- only for Vulkan
// VERIFY: -T cs_6_0
COMPUTE { printf("%d", i); } // expected-error {{'printf' is not available for DirectX}}
//--- only for DirectX
// VERIFY: -T ps_6_0 -spirv
void main() { b[0] = GetRenderTargetSampleCount(); } // expected-error {{is not available for SPIR-V}}
//--- a barrier's flags
// VERIFY: -T cs_6_8
COMPUTE { Barrier(UAV_MEMORY, i); } // expected-error {{the flags of 'Barrier' must be constant}}
//--- Vulkan's functions
// VERIFY: -T cs_6_0 -spirv
COMPUTE {
  b[0] = vk::RawBufferLoad<uint>(0, 3); // expected-error {{the alignment must be a constant power of two}}
  printf((i, "%d"), i); // expected-error {{expected a string literal}}
}
//--- an odd number of halves
// VERIFY: -T cs_6_0
COMPUTE { b[0] = AddUint64(i.xxx, 1).x; } // expected-error {{'AddUint64' of 'uint' is not available for DirectX}}
//--- a resource from another library
// VERIFY: -T lib_6_3
export void clear(RWBuffer<uint> given) { given[0] = 0; } // expected-error {{cannot take or return 'RWBuffer<uint>'}}
export RWBuffer<uint> get() { return b; } // expected-error {{cannot take or return 'RWBuffer<uint>'}}
export float first(InputPatch<float, 3> patch) { return patch[0]; } // expected-error {{cannot take or return}}
//--- flags that a barrier does not have
// VERIFY: -T cs_6_8
[numthreads(1, 1, 1)] void main() {
  Barrier(16, GROUP_SYNC); // expected-error {{'Barrier' does not take 16 as its memory}}
  Barrier(UAV_MEMORY, 16);  // expected-error {{'Barrier' does not take 16 as its semantics}}
}
