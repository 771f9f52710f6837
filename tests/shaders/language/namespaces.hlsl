// EXECUTE:
#include "../values.hlsli"

int f() { return 0; }
namespace outer {
static const int value = 1;
int f() { return 1; }
struct Thing { int x; int get(); };
int read(Thing thing) { return thing.x; }
namespace inner {
static const int value = 2;
int sum() { return value * 100 + outer::value * 10 + f() + ::f(); }
int declared();
} // namespace inner
template <typename T> T twice(T x) { return x + x; }
float abs(float x) { return 42; }
float own_abs(float x) { return outer::abs(x); }
RWStructuredBuffer<int> data;
cbuffer Settings { int setting; }
} // namespace outer
namespace outer { int reopened() { return inner::value; } }
int outer::inner::declared() { return value; }
int outer::Thing::get() { return x + value; }
namespace other { int unique() { return 7; } int picked() { return 8; } }
namespace { int hidden() { return 9; } }
using other::picked;

// DATA Settings: 12
TEST {
  CHECK(f() == 0 && outer::f() == 1 && outer::inner::sum() == 211 && outer::reopened() == 2);
  outer::Thing thing = {INPUT(4)};
  CHECK(outer::inner::declared() == 2 && thing.get() == 5 && ::outer::twice(3) == 6);
  CHECK(read(thing) == 4);
  CHECK(outer::own_abs(-1) == 42 && abs(-1.0f) == 1);
  CHECK(picked() == 8 && hidden() == 9);
  using namespace other;
  CHECK(unique() == 7);
  outer::data[0] = outer::setting;
  CHECK(outer::data[0] == 12);
}
