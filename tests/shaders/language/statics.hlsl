// When statics get their values, if an earlier initializer calls a function that uses them.
// EXECUTE:
#include "test.hlsli"

//--- a constant initializer comes first
int next();
static int first = next();
static int counter = 7;
int next() { return counter++; }
TEST {
  CHECK(first == 7);
  CHECK(counter == 8);
}
//--- a static in a template
template <typename T> T next() {
  static T counter = 5;
  return counter++;
}
template <typename T> T remembered(T value) {
  static T kept = value;
  return kept;
}
static int first = next<int>(), kept = remembered(INPUT(3));
TEST {
  CHECK(first == 5);
  CHECK(next<int>() == 6);
  CHECK(kept == 3 && remembered(4) == 3);
}
//--- what is made of constants follows them
// DATA settings: 10
cbuffer settings { int scale; };
template <typename T> T scaled() {
  static const T twice = 2 * scale;
  return twice;
}
int peek();
static int early = scaled<int>(), too_early = peek();
static const int read = INPUT(4);
static const int derived = read + 1;
int peek() { return derived; }
TEST {
  CHECK(early == 20);
  CHECK(too_early == 0);
  CHECK(derived == 5);
}
