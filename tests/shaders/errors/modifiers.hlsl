// Modifiers, annotations and attributes that would be lost, or that contradict each other.
// VERIFY: -T lib_6_6

//--- modifiers
typedef unorm float Unit;
RWBuffer<snorm Unit> a; // expected-error {{'snorm' contradicts another modifier of this type}}
typedef row_major float2x2 Rows;
column_major Rows b; // expected-error {{'column_major' contradicts another modifier of this type}}
typedef groupshared float Shared; // expected-error {{'groupshared' does not apply to a typedef}}
typedef nointerpolation float Flat; // expected-error {{'nointerpolation' does not apply to a typedef}}
StructuredBuffer<static float> c; // expected-error {{'static' does not apply to a template's argument}}
nointerpolation int d; // expected-error {{'nointerpolation' does not apply to a global variable}}
void e(uniform out int x) {} // expected-error {{'uniform' cannot be combined with 'out'}}
static export void f() {} // expected-error {{'export' cannot be combined with 'static'}}
typedef const int Fixed;
void g() { Fixed x = 1; x = 2; } // expected-error {{cannot assign to 'x', which is constant}}
//--- annotations
typedef float Color : COLOR; // expected-error {{a semantic cannot be given to a typedef}}
void a() { int x : X; } // expected-error {{a semantic cannot be given to a local variable}}
struct B { Texture2D t : register(t3); }; // expected-error {{a register cannot be given to a member}}
struct C { int x : 3 : X; }; // expected-error {{a semantic cannot be given to a bit field}}
void d(int x : 3) {} // expected-error {{a width in bits cannot be given to a parameter}}
static int e : packoffset(c0); // expected-error {{'packoffset' outside a constant buffer}}
cbuffer F : packoffset(c0) { int f; } // expected-error {{'packoffset' outside a constant buffer}}
//--- registers
int a : register(t0); // expected-error {{'a' is bound to a 'c' register, not a 't' register}}
int b : register(c0, space1); // expected-error {{a register space cannot be given to a constant}}
int c : register(c1) : register(c2); // expected-error {{'c' is given two different registers}}
Texture2D d : register(t1) : register(s0) : register(t2); // expected-error {{'d' is given two different registers}}
Texture2D e : register(pixel, t0); // expected-error {{'pixel' is not a profile}}
Texture2D f : register(ps_6_0, t0) : register(vs, t1);
//--- the syntax of registers
Texture2D a : register(x0); // expected-error {{'x0' is not a register}}
Texture2D b : register(t0, t1); // expected-error {{'t1' is not a register such as 't0' or a space}}
Texture2D c : register(space1, t0); // expected-error {{expected ')'}}
Texture2D d : register(t4294967295[1]); // expected-error {{'t4294967295' is not a register}}
int e : register(c268435456); // expected-error {{'c268435456' is not a register}}
//--- attributes
[WaveSize(8)] [WaveSize(16)] void a() {} // expected-error {{'wavesize' is given twice, with different arguments}}
[numthreads(1, 1, 1)] void b(); // expected-warning {{'numthreads' is given again with other arguments}}
[numthreads(2, 1, 1)] void b() {}
[numthreads(1, 1, 1)] [numthreads(1, 1, 1)] void c() {}
void d() { [unroll] [fastopt] for (;;) {} } // expected-error {{'fastopt' cannot be combined with 'unroll'}}
