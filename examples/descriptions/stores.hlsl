// Uses the methods of extra.td that store. The directives are those of docs/testing.md.
// EXECUTE:
// EXPECT texels: float 0 0 1.5 2.5
// EXPECT pairs: 0 0 7 8
struct Pair { uint a, b; };
RWBuffer<float2> texels;
RWStructuredBuffer<Pair> pairs;

[numthreads(1, 1, 1)] void main() {
  const Pair pair = {7, 8};
  texels.Poke(1, float2(1.5, 2.5));
  pairs.Poke(1, pair);
}
