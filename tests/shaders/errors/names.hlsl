// VERIFY: -T lib_6_6

//--- unknown names
struct Light { float radius; };
namespace lights { static int count; }
int a() { return missing; } // expected-error {{use of undeclared identifier 'missing'}}
Missing b; // expected-error {{unknown type name 'Missing'}}
float c(Light l) { return l.mass; } // expected-error {{no member named 'mass' in 'Light'}}
int d() { return lights::total; } // expected-error {{no member named 'total' in 'lights'}}
void e(Texture2D t) { t.Append(1); } // expected-error {{no member named 'Append' in 'Texture2D<float4>'}}
int f() { for (int i = 0; i < 1; ++i) {} return i; } // expected-error {{use of undeclared identifier 'i'}}
int g() { return later(); } // expected-error {{use of undeclared identifier 'later'}}
int later() { return 1; }

//--- suggestions
struct Light { float radius; };
float a(float weight) { return wieght; } // expected-error {{'wieght'}} expected-note {{did you mean 'weight'?}}
float b(Light l) { return l.radios; } // expected-error {{'radios'}} expected-note {{did you mean 'radius'?}}
float c(float x) { return saturat(x); } // expected-error {{'saturat'}} expected-note {{did you mean 'saturate'?}}
Texture2d t; // expected-error {{'Texture2d'}} expected-note {{did you mean 'Texture2D'?}}

//--- redefinitions
static int x; // expected-note {{the earlier declaration is here}}
static float x; // expected-error {{redefinition of 'x'}}
void f() {} // expected-note {{the earlier declaration is here}}
void f() {} // expected-error {{redefinition of 'f'}}
struct S { int m; }; // expected-note {{the earlier declaration is here}}
struct S { int m; }; // expected-error {{redefinition of 'S'}}
void g(int p) { // expected-note {{the earlier declaration is here}}
  int p; // expected-error {{redefinition of 'p'}}
}
struct T { int m; int m; }; // expected-error {{redefinition of 'm'}} expected-note {{the earlier declaration}}

//--- an ambiguous name
namespace a { static int x; }
namespace b { static int x; }
using namespace a;
using namespace b;
int f() { return x; } // expected-error {{reference to 'x' is ambiguous}}

//--- the wrong sort of name
typedef int Number;
namespace space {}
int a() { return Number::x; } // expected-error {{'Number' is not a struct, an enum or a namespace}}
int b() { return space; } // expected-error {{'space' is not a value}}
Buffer<3> c; // expected-error {{expected a type}}

//--- the wrong place
struct A { namespace inner {} }; // expected-error {{a namespace is not allowed here}}
struct B { cbuffer C { int x; } }; // expected-error {{a constant buffer is not allowed here}}
void c() { int inner() { return 1; } } // expected-error {{a function is not allowed here}}
float d : packoffset(c0); // expected-error {{'packoffset' outside a constant buffer is not allowed here}}
static uint e : 3; // expected-error {{a width in bits cannot be given to a global variable}}
void f(int x) { struct S { int get() { return x; } }; } // expected-error {{a variable of the enclosing function}}
struct G { int x; struct { int x; }; }; // expected-error {{redefinition of 'x'}}

//--- assertions
_Static_assert(sizeof(float2) == 8, "holds");
_Static_assert(sizeof(float3) == 16, "no padding"); // expected-error {{static assertion failed: no padding}}
