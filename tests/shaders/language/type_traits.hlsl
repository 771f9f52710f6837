// EXECUTE:
#include "../values.hlsli"

//--- templates as arguments
template <typename T> struct Bits { static const int value = 8 * sizeof(T); };
template <typename T> struct Box { T item; };
template <typename T> using Pair = vector<T, 2>;
template <template <class> class Trait, class T> struct OfScalar : Trait<T> {};
template <template <class> class Trait, class T, int N> struct OfScalar<Trait, vector<T, N> > : Trait<T> {};
template <template <typename> class Holder = Box> struct Shelf { Holder<int> held; };
template <template <typename> class Holder> struct Room { Shelf<Holder> shelf; };
template <template <typename> class Holder> struct Kind { static const int value = 0; };
template <> struct Kind<Box> { static const int value = 1; };
template <typename T> struct Own { static const int kind = Kind<Own>::value; };
template <template <typename> class Holder, typename T> Holder<float> halved(Holder<T> whole) {
  Holder<float> result = {whole.item * 0.5};
  return result;
}
TEST {
  CHECK((OfScalar<Bits, double>::value == 64 && OfScalar<Bits, float3>::value == 32));
  CHECK(Kind<Box>::value == 1 && Kind<Bits>::value == 0 && Own<int>::kind == 0);
  Shelf<> shelf = {INPUT(3)};
  Room<Pair> room = {4, 5};
  CHECK(halved(shelf.held).item == 1.5 && room.shelf.held.y == 5);
}

//--- the type of an expression
template <typename T> T some();
template <typename T> int never_analysed(T x) { return x.no_such_member; }
template <typename T> struct Nothing { using type = void; };
template <typename T, typename = void> struct HasArea { static const bool value = false; };
template <typename T> struct HasArea<T, typename Nothing<__decltype(some<T>().area())>::type> {
  static const bool value = true;
};
struct Square { static const int sides = 4; float area() { return 1; } };
int three() { return 3; }
template <typename T> T tripled(T x) { return 3 * x; }
template <typename T> struct Made { static const T value = tripled<T>(2); };
TEST {
  int count = INPUT(1);
  float3 v = 1.5;
  __decltype(v.xy) pair = v.xy;
  __decltype(count++) next = (__decltype(count))2.5;
  Square square;
  CHECK(has_type<float2>(pair) && next == 2 && count == 1 && __decltype(square)::sides == 4);
  CHECK((Same<__decltype(1), int>::value && Same<__decltype(v.x > 1), bool>::value));
  CHECK(HasArea<Square>::value && !HasArea<int>::value && sizeof(never_analysed(1)) == 4);
  __decltype(Made<int>::value) made = Made<int>::value;
  CHECK(made == 2 * three());
}

//--- operators called by name
struct Rank {
  int value;
  bool operator<(Rank other) { return value < other.value; }
  bool operator>=(Rank other) { return !operator<(other); }
  int operator()(int a, int b) { return value + a * b; }
  int operator()(int a) { return operator()(a, 2); }
};
struct Odd : Rank {
  int operator()(int a) { return Rank::operator()(a) + 1; }
};
TEST {
  Rank low = {INPUT(1)}, high = {2};
  Odd odd = {10};
  CHECK(high >= low && !(low >= high) && low(3) == 7 && odd(3) == 17);
}

//--- a static member of one instance
template <typename T> struct Sum { static const T neutral; };
template <> const static float2 Sum<float2>::neutral = {1, 2};
template <> const int Sum<int>::neutral = 7;
TEST { CHECK(Sum<float2>::neutral.y == 2 && Sum<int>::neutral == INPUT(7)); }

//--- a default argument does not see later names
static const int count = 1;
namespace inner {
template <int N = count> int get() { return N; }
template <int N = count> struct Holder { static const int value = N; };
static const int count = 2;
}
TEST { CHECK(inner::get() == INPUT(1) && inner::Holder<>::value == 1); }

//--- a later function does not replace an intrinsic
namespace inner {
struct Length { int value; };
template <typename T> T size(T x) { return abs(x); }
int abs(int x) { return 7; }
Length abs(Length x) { x.value = 8; return x; }
}
TEST {
  inner::Length own = {1};
  CHECK(inner::size(-INPUT(3)) == 3 && inner::size(own).value == 8 && inner::abs(-3) == 7);
}

//--- each specialization sees what stands before it
int pick(float x) { return 1; }
template <typename T> struct Chooser { static int get(T x) { return pick(x); } };
template <typename T> struct Chooser<vector<T, 3> > { static int get(T x) { return pick(x); } };
int pick(int x) { return 2; }
template <typename T> struct Chooser<vector<T, 2> > { static int get(T x) { return pick(x); } };
template <> struct Chooser<bool> {};
TEST { CHECK(Chooser<int>::get(INPUT(0)) == 1 && Chooser<int2>::get(0) == 2 && Chooser<int3>::get(0) == 1); }

//--- a base that a parameter chooses hides nothing
static const int level = 1;
int rank() { return 1; }
struct Base { static const int level = 2; static const int only_here = 3; static int rank() { return 2; } };
template <typename T> struct Open : T { static int get() { return 100 * only_here + 10 * level + rank(); } };
template <typename T> struct Fixed : Base { static int get() { return 10 * level + rank(); } };
TEST { CHECK(Open<Base>::get() == 310 + INPUT(1) && Fixed<int>::get() == 22 && Open<Base>::level == 2); }

//--- const is part of a template's argument
template <typename T> struct Rank { static const int value = 0; };
template <> struct Rank<float> { static const int value = 1; };
template <> struct Rank<const float> { static const int value = 2; };
template <typename T> struct Rank<const T> { static const int value = 3; };
template <typename T, int N> struct Rank<const vector<T, N> > { static const int value = 4; };
template <typename T> int rank() { return 0; }
template <> int rank<const int>() { return 1; }
typedef const float Fixed;
template <typename T> using AddConst = const T;
TEST {
  CHECK(Rank<float>::value == INPUT(1) && Rank<const float>::value == 2 && Rank<float const>::value == 2);
  CHECK(Rank<int>::value == 0 && Rank<const int>::value == 3 && Rank<const int2>::value == 4);
  CHECK(Rank<Fixed>::value == 2 && Rank<AddConst<float> >::value == 2 && Rank<AddConst<Fixed> >::value == 2);
  CHECK(Rank<const int[2]>::value == 3 && Rank<int[2]>::value == 0);
  CHECK(rank<int>() == 0 && rank<const int>() == 1);
}

//--- traits that add and remove const
template <typename T> struct RemoveConst { using type = T; };
template <typename T> struct RemoveConst<const T> { using type = T; };
template <typename T> struct Element { using type = void; };
template <typename T, int N> struct Element<T[N]> { using type = T; };
template <typename T> struct IsVolatile { static const bool value = false; };
template <typename T> struct IsVolatile<volatile T> { static const bool value = true; };
TEST {
  CHECK((!Same<const int, int>::value && Same<const int, int const>::value));
  CHECK((Same<RemoveConst<const int>::type, int>::value && Same<RemoveConst<const int[2]>::type, int[2]>::value));
  CHECK((Same<Element<const int[2]>::type, const int>::value));
  CHECK(IsVolatile<RemoveConst<const volatile int>::type>::value && !IsVolatile<const int>::value);
  RemoveConst<const int>::type count = INPUT(1);
  CHECK(++count == 2);
}

//--- const in deduction and in the type of an expression
template <typename T> struct Box { T item; };
template <typename T> bool is_const(T x) { return Same<T, const T>::value; }
template <typename T> bool holds_const(Box<T> box) { return Same<T, const T>::value; }
template <typename T> int pick(Box<T> box) { return 1; }
template <typename T> int pick(Box<const T> box) { return 2; }
float given;
TEST {
  const int fixed = INPUT(1);
  const Box<int> open = {2};
  Box<const int> closed = {3};
  CHECK(!is_const(fixed) && is_const<const int>(1) && holds_const(closed) && !holds_const(open));
  CHECK(pick(open) == 1 && pick(closed) == 2);
  CHECK((Same<__decltype(fixed), const int>::value && Same<__decltype(fixed + 1), int>::value));
  CHECK((Same<__decltype(open.item), int>::value && Same<__decltype(closed.item), const int>::value));
  CHECK((Same<__decltype(given), const float>::value));
}
