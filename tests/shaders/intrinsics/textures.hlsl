// EXECUTE:
#include "../values.hlsli"

//--- loading
// DATA plane: size=2x2 mips=2 float 1 2 3 4  5
// DATA layers: size=2 layers=2 int -1 -2 -3 -4
// DATA volume: size=1x2x2 1 2 3 4
// DATA samples: size=2x1 float 7
Texture2D<float> plane;
Texture1DArray<int> layers;
Texture3D<uint> volume;
Texture2DMS<float> samples;
TEST {
  CHECK(plane[uint2(1, 0)] == 2 && plane.Load(int3(0, 1, 0)) == 3 && plane.Load(int3(0, 0, INPUT(1))) == 5);
  CHECK(plane.Load(int3(1, 0, 0), int2(-1, 1)) == 3 && plane.mips[1][uint2(0, 0)] == 5);
  CHECK(layers[uint2(0, 1)] == -3 && layers.Load(int3(0, 1, 0), 1) == -4 && volume[uint3(0, 0, 1)] == 3);
  CHECK(samples.Load(int2(1, 0), 2) == 7 && samples.sample[1][uint2(0, 0)] == 7 && samples[uint2(0, 0)] == 7);
}

//--- sizes
// DATA plane: size=8x4 mips=3
// DATA layers: size=4x2 layers=3
// DATA volume: size=2x4x8 mips=2
// DATA cubes: size=2x2 layers=12
// DATA samples: size=2x1
Texture2D<float> plane;
RWTexture2DArray<float> layers;
Texture3D<float> volume;
TextureCubeArray<float> cubes;
Texture2DMS<float> samples;
TEST {
  uint4 size;
  plane.GetDimensions(INPUT(1), size.x, size.y, size.z);
  CHECK(size.xyz == uint3(4, 2, 3));
  float2 real;
  plane.GetDimensions(real.x, real.y);
  CHECK(real == float2(8, 4));
  layers.GetDimensions(size.x, size.y, size.z);
  CHECK(size.xyz == uint3(4, 2, 3));
  volume.GetDimensions(1, size.x, size.y, size.z, size.w);
  CHECK(size == uint4(1, 2, 4, 2));
  cubes.GetDimensions(size.x, size.y, size.z);
  CHECK(size.xyz == 2);
  samples.GetDimensions(size.x, size.y, size.z);
  CHECK(size.xyz == uint3(2, 1, 4));
}

//--- sampling
// DATA plane: size=2x2 mips=2 float 1 2 3 4  10
// DATA layers: size=1x1 layers=3 float 1 2 3
// DATA cube: size=1x1 float 1 2 3 4 5 6
// DATA smooth: filter=linear
Texture2D<float> plane;
Texture2DArray<float> layers;
TextureCube<float> cube;
SamplerState nearest, smooth;
TEST {
  CHECK(plane.SampleLevel(nearest, float2(0.75, 0.25), 0) == 2 && plane.SampleLevel(nearest, 0.25, INPUT(1)) == 10);
  CHECK(plane.SampleLevel(nearest, 0.25, 0, int2(0, 1)) == 3);
  CHECK_NEAR(plane.SampleLevel(smooth, 0.5, 0), 2.5);
  CHECK(plane.SampleGrad(nearest, 0.25, float2(1, 0), float2(0, 1)) == 10);
  CHECK(plane.SampleGrad(nearest, 0.25, 0.01, 0.01, int2(1, 1)) == 4);
  CHECK(layers.SampleLevel(nearest, float3(0.5, 0.5, 2), 0) == 3);
  CHECK(cube.SampleLevel(nearest, float3(0, -1, 0), 0) == 4);
}

//--- gathering
// DATA plane: size=2x2 float 1 10 0 0  2 20 0 0  3 30 0 0  4 40 0 0
Texture2D<float4> plane;
SamplerState nearest;
TEST {
  CHECK(plane.Gather(nearest, 0.5) == float4(3, 4, 2, 1));
  CHECK(plane.GatherGreen(nearest, 0.5) == float4(30, 40, 20, 10));
  CHECK(plane.GatherRed(nearest, 0.5, int2(1, 0)) == float4(4, 4, 2, 2));
  CHECK(plane.GatherRed(nearest, 0.5, int2(0, INPUT(1))) == float4(3, 4, 4, 3));
}

//--- comparing
// DATA depth: size=2x2 format=d32f float 0.1 0.4 0.6 0.9
Texture2D<float> depth;
SamplerComparisonState less;
TEST {
  CHECK(depth.SampleCmpLevelZero(less, 0.25, 0.5) == 0 && depth.SampleCmpLevelZero(less, 0.75, 0.5) == 1);
  CHECK(depth.SampleCmpLevelZero(less, 0.25, 0.5, int2(0, 1)) == 1);
  CHECK(depth.GatherCmp(less, 0.5, 0.3) == float4(1, 1, 1, 0));
}

//--- storing
// DATA image: size=2x1 float 1 2 3 4  5 6 7 8
// DATA volume: size=1x1x2
// EXPECT image: float 10 12 14 16  5 0 7 9
// EXPECT volume: int 0 -1
RWTexture2D<float4> image;
RWTexture3D<int> volume;
TEST {
  image[uint2(0, 0)] = image.Load(int2(1, 0)) * 2;
  image[uint2(1, 0)].wy = float2(9, 0);
  volume[uint3(0, 0, INPUT(1))]--;
}
