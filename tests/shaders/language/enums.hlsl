// EXECUTE:
#include "../values.hlsli"

enum Color { Red, Green = 5, Blue, Before = -1, Sum = Green + Blue };
enum class Flag : uint { None, First = 1u << 0, Top = 1u << 31 };
enum Wide : uint64_t { Far = 1ull << 40 };
enum Mask { Low = 1, High = 1 << 31 };
enum Both { Minus = -1, Plus = 0x80000000 };
enum Typed : uint { Sign = 0x80000000 };
enum { Anonymous = 3 };
struct Holder { enum Kind { A, B }; Kind kind; };
int which(Color c) { return 1; }
int which(int i) { return 2; }
template <Color c> int number() { return c; }

TEST {
  CHECK(Red == 0 && Blue == 6 && Color::Sum == 11 && Before < 0);
  Color color = (Color)INPUT(6);
  CHECK(color == Blue && color + 1 == 7 && (color | Green) == 7 && color * 0.5 == 3);
  CHECK(which(color) == 1 && which(color + 1) == 2 && number<Green>() == 5);
  Flag flag = INPUT(1) ? Flag::Top : Flag::None;
  CHECK(flag != Flag::First && flag > Flag::First && (uint)flag == 0x80000000u);
  CHECK((uint64_t)Far >> INPUT(40) == 1 && sizeof(Wide) == 8);
  CHECK((float)High > 0 && sizeof(Mask) == 4 && (float)Plus > 0 && (float)Minus < 0 && sizeof(Both) == 8);
  // Beside another type, an enum's own does not count.
  CHECK(Sign < 0 && Sign > 0u && Sign / INPUT(2) == -0x40000000 && Sign > (Typed)0 && (float)Sign > 0);
  int sized[Anonymous] = {4, 5, 6};
  Holder holder = {Holder::B};
  CHECK(sized[holder.kind] == 5);
  switch (color) {
  case Blue: CHECK(color > Green); break;
  default: FAIL();
  }
}
