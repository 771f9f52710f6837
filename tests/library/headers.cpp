// The headers as their users' compilers see them.
#include "../pages.hpp"

using namespace bindery::test;

namespace {

const std::string strictly = " -std=c++17 -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion "
                             "-Wsign-conversion -Werror -fsyntax-only "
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

TEST_CASE_FIXTURE(Folder, "a missing value stops the program, and a constant expression says why") {
  write("a.cpp", R"(#include <bindery/bindery.hpp>
int main() { WHEN bindery::Resource resource = *bindery::parse_resource("typo"); return int(resource.kind); })");
  for (const std::string compiler : {"g++", "clang++-22"})
    CHECK_CONTAINS(errors_of(compiler + strictly + "-DNDEBUG -DWHEN=constexpr a.cpp"), "UnknownKind");
  output_of("g++ -std=c++17 -I \"$project/include\" -I '" BUILD_FOLDER "/include' -DNDEBUG -DWHEN= a.cpp");
  const Run stopped = run("./a.out");
  CHECK(stopped.status != 0);
  CHECK_CONTAINS(stopped.errors, "a Result has no value, because ");
}

TEST_CASE_FIXTURE(Folder, "a view of a temporary is an error or a warning") {
  write("a.cpp", R"(#include <bindery/bindery.hpp>
#include <string>
#include <vector>
using namespace bindery;
void misuse(BindingOptions &options) {
  (void)struct_type("S", std::vector<Member>(1));
  (void)struct_type(std::string("S"), {});
  (void)member<int>(std::string("m"));
  options.shifts = std::vector<Shift>(1);
  [[maybe_unused]] const std::string_view text = spelling(Resource{});
})");
  for (const std::string compiler : {"g++", "clang++-22"}) {
    const std::string errors = errors_of(compiler + strictly + "a.cpp");
    for (int line = 6; line <= 10; ++line)
      CHECK_CONTAINS(errors, "a.cpp:" + std::to_string(line) + ":");
  }
}

TEST_CASE_FIXTURE(Folder, "a host struct that differs names its first such member") {
  write("a.cpp", R"(#include "host_types.hpp"
using namespace bindery;
struct A { glm::vec2 uv; glm::vec3 straddles; float later; };
struct B { float weights[4]; };
struct C { bool is_on; };
struct D { glm::mat3 rotation; };
struct E { glm::vec3 position; };
struct Inner { float x; glm::vec4 deep; };
struct F { Inner inner[2]; };
BINDERY_STRUCT(A, (uv)(straddles)(later));
BINDERY_STRUCT(B, (weights));
BINDERY_STRUCT(C, (is_on));
BINDERY_STRUCT(D, (rotation));
BINDERY_STRUCT(E, (position));
BINDERY_STRUCT(Inner, (x)(deep));
BINDERY_STRUCT(F, (inner));
template <class T> constexpr bool as_constants = has_layout_of<T, DirectX, Kind::ConstantBuffer>;
bool all[] = {as_constants<A>, as_constants<B>, as_constants<C>, as_constants<D>, as_constants<F>,
              has_layout_of<E, SPIRV, Kind::StructuredBuffer>};
)");
  for (const std::string compiler : {"g++", "clang++-22"}) {
    const std::string errors = errors_of(compiler + strictly + "-I \"$project/tests/library\" a.cpp");
    for (const char *fault :
         {"OffsetOf<&A::straddles, 8, 16>", "StrideOf<&B::weights, 4, 16>", "SizeOf<&C::is_on, 1, 4>",
          "StrideOf<&D::rotation, 12, 16>", "WholeSizeOf<E, 12, 16>", "OffsetOf<&Inner::deep, 4, 16>"})
      CHECK_CONTAINS(errors, fault);
    CHECK(!contains(errors, "OffsetOf<&A::later"));
  }
}

TEST_CASE_FIXTURE(Folder, "the version macros are the project's") {
  CHECK(output_of(R"(echo BINDERY_VERSION_MAJOR.BINDERY_VERSION_MINOR.BINDERY_VERSION_PATCH |
g++ -E -P -include "$project/include/bindery/version.hpp" - | tr -d ' ' | grep .)") ==
        output_of(R"(sed -n "s/^  version: '\(.*\)',$/\1/p" "$project/meson.build")"));
}

TEST_CASE_FIXTURE(Folder, "the manual's core compiles beside Xlib and DirectXMath's namespace") {
  std::string source = "#include <X11/Xlib.h>\nnamespace DirectX {}\n";
  for (const std::string &block : code_blocks("docs/library.md", "cpp"))
    if (!contains(block, "llvm") && !contains(block, "clang"))
      source += block;
  write("a.cpp", source + "Bool flag = None;\n");
  for (const std::string compiler : {"g++", "clang++-22"})
    CHECK(run(compiler + strictly + "-Wno-unused a.cpp").errors == "");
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
  CHECK_CONTAINS(symbols, "abort");
  CHECK(!contains(symbols, "operator new"));
  CHECK(!contains(symbols, "alloc"));
}

TEST_CASE_FIXTURE(Folder, "the amalgamated header needs nothing else") {
  CHECK_CONTAINS(output_of("mkdir bindery; cp '" BUILD_FOLDER "/include/bindery.hpp' bindery\n"
                           "g++ -std=c++17 -I . \"$project/examples/library/describe.cpp\"; ./a.out 'Buffer<uint>'"),
                 "target(\"spirv.Image\", i32, 5, 2, 0, 0, 1, 33)\nVK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER\n");
}

TEST_CASE_FIXTURE(Folder, "the C++ in the README and the library's manual compiles") {
  for (const std::string page : {"README.md", "docs/library.md", "docs/host-structs.md", "docs/work-graphs.md"}) {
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
