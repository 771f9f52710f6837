// The flags that tell of a compile, and those that choose the form of its messages.
#include "folder.hpp"

using namespace bindery::test;

TEST_CASE_FIXTURE(Folder, "-H lists each header with its depth, even if the compile fails") {
  write("a.hlsl", "#include \"b.hlsli\"\n#include <enable_if>\n#include \"c.hlsli\"\nvoid main() {}\n");
  write("b.hlsli", "#include \"c.hlsli\"\n");
  write("c.hlsli", "");
  const std::string trace = "; Opening file [./b.hlsli], stack top [0]\n; Opening file [./c.hlsli], stack top [1]\n";
  CHECK(output_of("bindery -T ps_6_0 a.hlsl -Fo a.dxil -H") == trace);
  CHECK(run("bindery -T ps_6_0 a.hlsl -E missing -Vi").output == trace);
}

TEST_CASE_FIXTURE(Folder, "a built-in header is no dependency, and gives way to one in an include folder") {
  write("a.hlsl", "#include <enable_if>\n");
  write("own/enable_if", "mine\n");
  CHECK(output_of("bindery -M a.hlsl") == "a.hlsl: a.hlsl\n");
  CHECK_CONTAINS(output_of("bindery -Po a.i a.hlsl -I own; cat a.i"), "mine");
}

TEST_CASE_FIXTURE(Folder, "a header in another case is found in an include folder") {
  write("a.hlsl", "#include <common\\light.hlsli>\n");
  write("own/Common/Light.hlsli", "");
  CHECK_CONTAINS(errors_of("bindery -M a.hlsl -I own"), "note: 'Common/Light.hlsli' differs only in letter case");
}

TEST_CASE_FIXTURE(ShaderFolder, "the steps of a compile are timed") {
  const std::string compile = "bindery -T ps_6_0 a.hlsl -Fo a.dxil ";
  CHECK_CONTAINS(output_of(compile + "-ftime-report"), "Front end");
  CHECK_CONTAINS(output_of(compile + "-ftime-trace"), "\"traceEvents\"");
  CHECK(output_of(compile + "-ftime-trace=a.json").empty());
  CHECK_CONTAINS(read("a.json"), "\"name\": \"Passes\"");
}

TEST_CASE_FIXTURE(Folder, "messages take the form that is asked for") {
  write("a.hlsl", "#warning here\n");
  const auto message = [&](const std::string &flag) { return run("bindery -M a.hlsl " + flag).errors; };
  CHECK_CONTAINS(message("-fdiagnostics-format=clang"), "a.hlsl:1:2: warning: here [-W");
  CHECK_CONTAINS(message("-fdiagnostics-format=msvc"), "a.hlsl(1,2): warning: here");
  CHECK_CONTAINS(message("-fdiagnostics-format=vi"), "a.hlsl +1:2: warning: here");
  CHECK_CONTAINS(message("-fno-diagnostics-show-option"), "warning: here\n");
}
