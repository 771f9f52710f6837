//--- the folders of all including files are searched
// COMPILE: -P -Fi -
// CHECK: outer_first
// CHECK: inner_once
// CHECK: from_outer
// CHECK: from_main
// CHECK-NOT: inner_once
#include "outer/outer.hlsli"
#include "outer/../outer/inner/inner.hlsli"

//--- a missing header ends the messages
// VERIFY: -M
#include "missing.hlsli" // expected-error {{'missing.hlsli' file not found}}
#error noise
