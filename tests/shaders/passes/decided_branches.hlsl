//--- inside a branch or a case, its condition is known
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-NOT: i32 99
RWBuffer<int> b;
void main(int x : X, int y : Y) {
  switch (x) {
  case 0: switch (x) { case 0: b[0] = 1; break; default: b[0] = 99; } break;
  case 1: b[1] = 1; if (x > 4) b[1] = 99; break;
  }
  if (y == 3 && x < 7) {
    b[2] = 1;
    [branch] if (b[3]) { if (y != 3) b[2] = 99; if (!(x < 7)) b[3] = 99; }
  }
}

//--- a comparison is known if the range that the branches leave decides it
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-NOT: i32 99
RWBuffer<int> b;
void main(uint i : I) {
  if (i < 16) {
    b[0] = 1;
    if (i + 6 == 0 || i > 20) b[1] = 99;
    if (i > 14) { b[2] = 1; if (i != 15) b[3] = 99; }
  }
}

//--- a range wraps around as the sum does, and tells signed from unsigned
// EXECUTE:
#include "test.hlsli"
TEST {
  const uint big = opaque(0xfffffffau);
  const int negative = opaque(-3);
  uint seen = 0;
  [branch] if (big > 16) seen += big + 6 == 0;
  [branch] if (negative < 16) seen += uint(negative) > 16;
  [branch] if (big < 16) FAIL(); else seen += int(big) < 16;
  CHECK(seen == 3);
}

//--- what both arms of a branch compute is computed before it, unless the lanes that run it matter
// COMPILE: -T cs_6_0 --print-ir
// COMPILE: -T cs_6_0 --print-ir -spirv
// CHECK: mul i32
// CHECK-NOT: wave_active_sum
// CHECK: br i1
// CHECK-NOT: mul i32
// CHECK: call {{.*}}wave_active_sum
// CHECK-NOT: mul i32
// CHECK: call {{.*}}wave_active_sum
RWBuffer<uint> b;
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  if (i < 4) b[i * 3] = WaveActiveSum(i); else b[0] = i * 3 + WaveActiveSum(i);
}

//--- a condition is not known where two cases meet, or after the branch
// EXECUTE:
#include "test.hlsli"
TEST {
  const int x = opaque(2);
  int seen = 0;
  switch (x) {
  case 1:
  case 2: seen += x == 2;
  case 3: seen += x == 2;
  }
  [branch] if (x == 5 || opaque(1))
    seen += x == 2;
  [branch] if (x == 5 && opaque(1))
    FAIL();
  else
    seen += x == 2;
  CHECK(seen == 4);
}

//--- an index stays non-uniform though each case knows it
// COMPILE: -T ps_6_0 --print-ir
// CHECK: @llvm.bindery.handle_from_binding{{.*}}(i32 0, i32 %{{[0-9]+}}, i1 true)
Buffer<int> list[8];
int main(int x : X) : SV_Target {
  const int own = NonUniformResourceIndex(x);
  int index = 0;
  switch (own) { case 1: index = own + 1; break; case 2: index = own * 3; break; }
  return list[index][0];
}

//--- a constant that several arms read is loaded once, and an element of a resource array in each
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-COUNT-3: call {{.*}} @llvm.bindery.load_member
// CHECK-NOT: call {{.*}} @llvm.bindery.load_member
struct Settings { int value; };
ConstantBuffer<Settings> single, optional[2];
RWBuffer<int> b;
void main(int x : X, int y : Y) {
  if (x) b[0] = single.value + optional[1].value;
  if (y) b[1] = single.value + optional[1].value;
}

//--- the path that sets a flag goes straight to the code that the flag guards
// COMPILE: -T ps_6_0 --print-ir
// COMPILE: -T ps_6_0 --print-ir -spirv
// CHECK-NOT: {{phi|select}}
RWBuffer<int> b;
bool find(int x, out int value) {
  if (b[x] < 0) return false;
  if (b[x + 1] < 0) return false;
  value = b[x + 2];
  return true;
}
void main(int x : X) {
  int first, second;
  if (find(x, first)) b[0] = first;
  if (!find(x * 2, second)) return;
  b[1] = second;
}

//--- lanes that set the flag in different iterations still meet before that code
// EXECUTE:
#include "test.hlsli"
bool find(uint lane, out uint found) {
  for (uint i = 0; i < opaque(4); ++i)
    if (i == lane) { found = i + 1; return true; }
  return false;
}
[numthreads(4, 1, 1)] void main(uint lane : SV_GroupIndex) {
  const uint all = WaveActiveSum(lane + 1);
  uint found;
  if (find(lane, found))
    CHECK(WaveActiveSum(found) == all);
}
