#include "folder.hpp"

using namespace bindery::test;

TEST_CASE_FIXTURE(ShaderFolder, "-Fo and -Fc") {
  CHECK(output_of("bindery -T ps_6_0 a.hlsl -Fo a.dxil -Fc a.txt").empty());
  CHECK(read("a.dxil").starts_with("DXBC"));
  CHECK(read("a.txt") == output_of("bindery -T ps_6_0 a.hlsl"));
  CHECK(output_of("bindery -T ps_6_0 a.hlsl -spirv -Fo -").starts_with("\x03\x02\x23\x07"));
  CHECK_CONTAINS(output_of("bindery -T ps_6_0 a.hlsl -spirv"), "OpEntryPoint Fragment");
}

TEST_CASE_FIXTURE(ShaderFolder, "-Fh holds the code, as C and as C++") {
  write("print.c", "#include \"a.h\"\n#include <stdio.h>\nint main(void) { fwrite(NAME, 1, sizeof NAME, stdout); }\n");
  const std::string code = output_of("bindery -T ps_6_0 a.hlsl -Fo - -Fh a.h");
  CHECK(output_of("cc -Wall -Werror -DNAME=g_main print.c; ./a.out") == code);
  CHECK(output_of("bindery -T ps_6_0 a.hlsl -Fh a.h -Vn code; c++ -Wall -Werror -DNAME=code print.c; ./a.out") == code);
}

TEST_CASE_FIXTURE(ShaderFolder, "-P gives text that compiles to the same code") {
  write("b.hlsl", "#pragma pack_matrix(row_major)\n#include <a.hlsl>\n");
  write("c.hlsl", "#include \"b.hlsl\"\nTYPE m;\nfloat4 other() : SV_Target { return m[1]; }\n");
  output_of("bindery -P c.hlsl -I . -DTYPE=float4x4; bindery -P -Fi named c.hlsl -I . -DTYPE=float4x4");
  CHECK(read("c.i") == read("named"));
  CHECK(output_of("bindery -T ps_6_0 -E other -Fo - c.i") ==
        output_of("bindery -T ps_6_0 -E other -Fo - c.hlsl -I. -DTYPE=float4x4"));
}

TEST_CASE_FIXTURE(ShaderFolder, "-I folders are searched in order, after the including file's") {
  write("first/x.hlsli", "first");
  write("second/x.hlsli", "second");
  write("b.hlsl", "#include \"x.hlsli\"\n");
  CHECK_CONTAINS(output_of("bindery -P -Fi - b.hlsl -I missing -I second -I first"), "\nsecond\n");
  write("x.hlsli", "beside");
  CHECK_CONTAINS(output_of("bindery -P -Fi - b.hlsl -I second"), "\nbeside\n");
}

TEST_CASE_FIXTURE(ShaderFolder, "dependencies are escaped for Make and Ninja") {
  write("my headers/$é#.hlsli", "");
  write("b.hlsl", "#include \"my headers/$é#.hlsli\"\n#include \"my headers/$é#.hlsli\"\n#include \"a.hlsl\"\n");
  const std::string prerequisites = " b.hlsl \\\n my\\ headers/$$é\\#.hlsli \\\n a.hlsl\n";
  CHECK(output_of("bindery -M b.hlsl") == "b.hlsl:" + prerequisites);
  output_of("bindery -T ps_6_0 b.hlsl -MD -Fo 'b 1'; bindery -T ps_6_0 b.hlsl -MF rule -Fh b.h");
  CHECK(read("b.d") == "b\\ 1:" + prerequisites);
  CHECK(read("rule") == "b.h:" + prerequisites);
  CHECK(has("b 1"));
}

TEST_CASE_FIXTURE(ShaderFolder, "a rule names only files, and only those that it can") {
  CHECK(output_of("echo '#include \"a.hlsl\"' | bindery -T ps_6_0 - -Fo out -MF -") == "out: a.hlsl\n");
  for (const std::string name : {"'a\nb: c'", "'a\\'"})
    CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -MF - -Fo " + name), "a rule for Make cannot name");
}

TEST_CASE_FIXTURE(ShaderFolder, "an entry point's name stays a name in a header, and text in JSON") {
  CHECK(output_of("bindery -T lib_6_3 a.hlsl -Fh - -E 'a::b[1];'").starts_with("const unsigned char g_a__b_1__[] = {"));
  CHECK_CONTAINS(output_of("bindery -T ps_6_0 a.hlsl -spirv --reflect - -fspv-entrypoint-name 'a\"\\\n\xFF'"),
                 "\"name\": \"a\\\"\\\\\\n\uFFFD\"");
}

TEST_CASE_FIXTURE(ShaderFolder, "-P says which outputs it does not write") {
  CHECK_CONTAINS(run("bindery -P a.hlsl -Fo out").errors, "warning: '-Fo' writes nothing with '-P'");
  CHECK(output_of("ls") == "a.hlsl\na.i\n");
}

TEST_CASE_FIXTURE(Folder, "reflection that would fill the memory is refused") {
  write("a.hlsl", "Texture2D images[2000000000];\nfloat4 main() : SV_Target { return images[5].Load(0); }\n");
  const std::string command = "bindery -T ps_6_0 -spirv a.hlsl -fspv-flatten-resource-arrays -Fo out";
  output_of(command);
  for (const std::string flag : {" --explain", " --reflect -"})
    CHECK_CONTAINS(errors_of(command + flag), "a.hlsl:1:11: error: reflection is limited to 524288");
}

TEST_CASE_FIXTURE(ShaderFolder, "outputs appear whole, all together, or not at all") {
  write("out", "old");
  errors_of("bindery -T ps_6_0 a.hlsl -E missing -Fo out -MF rule");
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -Fo out -Fh missing/a.h"), "cannot write 'missing/a.h'");
  CHECK(read("out") == "old");
  CHECK(output_of("ls") == "a.hlsl\nout\n");
}

TEST_CASE_FIXTURE(ShaderFolder, "a link or a pipe is written through, not replaced") {
  write("real", "old");
  output_of("ln -s real link; bindery -T ps_6_0 a.hlsl -Fo link; test -L link");
  CHECK(read("real").starts_with("DXBC"));
  CHECK(output_of("mkfifo pipe; bindery -T ps_6_0 a.hlsl -Fo pipe & cat pipe; wait; test -p pipe") == read("real"));
}

TEST_CASE_FIXTURE(Folder, "the folder does not change the bytes") {
  output_of("cp -r \"$project/examples\" one; mkdir two; cp -r one two/deeper");
  for (const std::string flags : {"", "-spirv", "-Zi", "-Zi -spirv"}) {
    const std::string command = "; bindery -T ps_6_0 -E pixel mesh.hlsl -Fo - " + flags;
    CHECK_MESSAGE(output_of("cd one" + command) == output_of("cd two/deeper" + command), flags);
  }
}

TEST_CASE_FIXTURE(Folder, "files as people save them give the same bytes") {
  write("sub folder/é.hlsli", "\xEF\xBB\xBF#define TWO \\\r\n 2");
  const std::string body = "float4 main(float4 color : COLOR) : SV_Target { return color * TWO; }";
  std::string wide = "\xFF\xFE";
  for (const char c : "#define TWO 2\r\n" + body)
    wide += {c, '\0'};
  write("clean.hlsl", "#define TWO 2\n" + body + "\n");
  const std::string expected = output_of("bindery -T ps_6_0 -spirv -Fo - clean.hlsl");
  for (const std::string &text :
       {"#define TWO \\\r\n2\r\n" + body + "\r\n", "\xEF\xBB\xBF#define TWO 2\n" + body, wide,
        "#define TWO 2 // caf\xE9\n/* \xA9 */" + body, "#include \"sub folder\\é.hlsli\"\n" + body}) {
    write("my shadér.hlsl", text);
    CHECK_MESSAGE(output_of("bindery -T ps_6_0 -spirv -WX -Fo - 'my shadér.hlsl'") == expected, text);
  }
}

TEST_CASE_FIXTURE(ShaderFolder, "--batch compiles every row, whatever fails, and prints in order") {
  write("bad.hlsl", "#error stop\n");
  std::string rows = "# A comment\r\r\nbad.hlsl -Fo bad\r\n";
  for (int i = 0; i < 20; ++i)
    rows += "a.hlsl -Fo \"out " + std::to_string(i) + (i % 2 == 0 ? "\"\n" : "\" -spirv\n");
  write("rows", rows + "a.hlsl --list\n");
  const std::string messages = errors_of("bindery --batch rows -j 4 -T ps_6_0");
  CHECK_CONTAINS(messages, "bad.hlsl:1:2: error: stop");
  CHECK_CONTAINS(messages, "rows:3: note: in the compile of this row\nbindery: error: '--list' cannot be part");
  CHECK_CONTAINS(messages, "2 of 22 compiles failed");
  CHECK_FALSE(has("bad"));
  const std::string alone[] = {output_of("bindery -T ps_6_0 a.hlsl -Fo -"),
                               output_of("bindery -T ps_6_0 a.hlsl -Fo - -spirv")};
  for (int i = 0; i < 20; ++i)
    CHECK(read("out " + std::to_string(i)) == alone[i % 2]);
  CHECK(errors_of("bindery --batch rows -j1 -T ps_6_0") == messages);
}

// An older SPIRV-Tools cannot list such a module, so its bytes are searched.
TEST_CASE_FIXTURE(ShaderFolder, "-fspv-enable-maximal-reconvergence") {
  const std::string command = "bindery -T ps_6_0 a.hlsl -spirv -Fo - ";
  CHECK(contains(output_of(command + "-fspv-enable-maximal-reconvergence"), "SPV_KHR_maximal_reconvergence"));
  CHECK_FALSE(contains(output_of(command), "SPV_KHR_maximal_reconvergence"));
}

// The sanitizers need far more address space than these limits leave.
#if !IS_SANITIZED
TEST_CASE_FIXTURE(ShaderFolder, "a batch takes fewer threads if there is no room for all") {
  std::string rows;
  for (int i = 0; i < 8; ++i)
    rows += "-T ps_6_0 a.hlsl -Fo " + std::to_string(i) + "\n";
  write("rows", rows);
  for (const std::string kilobytes : {"2000000", "250000"}) {
    output_of("rm -f 7; ulimit -v " + kilobytes + "; bindery --batch rows -j8");
    CHECK(has("7"));
  }
}
#endif
