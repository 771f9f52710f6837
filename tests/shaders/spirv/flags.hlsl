// The effect of each flag that is for SPIR-V alone.

//--- the target environment
// COMPILE(OLD): -T ps_6_0 -spirv
// COMPILE(NEW): -T ps_6_0 -spirv -fspv-target-env=vulkan1.3
// OLD: ; Version: 1.0
// OLD: OpEntryPoint Fragment %main "main" %out_var_SV_Target{{$}}
// NEW: ; Version: 1.6
// NEW: OpEntryPoint Fragment %main "main" %out_var_SV_Target %numbers{{$}}
Buffer<float> numbers;
float main() : SV_Target { return numbers[0]; }

//--- allowed extensions
// COMPILE: -T vs_6_1 -spirv -fspv-extension=KHR
// COMPILE: -T vs_6_1 -spirv -fspv-extension=SPV_KHR_multiview
// VERIFY: -T vs_6_1 -spirv -fspv-extension=SPV_KHR_device_group
// CHECK: OpExtension "SPV_KHR_multiview"
float4 main(uint view : SV_ViewID) : SV_Position { return view; } // expected-error {{needs SPV_KHR_multiview}}

//--- the entry point's name
// COMPILE: -T ps_6_0 -spirv -fspv-entrypoint-name=shade
// CHECK: OpEntryPoint Fragment %main "shade"
void main() {}

//--- reflection
// COMPILE: -T ps_6_0 -spirv -fspv-reflect
// CHECK-DAG: OpDecorateString %in_var_UV2 UserSemantic "UV2"
// CHECK-DAG: OpDecorateString %stack UserTypeGOOGLE "appendstructuredbuffer:<float2>"
// CHECK-DAG: OpDecorateId %stack CounterBuffer %counter_var_stack
AppendStructuredBuffer<float2> stack;
void main(float2 uv : UV2) { stack.Append(uv); }

//--- keeping what is unused
// COMPILE(NEITHER): -T ps_6_0 -spirv
// COMPILE(BINDINGS): -T ps_6_0 -spirv -fspv-preserve-bindings
// COMPILE(INTERFACE): -T ps_6_0 -spirv -fspv-preserve-interface
// NEITHER-NOT: OpVariable
// BINDINGS: OpDecorate %unused Binding 3
// INTERFACE: OpEntryPoint Fragment %main "main" %in_var_UNREAD
Texture2D unused : register(t3);
void main(float unread : UNREAD) {}

//--- flattened arrays
// COMPILE: -T ps_6_0 -spirv -fspv-flatten-resource-arrays -DINDEX=2
// VERIFY: -T ps_6_0 -spirv -fspv-flatten-resource-arrays -DINDEX=i*0+3
// CHECK: OpName %[[THIRD:[^ ]+]] "several[2]"
// CHECK-DAG: OpDecorate %[[THIRD]] Binding 2
// CHECK-DAG: OpDecorate %next Binding 3
Buffer<float> several[3];
Buffer<float> next;
float main(uint i : I) : SV_Target { return several[INDEX].Load(0) + next[0]; } // expected-error {{must be within its length}}

//--- unknown image formats
// COMPILE: -T ps_6_0 -spirv -fspv-use-unknown-image-format
// CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
// CHECK-DAG: OpTypeImage %float 2D 2 0 0 2 Unknown
// CHECK-DAG: OpTypeImage %uint 2D 2 0 0 2 R32ui
RWTexture2D<float> plain;
RWTexture2D<uint> atomic;
void main() {
  plain[uint2(0, 0)] = 1;
  InterlockedAdd(atomic[uint2(0, 0)], 1);
}

//--- maximal reconvergence
// VERIFY: -T cs_6_0 -spirv -fspv-enable-maximal-reconvergence -fspv-extension=SPV_KHR_multiview
[numthreads(1, 1, 1)] void main() {} // expected-error {{needs SPV_KHR_maximal_reconvergence}}

//--- shifts and bound registers
// COMPILE(SHIFT): -T ps_6_0 -spirv -fvk-t-shift 10 0 -fvk-b-shift 20 all
// COMPILE(AUTO): -T ps_6_0 -spirv -fvk-t-shift 10 0 -fvk-b-shift 20 all -fvk-auto-shift-bindings
// COMPILE(BOUND): -T ps_6_0 -spirv -fvk-bind-register t1 0 7 2 -fvk-bind-globals 8 2
// SHIFT-DAG: OpDecorate %numbers Binding 11
// SHIFT-DAG: OpDecorate %_Globals Binding 0
// AUTO: OpDecorate %_Globals Binding 20
// BOUND-DAG: OpDecorate %numbers Binding 7
// BOUND-DAG: OpDecorate %numbers DescriptorSet 2
// BOUND-DAG: OpDecorate %_Globals Binding 8
Buffer<float> numbers : register(t1);
float gain;
float main() : SV_Target { return numbers[0] * gain; }

//--- layouts
// COMPILE(DEFAULT): -T ps_6_0 -spirv
// COMPILE(DX): -T ps_6_0 -spirv -fvk-use-dx-layout
// COMPILE(GL): -T ps_6_0 -spirv -fvk-use-gl-layout
// COMPILE(SCALAR): -T ps_6_0 -spirv -fvk-use-scalar-layout
// DEFAULT: 1 Offset 4
// DEFAULT: 3 Offset 48
// DX: 3 Offset 36
// GL: 1 Offset 16
// SCALAR: 3 Offset 24
cbuffer Mixed { float first; float3 second; float third[2]; float last; };
float main() : SV_Target { return last; }

//--- inverting y
// COMPILE: -T vs_6_0 -spirv -fvk-invert-y
// CHECK: %[[Y:[0-9]+]] = OpCompositeExtract %float %[[WHOLE:[0-9]+]] 1
// CHECK: %[[DOWN:[0-9]+]] = OpFNegate %float %[[Y]]
// CHECK: %[[RESULT:[0-9]+]] = OpCompositeInsert %v4float %[[DOWN]] %[[WHOLE]] 1
// CHECK: OpStore %gl_Position %[[RESULT]]
float4 main(float4 p : P) : SV_Position { return p; }

//--- the position's w
// COMPILE: -T ps_6_0 -spirv -fvk-use-dx-position-w
// CHECK: %[[W:[0-9]+]] = OpCompositeExtract %float %{{[0-9]+}} 3
// CHECK: OpFDiv %float %float_1 %[[W]]
float4 main(float4 p : SV_Position) : SV_Target { return p; }

//--- source and lines
// COMPILE: -T ps_6_0 -spirv -Zi
// CHECK: %[[FILE:[0-9]+]] = OpString "{{.*}}flags.hlsl"
// CHECK: OpSource HLSL 600 %[[FILE]] "
// CHECK: {{^}}  return sin(x);
// CHECK: OpLine %[[FILE]] [[#@LINE+3]]
// CHECK-NEXT: OpExtInst %float %{{[0-9]+}} Sin
float main(float x : X) : SV_Target {
  return sin(x);
}

//--- an extension's forerunner serves if only that is allowed
// COMPILE: -T cs_6_6 -spirv -fspv-extension=SPV_NV_compute_shader_derivatives
// CHECK: OpExtension "SPV_NV_compute_shader_derivatives"
RWBuffer<float> slopes;
[numthreads(2, 2, 1)] void main() { slopes[0] = ddx(slopes[1]); }

//--- maximal reconvergence cannot outlast a call of another shader
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2 -fspv-enable-maximal-reconvergence
// COMPILE: -T lib_6_3 -spirv -fspv-target-env=vulkan1.2 -fspv-enable-maximal-reconvergence
// CHECK-NOT: reconvergence
// CHECK: OpExecuteCallableKHR
struct Data { float value; };
[shader("raygeneration")] void main() { // expected-warning {{is left out of this shader}}
  Data data = {1};
  CallShader(0, data);
}
