// A groupshared parameter is its argument's own memory.
//--- writes show at once
// EXECUTE: -HV 202x
#include "test.hlsli"
groupshared int cells[4];
groupshared int2 pair;
int put(groupshared int target[4], int value) {
  target[1] = value;
  return cells[1];
}
template <typename T> void add_both(groupshared T a, groupshared T b) { a += 1; b += 2; }
void count(groupshared int total) { InterlockedAdd(total, 5); }
int peek(const groupshared int cell) { return cell; }
int peek_again(const groupshared int cell) { return peek(cell); }
TEST {
  CHECK(put(cells, INPUT(7)) == 7);
  add_both(cells[1], cells[1]);
  count(cells[INPUT(1)]);
  CHECK(peek_again(cells[1]) == 15);
  pair = 0;
  add_both(pair.y, pair.y);
  CHECK(pair == int2(0, 3));
}
//--- the argument must be groupshared and have the same type
// VERIFY: -T lib_6_6
groupshared uint cell;
void take(groupshared int target) {}
void a(int local) { take(local); } // expected-error {{no matching function}}
void b() { take(cell); } // expected-error {{no matching function}}
void c(inout groupshared int target); // expected-error {{'groupshared' cannot be combined with 'inout'}}
export void d(groupshared int target) {} // expected-error {{that is exported cannot have a groupshared parameter}}
//--- an entry point has none
// VERIFY: -T vs_6_0
void main(groupshared int cell : CELL) {} // expected-error {{a vertex shader cannot have this parameter}}
