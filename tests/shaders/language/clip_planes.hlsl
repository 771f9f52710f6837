//--- each plane gives a distance, after the other outputs
// COMPILE: -T vs_6_0
// CHECK: ; SV_Position 0
// CHECK: ; SIZE 0
// CHECK: ; SV_ClipDistance 0 2 x
// CHECK: ; SV_ClipDistance 1 2 y
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float 1.000000e+01)
// CHECK: [[DISTANCE:%.*]] = call float @dx.op.dot4.f32(i32 56, float 1.0{{.*}}, float 2.0{{.*}}, float %
// CHECK: @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float [[DISTANCE]])
struct View { float4 far; } view;
static const float4 near = 1;
[clipplanes(near, view.far)] float4 main(out float size : SIZE) : SV_Position {
  size = 1;
  return float4(1, 2, 3, 4);
}
//--- without a position
// VERIFY(directx): -T vs_6_0
// VERIFY(vulkan): -T vs_6_0 -spirv
float4 plane;
// directx-error@+2 {{'clipplanes' needs an output SV_Position of four floats}}
// vulkan-warning@+1 {{'clipplanes' is ignored for Vulkan}}
[clipplanes(plane)] float4 main() : COLOR { return 1; }
