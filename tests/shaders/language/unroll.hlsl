// EXECUTE:
#include "../values.hlsli"

//--- shapes
int returns_inside(int wanted) {
  [unroll] for (int i = 0; i < 5; ++i)
    if (i == wanted)
      return i * i;
  return -1;
}
int sum_to(int n) { int s = 0; [unroll] for (int i = 1; i <= n; ++i) s += i; return s; }
TEST {
  int s = 0, i;
  [unroll] for (i = 0; i < 0; ++i) FAIL();
  [unroll] for (i = 9; i >= 0; i -= 3) s = s * 10 + i;
  CHECK(s == 9630 && i == -3);
  s = 0;
  [unroll] for (uint bit = 128; bit; bit >>= 2) s += bit;
  [unroll] for (float f = 0; f < 1; f += 0.25) s += 1000;
  CHECK(s == 4170);
  s = 0;
  [unroll] for (i = 0; i < 8; ++i) {
    if (i == INPUT(1)) continue;
    if (i == INPUT(4)) break;
    s = s * 10 + i;
  }
  CHECK(s == 23 && i == 4);
  s = 0;
  [unroll] for (i = 0; i < 4; ++i)
    [unroll] for (int j = 0; j < i; ++j) s += j + INPUT(1);
  CHECK(s == 10);
  s = 0;
  [unroll] for (i = 0; i < 3; ++i)
    [loop] for (int j = 0; j < INPUT(2); ++j) s += i;
  [loop] for (i = 0; i < INPUT(3); ++i)
    [unroll] for (int j = 0; j < 2; ++j) s += 10;
  CHECK(s == 66);
  i = 0;
  [unroll] while (i < 3) ++i;
  [unroll] do i *= 2; while (i < 20);
  [unroll] for (;;) if (++i == 27) break;
  CHECK(i == 27);
  s = 0;
  [unroll] for (i = 0; i < 4; ++i)
    switch (i) { case 1: continue; case 2: s += 10; break; default: s += 1; }
  CHECK(s == 12);
  int2 pair = int2(0, 1);
  [unroll] for (; pair.x < 20; pair = int2(pair.y, pair.x + pair.y)) {}
  CHECK(pair == int2(21, 34));
  CHECK(returns_inside(INPUT(3)) == 9 && returns_inside(INPUT(7)) == -1 && sum_to(4) == 10);
}

//--- with a count
TEST {
  int s = 0;
  [unroll(4)] for (int i = 0; i < INPUT(3); ++i) s += 1;
  [unroll(8)] for (int j = 0; j < 5; ++j) s += 10;
  CHECK(s == 53);
  [unroll] for (int k = 0; k < INPUT(6); ++k) s += 100;
  CHECK(s == 653);
}

//--- to make an operand constant
// DATA image: size=3x1 float 1 2 4
// DATA a: 1
// DATA b: 2
Texture2D<float> image;
ByteAddressBuffer a, b;
TEST {
  static const int2 offsets[3] = {0, 0, 1, 0, 2, 0};
  float s = 0;
  [unroll] for (int i = 0; i < 3; ++i) s += image.Load(0, offsets[i]);
  for (int j = 0; j < 2; ++j) s += image.Load(0, int2(j, 0));
  CHECK(s == 10);
  ByteAddressBuffer both[2] = {a, b};
  uint digits = 0;
  [unroll] for (int k = 0; k < 2; ++k) digits = digits * 10 + both[k].Load(0);
  CHECK(digits == 12);
}
