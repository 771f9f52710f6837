// Inline SPIR-V: types, references, storage classes, decorations and execution modes.

//--- references reach variables, groupshared memory and buffers, with their signs
// EXECUTE:
// VULKAN-ONLY:
// DATA numbers: int 5 6
// EXPECT numbers: int 5 -4
#include "test.hlsli"
template <class T> [[vk::ext_instruction(61)]] T load([[vk::ext_reference]] T from);
template <class T> [[vk::ext_instruction(62)]] void store([[vk::ext_reference]] T to, T value);
[[vk::ext_instruction(234)]] int atomic_add([[vk::ext_reference]] int to, uint scope, uint semantics, int value);
struct Pair { int first; float1x2 second; int2 rest[2]; };
RWStructuredBuffer<int> numbers;
groupshared int shared_numbers[4];
void set(inout int x) { store(x, 9); }
TEST {
  int local = 1, list[3] = {1, 2, 3};
  store(local, -2);
  set(list[INPUT(1)]);
  CHECK(local == -2 && load(list[1]) == 9 && load(INPUT(4)) == 4);
  Pair pair = {1, 2, 3, 4, 5, 6, 7}, other;
  store(other, load(pair));
  store(other.first, -8);
  CHECK(other.first == -8 && other.second[0].y == 3 && other.rest[1].x == 6);
  shared_numbers[2] = 3;
  CHECK(atomic_add(shared_numbers[2], vk::WorkgroupScope, 0, -5) == 3 && shared_numbers[2] == -2);
  CHECK(atomic_add(numbers[1], vk::DeviceScope, 0, -10) == 6);
}

//--- a type with a size lies in buffers, and goes through variables, branches and loops
// EXECUTE:
// VULKAN-ONLY:
// DATA pixels: uint8 1 2 3 200  uint 7 9 9
// EXPECT pixels: uint8 1 2 3 200  uint 7  uint8 200 0 6 0  uint 0
#include "test.hlsli"
template <uint n> using Word = vk::Literal<vk::integral_constant<uint, n> >;
using uint8_t [[vk::ext_capability(39), vk::ext_capability(4448)]] = vk::SpirvType<21, 1, 1, Word<8>, Word<0> >;
template <class To, class From> [[vk::ext_instruction(113)]] To resize(From x);
[[vk::ext_instruction(128)]] uint8_t add(uint8_t x, uint8_t y);
struct Pixel { uint8_t rgb[3]; uint8_t alpha; uint id; };
RWStructuredBuffer<Pixel> pixels;
TEST {
  Pixel result = (Pixel)0;
  for (int i = 0; i < INPUT(3); ++i)
    result.rgb[2] = add(result.rgb[2], pixels[0].rgb[i]);
  result.rgb[0] = INPUT(1) ? pixels[0].alpha : result.alpha;
  pixels[1] = result;
  CHECK(sizeof(Pixel) == 8 && resize<uint>(add(pixels[0].alpha, pixels[0].alpha)) == 144);
}

//--- a pointer type to a struct whose members have offsets
// EXECUTE:
// VULKAN-ONLY:
// DATA addresses: &data
// DATA data: int 1 2 3 4
// EXPECT data: int 1 2 3 -4
#include "test.hlsli"
struct Sparse { [[vk::ext_decorate(35, 4)]] int a; [[vk::ext_decorate(35, 12)]] int b; };
template <class T> using Pointer = vk::SpirvType<32, 8, 8, vk::Literal<vk::integral_constant<uint, 5349> >, T>;
template <class To, class From> [[vk::ext_instruction(124)]] To bitcast(From x);
template <class T> [[vk::ext_instruction(61)]] T load(Pointer<T> p, [[vk::ext_literal]] uint mask = 2, [[vk::ext_literal]] uint bytes = 4);
template <class T> [[vk::ext_instruction(62)]] void store(Pointer<T> p, T value, [[vk::ext_literal]] uint mask = 2, [[vk::ext_literal]] uint bytes = 4);
StructuredBuffer<uint2> addresses;
TEST {
  Pointer<Sparse> p = bitcast<Pointer<Sparse> >(addresses[0]);
  Sparse value = load(p);
  CHECK(value.a == 2);
  value.b = -value.b;
  store(p, value);
}

//--- templates take these types apart
// EXECUTE:
// VULKAN-ONLY:
#include "test.hlsli"
template <class T> struct Opcode { static const uint value = 0; };
template <uint op> struct Opcode<vk::SpirvOpaqueType<op> > { static const uint value = op; };
template <uint op, class I, I n, class T> struct Opcode<vk::SpirvOpaqueType<op, T, vk::integral_constant<I, n> > > {
  static const uint value = op * 100 + n;
};
namespace inner {
using namespace vk;
typedef SpirvOpaqueType<28, Texture2D, integral_constant<int, 3> > Images;
}
TEST {
  CHECK(Opcode<float>::value == 0 && Opcode<vk::SpirvOpaqueType<26> >::value == 26 && Opcode<inner::Images>::value == 2803);
  CHECK((vk::integral_constant<uint, 6>::value == 6));
  vk::ext_result_id<int> Literal = 2;
  CHECK(Literal < 3);
}

//--- opaque types, resources as operands, and a storage class
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2
// CHECK-DAG: OpCapability RayQueryKHR
// CHECK-DAG: OpExtension "SPV_KHR_ray_query"
// CHECK-DAG: OpDecorate %second_scene Binding 3
// CHECK-DAG: OpDecorate %second_scene DescriptorSet 1
// CHECK-DAG: %payload = OpVariable {{.*}} RayPayload{{KHR|NV}}
// CHECK: [[QUERY:%[0-9]+]] = OpVariable {{.*}} Function
// CHECK-NOT: OpStore [[QUERY]]
// CHECK: [[SCENE:%[0-9]+]] = OpLoad {{.*}} %scene
// CHECK: OpRayQueryInitializeKHR [[QUERY]] [[SCENE]]
// CHECK: OpRayQueryProceedKHR %bool [[QUERY]]
// CHECK: OpTraceRayKHR {{.*}} %payload
using Query [[vk::ext_capability(4472), vk::ext_extension("SPV_KHR_ray_query")]] = vk::SpirvOpaqueType<4472>;
using Scene = vk::SpirvOpaqueType<5341>;
struct Payload { int hits; };
[[vk::ext_instruction(4473)]] void start([[vk::ext_reference]] Query query, RaytracingAccelerationStructure scene, uint flags,
                                         uint mask, float3 origin, float near, float3 direction, float far);
[[vk::ext_instruction(4477)]] bool proceed([[vk::ext_reference]] Query query);
[[vk::ext_instruction(4445)]] void trace(Scene scene, uint flags, uint mask, uint offset, uint stride, uint miss, float3 origin,
                                         float near, float3 direction, float far, [[vk::ext_reference]] Payload payload);
RaytracingAccelerationStructure scene;
[[vk::ext_storage_class(0), vk::binding(3, 1)]] Scene second_scene;
bool step_on(inout Query query) { return proceed(query); }
[shader("raygeneration")] void main() {
  Query query;
  start(query, scene, 0, 255, 0, 0, 1, 9);
  [[vk::ext_storage_class(5338)]] Payload payload = {step_on(query)};
  trace(second_scene, 0, 255, 0, 0, 0, 0, 0, 1, 9, payload);
}

//--- types that calls define, and constants
// COMPILE: -T ps_6_0 -spirv
// CHECK: %v2uint = OpTypeVector %uint 2
// CHECK: [[ZERO:%[0-9]+]] = OpConstantNull %v2uint
// CHECK: OpFunction
// CHECK: OpCompositeExtract %uint [[ZERO]] 1
[[vk::ext_type_def(0, 21)]] void define_integer([[vk::ext_literal]] int bits, [[vk::ext_literal]] int sign);
[[vk::ext_type_def(1, 23)]] void define_vector([[vk::ext_reference]] vk::ext_type<0> component, [[vk::ext_literal]] int count);
[[vk::ext_instruction(46)]] vk::ext_type<1> zero();
[[vk::ext_instruction(81)]] uint extract(vk::ext_type<1> whole, [[vk::ext_literal]] uint index);
uint main() : SV_Target {
  vk::ext_type<0> component;
  define_integer(32, 0);
  define_vector(component, 2);
  return extract(zero(), 1);
}

//--- decorations in every place
// COMPILE: -T ps_6_0 -spirv -fspv-target-env=vulkan1.2
// CHECK-DAG: OpDecorate %image Volatile
// CHECK-DAG: OpDecorateString %in_var_UV UserSemantic "coordinates"
// CHECK-DAG: OpMemberDecorateString %type_Settings 1 UserSemantic "gain"
// CHECK-DAG: OpMemberDecorate %type_Settings 1 Offset 32
// CHECK-DAG: OpDecorate %scale RelaxedPrecision
// CHECK-DAG: OpDecorateId %{{[0-9]+}} UniformId %uint_3
// CHECK-DAG: OpDecorate %{{[0-9]+}} NoContraction
// CHECK-DAG: OpDecorateString %{{[0-9]+}} UserSemantic "local"
[[vk::ext_decorate(21)]] RWTexture2D<float> image;
cbuffer Settings { float bias; [[vk::ext_decorate(35, 32), vk::ext_decorate_string(5635, "gain")]] float gain; };
[[vk::constant_id(0), vk::ext_decorate(0)]] const float scale = 1;
[[vk::ext_instruction(133), vk::ext_decorate(42), vk::ext_decorate_id(27, vk::SubgroupScope)]] float times(float x, float y);
float pick([[vk::ext_decorate(20)]] inout float list[2], uint i) { return list[i]; }
float main([[vk::ext_decorate_string(5635, "coordinates")]] float2 uv : UV) : SV_Target {
  [[vk::ext_decorate_string(5635, "local")]] float list[2] = {bias, image[uv]};
  list[uv.y] = 1;
  return times(gain, scale) + pick(list, uv.x);
}

//--- execution modes, and what unused types ask for
// COMPILE: -T ps_6_0 -spirv -fspv-target-env=vulkan1.2
// CHECK-NOT: Int8
// CHECK: OpCapability ShaderClockKHR
// CHECK-NOT: Int8
// CHECK: OpMemoryModel Logical Vulkan
// CHECK: OpExecutionMode %main EarlyFragmentTests
// CHECK-NEXT: OpExecutionMode %main DenormFlushToZero 32
// CHECK-NOT: OpExecutionMode
using Unused [[vk::ext_capability(39)]] = vk::SpirvOpaqueType<26>;
struct [[vk::ext_capability(5345)]] Used { float x; };
template <uint bits> void flush() { vk::ext_execution_mode(4460, bits); }
[[vk::spvexecutionmode(9)]] float main() : SV_Target {
  [[vk::ext_capability(5055), vk::ext_extension("SPV_KHR_shader_clock")]] flush<32>();
  flush<32>();
  Used used = {1};
  return used.x;
}

//--- an execution mode with ids
// COMPILE: -T cs_6_0 -spirv -fspv-target-env=vulkan1.3 -Vd
// CHECK: OpExecutionModeId %main LocalSizeHintId %uint_4 %uint_2 %uint_1
[numthreads(1, 1, 1)] void main() { vk::ext_execution_mode_id(39, 4, 2, 1); }

//--- a built-in brings its capability
// COMPILE: -T cs_6_0 -spirv -fspv-target-env=vulkan1.1
// CHECK-DAG: OpCapability GroupNonUniform{{$}}
// CHECK-DAG: OpCapability GroupNonUniformBallot
[[vk::ext_builtin_input(40)]] static const uint wave;
[[vk::ext_builtin_input(4420)]] static const uint4 lanes_below;
RWBuffer<uint4> results;
[numthreads(64, 1, 1)] void main() { results[wave] = lanes_below; }

//--- early and late tests
// COMPILE: -T ps_6_0 -spirv
// CHECK: OpCapability StencilExportEXT
// CHECK: OpExtension "SPV_AMD_shader_early_and_late_fragment_tests"
// CHECK-DAG: OpExecutionMode %main EarlyAndLateFragmentTestsAMD
// CHECK-DAG: OpExecutionMode %main DepthUnchanged
// CHECK-DAG: OpExecutionMode %main StencilRefGreaterFrontAMD
// CHECK-DAG: OpExecutionMode %main StencilRefLessBackAMD
[[vk::early_and_late_tests, vk::depth_unchanged, vk::stencil_ref_greater_equal_front, vk::stencil_ref_less_equal_back]]
void main(out float depth : SV_Depth, out uint stencil : SV_StencilRef) { depth = 0.5; stencil = 1; }

//--- misuse that analysis finds
// VERIFY: -T lib_6_3 -spirv
typedef vk::SpirvOpaqueType<28, vk::Literal<bool> > A; // expected-error {{takes a 'vk::integral_constant'}}
typedef vk::integral_constant<float, 1> B; // expected-error {{takes an integer type}}
typedef vk::SpirvOpaqueType<28, RWByteAddressBuffer> C; // expected-error {{'RWByteAddressBuffer' cannot be the operand of a SPIR-V type}}
[[vk::ext_storage_class(6)]] Texture2D image; // expected-error {{cannot hold an object}}
struct Holder { vk::SpirvOpaqueType<26> sampler_; };
float f(Holder holder) { return (float)holder; } // expected-error {{cannot convert from 'vk::SpirvOpaqueType<26>'}}
// expected-error@+1 {{cannot be combined with 'vk::stencil_ref_unchanged_back'}}
[[vk::stencil_ref_unchanged_back, vk::stencil_ref_less_equal_back]] void g() {}

//--- an output that is no reference
// VERIFY: -T cs_6_0 -spirv
[[vk::ext_instruction(1)]] void give(out float x);
[numthreads(1, 1, 1)] void main() { float x; give(x); } // expected-error {{an output needs '[[vk::ext_reference]]'}}

//--- a pointer to what has no address
// VERIFY: -T cs_6_0 -spirv
#include <vk/spirv.h>
groupshared float4 color;
[numthreads(1, 1, 1)] void main() { vk::GetGroupSharedAddress(color.zx); } // expected-error {{must have an address of its own}}

//--- in a byte address buffer
// VERIFY: -T cs_6_0 -spirv
ByteAddressBuffer bytes;
[numthreads(1, 1, 1)] void main() { bytes.Load<vk::SpirvType<20, 4, 4> >(0); } // expected-error {{a byte address buffer cannot hold}}

//--- types that cannot be declared
// VERIFY: -T cs_6_0 -spirv
template <class T> [[vk::ext_instruction(83)]] T copy(T x);
vk::SpirvOpaqueType<26> loose;
[numthreads(1, 1, 1)] void main() {
  vk::ext_type<4> unknown;
  copy(unknown); // expected-error {{'vk::ext_type<4>' is used, but no call}}
  copy(loose); // expected-error {{'vk::SpirvOpaqueType<26>' has no size, so no buffer can hold it}}
}

//--- DirectX has none
// VERIFY: -T lib_6_3
typedef vk::SpirvOpaqueType<26> Sampler; // expected-error {{'vk::SpirvOpaqueType' is only for Vulkan}}
void f() { vk::ext_execution_mode(9); } // expected-error {{'vk::ext_execution_mode' is only for Vulkan}}

//--- nor instructions
// VERIFY: -T ps_6_0
[[vk::ext_instruction(127)]] float negate(float x);
float main() : SV_Target { return negate(1); } // expected-error {{'negate' is a '[[vk::ext_instruction]]', which is only for Vulkan}}
