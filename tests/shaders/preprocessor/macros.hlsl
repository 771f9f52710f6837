//--- the profile
// COMPILE(PIXEL): -P -Fi - -T ps_6_2 -HV 2018 -enable-16bit-types
// COMPILE(LIBRARY): -P -Fi - -T lib_6_5
// COMPILE(MESH): -P -Fi - -T ms_6_6 -HV 202x
// PIXEL: stage 0 model 6 2 language 2018 narrow 1
// LIBRARY: stage 6 model 6 5 language 2021 narrow __HLSL_ENABLE_16_BIT
// MESH: stage 13 model 6 6 language 2029
stage __SHADER_TARGET_STAGE model __SHADER_TARGET_MAJOR __SHADER_TARGET_MINOR language __HLSL_VERSION narrow __HLSL_ENABLE_16_BIT

//--- the target
// COMPILE(DXIL): -P -Fi -
// COMPILE(SPIRV): -P -Fi - -spirv -fspv-target-env=vulkan1.2
// DXIL: is __spirv__
// SPIRV: is 1 version 1 5
is __spirv__ version __SPIRV_MAJOR_VERSION__ __SPIRV_MINOR_VERSION__

//--- definitions on the command line
// COMPILE: -P -Fi - -DONE -D EMPTY= /DSUM=a+b -DTWICE(x)=x*2 -DSLASH=\ -DAFTER=next
// CHECK: [1] [] [a+b] [3*2] [next]
[ONE] [EMPTY] [SUM] [TWICE(3)] [AFTER]

//--- the date is the same in every build
// COMPILE: -P -Fi -
// CHECK: "Jan 1 1970" "00:00:00"
__DATE__ __TIME__

//--- conditions and commas
// COMPILE: -P -Fi -
// CHECK: g(1,2) h(1) g(3,4)
#define PAIR 1,2
#define G(a, b) g(a,b)
#define FORWARD(x) G(x)
#define H(a, ...) h(a, ##__VA_ARGS__)
#define COMMA ,
#define AROUND(x) G(3 x 4)
#if true && !false && (1 << 40) > 0
FORWARD(PAIR) H(1) AROUND(COMMA)
#endif
