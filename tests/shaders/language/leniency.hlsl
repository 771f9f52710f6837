// Odd things that DXC accepts, and that shaders have come to rely on.
//--- a method changes a constant argument
// EXECUTE: -Wno-const-argument
#include "test.hlsli"
struct Tools { static int step(inout int x) { return ++x; } };
static const int fixed = 4;
int two() { return 2; }
TEST {
  const int local = INPUT(1);
  CHECK(Tools::step(local) == 2 && local == 2);
  CHECK(Tools::step(fixed) == 5 && fixed == 4);
  CHECK(Tools::step(two()) == 3);
}
//--- which gets a warning, and no function does
// VERIFY: -T lib_6_6
struct Tools { void step(inout int x) { ++x; } };
void step_freely(inout int x) { ++x; }
void f(Tools tools, const int x) {
  tools.step(x); // expected-warning {{'x' is constant, but as in DXC a method may change it}}
  step_freely(x); // expected-error {{cannot assign to 'x'}}
}
//--- the characters of a string
// EXECUTE:
#include "test.hlsli"
TEST {
  uint length = 0;
  while ("four"[length + INPUT(0)] != "\0"[0])
    ++length;
  CHECK(length == 4 && "abc"[INPUT(1)] == 'b');
}
//--- assignment to a cast that keeps the leading part
// EXECUTE:
#include "test.hlsli"
struct Head { int2 a; int b; };
struct Whole { int4 a; float b; };
TEST {
  int list[3] = {1, 2, 3}, two[2] = {7, INPUT(8)};
  (int[2])list = two;
  CHECK(list[0] == 7 && list[1] == 8 && list[2] == 3);
  Whole whole = {1, 2, 3, 4, 5};
  (Head)whole = (Head)9;
  (int)whole.a += 1;
  CHECK(whole.a == int4(10, 9, 9, 4));
  int3x3 m = 0;
  (int2x2)m = int2x2(1, 2, 3, 4);
  ((int2x2)m)[INPUT(1)] += 10;
  ((int2x2)m)._12 = 5;
  CHECK(m == int3x3(1, 5, 0, 13, 14, 0, 0, 0, 0));
}
//--- arrays convert if they have the same scalars
// EXECUTE:
#include "test.hlsli"
struct Pair { int a, b; };
void fill(out int2 halves[2]) { halves[0] = int2(5, 6); halves[1] = int2(7, 8); }
TEST {
  int flat[4] = {1, 2, 3, INPUT(4)};
  Pair pairs[2] = flat;
  CHECK(pairs[1].a == 3 && pairs[1].b == 4);
  fill(flat);
  CHECK(flat[2] == 7);
}
//--- before HLSL 2021, so do structs
// EXECUTE: -HV 2018
// DATA numbers: 1 2 0
// EXPECT numbers: 1 2 21
RWStructuredBuffer<int> numbers;
struct Pair { int a, b; };
int joined(Pair pair) { return pair.a + 10 * pair.b; }
[numthreads(1, 1, 1)] void main() {
  int flat[2] = {numbers[0], numbers[1]};
  numbers[2] = joined(flat);
}
//--- an unbounded array as a bounded parameter
// COMPILE: -T ps_6_0
// CHECK: @dx.op.createHandle(i32 57, i8 0, i32 0, i32 3,
Texture2D maps[];
float4 last(Texture2D four[4]) { return four[3].Load(0); }
float4 main() : SV_Target { return last(maps); }
//--- bit fields of width 0 and of type bool
// EXECUTE:
// DATA items: 0x2a 5
// EXPECT items: 0x29 5
#include "test.hlsli"
struct Item { bool a : 1; bool b : 1; uint c : 4; uint : 0; uint d : 3; };
RWStructuredBuffer<Item> items;
TEST {
  CHECK(sizeof(Item) == 8 && !items[0].a && items[0].b && items[0].c == 10 && items[0].d == 5);
  CHECK(items[0].a = INPUT(2));
  items[0].b = false;
}
//--- a nested struct without a name
// EXECUTE:
#include "test.hlsli"
struct Outer {
  int a;
  struct { int b; struct { int c; }; };
  int sum() { return a + b + c; }
};
struct Derived : Outer {};
TEST {
  Derived d = {1, 2, INPUT(3)};
  d.b = 20;
  CHECK(d.c == 3 && d.sum() == 24);
}
//--- parentheses around a declared name, attributes on an alias, and a specialization by its global name
// EXECUTE:
#include "test.hlsli"
int (larger)(int a, int b) { return a > b ? a : b; }
namespace traits { template <typename T> struct Size; }
template <> struct ::traits::Size<int> { static const int value = 4; };
using Count [[deprecated]] = int;
TEST {
  Count (x) = INPUT(1);
  int (y)[2] = {2, 3};
  CHECK(larger(x, y[1]) == 3 && traits::Size<int>::value == 4);
}
//--- the last of two attributes counts
// COMPILE: -T cs_6_0 -spirv
// CHECK: LocalSize 2 1 1
[numthreads(1, 1, 1)] [numthreads(2, 1, 1)] void main() {}
//--- what is ignored
// VERIFY: -T cs_6_0
SamplerState s : register(s[1 + 1]); // expected-warning {{a register's offset is ignored unless it is a plain integer}}
[numthreads(1, 1, 1)] // expected-warning {{'numthreads' is given again with other arguments}}
[numthreads(2, 1, 1)] void main() {
  [unroll(1.5)] for (int i = 0; i < 2; ++i) {} // expected-warning {{the count is not an integer}}
}
//--- registers without a number, and with the letter of the other half of a texture
// COMPILE: -T ps_6_0
// CHECK: ; smooth s3 0
// CHECK: ; map t0 2
SamplerState smooth : register(t3);
Texture2D map : register(s, space2);
float4 main() : SV_Target { return map.Sample(smooth, 0); }
//--- overloads tell the minimum precisions apart, though all have 16 bits
// EXECUTE: -enable-16bit-types
#include "test.hlsli"
int which(min10float x) { return 1; }
int which(min16float x) { return 2; }
int which(min12int x) { return 3; }
int which(min16int x) { return 4; }
int which(float16_t x) { return 5; }
int which(float x) { return 6; }
int which(double x) { return 7; }
TEST {
  CHECK(which((min10float)1) == 1 && which((min16float)1) == 2 && which((min12int)1) == 3 && which((min16int)1) == 4);
  CHECK(which(1.0f16) == 5 && which(1.0F32) == 6 && which(1.0f64) == 7);
}
//--- the suffix f16 needs 16-bit types
// VERIFY: -T lib_6_6
static float x = 1.0f16; // expected-error {{'f16' needs -enable-16bit-types}}
//--- for Vulkan, a groupshared variable leaves a gap in its block
// COMPILE: -T ps_6_0 -spirv
// CHECK: 2 Offset 8
cbuffer Block { int before; groupshared int cell; int after; }
int main() : SV_Target { return after; }
//--- for Vulkan, semantics may overlap where locations are given
// COMPILE: -T ps_6_0 -spirv
// CHECK: Location 4
float4 main([[vk::location(0)]] float4x4 a : M0, [[vk::location(4)]] float4x4 b : M1) : SV_Target { return a[0] + b[1]; }
//--- an array of empty structs only names a geometry shader's primitive
// COMPILE: -T gs_6_0 -spirv
// CHECK: InputLines
struct Empty {};
struct Vertex { float4 position : SV_Position; };
[maxvertexcount(1)] void main(line Empty unused[4], inout PointStream<Vertex> stream) { stream.Append((Vertex)0); }
//--- __decltype of an element is a reference
// VERIFY: -T lib_6_6
template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <typename T> struct Void { using type = void; };
template <typename T, typename = void> struct IsReference { static const bool value = true; };
template <typename T> struct IsReference<T, typename Void<T[1]>::type> { static const bool value = false; };
static int4 v;
static int list[2];
static_assert(IsReference<__decltype(v.x)>::value && !IsReference<__decltype(v)>::value);
static_assert(Same<__decltype(v.x), __decltype(list[0])>::value && !Same<__decltype(v.x), int>::value);
struct Holder { static const int count = 1; };
static Holder holder;
static_assert(IsReference<__decltype(holder.count)>::value && Same<__decltype(Holder::count), const int>::value);
//--- in HLSL 202x, the first component of a condition chooses between scalars
// EXECUTE: -HV 202x -Wno-conversion
#include "test.hlsli"
TEST { CHECK((bool2(INPUT(0), 1) ? 1 : 2) == 2 && (bool2(INPUT(1), 0) ? 1 : 2) == 1); }
