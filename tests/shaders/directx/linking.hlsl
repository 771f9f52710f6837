// The functions that a library exports and imports. The names and signatures here are those that DXC gives.

//--- names
// COMPILE: -T lib_6_3
// CHECK: @"\01?nested@M@N@@YAXUP@12@U?$Q@UP@M@N@@@12@U?$Q@U?$Q@V?$vector@M$01@@@M@N@@@12@U?$Q@$$BY01M@12@@Z"
// CHECK: @"\01?records@@YA?AW4E@@AIAW41@VC@@UI@S@@U4@3U4@4U4@@Z"
// CHECK: @"\01?values@@YA?BV?$vector@M$01@@U?$T@V?$vector@I$01@@$0?0$0A@@@U?$T@$$CBH$0BB@$00@@@Z"
// CHECK: @"\01?arrays@@YAXY01$$CBMY01$$CAM1Y01M2@Z"
// CHECK: @"\01?halves@@YA$halff@V?$vector@$halff@$01@@$min16f@AIA$halff@2@Z"
enum E { A };
class C { int x; };
struct S {
  int x;
  struct I { int y; };
};
template <typename V, int N, bool B> struct T { V v; };
namespace N { namespace M {
struct P { int x; };
template <typename V> struct Q { V q; };
export void nested(P a, Q<P> b, Q<Q<float2> > c, Q<float[2]> d) {}
} }
export E records(inout E e, C c, S::I i, out S s, inout S t, S u, S v, const S w) { return A; }
export const float2 values(T<uint2, -1, false> a, T<const int, 17, true> b) { return 0; }
export void arrays(const float a[2], out float b[2], inout float c[2], float d[2], float e[2]) {}
export half halves(half2 a, min16float b, inout half c, out half d) { return 0; }

//--- a matrix goes by rows, unless it is in memory
// COMPILE: -T lib_6_3
// CHECK-LABEL: define float @"\01?own@
// CHECK-SAME: (%class.matrix.float.2.3 %
// CHECK: [[X:%[0-9]+]] = extractelement <6 x float> %{{[0-9]+}}, i32 1
// CHECK-NEXT: ret float [[X]]
// CHECK-LABEL: define float @"\01?member@
// CHECK: [[Y:%[0-9]+]] = extractelement <6 x float> %{{[0-9]+}}, i32 2
// CHECK-NEXT: ret float [[Y]]
struct Holder { float2x3 m; };
export float own(float2x3 m) { return m._12; }
export float member(Holder holder) { return holder.m._12; }

//--- a call of another library's function
// COMPILE: -T lib_6_3
// CHECK: declare <2 x i1> @"\01?other@@YA?AV?$vector@_N$01@@V?$vector@M$00@@AIA_NUS@@@Z"(<1 x float>, ptr elementtype(i32), ptr elementtype(%struct.S))
// CHECK: call <2 x i1> @"\01?other@
// CHECK-NOT: never_called
struct S { int x; };
bool2 other(float1 x, inout bool flag, S s);
void never_called();
export bool ask(bool flag) { return other(1, flag, (S)2).y && flag; }

//--- only a function that others can define may be left undefined
// VERIFY: -T lib_6_3
static void own();
void with_texture(Texture2D image); // expected-error {{an exported or external function cannot take or return}}
Texture2D image;
export void f() {
  own(); // expected-error {{'own' is called but never defined}}
  with_texture(image);
}

//--- an array of arrays
// VERIFY: -T lib_6_3
void other(float grid[2][2]);
export void f() { other((float[2][2])0); } // expected-error {{passing an array of arrays}}

//--- statics outlive a call, and a constructor initializes them
// COMPILE: -T lib_6_3
// CHECK-DAG: @count{{.*}} = internal global i32 3
// CHECK-DAG: @llvm.global_ctors = appending global {{.*}} ptr @initialize.next
// CHECK-LABEL: define void @main()
// CHECK-NOT: bufferUpdateCounter
// CHECK: load i32, ptr @ticket
// CHECK-LABEL: define i32 @"\01?next@
// CHECK-NOT: bufferUpdateCounter
// CHECK: store i32 {{.*}} @count
// CHECK-LABEL: define internal void @initialize.next()
// CHECK: bufferUpdateCounter
// CHECK: store i32 {{.*}} @ticket
RWStructuredBuffer<uint> list;
static uint count = 3;
static const uint ticket = list.IncrementCounter();
export uint next() { return ticket + count++; }
[shader("compute")] [numthreads(1, 1, 1)] void main() { list[0] = ticket; }

//--- SPIR-V has no constructors
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=universal1.5
Buffer<uint> starts;
static uint count = starts[0]; // expected-error {{needs a constant initializer}}
export uint next() { return count++; }

//--- reflection
// COMPILE: -T lib_6_3 --reflect -
// CHECK: "exported_functions": [
// CHECK: "name": "N::fetch",
// CHECK-NEXT: "symbol": "\u0001?fetch@N@@YAMAIAH@Z",
// CHECK: "spelling": "float",
// CHECK: "spelling": "int",
// CHECK: "direction": "inout"
// CHECK: "resource": "values",
Buffer<float> values;
namespace N {
export float fetch(inout int i) { return values[i++]; }
}

//--- the caller's matrices and arrays of vectors are flat
// COMPILE: -T lib_6_3
// CHECK-DAG: alloca <6 x i32>
// CHECK-DAG: [[LIST:%[0-9]+]] = alloca [4 x float]
// CHECK: [[SECOND:%[0-9]+]] = getelementptr inbounds [4 x float], ptr [[LIST]], i32 0, i32 2
// CHECK-NEXT: store float 2.000000e+00, ptr [[SECOND]]
void other(inout bool2x3 flags, float2x2 list[1]);
export void f(inout bool2x3 flags) {
  const float2x2 list[1] = {1, 2, 3, 4};
  other(flags, list);
}

//--- resources have DXC's names and types, so that its linker merges them with its own
// COMPILE(WIDE): -T lib_6_3
// COMPILE(NARROW): -T lib_6_3 -enable-16bit-types
// CHECK-DAG: %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
// CHECK-DAG: @"\01?images@N@@3PAV?$Texture2D@V?$vector@M$03@@@@A" = external constant [2 x
// CHECK-DAG: @"\01?bytes@@3UByteAddressBuffer@@B" = external constant %struct.ByteAddressBuffer
// WIDE-DAG: @"\01?samples@@3V?$Texture2DMS@$halff@$0A@@@A" = external constant %"class.Texture2DMS<half, 0>"
// WIDE-DAG: @View_legacy = external constant %hostlayout.View
// NARROW-DAG: %View = type { %class.matrix.float.2.2 }
namespace N {
Texture2D images[2];
}
const ByteAddressBuffer bytes;
Texture2DMS<half> samples;
cbuffer View { float2x2 turn; }
export float f(uint2 i) { return N::images[i.x][i].x + bytes.Load(0) + samples[i] + turn._12; }

//--- a normalized input
// VERIFY: -T ps_6_0
float main(snorm float x : X) : SV_Target { return x; } // expected-warning {{DXC gives 'X' no type}}

//--- resources of one type share its struct
// COMPILE: -T lib_6_3
// CHECK: @"\01?first@{{.*}} = external constant %"class.Buffer<float>"{{$}}
// CHECK: @"\01?second@{{.*}} = external constant %"class.Buffer<float>"{{$}}
Buffer<float> first, second;
export float f() { return first[0] + second[0]; }
