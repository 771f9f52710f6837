// What Vulkan cannot express.

//--- waves need Vulkan 1.1
// VERIFY: -T ps_6_0 -spirv
uint main(uint x : X) : SV_Target {
  return WaveActiveSum(x); // expected-error {{'-fspv-target-env=vulkan1.1' or later}}
}

//--- ray tracing needs SPIR-V 1.4
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=vulkan1.1
[shader("raygeneration")] void start() {} // expected-error {{'-fspv-target-env=vulkan1.1spirv1.4' or later}}

//--- exports
// VERIFY: -T lib_6_3 -spirv
export float twice(float x) { return 2 * x; } // expected-error {{Vulkan has no exported functions}}

//--- an empty library
// VERIFY: -T lib_6_3 -spirv
// expected-error@* {{no entry point and no exported function}}

//--- texels of doubles
// VERIFY: -T ps_6_0 -spirv
Buffer<double> wide; // expected-error {{no images or texel buffers of doubles}}
float main() : SV_Target { return (float)wide[0]; }

//--- members that overlap
// VERIFY: -T ps_6_0 -spirv
struct Overlapping { float4 first; [[vk::offset(4)]] float second; };
ConstantBuffer<Overlapping> constants; // expected-error {{member 'second' of 'constants' cannot be placed}}
float main() : SV_Target { return constants.second; }

//--- a register that is not bound
// VERIFY: -T ps_6_0 -spirv -fvk-bind-register t0 0 0 0
Buffer<float> numbers : register(t1); // expected-error {{no -fvk-bind-register option names its register}}
float main() : SV_Target { return numbers[0]; }

//--- one binding for two descriptors
// VERIFY: -T ps_6_0 -spirv
Buffer<float> numbers : register(t2); // expected-note {{'numbers' is declared here}}
cbuffer Frame : register(b2) { float gain; }; // expected-warning {{'Frame' and 'numbers' share binding 2 of set 0}}
Texture2D colors : register(t3);
SamplerState filter : register(s3);
float main() : SV_Target { return numbers[0] * gain * colors.Sample(filter, 0).x; }

//--- two blocks of push constants
// VERIFY: -T ps_6_0 -spirv
struct Block { float value; };
[[vk::push_constant]] Block first;
[[vk::push_constant]] Block second;
float main() : SV_Target {
  return first.value + second.value; // expected-error {{only one block of push constants}}
}

//--- a subpass input without an index
// VERIFY: -T ps_6_0 -spirv
SubpassInput earlier; // expected-warning {{input_attachment_index}}
float4 main() : SV_Target { return earlier.SubpassLoad(); }

//--- half of a combined image sampler
// VERIFY: -T ps_6_0 -spirv
[[vk::combinedImageSampler]] [[vk::binding(0)]] Texture2D own;
[[vk::combinedImageSampler]] [[vk::binding(0)]] SamplerState filter;
Texture2D other;
float4 main() : SV_Target { return other.Sample(filter, 0); } // expected-error {{samples only the texture at its own}}

//--- ordering outside the pixel shader
// VERIFY: -T cs_6_0 -spirv
RasterizerOrderedBuffer<uint> ordered;
[numthreads(1, 1, 1)] void main() { ordered[0] = 1; } // expected-error {{only in a pixel shader}}

//--- methods
// VERIFY: -T ps_6_7 -spirv
ByteAddressBuffer bytes;
Texture2D<float> depths;
SamplerState filter;
SamplerComparisonState less;
RWStructuredBuffer<float> reals;
[[vk::image_format("r8ui")]] RWBuffer<uint> narrow;
float4 main(int2 offset : OFFSET) : SV_Target {
  uint status;
  float4 sum = bytes.Load(0, status); // expected-error {{no status for a structured or byte address buffer}}
  sum += depths.Sample(filter, 0, offset); // expected-error {{only a constant offset}}
  sum += depths.GatherCmpGreen(less, 0, 0); // expected-error {{only of the red channel}}
  InterlockedCompareStoreFloatBitwise(reals[0], 1, 2); // expected-error {{no atomic comparison of floats}}
  InterlockedAdd(narrow[0], 1); // expected-error {{which 'narrow' lacks}}
  return sum + CheckAccessFullyMapped(status);
}

//--- stage variables
// VERIFY: -T ps_6_5 -spirv
float main(bool culled : SV_CullPrimitive, // expected-error {{cannot be an input of a pixel shader}}
           [[vk::builtin("Colour")]] float odd : ODD, // expected-error {{has no 'Colour'}}
           [[vk::location(0)]] float2x2 wide : WIDE,
           [[vk::location(1)]] float inside : INSIDE, // expected-error {{'WIDE' and 'INSIDE' share location 1}}
           float clipped : SV_ClipDistance) : SV_Target {
  return culled + odd + EvaluateAttributeCentroid(clipped); // expected-error {{cannot evaluate 'SV_ClipDistance'}}
}

//--- evaluating a half
// VERIFY: -T ps_6_2 -spirv -enable-16bit-types
float main(half x : X) : SV_Target { return EvaluateAttributeCentroid(x); } // expected-error {{cannot evaluate 'X'}}

//--- partitioning by powers of two
// VERIFY: -T hs_6_0 -spirv
struct Patch { float edges[2] : SV_TessFactor; };
Patch constants() { return (Patch)1; }
[domain("isoline")] [partitioning("pow2")] [outputtopology("line")] [outputcontrolpoints(1)]
[patchconstantfunc("constants")]
float main() : HEIGHT { return 1; } // expected-error {{no 'pow2' partitioning}}

//--- thread groups
// VERIFY: -T cs_6_6 -spirv
RWBuffer<float> slopes;
[WaveSize(32)] [numthreads(3, 1, 1)] void main() { // expected-warning {{cannot hold '[WaveSize]'}}
  slopes[0] = ddx(slopes[1]); // expected-error {{derivatives need a thread group}}
}

//--- inline SPIR-V with a literal that is not constant
// VERIFY: -T ps_6_0 -spirv
[[vk::ext_instruction(81)]] float component(float3 whole, [[vk::ext_literal]] uint index);
float main(float3 p : P, uint i : I) : SV_Target { return component(p, i); } // expected-error {{must be a constant}}

//--- an invalid module is never written, unless that is asked for
// VERIFY: -T ps_6_0 -spirv
// COMPILE: -T ps_6_0 -spirv -Vd
// CHECK: OpIAdd %float
[[vk::ext_instruction(128)]] float add_integers(float x, float y);
float main(float x : X) : SV_Target { return add_integers(x, x); } // expected-error {{is not valid}}

//--- a table that is too long for one instruction
// VERIFY: -T ps_6_0 -spirv
#define FOUR(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define MANY(...) FOUR(FOUR(FOUR(FOUR(__VA_ARGS__))))
static const uint table[] = {MANY(MANY(1)), 2};
uint main(uint i : I) : SV_Target { return table[i]; } // expected-error {{too long for the 65535 words}}

//--- SPIR-V's limits
// VERIFY: -T cs_6_0 -spirv
#define FOUR(m, n) m(n##0) m(n##1) m(n##2) m(n##3)
#define SIXTEEN(m, n) FOUR(m, n##0) FOUR(m, n##1) FOUR(m, n##2) FOUR(m, n##3)
#define SIXTY_FOUR(m, n) SIXTEEN(m, n##0) SIXTEEN(m, n##1) SIXTEEN(m, n##2) SIXTEEN(m, n##3)
#define SOME(m, n) SIXTY_FOUR(m, n##0) SIXTY_FOUR(m, n##1) SIXTY_FOUR(m, n##2) SIXTY_FOUR(m, n##3)
#define MORE(m, n) SOME(m, n##0) SOME(m, n##1) SOME(m, n##2) SOME(m, n##3)
#define MOST(m, n) MORE(m, n##0) MORE(m, n##1) MORE(m, n##2) MORE(m, n##3)
#define ALL(m) MOST(m, 10) MOST(m, 11) MOST(m, 12) MOST(m, 13)
#define MEMBER(n) uint m##n;
#define LABEL(n) case n:
struct Wide { ALL(MEMBER) };
RWStructuredBuffer<Wide> wide;
RWBuffer<uint> numbers;
[numthreads(1, 1, 1)] void main() { // expected-error@* {{at most 16383 cases in a switch}}
  switch (numbers[0]) {
  ALL(LABEL) numbers[1] = 1; break;
  case 0: wide[0].m10000000 = 1; // expected-error {{at most 16383 members in a struct}}
  }
}

//--- elements of no size
// VERIFY: -T ps_6_0 -spirv
struct Empty {};
StructuredBuffer<Empty> nothing; // expected-error {{its element has no size}}
void main(out uint count : SV_Target0, out uint stride : SV_Target1) { nothing.GetDimensions(count, stride); }

//--- comparing integer texels
// VERIFY: -T ps_6_0 -spirv
Texture2D<int> labels;
SamplerComparisonState less;
float4 main() : SV_Target { return labels.GatherCmp(less, 0, 0); } // expected-error {{'labels' holds integers}}

//--- a combined sampler of another element
// VERIFY: -T ps_6_0 -spirv
[[vk::combinedImageSampler]] [[vk::binding(0)]] Texture2D colors[2];
[[vk::combinedImageSampler]] [[vk::binding(0)]] SamplerState filters[2];
float4 main() : SV_Target {
  return colors[1].Sample(filters[1], 0) +
         colors[0].Sample(filters[1], 0); // expected-error {{at its own binding and index}}
}

//--- the scope of a clock
// VERIFY: -T ps_6_0 -spirv
uint main(uint scope : SCOPE) : SV_Target {
  uint64_t time = vk::ReadClock(vk::DeviceScope) + vk::ReadClock(vk::SubgroupScope);
  time += vk::ReadClock(scope); // expected-error {{a clock's scope must be}}
  time += vk::ReadClock(vk::WorkgroupScope); // expected-error {{a clock's scope must be}}
  return (uint)time;
}

//--- loops that inlining nests too deeply
// VERIFY: -T cs_6_0 -spirv
RWBuffer<uint> flags;
#define FOUR(x) x x x x
#define LEVEL(outer, inner) void outer() { FOUR(FOUR(FOUR(while (flags[0])))) inner(); }
#define LEVELS(outer, inner) LEVEL(outer##1, inner) LEVEL(outer##2, outer##1) LEVEL(outer##3, outer##2) LEVEL(outer, outer##3)
void a() { flags[1] = 1; }
LEVELS(b, a) LEVELS(c, b) LEVELS(d, c) LEVELS(e, d)
[numthreads(1, 1, 1)] void main() { e(); } // expected-error {{at most 1023 levels of nested loops}}

//--- an extension that the validator lacks hides no other fault
// VERIFY: -T cs_6_0 -spirv
[[vk::ext_instruction(129)]] float add(float a, uint b);
[[vk::ext_instruction(60000), vk::ext_capability(60000), vk::ext_extension("SPV_XYZ_future")]] float novel(float a);
RWBuffer<float> numbers;
// expected-error@* {{not valid: Expected arithmetic operands to be of Result Type}}
[numthreads(1, 1, 1)] void main() { numbers[0] = add(novel(numbers[1]), 2); }

//--- nor is a type that it adds
// VERIFY: -T cs_6_0 -spirv
[[vk::ext_instruction(1), vk::ext_extension("SPV_XYZ_future")]] vk::SpirvOpaqueType<60000> novel();
// expected-note@* {{does not know a type of this module, perhaps from SPV_XYZ_future}}
[numthreads(1, 1, 1)] void main() { novel(); }

//--- and what it adds is no fault
// VERIFY: -T ps_6_7 -spirv -fspv-target-env=vulkan1.1 -fspv-enable-maximal-reconvergence
[[vk::ext_instruction(60000), vk::ext_capability(60000), vk::ext_extension("SPV_XYZ_future")]] float novel(float a);
[[vk::ext_builtin_input(60001)]] static const uint later;
// expected-note@* {{checked the module without what that adds}}
[WaveOpsIncludeHelperLanes] float main(float x : X) : SV_Target { return novel(x) + later; }
