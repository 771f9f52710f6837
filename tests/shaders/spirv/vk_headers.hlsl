// The built-in headers in vk/.

//--- pointers into groupshared memory, and the choice of opcodes
// EXECUTE:
// VULKAN-ONLY:
#include "test.hlsli"
#include <vk/opcode_selector.h>
#include <vk/spirv.h>
using namespace vk::util;
[[vk::ext_instruction(62)]] void store(vk::WorkgroupSpirvPointer<int> to, int value);
groupshared int numbers[4];
TEST {
  vk::WorkgroupSpirvPointer<int> p = vk::GetGroupSharedAddress(numbers[INPUT(2)]);
  store(p, -7);
  CHECK(numbers[2] == -7 && vk::ScopeQueueFamily == vk::QueueFamilyScope);

  const int n = numbers[2];
  const float x = n;
  CHECK(ArithmeticSelector<int>::Div(n, 2) == -3 && ArithmeticSelector<uint>::Div((uint)n, 2u) == 0x7FFFFFFC);
  CHECK(ArithmeticSelector<int>::Add(n, 2) == -5 && ArithmeticSelector<int>::Sub(n, 2) == -9);
  CHECK(ArithmeticSelector<int>::Mul(n, 2) == -14 && ArithmeticSelector<int>::Negate(n) == 7);
  CHECK(ArithmeticSelector<float>::Add(x, 2.f) == -5 && ArithmeticSelector<float>::Sub(x, 2.f) == -9);
  CHECK(ArithmeticSelector<float>::Mul(x, 2.f) == -14 && ArithmeticSelector<float>::Div(x, 2.f) == -3.5);
  CHECK(ArithmeticSelector<float>::Negate(x) == 7);
  CHECK((ConversionSelector<int, float>::Convert<float>(n) == -7 && ConversionSelector<float, int>::Convert<int>(x) == -7));
  CHECK((ConversionSelector<uint, float>::Convert<float>((uint)n) > 4e9 && ConversionSelector<float, uint>::Convert<uint>(-x) == 7));
  CHECK((ConversionSelector<int, int64_t>::Convert<int64_t>(n) == -7 && ConversionSelector<float, double>::Convert<double>(x) == -7));
  CHECK((ConversionSelector<uint, uint64_t>::Convert<uint64_t>((uint)n) == 0xFFFFFFF9));
  CHECK((ConversionSelector<int, uint>::Convert<uint>(n) == 0xFFFFFFF9 && ConversionSelector<int, int>::Convert<int>(n) == -7));
}

//--- cooperative matrices
// Not every SPIRV-Tools can list this module, so the test reads the IR.
// COMPILE: -T cs_6_0 -spirv -fspv-target-env=vulkan1.3 --print-ir
// CHECK: load_matrix{{.*}}(ptr {{.*}}, i32 0, i32 16, i32 0)
// CHECK: load_matrix_at{{.*}}, i32 1, i32 8, i32 52, i32 2)
// CHECK: multiply_add{{.*}}, i32 15)
// CHECK: multiply_add{{.*}}, i32 31)
// CHECK: own_length
// CHECK: store_matrix{{.*}}, i32 0, i32 8, i32 40, i32 5)
// CHECK: "spirv.capabilities"="6022,5345"
#include <vk/khr/cooperative_matrix.h>
using namespace vk::khr;
StructuredBuffer<int> source;
globallycoherent RWStructuredBuffer<float> target;
groupshared int tile[128];
[numthreads(32, 1, 1)] void main() {
  using A = CooperativeMatrixA<int, vk::ScopeSubgroup, 16, 16>;
  using B = CooperativeMatrixB<int, vk::ScopeSubgroup, 16, 8>;
  using Sum = CooperativeMatrixAccumulator<int, vk::ScopeSubgroup, 16, 8>;
  A a = A::Load<vk::CooperativeMatrixLayoutRowMajorKHR>(source, 0, 16);
  B b = B::Load<vk::MemoryAccessNontemporalMask, vk::CooperativeMatrixLayoutColumnMajorKHR>(vk::GetGroupSharedAddress(tile[0]), 8);
  Sum sum = cooperativeMatrixMultiplyAdd(a, b, Sum::Splat(1));
  sum = cooperativeMatrixSaturatingMultiplyAdd(a.negate(), b * 2, sum + sum);
  for (uint i = 0; i < Sum::GetLength(); ++i)
    sum.Set(max(sum.Get(i), 0), i);
  sum.cast<float>().CoherentStore<vk::CooperativeMatrixLayoutRowMajorKHR>(target, 0, 8);
}

//--- they need SPIR-V 1.6
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2
// expected-error@* {{cooperative matrices need}}
#include <vk/khr/cooperative_matrix.h>
