//--- precise arithmetic
// COMPILE(FAST): -T ps_6_0
// COMPILE(STRICT): -T ps_6_0 -Gis
// CHECK: fmul float
// CHECK: @dx.op.unary.f32(i32 24, {{.*}}!dx.precise
// FAST: fadd {{.*}}arcp
// STRICT: fadd float
float main(float x : X, float y : Y) : SV_Target {
  precise float root = sqrt(x * y);
  return root + y;
}

//--- a local array has an array for each component
// COMPILE: -T ps_6_0
// CHECK-COUNT-2: alloca [3 x float]
// CHECK-NOT: alloca
float2 main(float2 x : X, nointerpolation uint i : I) : SV_Target {
  float2 values[3] = {x, x * 2, x * x};
  return values[i];
}

//--- groupshared vectors stay together, and bools widen
// COMPILE: -T cs_6_0
// CHECK-DAG: addrspace(3) global [24 x float] undef
// CHECK-DAG: addrspace(3) global [8 x i32] undef
// CHECK: @dx.op.barrier(i32 80, i32 9)
struct Cell { float3 color; bool is_set; };
groupshared Cell cells[2][4];
RWBuffer<float3> result;
[numthreads(4, 2, 1)] void main(uint2 at : SV_GroupThreadID) {
  cells[at.y][at.x].color = at.x;
  cells[at.y][at.x].is_set = at.y;
  GroupMemoryBarrierWithGroupSync();
  result[at.x] = cells[0][at.x].color * cells[1][at.x].is_set;
}

//--- a wave operation before a break stays in its loop
// COMPILE: -T cs_6_0
// CHECK: ; Needs: Wave operations
// CHECK: @dx.break.cond = internal constant [1 x i32] zeroinitializer
RWBuffer<uint> result;
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  for (;;)
    if (WaveReadLaneFirst(i % 2) == i % 2) {
      result[i] = WaveActiveSum(i);
      break;
    }
}

//--- helper lanes before and after their own operation
// COMPILE(OLD): -T ps_6_0
// COMPILE(NEW): -T ps_6_6
// OLD: @dx.op.coverage.i32
// NEW: @dx.op.isHelperLane.i1
float main(float x : X) : SV_Target {
  clip(x);
  return ddx(IsHelperLane());
}

//--- hints reach the driver
// COMPILE: -T ps_6_0
// CHECK-DAG: !"dx.controlflow.hints", i32 1}
// CHECK-DAG: !"llvm.loop.unroll.disable"}
float main(float x : X, nointerpolation uint n : N) : SV_Target {
  [loop] for (uint i = 0; i < n; ++i)
    [branch] if (x > 1) x = sin(x);
  return x;
}

//--- flags from the command line
// COMPILE(PLAIN): -T ps_6_2
// COMPILE(FLAGGED): -T ps_6_2 -Od -all-resources-bound -enable-16bit-types
// PLAIN: !{i32 0, i64 8}
// FLAGGED: !{i32 0, i64 8388873}
[earlydepthstencil] float main() : SV_Target { return 0; }

//--- minimum precision and native halves
// COMPILE(MINIMUM): -T ps_6_2
// COMPILE(NATIVE): -T ps_6_2 -enable-16bit-types -Wno-conversion
// MINIMUM: ; Needs: Minimum-precision types
// MINIMUM: extractvalue %dx.types.CBufRet.f32 {{.*}}, 1
// NATIVE: ; Needs: Native 16-bit types
// NATIVE: extractvalue %dx.types.CBufRet.f16.8 {{.*}}, 1
min16float2 pair;
min16float main() : SV_Target { return pair.y; }

//--- a groupshared address may be past the end
// COMPILE: -T cs_6_0
// CHECK-COUNT-2: = getelementptr [64 x i32], ptr addrspace(3)
groupshared uint values[64];
RWBuffer<uint> next;
[numthreads(64, 1, 1)] void main(uint i : SV_GroupIndex) {
  values[i] = i;
  GroupMemoryBarrierWithGroupSync();
  next[i] = values[i + 1];
}

//--- shapes that DXC never emits
// COMPILE: -T cs_6_0
// CHECK-NOT: {{frem|sdiv i16|srem i16|quadReadLaneAt.i1}}
// EXECUTE:
#include "test.hlsli"
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  CHECK(opaque(double4(7.5, -7.5, 8.75, 1)) % opaque(double4(2, 2, -3, 1e300)) == double4(1.5, -1.5, 2.75, 1));
  CHECK(opaque(1e15L + 1) % opaque(10.0L) == 1);
  CHECK(opaque(min16int(-7)) / opaque(min16int(2)) == -3 && opaque(min16int(-7)) % min16int(4) == -3);
  CHECK(QuadReadLaneAt(i == 2, 2) && !QuadReadLaneAt(i == 2, 1));
}

//--- a return from two loops leaves each by its one exit
// COMPILE: -T cs_6_0
// CHECK-COUNT-2: br i1 %{{[0-9]+}}, label
// CHECK: br i1 %{{[0-9]+}}, label %[[INNER_EXIT:[0-9]+]], label
// CHECK: {{^}}[[INNER_EXIT]]:
// CHECK: icmp eq i32
// CHECK: br i1
// EXECUTE:
#include "test.hlsli"
int find(int n) {
  for (int i = 0; i < 3 * n; ++i)
    for (int j = 0; j < 5 * n; ++j)
      if (i * j == 6)
        return i * 100 + j;
  return -1;
}
TEST { CHECK(find(INPUT(1)) == 203); }

//--- only a switch whose cases do not meet in one place becomes comparisons
// COMPILE(PLAIN): -T cs_6_0 -DLEAVE=break
// COMPILE(TANGLED): -T cs_6_0 -DLEAVE=continue
// PLAIN: switch i32
// TANGLED-NOT: switch i32
// CHECK: llvm.loop.unroll.disable
RWBuffer<uint> numbers;
[numthreads(1, 1, 1)] void main() {
  [loop] for (uint i = 0; i < 8; ++i) {
    switch (numbers[i]) {
    case 1: numbers[8] = i; LEAVE;
    case 2: numbers[9] = i; break;
    default: numbers[10] = i;
    }
    numbers[11] += 1;
  }
}

//--- a handle that is used after a loop is not made in it
// COMPILE: -T ps_6_6
// CHECK: @dx.op.annotateHandle
// CHECK: phi
// CHECK-NOT: Handle @dx.op
// CHECK: ret void
Texture2D<float> heights;
float main(float2 uv : UV) : SV_Target {
  while (heights[uv] < 1)
    uv += 1;
  return heights[uv * 2];
}
