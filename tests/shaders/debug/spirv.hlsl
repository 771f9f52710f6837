struct Light { float3 color; int counts[2]; float2x2 turn; };
RWStructuredBuffer<float4> values;
groupshared uint total;
static float scale = 1;
void brighten(inout Light light, float by) { light.color *= by; }

//--- variables
// COMPILE(CHECK, TEXT): -T cs_6_0 -spirv -Od -fspv-debug=vulkan-with-source
// COMPILE(CHECK, TEXT): -T cs_6_0 -spirv -fspv-debug=rich-with-source
// COMPILE(CHECK, NAME): -T cs_6_0 -spirv -fspv-debug=vulkan
// COMPILE(CHECK, NAME): -T cs_6_0 -spirv -fspv-debug=rich
// CHECK: OpExtension "SPV_KHR_non_semantic_info"
// CHECK: OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
// CHECK-DAG: [[LIGHT_NAME:%[0-9]+]] = OpString "Light"
// CHECK-DAG: [[SUN_NAME:%[0-9]+]] = OpString "sun"
// CHECK-DAG: [[BY_NAME:%[0-9]+]] = OpString "by"
// CHECK-DAG: [[TABLE_NAME:%[0-9]+]] = OpString "table"
// CHECK-DAG: [[SCALE_NAME:%[0-9]+]] = OpString "scale"
// CHECK-DAG: [[TOTAL_NAME:%[0-9]+]] = OpString "total"
// TEXT-DAG: DebugSource %{{[0-9]+}} %{{[0-9]+$}}
// NAME-DAG: DebugSource %{{[0-9]+$}}
// CHECK-DAG: [[LIGHT:%[0-9]+]] = OpExtInst {{.*}} DebugTypeComposite [[LIGHT_NAME]]
// CHECK-DAG: [[SUN:%[0-9]+]] = OpExtInst {{.*}} DebugLocalVariable [[SUN_NAME]] [[LIGHT]]
// CHECK-DAG: [[BY:%[0-9]+]] = OpExtInst {{.*}} DebugLocalVariable [[BY_NAME]] {{.*}} %uint_2{{$}}
// CHECK-DAG: [[TABLE:%[0-9]+]] = OpExtInst {{.*}} DebugLocalVariable [[TABLE_NAME]]
// CHECK-DAG: [[SCALE:%[0-9]+]] = OpExtInst {{.*}} DebugLocalVariable [[SCALE_NAME]]
// CHECK-DAG: DebugGlobalVariable [[TOTAL_NAME]] {{.*}} %total
// CHECK-DAG: DebugInlinedAt
// CHECK-DAG: DebugEntryPoint
// CHECK: DebugFunctionDefinition {{.*}} %main
// CHECK-DAG: DebugDeclare [[TABLE]]
// CHECK-DAG: DebugValue [[SCALE]] %float_1
// CHECK-DAG: DebugValue [[SUN]] %int_7 %{{[0-9]+}} %uint_1 %uint_1{{$}}
// CHECK-DAG: DebugValue [[SUN]] %float_3 %{{[0-9]+}} %uint_2 %uint_1 %uint_0{{$}}
// CHECK-DAG: DebugValue [[BY]] %float_0_5
// CHECK-DAG: [[PRODUCT:%[0-9]+]] = {{OpFMul|OpVectorTimesScalar}} %v3float
// CHECK-DAG: DebugValue [[SUN]] [[PRODUCT]] %{{[0-9]+}} %uint_0{{$}}
[numthreads(4, 1, 1)] void main(uint i : SV_GroupIndex) {
  Light sun = {values[i].xyz, 6, 7, 1, 2, 3, 4};
  brighten(sun, 0.5);
  float table[4] = {0, 0, 0, 0};
  table[i] = scale++;
  InterlockedAdd(total, i);
  values[i] = float4(sun.color, table[3 - i]);
}

//--- lines and names
// COMPILE(FILE): -T cs_6_0 -spirv -fspv-debug=file
// COMPILE(FILE): -T cs_6_0 -spirv -Zi -fspv-debug=file
// COMPILE(SOURCE, TEXT): -T cs_6_0 -spirv -fspv-debug=source
// COMPILE(LINE, TEXT): -T cs_6_0 -spirv -fspv-debug=line
// COMPILE(TOOL): -T cs_6_0 -spirv -fspv-debug=tool -fspv-target-env=vulkan1.1
// FILE: OpSource HLSL 600 %{{[0-9]+$}}
// FILE-NOT: {{Op[L]ine}}
// TEXT: OpSource HLSL 600 %{{[0-9]+}} "struct Light
// SOURCE: OpFunction %
// SOURCE-NOT: {{Op[L]ine}}
// LINE: {{Op[L]ine}} %
// TOOL: OpSource HLSL 600{{$}}
// TOOL: OpModuleProcessed "bindery {{.*}}cs_6_0
[numthreads(1, 1, 1)] void main() { values[0] = 1; }

//--- a constant asks for no capability
// COMPILE: -T cs_6_0 -spirv -fspv-debug=vulkan
// CHECK-NOT: OpCapability Float64
// CHECK: DebugValue
[numthreads(1, 1, 1)] void main() { double half_way = 0.5; values[0] = (float)half_way; }

//--- a line past the end of the text
// COMPILE: -T ps_6_0 -spirv -fspv-debug=vulkan-with-source
// CHECK: DebugLine
#line 5000
float4 main(float4 color : COLOR) : SV_Target { float alpha = color.a; if (alpha < 0) discard; return color; }

//--- a declaration has the type of its variable
// COMPILE: -T cs_6_0 -spirv -fspv-debug=vulkan
// CHECK: [[ROW:%[0-9]+]] = OpExtInst {{.*}} DebugTypeVector %{{[0-9]+}} %uint_3
// CHECK: DebugTypeArray [[ROW]] %uint_1
// CHECK: DebugDeclare %{{[0-9]+}} %{{[0-9]+}} %{{[0-9]+}} %uint_0{{$}}
[numthreads(2, 1, 1)] void main(uint i : SV_GroupIndex) {
  float1x3 rows[1][2] = {values[0].xyz, values[1].xyz};
  rows[0][i] = 1;
  values[i].xyz = rows[0][1 - i][0];
}
