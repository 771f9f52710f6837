// An intrinsic that has a formula for any target is a constant expression, like one that has an evaluation of its own.
// VERIFY: -T lib_6_3
// VERIFY: -T lib_6_3 -spirv -fspv-target-env=universal1.5

static const int minus_three = -3;
static const int2 pair = {-4, 9};
static const float a_quarter = 0.25;
export void any_function() {}

//--- integers
float literal_length[abs(-3)], typed_length[abs(minus_three)];
_Static_assert(sizeof(literal_length) == 12 && sizeof(typed_length) == 12, "");
_Static_assert(clamp(minus_three, 1, 5) == 1 && mad(minus_three, 2, 10) == 4 && sign(minus_three) == -1, "");
_Static_assert(abs(pair).x == 4 && clamp(pair, 0, 5).y == 5, "");

//--- floats
_Static_assert(lerp(2.f, 6.f, a_quarter) == 3 && saturate(8 * a_quarter) == 1 && step(0.5, a_quarter) == 0, "");

//--- a function that mixes components is not worked out from one of them
static const float2 side = {3, 4};
float a[int(length(side))];      // expected-error {{constant}}
float b[int(normalize(side).x)]; // expected-error {{constant}}

//--- nor is one that depends on other lanes
float a[WaveActiveSum(minus_three)]; // expected-error {{constant}}
