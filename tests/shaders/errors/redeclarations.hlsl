// VERIFY: -T lib_6_6
//--- functions
int a(int x = 1);
int a(int x = 2) { return x; } // expected-error {{this parameter already has a default value}}
int b(out int x);
int b(inout int x) { return x; } // expected-error {{this parameter was declared with another direction}}
int c(int x, int y = 2);
int c(int x = 1, int y) { return x + y; }
//--- enums
enum A : int;
enum A : uint { First }; // expected-error {{'A' was declared with another underlying type}}
enum B : int { Last = 2147483647, Next }; // expected-error {{the value of 'Next' does not fit in 'int'}}
//--- templates
template <typename T> struct A;
template <int N> struct A {}; // expected-error {{'A' was declared with other template parameters}}
template <> struct B {}; // expected-error {{this definition of 'B' matches no declaration}}
template <typename T, typename U> struct C {};
template <typename T> struct C<T, int>;
template <typename T> struct C<T, int> {};
template <typename T> struct C<int, T> {};
static C<float, int> one;
static C<int, int> both; // expected-error {{two specializations of 'C' fit these arguments equally well}}
template <typename T> int d() { return 1; }
template <> int d<int>() { return 2; }
template <> int d<int>() { return 3; } // expected-error {{redefinition of 'd'}}
template <typename T> groupshared T e; // expected-error {{a variable template must be static}}
static int f = e<int>;
