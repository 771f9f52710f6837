// EXECUTE: -DV=
// EXECUTE: -DV=copied
// EXECUTE: -DV=opaque
#include "../values.hlsli"

//--- loops
int find(int wanted) {
  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j)
      if (i * j == wanted)
        return 10 * i + j;
  return -1;
}
TEST {
  int sum = 0, i;
  for (i = 0; i < V(10); ++i) {
    if (i == 2)
      continue;
    if (i == V(5))
      break;
    sum += i;
  }
  CHECK(sum == 8 && i == 5);
  do
    ++sum;
  while (V(false));
  CHECK(sum == 9);
  do {
    if (--i > 2)
      continue;
    sum += 100;
  } while (i > V(1));
  CHECK(sum == 209);
  [loop] while (V(false)) FAIL();
  [fastopt] for (;;) if (++i == V(7)) break;
  CHECK(i == 7);
  int a = V(1), b = V(2);
  [allow_uav_condition] for (int k = 0, n = V(3); k < n; ++k, sum++) { const int t = a; a = b; b = t; }
  CHECK(a == 2 && b == 1 && sum == 212);
  while (int left = i--) sum -= left;
  CHECK(sum == 184);
  CHECK(find(V(6)) == 23 && find(V(5)) == -1);
}

//--- branches
int classify(int x) {
  int r = 0;
  switch (x) {
  case -1: return 50;
  case 0: r += 1;
  case 1: r += 2; break;
  default: r += 4;
  case 2 + 3: { r += 8; break; }
  case 6:
  case 7:
    if (x == 7)
      break;
    r = 16;
  }
  return r;
}
TEST {
  CHECK(classify(V(-1)) == 50 && classify(V(0)) == 3 && classify(V(1)) == 2 && classify(V(9)) == 12);
  CHECK(classify(V(5)) == 8 && classify(V(6)) == 16 && classify(V(7)) == 0);
  int trace = 0;
  for (int i = 0; i < V(4); ++i) {
    [branch] switch (i) {
    case 0: continue;
    case 1:
      [forcecase] switch (trace) { case 0: trace = 5; break; default: FAIL(); }
      break;
    case 2:
      while (true) break;
      trace += 1;
    }
    trace *= 10;
  }
  CHECK(trace == 5100);
  switch (V(1)) {}
  switch (V(0x100000001ull)) { case 1: FAIL(); break; case 0x100000001ull: trace = 1; }
  [flatten] if (V(0)) FAIL(); else [branch] if (V(0.5f)) trace += 1; else FAIL();
  if (V(1)) if (V(0)) FAIL(); else trace += 1;
  CHECK(trace == 3);
}
