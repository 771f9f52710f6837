// VERIFY: -T lib_6_6
struct S { int x; };
struct Twin { int x; };

//--- conversions
float3 a(float2 v) { return v; } // expected-error {{cannot convert from 'float2' to 'float3'}}
float2 b(float3 v) { return v; } // expected-warning {{implicit truncation from 'float3' to 'float2'}}
float2 c(float2 u, float3 v) { return u + v; } // expected-warning {{implicit truncation from 'float3' to 'float2'}}
Twin d(S s) { return s; } // expected-error {{cannot convert from 'S' to 'Twin'}}
float4 e(S s) { return (float4)s; } // expected-error {{cannot convert from 'S' to 'float4'}}
float3 f() { return float3(1, 2); } // expected-error {{'float3' needs 3 scalars, but is given 2}}
void g() { S s = {1, 2}; } // expected-error {{'S' needs 1 scalars, but is given 2}}
S h() { return S(1, 2); } // expected-error {{have constructors; 'S' takes a list in braces}}
int i(Texture2D t) { return sizeof(t); } // expected-error {{'Texture2D<float4>' has no size}}
enum class Scoped { A };
int j() { return Scoped::A; } // expected-error {{cannot convert from 'Scoped' to 'int'}}
Scoped k() { return 0; } // expected-error {{cannot convert from}}
void l(Texture2D<int> t) { Texture2D<float> u = t; } // expected-error {{from 'Texture2D<int>' to 'Texture2D<float>'}}

//--- parts
float a(float2 v) { return v.z; } // expected-error {{'z' does not name components of 'float2'}}
float2 b(float2 v) { return v.xg; } // expected-error {{'xg' does not name components}}
float c(float2x2 m) { return m._13; } // expected-error {{'_13' does not name components of 'float2x2'}}
int d(S s) { return s[0]; } // expected-error {{'S' cannot be indexed}}
int e(int v[2], int2 i) { return v[i]; } // expected-error {{an index must be a scalar, not 'int2'}}
int f(int v[2]) { return v[2]; } // expected-error {{the index 2 is out of range for 'int[2]'}}
int g(int3 v) { return v[-1]; } // expected-error {{the index -1 is out of range for 'int3'}}

//--- operators
float a(float x) { return ~x; } // expected-error {{this operator does not apply to 'float'}}
void b(bool x) { ++x; } // expected-error {{this operator does not apply to 'bool'}}
int c(S s, int i) { return s + i; } // expected-error {{this operator does not apply to 'S' and 'int'}}
int d(float x, int i) { return x << i; } // expected-error {{this operator does not apply to 'float' and 'int'}}
bool2 e(bool2 x) { return x && x; } // expected-error {{takes scalars in HLSL 2021; use 'and' for vectors and matrices}}
bool2 f(bool2 x) { return x || x; } // expected-error {{use 'or' for vectors}}
int2 g(bool2 x) { return x ? 1 : 2; } // expected-error {{use 'select' for vectors}}

//--- assignment
float uniform_value;
StructuredBuffer<S> items;
Texture2D<float> image;
void set(out int x) { x = 1; }
void a(int x) { x + 1 = 2; } // expected-error {{this expression cannot be assigned to}}
void b() { set(1); } // expected-error {{this expression cannot be assigned to}}
void c(const S s) { s.x = 1; } // expected-error {{cannot assign to 's', which is constant}}
void d() { uniform_value++; } // expected-error {{cannot assign to 'uniform_value', which is constant}}
void e() { set(items[0].x); } // expected-error {{cannot write to a 'StructuredBuffer<S>', which is read-only}}
void f() { image[uint2(0, 0)] = 1; } // expected-error {{cannot write to a 'Texture2D<float>', which is read-only}}
void g(int2 v) { v.xx = 1; } // expected-error {{cannot assign to a swizzle that repeats a component}}
void set_pair(out int2 pair) { pair = 0; }
void h(int3 v) { set_pair(v); } // expected-error {{no matching function for the call 'set_pair(int3)'}}

//--- calls
int a(int x) { return x(); } // expected-error {{a value of type 'int' cannot be called}}
int one(int x) { return x; } // expected-note {{candidate: }}
int b(S s) { return one(s); } // expected-error {{no matching function for the call 'one(S)'}}
void two(int x, float y) {} // expected-note {{candidate: }}
void two(float x, int y) {} // expected-note {{candidate: }}
void c(int x) { two(x, x); } // expected-error {{the call 'two(int, int)' is ambiguous}}
float d(float x) { return lerp(x, x); } // expected-error {{'lerp(float, float)'}} expected-note@* {{lerp(x, y, s)}}

//--- a condition in other code does not excuse an index
template <int N, int M = (N > 0 ? N : 1)> struct Box { static const int size = N > 0 ? N : 1; };
template <int N> int given(int x = N > 0 ? N : 1) { return x; }
export float f() {
  struct Local { static const int size = true ? 1 : 2; };
  float a[2] = {Box<1>::size, given<1>() + sizeof(true ? 1u : 2u)};
  return a[5]; // expected-error {{the index 5 is out of range for 'float[2]'}}
}
