// A scratch folder in which a test writes files and runs shell commands, with `bindery` on the path.
#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <sys/wait.h>

namespace bindery::test {

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

struct Run {
  int status;
  std::string output;
  std::string errors;
};

class Folder {
public:
  Folder() {
    std::string name = std::filesystem::temp_directory_path() / "bindery-XXXXXX";
    REQUIRE(mkdtemp(name.data()));
    top_ = name;
    std::filesystem::create_directory(path(""));
  }
  Folder(const Folder &) = delete;
  ~Folder() { std::filesystem::remove_all(top_); }

  std::filesystem::path path(const std::string &name) const { return top_ / "files" / name; }
  bool has(const std::string &name) const { return std::filesystem::exists(path(name)); }

  void write(const std::string &name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
  }

  std::string read(const std::string &name) const {
    REQUIRE_MESSAGE(has(name), name);
    std::ostringstream bytes;
    bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
    return bytes.str();
  }

  Run run(const std::string &script) const {
    write("../script", "PATH='" BUILD_FOLDER "':$PATH project='" PROJECT_FOLDER "'\n" + script);
    const std::string command = "cd '" + path("").string() + "' && sh -e ../script >../output 2>../errors </dev/null";
    const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor): the shell is what is wanted.
    return {WEXITSTATUS(status), read("../output"), read("../errors")};
  }

  /// The standard output of a script that must succeed.
  std::string output_of(const std::string &script) const {
    const Run result = run(script);
    REQUIRE_MESSAGE(result.status == 0, script, "\n", result.output, result.errors);
    return result.output;
  }

  /// The messages of a script that must end with status 1.
  std::string errors_of(const std::string &script) const {
    const Run result = run(script);
    REQUIRE_MESSAGE(result.status == 1, script, "\n", result.errors);
    return result.errors;
  }

private:
  std::filesystem::path top_;
};

/// Has the small shader `a.hlsl`.
struct ShaderFolder : Folder {
  ShaderFolder() { write("a.hlsl", "float4 main(float4 color : COLOR) : SV_Target { return color * 2; }\n"); }
};

} // namespace bindery::test

/// Shows the text when it lacks the part.
#define CHECK_CONTAINS(text, part)                                                                                     \
  CHECK(doctest::String(std::string(text).c_str()) == doctest::Contains(std::string(part).c_str()))
