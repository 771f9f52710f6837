// The shared library as a whole: what it exports, what it makes, and what it leaves behind.
#include "../pages.hpp"
#include "client.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <thread>

using namespace bindery::test;

TEST_CASE_FIXTURE(Folder, "it exports two functions") {
  CHECK(output_of("nm -D --defined-only --format=just-symbols " BUILD_FOLDER "/src/dxcompiler/libdxcompiler.so") ==
        "DxcCreateInstance\nDxcCreateInstance2\n");
}

TEST_CASE("what is not offered has COM's error codes") {
  constexpr GUID linker = guid("ef6a8087-b0ea-4d56-9e45-d07e1a8b7806"),
                 assembler = guid("d728db68-f903-4f80-94cd-dccf76ec7151");
  Out<IUnknown> object;
  for (const GUID &absent : {linker, assembler})
    CHECK(DxcCreateInstance(absent, id_of<IUnknown>, object.untyped()) == error::class_not_registered);
  CHECK(DxcCreateInstance(class_id::utils, IDxcCompiler::id, object.untyped()) == E_NOINTERFACE);
  CHECK(DxcCreateInstance(class_id::utils, IDxcUtils::id, nullptr) == E_POINTER);
  CHECK(DxcCreateInstance2(nullptr, class_id::compiler, IDxcCompiler::id, object.untyped()) == S_OK);
  CHECK(query<IUnknown>(object.get()) == query<IUnknown>(query<IDxcVersionInfo3>(object.get()).get()));
}

TEST_CASE("it has DXC's version number, and says that it is Bindery") {
  const auto version = create<IDxcVersionInfo2>(class_id::compiler);
  UINT32 major = 0, minor = 0, commits = 0;
  char *commit = nullptr, *name = nullptr;
  REQUIRE(version->GetVersion(&major, &minor) == S_OK);
  CHECK(std::pair(major, minor) == std::pair(1U, 9U));
  REQUIRE(version->GetCommitInfo(&commits, &commit) == S_OK);
  REQUIRE(query<IDxcVersionInfo3>(version.get())->GetCustomVersionString(&name) == S_OK);
  CHECK_CONTAINS(commit, "bindery-0.");
  CHECK_CONTAINS(name, "Bindery 0.");
  CoTaskMemFree(commit);
  CoTaskMemFree(name);
}

TEST_CASE_FIXTURE(Folder, "Microsoft's validator is used if it lies beside the library") {
  output_of("cp " BUILD_FOLDER "/src/dxcompiler/libdxcompiler.so .\n"
            "cp " BUILD_FOLDER "/tests/dxcompiler/libmock-dxil.so libdxil.so");
  void *library = dlopen(path("libdxcompiler.so").c_str(), RTLD_NOW);
  REQUIRE(library);
  Out<IDxcValidator> validator;
  CHECK(reinterpret_cast<CreateInstance>(dlsym(library, "DxcCreateInstance"))(class_id::validator, IDxcValidator::id,
                                                                              validator.untyped()) == 42);
  dlclose(library);
}

TEST_CASE_FIXTURE(Folder, "the library stays loaded, since unloading LLVM leaks") {
  output_of("cp " BUILD_FOLDER "/src/dxcompiler/libdxcompiler.so copy.so");
  void *library = dlopen(path("copy.so").c_str(), RTLD_NOW);
  REQUIRE(library);
  dlclose(library);
  CHECK(dlopen(path("copy.so").c_str(), RTLD_NOW | RTLD_NOLOAD) == library);
}

TEST_CASE("compiles leave no memory behind") {
  const auto in_use_after = [](int rounds) {
    // The allocator counts the blocks in a thread's cache as used until the thread ends.
    std::thread([&] {
      for (int round = 0; round < rounds; ++round) {
        compile(shader, {L"-Tps_6_0", L"-Zi"});
        compile(shader, {L"-Tps_6_0", L"-spirv"});
        compile("#include \"none.h\"", {L"-Tps_6_0"}, make<Includes>().get());
      }
    }).join();
    return static_cast<std::int64_t>(mallinfo2().uordblks);
  };
  // The first rounds make what LLVM keeps for the life of the process.
  const std::int64_t before = in_use_after(3);
  constexpr int rounds = 50, smallest_block = 32;
  CHECK(in_use_after(rounds) - before < rounds * smallest_block);
}

TEST_CASE_FIXTURE(Folder, "the manual's commands point a program at the library") {
  write("client.c", "int DxcCreateInstance(void *, void *, void *);\n"
                    "int main() { return DxcCreateInstance(0, 0, 0) != (int)0x80004003; }\n");
  output_of("mkdir -p prefix/lib/bindery; cp " BUILD_FOLDER "/src/dxcompiler/libdxcompiler.so prefix/lib/bindery\n"
            "${CC:-cc} client.c $LDFLAGS -Lprefix/lib/bindery -ldxcompiler -o engine");
  CHECK(run("LD_LIBRARY_PATH= ./engine").status != 0);
  CHECK(run("libdir=prefix/lib\n" + code_blocks("docs/libdxcompiler.md", "sh").at(0)).status == 0);
}
