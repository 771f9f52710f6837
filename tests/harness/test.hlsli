// For tests that are executed. See docs/testing.md.
#pragma once

// For each line, whether a check there passed, and whether one failed.
RWStructuredBuffer<uint> test_results : register(u0, space7);
StructuredBuffer<int> test_numbers : register(t1, space7);

// A number from 0 to 255 that the compiler cannot know.
#define INPUT(number) test_numbers[number]

#if __HLSL_VERSION >= 2021
// Any scalar, vector or matrix that the compiler cannot know.
template <typename T> T opaque(T value) {
  T unknown = (T)INPUT(0);
  if (INPUT(1) != 0)
    unknown = value;
  return unknown;
}
#endif

#define CHECK(...) test_results[2 * __LINE__ + (all(__VA_ARGS__) ? 0 : 1)] = 1
#define CHECK_NEAR(actual, expected) CHECK(abs((actual) - (expected)) <= 1e-3 * (1 + abs(expected)))
#define FAIL() test_results[2 * __LINE__ + 1] = 1

#define TEST [numthreads(1, 1, 1)] void main()
