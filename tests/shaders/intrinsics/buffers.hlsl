// EXECUTE: -enable-16bit-types
#include "../values.hlsli"

//--- words
// DATA input: 1 2 3 4 5 6
// EXPECT output: 9 1 2 2 3 4 3 4 5 6
ByteAddressBuffer input;
RWByteAddressBuffer output;
TEST {
  uint size;
  input.GetDimensions(size);
  CHECK(size == 24 && input.Load(INPUT(20)) == 6);
  output.Store(0, 9);
  output.Store2(4, input.Load2(0));
  output.Store3(INPUT(12), input.Load3(4));
  output.Store4(24, input.Load4(INPUT(8)));
}

//--- structs as bytes
// DATA input: uint16 1 0  float 2 3 4  double 5  uint 7  int16 -8 9 10 0 0 0
// EXPECT output: uint16 1 ?  float 2 3 4  double 5  uint 1  int16 -8 9 10
struct Inner { bool flag; int16_t small[3]; };
struct Outer { uint16_t first; float3 middle; double wide; Inner inner; };
ByteAddressBuffer input;
RWByteAddressBuffer output;
TEST {
  const Outer outer = input.Load<Outer>(INPUT(0));
  CHECK(outer.first == 1 && all(outer.middle == float3(2, 3, 4)) && outer.wide == 5 && sizeof(Outer) == 40);
  CHECK(outer.inner.flag && outer.inner.small[0] == -8 && outer.inner.small[INPUT(2)] == 10);
  CHECK(input.Load<int16_t>(30) == 9 && input.Load<float[3]>(4)[INPUT(1)] == 3);
  output.Store(0, outer);
}

//--- matrices as bytes
// NOT-INTERPRETED: its data has Vulkan's layout
// DATA input: float 1 2 3 4 5 6
// EXPECT output: float 1 4 2 5 3 6
struct Rows { row_major float2x3 m; };
ByteAddressBuffer input;
RWByteAddressBuffer output;
TEST {
  CHECK(input.Load<float2x3>(0) == float2x3(1, 3, 5, 2, 4, 6));
  CHECK(input.Load<Rows>(0).m == float2x3(1, 3, 5, 2, 4, 6));
  output.Store<float2x3>(0, float2x3(1, 2, 3, 4, 5, 6));
}

//--- structures
// DATA input: float 1 2 3 4  1 2 3 4  5 6 7 8  5 6 7 8
// EXPECT output: float 5 6 9 8  5 0 7 8
struct Item { float2x2 columns; row_major float2x2 rows; };
StructuredBuffer<Item> input;
RWStructuredBuffer<Item> output;
TEST {
  uint count, stride;
  input.GetDimensions(count, stride);
  CHECK(count == 2 && stride == 32);
  CHECK(input[0].columns == float2x2(1, 3, 2, 4));
  CHECK(input.Load(INPUT(1)).rows[INPUT(1)] == float2(7, 8));
  CHECK(input[0].columns[INPUT(1)].yx == float2(4, 2));
  output[0] = input[1];
  output[0].columns._12 = 9;
  output[0].rows[0][INPUT(1)] = 0;
}

//--- counters
// DATA taken: 10 20 30
// DATA taken.counter: 3
// DATA down.counter: 5
// EXPECT given: 30 20
// EXPECT given.counter: 2
// EXPECT taken.counter: 1
ConsumeStructuredBuffer<uint> taken;
AppendStructuredBuffer<uint> given;
RWStructuredBuffer<uint> up, down;
TEST {
  given.Append(taken.Consume());
  given.Append(taken.Consume());
  CHECK(up.IncrementCounter() == 0 && up.IncrementCounter() == 1 && down.DecrementCounter() == 4);
}

//--- texels
// DATA input: float 1 2 3 4  5 6 7 8
// EXPECT output: float 5 16 0 8
Buffer<float4> input;
RWBuffer<float4> output;
TEST {
  uint count;
  input.GetDimensions(count);
  CHECK(count == 2 && input.Load(0).z == 3 && input[INPUT(1)][INPUT(1)] == 6);
  output[0] = input[1];
  output[0].y += 10;
  output[0][INPUT(2)] = 0;
}
