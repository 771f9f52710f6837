// Where DXC's two targets disagree we keep the right result, and warn for the target that DXC gets wrong.
// VERIFY(directx): -T cs_6_0 -WX
// VERIFY(vulkan): -T cs_6_0 -spirv -WX
RWBuffer<float> results;
int given;
int pair(int a, int b) { return 10 * a + b; }

//--- the order of arguments
static int seed;
int next() { return ++seed; }
int through() { return next(); }
int peek() { return seed; }
int step_on(inout int state) { return ++state; }
int twice(int own) { own *= 2; return own; }
struct Random {
  int state, scale;
  int draw() { return ++state; }
  int both() { return pair(draw(), draw()); } // directx-warning {{one argument changes 'this' and another uses it}}
};
RWStructuredBuffer<int> list;
int never_called(int i) { return pair(i++, i++); }
[numthreads(1, 1, 1)] void main() {
  int i = given, j = given;
  Random random = {given, 2};
  results[0] = pair(i++, i++); // directx-warning {{one argument changes 'i' and another uses it}}
  results[1] = pair(peek(), through()); // directx-warning {{changes 'seed'}}
  results[2] = pair(step_on(i), i); // directx-warning {{changes 'i'}}
  results[3] = pair(random.draw(), random.state); // directx-warning {{changes 'random'}}
  results[4] = max(list.IncrementCounter(), 2 * list.IncrementCounter()); // directx-warning {{changes 'list'}}
  results[5] = pair(i++, j++) + pair(peek(), peek()) + pair(twice(i), twice(i)) + pair(next(), given);
  results[6] = pair(random.draw(), random.scale) + int2(next(), next()).x + random.both();
}

//--- an output argument with a side effect
void bump(inout int x) { ++x; }
int same(int x) { return x; }
[numthreads(1, 1, 1)] void main() {
  int i = given, a[4] = {1, 2, 3, 4};
  bump(a[i++]); // directx-warning {{it is evaluated once, but by DXC twice for DirectX}}
  bump(a[same(i)]);
  float f[2], whole = modf(1.5f, f[i++]); // directx-warning {{it is evaluated once}}
  bump(f[i++]);
  results[0] = a[given];
}

//--- a subscript of a swizzle
[numthreads(1, 1, 1)] void main() {
  float4 v = given;
  v.wzy[1] = 0; // expected-warning {{this store to a subscript of a swizzle is made, but DXC loses it}}
  results[0] = v.wzy[given];
}

//--- the sign of a mantissa
[numthreads(1, 1, 1)] void main() {
  float x = given, exponent;
  results[0] = frexp(x, exponent); // directx-warning {{the result of 'frexp' is negative if its argument is}}
  results[1] = frexp(abs(x), exponent) + frexp(3.0, exponent);
  frexp(x, exponent);
  results[2] = exponent;
}

//--- an enum that needs all 32 bits
enum Mask { Top = 0x80000000 };
[numthreads(1, 1, 1)] void main() {
  Mask mask = (Mask)given;
  results[0] = mask; // vulkan-warning {{'Mask' has a value above 2147483647, which stays positive}}
  results[1] = (float)Top + (uint)mask;
}

//--- a count for unrolling
[numthreads(1, 1, 1)] void main() {
  [unroll(4)] for (int a = 0; a < 5; ++a) // directx-warning {{this loop needs more than 4 iterations}}
    results[a] = 1;
  [unroll(4)] for (int b = 0; b < given; ++b) // directx-warning {{this loop may need more than 4 iterations}}
    results[b] = 2;
  [unroll(4)] for (int c = 0; c < 4; ++c)
    results[c] = 3;
  [unroll(4)] for (int e = 0; e < min(given, 4); ++e)
    results[e] = 6;
  const uint rings = clamp(ceil(results[9]), 1, 4);
  [unroll(4)] for (uint f = 0; f < rings; ++f)
    results[f] = 7;
  [unroll(3)] for (uint g = 0; g < rings; ++g) // directx-warning {{may need more than 3 iterations}}
    results[g] = 8;
  int d = 0;
  [unroll(4)] do results[d] = 4; while (++d < 4);
  [unroll(4)] do results[d] = 5; while (++d < 9); // directx-warning {{needs more than 4 iterations}}
}

//--- a remainder of constants
[numthreads(1, 1, 1)] void main() {
  results[0] = fmod(1000001.0f, 10); // directx-warning {{'fmod' of these constants is exact}}
  results[1] = fmod(5.5f, 2) + fmod(given, 3.0f);
}

//--- an output argument that the callee can also reach in another way
static int total;
groupshared int cells[4];
struct Item { int a, b; };
RWStructuredBuffer<Item> items;
void swap(inout int a, inout int b) { a ^= b; b ^= a; a ^= b; }
int add_total(inout int a) { a += 1; return total; }
void touch(inout Item item) { item.a = 1; items[0].b = 2; }
void fill(inout int all_cells[4]) { all_cells[given] = 1; }
[numthreads(1, 1, 1)] void main() {
  int i = given, j = 2, a[2] = {1, 2};
  swap(i, j);
  swap(a[0], a[1]);
  swap(i, // vulkan-warning {{DXC passes it by reference for Vulkan}}
       i); // vulkan-warning {{DXC passes it by reference for Vulkan}}
  results[0] = add_total(i) + add_total(total); // vulkan-warning {{DXC passes it by reference for Vulkan}}
  touch(items[0]); // vulkan-warning {{by reference}} directx-warning {{other threads' writes to this argument are kept}}
  fill(cells); // directx-warning {{other threads' writes to this argument are kept}}
}

//--- a gather with four constant offsets
Texture2D<float> grid;
SamplerState nearest;
[numthreads(1, 1, 1)] void main() {
  results[0] = grid.GatherRed(nearest, 0.5, 0, 1, 2, 3).x; // vulkan-warning {{DXC takes the top left ones}}
  results[1] = grid.GatherRed(nearest, 0.5, given, 1, 2, 3).x + grid.GatherRed(nearest, 0.5, 1).x;
}
