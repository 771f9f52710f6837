//--- an assignment as a condition
// VERIFY(shown): -T lib_6_6
// VERIFY(strict): -T lib_6_6 -WX
// VERIFY: -T lib_6_6 -WX -Wno-parentheses
void f(int i) {
  if (i = 1) {}           // shown-warning {{write '==' to compare}} strict-error {{is an assignment}}
  while (i |= 1) {}       // shown-warning {{write '!=' to compare}} strict-error {{is an assignment}}
  do {} while (i = 0);    // shown-warning {{is an assignment}} strict-error {{is an assignment}}
  for (i = 0; i = 0;) {}  // shown-warning {{is an assignment}} strict-error {{is an assignment}}
  if ((i = 1)) {}
  if (int j = i) {}
  if (i += 1) {}
  switch (i = 1) { default: break; }
}

//--- an empty body
// VERIFY: -T lib_6_6
#define NOTHING(x)
void f(int i) {
  if (i); // expected-warning {{this ';' is the whole body of the 'if'}}
  for (; i < 4; ++i); // expected-warning {{of the 'for'}}
  { i += 2; }
  while (i--); // expected-warning {{of the 'while'}}
  { i += 2; }
  while (i--);
  if (i)
    ;
  if (i) NOTHING(i);
  if (i); else ++i;
}

//--- a value that is not used
// VERIFY(shown): -T lib_6_6
// VERIFY: -T lib_6_6 -Wno-unused
#define CHECKED(x) x == 1
template <class T> void g(T x) { x != 1; } // shown-warning {{the result of this comparison is not used}}
int h(int i) { return i; }
void f(int i, float3 v) {
  i == 2; // shown-warning {{the result of this comparison is not used}}
  for (; i < 4; i + 1) {} // shown-warning {{this expression has no effect}}
  -v; // shown-warning {{this expression has no effect}}
  normalize(v); // shown-warning {{'normalize' changes nothing, and its result is not used}}
  (void)i;
  h(i);
  CHECKED(i);
  i > 0 && h(i);
  g(i);
  g(v);
}

//--- a constant that changes
// VERIFY(shown): -T lib_6_6 -enable-16bit-types
// VERIFY: -T lib_6_6 -enable-16bit-types -Wno-conversion
void take(int i) {}
void f(uint u) {
  int a = 1.5; // shown-warning {{the literal 1.5 becomes 1 in the conversion to 'int'}}
  take(-2.5f); // shown-warning {{the literal -2.5 becomes -2}}
  int2 b = int2(0.25, 2.0); // shown-warning {{the literal 0.25 becomes 0}}
  int c = 1e20; // shown-warning {{the literal 1e+20 becomes}}
  uint d = 1 << 32; // shown-warning {{the constant 4294967296 becomes 0 in the conversion to 'uint'}}
  u = 0x8000000000000000u; // shown-warning {{the constant 9223372036854775808 becomes 0}}
  int16_t e = 70000; // shown-warning {{the constant 70000 becomes 4464}}
  u &= 0xffffffffff; // shown-warning {{becomes 4294967295}}
  int fine[] = {2.0, 0.5 * 255, (int)1.5, (float)1.5, 0xffffffff, -1};
  u = ~0x80000000;
  u *= 0.5;
  if (sizeof(u) == 8)
    u = 1 << 40;
}

//--- a shift past the width is advice
// VERIFY: -T lib_6_6 -WX
void f(int i, uint64_t wide, uint2 pair) {
  i = i << 32; // expected-warning {{a shift by 32 is past the width of 32 bits, so it shifts by 0}}
  pair >>= 33; // expected-warning {{so it shifts by 1}}
  wide = wide << 64; // expected-warning {{the width of 64 bits}}
  i = i << -1; // expected-warning {{a shift by -1 is negative, so a value of 32 bits shifts by 31}}
  wide = (wide << 40) + (1 << 40) + (i << 31);
}

//--- lost coherence
// VERIFY: -T lib_6_9
globallycoherent RWBuffer<float> everywhere;
reordercoherent RWBuffer<float> reordered;
void plain(RWBuffer<float> b) {}
void coherent(globallycoherent RWBuffer<float> b) {}
RWBuffer<float> get() { return everywhere; } // expected-warning {{this resource is 'globallycoherent', but what receives it is not}}
void f() {
  plain(everywhere); // expected-warning {{'globallycoherent'}}
  RWBuffer<float> local = reordered; // expected-warning {{'reordercoherent'}}
  local = everywhere; // expected-warning {{'globallycoherent'}}
  reordercoherent RWBuffer<float> weaker = everywhere; // expected-warning {{'globallycoherent'}}
  weaker = reordered;
  coherent(everywhere);
  coherent(reordered);
  plain((RWBuffer<float>)everywhere);
}

//--- a shared binding is advice, since DXC is silent
// VERIFY: -T ps_6_0 -spirv -WX
Buffer<float> a : register(t0);
RWBuffer<float> b : register(u0); // expected-warning {{share binding 0}}
void main() { b[0] = a[0]; }

//--- a template may extend an intrinsic
// VERIFY: -T lib_6_6
template <class T> T max(T a, T b) { return a > b ? a : b; }
float f(float x) { return max(x, x); }
