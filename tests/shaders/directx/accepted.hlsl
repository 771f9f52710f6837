// What the validator refuses as it is written, but has a meaning that valid code can express.

//--- a bias is clamped as the sampler would
// COMPILE: -T ps_6_0
// CHECK: @dx.op.sampleBias.f32({{.*}}, float -1.600000e+01, float undef)
Texture2D image;
SamplerState filter;
float4 main(float2 at : AT) : SV_Target { return image.SampleBias(filter, at, -100); }

//--- a counter goes both ways from shader model 6.6
// COMPILE: -T cs_6_6
// CHECK: bufferUpdateCounter({{.*}}, i8 1)
// CHECK: bufferUpdateCounter({{.*}}, i8 -1)
RWStructuredBuffer<uint> stack;
[numthreads(1, 1, 1)] void main() {
  stack.IncrementCounter();
  stack.DecrementCounter();
}

//--- minimum precision is not precise
// COMPILE: -T ps_6_0 -Gis
// CHECK: @dx.op.unary.f16(i32 13, half %{{[0-9a-z.]+}}) ; Sin
// CHECK: @dx.op.unary.f32(i32 12, {{.*}}!dx.precise
float main(min16float x : X) : SV_Target { return cos((float)sin(x)); }

//--- the halves of dot2add may be floats
// COMPILE(WIDE): -T ps_6_4
// COMPILE(NARROW): -T ps_6_4 -enable-16bit-types
// WIDE: call float @dx.op.dot2.f32(
// NARROW: call float @dx.op.dot2AddHalf.f32(i32 162, float 1.000000e+00, half
float main(half2 x : X, half2 y : Y) : SV_Target { return dot2add(x, y, 1); }

//--- a quad has no third coordinate
// COMPILE: -T ds_6_0
// CHECK-NOT: domainLocation
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.000000e+00)
[domain("quad")] float main(float3 at : SV_DomainLocation) : X { return at.z; }

//--- a mesh payload takes at least a word
// COMPILE: -T as_6_5 -enable-16bit-types
// CHECK: = !{!{{[0-9]+}}, i32 4}
struct Payload { half x; };
groupshared Payload payload;
[numthreads(1, 1, 1)] void main() { DispatchMesh(1, 1, 1, payload); }

//--- a barrier for no memory has no scope
// COMPILE: -T ps_6_8
// CHECK: @dx.op.barrierByMemoryType(i32 244, i32 0, i32 0)
void main() { Barrier(0, DEVICE_SCOPE); }

//--- a library's unbounded array at a constant index
// COMPILE: -T lib_6_3
// CHECK: [[INDEX:%[0-9]+]] = add i32 2, 0
// CHECK: getelementptr inbounds [0 x {{.*}}, i32 0, i32 [[INDEX]]
Buffer<float> buffers[];
export float third() { return buffers[2][0]; }

//--- 64-bit atomics on an element of a library's array
// COMPILE: -T lib_6_6
// CHECK: ; Needs: 64-bit atomics on heap resources
RWStructuredBuffer<uint64_t> counts[2];
export void count(uint i) { InterlockedAdd(counts[i][0], 1); }

//--- no type has a reserved name
// COMPILE: -T lib_6_3
// CHECK-NOT: %dx.0
// CHECK: %struct.dx = type { i32 }
cbuffer dx { float a; };
cbuffer dx { int b; };
export float sum() { return a + b; }

//--- an unbounded array is as long as its range in a root signature
// COMPILE: -T ps_6_0
// CHECK: images {{ *}}t3 {{.*}}unbounded
Texture2D images[] : register(t3);
[RootSignature("DescriptorTable(SRV(t0, numDescriptors = 8))")]
float4 main(uint2 at : AT) : SV_Target { return images[at.x][at]; }

//--- a stride may be an index
// COMPILE: -T ps_6_0
// CHECK: [[STRIDE:%[0-9]+]] = add i32 16, 0
// CHECK: @dx.op.cbufferLoadLegacy.f32({{.*}}, i32 [[STRIDE]])
StructuredBuffer<float4> points;
float4 rows[2];
float4 main() : SV_Target {
  uint count, stride;
  points.GetDimensions(count, stride);
  return rows[stride];
}
