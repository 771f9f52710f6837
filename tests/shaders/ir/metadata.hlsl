//--- resources, used or not
// COMPILE: -T lib_6_6 -fcgl
// COMPILE: -T lib_6_6 -fcgl -spirv
// CHECK-DAG: !hlsl.uavs = !{[[A:![0-9]+]], [[B:![0-9]+]]}
// CHECK-DAG: !hlsl.srvs = !{[[C:![0-9]+]]}
// CHECK-DAG: !hlsl.samplers = !{[[D:![0-9]+]]}
// CHECK-DAG: !hlsl.cbufs = !{[[E:![0-9]+]]}
// CHECK-DAG: [[A]] = !{ptr @a, i32 10, i32 4, i1 false, i32 3, i32 2,
RWBuffer<int> a : register(u3, space2);
// CHECK-DAG: [[B]] = !{ptr @b, i32 2, i32 14, i1 true, i32 -1, i32 0,
RasterizerOrderedTexture2D<unorm float4> b;
// CHECK-DAG: [[C]] = !{ptr @c, i32 11, i32 0, i1 false, i32 1, i32 0,
ByteAddressBuffer c : register(t1);
// CHECK-DAG: [[D]] = !{ptr @d, i32 14, i32 0, i1 false, i32 4, i32 0,
SamplerState d : register(s4);
// CHECK-DAG: [[E]] = !{ptr @E, i32 13, i32 0, i1 false, i32 2, i32 1,
cbuffer E : register(b2, space1) { float x; }

//--- an entry point
// COMPILE(DX): -T cs_6_0 -E blur -fcgl
// COMPILE(VULKAN): -T cs_6_0 -E blur -fcgl -spirv
// CHECK: define void @blur() [[SET:#[0-9]+]]
// DX: attributes [[SET]] = { {{.*}}"dx.shader"="compute" "hlsl.numthreads"="8,4,1" "hlsl.shader"="compute" }
// VULKAN: attributes [[SET]] = { {{[a-z ]*}}"hlsl.numthreads"="8,4,1" "hlsl.shader"="compute" }
// CHECK: !hlsl.entry_points =
// CHECK: !{ptr @blur, i1 false, !"id", !"SV_GroupID",
[numthreads(8, 2 * 2, 1)] void blur(uint3 id : SV_GroupID) {}

//--- a library
// COMPILE: -T lib_6_6 -fcgl
// CHECK-DAG: define void @shade() [[PIXEL:#[0-9]+]]
// CHECK-DAG: define {{.*}}void @{{.*}}twice{{.*}}(float %{{.*}}, ptr {{.*}}) [[EXPORT:#[0-9]+]]
// CHECK-DAG: define {{.*}}i32 @{{.*}}never_called
// CHECK-DAG: attributes [[PIXEL]] = {{.*}}"hlsl.shader"="pixel"
// CHECK-DAG: attributes [[EXPORT]] = {{.*}}"hlsl.export"
[shader("pixel")] float4 shade() : SV_Target { return 0; }
export void twice(float x, out float y) { y = 2 * x; }
int never_called() { return 1; }
