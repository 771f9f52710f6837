// The handle type in each resource's global.

//--- DirectX
// COMPILE(DX,VECTOR_SIGNED): -T lib_6_6 -fcgl
// COMPILE(DX,VECTOR_SIGNED): -T lib_6_6 -fcgl --convention=llvm22
// COMPILE(DX,VECTOR_UNSIGNED): -T lib_6_6 -fcgl --convention=llvm20
struct S { float3 a; int b; };
RWBuffer<int> a; // DX-DAG: %"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 1) }
RasterizerOrderedBuffer<uint> b; // DX-DAG: Buffer" = type { target("dx.TypedBuffer", i32, 1, 1, 0) }
// VECTOR_SIGNED-DAG: %"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <2 x i32>, 0, 0, 1) }
// VECTOR_UNSIGNED-DAG: %"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <2 x i32>, 0, 0, 0) }
Buffer<int2> c;
StructuredBuffer<S> d; // DX-DAG: target("dx.RawBuffer", %struct.S, 0, 0)
RWByteAddressBuffer e; // DX-DAG: target("dx.RawBuffer", i8, 1, 0)
TextureCube f[3]; // DX-DAG: target("dx.Texture", <4 x float>, 0, 0, 0, 5)
// DX-DAG: @f = external global [3 x %"class.hlsl::TextureCube"]
Texture2DMS<float, 8> g; // DX-DAG: target("dx.MSTexture", float, 0, 8, 0, 3)
SamplerComparisonState h; // DX-DAG: target("dx.Sampler", 1)
cbuffer C { float x; float4 y; } // DX-DAG: target("dx.CBuffer", %__cblayout_C)
// DX-DAG: %__cblayout_C = type <{ float, target("dx.Padding", 12), <4 x float> }>

//--- SPIR-V
// COMPILE(DXC): -T lib_6_6 -fcgl -spirv
// COMPILE(LLVM22): -T lib_6_6 -fcgl -spirv --convention=llvm22
// COMPILE(LLVM20): -T lib_6_6 -fcgl -spirv --convention=llvm20
// DXC: RWBuffer" = type { target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 24) }
// LLVM22: RWBuffer" = type { target("spirv.SignedImage", i32, 5, 2, 0, 0, 2, 24) }
// LLVM20: RWBuffer" = type { target("spirv.Image", i32, 5, 2, 0, 0, 2, 0) }
RWBuffer<int> a;
// DXC: ::Buffer" = type { target("spirv.Image", float, 5, 2, 0, 0, 1, 1) }
// LLVM22: ::Buffer" = type { target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
// LLVM20: ::Buffer" = type { target("spirv.Image", float, 5, 2, 0, 0, 1, 0) }
Buffer<float4> b;
Texture2DArray<uint2> c; // CHECK: target("spirv.Image", i32, 1, 2, 1, 0, 1, 0)
RWStructuredBuffer<float> d; // CHECK: target("spirv.VulkanBuffer", [0 x float], 12, 1)
SamplerState e; // CHECK: target("spirv.Sampler")

//--- bare handles
// COMPILE: -T lib_6_6 -fcgl
__hlsl_resource_t plain; // CHECK: type { target("dx.TypedBuffer", i32, 1, 0, 1) }
// CHECK: type { target("dx.RawBuffer", float, 0, 0) }
__hlsl_resource_t [[hlsl::resource_class(SRV)]] [[hlsl::raw_buffer]] [[hlsl::contained_type(float)]] raw;
// CHECK: type { target("dx.TypedBuffer", float, 1, 1, 0) }
__hlsl_resource_t [[hlsl::resource_class(UAV)]] [[hlsl::is_rov]] [[hlsl::contained_type(float)]] ordered;

//--- the builtin
// COMPILE(FRONT): -T cs_6_0 -fcgl
// COMPILE(PASSES): -T cs_6_0 --print-ir
// FRONT: call ptr @llvm.dx.create.handle(i8 0)
// FRONT: declare ptr @llvm.dx.create.handle(i8)
// PASSES: define void @main()
// PASSES-NEXT: ret void
[numthreads(1, 1, 1)] void main() { __builtin_hlsl_create_handle(0); }
