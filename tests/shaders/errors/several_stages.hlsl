// One run shows the errors of every stage that can be checked, and none that only follows from another.

//--- a syntax error in a body
// VERIFY: -T ps_6_0
float a() {
  float x = early; // expected-error {{undeclared identifier 'early'}}
  float y = 1 + ; // expected-error {{expected an expression}}
  return x + y;
}
float b() { return nothing; } // expected-error {{undeclared identifier 'nothing'}}
float main() : SV_Target { return a() + b(); }

//--- declarations that are left out
// VERIFY: -T ps_6_0
struct S { float x y; float z; }; // expected-error {{expected ';'}}
static const int count = 2 +; // expected-error {{expected an expression}}
static const int size = 4x; // expected-error {{is not a number}}
float f(float a float b) { return a + b; } // expected-error {{expected ')'}}
cbuffer C { float p q; float r; } // expected-error {{expected ';'}}
enum E { One, Two Three }; // expected-error {{expected ','}}
float main() : SV_Target {
  S s = {1, 2, 3};
  float list[count + size];
  float sum = s.z + f(1, 2) + p + q + r + One + Three;
  return sum + nothing; // expected-error {{undeclared identifier 'nothing'}}
}

//--- a broken specialization ends the analysis
// VERIFY: -T ps_6_0
float early() { return nothing; } // expected-error {{undeclared identifier 'nothing'}}
template <class T> struct Box {};
template <> struct Box<int> { int value; int a b; }; // expected-error {{expected ';'}}
float main() : SV_Target { Box<int> box; return box.value; }

//--- so does a brace too many
// VERIFY: -T ps_6_0
float main(float x : X) : SV_Target {
  if (x > 0) x = 1; }
  float y = x;
} // expected-error {{expected a type}}

//--- missing semicolons
// VERIFY: -T ps_6_0
struct In {
  float4 color : COLOR // expected-error {{expected ';'}}
  float depth : DEPTH // expected-error {{expected ';'}}
} // expected-error {{expected ';'}}

static const float scale = 2 // expected-error {{expected ';'}}
enum Mode { Off, On } // expected-error {{expected ';'}}

[earlydepthstencil] float main(In i) : SV_Target {
  return i.color.x * i.depth * scale * On * i.size; // expected-error {{no member named 'size'}}
}

//--- a missing semicolon before an attribute
// VERIFY: -T cs_6_0
RWBuffer<float> b // expected-error {{expected ';'}}
[numthreads(8, 8, 1)]
void main() { b[0] = 1; }

//--- a name may follow a definition
// VERIFY: -T lib_6_6
static struct S { int x; }
S[2];
static struct { int x; }
const other = {1};

//--- the interface of a broken entry point
// VERIFY: -T cs_6_0
void main() { nothing(); } // expected-error {{undeclared identifier 'nothing'}} expected-error {{numthreads}}

//--- code generation
// VERIFY: -T vs_6_0
// VERIFY: -T vs_6_0 -spirv
float a() { return 1 } // expected-error {{expected ';'}}
float b() { return nothing; } // expected-error {{undeclared identifier 'nothing'}}
float4 main(float x : X) : SV_Position { return ddx(x); } // expected-error {{'ddx' is not allowed in a vertex shader}}

//--- code generation around a broken function
// VERIFY: -T ps_6_0
void fill(out float x) { x = nothing; } // expected-error {{undeclared identifier 'nothing'}}
float again(float x) { return again(x); } // expected-error {{'again' calls itself}}
float main() : SV_Target { float x; fill(x); return again(x); }

//--- the whole chain of templates
// VERIFY: -T lib_6_6
template <class T> struct Inner { typename T::Missing m; }; // expected-error {{'T' is not a struct}}
template <class T> T middle(T x) { Inner<T> inner; return x; } // expected-note {{in 'Inner<float>', which is used here}}
template <class T> T outer(T x) { return middle(x); } // expected-note {{in 'float middle(float)', which is used here}}
export float f(float x) { return outer(x); } // expected-note {{in 'float outer(float)', which is used here}}

//--- a missing entry point
// VERIFY: -T ps_6_0 -E PsMain
// expected-error@* {{the entry point 'PsMain' is not defined}} expected-note@* {{did you mean 'PSMain'?}}
struct Out { float4 position : SV_Position; };
float helper(float x) { return x; }
Out vertex() { return (Out)0; } // expected-note {{'vertex' could be the entry point; name it with '-E vertex'}}
float PSMain() : SV_Target { return 1; } // expected-note {{'PSMain' could be}}
[numthreads(1, 1, 1)] void compute() {} // expected-note {{'compute' could be}}
