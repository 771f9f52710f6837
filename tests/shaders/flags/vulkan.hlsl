//--- -fspv-target-env and -fspv-entrypoint-name
// COMPILE(OLD): -T cs_6_0 -spirv
// COMPILE(NEW): -T cs_6_0 -spirv -fspv-target-env=vulkan1.2 -fspv-entrypoint-name=renamed
// OLD: Version: 1.0
// NEW: Version: 1.5
// NEW: OpEntryPoint GLCompute %{{.*}} "renamed"
[numthreads(1, 1, 1)] void main() {}

//--- -fspv-extension
// VERIFY: -T ps_6_0 -spirv -fspv-extension=SPV_EXT_shader_stencil_export
// VERIFY(refused): -T ps_6_0 -spirv -fspv-extension=KHR
// refused-error@* {{SPV_EXT_shader_stencil_export}}
uint main() : SV_StencilRef { return 1; }

//--- -fspv-reflect
// COMPILE(PLAIN): -T ps_6_0 -spirv
// COMPILE(REFLECT): -T ps_6_0 -spirv -fspv-reflect
// PLAIN-NOT: OpExtension
// REFLECT: UserSemantic "BRIGHTNESS"
float main(float a : BRIGHTNESS) : SV_Target { return a; }

//--- -fspv-preserve-bindings and -fspv-preserve-interface
// COMPILE(PLAIN): -T ps_6_0 -spirv
// COMPILE(BINDINGS): -T ps_6_0 -spirv -fspv-preserve-bindings
// COMPILE(INTERFACE): -T ps_6_0 -spirv -fspv-preserve-interface
// PLAIN-NOT: {{Binding|Location 5}}
// BINDINGS: Binding 3
// INTERFACE: Location 5
Texture2D idle : register(t3);
float main([[vk::location(5)]] float ignored : A) : SV_Target { return 1; }

//--- -fspv-flatten-resource-arrays
// COMPILE(WHOLE): -T ps_6_0 -spirv
// COMPILE(FLAT): -T ps_6_0 -spirv -fspv-flatten-resource-arrays
// WHOLE-NOT: Binding 2
// FLAT-DAG: Binding 1
// FLAT-DAG: Binding 2
Buffer<float> pair[2];
Buffer<float> after;
float main() : SV_Target { return pair[1][0] + after[0]; }

//--- a flattened array runs from its reflection
// EXECUTE:
// VULKAN: -fspv-flatten-resource-arrays
// DATA pair[0]: float 1
// DATA pair[1]: float 2
// DATA after: float 3
#include "test.hlsli"
Buffer<float> pair[2];
Buffer<float> after;
TEST { CHECK(pair[0][0] == 1 && pair[1][0] == 2 && after[0] == 3); }

//--- -fspv-use-unknown-image-format
// COMPILE(GUESS): -T cs_6_0 -spirv -Fc - --reflect -
// COMPILE(UNKNOWN): -T cs_6_0 -spirv -Fc - --reflect - -fspv-use-unknown-image-format
// GUESS: OpTypeImage {{.*}} R32f
// GUESS: "format": "r32f"
// UNKNOWN: OpTypeImage {{.*}} Unknown
// UNKNOWN: "format": ""
RWBuffer<float> texels;
[numthreads(1, 1, 1)] void main() { texels[0] = 1; }

//--- matrices in raw buffers are column-major
// EXECUTE:
// NOT-INTERPRETED: its data has Vulkan's layout
// DATA bytes: float 1 2 3 4
#include "test.hlsli"
ByteAddressBuffer bytes;
TEST { CHECK(bytes.Load<float2x2>(0)[0][1] == 3); }

//--- -fspv-use-legacy-buffer-matrix-order
// EXECUTE:
// VULKAN: -fspv-use-legacy-buffer-matrix-order
// DATA bytes: float 1 2 3 4
#include "test.hlsli"
ByteAddressBuffer bytes;
TEST { CHECK(bytes.Load<float2x2>(0)[0][1] == 2); }

//--- shifts and explicit bindings
// COMPILE(SHIFT): -T ps_6_0 -spirv -fvk-b-shift 10 0 -fvk-t-shift 20 all -fvk-s-shift 30 1 -fvk-u-shift 40 0
// SHIFT-DAG: %constants Binding 11
// SHIFT-DAG: %image Binding 22
// SHIFT-DAG: %smooth Binding 33
// SHIFT-DAG: %target Binding 4{{$}}
// COMPILE(BOUND): -T ps_6_0 -spirv -fvk-bind-register b1 0 7 1 -fvk-bind-register t2 0 8 2 -fvk-bind-register s3 1 9 3 -fvk-bind-register u4 2 6 4
// BOUND-DAG: %smooth Binding 9
// BOUND-DAG: %smooth DescriptorSet 3
struct Constants { float2 uv; };
ConstantBuffer<Constants> constants : register(b1);
Texture2D image : register(t2);
SamplerState smooth : register(s3, space1);
RWBuffer<float4> target : register(u4, space2);
void main() { target[0] = image.Sample(smooth, constants.uv); }

//--- implicit bindings
// COMPILE(AUTO): -T ps_6_0 -spirv -fvk-u-shift 40 0 -fvk-auto-shift-bindings -fvk-bind-globals 7 3
// AUTO-DAG: %target Binding 40
// AUTO-DAG: Globals Binding 7
// AUTO-DAG: Globals DescriptorSet 3
// COMPILE(SPACE): -T ps_6_0 -spirv -auto-binding-space 5
// SPACE: %target DescriptorSet 5
float loose;
RWBuffer<float> target;
void main() { target[0] = loose; }

//--- heaps
// COMPILE: -T ps_6_6 -spirv -fvk-bind-resource-heap 11 1 -fvk-bind-sampler-heap 12 2 -fvk-bind-counter-heap 13 3
// CHECK-DAG: Binding 11
// CHECK-DAG: Binding 12
// CHECK-DAG: Binding 13
void main() {
  Texture2D image = ResourceDescriptorHeap[0];
  SamplerState smooth = SamplerDescriptorHeap[0];
  AppendStructuredBuffer<float4> list = ResourceDescriptorHeap[1];
  list.Append(image.Sample(smooth, 0));
}

//--- layouts
// COMPILE(DEFAULT): -T ps_6_0 -spirv
// COMPILE(DX): -T ps_6_0 -spirv -fvk-use-gl-layout -fvk-use-dx-layout
// COMPILE(GL): -T ps_6_0 -spirv -fvk-use-gl-layout
// COMPILE(SCALAR): -T ps_6_0 -spirv -fvk-use-scalar-layout
// DEFAULT: 3 Offset 48
// DX: 3 Offset 36
// GL: 3 Offset 64
// SCALAR: 3 Offset 24
cbuffer Constants { float first; float3 second; float third[2]; float fourth; };
float main() : SV_Target { return fourth; }

//--- -fvk-invert-y
// EXECUTE:
// STAGES: vs=vertex ps=pixel
// VULKAN: -fvk-invert-y
// DATA SV_Target0: size=1x2
// EXPECT SV_Target0: float 0 1
float4 vertex(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 9 : -2, i == 2 ? -9 : 0, 0, 1); }
float pixel() : SV_Target { return 1; }

//--- -fvk-use-dx-position-w
// EXECUTE:
// STAGES: vs=vertex ps=pixel
// VULKAN: -fvk-use-dx-position-w
// EXPECT SV_Target0: float 4 tolerance=0.001
float4 vertex(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 12 : -4, i == 2 ? 12 : -4, 0, 4); }
float pixel(float4 position : SV_Position) : SV_Target { return position.w; }
