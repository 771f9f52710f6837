// What follows the calls of `[noinline]` functions, and when they are inlined after all.

//--- a discard must be in the entry point
// VERIFY: -T ps_6_0
// VERIFY: -T ps_6_0 -spirv
[noinline] void cut(float x) { clip(x); }
void main(float x : X) { cut(x); } // expected-warning {{some of its code must be in the entry point}}

//--- an offset must be a constant
// VERIFY: -T ps_6_0
Texture2D image;
[noinline] float4 near(int2 offset) { return image.Load(0, offset); }
float4 main() : SV_Target { return near(1); } // expected-warning {{may need constants from the caller}}

//--- the stage is that of the caller
// VERIFY: -T vs_6_0
[noinline] float slope(float x) { return ddx(x); } // expected-error {{'ddx'}}
float4 main(float x : X) : SV_Position { return slope(x); }

//--- a discarded pixel goes on until a callee has taken its derivative
// COMPILE: -T ps_6_0 -spirv
// CHECK-NOT: OpKill
// CHECK: OpFunctionCall
// CHECK: OpKill
[noinline] float slope(float x) { return ddx(x); }
float4 main(float x : X) : SV_Target {
  clip(x);
  return slope(x);
}

//--- flags, resources and the interface come from the callees too
// COMPILE(DXIL): -T cs_6_0
// COMPILE(SPIRV): -T cs_6_0 -spirv -fspv-target-env=vulkan1.2
// COMPILE(JSON): -T cs_6_0 --reflect -
// DXIL: Needs: Wave operations
// DXIL-NOT: unused
// SPIRV: OpEntryPoint GLCompute %main "main" %sums{{$}}
// JSON: "uses": [
// JSON-NEXT: {
// JSON-NEXT: "resource": "sums"
RWBuffer<uint> sums, unused;
[noinline] void inner(uint x) { sums[0] = WaveActiveSum(x); }
[noinline] void outer() { inner(1); }
[noinline] uint idle() { return unused[0]; }
[numthreads(1, 1, 1)] void main() {
  outer();
  idle();
}

//--- groupshared memory counts in the caller
// VERIFY: -T cs_6_0
groupshared float first[5000], second[5000];
[noinline] void fill(uint i) { second[i] = first[i]; }
[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) { fill(i); } // expected-error {{40000}}

//--- an index stays non-uniform through arguments and results
// COMPILE: -T ps_6_0
// CHECK: @dx.op.createHandle({{.*}}, i1 true)
Texture2D images[];
[noinline] uint chosen(uint i) { return NonUniformResourceIndex(i); }
[noinline] float4 read(Texture2D image) { return image[0 .xx]; }
float4 main(uint i : I) : SV_Target { return read(images[chosen(i)]); }

//--- precise reaches into a callee, and out of one
// COMPILE: -T ps_6_0
// CHECK-NOT: fmul fast
// CHECK-NOT: fadd fast
[noinline] float2 square(float2 x) { return x * x; }
[noinline] float kept(float x) {
  precise float y = x + 1;
  return y;
}
float2 main(float2 x : X) : SV_Target {
  precise float2 y = square(x * 3);
  return float2(y.x, kept(x.y * 5));
}

//--- an output depends on the inputs that went through a callee
// COMPILE: -T vs_6_0
// CHECK: !dx.viewIdState = !{[[STATE:![0-9]+]]}
// CHECK: [[STATE]] = !{[7 x i32] [i32 5, i32 4, i32 0, i32 0, i32 0, i32 0, i32 15]}
[noinline] float4 spread(float x) { return x; }
float4 main(float unused : A, float x : B) : SV_Position { return spread(x); }
