// EXECUTE:
#include "../values.hlsli"

//--- functions
template <typename T> T sum(T a, T b) { return a + b; }
template <typename T, int N> T total(vector<T, N> v) { T t = 0; for (int i = 0; i < N; ++i) t += v[i]; return t; }
template <typename T, int R, int C> int cells(matrix<T, R, C> m) { return 10 * R + C; }
template <typename T, uint N> uint count(T items[N]) { return N; }
template <typename To, typename From> To to(From x) { return (To)x; }
template <typename T = float, int Scale = 2> T scaled(int x) { return (T)x * Scale / 4; }
template <typename T> int kind(T x) { return 0; }
template <> int kind<float>(float x) { return 1; }
template <> int kind(uint x) { return 2; }
template <typename T> int kind(vector<T, 2> x) { return 3; }
int kind(bool x) { return 4; }
template <uint N> uint factorial() { return N * factorial<N - 1>(); }
template <> uint factorial<0>() { return 1; }
template <class T> void swap(inout T a, inout T b) { T t = a; a = b; b = t; }
template <typename T> T first(StructuredBuffer<T> buffer) { return buffer[1]; }
template <typename T> T declared(T x);
template <typename T> int never_used(T x) { return x.no_such_member; }
TEST {
  CHECK(sum(INPUT(1), 2) == 3 && sum<float>(1, 0.5) == 1.5 && all(sum(int2(1, 2), int2(3, 4)) == int2(4, 6)));
  CHECK(total(opaque(float3(1, 2, 3))) == 6 && cells((int3x2)0) == 32);
  float five[5] = (float[5])0;
  CHECK(count(five) == 5 && to<int>(2.5f) == 2 && scaled(3) == 1.5 && scaled<int>(3) == 1 && scaled<int, 8>(3) == 6);
  CHECK(kind(INPUT(0)) == 0 && kind(1.0f) == 1 && kind(1u) == 2 && kind(int2(1, 1)) == 3 && kind(true) == 4);
  CHECK(kind<bool>(true) == 0 && factorial<5>() == 120 && first(test_numbers) == 1 && declared(2) == 3);
  int a[2] = {1, 2}, b[2] = {3, 4};
  swap(a, b);
  CHECK(a[1] == 4 && b[0] == 1);
}
template <typename T> T declared(T x) { return x + 1; }

//--- classes
template <typename T, int N = 2> struct Stack {
  typedef T Item;
  static const int capacity = N;
  T items[N];
  int size;
  void push(T item) { items[size++] = item; }
  T pop();
  template <typename U> U top_as() { return (U)items[size - 1]; }
  template <typename U> U bottom_as();
};
template <typename T, int N> T Stack<T, N>::pop() { return items[--size]; }
template <typename T, int N> template <typename U> U Stack<T, N>::bottom_as() { return (U)items[0]; }
template <typename S> typename S::Item peek(S stack) { return stack.template top_as<typename S::Item>(); }
template <typename T> struct Traits { static const int id = 0; };
template <> struct Traits<int> { static const int id = 1; };
template <typename T, int N> struct Traits<vector<T, N> > { static const int id = 10 * N + Traits<T>::id; };
template <typename T> struct Traits<vector<T, 4> > { static const int id = 99; };
template <typename T, int N> struct Traits<Stack<T, N> > { static const int id = -N; };
template <int N> struct Fibonacci { enum { value = Fibonacci<N - 1>::value + Fibonacci<N - 2>::value }; };
template <> struct Fibonacci<1> { enum { value = 1 }; };
template <> struct Fibonacci<0> { enum { value = 0 }; };
template <typename T> struct Box { T value; T get() { return value; } };
template <> float Box<float>::get() { return -value; }
template <typename T> struct Labelled : Box<T> { int label; T both() { return this.value + label; } };
template <typename T> using Triple = Stack<T, 3>;
template <typename T, typename U = Box<T> > struct Defaulted { U inner; };
TEST {
  Triple<float> stack = (Triple<float>)0;
  stack.push(1.5);
  stack.push(INPUT(7));
  CHECK(stack.top_as<int>() == 7 && stack.bottom_as<int>() == 1 && peek(stack) == 7);
  CHECK(stack.pop() == 7 && stack.pop() == 1.5 && stack.capacity == 3 && Stack<int>::capacity == 2);
  CHECK(Traits<float>::id == 0 && Traits<int>::id == 1 && Traits<int3>::id == 31 && Traits<int4>::id == 99);
  CHECK(Traits<Triple<int> >::id == -3 && Fibonacci<20>::value == 6765 && Stack<int, (3 > 2) + 1>::capacity == 2);
  Box<Box<int>> nested = {INPUT(3)};
  Box<float> special = {2};
  Labelled<int> labelled = {4, 5};
  Defaulted<int> defaulted = {6};
  CHECK(nested.get().get() == 3 && special.get() == -2 && labelled.both() == 9 && defaulted.inner.get() == 6);
}

//--- substitution failure
template <bool Condition, typename T = void> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { typedef T type; };
template <typename T> typename EnableIf<sizeof(T) == 4, int>::type width(T x) { return 32; }
template <typename T> typename EnableIf<sizeof(T) == 8, int>::type width(T x) { return 64; }
template <typename T, typename Enable = void> struct IsFloat { static const bool value = false; };
template <typename T> struct IsFloat<T, typename EnableIf<Same<T, float>::value>::type> {
  static const bool value = true;
};
struct Tagged { typedef int Tag; };
template <typename T> int tag(T x, typename T::Tag t) { return 1; }
template <typename T> int tag(T x, float t) { return 2; }
TEST {
  CHECK(width(1.0f) == 32 && width(float2(1, 2)) == 64);
  CHECK(IsFloat<float>::value && !IsFloat<int>::value);
  Tagged tagged;
  CHECK(tag(tagged, INPUT(0)) == 1 && tag(1.0f, INPUT(0)) == 2);
}

//--- variables, arrays and explicit instances
template <typename T> static const T half_of_five = (T)5 / 2;
template <typename T> struct Length { static const int value = 0; };
template <typename T, int N> struct Length<T[N]> { static const int value = N; };
template <typename T> struct Length<const T> { static const int value = -1; };
template <typename T> struct Tally { static int count; };
template <typename T> int Tally<T>::count = 4;
template <typename T> T twice(T x) { return 2 * x; }
template int twice<int>(int);
template struct Tally<uint>;
TEST {
  CHECK(half_of_five<int> == 2 && half_of_five<float> == 2.5 && Length<int[3]>::value == 3 && Length<int>::value == 0);
  Tally<int>::count += INPUT(1);
  CHECK(Tally<int>::count == 5 && Tally<uint>::count == 4);
  auto doubled = twice(opaque(float2(1, 2)));
  CHECK(has_type<float2>(doubled) && doubled.y == 4);
}
//--- names are looked up where the template is written
int pick(float x) { return 1; }
static int value = 1;
namespace space {
template <typename T> int call(T x) { return 10 * pick(x) + value; }
static int value = 2;
} // namespace space
int pick(int x) { return 2; }
// But for those that an argument's struct brings.
struct Later { int x; };
int pick(Later x) { return 3; }
TEST {
  Later later = {0};
  CHECK(space::call(INPUT(0)) == 11 && space::call(later) == 31);
}


//--- a default value that sizeof named first
template <typename T> T seven() { return 7; }
template <typename T> T given(T x = seven<T>()) { return x; }
template <typename T, int N = sizeof(seven<T>())> T sized() { return N + seven<T>(); }
TEST {
  const uint bytes = sizeof(given<int>()) + sizeof(sized<uint>());
  CHECK(given<int>() == INPUT(7) && sized<uint>() == 11 && bytes == 8);
}

//--- a template does not see a later using
int choose(float x) { return 1; }
namespace later { int choose(int x) { return 2; } }
template <typename T> int before(T x) { return choose(x); }
using namespace later;
template <typename T> int after(T x) { return choose(x); }
TEST { CHECK(before(INPUT(0)) == 1 && after(INPUT(0)) == 2); }
//--- deduction sees through an alias
// EXECUTE:
#include "test.hlsli"
namespace boxes {
template <int tag, typename T> struct Box { T value; };
template <typename T> using Third = Box<3, T>;
}
template <typename T> T open(boxes::Third<T> box) { return box.value; }
template <typename T> struct IsThird { static const bool value = false; };
template <typename T> struct IsThird<boxes::Third<T> > { static const bool value = true; };
TEST {
  boxes::Box<3, float> box = {INPUT(5)};
  CHECK(open(box) / 2 == 2.5);
  CHECK((IsThird<boxes::Box<3, int> >::value && !IsThird<boxes::Box<4, int> >::value));
}
