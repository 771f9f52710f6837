// EXECUTE:
#include "../values.hlsli"

//--- copy in and copy out
static int global;
void set_both(out int a, out int b) { a = 1; b = 2; }
void add_twice(inout int a, inout int b) { a += 1; b += 10; }
int sees_global(inout int a) { a = 5; return global; }
int keeps_copy(int a) { global = 9; return a; }
int changes_copy(int a[2]) { a[0] = 7; return a[0] + a[1]; }
int first_after_write(int a[2], inout int b[2]) { b[0] = 50; return a[0]; }
void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
void halve(inout float x) { x /= 2; }
void fill(out float3 v) { v = float3(1.5, 2.5, 3.5); }
void leaves_early(inout int x) { x = 1; if (INPUT(1)) return; x = 2; }
void bump(in out int x) { ++x; }
void moves_index(inout int x, inout int i) { i = 0; x = 77; }
TEST {
  global = INPUT(3);
  CHECK(sees_global(global) == 3 && global == 5);
  CHECK(keeps_copy(global) == 5 && global == 9);
  int pair[2] = {INPUT(1), INPUT(2)};
  CHECK(changes_copy(pair) == 9 && pair[0] == 1);
  CHECK(first_after_write(pair, pair) == 1 && pair[0] == 50);
  int x = INPUT(0);
  add_twice(x, x);
  CHECK(x == 1 || x == 10);
  float4 v = opaque(float4(1, 2, 3, 4));
  swap(v.x, v[INPUT(3)]);
  CHECK(v == float4(4, 2, 3, 1));
  fill(v.wyx);
  CHECK(v == float4(3.5, 2.5, 3, 1.5));
  int odd = INPUT(7);
  halve(odd);
  int3 whole;
  fill(whole);
  CHECK(odd == 3 && all(whole == int3(1, 2, 3)));
  int2x2 m = 0;
  set_both(m._21, m[0][INPUT(1)]);
  CHECK(m == int2x2(0, 2, 1, 0));
  leaves_early(x);
  CHECK(x == 1);
  int i = 0;
  bump(pair[i++]);
  CHECK(i == 1 && pair[0] == 51 && pair[1] == 2);
  moves_index(pair[i], i);
  CHECK(i == 0 && pair[0] == 51 && pair[1] == 77);
}

//--- arguments in memory
struct Item { int count; float2 place; };
RWStructuredBuffer<Item> items;
RWBuffer<int> texels;
groupshared Item shared_item;
void grow(inout Item item) { item.count += 2; item.place.y += 1; }
void triple(inout int x) { x *= 3; }
void make(out Item item) { item = (Item)4; }
TEST {
  make(items[INPUT(1)]);
  grow(items[1]);
  triple(items[1].count);
  CHECK(items[1].count == 18 && all(items[1].place == float2(4, 5)) && items[0].count == 0);
  make(shared_item);
  grow(shared_item);
  CHECK(shared_item.count == 6);
  texels[0] = INPUT(5);
  triple(texels[0]);
  CHECK(texels[0] == 15);
}

//--- groupshared arguments are copies
groupshared uint cells[2];
void swap(inout uint a, inout uint b) { a ^= b; b ^= a; a ^= b; }
uint first_cell() { return cells[0]; }
uint sees_old_value(out uint a) { a = 5; return first_cell(); }
void overwrites(inout uint a[2]) { cells[0] = 9; a[1] = a[0]; }
TEST {
  cells[0] = 7;
  swap(cells[0], cells[INPUT(0)]);
  CHECK(cells[0] == 7);
  CHECK(sees_old_value(cells[0]) == 7 && cells[0] == 5);
  overwrites(cells);
  CHECK(cells[0] == 5 && cells[1] == 5);
}

//--- a groupshared array that the callee has no other way to is shared by the threads
groupshared uint cells[4];
uint neighbour(inout uint all_cells[4], uint i) {
  all_cells[i] = 10 * i;
  GroupMemoryBarrierWithGroupSync();
  return all_cells[i ^ 1];
}
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) { CHECK(neighbour(cells, i) == 10 * (i ^ 1)); }

//--- only what the callee wrote goes back to a buffer
struct Particle { float age; uint hits; uint2 pair; uint list[3]; uint2x2 grid; uint flag; };
RWStructuredBuffer<Particle> particles;
void add(inout uint a, inout uint unused) { a += 1; }
void update(inout Particle p, uint i) {
  p.age += 1;
  p.pair.x = 2;
  p.list[i] = 3;
  p.grid._21 = 4;
  add(p.grid._22, p.grid._11);
  if (i == 0)
    p.flag = 5;
  // These stand for the writes of other threads.
  InterlockedAdd(particles[0].hits, 11);
  particles[0].pair.y = 12;
  particles[0].list[2] = 13;
  particles[0].grid._11 = 14;
  particles[0].flag = 15;
  CHECK(p.hits == 0);
}
void set_one(out Particle p) { p.hits = 1; }
TEST {
  update(particles[0], INPUT(1));
  const Particle p = particles[0];
  CHECK(p.age == 1 && p.hits == 11 && all(p.pair == uint2(2, 12)) && p.list[1] == 3 && p.list[2] == 13);
  CHECK(all(p.grid == uint2x2(14, 0, 4, 1)) && p.flag == 15);
  set_one(particles[0]);
  CHECK(particles[0].hits == 1 && particles[0].age == 1);
}

//--- defaults and prototypes
static int base = 100;
int later(int a, int b = 20, int c = base);
int none(void) { return 4; }
int unnamed(int, int b) { return b; }
float2 scaled(float2 v = float2(1, 2), const float by = 2) { return v * by; }
typedef int Pair[2];
Pair make_pair(int a) { Pair p = {a, a + 1}; return p; }
void nothing() { return; }
void forwards() { return nothing(); }
TEST {
  CHECK(later(1) == 121 && later(1, 2) == 103 && later(1, 2, 3) == 6);
  base = INPUT(200);
  CHECK(later(1) == 221 && none() == 4 && unnamed(1, 2) == 2);
  CHECK(scaled() == float2(2, 4));
  CHECK(make_pair(INPUT(5))[INPUT(1)] == 6);
  forwards();
}
int later(int a, int b, int c) { return a + b + c; }
