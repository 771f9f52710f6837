//--- attributes
// VERIFY: -T lib_6_6 -spirv
[shiny] void a() {} // expected-warning {{unknown attribute 'shiny' is ignored}}
[[vk::shiny]] void b() {} // expected-error {{the attribute 'vk::shiny' is not supported}}
[unroll] void c() {} // expected-warning {{the attribute 'unroll' does not apply to a function, and is ignored}}
[[vk::binding(0)]] void d() {} // expected-error {{'vk::binding' does not apply to a function}}
[numthreads(1, 1)] void e() {} // expected-error {{the attribute 'numthreads' takes 3 to 3 arguments}}
[[vk::image_format("rgb9")]] RWTexture2D<float> f; // expected-error {{'rgb9' is not an image format}}
[domain(3)] void g() {} // expected-error {{expected a string}}
[numthreads(-1, 1, 1)] void h() {} // expected-error {{expected a number from 0 to 4294967295, not -1}}

//--- variables
// VERIFY: -T lib_6_6
Texture2D a = ResourceDescriptorHeap[0]; // expected-error {{cannot have an initializer}}
groupshared int b = 1; // expected-warning {{'b' is groupshared, so its initializer is ignored}}
const int c = 1; // expected-warning {{'c' is set by the application, so its initializer is ignored}}
groupshared Texture2D d; // expected-error {{groupshared memory cannot hold an object of type 'Texture2D<float4>'}}
Texture2D e : register(u0); // expected-error {{'e' is bound to a 't' register, not a 'u' register}}
Texture2D twice : register(t0) : register(t1); // expected-error {{'twice' is given two different registers}}
row_major column_major float2x2 both; // expected-error {{'column_major' contradicts another modifier of this type}}
static uniform int f; // expected-error {{'uniform' cannot be combined with 'static'}}
void g() { groupshared int x; } // expected-error {{'groupshared' does not apply to a local variable}}
void h(const out int x) {} // expected-error {{'const' cannot be combined with 'out'}}

//--- Vulkan's constants
// VERIFY: -T lib_6_6 -spirv
[[vk::constant_id(0)]] const int2 a = 1; // expected-error {{must be a scalar with a constant initializer}}
[[vk::constant_id(1)]] const int b; // expected-error {{a specialization constant must be a scalar}}
[[vk::push_constant]] float c; // expected-error {{a push constant or shader record must be one struct}}
[[vk::binding(0)]] float d; // expected-error {{'d' is not bound by itself, so it cannot have 'vk::binding'}}

//--- functions
// VERIFY: -T lib_6_6
int a();
float a() { return 1; } // expected-error {{'a' was declared with another return type}}
struct S { int x; void f(int); static int g() { return x; } }; // expected-error {{'x' needs an object}}
void S::f(float y) {} // expected-error {{this definition of 'S::f' matches no declaration}}
void b(int x = 1, int y) {} // expected-error {{a parameter after one with a default value needs one too}}
int c() { return this.x; } // expected-error {{'this' needs an object}}
void d() { S::f(1); } // expected-error {{'S::f' needs an object}}

//--- templates
// VERIFY: -T lib_6_6
struct Plain { int x; };
template <typename T, int N> struct Row { T items[N]; };
static Plain<int> a; // expected-error {{'Plain' is not a template}}
static Row<int, 1, 2> b; // expected-error {{'Row' takes 0 to 2 template arguments}}
static Row<int> c; // expected-error {{no argument for the template parameter 'N'}}
static Row<1, 1> d; // expected-error {{the template parameter 'T' takes a type}}
static Row<int, int> e; // expected-error {{the template parameter 'N' takes an integer}}

//--- a late specialization
// VERIFY: -T lib_6_6
template <typename T> struct Box { T x; };
static Box<int> early;
template <> struct Box<int> { float y; }; // expected-error {{'Box<int>' is specialized after it was used}}

//--- an error in an instance
// VERIFY: -T lib_6_6
template <typename T> int size(T x) { return x.size; } // expected-error {{no member named 'size' in 'Plain'}}
struct Plain { int x; };
export int f(Plain p) { return size(p); } // expected-note {{which is used here}}

//--- packoffset on only some members
// VERIFY: -T lib_6_6
cbuffer Mixed { float loose; float pinned : packoffset(c0.z); } // expected-warning {{only some members of 'Mixed' have 'packoffset'}}
cbuffer Placed { float first : packoffset(c1); static const int count = 2; Texture2D image; }
