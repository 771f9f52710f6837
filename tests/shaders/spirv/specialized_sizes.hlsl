// Specialization constants as the sizes of thread groups and the lengths of arrays.
#include "test.hlsli"
[[vk::constant_id(0)]] const uint width = 2;
[[vk::constant_id(1)]] const int height = 1;
[[vk::constant_id(2)]] const bool is_deep = false;
static const uint threads = width * height;
#define MAIN [numthreads(1, 1, 1)] void main()

//--- thread groups and groupshared memory
// EXECUTE:
// VULKAN-ONLY:
// DATA width: 5
// DATA height: 3
// DATA is_deep: 1
// EXPECT sums: 30 105 435
// COMPILE(OLD): -T cs_6_0 -spirv
// COMPILE(NEW): -T cs_6_0 -spirv -fspv-target-env=vulkan1.3
// OLD: OpExecutionMode %main LocalSize 2 1 1
// OLD: BuiltIn WorkgroupSize
// NEW: OpExecutionModeId %main LocalSizeId %width
// CHECK: OpTypeArray %uint %width
RWStructuredBuffer<uint> sums;
groupshared uint tile[height][width], line_[threads * 2], after;
uint sum_of(groupshared uint numbers[threads * 2]) {
  uint sum = 0;
  [unroll] for (uint k = 0; k < numbers.Length; ++k)
    sum += numbers[k];
  return sum;
}
[numthreads(width, height, is_deep ? 2 : 1)] void main(uint3 id : SV_GroupThreadID, uint i : SV_GroupIndex) {
  InterlockedAdd(sums[0], 1);
  after = 7;
  line_[i] = i;
  if (id.z == 0)
    tile[id.y][id.x] = i;
  GroupMemoryBarrierWithGroupSync();
  if (id.z == 1)
    InterlockedAdd(sums[1], tile[height - 1 - id.y][id.x]);
  sums[2] = sum_of(line_);
  // These indices are past the default lengths.
  CHECK(tile[2][4] == 14 && line_[29] == 29 && after == 7 && tile[0].Length == 5);
}

//--- the defaults, which DirectX always has
// EXECUTE:
// EXPECT count: 2
// VERIFY(directx): -T cs_6_0
// directx-warning@* {{'is_deep' is set by the application, so its initializer is ignored}}
RWStructuredBuffer<uint> count;
groupshared uint numbers[threads + 1];
[numthreads(width, height, 1)] void main(uint i : SV_GroupIndex) {
  InterlockedAdd(count[0], 1);
  numbers[i + 1] = width;
  GroupMemoryBarrierWithGroupSync();
  CHECK(numbers[2] == 2 && numbers.Length == 3 && threads == 2);
}

//--- every operator
// EXECUTE:
// VULKAN-ONLY:
// DATA width: 33
// DATA height: int -7
// EXPECT count: 60
RWStructuredBuffer<uint> count;
static const int three = -height / 2, four = 3 - height % 3 + (height >> 8) + 1, one = ~height - 5;
static const uint two = (1 << width) * min(width / 3 % 10, 9u) * max(height, 1) * ((width & 1 | 6) ^ 6) * (width >> 5);
static const bool all_hold = height < 0 && width > 32 && height <= -7 && width >= 33 && !is_deep && width != 1 && (bool)height;
[numthreads(max(three * one, 1), four, max(two, 1) + (all_hold || width == 0 ? 3 : 0))]
void main() { InterlockedAdd(count[0], 1); }

//--- arrays of resources
// EXECUTE:
// VULKAN-ONLY:
// DATA width: 3
// DATA height: 2
// DATA row[0]: 1
// DATA row[1]: 2
// DATA row[2]: 3
// DATA grid[0]: 10
// DATA grid[1]: 11
// DATA grid[2]: 12
// DATA grid[3]: 13
// DATA grid[4]: 14
// DATA grid[5]: 15
StructuredBuffer<uint> row[width], grid[height][width];
uint last(StructuredBuffer<uint> buffers[width]) { return buffers[buffers.Length - 1][0]; }
template <typename T> T third(StructuredBuffer<T> buffers[]) { return buffers[2][0]; }
TEST { CHECK(row[2][0] == 3 && grid[1][1][0] == 14 && last(row) == 3 && last(grid[1]) == 15 && third(row) == 3); }

//--- reflection, for either target
// COMPILE: -T cs_6_0 -spirv --reflect -
// COMPILE: -T cs_6_0 --reflect -
// CHECK: "format_version": 1
// CHECK: "specialized_thread_group"
// CHECK: "expression": "width"
// CHECK-NEXT: "constant_ids": [
// CHECK-NEXT: 0
// CHECK: "expression": "1"
// CHECK-NEXT: "constant_ids": []
// CHECK: "name": "maps"
// CHECK: "count": 6
// CHECK: "specialized_count"
// CHECK-NEXT: "expression": "((width * height) + 1) * 2"
// CHECK-NEXT: "constant_ids": [
// CHECK-NEXT: 0,
// CHECK-NEXT: 1
// CHECK: "specialization_constants"
// CHECK: "name": "width"
// CHECK: "name": "height"
// CHECK-NEXT: "id": 1
// CHECK-NEXT: "type": "int"
// CHECK-NEXT: "default_value": "1"
RWBuffer<uint> maps[threads + 1][2];
[numthreads(width, 1, 1)] void main() { maps[0][1][0] = 1; }

//--- what needs a value when it is compiled
// VERIFY: -T cs_6_0 -spirv
groupshared float numbers[width];
template <uint N> void counted(groupshared float all[N]) {}
template <uint N> struct Box {};
struct Record { float members[width]; }; // expected-error {{the pipeline sets 'width', so its value is not known here}}
float constants[threads]; // expected-error {{a specialization constant can give only a thread group's size, or the}}
groupshared float roots[(uint)sqrt(width)]; // expected-error {{can have only operators, 'min' and 'max', on constant}}
groupshared float none[width - 2]; // expected-error {{length}}
MAIN {
  float local[width]; // expected-error {{the pipeline sets 'width'}}
  Box<width> box; // expected-error {{the pipeline sets 'width'}}
  sizeof(numbers); // expected-error {{the pipeline sets the length of 'float[width]', so 'sizeof' cannot depend on it}}
  __decltype(numbers) other; // expected-error {{so another type cannot depend on it}}
  counted(numbers); // expected-error {{so a template's argument cannot depend on it}}
}

//--- a size that doubles at each step
// VERIFY: -T cs_6_0 -spirv
#define TWICE(a, b) static const uint b = a + a;
TWICE(width, a) TWICE(a, b) TWICE(b, c) TWICE(c, d) TWICE(d, e) TWICE(e, f) TWICE(f, g) TWICE(g, h) TWICE(h, i) TWICE(i, j)
[numthreads(j, 1, 1)] void main() {} // expected-error@* {{in at most 1024 terms}}

//--- copies
// VERIFY: -T cs_6_0 -spirv -DCODE=a=b
// VERIFY: -T cs_6_0 -spirv -DCODE=a=fixed
// VERIFY: -T cs_6_0 -spirv -DCODE=by_value(a)
// VERIFY: -T cs_6_0 -spirv -DCODE=fill(a)
// VERIFY: -T cs_6_0 -spirv -DCODE=(float2)a=1
groupshared float a[width], b[width], fixed[2];
void by_value(float numbers[2]) {}
void fill(out float numbers[2]) { numbers[0] = numbers[1] = 0; }
MAIN { CODE; } // expected-error {{the pipeline sets the length of 'float[width]', so it cannot be copied whole}}

//--- flattened arrays
// VERIFY: -T cs_6_0 -spirv -fspv-flatten-resource-arrays
Texture2D maps[width]; // expected-error {{'-fspv-flatten-resource-arrays' cannot give each element a binding}}
MAIN {}

//--- libraries
// VERIFY: -T lib_6_3 -spirv
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=vulkan1.3
// CHECK: OpExecutionModeId %first LocalSizeId %width
// CHECK: OpExecutionMode %second LocalSize 4 1 1
[shader("compute")] [numthreads(width, 1, 1)] void first() {} // expected-error {{would hold for every entry point}}
[shader("compute")] [numthreads(4, 1, 1)] void second() {}

//--- quads
// VERIFY: -T cs_6_6 -spirv -DHEIGHT=2
// COMPILE: -T cs_6_6 -spirv -DHEIGHT=1 --print-ir
// CHECK: !hlsl.sizes
RWBuffer<float> slopes;
[numthreads(2 * width, HEIGHT, 1)] void main(uint i : SV_GroupIndex) {
  slopes[i] = ddx(slopes[i]); // expected-error {{which threads form a quad depends on whether the group's width and}}
}
