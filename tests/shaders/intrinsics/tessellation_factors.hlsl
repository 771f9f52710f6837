// The factors are constant, so the listing has the results: the edges, the inside, and the unrounded inside.
struct Factors { float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; float2 unrounded : UNROUNDED; };
Factors gather(float4 edges, float2 inside, float2 unrounded) {
  Factors factors = {edges, inside, unrounded};
  return factors;
}
#define HULL(how) \
  [domain("quad")] [partitioning(how)] [outputtopology("triangle_cw")] [outputcontrolpoints(1)] \
  [patchconstantfunc("patch")] void main() {}
#define PATCH(call) \
  Factors patch() { float4 edges = 1; float2 inside = 1, unrounded = 1; call; return gather(edges, inside, unrounded); }
//--- ProcessQuadTessFactorsAvg, integer
// COMPILE: -T hs_6_0
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 3.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 4.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 6.400000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 7.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 7.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 6.687500e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 6.687500e+00)
PATCH(ProcessQuadTessFactorsAvg(float4(0, 2.5, 3.5, 100), 0.25, edges, inside, unrounded))
HULL("integer")
//--- ProcessQuadTessFactorsMax, pow2
// COMPILE: -T hs_6_0
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 4.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 4.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 3.200000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.600000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.600000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+01)
PATCH(ProcessQuadTessFactorsMax(float4(1, 3, 4, 20), 0.5, edges, inside, unrounded))
HULL("pow2")
//--- ProcessTriTessFactorsMin, fractional_even
// COMPILE: -T hs_6_0
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 2.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 5.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 6.400000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 2.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 2.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
PATCH(ProcessTriTessFactorsMin(float3(1.5, 5, 70), 2, edges.xyz, inside.x, unrounded.x))
HULL("fractional_even")
//--- Process2DQuadTessFactorsMin, fractional_odd
// COMPILE: -T hs_6_0
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 2.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 8.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 6.300000e+01)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 3.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 4.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 3.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 4.000000e+00)
PATCH(Process2DQuadTessFactorsMin(float4(1, 2, 8, 70), float2(1, 0.5), edges, inside, unrounded))
HULL("fractional_odd")
//--- ProcessIsolineTessFactors, integer
// COMPILE: -T hs_6_0
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 3.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 7.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
// CHECK: call void @dx.op.storePatchConstant{{.*}} float 1.000000e+00)
PATCH(ProcessIsolineTessFactors(2.5, 6.5, edges.x, edges.y))
HULL("integer")
//--- where DXC gives other factors
// VERIFY: -T hs_6_0
// expected-warning@+2 {{DXC rounds the detail where it should round the density}}
// expected-warning@+1 {{rounded up to powers of two, but DXC makes them 0}}
PATCH(ProcessIsolineTessFactors(2.5, 6.5, edges.x, edges.y))
HULL("pow2")
