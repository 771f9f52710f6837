// Values and indices at the edges of what the passes assume.
#include "test.hlsli"
#define COMPUTE [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex)

//--- a bit field is copied in and out
// EXECUTE:
struct Bits { uint three : 3; };
void through_a_large_value(inout uint x) { x = 48; x /= 8; }
TEST {
  Bits bits = (Bits)0;
  through_a_large_value(bits.three);
  CHECK(bits.three == 6);
}
//--- folding is exact where the device is
// EXECUTE:
TEST {
  float seven = 7, large = 1000001, zero = 0;
  CHECK(fmod(seven, 3) == 1);
  CHECK(fmod(-large, 10) == -1);
  CHECK(pow(zero, zero) == 1);
}
//--- a row that turns out to be missing
// EXECUTE:
TEST {
  float2x2 m = opaque(float2x2(1, 2, 3, 4));
  int known = 1, row = 1;
  if (++known == 2) {
    row = 7;
    CHECK(m[1][0] == 3);
  }
  if (INPUT(0) != 0)
    m[row] = 0;
  CHECK(mul(m, m)[1][1] == 22);
}
//--- paths that turn out to be out of range
// COMPILE: -T ds_6_0 --print-ir
// CHECK: @llvm.bindery.input.f32.i32({{i32 [0-9]+}}, i32 0, i32 0)
// CHECK: @llvm.bindery.load_member{{.*}} %{{[0-9]+}}, i32 0, i32 0, i32 0)
// CHECK: @llvm.bindery.load_member{{.*}} %{{[0-9]+}}, i32 7, i32 0)
cbuffer constants { float2 pairs[2]; };
StructuredBuffer<float2> list;
struct Point { float values[2] : VALUES; };
[domain("tri")] float main(OutputPatch<Point, 3> patch) : RESULT {
  int i = 6;
  ++i;
  return patch[i].values[i] + pairs[i][i] + list[i][i];
}
//--- precise reaches what decides a branch
// COMPILE: -T cs_6_0 -spirv --print-ir
// CHECK: fmul float
// CHECK: fcmp ogt float
// CHECK: fmul nsz
// CHECK: fcmp nsz
RWBuffer<float> b;
COMPUTE {
  precise float chosen = 0;
  if (b[0] * b[1] > 1)
    chosen = b[2];
  if (b[3] * b[4] > 1)
    b[5] = chosen;
}
//--- a choice between constant elements is not uniform
// COMPILE: -T cs_6_0 -spirv
// CHECK: OpDecorate {{.*}} NonUniform
RWBuffer<float> buffers[2];
COMPUTE {
  RWBuffer<float> chosen = buffers[NonUniformResourceIndex(0)];
  if (i)
    chosen = buffers[NonUniformResourceIndex(1)];
  chosen[0] = 1;
}
//--- a thread's number with two types
// EXECUTE:
// DISPATCH: 1 2 1
[numthreads(1, 1, 1)] void main(uint x : SV_GroupID, int3 all_three : SV_GroupID, uint3 id : SV_DispatchThreadID) {
  CHECK(x == 0 && all_three.y == id.y);
}
//--- a run-time index into outputs that are structs
// COMPILE(IR): -T ms_6_5 --print-ir
// COMPILE(IR): -T ms_6_5 -spirv -fspv-target-env=vulkan1.3 --print-ir
// IR: [[OFFSET:%[0-9]+]] = mul i32 {{%[0-9]+}}, 2
// IR: switch i32 [[OFFSET]]
// IR-DAG: @llvm.bindery.output{{.*}}(i32 3, i32 1, float 5.0
// IR-DAG: @llvm.bindery.output{{.*}}(i32 5, i32 1, float 5.0
struct Layer { float a, b; };
struct Layered { float4 position : SV_Position; Layer layers[2] : LAYER; };
[numthreads(2, 1, 1)] [outputtopology("line")] void main(uint i : SV_GroupIndex, out vertices Layered v[2]) {
  SetMeshOutputCounts(2, 0);
  v[i].position = 0;
  v[1].layers[i].b = 5;
}
//--- a resource from an instruction
// VERIFY: -T cs_6_0 -spirv
[[vk::ext_instruction(1)]] RWBuffer<float> undefined();
COMPUTE { undefined()[0] = 1; } // expected-error {{cannot be resolved to one global resource}}
//--- a handle without a binding
// VERIFY: -T lib_6_3
template <typename T> void keep(T handle) {
  static T kept;
  kept = handle;
}
export void make() { keep(__builtin_hlsl_create_handle(0)); } // expected-error {{has no binding}}
//--- a method changes a copy of a constant
// EXECUTE:
struct Pair { int x[2]; int bump() { return ++x[0]; } };
static const Pair global = {INPUT(1), 2};
TEST {
  const Pair local = {INPUT(1), 2};
  CHECK(local.bump() == 2 && global.bump() == 2);
  CHECK(local.x[0] == 1 && global.x[0] == 1);
}
//--- a long chain of decisions, each made by the last
// EXECUTE:
Texture2D<float> image;
SamplerState nearest;
RWStructuredBuffer<int> log;
TEST {
  int count = 0;
  [unroll] for (int n = 0; n < 500; ++n)
    if (count == n)
      log[n % 16] = count++;
  CHECK(image.SampleLevel(nearest, 0, 0, int2(count - 500, 0)) == 0 && log[3] == 499);
}
//--- the first thread copies a mesh payload that is not a whole groupshared variable
// COMPILE: -T as_6_5 --print-ir
// COMPILE: -T as_6_5 -spirv -fspv-target-env=vulkan1.3 --print-ir
// CHECK: store i32
// CHECK-NEXT: call void @llvm.bindery.group_memory_barrier_with_group_sync
// CHECK: [[IS_FIRST:%[0-9]+]] = icmp eq i32 {{%[0-9]+}}, 0
// CHECK-NEXT: br i1 [[IS_FIRST]]
// CHECK: load i32
// CHECK: @llvm.bindery.dispatch_mesh
struct Payload { uint counts[2]; };
groupshared Payload payloads[2];
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  payloads[1].counts[i] = i;
  DispatchMesh(1, 1, 1, payloads[1]);
}
//--- branches that have been emptied keep nothing alive
// COMPILE: -T cs_6_0 -spirv --print-ir
// CHECK: define void @main
// CHECK-NEXT: ret void
Buffer<float> unread;
COMPUTE {
  float x = unread[0];
  if (x < 0)
    x = x < -1 ? 1 : -1;
  switch ((int)unread[1]) {
  case 0: x = 1; break;
  case 1: x = 2; break;
  }
}
//--- a wave operation stays in its loop, though only the last value is used
// It is not executed, since Mesa 22.3 gives all lanes one value here, whatever compiled the shader.
// COMPILE: -T cs_6_0 -spirv -fspv-target-env=vulkan1.1
// CHECK: OpPhi
// CHECK: OpGroupNonUniformBallotBitCount
// CHECK: OpBranchConditional
// CHECK-NOT: OpGroupNonUniform
RWBuffer<uint> counts;
[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint count, n = 0;
  do
    count = WaveActiveCountBits(true);
  while (n++ < i % 4);
  counts[i] = count;
}
