// The front end and the passes each fold constants, and the device computes the rest. A test that writes its inputs as
// V(x) checks all three when it is run with -DV=, -DV=copied and -DV=opaque.
#pragma once
#include "test.hlsli"

// A value that the passes know and the front end does not.
template <typename T> T copied(T value) { return value; }

template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };
template <typename Expected, typename Actual> bool has_type(Actual value) { return Same<Expected, Actual>::value; }
