// The flags that choose what is in a DXIL container.
#include "folder.hpp"

#include <cstring>
#include <map>

using namespace bindery::test;

namespace {

using Parts = std::map<std::string, std::string>;

struct ContainerFolder : Folder {
  ContainerFolder() {
    write("a.hlsl",
          "#define FIRST \"CBV(b0)\"\n#define BOTH FIRST \", SRV(t0)\"\ncbuffer Frame { float brightness; };\n"
          "[RootSignature(FIRST)] float main() : SV_Target { return brightness; }\n");
  }

  Parts parts(const std::string &flags) const {
    constexpr std::size_t part_count = 28;
    const std::string bytes = output_of("bindery -T ps_6_0 a.hlsl -Fo - " + flags);
    const auto word = [&](std::size_t offset) {
      std::uint32_t value = 0;
      std::memcpy(&value, &bytes.at(offset), sizeof(value));
      return value;
    };
    Parts found;
    for (std::uint32_t i = 1; i <= word(part_count); ++i) {
      const std::uint32_t start = word(part_count + 4 * i);
      found[bytes.substr(start, 4)] = bytes.substr(start + 8, word(start + 4));
    }
    return found;
  }
};

} // namespace

TEST_CASE_FIXTURE(ContainerFolder, "-rootsig-define and -Qstrip_rootsignature") {
  CHECK(parts("-rootsig-define FIRST").at("RTS0") == parts("").at("RTS0"));
  CHECK(parts("-rootsig-define BOTH").at("RTS0").size() > parts("").at("RTS0").size());
  CHECK(parts("'-DBARE=CBV(b0), SRV(t0)' -rootsig-define BARE").at("RTS0") ==
        parts("'-DTEXT=\"CBV(b0), SRV(t0)\"' -rootsig-define TEXT").at("RTS0"));
  CHECK_FALSE(parts("-Qstrip_rootsignature").contains("RTS0"));
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -Werror=rootsig-define -rootsig-define NONE"),
                 "'NONE' is not a macro");
  CHECK(parts("-rootsig-define NONE").at("RTS0") == parts("").at("RTS0"));
}

TEST_CASE_FIXTURE(ContainerFolder, "-Qstrip_reflect") {
  CHECK(parts("").contains("STAT"));
  CHECK_FALSE(parts("-Qstrip_reflect").contains("STAT"));
}

TEST_CASE_FIXTURE(ContainerFolder, "-all-resources-bound") {
  const std::string flag = "i32 0, i64 256}";
  CHECK_CONTAINS(output_of("bindery -T ps_6_0 a.hlsl -all-resources-bound"), flag);
  CHECK_FALSE(contains(output_of("bindery -T ps_6_0 a.hlsl"), flag));
}

TEST_CASE_FIXTURE(ContainerFolder, "where the tables of -Zi go") {
  CHECK_FALSE(parts("").contains("ILDB"));
  CHECK(parts("-Zi").contains("ILDB"));
  CHECK_FALSE(parts("-Zi -Qstrip_debug").contains("ILDB"));
  CHECK(parts("-Zi -Qembed_debug -Fd a.pdb").contains("ILDB"));

  const Parts apart = parts("-Zi -Fd b.pdb");
  CHECK_FALSE(apart.contains("ILDB"));
  CHECK_CONTAINS(apart.at("ILDN").substr(4), "b.pdb");
  CHECK(contains(read("b.pdb"), "ILDB"));

  output_of("mkdir symbols");
  const std::string name = parts("-Zi -Fd symbols/").at("ILDN").substr(4);
  CHECK(output_of("ls symbols") == name.substr(0, name.find('\0')) + "\n");
}

TEST_CASE_FIXTURE(ContainerFolder, "older validators get their own forms of the parts") {
  // PSV0 starts with the size of its runtime information, which tells its version.
  for (const auto &[version, size] : {std::pair{"1.5", 36}, {"1.6", 48}, {"1.7", 48}, {"1.8", 52}, {"0.0", 52}})
    CHECK(parts(std::string("-validator-version ") + version).at("PSV0").at(0) == size);
  CHECK(parts("-validator-version 1.6").at("OSG1").size() == 50);
  CHECK(parts("-validator-version 1.7").at("OSG1").size() == 52);
}

TEST_CASE_FIXTURE(ContainerFolder, "-Fre, -Frs and -Fsh get their parts even if they are stripped") {
  const Parts whole = parts("");
  CHECK(!parts("-Qstrip_reflect -Qstrip_rootsignature -Fre re -Frs rs -Fsh sh").contains("STAT"));
  CHECK(read("re").substr(8) == whole.at("STAT"));
  CHECK(read("rs").ends_with(whole.at("RTS0")));
  CHECK(read("rs") == output_of("bindery -T rootsig_1_1 -E FIRST a.hlsl -Fo -"));
  CHECK(read("rs") == output_of("bindery -T ps_6_0 a.hlsl -extractrootsignature -Fo -"));
  CHECK(read("sh") == parts("-Qstrip_reflect").at("HASH"));
}

TEST_CASE_FIXTURE(ContainerFolder, "version 1.0 of a root signature has no flags") {
  const std::string newer = parts("-force-rootsig-ver rootsig_1_1").at("RTS0");
  const std::string older = parts("-force-rootsig-ver rootsig_1_0").at("RTS0");
  CHECK(newer == parts("").at("RTS0"));
  CHECK(older[0] == 1);
  CHECK(older.size() == newer.size() - 4);
  CHECK(output_of("bindery -T rootsig_1_0 -E FIRST a.hlsl -Fo -").ends_with(older));
}

TEST_CASE_FIXTURE(ContainerFolder, "a root signature from a file must serve the shader") {
  write("roots.hlsl",
        R"x(#define RICH "RootConstants(num32BitConstants=1, b0), DescriptorTable(UAV(u0), SRV(t1)), StaticSampler(s0)"
                          #define HIDDEN "CBV(b0, visibility=SHADER_VISIBILITY_VERTEX)")x");
  for (const std::string version : {"rootsig_1_0", "rootsig_1_1"}) {
    output_of("for name in RICH HIDDEN; do bindery -T " + version +
              " -E $name roots.hlsl -Fo $name; done\n"
              "bindery -T ps_6_0 a.hlsl -Fo code; bindery -dumpbin code -verifyrootsignature RICH");
    CHECK(read("RICH").ends_with(parts("-setrootsignature RICH").at("RTS0")));
    CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -setrootsignature HIDDEN"), "does not give this stage 'b0'");
    CHECK_CONTAINS(errors_of("bindery code -verifyrootsignature HIDDEN"), "does not give this stage 'b0'");
  }
}

TEST_CASE_FIXTURE(ContainerFolder, "-dumpbin lists a container, and changes its parts") {
  write("secret", "odd");
  output_of("bindery -T ps_6_0 a.hlsl -Zi -Fo debug; bindery -T ps_6_0 a.hlsl -Fo plain");
  CHECK_CONTAINS(output_of("bindery -dumpbin plain"), "dx.op.storeOutput");
  CHECK(output_of("bindery -dumpbin debug -Qstrip_debug -Fo - -Fd ./").size() < read("debug").size());
  CHECK_CONTAINS(output_of("bindery -dumpbin *.pdb"), "dx.op.storeOutput");
  CHECK(output_of("bindery -dumpbin plain -setprivate secret -Fo private; bindery -dumpbin private -getprivate -") ==
        "odd");
  CHECK(output_of("bindery -dumpbin private -Qstrip_priv -Fo -") == read("plain"));
  CHECK(output_of("bindery -dumpbin plain -Qstrip_rootsignature -Fo -") ==
        output_of("bindery -T ps_6_0 a.hlsl -Qstrip_rootsignature -Fo -"));
  CHECK_CONTAINS(errors_of("head -c 99 plain >short; bindery -dumpbin short"), "the container is truncated");
}

TEST_CASE_FIXTURE(ContainerFolder, "--link-version copies the compiler version of another container") {
  write("library.hlsl", "export float one() { return 1; }");
  // A debug file is the only container of ours that has a version.
  output_of("bindery -T ps_6_0 a.hlsl -Zi -Fd versioned -Fo plain");
  CHECK(output_of("bindery -T lib_6_3 library.hlsl -Fo -").find("VERS") == std::string::npos);
  CHECK(contains(output_of("bindery -T lib_6_3 library.hlsl --link-version versioned -Fo -"), "VERS"));
  CHECK_CONTAINS(errors_of("bindery -T lib_6_3 library.hlsl --link-version plain"), "compiler version");
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -exports main"), "a library profile");
  CHECK_CONTAINS(errors_of("bindery -T lib_6_3 library.hlsl -exports =one"), "a list such as");
}

TEST_CASE_FIXTURE(ContainerFolder, "-Zss hashes the sources too") {
  const std::string code = parts("-Zi -Zsb").at("HASH"), sources = parts("-Zs -Zss").at("HASH");
  CHECK(code[0] == 0);
  CHECK(sources[0] == 1);
  write("a.hlsl", read("a.hlsl") + "// A remark\n");
  CHECK(parts("-Zi").at("HASH") == code);
  CHECK(parts("-Zs -Zss").at("HASH") != sources);
}

TEST_CASE_FIXTURE(ContainerFolder, "-recompile needs nothing but the debug information") {
  for (const std::string flags : {"-Zi -Fd pdb", "-Zs -Fd pdb", "-Zi -Fo pdb"}) {
    write("src/b.hlsl", "#include \"../inc/scale.h\"\n#include <name.h>\n"
                        "float4x4 m; float4 NAME(float4 v : V) : SV_Target { return mul(m, v) * SCALE * MORE; }");
    write("inc/scale.h", "#define SCALE 3\n");
    write("inc/name.h", "#define NAME shade\n");
    const std::string compile = "bindery -T ps_6_2 -E shade -Zpr -O2 -D MORE=5 -I inc src/b.hlsl ";
    output_of(compile + "-Fsh before -Fo code " + flags + "; rm -r src inc");
    output_of("bindery -recompile pdb -Fsh after -Fo again");
    CHECK(read("after") == read("before"));
  }
  CHECK(!parts("-Zs").contains("ILDB"));
  CHECK(parts("-Zs").contains("ILDN"));
}
