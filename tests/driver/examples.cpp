#include "../pages.hpp"
#include "folder.hpp"

#include <algorithm>

using namespace bindery::test;

TEST_CASE_FIXTURE(Folder, "the example builds make their shaders, and again when a header changes") {
  output_of("cp -r \"$project/examples\" 'my examples'");
  SUBCASE("Meson") { output_of("meson setup build 'my examples/meson'"); }
  SUBCASE("CMake") { output_of("cmake -G Ninja -B build -S 'my examples/cmake'"); }
  output_of("ninja -C build");
  CHECK(read("build/vertex.dxil").starts_with("DXBC"));
  CHECK(read("build/pixel.spv") == output_of("bindery -T ps_6_0 -E pixel -spirv -Fo - 'my examples/mesh.hlsl'"));
  CHECK_CONTAINS(output_of("ninja -C build"), "no work to do");

  const std::string before = read("build/pixel.spv");
  output_of("sed -i s/saturate/abs/ 'my examples/lighting.hlsli'; ninja -C build");
  CHECK(read("build/pixel.spv") != before);
}

TEST_CASE_FIXTURE(Folder, "the C example runs on the shared library") {
  const std::string output =
      output_of("${CC:-cc} $LDFLAGS -std=c99 -Wall -Wextra -Werror -pedantic \"$project/examples/embed.c\" "
                "-I \"$project/src/compiler/include\" -L '" BUILD_FOLDER "/src' -lbindery-compiler\n"
                "LD_LIBRARY_PATH='" BUILD_FOLDER "/src' ./a.out");
  CHECK_CONTAINS(output, "RWBuffer<float> squares: set 1, binding 2\n");
}

TEST_CASE_FIXTURE(Folder, "the shared library exports its interface and nothing else") {
  CHECK(output_of("nm -DCj --defined-only '" BUILD_FOLDER
                  "/src/libbindery-compiler.so' | sed 's/[[(].*//' | LC_ALL=C sort") ==
        "bindery::compiler::compile\nbindery::compiler::version\nbindery::reflection::to_json\n"
        "bindery_compile\nbindery_free\nbindery_version\n");
}

TEST_CASE_FIXTURE(Folder, "the example in the IR's manual is what the compiler gives") {
  write("a.hlsl", code_blocks("docs/ir.md", "hlsl").at(0));
  const std::vector<std::string> listings = code_blocks("docs/ir.md", "llvm");
  const auto check = [&](const std::string &listing, const std::string &flag) {
    const std::string output = output_of("bindery -T cs_6_0 a.hlsl " + flag);
    // The page leaves text out at an ellipsis and at the end of a line. The pieces between must come in order.
    const std::string ellipsis = "…";
    std::size_t position = 0;
    for (std::size_t start = 0; start < listing.size();) {
      const std::size_t end = std::min(listing.find(ellipsis, start), listing.find('\n', start));
      const std::string piece = listing.substr(start, end - start);
      position = output.find(piece, position);
      REQUIRE_MESSAGE(position != std::string::npos, piece, "\n", output);
      position += piece.size();
      start = end + (listing.at(end) == '\n' ? 1 : ellipsis.size());
    }
  };
  check(listings.at(0), "-fcgl");
  check(listings.at(1), "--print-ir");
}

TEST_CASE_FIXTURE(Folder, "the example of a work graph compiles") {
  write("a.hlsl", code_blocks("docs/work-graphs.md", "hlsl").at(0));
  CHECK_CONTAINS(output_of("bindery -T lib_6_8 -WX a.hlsl"), "dx.op.outputComplete");
}
