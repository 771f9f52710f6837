// VERIFY: -T cs_6_6
#define X4(x) x x x x
#define X64(x) X4(X4(X4(x)))
#define X4096(x) X64(X64(x))
#define MAIN [numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex)
RWBuffer<uint> b;

//--- nested operators
MAIN { b[0] = X4096(~ ~) i; } // expected-error {{the code is nested more than 4096 levels deep}}
//--- nested statements
MAIN { X4096(if (i) if (i)) b[0] = 1; } // expected-error {{the code is nested more than 4096 levels deep}}
//--- a long chain of operators
MAIN { b[0] = X4096(i + i +) i; } // expected-error {{the code is nested more than 4096 levels deep}}
//--- nesting within the limit
MAIN { X4(X64(if (i))) b[0] = X4(X64(i + i + i +)) X4(X64(~)) i; }
//--- nested structs
template <typename T> struct Box { T inner; }; // expected-error {{nests more than 256 structs}}
static X4(X64(Box<)) Box<Box<int> > X4(X64(>)) boxed;
MAIN {}
//--- a large type
static float4 table[4096][1025]; // expected-error {{has more than 16777216 scalars}}
MAIN {}
//--- a large copy
struct Large { uint x[300000]; };
RWStructuredBuffer<Large> large;
MAIN { large[0] = large[1]; } // expected-error {{has more than 262144 parts, which is too many to copy}}
//--- deep templates
// expected-error@+1 {{templates are instantiated more than 1024 levels deep}}
template <int N> struct Endless { static const int value = Endless<N + 1>::value; };
MAIN { b[0] = Endless<0>::value; }
//--- many instances
template <int Depth, int Id> struct Tree {
  static const int size = Tree<Depth - 1, 2 * Id>::size + Tree<Depth - 1, 2 * Id + 1>::size;
};
template <int Id> struct Tree<0, Id> { static const int size = 1; };
MAIN { b[0] = Tree<20, 0>::size; } // expected-error@* {{has more than 2097152 declarations, statements and expressions}}
//--- expressions nested through templates
// expected-error@+1 {{expressions, statements and templates are nested more than 16384 levels deep}}
template <int N> struct Deep { static const int value = X64(~ ~) Deep<N + 1>::value; };
MAIN { b[0] = Deep<0>::value; }
//--- template arguments that are nested within the limit
template <int N> struct Same { static const int value = N; };
MAIN { b[0] = X64(Same<) 1 X64(>::value); }
//--- many dimensions
static int cube X4(X64([1])) [1]; // expected-error {{nests more than 256 structs and arrays}}
MAIN {}
//--- many empty structs
struct Empty {};
static Empty nothing[65536][65536]; // expected-error {{has more than 16777216 scalars}}
MAIN {}
//--- a long list of resources
MAIN { RWBuffer<uint> all[2000000000] = {b}; } // expected-error {{has more than 262144 parts}}
//--- many declarations
X4096(X64(X4(int a;))) // expected-error {{the shader has more than 524288 declarations}}
//--- long names
namespace X4096(n::) n {} // expected-error {{nested more than 4096 levels deep}}
//--- inlining
#define LEVEL(name, inner) void name() { X64(inner();) }
void f0() {} LEVEL(f1, f0) LEVEL(f2, f1) LEVEL(f3, f2) LEVEL(f4, f3) // expected-error {{more than 2000000 operations}}
MAIN { f4(); }
//--- deep calls
// expected-error@+1 {{calls and expressions are nested more than 16384 levels deep}}
template <int N> uint deep(uint x) { return X4(X4(X64(~))) deep<N - 1>(x); }
template <> uint deep<0>(uint x) { return x; }
MAIN { b[0] = deep<20>(i); }
//--- unrolling
MAIN {
  [unroll] for (int n = 0; n < 10000; ++n) { X64(b[n] = i;) } // expected-warning {{more than 500000 operations}}
}
//--- stage variables
struct One { uint a; };
// expected-error@+1 {{MANY is not an input of a compute shader}}
[numthreads(1, 1, 1)] void main(One many[5000] : MANY) {} // expected-error {{more than 4096 inputs and outputs}}
//--- resources
struct Holder { Buffer<uint> buffer; };
Holder holders[70000]; // expected-error {{there are more than 65536 resources}}
MAIN { b[0] = holders[0].buffer[0]; }
//--- many members
#define EIGHT(name, inner) struct name { inner a, b, c, d, e, f, g, h; };
struct S0 { int a; };
EIGHT(S1, S0) EIGHT(S2, S1) EIGHT(S3, S2) EIGHT(S4, S3) EIGHT(S5, S4)
EIGHT(S6, S5) // expected-error {{'S6' has more than 262144 members in all}}
MAIN {}
//--- many tokens
X4096(X64(; ; ; ; ; ; ; ; ; ; ; ; ; ; ; ; ; ;)) // expected-error {{more than 4194304 tokens after preprocessing}}
//--- many comparisons that could be templates
#define LIST4(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define LIST128(...) LIST4(LIST4(LIST4(__VA_ARGS__, __VA_ARGS__)))
MAIN { bool all[] = {LIST128(LIST128(i.x < i))}; } // expected-error {{too many '<' here could start a template's}}
