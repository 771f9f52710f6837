// COMPILE: -T ps_6_6 --print-ir
// COMPILE: -T ps_6_6 --print-ir -spirv
RWBuffer<int> b;

//--- calls are inlined, and variables become values
// CHECK: define void @main()
// CHECK-NEXT: [[X:%[0-9]+]] = call i32 @hlsl.input.int(
// CHECK-NEXT: [[SQUARE:%[0-9]+]] = mul i32 [[X]], [[X]]
// CHECK-NEXT: @hlsl.store_texel.int(i32 0, i32 0, i1 false, i32 0, i32 [[SQUARE]])
// CHECK-NEXT: ret void
// CHECK-NOT: define
static int kept;
void square(inout int x[2]) { x[1] = x[0] * x[0]; }
void main(int x : X) { int pair[2] = {x, 0}; square(pair); kept = pair[1]; b[0] = kept; }

//--- constants fold, through intrinsics and branches
// CHECK: define void @main()
// CHECK-NEXT: @hlsl.store_texel.int(i32 0, i32 0, i1 false, i32 0, i32 11)
// CHECK-NEXT: ret void
void main() { float x = 16; if (x > 2) b[0] = sqrt(x) + dot(int2(1, 2), int2(x - 13, 2)); else discard; }

//--- repeated work is merged, and unused work dropped
// CHECK: [[X:%[0-9]+]] = call i32 @hlsl.load_texel.int(i32 1,
// CHECK-NEXT: [[TRIPLE:%[0-9]+]] = mul i32 [[X]], 3
// CHECK-NEXT: @hlsl.store_texel.int({{.*}}, i32 [[TRIPLE]])
// CHECK-NEXT: @hlsl.store_texel.int({{.*}}, i32 [[TRIPLE]])
// CHECK-NEXT: ret void
Buffer<int> fixed;
void main() { int unused = fixed[1] + b[5]; b[0] = fixed[0] * 3; b[1] = fixed[0] * 3; }

//--- a load is not merged across a store
// CHECK: call i32 @hlsl.load_texel.int(
// CHECK: call void @hlsl.store_texel.int(
// CHECK: call i32 @hlsl.load_texel.int(
void main(int x : X) { b[x] = b[0] + 1; b[1] = b[0]; }

//--- precise reaches back to all that a value is made of
// CHECK: [[PRODUCT:%[0-9]+]] = fmul float
// CHECK: fadd float [[PRODUCT]]
// CHECK: fmul {{.*}}contract
// CHECK-NOT: call {{.*}}hlsl.precise
float main(float x : X) : SV_Target { float product = x * x; precise float sum = product + 1; return sum * 3; }

//--- a formula is expanded, and division becomes LLVM's
// CHECK: fmul {{.*}}0x404CA5DC20000000
// CHECK: sdiv i32
// CHECK-NOT: call {{.*}}{{hlsl.degrees|hlsl.divide}}
void main(float x : X, int y : Y) { b[0] = int(degrees(x)) / y; }

//--- only loops that ask for it are unrolled
// CHECK: @hlsl.store_texel.int({{.*}}, i32 0, i32 0)
// CHECK-NEXT: @hlsl.store_texel.int({{.*}}, i32 1, i32 1)
// CHECK-NEXT: @hlsl.store_texel.int({{.*}}, i32 2, i32 4)
// CHECK: phi i32
void main() {
  [unroll] for (int i = 0; i < 3; ++i) b[i] = i * i;
  [loop] for (int j = 0; j < 3; ++j) b[j] = 7;
}

//--- a resource is resolved, and its index stays a value
// CHECK: [[INDEX:%[0-9]+]] = {{select|phi}}
// CHECK: @hlsl.store_texel.int(i32 1, i32 [[INDEX]], i1 false, i32 0, i32 1)
// CHECK: @hlsl.store_texel.int(i32 1, i32 %{{[0-9]+}}, i1 true, i32 0, i32 2)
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
// CHECK: call i1 @hlsl.leave_loop
// CHECK-NOT: call i1 @hlsl.leave_loop
void main(int x : X) {
  for (;; ++x) if (b[x]) { b[0] = WaveActiveSum(x); break; }
  for (;; ++x) if (b[x]) { b[0] = x; break; }
}

//--- an evaluated attribute is traced to its input
// CHECK: call {{.*}}float @hlsl.EvaluateAttributeCentroid.float{{[.0-9]*}}(i32 1,
float centroid_of(float x) { return EvaluateAttributeCentroid(x); }
void main(float x : X, float y : Y) { b[0] = centroid_of(y); }
