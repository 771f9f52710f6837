// COMPILE(SYNTAX): -T ps_6_0 --print-syntax
// COMPILE(TYPED): -T ps_6_0 --print-typed
// COMPILE(PASSES): -T ps_6_0 -spirv --print-passes

Buffer<float4> colors : register(t1, space2);
static const int twice = 2;
template <class T> T scaled(T x) { return x * twice; }
float4 main(uint i : I) : SV_Target {
  float4 sum = 0;
  [unroll] for (int k = 0; k < 2; ++k)
    sum += scaled(colors[i + k]).wzyx;
  return sum;
}

// SYNTAX:      Variable colors
// SYNTAX-NEXT:   Type Buffer
// SYNTAX-NEXT:     arguments:
// SYNTAX-NEXT:       {{Reference|Type}} float4
// SYNTAX-NEXT:   Register t1 space2
// SYNTAX:        Type static const int
// SYNTAX:      Function scaled
// SYNTAX-NEXT:   template:
// SYNTAX:          Return
// SYNTAX-NEXT:       Binary *
// SYNTAX-NEXT:         Reference x
// SYNTAX-NEXT:         Reference twice
// SYNTAX:          For
// SYNTAX-NEXT:       Attribute unroll
// SYNTAX:              Member wzyx

// TYPED:      Uniform colors : Buffer<float4>
// TYPED:      Function float4 main(uint)
// TYPED:            Swizzle 3 2 1 0 : float4
// TYPED-NEXT:         Call float4 scaled(float4) : float4
// TYPED:      Function float4 scaled(float4)
// TYPED:            Binary Mul : float4
// TYPED-NEXT:         Variable x : float4
// TYPED-NEXT:         Convert : float4
// TYPED-NEXT:           Variable twice : int
// TYPED-NEXT: Static twice : int
// TYPED-NEXT:   Constant 2 : int

// PASSES:      ; After the front end:
// PASSES:      alloca
// PASSES:      ; After promoting variables:
// PASSES-NOT:  alloca
// PASSES:      phi
// PASSES-NOT:  ; After expanding formulas:
// PASSES:      ; After unrolling:
