#include "../driver/folder.hpp"

using namespace bindery::test;

namespace {

/// The script `other` compiles with OFFSET defined, and stands for a compiler that gets something wrong.
struct ComparisonFolder : Folder {
  explicit ComparisonFolder(const std::string &offset) {
    write("a.hlsl", R"(#ifndef OFFSET
      #define OFFSET 0
      #endif
      struct Item { float3 position; row_major float2x2 turn; uint count; };
      cbuffer Constants { float scale; };
      Texture2D<float3> colors : register(t0, space99);
      RaytracingAccelerationStructure unused;
      RWStructuredBuffer<Item> items;
      [numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {
        items[i].turn._m10 = scale * colors[uint2(i, items[i].count)].z + OFFSET;
      })");
    write("other", "#!/bin/sh\nexec bindery -DOFFSET=" + offset + " \"$@\"\n");
  }

  Run compare(const std::string &flags = "") const {
    return run("chmod +x other; " BUILD_FOLDER "/tests/compare/compare-compilers bindery ./other --runs=1 " + flags +
               " -T cs_6_0 a.hlsl");
  }
};

} // namespace

TEST_CASE("results within the tolerance agree") {
  const Run result = ComparisonFolder("0.0001").compare();
  CHECK(result.status == 0);
  CHECK_CONTAINS(result.output, "8 values written, 0 not finite, 0 different");
}

TEST_CASE("a difference is reported with its place") {
  const Run result = ComparisonFolder("0.5").compare("'--data=Constants:float 0'");
  CHECK(result.status == 1);
  CHECK_CONTAINS(result.output, "items differs in 8 values, first at byte 24: 0.000000e+00 and 5.000000e-01");
}

TEST_CASE("another binding is a difference") {
  const Run result = ComparisonFolder("0 -Dspace99=space98").compare();
  CHECK(result.status == 1);
  CHECK_CONTAINS(result.output, "set 98, binding 128 is not in the reflection");
}

TEST_CASE("what cannot be compared does not pass") {
  CHECK(ComparisonFolder("unknown").compare().status == 2);
  CHECK(ComparisonFolder("0").compare("--data=absent:1").status == 2);
}
