// The headers that need no -I.

//--- traits
// EXECUTE: -enable-16bit-types
// EXECUTE:
#include "test.hlsli"
#include <enable_if>
#include "type_traits"
TEST {
  hlsl::enable_if<true, int>::type chosen = 2.5 > opaque(1);
  CHECK(chosen == 1);
  CHECK(hlsl::is_arithmetic<half>::value && hlsl::is_arithmetic<uint64_t>::value);
  CHECK(!hlsl::is_arithmetic<bool>::value && !hlsl::is_arithmetic<float2>::value);
  CHECK(hlsl::is_signed<int>::value && hlsl::is_signed<double>::value && !hlsl::is_signed<uint>::value);
}

//--- slices
// EXECUTE:
#include "test.hlsli"
#include <vector_utils>
TEST {
  const int4 whole = opaque(int4(1, 2, 3, 4));
  const int2 middle = hlsl::slice<1, 2>(whole);
  CHECK(middle == int2(2, 3));
  CHECK(hlsl::slice<3>(whole) == int3(1, 2, 3));
}

//--- a language without templates
// COMPILE: -T ps_6_0 -HV 2018
#include <type_traits>
#include <vector_utils>
void main() {}
// CHECK: define void @main

//--- a header in another case
// VERIFY: -T ps_6_0
#include "../Values.HLSLI" // expected-error {{file not found}} expected-note {{'../values.hlsli' differs only in letter case}}
