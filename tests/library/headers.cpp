// The headers as their users' compilers see them.
#include "../pages.hpp"

using namespace bindery::test;

namespace {

const std::string strictly =
    " -std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Werror -fsyntax-only "
    "-I \"$project/include\" -I '" BUILD_FOLDER "/include' ";

} // namespace

TEST_CASE_FIXTURE(Folder, "the core builds strictly as C++17, after the macros of <windows.h>") {
  write("a.cpp", R"(#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define IN
#define OUT
#define OPTIONAL
#define ERROR 0
#define VOID void
#define small char
#define interface struct
#include <bindery/bindery.hpp>
static_assert(bindery::handle_of<bindery::SPIRV, bindery::hlsl::Texture2D<>>.name() == "spirv.Image");
)");
  for (const std::string compiler : {"g++", "clang++-22"})
    CHECK(run(compiler + strictly + "a.cpp").errors == "");
}

TEST_CASE_FIXTURE(Folder, "each header of the core stands alone") {
  CHECK(run("for header in \"$project\"/include/bindery/*.hpp; do echo \"#include \\\"$header\\\"\" | clang++-22" +
            strictly + "-x c++ -; done")
            .errors == "");
}

TEST_CASE_FIXTURE(Folder, "a type that cannot be mapped is a static_assert that says why") {
  write("a.cpp", R"(#include <bindery/bindery.hpp>
using namespace bindery;
struct Plain {};
auto a = handle_of<DirectX, hlsl::RWBuffer<hlsl::float2x2>>;
auto b = handle_of<SPIRV, hlsl::Texture2D<double>>;
auto c = resource_of<hlsl::globallycoherent<hlsl::SamplerState>>;
auto d = type_of<char>;
auto e = type_of<Plain>;
)");
  for (const std::string compiler : {"g++", "clang++-22"}) {
    const std::string errors = errors_of(compiler + strictly + "a.cpp");
    for (const char *reason :
         {"must be a scalar or a vector", "Vulkan has no images or texel buffers of doubles",
          "only a writeable resource", "no scalar of this width", "an element is an arithmetic type"})
      CHECK_CONTAINS(errors, reason);
  }
}

TEST_CASE_FIXTURE(Folder, "mapping, parsing and laying out allocate nothing") {
  write("a.cpp", R"(#include <bindery/bindery.hpp>
using namespace bindery;
int all(const char *text, Layout *storage) {
  const Resource resource = *parse_resource(text);
  return spelling(*unmap(*map<SPIRV>(resource))).view().size() + map<DirectX>(resource)->spelling().view().size() +
         dxil_resource(resource)->annotation().basic + lay_out(resource.element, {}, storage).size;
})");
  const std::string symbols =
      output_of("g++ -std=c++17 -I \"$project/include\" -I '" BUILD_FOLDER "/include' -c a.cpp; nm -Cu a.o");
  CHECK_CONTAINS(symbols, "__assert_fail");
  CHECK(!contains(symbols, "operator new"));
  CHECK(!contains(symbols, "alloc"));
}

TEST_CASE_FIXTURE(Folder, "the amalgamated header needs nothing else") {
  CHECK_CONTAINS(output_of("mkdir bindery; cp '" BUILD_FOLDER "/include/bindery.hpp' bindery\n"
                           "g++ -std=c++17 -I . \"$project/examples/library/describe.cpp\"; ./a.out 'Buffer<uint>'"),
                 "target(\"spirv.Image\", i32, 5, 2, 0, 0, 1, 33)\nVK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER\n");
}

TEST_CASE_FIXTURE(Folder, "the C++ in the README and the library's manual compiles") {
  for (const std::string page : {"README.md", "docs/library.md"}) {
    std::string source;
    for (const std::string &block : code_blocks(page, "cpp"))
      source += block;
    CHECK(!source.empty());
    write("page.cpp", source);
    CHECK(run("clang++-22" + strictly +
              "-Wno-unused -I \"$project/src/compiler/include\" -isystem \"$(llvm-config-22 --includedir)\" page.cpp")
              .errors == "");
  }
}

TEST_CASE_FIXTURE(Folder, "no hand-written code names a kind of resource") {
  const std::string kinds = output_of(
      R"(sed -n '/^## Kinds$/,/^## Kinds on/s/^| `\(vk::\)*\([A-Z][A-Za-z0-9]*\)`.*/\2/p' "$project/docs/reference/resources.md")");
  CHECK_CONTAINS(kinds, "\nRWTexture2D\n");
  write("kinds", kinds);
  // Comments are left out, and so are the enumerators of other enums, which share some of the names.
  CHECK(
      output_of(
          R"(cd "$project"; grep -rn --include='*.[ch]pp' '' src include | sed -E 's|//.*||; s/\bKind::/ /g; s/\w+::\w+//g; s/: +\w+, *$//' | grep -wFf "$OLDPWD/kinds" || true)") ==
      "");
}
