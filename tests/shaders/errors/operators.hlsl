// VERIFY: -T lib_6_6
//--- overloads that could never be called
bool operator==(int a, int b) { return true; } // expected-error {{or take a struct or an enum}}
struct S {
  int operator+(int a, int b); // expected-error {{'operator+' cannot have 3 operands}}
  int operator[](); // expected-error {{'operator[]' cannot have 1 operands}}
  static int operator-(int a); // expected-error {{must be a method that is not static}}
  operator int(int a); // expected-error {{'operator' cannot have 2 operands}}
};
int use(S s) { return s; }
//--- what is no operator
struct S { int operator.(int a); }; // expected-error {{expected an operator}}
struct T { int operator+; }; // expected-error {{expected '('}}
//--- shapes
float a(float3x2 x, float2x3 y) { return (x + y)[0][0]; } // expected-error {{does not apply to 'float3x2' and 'float2x3'}}
float b(bool c, float3x2 x, float2x3 y) { return (c ? x : y)[0][0]; } // expected-error {{does not apply to}}
//--- coordinates
Texture2D<float> image;
StructuredBuffer<float> list;
float a(uint i) { return image[i]; } // expected-error {{this index needs 2 components, but is a 'uint'}}
float b(uint3 i) { return image[i]; } // expected-error {{this index needs 2 components, but is a 'uint3'}}
float c(uint2 i) { return image.mips[i][i]; } // expected-error {{this index needs 1 components}}
float d(uint2 i) { return list[i]; } // expected-error {{an index must be a scalar, not 'uint2'}}
//--- constant indices
static const int count = 2;
float a(float2 v) { return v[count]; } // expected-error {{the index 2 is out of range for 'float2'}}
export float b(float x[count]) { return count > 2 ? x[2] : 0; } // expected-warning {{if this code is reached}}
//--- types without a size
struct Bits { int low : 3; };
ByteAddressBuffer bytes;
uint a(Bits bits) { return sizeof(bits.low); } // expected-error {{'low' has no size}}
float b() { return bytes.Load<float[]>(0)[0]; } // expected-error {{this array needs a length}}
int c()[]; // expected-error {{this array needs a length}}
string d(); // expected-error {{a result cannot hold an object of type 'string'}}
void e(string text); // expected-error {{a parameter cannot hold an object of type 'string'}}
//--- interfaces
interface I { int x; }; // expected-error {{a variable in an interface is not allowed here}}
struct A {};
struct B {};
struct C : A, B {}; // expected-error {{a struct's bases may be one struct, and interfaces}}
//--- syntax
static int a = 'ab'; // expected-error {{a character literal holds one ASCII character}}
void b() { if (int x) {} } // expected-error {{expected '='}}
typedef int C = 3; // expected-error {{expected ';'}}
