// VERIFY: -T lib_6_6

//--- numbers
uint16_t a; // expected-error {{'uint16_t' needs -enable-16bit-types}}
vector<float, 5> b; // expected-error {{a vector of 5 components needs shader model 6.9}}
matrix<float, 2, 0> c; // expected-error {{1 to 4 components each way, not 0}}
vector<float2, 2> d; // expected-error {{'float2' is not a scalar type}}
row_major float4 e; // expected-error {{'row_major' does not apply to 'float4'}}
unorm int f; // expected-error {{'unorm' does not apply to 'int'}}

//--- arrays
static int a[0]; // expected-error {{an array's length must be from 1 to 2147483647}}
static int b[-1]; // expected-error {{an array's length must be from 1}}
static int c[]; // expected-error {{this array needs a length}}
static int d[2][] = {1, 2}; // expected-error {{this array needs a length}}
void e(int n) { int x[n]; } // expected-error {{expected a constant integer}}
void f(int x[]) {} // expected-error {{this array needs a length}}

//--- structs and enums
struct Later;
static Later a; // expected-error {{type 'Later' is incomplete here}}
struct Itself { Itself x; }; // expected-error {{type 'Itself' is incomplete here}}
static void b; // expected-error {{type 'void' is incomplete here}}
struct A { int x; };
struct B { int y; };
struct Both : A, B {}; // expected-error {{a struct's bases may be one struct, and interfaces}}
struct OfVector : float2 {}; // expected-error {{a struct's bases may be one struct}}
struct Wide { uint x : 33; }; // expected-error {{with a width from 1 to that of its type}}
struct Real { float x : 3; }; // expected-error {{a bit field must be an integer}}
struct Given { int x = 1; }; // expected-error {{a member cannot have an initializer}}
enum E : float { X }; // expected-error {{an enum's underlying type must be an integer, not 'float'}}

//--- resources
struct Large { float4 a, b; };
struct Holder { Texture2D t; };
Texture2D<Large> a; // expected-error {{invalid resource type 'Texture2D<Large>'}}
ConstantBuffer<float> b; // expected-error {{invalid resource type 'ConstantBuffer<float>'}}
StructuredBuffer<Holder> c; // expected-error {{the element type 'Holder' holds a resource or another object}}
FeedbackTexture2D<float> d; // expected-error {{expected SAMPLER_FEEDBACK_MIN_MIP or SAMPLER_FEEDBACK_MIP_REGION_USED}}
__hlsl_resource_t [[hlsl::resource_class(SRV)]] [[hlsl::is_rov]] e; // expected-error {{no resource has these}}
void f(InputPatch<Large, 33> patch) {} // expected-error {{a patch has 1 to 32 control points, not 33}}
RWStructuredBuffer g; // expected-error {{'RWStructuredBuffer' takes 1 to 1 template arguments}}
ByteAddressBuffer<int> h; // expected-error {{'ByteAddressBuffer' is not a template}}
