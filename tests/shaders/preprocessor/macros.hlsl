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

//--- the comma before no further arguments stays
// COMPILE: -P -Fi -
// CHECK: [] [2] f(1,)
#define SECOND(a, b, ...) [b]
#define NEXT(a, ...) SECOND(a, __VA_ARGS__, 9)
#define F(a, ...) f(a,__VA_ARGS__)
NEXT(1) NEXT(1, 2) F(1)

//--- a call may end with such a comma
// VERIFY: -T lib_6_3
#define CALL(a, ...) f(a, __VA_ARGS__)
int f(int a, int b = 2) { return a + b; }
export int g() { return CALL(1) + CALL(1, 3); }
export int h() { return f(1, ); } // expected-error {{expected}}

//--- the macros of a C compiler
// COMPILE: -P -Fi -
// CHECK: 4 1234 3.40282347e+38F
__GNUC__ __BYTE_ORDER__ __FLT_MAX__
