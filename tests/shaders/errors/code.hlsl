// What shows only once calls are inlined and values are known.
// VERIFY: -T lib_6_6
// VERIFY: -T lib_6_6 -spirv -fspv-target-env=vulkan1.2
#define COMPUTE [shader("compute")] [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex)
RWBuffer<int> a, b;

//--- recursion
int odd(int n);
int even(int n) { return n ? odd(n - 1) : 1; }
int odd(int n) { return n ? even(n - 1) : 0; } // expected-error {{'even' calls itself, and shaders cannot recurse}}
COMPUTE { a[0] = even(i); }
//--- no body
static int declared();
COMPUTE { a[0] = declared(); } // expected-error {{'declared' is called but never defined}}
//--- no return
int f(int x) { if (x) return 1; } // expected-warning {{'f' may end without a return, and then gives zero}}
COMPUTE { a[0] = f(i); }
//--- a copy of an unbounded array
Buffer<int> all_buffers[] : register(t0);
void change(inout Buffer<int> list[]) {}
void pass(Buffer<int> list[]) { change(list); }
COMPUTE { pass(all_buffers); } // expected-error {{an unbounded array cannot be copied}}
//--- replacing a global resource
void replace(inout RWBuffer<int> buffer) { buffer = b; }
COMPUTE { replace(a); } // expected-error {{a global resource cannot be replaced through the parameter 'buffer'}}
//--- atomics
RWBuffer<int2> pairs;
COMPUTE {
  int local = 0;
  InterlockedAdd(local, 1); // expected-error {{an atomic operation needs groupshared memory, a structured buffer}}
  InterlockedAdd(pairs[0].x, 1); // expected-error {{or a texel of one component}}
}
//--- a payload that is no struct
[shader("raygeneration")] void main() {
  int x;
  CallShader(0, x); // expected-error {{CallShader takes a struct, not 'int'}}
}
//--- no resource
COMPUTE { RWBuffer<int> none; none[0] = 1; } // expected-error {{this resource is used before it is given a value}}
//--- a barrier
// expected-error@+1 {{'DeviceMemoryBarrierWithGroupSync' is not allowed in a pixel shader}}
[shader("pixel")] void main() { DeviceMemoryBarrierWithGroupSync(); }
//--- discard
COMPUTE { discard; } // expected-error {{'discard' is not allowed in a compute shader}}
//--- evaluating what is no input
[shader("pixel")] float main(float x : X) : SV_Target {
  return EvaluateAttributeCentroid(x * x); // expected-error {{argument of EvaluateAttributeCentroid must be an input}}
}
//--- a large parameter
export float first(float list[10000]) { return list[0]; } // expected-error {{has more than 8192 parts}}
