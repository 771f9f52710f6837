// EXECUTE: -HV 202x
#include "test.hlsli"

int kind(int x) { return 1; }
int kind(uint x) { return 2; }
int kind(int64_t x) { return 3; }
int kind(half x) { return 4; }
int kind(float x) { return 5; }

TEST {
  const double tenth = 0.1;
  CHECK(tenth == (double)0.1f && tenth != 0.1L);
  CHECK(kind(1.0h) == 4 && kind(1.0) == 5);
  CHECK(kind(1) == 1 && kind(0x80000000) == 2 && kind(2147483648) == 3);
}
