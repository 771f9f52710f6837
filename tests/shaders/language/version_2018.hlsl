// EXECUTE: -HV 2018
#include "test.hlsli"

static int calls;
bool counted(bool value) { ++calls; return value; }
struct A { int x; float y; };
struct B { int p; float q; };
float second(B b) { return b.q; }

TEST {
  CHECK(__HLSL_VERSION == 2018);
  // Nothing short-circuits.
  bool result = counted(INPUT(0)) && counted(true);
  CHECK(!result && calls == 2);
  result = counted(INPUT(1)) || counted(false);
  CHECK(result && calls == 4);
  result = INPUT(1) ? counted(false) : counted(true);
  CHECK(!result && calls == 6);
  const int3 v = int3(INPUT(0), INPUT(1), INPUT(2));
  CHECK((v && int3(1, 1, 0)) == bool3(false, true, false));
  CHECK((v || int3(0, 0, 0)) == bool3(false, true, true));
  CHECK((v > 0 ? v * 10 : -1) == int3(-1, 10, 20));
  CHECK((int2x2(v, 0) ? 1.5 : 2.5) == float2x2(2.5, 1.5, 1.5, 2.5));
  // Structs of one layout convert to each other.
  A a = {1, INPUT(2)};
  CHECK(second(a) == 2);
  // A loop's variable outlives it.
  for (int i = 0; i < INPUT(3); ++i) {}
  CHECK(i == 3);
  for (int i = 5; i < 6; ++i) {}
  CHECK(i == 6);
}
