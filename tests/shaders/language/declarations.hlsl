//--- a const typedef makes constants
// EXECUTE:
#include "test.hlsli"
typedef const int Fixed;
static Fixed count = 3;
TEST {
  int values[count] = {4, 5, 6};
  CHECK(values[INPUT(2)] == 6);
  CHECK(0x1.8p3 == opaque(12.0));
}
//--- a precise typedef
// COMPILE: -T ps_6_0 -spirv
// CHECK: NoContraction
typedef precise float Exact;
float main(float3 v : V) : SV_Target {
  Exact sum = v.x * v.y + v.z;
  return sum;
}
//--- attributes in every place
// COMPILE: -T ps_6_0 -spirv
// CHECK-DAG: Binding 5
// CHECK-DAG: Binding 7
[[vk::binding(5)]] RWStructuredBuffer<uint> [[vk::counter_binding(7)]] queue;
uint main() : SV_Target { return queue[queue.IncrementCounter()]; }
//--- an atomic function in a later body
// EXECUTE:
// EXPECT total: 4
RWStructuredBuffer<uint> total;
template <class T> void add_one(inout T x) { InterlockedAdd(x, 1); }
void count(inout uint x) { add_one(x); }
[numthreads(4, 1, 1)] void main() { count(total[0]); }
//--- a template's default value need only fit where it is used
// EXECUTE:
#include "test.hlsli"
struct Same { int get(int x) { return x; } };
struct Scaled { int factor; int get(int x) { return factor * x; } };
template <typename Map> int apply(int x, Map map = (Same)0) { return map.get(x); }
template <typename T> struct Box { int get(T t = T::missing) { return t.factor; } };
TEST {
  Scaled twice = {2};
  Box<Scaled> box;
  CHECK(apply(INPUT(4), twice) == 8 && apply<Same>(INPUT(4)) == 4 && box.get(twice) == 2);
}
//--- a template's default value that is used
// VERIFY: -T lib_6_6
template <typename T> int f(T t = T::missing) { return 1; } // expected-error {{no member named 'missing'}}
struct S {};
static int x = f<S>();
//--- a struct that is first named in a parameter
// EXECUTE:
#include "test.hlsli"
int scaled(struct Settings settings, int x);
struct Settings { int factor; };
int scaled(struct Settings settings, int x) { return settings.factor * x; }
TEST { CHECK(scaled((Settings)2, INPUT(3)) == 6); }
//--- bit fields without a name
// EXECUTE:
// DATA lights: 0xffff00e5 7
#include "test.hlsli"
struct Light { uint kind : 3, : 2, index : 11; uint : 16; uint range; };
StructuredBuffer<Light> lights;
TEST { CHECK(lights[0].kind == 5 && lights[0].index == 7 && lights[0].range == 7); }
//--- only a bit field may have no name
// VERIFY: -T lib_6_6
static int : 3; // expected-error {{a variable without a name is not allowed here}}
struct S { int : X; }; // expected-error {{a member without a name is not allowed here}}
//--- an intrinsic wins where it fits
// EXECUTE: -Wno-hidden-by-intrinsic
#include "test.hlsli"
float pow(float x, float y) { return pow(abs(x), y) + 100; }
namespace own { float abs(float x) { return 7; } int size(int x) { return abs(x); } }
struct Method { int abs(int x) { return 7; } int size(int x) { return abs(x); } };
float fma(float x, float y, float z) { return 7; }
bool WaveActiveAnyTrue(bool2 x) { return x.y; }
bool QuadAny(bool x) { return x; }
TEST {
  Method method;
  CHECK_NEAR(pow(opaque(2.0f), 3.0f), 8);
  CHECK(::pow(2.0f, 3.0f) > 100);
  CHECK(own::size(-INPUT(3)) == 3 && own::abs(1) == 7 && method.size(1) == 7);
  CHECK(fma(1.0f, 1.0f, 1.0f) == 7 && WaveActiveAnyTrue(bool2(false, true)) && QuadAny(true));
}
//--- a hidden function gets a warning, even with -WX
// VERIFY: -T lib_6_6 -WX
float max(float x, float y) { return 7; }
export float f(float x) { return max(x, 1); } // expected-warning {{this calls the intrinsic 'max'}}
//--- enums keep their type, and their bit fields have no needless sign
// EXECUTE:
#include "test.hlsli"
enum Flags { None, Low, High, Both };
enum Signed { Minus = -1 };
struct Bits { Flags flags : 2; Signed sign : 2; };
TEST {
  const Flags all = Low | High, high = all & ~Low;
  Bits bits = {(Flags)INPUT(3), Minus};
  CHECK(bits.flags == all && bits.sign == -1 && high == High);
  CHECK((uint64_t)(1l << INPUT(40)) == 256 && (uint64_t)(1l << 40) == 256);
}
//--- a specialization serves every orientation
// EXECUTE:
#include "test.hlsli"
template <typename T> int which() { return 1; }
template <> int which<float2x2>() { return 2; }
template <> int which<unorm float>() { return 3; }
TEST { CHECK(which<row_major float2x2>() == 2 && which<float>() == 3 && which<int>() == 1); }
//--- a block without data takes no binding
// COMPILE: -T ps_6_0 -spirv
// CHECK: Binding 0
cbuffer Empty { static float unused; }
cbuffer Full { float value; }
float main() : SV_Target { return value; }
//--- what a using directive brings in hides nothing nearer
// EXECUTE:
#include "test.hlsli"
namespace far { static int value = 1; int pick(int x) { return 1; } }
namespace near { static int value = 2; int get() { using namespace far; return value; } }
int pick(float x) { return 2; }
TEST {
  const int value = 3;
  using namespace far;
  { CHECK(value == 3 && near::get() == 2 && pick(1) == 1 && pick(1.0f) == 2); }
}
//--- an intrinsic truncates to a vector of one component
// EXECUTE: -Wno-conversion
#include "test.hlsli"
TEST {
  const float1 one = INPUT(2);
  const float3 three = {1, 2, 3};
  CHECK(dot(one, three) == 2 && sizeof(max(one, three)) == 4 && dot(one.x, three) == 12 && (one * three).z == 6);
  CHECK(pow(-2.0f, 3) == -8);
}
//--- a stage that is not the profile's
// VERIFY: -T cs_6_0
[shader("pixel")] void main() {} // expected-error {{'main' is marked as a pixel shader, but the profile is a compute}}
