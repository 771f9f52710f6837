// EXECUTE:
#include "../values.hlsli"

//--- functions
int scalar(int x) { return 1; }
int scalar(uint x) { return 2; }
int scalar(float x) { return 3; }
int scalar(bool x) { return 4; }
int scalar(double x) { return 5; }
int shape(float x) { return 1; }
int shape(float2 x) { return 2; }
int shape(float3 x) { return 3; }
int shape(float2x2 x) { return 4; }
int widens(int64_t x) { return 1; }
int widens(float x) { return 2; }
int splat_or_convert(float3 x) { return 1; }
int splat_or_convert(int x) { return 2; }
int cut_or_convert(float2 x) { return 1; }
int cut_or_convert(int3 x) { return 2; }
int length_of(int a[2]) { return 2; }
int length_of(int a[3]) { return 3; }
int resource(Texture2D<float4> t) { return 1; }
int resource(Texture2D<uint> t) { return 2; }
int resource(RWTexture2D<uint> t) { return 3; }
struct Own { float x; };
float max(Own a, Own b) { return -1; }
Texture2D<uint> numbers;
TEST {
  CHECK(scalar(INPUT(1)) == 1 && scalar(1u) == 2 && scalar(1.0f) == 3 && scalar(true) == 4 && scalar(1.0L) == 5);
  CHECK(scalar(INPUT(1) < 2) == 4 && scalar(INPUT(1) + 1u) == 2);
  CHECK(shape(INPUT(1)) == 1 && shape(int2(1, 2)) == 2 && shape(bool3(1, 1, 1)) == 3 && shape((int2x2)0) == 4);
  CHECK(widens(INPUT(1)) == 1 && widens(1.0) == 2 && widens(min16float(1)) == 2);
  CHECK(splat_or_convert(opaque(1.0f)) == 1);
  CHECK(cut_or_convert(opaque(float3(1, 2, 3))) == 2);
  int two[2] = {1, 2}, three[3] = {1, 2, 3};
  CHECK(length_of(two) == 2 && length_of(three) == 3 && resource(numbers) == 2);
  Own own = {1};
  CHECK(max(own, own) == -1 && max(1.0f, 2.0f) == 2);
}

//--- operators
struct Complex {
  float re, im;
  static Complex make(float re, float im) { Complex c = {re, im}; return c; }
  Complex operator+(Complex o) { return make(re + o.re, im + o.im); }
  Complex operator-(Complex o) { return make(re - o.re, im - o.im); }
  Complex operator*(Complex o) { return make(re * o.re - im * o.im, re * o.im + im * o.re); }
  Complex operator*(float s) { return make(re * s, im * s); }
  template <typename T> Complex operator/(T s) { return make(re / s, im / s); }
  bool operator==(Complex o) { return re == o.re && im == o.im; }
  bool operator<(Complex o) { return re < o.re; }
  bool operator&&(bool b) { return !b; }
  int operator<<(int n) { return n + 1; }
  float operator[](int i) { return i == 0 ? re : im; }
  float operator()(float x, float y) { return re * x + im * y; }
  float operator()() { return re; }
};
template <typename T> T square_plus(T x, T y) { return x * x + y; }
TEST {
  Complex a = {INPUT(1), 2}, b = {3, INPUT(4)};
  CHECK(a + b * 2 == Complex::make(7, 10) && a * b == Complex::make(-5, 10));
  CHECK((b - a) / 2 == Complex::make(1, 1) && a < b && !(b < a));
  CHECK(a[1] == 2 && b[INPUT(0)] == 3 && a(10, 100) == 210 && b() == 3);
  CHECK((a && false) && (a << 3) == 4 && a.operator+(b)[0] == 4);
  CHECK(square_plus(a, b) == Complex::make(0, 8) && square_plus(3, 1) == 10);
}

//--- the order of conversions
// The first type is the one that DXC chooses.
#define PREFERS(name, better, worse) bool name(better x) { return true; } bool name(worse x) { return false; }
PREFERS(promotion, uint64_t, uint)
PREFERS(to_signed, int, int64_t)
PREFERS(to_unsigned, uint, min16int)
PREFERS(narrowing, bool, float)
PREFERS(same_sign, int, uint)
PREFERS(real_float, float, half)
PREFERS(sized, bool, min16float)
PREFERS(any_number, double, bool)
PREFERS(splat, int4, int64_t)
PREFERS(conversion, float3, int2)
int sum(int64_t a, int64_t b, int64_t c) { return 1; }
int sum(int a, int b, uint c) { return 2; }
enum Color { Red };
TEST {
  const int i = INPUT(1);
  CHECK(promotion(i) && to_signed(1u) && to_unsigned(i) && narrowing(i) && same_sign((int64_t)i));
  CHECK(real_float(i) && real_float((min16float)i) && sized(1.0) && sized(1) && any_number(Red));
  CHECK(splat(i) && conversion(i.xxx) && sum(i, i, i) == 1);
}

//--- output parameters
int given_out(out double x) { x = 1; return 1; }
int given_out(out min16float x) { x = 2; return 2; }
int both_ways(inout int64_t x) { return 1; }
int both_ways(inout uint x) { return 2; }
void spread(inout int x) { x += 10; }
TEST {
  float f;
  int i = INPUT(1);
  CHECK(given_out(f) == 2 && f == 2 && both_ways(i) == 2);
  int3 v = int3(i, 2, 3);
  spread(v);
  CHECK(v == 11);
}

//--- a function beats a template that DXC finds as good
template <typename T> int pick(T x) { return 1; }
int pick(uint x) { return 2; }
TEST { CHECK(pick(1) == 2 && pick(INPUT(1)) == 1); }

//--- the types of results
enum Flags : uint { Top = 0x80000000 };
TEST {
  const bool yes = INPUT(1);
  const half h = 1;
  const min16int narrow = 1;
  CHECK(has_type<int>(yes & yes) && has_type<int2>(yes.xx ^ yes) && (yes | yes) == 1 && ~(yes & yes & yes) == -2);
  CHECK(has_type<float>(abs(yes)) && has_type<float>(max(Top, Top)) && min(yes, yes) / 2 == 0.5);
  CHECK(has_type<float>(h + INPUT(1)) && has_type<half>(h * 2) && has_type<half>(abs(h)) && has_type<float2>(abs(h.xx)));
  CHECK(has_type<int>(reversebits(narrow)) && has_type<min16int>(narrow + Top) && has_type<float1>(normalize(h + 1.0f)));
  CHECK(has_type<int2x1>(mul((int2x1)1, INPUT(2))) && has_type<float1x4>(mul((float1x4)1, (float1x4)2)));
  CHECK(determinant(opaque(2.0f)) == 2);
}
