// A loop is counted by any side of its test that ends it, so that it can be unrolled.
// COMPILE: -T cs_6_0 -spirv
// COMPILE: -T cs_6_0 -spirv -Od
// CHECK-NOT: {{OpLoop[M]erge}}
// EXECUTE:
// DATA limits: 1 1 0 1 1 1 1 1
// EXPECT counts: 2 3 3 3
StructuredBuffer<uint> limits;
RWStructuredBuffer<uint> counts;

[numthreads(1, 1, 1)] void main() {
  [unroll] for (int i = 0; i < 4 && limits[i]; ++i)
    ++counts[0];
  [unroll] for (int j = 0; limits[j + 3] && j < 3; ++j)
    ++counts[1];
  const bool is_on = limits[0];
  [unroll] for (int k = 0; is_on && k < 3 && limits[k + 4]; ++k)
    ++counts[2];
  [unroll] for (int n = 0;; ++n) {
    if (n == 3 || !limits[n + 3])
      break;
    ++counts[3];
  }
}
