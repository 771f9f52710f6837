//--- for DirectX, a loop that only its test ends has that test last
// COMPILE(DXIL): -T cs_6_0 --print-ir
// COMPILE(KEPT): -T cs_6_0 --print-ir -Od
// COMPILE(KEPT): -T cs_6_0 --print-ir -spirv
// DXIL: @llvm.bindery.store_texel
// DXIL: icmp ult
// DXIL-NEXT: br i1 {{.*}} !llvm.loop
// KEPT: icmp ult
// KEPT: @llvm.bindery.store_texel
// KEPT-NOT: icmp
RWBuffer<uint> b;
uint count;
[numthreads(1, 1, 1)] void main() {
  [loop] for (uint i = 0; i < count; ++i) b[i] = i;
}

//--- the values are right after no iteration, one and several
// EXECUTE:
#include "test.hlsli"
uint2 swapped(uint count) {
  uint a = 1, b = 2;
  for (uint i = 0; i < count; ++i) { const uint old = a; a = b; b = old; }
  return uint2(a, b);
}
uint triangle_of(uint count) {
  uint sum = 0, i = 0;
  while (i * 2 < count * 2) { for (uint j = 0; j <= i; ++j) ++sum; ++i; }
  return sum + i * 200;
}
TEST {
  CHECK(swapped(opaque(0u)) == uint2(1, 2));
  CHECK(swapped(opaque(1u)) == uint2(2, 1));
  CHECK(swapped(opaque(4u)) == uint2(1, 2));
  CHECK(triangle_of(opaque(0u)) == 0);
  CHECK(triangle_of(opaque(3u)) == 606);
}

//--- the element that the test reads is the one that the body and the code after it reach
// EXECUTE:
// DATA cells: 1 0  1 0  0 0
// EXPECT cells: 1 7  1 7  0 9
struct Cell { uint is_full, mark; };
RWStructuredBuffer<Cell> cells;
[numthreads(1, 1, 1)] void main() {
  uint i = 0;
  for (; cells[i].is_full; ++i) cells[i].mark = 7;
  cells[i].mark = 9;
}
