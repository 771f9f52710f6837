// COMPILE: -T cs_6_7 -DTEXEL=uint64_t
// VERIFY: -T cs_6_7 -DTEXEL=uint2
Texture2D<TEXEL> image;
SamplerState nearest;
RWStructuredBuffer<uint64_t4> texels;

// CHECK: [[TEXELS:%.*]] = call %dx.types.ResRet.i64 @dx.op.textureGatherRaw.i64(i32 223, {{.*}}, i32 1, i32 -2)
// CHECK: extractvalue %dx.types.ResRet.i64 [[TEXELS]], 3
[numthreads(1, 1, 1)] void main() {
  texels[0] = image.GatherRaw(nearest, 0.5, int2(1, -2)); // expected-error {{a texel that is not one unsigned integer}}
}
