// The .hlsl tests are worth something only if they can fail.
#include "test_case.hpp"

#include <doctest/doctest.h>

using namespace bindery::test;

TEST_CASE("a wrong .hlsl test fails, and says where") {
  const std::string execute = "// EXECUTE:\n#include \"test.hlsli\"\n";
  const std::pair<std::string, std::string> cases[] = {
      {"float x;", "no COMPILE, VERIFY or EXECUTE"},
      {"// COMPILE: -P -Fi -\nword", "patterns are missing"},
      {"// COMPILE: -P -Fi -\n// CHECK: other\nword", "t.hlsl:2:11: error: CHECK: expected string not found"},
      {"// COMPILE(A): -P -Fi -\n// A: word\n// CHECK: other\nword", "expected string not found"},
      {"// VERIFY: -M\n#error stop", "t.hlsl:2: unexpected error: stop"},
      {"// VERIFY: -M\n// expected-error {{stop}}\n#error stop", "t.hlsl:2: missing error: stop"},
      {execute + "TEST {\nCHECK(INPUT(1) == 1);\nCHECK(INPUT(2) == 3);\n}", "t.hlsl:5: failed: CHECK(INPUT(2)"},
      {execute + "TEST {\nCHECK(true);\nif (INPUT(0)) CHECK(true);\n}", "t.hlsl:5: never ran"},
      {execute + "TEST {\nCHECK(true);\nFAIL();\n}", "t.hlsl:5: failed"},
      {execute + "TEST {}", "no CHECK or EXPECT"},
      {execute + "// EXPECT b: 1 2\nRWBuffer<uint> b;\nTEST { b[0] = 1; }", "b: value 1 is 0, not 2"},
  };
  for (const auto &[text, reason] : cases) {
    const Outcome outcome = run_case(split_cases("t.hlsl", text)[0]);
    CHECK_MESSAGE(outcome.status == Outcome::Failed, text);
    CHECK(outcome.reason.c_str() == doctest::Contains(reason.c_str()));
  }
}
