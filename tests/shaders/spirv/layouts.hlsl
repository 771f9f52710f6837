// Members that Vulkan does not allow as they are, where their layout puts them.
#include "test.hlsli"

//--- a nested vector that straddles a register
// EXECUTE:
// NOT-INTERPRETED: its data has Vulkan's layout
// DATA input: float 1 0  2 3 4 0
// EXPECT output: float 3 0  4 2 1 0
struct Inner { float first; float2 pair; };
struct Outer { float before; Inner inner; };
StructuredBuffer<Outer> input;
RWStructuredBuffer<Outer> output;
TEST {
  output[0].inner.pair = float2(input[0].inner.first, input[0].before);
  output[0].inner.first = input[0].inner.pair[INPUT(1)];
  output[0].before = dot(input[0].inner.pair, float2(1, 0));
}

//--- one row and one column that straddle in a later element
// EXECUTE:
// NOT-INTERPRETED: its data has Vulkan's layout
// DATA input: 0*6  1 2 3 0 4 5  0*6  6 7 8 0 9 10
// EXPECT output: 0*7  20 30  0*10  70 80
struct Wide { int first; row_major int1x2 row; int2 last; };
struct Tall { int first; column_major int2x1 column; int2 last; };
struct Both { Wide wide[2]; Tall tall[2]; };
StructuredBuffer<Both> input;
RWStructuredBuffer<Both> output;
TEST {
  CHECK(input[0].wide[1].row[0] == int2(2, 3));
  CHECK(input[0].wide[1].row[0][INPUT(1)] == 3);
  CHECK(input[0].tall[1].column[1] == 8 && input[0].tall[1].column[INPUT(0)][0] == 7);
  output[0].wide[1].row = input[0].wide[1].row * 10;
  output[0].tall[1].column = input[0].tall[1].column * 10;
}

//--- only the vector that straddles is split
// COMPILE: -T cs_6_0 -spirv
// CHECK: %Inner = OpTypeStruct %float %v2float
// CHECK: %Inner_0 = OpTypeStruct %float %_arr_float_uint_2
struct Inner { float first; float2 pair; };
struct Outer { Inner aligned; float between; Inner shifted; };
RWStructuredBuffer<Outer> buffer;
TEST { buffer[0].shifted = buffer[0].aligned; }

//--- members in the padding of a matrix's last row
// EXECUTE:
// VULKAN: -fvk-use-dx-layout
// DATA Constants: float 1 2 0 0  3 4 5 0  6 7 0 0  8 9 0 0  10 11 0 0  12 13 14 0  15 16 0 0  17 18 19 0
struct Holder { row_major float2x2 held; };
cbuffer Constants {
  row_major float2x2 alone;
  float after_alone;
  row_major float2x2 several[2];
  float after_several;
  Holder holder;
  float after_holder;
};
TEST {
  CHECK(mul(float2(1, 10), alone) == float2(31, 42));
  CHECK(several[INPUT(1)][INPUT(1)] == float2(12, 13));
  CHECK(holder.held._m10 == 17);
  CHECK(float3(after_alone, after_several, after_holder) == float3(5, 14, 19));
}

//--- a matrix with nothing in its padding stays one
// COMPILE: -T ps_6_0 -spirv -fvk-use-dx-layout
// CHECK: OpTypeStruct %mat2v2float %v4float %mat2v2float
cbuffer Constants { row_major float2x2 first; float4 between; row_major float2x2 last; };
float4 main() : SV_Target { return between; }

//--- arrays of empty structs
// EXECUTE:
// DATA Constants: 7
struct Empty {};
cbuffer Constants { Empty none[2]; uint seven; };
TEST { CHECK(seven == 7); }
