//--- constants
// EXECUTE:
#include "test.hlsli"
constexpr uint count = 2 + 1;
struct Table { static constexpr int2 size = {count, 4}; };
template <int n> constexpr int twice = 2 * n;
static_assert(Table::size.x == 3, "the size");
TEST {
  constexpr int length = twice<count>;
  static_assert(length == 6);
  int values[length] = {1, 2, 3, 4, 5, 6};
  CHECK(values[INPUT(5)] == length);
}
//--- neither word is reserved
// EXECUTE:
#include "test.hlsli"
int static_assert(int constexpr) { return constexpr + 1; }
TEST {
  static_assert(0);
  CHECK(static_assert(INPUT(1)) == 2);
}
//--- mistakes
// VERIFY: -T lib_6_6
int given;
constexpr int a = given; // expected-error {{'a' is constexpr, so it needs an initializer that is a constant}}
constexpr int b; // expected-error {{'b' is constexpr}}
constexpr int c() { return 1; } // expected-error {{'constexpr' does not apply to a function}}
void d() { constexpr int e = 1; e = 2; } // expected-error {{cannot assign to 'e'}}
static_assert(1 > 2, "order"); // expected-error {{static assertion failed: order}}
