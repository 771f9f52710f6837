// EXECUTE: -DV= -enable-16bit-types
// EXECUTE: -DV=copied -enable-16bit-types
// EXECUTE: -DV=opaque -enable-16bit-types
#include "../values.hlsli"

//--- reinterpreting
TEST {
  CHECK(asuint(V(1.0f)) == 0x3f800000 && asint(V(-2.0f)) == -0x40000000 && asfloat(V(0x40400000u)) == 3);
  CHECK(asint(V(0xffffffffu)) == -1 && asuint(V(1)) == 1 && asuint(V(1.0)) == 0x3f800000);
  CHECK(asuint(V(float2x2(0, 1, 2, -1))) == uint2x2(0, 0x3f800000, 0x40000000, 0xbf800000));
  CHECK(asfloat16(V(uint16_t(0xc000))) == -2 && asint16(V(half(-2))) == -0x4000);
  CHECK(asdouble(V(uint2(0, 0x80000000)), V(uint2(0x3ff80000, 0x41f00000))) == double2(1.5, 4294969344.0L));
  uint2 low, high;
  asuint(V(double2(-2, 4294969344.0L)), low, high);
  CHECK(uint4(low, high) == uint4(0, 0x80000000, 0xc0000000, 0x41f00000));
  CHECK(f32tof16(V(float4(1, -2, 65504, 0))) == uint4(0x3c00, 0xc000, 0x7bff, 0));
  CHECK(f16tof32(V(uint2(0xabcd3800, 0xc200))) == float2(0.5, -3));
}

//--- counting
TEST {
  CHECK(countbits(V(uint3(0, 0xf0f0, ~0u))) == uint3(0, 8, 32));
  CHECK(countbits(V(0xff000000ffull)) == 16 && countbits(V(int16_t(-1))) == 16);
  CHECK(reversebits(V(0x80000003u)) == 0xc0000001u && reversebits(V(uint16_t(6))) == 0x6000);
  CHECK(reversebits(V(0x100000001ull)) == 0x8000000080000000ull);
  CHECK(firstbitlow(V(uint3(0, 12, 0x80000000))) == uint3(~0u, 2, 31));
  CHECK(firstbitlow(V(uint64_t3(0, 1ull << 40, 8))) == uint3(~0u, 40, 3));
  CHECK(firstbitlow(V(uint16_t2(0, 0x8000))) == uint2(~0u, 15));
  CHECK(firstbithigh(V(uint3(0, 12, 0x80000001))) == uint3(~0u, 3, 31));
  CHECK(firstbithigh(V(int4(0, -1, -9, 9))) == uint4(~0u, ~0u, 3, 3));
  CHECK(firstbithigh(V(uint64_t3(0, (1ull << 40) + 1, 8))) == uint3(~0u, 40, 3));
  CHECK(firstbithigh(V(int64_t3(-1, -(1ll << 40), -9))) == uint3(~0u, 39, 3));
  CHECK(firstbithigh(V(int16_t3(-1, -9, 256))) == uint3(~0u, 3, 8));
}

//--- packed data
TEST {
  CHECK(AddUint64(V(uint4(~0u, 1, 5, 6)), V(uint4(2, 3, 7, 8))) == uint4(1, 5, 12, 14));
  CHECK(D3DCOLORtoUBYTE4(V(float4(1, 0.5, 0, 0.25))) == int4(0, 127, 255, 63));
  // A byte of zero in the reference is masked out.
  CHECK(msad4(V(0x04000201u), V(uint2(0x04030201, 0x08070605)), V(uint4(100, 0, 0, 0))) == uint4(100, 3, 6, 9));
  CHECK(dot4add_u8packed(V(0xff020304u), V(0x02010101u), V(1u)) == 520);
  CHECK(dot4add_i8packed(V(0xff020304u), V(0x02010101u), V(int(1))) == 8);
  CHECK(dot2add(V(half2(1, 2)), V(half2(3, 4)), V(0.5f)) == 11.5);
  CHECK(unpack_u8u32(V(0xff800201u)) == uint4(1, 2, 128, 255));
  CHECK(unpack_s8s32(V(0xff800201u)) == int4(1, 2, -128, -1));
  CHECK(unpack_u8u16(V(0xff800201u)) == uint16_t4(1, 2, 128, 255));
  CHECK(unpack_s8s16(V(0xff800201u)) == int16_t4(1, 2, -128, -1));
  CHECK(pack_u8(V(uint4(1, 0x102, 3, 255))) == 0xff030201u && pack_s8(V(int16_t4(-1, 2, 300, 4))) == 0x042c02ffu);
  CHECK(pack_clamp_u8(V(int4(-5, 300, 3, 4))) == 0x0403ff00u);
  CHECK(pack_clamp_s8(V(int4(-300, 300, -1, 4))) == 0x04ff7f80u);
}
