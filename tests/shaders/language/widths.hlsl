// EXECUTE: -DV= -enable-16bit-types
// EXECUTE: -DV=copied -enable-16bit-types
// EXECUTE: -DV=opaque -enable-16bit-types
#include "../values.hlsli"

//--- 16 bits
TEST {
  CHECK(sizeof(half) == 2 && sizeof(int16_t3) == 6 && sizeof(min16float) == 2);
  CHECK(V(uint16_t(65535)) + V(uint16_t(2)) == uint16_t(1));
  CHECK(V(int16_t(32767)) + V(int16_t(1)) == int16_t(-32768));
  CHECK(V(uint16_t(65535)) + V(2u) == 65537);
  CHECK((int)V(int16_t(-2)) == -2 && (int)V(uint16_t(65534)) == 65534 && (uint)V(int16_t(-2)) == 0xfffffffeu);
  CHECK((int16_t)V(0x18001u) == -32767);
  CHECK(V(int16_t(-7)) / V(int16_t(2)) == -3 && V(int16_t(-8)) >> V(int16_t(17)) == -4);
  CHECK(V(half(2048)) + V(half(0.5)) == half(2048));
  CHECK(asuint16(V(half(1.5))) == 0x3e00 && (float)V(half(0.1)) == 0.0999755859375f);
  CHECK(V(half3(1, 2, 3)) * 0.5 == half3(0.5, 1, 1.5));
  CHECK(has_type<half>(V(half(1)) * 2.0) && has_type<float>(V(half(1)) * 2.0f) && has_type<half>(1.0h));
  CHECK(mul(V(half2x2(1, 2, 3, 4)), V(half2(1, 1))) == half2(3, 7));
}

//--- 64 bits
TEST {
  CHECK(V(0xffffffffull) + V(1ull) == 0x100000000ull && V(0x100000001ull) * V(3u) == 0x300000003ull);
  CHECK(V(1ull) << V(40u) == 0x10000000000ull && V(1ull) << V(65u) == 2 && V(-1024ll) >> V(4) == -64);
  CHECK(V(-10000000000ll) / V(3ll) == -3333333333ll && V(-10000000000ll) % V(3ll) == -1);
  CHECK(V(0xffffffffffffffffull) / V(2ull) == 0x7fffffffffffffffull && V(0xffffffffffffffffull) > V(1ull));
  CHECK((int64_t)V(int(-1)) == -1ll && (int64_t)V(0xffffffffu) == 4294967295ll);
  CHECK((uint64_t)V(int(-1)) == 0xffffffffffffffffull && (uint)V(0x123456789ull) == 0x23456789u);
  CHECK((bool)V(0x100000000ull) && V(int(-1)) + V(0ll) < 0);
  CHECK(V(16777216.0L) + V(1.0L) == 16777217.0L && (float)V(16777217.0L) == 16777216.0f);
  CHECK((int64_t)V(-5e15L) == -5000000000000000ll && (double)V(1ull << 63) == 9223372036854775808.0L);
  CHECK((uint64_t)V(1e19L) == 10000000000000000000ull);
  CHECK(V(double2(1, 3)) / V(double2(4, 2)) == double2(0.25, 1.5));
}
