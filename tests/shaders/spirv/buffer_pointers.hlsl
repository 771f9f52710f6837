// vk::BufferPointer.

//--- reading and writing through a push constant
// EXECUTE:
// VULKAN-ONLY:
// DATA push: &source+16 &target
// DATA source: float 9*4  1 2 3 4  5  uint 1  int -7 0
// EXPECT target: float 2 4 6 8  6  uint 0  int -8
#include "test.hlsli"
struct Item { float4 color; float weight; bool is_on; int count; };
struct Push { vk::BufferPointer<Item> from; vk::BufferPointer<Item, 16> to; };
[[vk::push_constant]] Push push;
TEST {
  Item item = push.from.Get();
  CHECK(item.is_on && item.count == -7 && push.from.Get().color[INPUT(2)] == 3);
  push.to.Get() = item;
  push.to.Get().color *= 2;
  push.to.Get().weight++;
  push.to.Get().is_on = false;
  --push.to.Get().count;
  CHECK(sizeof(Push) == 16);
}

//--- a linked list, and a tree of two structs
// EXECUTE:
// VULKAN-ONLY:
// DATA Roots: &nodes+16 &groups
// DATA nodes: uint 100 0 &nodes+48  uint 1 0 &nodes+32  uint 20 0 &nodes  uint 0 0 &nodes+48
// DATA groups: &members
// DATA members: &groups uint 42 0
#include "test.hlsli"
struct Node { uint value; vk::BufferPointer<Node> next; };
struct Group;
struct Member { vk::BufferPointer<Group> group; uint id; };
struct Group { vk::BufferPointer<Member> first; };
cbuffer Roots { vk::BufferPointer<Node> head; vk::BufferPointer<Group> group; };
TEST {
  uint sum = 0;
  [[vk::aliased_pointer]] vk::BufferPointer<Node> p = head;
  // The list ends in a node that points to itself, since lavapipe follows a null pointer even after the loop has ended.
  for (; p.Get().next != p; p = p.Get().next)
    sum += p.Get().value;
  CHECK(sum == 121);
  head.Get().next = head.Get().next.Get().next;
  CHECK(head.Get().next.Get().value == 100);
  CHECK(group.Get().first.Get().group.Get().first.Get().id == 42);
  CHECK(group.Get().first.Get().group == group);
}

//--- casts, arithmetic on addresses, and pointers as ordinary values
// EXECUTE:
// VULKAN-ONLY:
// DATA pointers: &numbers &table
// DATA table: &numbers+8
// DATA numbers: uint 1 2 3 float 1
// EXPECT numbers: uint 1 12 4
#include "test.hlsli"
struct Base { uint first; };
struct Derived : Base { uint second; void raise(uint by) { second += by; } };
StructuredBuffer<vk::BufferPointer<Derived, 8> > pointers;
template <class T, uint alignment> vk::BufferPointer<T> after(vk::BufferPointer<T, alignment> p, uint count) {
  return vk::BufferPointer<T>((uint64_t)p + count * sizeof(T));
}
void twice(inout uint x) { x += x; }
TEST {
  CHECK(vk::static_pointer_cast<Base, 4>(pointers[0]).Get().first == 1);
  vk::BufferPointer<uint> words = vk::reinterpret_pointer_cast<uint>(pointers[0]);
  CHECK(vk::reinterpret_pointer_cast<float>(after(words, INPUT(3))).Get() == 1);
  vk::BufferPointer<uint> choices[2] = {words, after(words, 1)};
  CHECK(choices[INPUT(1)].Get() == 2 && (INPUT(0) ? words : choices[1]).Get() == 2);
  twice(choices[1].Get());
  vk::reinterpret_pointer_cast<vk::BufferPointer<uint> >(pointers[1]).Get().Get() = choices[1].Get();
  pointers[0].Get().raise(8);
}

//--- atomics
// EXECUTE:
// VULKAN-ONLY:
// DATA counters: &data
// DATA data: int 0 0 5 0 0 0
// EXPECT data: int 64 -63 7 0 32 32
struct Counters { uint total; int least; uint flag; uint unused; uint2 halves; };
StructuredBuffer<vk::BufferPointer<Counters> > counters;
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  InterlockedAdd(counters[0].Get().total, 1);
  InterlockedMin(counters[0].Get().least, -(int)i);
  InterlockedCompareStore(counters[0].Get().flag, 5, 7);
  InterlockedAdd(counters[0].Get().halves[i % 2], 1);
}

//--- each layout is that of a structured buffer
// EXECUTE:
// EXECUTE: -fvk-use-gl-layout
// EXECUTE: -fvk-use-dx-layout
// EXECUTE: -fvk-use-scalar-layout
// VULKAN-ONLY:
// DATA pointers: &buffer
#include "test.hlsli"
struct Inner { float a; float2 b; };
struct Mixed { float x; float3 v; float2x3 m; row_major int2x2 n; Inner inner[2]; bool2 flags; float3 tail[2]; };
RWStructuredBuffer<Mixed> buffer;
StructuredBuffer<vk::BufferPointer<Mixed[2]> > pointers;
TEST {
  const Mixed given = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 0, 1, 21, 22, 23, 24, 25, 26};
  pointers[0].Get()[1] = given;
  pointers[0].Get()[INPUT(1)].m[1].y = -9;
  DeviceMemoryBarrier();
  const Mixed seen = buffer[1];
  CHECK(seen.x == 1 && all(seen.v == given.v) && all(seen.m == float2x3(5, 6, 7, 8, -9, 10)) && all(seen.n == given.n));
  CHECK(seen.inner[1].b.y == 20 && !seen.flags.x && seen.flags.y && seen.tail[1].z == 26);
  CHECK(pointers[0].Get()[1].m._m02 == 7 && pointers[0].Get()[1].n[INPUT(1)].x == 13);
}

//--- a block holds a pointer type, each access has its alignment, and nothing needs 64-bit integers
// COMPILE: -T cs_6_0 -spirv
// CHECK-NOT: Int64
// CHECK: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// CHECK: OpTypeStruct %_ptr_PhysicalStorageBuffer_Cloud
// CHECK: OpStore {{.*}} Aligned 64
// CHECK: OpStore {{.*}} Aligned 32
// CHECK: OpStore {{.*}} Aligned 8
// CHECK: OpStore {{.*}} Aligned 4
struct Point { float2 a, b, c; };
struct Cloud { float4 center, extent; Point points[4]; };
vk::BufferPointer<Cloud, 64> cloud;
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  cloud.Get().center = 1;
  cloud.Get().points[0].a = 2;
  cloud.Get().points[i].a = 3;
  cloud.Get().extent.y = 4;
}

//--- to the host it is a 64-bit address
// COMPILE(JSON): -T cs_6_0 -spirv --reflect -
// COMPILE(HEADER): -T cs_6_0 -spirv --emit-header -
// JSON: "name": "target"
// JSON: "uint64_t"
// HEADER: uint64_t target;
struct Push { float value; vk::BufferPointer<float> target; };
[[vk::push_constant]] Push push;
[numthreads(1, 1, 1)] void main() { push.target.Get() = push.value; }

//--- a header can ask for the feature
// COMPILE(VULKAN): -T lib_6_3 -spirv -P -Fi -
// COMPILE(DIRECTX): -T lib_6_3 -P -Fi -
// VULKAN: answers 1 0
// DIRECTX: answers 0 0
answers __has_feature(hlsl_vk_buffer_pointer) __has_feature(unheard_of)

//--- misuse
// VERIFY: -T lib_6_3 -spirv
struct Later;
struct Base { int x; };
struct Holder { Texture2D image; };
vk::BufferPointer<int, 12> odd; // expected-error {{the alignment 12 is not a power of two}}
void f(vk::BufferPointer<int, 4> p, vk::BufferPointer<Later> later, vk::BufferPointer<Holder> holder, uint64_t address) {
  vk::static_pointer_cast<Base>(p); // expected-error {{'Base' is not a base of 'int'}}
  vk::reinterpret_pointer_cast<float4, 16>(p); // expected-error {{would promise a greater alignment}}
  vk::reinterpret_pointer_cast<int>(address); // expected-error {{takes one argument, which is a 'vk::BufferPointer'}}
  later.Get(); // expected-error {{Later}}
  holder.Get(); // expected-error {{holds a resource}}
  p = address; // expected-error {{cannot convert from 'uint64_t' to 'vk::BufferPointer<int, 4>'}}
  p = later; // expected-error {{cannot convert from 'vk::BufferPointer<Later>'}}
  p + 1; // expected-error {{vk::BufferPointer<int, 4>}}
}

//--- DirectX has none
// VERIFY: -T lib_6_3
vk::BufferPointer<int> p; // expected-error {{'vk::BufferPointer' is only for Vulkan}}
