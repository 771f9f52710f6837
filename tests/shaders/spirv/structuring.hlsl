// EXECUTE:
#include "test.hlsli"

//--- an address that is used on both sides of a loop's exit
TEST {
  int i = 0;
  [loop] while (i++ < INPUT(2)) {
    int2x3 v = 1;
    if (i == INPUT(2)) {
      [loop] for (int j = 0; j < 3; ++j) {
        v[1] = 2;
        v[INPUT(0)] = j;
      }
      CHECK(v[0].x == 2 && v[1].y == 2);
      return;
    }
    CHECK(v[0].x == 1);
  }
  FAIL();
}
//--- a component of a constant vector meets a signed value
RWStructuredBuffer<int> result;
static const int3 table[2] = {-1, 11, 11, 12, 4, -8};
TEST {
  result[0] = INPUT(0) ? (int)(float)INPUT(3) : table[1][INPUT(2)];
  CHECK(result[0] == -8);
}
