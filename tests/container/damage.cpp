#include "samples.hpp"

#include "container/disassemble.hpp"
#include "read_all.hpp"

#include <random>

using namespace bindery;
using namespace bindery::test;

TEST_CASE("a truncated file is refused") {
  for (const std::string &whole : {pixel_shader(), library(), part_of(pixel_shader(), "STAT")})
    for (size_t size = 0; size < whole.size(); size += 7) {
      REQUIRE(read_all(whole.substr(0, size)).empty());
      REQUIRE(llvm::errorToBool(container::disassemble(whole.substr(0, size)).takeError()));
    }
  const std::string database = debug_file();
  CHECK(read_all(database.substr(0, database.size() / 2)).empty());
}

TEST_CASE("a signature or a hash shows that a program has changed") {
  std::string changed = pixel_shader();
  changed[changed.size() - 40] ^= 1;
  CHECK(read_all(changed).empty());
  CHECK(toString(container::disassemble(changed).takeError()) == "the container has changed since it was signed");
  CHECK(toString(container::disassemble(without_signature(changed)).takeError()) ==
        "the program does not have the hash that its container gives");
}

TEST_CASE("random damage gives an answer or an error") {
  const std::string sources = container::source_info_part({{"a.hlsl", pixel_source}}, {{"T", "ps_6_0"}});
  const std::string samples[] = {pixel_shader(), loose_parts(library(), {"STAT", "RDAT"}), debug_file(),
                                 directx::write_container({{"SRCI", {sources}}})};
  std::mt19937 random(1);
  for (const std::string &sample : samples) {
    const std::string whole = without_signature(sample), intact = read_all(whole);
    REQUIRE(!intact.empty());
    int noticed = 0;
    for (int round = 0; round < 200; ++round) {
      std::string damaged = whole;
      for (unsigned count = 1 + random() % 4; count > 0; --count)
        damaged[random() % damaged.size()] = static_cast<char>(random());
      noticed += read_all(damaged) != intact;
    }
    CHECK(noticed > 0);
  }
}
