// Each way in which a short program can grow meets a limit.
// VERIFY: -T cs_6_6
#define X4(x) x x x x
#define X64(x) X4(X4(X4(x)))
#define X4096(x) X64(X64(x))
#define MAIN [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex)
RWStructuredBuffer<float4x4> b;
struct Large { float x[100000]; };

//--- values that make no code
static const Large large = (Large)1;
Large get() { return large; }
MAIN { X4096(get();) } // expected-error@* {{inlining makes more than 2000000 operations}}
//--- many paths that bring a large value
Large get(uint i) { X4(X4(if (i) return (Large)1;)) return (Large)2; }
MAIN { b[0] = get(i).x[0]; } // expected-error@* {{inlining makes more than 2000000 operations}}
//--- zeros
static float zeros[16000000];
MAIN { b[0] = zeros[i]; } // expected-error@* {{inlining makes more than 2000000 operations}}
//--- formulas
void turn(inout float4x4 m) { X64(m = atan2(m, m);) } // expected-error {{inlining makes more than 2000000 operations}}
MAIN {
  float4x4 m = b[0];
  X64(turn(m); turn(m); turn(m);)
  b[0] = m;
}
//--- a switch in an unrolled loop
#define CASES(n) case n: case n + 1: case n + 2: case n + 3: case n + 4: case n + 5: case n + 6: case n + 7:
MAIN {
  [unroll] for (uint n = 0; n < 30000; ++n) // expected-warning {{more than 500000 operations}}
    switch (i + n) { CASES(0) CASES(8) CASES(16) CASES(24) b[n][0][0] = 1; }
}
//--- loops whose counts are long to find
void count() { [unroll] for (uint n = 0; n < 100000; ++n) b[n] = 0; } // expected-warning {{has gone through more}}
MAIN { X64(count();) }
