// The same tests run natively and under Wine.
#include "platform/platform.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <random>
#include <thread>
#include <tuple>

#ifdef _WIN32
#include <windows.h>
#endif

using namespace bindery::platform;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t megabyte = 1 << 20;

[[gnu::noinline]] std::uintptr_t stack_position() {
  return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

bool is_just_below(std::uintptr_t position) { return position - stack_position() < megabyte / 16; }

/// Calls `work` from this much further down the stack.
[[gnu::noinline]] void descend(std::size_t bytes, const std::function<void()> &work) {
  const std::uintptr_t start = stack_position();
  const std::function<void()> step = [&] {
    [[maybe_unused]] volatile char frame[4000];
    frame[0] = 0;
    start - stack_position() < bytes ? step() : work();
    frame[1] = 0;
  };
  step();
}

/// A new folder, which is removed with all that is in it.
struct Folder {
  Folder() { REQUIRE(fs::create_directory(path)); }
  ~Folder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  const fs::path path = fs::temp_directory_path() / ("bindery-" + std::to_string(std::random_device()()));
};

} // namespace

TEST_CASE("a deep stack is deep, and on the caller's thread") {
  std::thread::id thread;
  CHECK_FALSE(run_on_deep_stack([&] { descend(100 * megabyte, [&] { thread = std::this_thread::get_id(); }); }));
  CHECK(thread == std::this_thread::get_id());
}

TEST_CASE("callbacks run on the caller's stack, however the calls nest") {
  const std::uintptr_t own = stack_position();
  std::string order;
  const auto call_back = [&](char name) { run_on_callers_stack([&] { order += is_just_below(own) ? name : '!'; }); };
  call_back('a');
  std::ignore = run_on_deep_stack([&] {
    const std::uintptr_t deep = stack_position();
    CHECK_FALSE(is_just_below(own));
    call_back('b');
    std::ignore = run_on_deep_stack([&] {
      CHECK(is_just_below(deep));
      call_back('c');
    });
    run_on_callers_stack([&] {
      call_back('d');
      std::ignore = run_on_deep_stack([&] {
        CHECK_FALSE(is_just_below(own));
        CHECK_FALSE(is_just_below(deep));
        call_back('e');
      });
    });
    call_back('f');
  });
  call_back('g');
  CHECK(order == "abcdefg");
}

TEST_CASE("threads switch stacks at once") {
  constexpr int thread_count = 4, rounds = 50;
  std::atomic<int> calls = 0;
  CHECK_FALSE(run_on_deep_threads(thread_count, [&] {
    descend(16 * megabyte, [&] {
      const std::uintptr_t own = stack_position();
      for (int round = 0; round < rounds; ++round)
        std::ignore = run_on_deep_stack([&] { run_on_callers_stack([&] { calls += is_just_below(own); }); });
    });
  }));
  CHECK(calls == thread_count * rounds);
}

TEST_CASE("a deep stack is given back") {
  std::uintptr_t lowest = UINTPTR_MAX, highest = 0;
  for (int round = 0; round < 100; ++round)
    REQUIRE_FALSE(run_on_deep_stack([&] {
      lowest = std::min(lowest, stack_position());
      highest = std::max(highest, stack_position());
    }));
  CHECK((highest - lowest) / deep_stack_size < 10);
}

TEST_CASE("a library is found beside the program, and exports only what is listed") {
  const std::string name = library_file_name("module");
  const auto function = reinterpret_cast<int (*)()>(load_function(name, "DxcCreateInstance"));
  REQUIRE(bool(function));
  CHECK(function() == 1);
  CHECK_FALSE(load_function(name, "bindery_version"));
  CHECK_FALSE(load_function(library_file_name("absent"), "DxcCreateInstance"));
}

TEST_CASE("a path's folder can take another name") {
  CHECK(folder_of("a.dxil") == "./");
  CHECK(folder_of("/a.dxil") == "/");
  CHECK(folder_of("out/debug/a.dxil") == "out/debug/");
  CHECK(folder_of("out/") == "out/");
}

TEST_CASE("a new file is its own target") {
  const WriteTarget target = write_target("absent/1");
  CHECK(target.path == "absent/1");
  CHECK_FALSE(target.descriptor);
}

#ifdef _WIN32

TEST_CASE("paths have backslashes and drives") {
  CHECK(folder_of(R"(C:\out/debug\a.dxil)") == R"(C:\out/debug\)");
  CHECK(folder_of("C:a.dxil") == "C:");
  CHECK(folder_of(R"(\\server\share\a.dxil)") == R"(\\server\share\)");
}

TEST_CASE("devices get their full names") {
  CHECK(write_target("NUL").path == R"(\\.\NUL)");
  CHECK(write_target(R"(C:\windows\nul)").path == R"(\\.\nul)");
  CHECK(write_target("CON").path == R"(\\.\CON)");
  CHECK(write_target(R"(\\.\pipe\é)").path == R"(\\.\pipe\é)");
  CHECK(write_target("null.dxil").path == "null.dxil");
}

TEST_CASE("a thread stays a fiber if it was one, and only then") {
  std::ignore = run_on_deep_stack([] {});
  REQUIRE_FALSE(IsThreadAFiber());
  REQUIRE(ConvertThreadToFiber(nullptr));
  bool ran = false;
  std::ignore = run_on_deep_stack([&] { ran = true; });
  CHECK(ran);
  CHECK(ConvertFiberToThread());
}

TEST_CASE_FIXTURE(Folder, "a library looks beside itself first, and then on the search path") {
  wchar_t program[MAX_PATH];
  GetModuleFileNameW(nullptr, program, MAX_PATH);
  const fs::path folder = path / L"\u00e9\u20ac";
  fs::create_directory(folder);
  for (const char *name : {"first.dll", "second.dll"})
    fs::copy_file(fs::path(program).replace_filename("module.dll"), folder / name);
  const HMODULE first = LoadLibraryW((folder / "first.dll").c_str());
  const auto load = reinterpret_cast<void *(*)(const char *, const char *)>(
      reinterpret_cast<void *>(GetProcAddress(first, "DxcCreateInstance2")));
  REQUIRE(bool(load));
  CHECK_FALSE(load_function("second.dll", "DxcCreateInstance"));
  CHECK(load("second.dll", "DxcCreateInstance"));
  CHECK(load("kernel32.dll", "GetTickCount"));
}

#else

TEST_CASE_FIXTURE(Folder, "links are followed, to a file that need not exist") {
  fs::create_symlink("second", path / "first");
  fs::create_symlink(path / "absent", path / "second");
  CHECK(write_target(path / "first").path == (path / "absent").string());
  fs::create_symlink("loop", path / "loop");
  CHECK(write_target(path / "loop").path == (path / "loop").string());
}

TEST_CASE("a descriptor's path stops at the descriptor") {
  CHECK(write_target("/dev/stdout").descriptor == standard_output);
  CHECK(write_target("/dev/fd/2").descriptor == standard_error);
  CHECK_FALSE(write_target("/dev/null").descriptor);
}

#ifdef __GLIBC__
TEST_CASE("a library is found on the search path") { CHECK(load_function("libm.so.6", "cos")); }
#endif

#endif
