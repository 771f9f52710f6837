#include <bindery.h>
#include <bindery/compiler.hpp>

#include <doctest/doctest.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/thread.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <sys/resource.h>

using namespace bindery::compiler;

namespace {

const std::string pixel_shader = "Texture2D image;\nSamplerState nearest;\n"
                                 "float4 main(float2 uv : UV) : SV_Target { return image.Sample(nearest, uv); }\n";

Request request_for(std::size_t variant) {
  Request request{{"-T", "ps_6_0", variant % 2 == 0 ? "-spirv" : "-nologo"}, pixel_shader};
  if (variant % 3 == 0)
    *request.source += "int broken = ;";
  return request;
}

} // namespace

TEST_CASE("all files come from the callback, by their plain paths") {
  const std::map<std::string, std::string, std::less<>> files{
      {"shaders/a.hlsl", "#include \"../once.hlsli\"\n#include \"..\\once.hlsli\"\n#include <shader.hlsli>\n"},
      {"once.hlsli", "#pragma once\nstruct Once {};\n"},
      {"library/shader.hlsli", pixel_shader}};
  Request request{{"-T", "ps_6_0", "shaders/a.hlsl", "-Ilibrary", "-Fo", "a.dxil"}};
  request.read_file = [&](std::string_view path) {
    return files.contains(path) ? std::optional(files.find(path)->second) : std::nullopt;
  };
  const Result result = compile(request);
  REQUIRE_MESSAGE(result.succeeded, result.log);
  CHECK(result.code == compile({{"-T", "ps_6_0"}, pixel_shader}).code);
  REQUIRE(result.files.size() == 1);
  CHECK(result.files[0].path == "a.dxil");
  CHECK(result.files[0].contents.size() == result.code.size());

  request.source = "#include \"" __FILE__ "\"\n";
  CHECK(compile(request).log.find("file not found") != std::string::npos);
}

TEST_CASE("a source may have any name that a file can") {
  const auto log_for = [](const std::string &name) { return compile({{"-M", name}, "#include \"none\"\n"}).log; };
  for (const std::string name : {".", "..", "a/..", "a//b", "//a", "a\\", "C:", "-"})
    CHECK_MESSAGE(log_for(name).find("'none' file not found") != std::string::npos, name);
  for (const std::string name : {"a/", "/"})
    CHECK(log_for(name) == "bindery: error: cannot read '" + name + "': Is a directory\n");
  CHECK(log_for({"a\0/b", 4}) == "bindery: error: an argument has a zero byte, after 'a'\n");
}

TEST_CASE("an input whose name spells a flag") {
  Request request{{"-T", "ps_6_0", "/DONE=1", "/Ilib/more"}};
  request.read_file = [](std::string_view path) {
    return path == "/Engine/a.usf" ? std::optional<std::string>("#error read") : std::nullopt;
  };
  const auto file_of_error = [&](const std::vector<std::string> &input, std::optional<std::string> source) {
    Request named = request;
    named.arguments.insert(named.arguments.end(), input.begin(), input.end());
    named.source = std::move(source);
    return compile(named).messages.at(0).file;
  };
  CHECK(file_of_error({"/Engine/a.usf"}, std::nullopt) == "/Engine/a.usf");
  CHECK(file_of_error({"/Data/a.hlsl"}, "#error given") == "/Data/a.hlsl");
  CHECK(file_of_error({"--input", "/Data"}, "#error given") == "/Data");
  CHECK(file_of_error({}, "#error given") == "input.hlsl");
}

TEST_CASE("messages follow #line") {
  const Result result = compile({{"-T", "ps_6_0"}, "#line 70 \"graph.node\"\nint x = missing;\n"});
  CHECK(result.log.starts_with("graph.node:70:9: error: "));
  CHECK(result.messages.at(0).line == 70);
}

TEST_CASE("a thread that cannot start is an error") {
  std::size_t pages_in_use = 0;
  std::ifstream("/proc/self/statm") >> pages_in_use;
  rlimit usual{};
  getrlimit(RLIMIT_AS, &usual);
  const rlimit tight{(pages_in_use * llvm::sys::Process::getPageSizeEstimate()) + (128 << 20), usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  const Result result = compile(request_for(1));
  setrlimit(RLIMIT_AS, &usual);
  CHECK_FALSE(result.succeeded);
  CHECK(result.log.starts_with("bindery: error: cannot reserve a stack"));
}

TEST_CASE("messages are data as well as text") {
  const Result result = compile({{"-T", "ps_6_0", "named.hlsl"}, "\n#warning careful\n  #error stop\n"});
  CHECK_FALSE(result.succeeded);
  CHECK(result.code.empty());
  REQUIRE(result.messages.size() >= 2);
  CHECK(result.messages[0].group == "#warnings");
  const Message &error = result.messages[1];
  CHECK(std::tie(error.severity, error.text, error.file, error.line, error.column) ==
        std::tuple(Severity::Error, "stop", "named.hlsl", 3U, 4U));
  CHECK(result.log.find("named.hlsl:3:4: error: stop") != std::string::npos);
}

TEST_CASE("the C interface gives the same") {
  const char *const arguments[] = {"-T", "ps_6_0", "-Fc", "listing"};
  const std::string source = pixel_shader + "#warning careful\n";
  const bindery_request request{arguments, std::size(arguments), source.data(), source.size(), nullptr, nullptr};
  const bindery_result *result = bindery_compile(&request);
  const Result expected = compile({{std::begin(arguments), std::end(arguments)}, source});
  REQUIRE(result->succeeded);
  CHECK(std::vector(result->code, result->code + result->code_size) == expected.code);
  CHECK(result->log == expected.log);
  CHECK(result->reflection_json == to_json(expected.reflection));
  REQUIRE(std::tuple(result->message_count, result->file_count, result->resource_count) == std::tuple(1U, 1U, 2U));
  CHECK(std::tuple(result->messages[0].severity, result->messages[0].line) == std::tuple(BINDERY_WARNING, 4U));
  CHECK(result->files[0].contents == expected.files[0].contents);
  CHECK(std::tuple(result->resources[1].register_number, result->resources[1].binding,
                   result->resources[1].counter_binding) == std::tuple(0, 1, -1));
  bindery_free(result);
}

TEST_CASE("threads with small stacks compile at once, and get the same bytes") {
  constexpr std::size_t thread_count = 6;
  constexpr unsigned small_stack = 64 << 10;
  const std::string nested = "\n#if " + std::string(10000, '(') + "1" + std::string(10000, ')') + "\n#endif\n";
  const auto request = [&](std::size_t variant) {
    Request deep = request_for(variant);
    *deep.source += nested;
    return deep;
  };
  std::vector<std::vector<Result>> results(thread_count);
  std::vector<llvm::thread> threads;
  for (std::size_t i = 0; i < thread_count; ++i)
    threads.emplace_back(std::optional(small_stack), [&, i] {
      while (results[i].size() < 10)
        results[i].push_back(compile(request(i)));
    });
  for (std::size_t i = 0; i < thread_count; ++i) {
    threads[i].join();
    const Result alone = compile(request(i));
    CHECK(alone.succeeded == (i % 3 != 0));
    for (const Result &result : results[i])
      CHECK(std::tie(result.code, result.log) == std::tie(alone.code, alone.log));
  }
}

TEST_CASE("threads with a stack of 1 MB compile the examples at once, with every output") {
  const std::string examples = PROJECT_FOLDER "/examples/";
  const std::vector<std::string> shaders[] = {{"-T", "cs_6_6", examples + "blur.hlsl"},
                                              {"-T", "ps_6_0", "-E", "pixel", examples + "mesh.hlsl"}};
  const std::vector<std::string> modes[] = {{"-Zi", "-Fd", "debug", "-Fc", "listing", "-Fh", "header", "--explain"},
                                            {"-Zi", "-spirv", "-Od", "-Fc", "listing", "--reflect", "json"},
                                            {"-spirv", "-Fo", "code", "-MF", "rule"},
                                            {"-fcgl", "-Fo", "ir"},
                                            {"-P"}};
  const auto compile_all = [&] {
    std::string outputs;
    for (const std::vector<std::string> &shader : shaders)
      for (const std::vector<std::string> &mode : modes) {
        Request request{shader};
        request.arguments.insert(request.arguments.end(), mode.begin(), mode.end());
        const Result result = compile(request);
        outputs += result.log;
        for (const File &file : result.files)
          outputs += file.contents;
      }
    return outputs;
  };
  std::vector<std::string> outputs(4);
  std::vector<llvm::thread> threads;
  for (std::string &output : outputs)
    threads.emplace_back(std::optional(1U << 20), [&] { output = compile_all(); });
  for (llvm::thread &thread : threads)
    thread.join();
  const std::string alone = compile_all();
  CHECK(alone.find("error: ") == std::string::npos);
  CHECK(std::ranges::count(outputs, alone) == std::ssize(outputs));
}

TEST_CASE("the heap does not grow over many compiles") {
  const auto heap_after = [](std::size_t compiles) {
    // The C library counts the free blocks that it caches for a thread as in use, until the thread ends.
    llvm::thread([compiles] {
      for (std::size_t i = 0; i < compiles; ++i)
        compile(request_for(i));
    }).join();
    return llvm::sys::Process::GetMallocUsage();
  };
  const std::size_t warm = heap_after(100);
  // Less than the smallest block for each compile.
  constexpr std::size_t compiles = 1000;
  CHECK(heap_after(compiles) < warm + 16 * compiles);
}
