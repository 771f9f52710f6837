#include "folder.hpp"

using namespace bindery::test;

TEST_CASE_FIXTURE(ShaderFolder, "every spelling of a flag means the same") {
  write("flags.rsp", "-T ps_6_0\r\n@more.rsp");
  write("more.rsp", "-spirv \"-Fo\" -");
  const std::string expected = output_of("bindery -T ps_6_0 -spirv -Fo - a.hlsl");
  for (const std::string flags :
       {"-Tps_6_0 -spirv -Fo-", "/T ps_6_0 /spirv /Fo -", "/Tps_6_0 --spirv -Fo=-", "@flags.rsp",
        "-T vs_6_0 -Od -Fo x @flags.rsp -O3", "@flags.rsp '' -nologo -Ges -Qunused-arguments"})
    CHECK_MESSAGE(output_of("bindery a.hlsl " + flags) == expected, flags);
  CHECK(output_of("bindery @flags.rsp - <a.hlsl") == expected);
  CHECK(output_of("bindery @flags.rsp $PWD/a.hlsl") == expected);
}

TEST_CASE_FIXTURE(ShaderFolder, "a bad command line is refused with its cause") {
  const std::pair<std::string, std::string> cases[] = {
      {"a.hlsl", "no profile"},
      {"-T ps_6_0", "no input file"},
      {"'' @/dev/null", "no input file"},
      {"a.hlsl -T", "'-T' must be followed by PROFILE"},
      {"a.hlsl -T ps_3_0", "not 'ps_3_0'"},
      {"a.hlsl -T ms_6_0", "not 'ms_6_0'"},
      {"a.hlsl b.hlsl -T ps_6_0", "more than one input file"},
      {"b.hlsl -T ps_6_0", "cannot read 'b.hlsl'"},
      {"@b.rsp", "cannot read 'b.rsp'"},
      {"a.hlsl -T ps_6_0 -spriv", "did you mean '-spirv'?"},
      {"a.hlsl -T ps_6_0 -denorm ftz", "'-denorm' needs shader model 6.2"},
      {"a.hlsl -T ps_6_0 -Fo ''", "takes a file's name"},
      {"/Gch a.hlsl -T ps_6_0", "unsupported flag '/Gch'"},
      {"a.hlsl -T ps_6_0 -O4", "takes 0, 1, 2 or 3"},
      {"a.hlsl -T ps_6_0 -HV 2020", "one of 2016, 2017"},
      {"a.hlsl -T ps_6_0 -enable-16bit-types", "needs shader model 6.2"},
      {"a.hlsl -T ps_6_0 -fvk-t-shift 1 0", "only for SPIR-V"},
      {"a.hlsl -T ps_6_0 -Fd a.pdb", "needs '-Zi'"},
      {"a.hlsl -T ps_6_0 -Vn 'x;y' -Fh a.h", "takes an identifier"},
      {"a.hlsl -T ps_6_0 -spirv -fvk-b-shift -1 0", "takes a number"},
      {"a.hlsl -T ps_6_0 -spirv -fvk-bind-register x0 0 0 0", "a register, such as t0"},
      {"a.hlsl -T ps_6_0 -spirv -fvk-bind-register t0 0 0 0 -fvk-b-shift 1 0", "cannot be used with"},
      {"a.hlsl -T ps_6_0 -fcgl --explain", "needs a whole compile"},
  };
  for (const auto &[flags, message] : cases)
    CHECK_CONTAINS(errors_of("bindery " + flags), message);
}

TEST_CASE_FIXTURE(Folder, "--help and --version") {
  CHECK_CONTAINS(output_of("bindery --help"), "-fvk-b-shift N SPACE");
  CHECK(output_of("bindery") == output_of("bindery -help"));
  CHECK_CONTAINS(output_of("bindery --version"), "(LLVM 22.");
}

TEST_CASE_FIXTURE(Folder, "--map and --list") {
  const std::string mapping = output_of("bindery --map 'RWTexture2D<unorm float4>'");
  CHECK_CONTAINS(mapping, R"(target("dx.Texture", <4 x float>, 1, 0, 0, 2))");
  CHECK_CONTAINS(mapping, "VK_DESCRIPTOR_TYPE_STORAGE_IMAGE");
  CHECK_CONTAINS(output_of("bindery --map 'RWBuffer<int>' --json"), R"("format": "r32i")");
  CHECK_CONTAINS(output_of("bindery --map 'RWBuffer<int>' --json --convention=llvm20"), R"("format": "unknown")");
  CHECK_CONTAINS(output_of("bindery --map 'SubpassInput<float4>' --json"), R"("unavailable": )");
  CHECK_CONTAINS(errors_of("bindery --map 'RWTextur2D<float>'"), "did you mean 'RWTexture2D'?");
  CHECK_CONTAINS(output_of("bindery --list"), "An array of cube maps.");
  CHECK_CONTAINS(output_of("bindery --list --json"), R"("name": "TextureCubeArray")");
}

TEST_CASE_FIXTURE(Folder, "a message shows its line, and how its text got there") {
  write("a.hlsl", "#include \"b.hlsli\"\n");
  write("b.hlsli", "#define VALUE unknown\nfloat4 main() : SV_Target { return VALUE; }\n");
  const std::string messages = errors_of("bindery -T ps_6_0 a.hlsl");
  CHECK_CONTAINS(messages, "In file included from a.hlsl:1:");
  CHECK_CONTAINS(messages, "b.hlsli:2:36: error: ");
  CHECK_CONTAINS(messages, "return VALUE; }\n      |                                    ^");
  CHECK_CONTAINS(messages, "note: expanded from macro 'VALUE'");
  CHECK_FALSE(contains(messages, "\033["));
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -fcolor-diagnostics"), "\033[");
  CHECK(errors_of("bindery -T ps_6_0 a.hlsl -fcolor-diagnostics -fno-color-diagnostics") == messages);
  errors_of("bindery -T ps_6_0 a.hlsl -Fe messages");
  CHECK(read("messages") == messages);
}
