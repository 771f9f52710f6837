// One mistake gives one error, however its result is used.
// VERIFY: -T lib_6_6

//--- an unknown value
template <typename T> T same(T x) { return x; }
void set(out int x) { x = 1; }
export float f() {
  float3 v = normalize(a.xyz[1] * 2 + float3(1, 2, 3)).zyx; // expected-error {{'a'}}
  set(b); // expected-error {{'b'}}
  int list[] = {1, c, 3}; // expected-error {{'c'}}
  if (!d) // expected-error {{'d'}}
    e += list[0]; // expected-error {{'e'}}
  switch (g) { case 1: break; } // expected-error {{'g'}}
  return same(h ? v.x : 0); // expected-error {{'h'}}
}

//--- an unknown type
struct Holder { Missing m; int x; }; // expected-error {{unknown type name 'Missing'}}
StructuredBuffer<Absent> items; // expected-error {{unknown type name 'Absent'}}
Lost make(int x) { return x; } // expected-error {{unknown type name 'Lost'}}
void take(Gone g) { g.x = g[1]; } // expected-error {{unknown type name 'Gone'}}
export int f(Holder h) {
  take(1);
  Holder other = {1, 2, 3};
  return h.m.anything + items[0].y + make(1).z + h.x;
}

//--- a bad constant
static const int count = unknown; // expected-error {{'unknown'}}
static float weights[count];
template <int N> struct Row { int x[N]; };
static Row<count> row;
[shader("compute")] [numthreads(count, 1, 1)] void main() { weights[0] = row.x[0]; }

//--- a function that is inlined twice
void step_down(int n) { step_down(n - 1); } // expected-error {{'step_down' calls itself}}
export void f() { step_down(1); step_down(2); }

//--- a loop that is unrolled
RWBuffer<float> b;
[shader("vertex")] void main(float x : X) {
  [unroll] for (int i = 0; i < 4; ++i)
    b[i] = ddx(x + i); // expected-error {{'ddx' is not allowed in a vertex shader}}
}
