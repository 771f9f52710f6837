// COMPILE: -T ps_6_6 --print-ir
// COMPILE: -T ps_6_6 --print-ir -spirv
RWBuffer<int> b;

//--- calls are inlined, and variables become values
// CHECK: define void @main()
// CHECK-NEXT: [[X:%[0-9]+]] = call {{.*}} @llvm.bindery.input.i32
// CHECK-NEXT: [[SQUARE:%[0-9]+]] = mul i32 [[X]], [[X]]
// CHECK-NEXT: [[B:%[0-9]+]] = {{.*}} @llvm.bindery.handle_from_binding{{.*}}(i32 0, i32 0, i1 false)
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}} [[B]], i32 0, {} poison, i32 [[SQUARE]])
// CHECK-NEXT: ret void
// CHECK-NOT: define
static int kept;
void square(inout int x[2]) { x[1] = x[0] * x[0]; }
void main(int x : X) { int pair[2] = {x, 0}; square(pair); kept = pair[1]; b[0] = kept; }

//--- constants fold, through intrinsics and branches
// CHECK: define void @main()
// CHECK-NEXT: @llvm.bindery.handle_from_binding
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}}, i32 0, {} poison, i32 11)
// CHECK-NEXT: ret void
void main() { float x = 16; if (x > 2) b[0] = sqrt(x) + dot(int2(1, 2), int2(x - 13, 2)); else discard; }

//--- repeated work is merged, and unused work dropped
// CHECK: [[FIXED:%[0-9]+]] = {{.*}} @llvm.bindery.handle_from_binding{{.*}}(i32 1,
// CHECK: [[X:%[0-9]+]] = call i32 @llvm.bindery.load_texel{{.*}} [[FIXED]],
// CHECK-NEXT: [[TRIPLE:%[0-9]+]] = mul i32 [[X]], 3
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}}, i32 [[TRIPLE]])
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}}, i32 [[TRIPLE]])
// CHECK-NEXT: ret void
Buffer<int> fixed;
void main() { int unused = fixed[1] + b[5]; b[0] = fixed[0] * 3; b[1] = fixed[0] * 3; }

//--- a load is not merged across a store
// CHECK: call i32 @llvm.bindery.load_texel
// CHECK: call void @llvm.bindery.store_texel
// CHECK: call i32 @llvm.bindery.load_texel
void main(int x : X) { b[x] = b[0] + 1; b[1] = b[0]; }

//--- precise reaches back to all that a value is made of
// CHECK: [[PRODUCT:%[0-9]+]] = fmul float
// CHECK: fadd float [[PRODUCT]]
// CHECK: fmul {{.*}}contract
// CHECK-NOT: call {{.*}}bindery.precise
float main(float x : X) : SV_Target { float product = x * x; precise float sum = product + 1; return sum * 3; }

//--- a formula is expanded, and division becomes LLVM's
// CHECK: fmul {{.*}}0x404CA5DC20000000
// CHECK: sdiv i32
// CHECK-NOT: call {{.*}}{{bindery.degrees|bindery.divide}}
void main(float x : X, int y : Y) { b[0] = int(degrees(x)) / y; }

//--- a loop is unrolled or kept if it asks for that
// CHECK: @llvm.bindery.store_texel{{.*}}, i32 0, {} poison, i32 0)
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}}, i32 1, {} poison, i32 1)
// CHECK-NEXT: @llvm.bindery.store_texel{{.*}}, i32 2, {} poison, i32 4)
// CHECK: phi i32
void main() {
  [unroll] for (int i = 0; i < 3; ++i) b[i] = i * i;
  [loop] for (int j = 0; j < 3; ++j) b[j] = 7;
}

//--- a resource is resolved, and its index stays a value
// CHECK: [[INDEX:%[0-9]+]] = {{select|phi}}
// CHECK: @llvm.bindery.handle_from_binding{{.*}}(i32 1, i32 [[INDEX]], i1 false)
// CHECK: @llvm.bindery.handle_from_binding{{.*}}(i32 1, i32 %{{[0-9]+}}, i1 true)
RWBuffer<int> list[8];
void main(int x : X) {
  RWBuffer<int> chosen = list[2];
  if (x)
    chosen = list[5];
  chosen[0] = 1;
  chosen = list[NonUniformResourceIndex(x + 1)];
  chosen[0] = 2;
}

//--- only a loop with a wave operation keeps its exit opaque
// CHECK: call i1 @llvm.bindery.leave_loop
// CHECK-NOT: call i1 @llvm.bindery.leave_loop
void main(int x : X) {
  for (;; ++x) if (b[x]) { b[0] = WaveActiveSum(x); break; }
  for (;; ++x) if (b[x]) { b[0] = x; break; }
}

//--- an evaluated attribute is traced to its input
// CHECK: @llvm.bindery.interpolate_input.f32{{.*}}(i32 1, {} poison, i32 1,
float centroid_of(float x) { return EvaluateAttributeCentroid(x); }
void main(float x : X, float y : Y) { b[0] = centroid_of(y); }

//--- a handle or an address that leaves an unrolled loop is in no phi
// CHECK-NOT: phi {{target|ptr}}
// CHECK: ret void
RWBuffer<int> list[8];
void main(int x : X) {
  int local[4] = {x, 1, 2, 3}, i = -1;
  [unroll] do {
    ++i;
    if (list[i + x][0] == local[(i + x) & 3])
      break;
  } while (i < 2);
  list[i + x][1] = local[(i + x) & 3];
}
