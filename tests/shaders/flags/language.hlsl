//--- -E
// COMPILE: -T cs_6_0 -spirv -E second
// CHECK: OpEntryPoint GLCompute %{{.*}} "second"
// CHECK: LocalSize 2 1 1
[numthreads(1, 1, 1)] void first() {}
[numthreads(2, 1, 1)] void second() {}

//--- -T
// COMPILE: -T cs_6_5
// CHECK: !"cs", i32 6, i32 5}
[numthreads(1, 1, 1)] void main() {}

//--- -HV chooses whether && short-circuits
// EXECUTE: -HV 2018 -DEVALUATED=1
// EXECUTE: -HV 2021 -DEVALUATED=0
#include "test.hlsli"
TEST {
  int count = 0;
  const bool both = INPUT(0) != 0 && ++count != 0;
  CHECK(count == EVALUATED && !both);
}

//--- -enable-16bit-types
// EXECUTE: -DSIZE=4
// EXECUTE: -DSIZE=2 -enable-16bit-types
#include "test.hlsli"
TEST { CHECK(sizeof(half) == SIZE); }

//--- -Zpr and -Zpc
// EXECUTE: -DSECOND=3
// EXECUTE: -DSECOND=2 -Zpr
// EXECUTE: -DSECOND=3 -Zpr -Zpc
// DATA matrices: float 1 2 3 4
#include "test.hlsli"
struct Holder { float2x2 value; };
StructuredBuffer<Holder> matrices;
TEST { CHECK(matrices[0].value[0][1] == SECOND); }

//--- #pragma pack_matrix holds from its place on
// EXECUTE:
// DATA matrices: float 1 2 3 4  1 2 3 4
#include "test.hlsli"
struct Holder {
  float2x2 columns;
#pragma pack_matrix(row_major)
  float2x2 rows;
};
StructuredBuffer<Holder> matrices;
TEST { CHECK(matrices[0].columns[0][1] == 3 && matrices[0].rows[0][1] == 2); }

//--- -Gis
// COMPILE(FAST): -T ps_6_0 -spirv
// COMPILE(STRICT): -T ps_6_0 -spirv -Gis
// FAST-NOT: NoContraction
// STRICT: NoContraction
float main(float a : A, float b : B) : SV_Target { return a * b + a; }

//--- -Od and -O
// COMPILE(TWICE): -T ps_6_0 -spirv -Od
// COMPILE(TWICE): -T ps_6_0 -spirv -O0
// COMPILE(ONCE): -T ps_6_0 -spirv -Od -O1
// COMPILE(ONCE): -T ps_6_0 -spirv -O2
// COMPILE(ONCE): -T ps_6_0 -spirv -O3
// CHECK: OpFMul
// TWICE: OpFMul
// ONCE-NOT: OpFMul
float main(float a : A, float b : B) : SV_Target { return sin(a * b) + cos(a * b); }

//--- -fcgl and --print-ir
// COMPILE(BEFORE): -T ps_6_0 -fcgl
// COMPILE(AFTER): -T ps_6_0 --print-ir
// BEFORE: alloca
// AFTER-NOT: alloca
float main(float a : A) : SV_Target { float pair[2] = {a, 2}; return pair[0] * pair[1]; }

//--- --convention
// COMPILE(SIGNED): -T lib_6_3 -fcgl -spirv
// COMPILE(PLAIN): -T lib_6_3 -fcgl -spirv --convention=llvm20
// SIGNED: target("spirv.SignedImage"
// PLAIN: target("spirv.Image"
RWBuffer<int> numbers;

//--- -Zi
// COMPILE(DXIL): -T ps_6_0 -Zi
// COMPILE(SPIRV): -T ps_6_0 -Zi -spirv
// COMPILE(NONE): -T ps_6_0 -spirv
// DXIL: !DILocation(line: [[@LINE+4]],
// SPIRV: OpString "{{.*}}language.hlsl"
// SPIRV: OpLine %{{[^ ]*}} [[@LINE+2]]
// NONE-NOT: OpLine
float main(float a : A) : SV_Target { return a * a; }
