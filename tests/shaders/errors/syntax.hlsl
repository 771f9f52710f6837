// VERIFY: -T lib_6_6

//--- an expression
int f() { return 1 + ; } // expected-error {{expected an expression}}
//--- a semicolon belongs to the line that lacks it
int f() {
  int x = 1 // expected-error {{expected ';'}}
  return x;
}
//--- a parenthesis
int f() { return (1; } // expected-error {{expected ')'}}
//--- the end of the file
void f() { // expected-error@* {{expected '}'}}
//--- a stray character
int f() { return 1 ` 2; } // expected-error {{unexpected character in the source}}
//--- numbers
static int a = 12abc; // expected-error {{'12abc' is not a number}}
static int b = 089; // expected-error {{'089' is not a number}}
static uint64_t c = 0x10000000000000000; // expected-error {{'0x10000000000000000' does not fit in 64 bits}}
//--- a register
Texture2D t : register(tx); // expected-error {{'tx' is not a register such as 't0' or a space such as 'space1'}}
//--- packoffset
cbuffer C { float x : packoffset(c0.q); } // expected-error {{expected a constant register such as 'c0' or 'c1.y'}}
//--- a pointer
void f(int *p) {} // expected-error {{HLSL has no pointers or references}}
//--- a reference
void f(int &p) {} // expected-error {{HLSL has no pointers or references}}
//--- an address
int f(int x) { return &x; } // expected-error {{HLSL has no pointers or references}}
//--- effects
SamplerState s { Filter = MIN_MAG_MIP_LINEAR; }; // expected-warning {{effect syntax is ignored}}
technique T { pass P {} } // expected-warning {{effect syntax is ignored}}
export int f() { return 1; }
