// EXECUTE:
#include "../values.hlsli"

TEST {
  CHECK(0x1F == 31 && 017 == 15 && 0XaBu == 171 && 'a' == 97 && '\n' == 10);
  CHECK(1e2 == 100 && .5 == 0.5f && 5. == 5 && 25e-2f == 0.25 && 1.5h == 1.5 && 1.F == 1);
  CHECK(has_type<uint>(1u) && has_type<float>(1.0f) && has_type<double>(1.0L) && has_type<uint64_t>(1ull));
  CHECK(has_type<int64_t>(1ll) && has_type<int>(1) && has_type<float>(1.0));
  CHECK(1.xxx == int3(1, 1, 1));
  CHECK(0.5.xx == float2(0.5, 0.5));
  CHECK(2.0f.xxxx + (3).rrrr == 5);
  CHECK(isinf(1.#INF));
  // A literal takes the type of what it meets.
  CHECK(opaque(1.0L) * 0.1 == 0.1L);
  CHECK(opaque(1ull) + 0xffffffff == 0x100000000ull);
  CHECK(opaque(0xffffffffu) == -1 && opaque(-1) < 0);
  CHECK((opaque(true) ? 1 : 2) / 2.0 == 0.5);
  CHECK((opaque(false) ? 1 : -2) / 2 == -1);
  CHECK(1 << opaque(31u) == 0x80000000u);
  // So does a function of literals.
  const double root = sqrt(2.0), e = exp(1.0), angle = radians(90.0), chosen = sqrt(opaque(true) ? 4.0 : 9.0);
  CHECK(root == 1.4142135623730951L && abs(e - 2.718281828459045L) < 1e-14L && angle == 1.5707963267948966L);
  CHECK(chosen == 2 && floor(16777217.5) - 16777216 == 1 && abs(-3) / 2 == 1 && max(0x100000000, 1) == 1ull << 32);
  CHECK(smoothstep(0.0, 4.0, 2) == 0.5 && select(opaque(false), 1, -7) / 2 == -3 && tanh(0.0) == 0);
  const min16float low = INPUT(1);
  CHECK(has_type<min16float>(low * sqrt(2.0)) && has_type<float>(low * sqrt(2)));
  CHECK(sizeof(min16float) == 2 && sizeof(min16int[3]) == 6 && sizeof(min16float3) == 12);
  const int least = -2147483648;
  CHECK(least < 0 && least - 1 == opaque(2147483647));
  CHECK(sizeof(float3) == 12 && sizeof(double2x2) == 32 && sizeof(bool) == 4 && sizeof(least) == 4);
}
