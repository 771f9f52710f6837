// A local array that is only a copy of an array in a buffer.

//--- one that is returned, assigned to a member or cast is read in place
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-NOT: alloca
// CHECK-COUNT-4: call {{.*}} @llvm.bindery.load_member
// CHECK-NOT: call {{.*}} @llvm.bindery.load_member
struct Scene { float4 lights[64]; };
struct Rig { float4x4 bones[8]; };
ConstantBuffer<Scene> stored;
StructuredBuffer<Rig> rigs;
cbuffer Block { float4 packed[64]; }
static const float weights[256] = (float[256])packed;
Scene scene() { return stored; }
float4 main(uint i : I, uint j : J) : SV_Target {
  Scene own;
  own.lights = packed;
  Rig rig = (Rig)0;
  rig = rigs[j];
  return scene().lights[i] + own.lights[j] + weights[i] + rig.bones[i][j];
}

//--- push constants are copied, since an index into them must be uniform
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK: alloca
struct Pushed { float4 rows[4]; };
[[vk::push_constant]] Pushed pushed;
Pushed get() { return pushed; }
float4 main(uint i : I) : SV_Target { return get().rows[i]; }

//--- a copy that outlives the iteration that chose its buffer stays
// COMPILE: -T ps_6_0 --print-ir
// CHECK: alloca
struct Table { float4 rows[8]; };
ConstantBuffer<Table> tables[4];
float4 main(uint i : I) : SV_Target {
  Table table;
  uint k = 0;
  [loop] do table = tables[k]; while (++k < i);
  return table.rows[i];
}

//--- each scalar is found in any shape
// EXECUTE:
// DATA Block: 0 1 2 3 4 5 6 7 8 9 10 11  20 21 22 23
#include "test.hlsli"
cbuffer Block { uint4 rows[3]; uint a, b, c, d; }
TEST {
  const uint scalars[12] = (uint[12])rows;
  const uint2 pairs[2][3] = (uint2[2][3])rows;
  const uint3 triples[4] = (uint3[4])rows;
  const uint4 tail[2] = {rows[1], rows[2]}, reversed[2] = {rows[2], rows[1]};
  const uint column[3] = {rows[0].z, rows[1].z, rows[2].z}, members[4] = {a, b, c, d};
  const uint turned[4] = {rows[0].y, rows[1].y, rows[0].z, rows[1].z}, uneven[3] = {rows[0].xy, rows[1].x};
  CHECK(scalars[opaque(6)] == 6 && scalars[opaque(11)] == 11);
  CHECK(pairs[opaque(1)][opaque(2)] == uint2(10, 11));
  CHECK(triples[opaque(1)] == uint3(3, 4, 5));
  CHECK(tail[opaque(1)].y == 9 && reversed[opaque(1)].y == 5);
  CHECK(column[opaque(2)] == 10 && members[opaque(2)] == 22);
  CHECK(turned[opaque(1)] == 5 && turned[opaque(2)] == 2 && uneven[opaque(2)] == 4);
}

//--- a copy keeps its values when the buffer or the copy is written
// EXECUTE:
// DATA changing: 1 2
// DATA fixed: 3 4
#include "test.hlsli"
struct Pair { uint values[2]; };
RWStructuredBuffer<Pair> changing;
StructuredBuffer<Pair> fixed;
TEST {
  Pair before, own;
  before = changing[0];
  changing[0].values[1] = 7;
  CHECK(before.values[opaque(1)] == 2);
  own = fixed[0];
  if (opaque(1))
    own.values[1] = 8;
  CHECK(own.values[opaque(1)] == 8);
}
