// EXECUTE:
#include "../values.hlsli"

static int trace;
int note(int digit) { trace = trace * 10 + digit; return digit; }
bool traced(int expected) { const int seen = trace; trace = 0; return seen == expected; }
int three(int a, int b, int c) { return a * 100 + b * 10 + c; }
struct Pair { int a, b; };
Pair pair(int digit) { Pair p = {note(digit), 0}; return p; }

TEST {
  CHECK(note(1) + note(2) * note(3) == 7 && traced(123));
  CHECK(three(note(1), note(2), note(3)) == 123 && traced(123));
  CHECK(int3(note(1), note(2), note(3)).y == 2 && traced(123));
  int list[3] = {note(3), note(2), note(1)};
  CHECK(traced(321));
  CHECK((note(1), note(2)) == 2 && traced(12));
  CHECK(!(note(INPUT(0)) && note(2)) && traced(0));
  CHECK((note(INPUT(1)) || note(2)) && traced(1));
  CHECK((note(INPUT(1)) ? note(2) : note(3)) == 2 && traced(12));
  CHECK(select(note(1), note(2), note(3)) == 2 && traced(123));
  CHECK(or(note(1), note(2)) && traced(12));
  // Each operand is evaluated once, however often its value is needed.
  list[note(1)] += 5;
  CHECK(list[1] == 7 && traced(1));
  list[note(2)]++;
  CHECK(list[2] == 2 && traced(2));
  CHECK(((Pair)note(4)).b == 4 && traced(4));
  CHECK(note(5).xxx.z == 5 && traced(5));
  int spread[2] = {pair(6)};
  CHECK(spread[0] == 6 && traced(6));
  CHECK(clamp(note(1), note(2), note(3)) == 2 && traced(123));
  CHECK(sizeof(note(1)) == 4 && traced(0));
  (void)note(8);
  note(9) * 0;
  CHECK(traced(89));
  // An operand keeps the value that it had when it was evaluated.
  trace = INPUT(1);
  CHECK(trace + note(2) == 3 && traced(12));
  trace = INPUT(1);
  CHECK(three(trace, note(2), 0) == 120 && traced(12));
}
