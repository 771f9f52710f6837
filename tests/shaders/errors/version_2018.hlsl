// VERIFY: -T lib_6_6 -HV 2018

//--- templates
template <typename T> T f(T x) { return x; } // expected-error {{templates need HLSL 2021 (-HV 2021)}}
//--- operators
struct S { int operator+(int x) { return x; } }; // expected-error {{operator overloads need HLSL 2021}}
//--- bit fields
struct S { uint x : 3; }; // expected-error {{bit fields need HLSL 2021}}
//--- an operator without a type
operator+(int x) {} // expected-error {{operator overloads need HLSL 2021}}
