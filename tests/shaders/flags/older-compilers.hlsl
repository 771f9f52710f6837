// Flags for sources and builds that were made for FXC.

//--- an older profile
// VERIFY: -T ps_5_1
// expected-warning@* {{'ps_5_1' is compiled as shader model 6.0}}
#if __SHADER_TARGET_MAJOR != 6 || __SHADER_TARGET_MINOR != 0
#error
#endif
void main() {}

//--- arguments are expanded before they are pasted
// COMPILE(LEGACY): -P -Fi - -flegacy-macro-expansion
// COMPILE(STANDARD): -P -Fi -
#define SLOT 3
#define JOIN(a, b) a##b
#define JOIN(a, b) a##b
#define BOTH(a, ...) t##a #a __VA_ARGS__
#define SELF(a) SELF(a##1)
first JOIN(t, SLOT) BOTH(SLOT, x, y) BOTH(SLOT) JOIN(, SLOT) SELF(x) last
// LEGACY: first t3 t3 "SLOT" x, y t3 "SLOT" 3 SELF(x1) last
// STANDARD: first tSLOT tSLOT "SLOT" x, y tSLOT "SLOT" 3 SELF(x1) last

//--- pasted macros nest
// COMPILE: -T ps_6_0 -flegacy-macro-expansion
#define SLOT 3
#define JOIN(a, b) a##b
Buffer<float> values : register(JOIN(JOIN(t, SLOT), SLOT));
float main() : SV_Target { return values[0]; }
// CHECK: ; values t33

//--- line directives
// COMPILE: -P -Fi - -ignore-line-directives
#line 9000 "other.hlsl"
# 8000
#define TEXT(line) #line
first __FILE__ TEXT(kept)
// CHECK-NOT: other.hlsl
// CHECK: first "{{.*}}older-compilers.hlsl" "kept"
#if __LINE__ > 1000
#error
#endif

//--- the registers of unused resources
// COMPILE(STRIP): -T ps_6_0 -fhlsl-unused-resource-bindings=strip
// COMPILE(EXPLICIT): -T ps_6_0 -flegacy-resource-reservation
// COMPILE(ALL): -T ps_6_0 -fhlsl-unused-resource-bindings=reserve-all
// COMPILE(JSON): -T ps_6_0 -fhlsl-unused-resource-bindings=reserve-all --reflect -
Buffer<float> named[2] : register(t0), sharing : register(t1), unnamed, used;
float main() : SV_Target { return used[0]; }
// STRIP: ; used t0
// EXPLICIT: ; used t2
// ALL-NOT: ; unnamed
// ALL: ; used t3
// JSON: "name": "used"
// JSON: "register_class": "t"
// JSON-NEXT: ": 3

//--- resources in use still may not overlap
// VERIFY: -T ps_6_0 -flegacy-resource-reservation
Buffer<float> unused[4] : register(t0), a : register(t1);
Buffer<float> b : register(t1); // expected-error {{'b'}}
float main() : SV_Target { return a[0] + b[0]; }
