// The flags that choose what a library exports.
float plain(float x) { return x; }
static float own(float x) { return x; }
inline float small(float x) { return x; }
export float marked(float x) { return x; }
namespace N {
export float inner(float x) { return x; }
}
[shader("vertex")] float4 vertex(float4 p : P) : SV_Position { return p; }
[shader("raygeneration")] void rays() {}

//--- linkage
// COMPILE(INTERNAL): -T lib_6_3
// COMPILE(INTERNAL): -T lib_6_x -default-linkage internal
// COMPILE(EXTERNAL): -T lib_6_3 -default-linkage external
// COMPILE(EXTERNAL): -T lib_6_x
// CHECK: define void @vertex()
// CHECK: define void @"\01?rays@@YAXXZ"()
// INTERNAL-NOT: define {{.*}}plain
// EXTERNAL: define float @"\01?plain@@YAMM@Z"
// CHECK-NOT: define {{.*}}{{own|small}}
// CHECK: define float @"\01?marked@@YAMM@Z"
// CHECK: define float @"\01?inner@N@@YAMM@Z"

//--- only shaders
// COMPILE: -T lib_6_3 -export-shaders-only
// CHECK: define void @vertex()
// CHECK: define void @"\01?rays@@YAXXZ"()
// CHECK-NOT: define

//--- a list drops, renames and copies
// COMPILE: -T lib_6_3 -exports plain;a,b=rays;c=vertex -exports d=inner
// CHECK: define void @c()
// CHECK: define void @"\01?a@@YAXXZ"()
// CHECK: define void @"\01?b@@YAXXZ"()
// CHECK: define float @"\01?plain@@YAMM@Z"
// CHECK-NOT: marked
// CHECK: define float @"\01?d@N@@YAMM@Z"

//--- a mangled name chooses among overloads
// COMPILE: -T lib_6_3 -exports whole=\01?plain@@YAHH@Z
// CHECK-NOT: define
// CHECK: define i32 @"\01?whole@@YAHH@Z"
// CHECK-NOT: define
int plain(int x) { return x; }

//--- a name that is missing, and one that is taken
// VERIFY: -T lib_6_3 -exports own;marked;marked=second
// expected-error@* {{'-exports' names 'own'}}
float second(float x) { return x; } // expected-error {{gives this function the name 'marked'}}

//--- the default linkage skips what cannot be exported
// VERIFY: -T lib_6_3 -default-linkage external
float4 read(Texture2D image) { return image[0 .xx]; } // expected-warning {{'read' is not exported}}

//--- a shader and a ray tracing shader may have one name
// COMPILE: -T lib_6_3 -exports both=rays;both=last
// CHECK: define void @"\01?both@@YAXXZ"()
// CHECK: define void @both()
[shader("pixel")] void last() {}

//--- as in DXC, some attributes make a shader without [shader]
// COMPILE: -T lib_6_3
// CHECK: define void @early()
// CHECK-NOT: @group
[earlydepthstencil] float4 early() : SV_Target { return 0; }
[numthreads(1, 1, 1)] void group() {}
