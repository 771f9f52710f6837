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
//--- a stage that is not the profile's
// VERIFY: -T cs_6_0
[shader("pixel")] void main() {} // expected-error {{'main' is marked as a pixel shader, but the profile is a compute}}
