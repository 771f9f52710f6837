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
  CHECK_CONTAINS(errors_of("bindery -T ps_6_0 a.hlsl -WX -rootsig-define NONE"), "'NONE' is not a macro");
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
