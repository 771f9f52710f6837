// Each way to get Bindery, as a user would go about it.
#include "../driver/folder.hpp"

using namespace bindery::test;

namespace {

struct Consumer : Folder {
  Consumer() { output_of("cp -r \"$project/examples/library\" consumer"); }

  /// Runs what a consumer's build left in `build`.
  void check_programs(bool has_compiler) const {
    CHECK_CONTAINS(output_of("build/describe 'Buffer<int>'"), "target(\"dx.TypedBuffer\", i32, 0, 0, 1)\n");
    CHECK_CONTAINS(output_of("build/declare"), "!{ptr @output, i32 10, i32 4, i1 false, i32 3, i32 0,");
    if (has_compiler)
      CHECK_CONTAINS(
          output_of("LD_LIBRARY_PATH=$(dirname \"$(find moved -name 'libbindery-compiler.so')\") build/compile"),
          " bytes of SPIR-V");
  }
};

} // namespace

TEST_CASE_FIXTURE(Consumer, "installed") {
  output_of("meson install -C '" BUILD_FOLDER "' --no-rebuild --destdir \"$PWD/root\"\n"
            "mv \"$(dirname \"$(find root -name bin)\")\" moved");
  const bool has_compiler = has("moved/bin/bindery");

  SUBCASE("through pkg-config") {
    output_of("PKG_CONFIG_PATH=$PWD/$(find moved -name pkgconfig) meson setup build consumer; ninja -C build");
    check_programs(has_compiler);
  }
  SUBCASE("through CMake") {
    output_of("cmake -G Ninja -B build -S consumer -DCMAKE_PREFIX_PATH=\"$PWD/moved;$(llvm-config-22 --prefix)\"; "
              "ninja -C build");
    check_programs(has_compiler);
  }
  SUBCASE("the generator, with its descriptions") {
    write("my.td", "include \"bindery.td\"\ndef RWTextureCube : Image<Cube, ReadWrite>;\n");
    CHECK_CONTAINS(output_of("moved/bin/bindery-tblgen -I moved/share/bindery/tablegen my.td --gen-resources-page"),
                   "`RWTextureCube`");
  }
}

TEST_CASE_FIXTURE(Consumer, "subproject without the compiler, with a kind of its own") {
  write("consumer/my.td", "def RWTextureCube : Image<Cube, ReadWrite>;\n");
  output_of("mkdir consumer/subprojects; ln -s \"$project\" consumer/subprojects/bindery\n"
            "meson setup build consumer --wrap-mode=forcefallback -Dbuildtype=plain -Dbindery:compiler=disabled "
            "-Dbindery:extra_descriptions=my.td; ninja -C build");
  check_programs(false);
  CHECK(!has("build/subprojects/bindery/bindery"));
  CHECK_CONTAINS(output_of("build/describe 'RWTextureCube<float4>'"),
                 "none has this shape and access\ntarget(\"spirv.Image\", float, 3, 2, 0, 0, 2, 1)\n");
}

// One build serves the release, the extra descriptions and the mutants, since it takes minutes.
TEST_CASE_FIXTURE(Folder, "release, built with extra descriptions and installed") {
  if (run("git -C \"$project\" rev-parse HEAD").status != 0)
    std::exit(77); // Meson's code for a skipped test: only a repository can make a release.
  // Meson makes a release of a commit, so the working tree is committed in a repository of its own.
  output_of(R"(git init -q checkout
git -C "$project" ls-files -z --cached --others --exclude-standard | tar c -C "$project" --null --ignore-failed-read -T - | tar x -C checkout
git -C checkout add -A; git -C checkout -c user.name=test -c user.email= commit -qm 'The working tree'
meson setup checkout/build checkout -Dcompiler=disabled -Dtests=false
meson dist -C checkout/build --no-tests --formats gztar
mkdir release; tar xf checkout/build/meson-dist/bindery-*.tar.gz -C release --strip-components 1
cp -r release/examples release/README.md .
echo 'def Int8 : Scalar<"int8_t", SignedDomain, 8>; def Index : Scalar<"index_t", UnsignedDomain, 32>;' >> examples/descriptions/extra.td
echo 'def : LoadTexel<"Glance", [AddressableTrait], [texel]>; def : Method<"Put", [StructuresTrait], StoreMemberOperation, Void, [In<One<Int>, "i", PathRole>, In<Element, "v", ValueRole>], "">;' >> examples/descriptions/extra.td
echo 'def doubled : Componentwise<[Int, Float], ["x"], "">; def : Formula<doubled, (Shl $x, 1)>;' >> examples/descriptions/extra.td
')" BUILD_FOLDER R"(/tests/write-mutants' ')" BUILD_FOLDER
            R"(/tablegen/generator/bindery-tblgen' release/tablegen 1 1000 > mutants.td
meson setup release/build release -Dbuildtype=plain --prefix "$PWD/prefix" -Dextra_descriptions="$PWD/examples/descriptions/extra.td,$PWD/mutants.td"
ninja -C release/build install tests/shader-tests tests/call-mutants)");
  CHECK_CONTAINS(output_of("release/build/tests/call-mutants"), " 0 faulty");
  CHECK_CONTAINS(output_of("release/build/tests/shader-tests examples/descriptions"), "7 passed, 0 failed, 0 skipped");
  output_of("rm -rf checkout release");

  const auto driver = [&](const std::string &arguments) { return run("prefix/bin/bindery " + arguments); };
  CHECK(driver("-T cs_6_0 -spirv examples/blur.hlsl -Fo blur.spv").status == 0);
  CHECK(read("blur.spv").starts_with("\x03\x02\x23\x07"));
  CHECK_CONTAINS(read("prefix/share/bindery/LICENSE"), "LLVM Exceptions");

  const std::string closed_set = "DirectX has a closed set of resource kinds";
  CHECK_CONTAINS(driver("--list").output, "RWTextureCube");
  CHECK_CONTAINS(driver("--map 'RWTextureCube<min14int>'").output, closed_set);
  CHECK_CONTAINS(driver("-T cs_6_0 examples/descriptions/extra.hlsl").errors, closed_set);
  CHECK_CONTAINS(driver("-T cs_6_0 -spirv --reflect - examples/descriptions/extra.hlsl").output,
                 "RWTextureCube<min14int>");
  write("a.hlsl", "[[vk::image_format(\"color\")]] RWTexture2D<float4> image; RWBuffer<min14int> words;\n"
                  "[numthreads(1, 1, 1)] void main() { image[uint2(0, 0)] = square(words.Peek(0)); }");
  CHECK_CONTAINS(driver("-T cs_6_0 a.hlsl").output, "dx.op.bufferLoad.i16");
  CHECK_CONTAINS(driver("-T cs_6_0 -spirv a.hlsl").output, "Rgba8");
  write("b.hlsl", "index_t main(index_t i : I) : SV_Target { return i; }\n#ifdef NARROW\nint8_t narrow;\n#endif");
  CHECK_CONTAINS(driver("-T ps_6_0 b.hlsl").output, "dx.op.loadInput.i32");
  CHECK_CONTAINS(driver("-T ps_6_0 b.hlsl -DNARROW").errors, "neither target can compute with a scalar like 'int8_t'");
  write("c.hlsl", "Buffer<int> words; Texture1D<int> levels; StructuredBuffer<int> fixed;\n"
                  "int main() : SV_Target { STATEMENT; return doubled(words.Glance(0)); }");
  CHECK(driver("-T ps_6_0 c.hlsl -DSTATEMENT=").status == 0);
  CHECK_CONTAINS(driver("-T ps_6_0 c.hlsl '-DSTATEMENT=return levels.Glance(0)'").errors, "no member named 'Glance'");
  CHECK_CONTAINS(driver("-T ps_6_0 c.hlsl '-DSTATEMENT=fixed.Put(0, 1)'").errors, "no member named 'Put'");
  CHECK_CONTAINS(driver("-T ps_6_0 c.hlsl '-DSTATEMENT=return doubled(float(words[0]))'").errors,
                 "of 'float' is not available");
  CHECK_CONTAINS(read("prefix/share/bindery/reference/methods.md"), "Peek(");
  CHECK_CONTAINS(read("prefix/share/bindery/IntrinsicsBindery.td"), "llvm.bindery.square");

  output_of("c++ -std=c++17 -I prefix/include -fsyntax-only examples/descriptions/mapping.cpp");
}
