#include "samples.hpp"

#include "container/debug_record.hpp"
#include "container/disassemble.hpp"

using namespace bindery;
using namespace bindery::container;
using namespace bindery::test;
using directx::Bytes;
using llvm::StringRef;

TEST_CASE("a debug file has the sources, the defines and the hash") {
  const std::string file = debug_file();
  const ProgramDatabase database = unwrap(container_in_program_database(file));
  for (const std::string &bytes : {file, database.container}) {
    const DebugRecord record = unwrap(read_debug_record(bytes));
    CHECK(record.is_full);
    REQUIRE(record.sources.size() == 1);
    CHECK(record.sources[0].contents == pixel_source);
    CHECK(llvm::is_contained(record.arguments, ArgumentPair{"D", "N=1"}));
    CHECK(record.profile == "ps_6_0");
    CHECK(record.name == "out");
    CHECK(record.hash.substr(4) == llvm::toStringRef(database.hash).str());
  }
  CHECK(unwrap(read_debug_record(part_of(database.container, "ILDB"))).entry_point == "main");
  CHECK(!unwrap(read_debug_record(pixel_shader())).is_full);
}

TEST_CASE("SRCI and VERS are read back") {
  const std::vector<NamedFile> sources{{"main.hlsl", pixel_source}, {"folder/empty.h", ""}};
  const std::vector<ArgumentPair> arguments{{"T", "cs_6_6"}, {"E", "run"}, {"Zs", ""}, {"", "main.hlsl"}};
  const Bytes version = Bytes().halves(1, 9).words(2, 77, 8).append({"abc\0own\0", 8});
  const DebugRecord record = unwrap(read_debug_record(
      directx::write_container({{"SRCI", {source_info_part(sources, arguments)}}, {"VERS", version}})));
  CHECK(record.sources == sources);
  CHECK(record.arguments == arguments);
  CHECK(record.entry_point == "run");
  CHECK(!record.is_full);
  const CompilerVersion found = record.version.value_or(CompilerVersion());
  CHECK(std::tie(found.major, found.minor, found.flags, found.commit_count, found.commit, found.custom) ==
        std::tuple(1, 9, 2U, 77U, "abc", "own"));
}

TEST_CASE("PDBI has sources, libraries and the whole program") {
  const std::pair<uint32_t, Bytes> sections[] = {
      {1, Bytes().append({"a.h\0int\0lib\0Zs\0\0", 16})},
      {2, Bytes().words(1, 0, 2, 12, 15)},
      {5, Bytes().append("pdb.DXBC")},
      {0x10001,
       Bytes().words(1, 44, /*lists*/ 0, 0, 2, /*hash*/ 0, 0, /*name*/ 8, /*toolchain*/ 7, 0, 0, /*program*/ 4, 4)},
      {0x10002, Bytes().words(1, 8, 0, 4)},
      {0x10003, Bytes().words(1, 12, 8, 0, 3)}};
  Bytes tables = Bytes().words(0x10, std::size(sections)), contents;
  for (const auto &[kind, bytes] : sections) {
    tables.words(8 + 4 * std::size(sections) + contents.size());
    contents.words(kind, bytes.size()).append(bytes.data);
  }
  tables.append(contents.data);
  const DebugRecord record = unwrap(read_debug_record(directx::write_container(
      {{"PDBI", Bytes().halves(0, 0).words(tables.size(), tables.size()).append(tables.data)}})));
  CHECK(record.sources == std::vector<NamedFile>{{"a.h", "int"}});
  CHECK(record.libraries == std::vector<NamedFile>{{"lib", "pdb"}});
  CHECK(record.arguments == std::vector<ArgumentPair>{{"Zs", ""}});
  CHECK(record.whole_dxil == "DXBC");
  CHECK(record.toolchain == 7);
}

TEST_CASE("flags are paired with their values") {
  CHECK(argument_pairs({"/T", "ps_6_0", "-DA=1", "-HV2021", "-O3", "-unknown", "/src/a.hlsl"}) ==
        std::vector<ArgumentPair>{
            {"T", "ps_6_0"}, {"D", "A=1"}, {"HV", "2021"}, {"O3", ""}, {"unknown", ""}, {"", "/src/a.hlsl"}});
}

TEST_CASE("a disassembly starts as -Fc does") {
  const auto comments = [](StringRef listing) { return listing.split("\n\n").first.str(); };
  CHECK(comments(unwrap(disassemble(pixel_shader()))) == comments(compiled(pixel_source, {"-T", "ps_6_0"}, "-Fc")));
  CHECK(comments(unwrap(disassemble(library()))) == comments(compiled(library_source, {"-T", "lib_6_3"}, "-Fc")));
}

TEST_CASE("only code that is known to be intact is listed") {
  const std::string program = part_of(pixel_shader(), "DXIL");
  for (const std::string &bytes : {pixel_shader(), debug_file()})
    CHECK(StringRef(unwrap(disassemble(bytes))).contains("; CBufferLoadLegacy"));
  for (const std::string &bytes : {program, program.substr(24)})
    CHECK(StringRef(unwrap(disassemble(bytes))).ends_with("shows that it is intact.\n"));
  CHECK(StringRef(unwrap(disassemble(debug_file()))).contains("!DILocation("));
}
