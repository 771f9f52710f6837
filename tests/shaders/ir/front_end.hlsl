// What docs/ir.md promises of the front end's code.
// COMPILE: -T lib_6_6 -fcgl

//--- types
// CHECK: define {{.*}}(i1 %{{.*}}, float %{{.*}}, i16 %{{.*}}, i32 %d,
// CHECK-SAME: [2 x <3 x float>] %{{.*}}, { i32, float } %
struct Fields { uint a : 4, b : 4; float c; };
export void f(bool a, half b, min16int c, int1 d, column_major float2x3 e, Fields g) {}

//--- no poison
// CHECK-NOT: {{nsw|nuw|inbounds|nnan|ninf|undef }}
// CHECK: [[COUNT:%[0-9]+]] = and i32 %{{.*}}, 31
// CHECK-NEXT: shl i32 %{{.*}}, [[COUNT]]
// CHECK-NOT: {{nsw|nuw|inbounds|nnan|ninf|undef }}
// CHECK: @llvm.fptosi.sat.i32.f32
// CHECK-NOT: {{nsw|nuw|inbounds|nnan|ninf|undef }}
// CHECK: @llvm.bindery.divide.i32({{.*}}, i1 true)
// CHECK-NOT: {{nsw|nuw|inbounds|nnan|ninf|undef }}
// CHECK: ret i32
export int f(int a, int b, float c) {
  int unset[2];
  return (a << b) + int(c * c) + a / b - unset[a] * b;
}

//--- accesses hold paths
// CHECK: [[HANDLE:%[0-9]+]] = call target("dx.RawBuffer", %struct.S, 0, 0) @llvm.bindery.handle_from_binding.{{.*}}(i32 1, i32 0, i1 false)
// CHECK: @llvm.bindery.load_member.f32.{{.*}} [[HANDLE]], i32 %i, i32 1, i32 2, i32 1, i32 0)
struct S { int a; float2x2 b[3]; };
SamplerState first;
StructuredBuffer<S> second;
export float f(int i) { return second[i].b[2][1].x; }

//--- hints
// CHECK: br i1 {{.*}} !hlsl.controlflow.hint [[BRANCH:![0-9]+]]
// CHECK: br i1 {{.*}} !hlsl.controlflow.hint [[FLATTEN:![0-9]+]]
// CHECK: br label {{.*}} !llvm.loop
// CHECK: br label {{.*}} !llvm.loop
// CHECK: [[BRANCH]] = !{!"hlsl.controlflow.hint", i32 1}
// CHECK: [[FLATTEN]] = !{!"hlsl.controlflow.hint", i32 2}
// CHECK: !"llvm.loop.unroll.full"
// CHECK: !"llvm.loop.unroll.disable"
export int f(int x) {
  [branch] if (x) ++x;
  [flatten] if (x) ++x;
  [unroll] for (int i = 0; i < 2; ++i) ++x;
  [loop] for (int j = 0; j < 2; ++j) ++x;
  return x;
}

//--- wave operations
// CHECK: call i32 @llvm.bindery.wave_active_sum.i32({{.*}}, i1 false)
// CHECK: [[LEAVE:%[0-9]+]] = call i1 @llvm.bindery.leave_loop
// CHECK-NEXT: br i1 [[LEAVE]]
// CHECK: Function Attrs: convergent
// CHECK: declare {{.*}} @llvm.bindery.wave_active_sum.i32(
export uint f(uint x) {
  for (;; ++x)
    if (x > 3) { x = WaveActiveSum(x); break; }
  return x;
}
