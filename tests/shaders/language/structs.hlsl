// EXECUTE:
#include "../values.hlsli"

//--- methods
struct Account {
  int balance;
  void add(int amount) { balance += amount; }
  int doubled() { return twice(this.balance); }
  static int twice(int x) { return 2 * x; }
  int declared(int by = 3);
  Account copy() { return this; }
  void assign(Account other) { this = other; }
  int after_write(inout int other) { other = 50; return balance; }
  int of_copy(Account other) { balance = 0; return other.balance; }
};
int Account::declared(int by) { return balance * by; }
static Account global;
struct Watcher {
  int value;
  int set_and_look();
};
static Watcher watched;
int Watcher::set_and_look() { value = 8; return watched.value; }
RWStructuredBuffer<Account> stored;
groupshared Account shared_account;
class Nested {
  struct Part { int x; int get() { return x; } } part;
  Account accounts[2];
};
TEST {
  Account a = {INPUT(5)};
  a.add(2);
  CHECK(a.balance == 7 && a.doubled() == 14 && a.declared() == 21 && Account::twice(4) == 8);
  a.copy().add(1);
  CHECK(a.copy().balance == 7);
  global.assign(a);
  CHECK(global.balance == 7 && a.of_copy(a) == 7 && a.balance == 0);
  CHECK(global.after_write(global.balance) == 7 && global.balance == 50);
  CHECK(watched.set_and_look() == 8);
  stored[INPUT(1)].add(4);
  stored[1].add(4);
  shared_account = stored[1];
  shared_account.add(1);
  CHECK(stored[1].doubled() == 16 && shared_account.balance == 9);
  Nested nested = {1, 2, 3};
  nested.accounts[INPUT(1)].add(10);
  Nested::Part part = nested.part;
  CHECK(part.get() == 1 && nested.accounts[1].balance == 13 && nested.accounts[0].balance == 2);
  struct { int a; float b; } anonymous = {1, 2};
  CHECK(anonymous.b == 2);
}

//--- inheritance
struct Base { int a; int name() { return 1; } void set(int x) { a = x; } };
struct Middle : Base { float b; int name() { return 10 + Base::name(); } };
struct Leaf : Middle { int a; int sum() { return a + Base::a + b; } };
interface Shape { int area(); };
class Square : Shape { int side; int area() { return side * side; } };
int read(Base base) { return base.a; }
void write(inout Base base) { base.a += 100; }
int nearest(Base base) { return 1; }
int nearest(Middle middle) { return 2; }
TEST {
  Leaf leaf = {INPUT(1), 2, 3};
  CHECK(leaf.a == 3 && leaf.b == 2 && read(leaf) == 1 && leaf.sum() == 6 && sizeof(Leaf) == 12);
  CHECK(leaf.name() == 11 && ((Base)leaf).name() == 1 && leaf.Base::name() == 1 && nearest((Middle)leaf) == 2);
  leaf.set(7);
  write(leaf);
  CHECK(leaf.Base::a == 107 && leaf.a == 3);
  Base base = {9};
  (Base)leaf = base;
  CHECK(read(leaf) == 9 && leaf.b == 2);
  Square square = {INPUT(4)};
  CHECK(square.area() == 16);
}

//--- bit fields
enum Mode : uint { Off, Low, High };
struct Bits { uint low : 4; int signed_part : 4; uint rest : 24; uint next : 1; Mode mode : 2; };
struct Word { uint a : 8, b : 8, c : 16; };
RWStructuredBuffer<Word> words;
void increase(inout uint x) { x += 1; }
// EXPECT words: 0x00030201 0x0000ff00
TEST {
  Bits bits = (Bits)0;
  bits.low = INPUT(0x1f);
  bits.signed_part = INPUT(13);
  CHECK(bits.low == 15 && bits.signed_part == -3 && bits.rest == 0 && sizeof(Bits) == 8);
  bits.low++;
  bits.signed_part -= 6;
  CHECK(bits.low == 0 && bits.signed_part == 7 && bits.rest == 0);
  CHECK((bits.next = INPUT(3)) == 1);
  bits.mode = High;
  CHECK(bits.mode == High && bits.next == 1);
  Word word = {INPUT(1), 0x102, 2};
  uint c = word.c;
  increase(c);
  word.c = c;
  CHECK(word.a == 1 && word.b == 2 && word.c == 3 && (uint)word == 0x00030201);
  CHECK(((Word)opaque(0x00060504u)).b == 5);
  words[0] = word;
  words[1].b = 0xfff;
}

//--- choosing between structs
struct Value { int a; float2 b; };
Value make(int a) { Value v = {a, a, 2 * a}; return v; }
TEST {
  Value v = make(1);
  for (int i = 0; i < INPUT(3); ++i) {
    if (i & 1)
      v = make(v.a + 10);
    else
      v.b += 1;
  }
  CHECK(v.a == 11 && all(v.b == float2(12, 23)));
  Value w, x;
  w = x = v;
  CHECK(w.b.y == 23);
}
