// What the platform layer's stacks mean for a program that calls the compiler.
#include <bindery/compiler.hpp>

#include <doctest/doctest.h>

#include <thread>

using namespace bindery::compiler;

TEST_CASE("read_file runs on the caller's thread and stack, and may itself compile") {
  const auto own_stack = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const std::thread::id own_thread = std::this_thread::get_id();
  std::vector<std::string> paths;
  Request request{{"-T", "ps_6_0"}, "#include \"outer.hlsli\"\n"};
  request.read_file = [&](std::string_view path) -> std::optional<std::string> {
    paths.emplace_back(path);
    CHECK(std::this_thread::get_id() == own_thread);
    CHECK(own_stack - reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < 64 << 10);
    if (path == "outer.hlsli")
      CHECK(compile({request.arguments, "#include \"inner.hlsli\"\n", request.read_file}).succeeded);
    return "void main() {}";
  };
  request.reflect = false;
  CHECK(compile(request).succeeded);
  CHECK(paths == std::vector<std::string>{"outer.hlsli", "inner.hlsli"});
}
