// Writes the first inputs of the compiler's fuzzer: each test shader with its flags, and some random programs.
#include "shader.hpp"
#include "test_case.hpp"

#include <llvm/ADT/StringExtras.h>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace bindery::test {
namespace {

constexpr std::uint32_t random_programs = 40;

std::string contents_of(const std::filesystem::path &path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

class Corpus {
public:
  explicit Corpus(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::filesystem::create_directories(folder_);
  }

  void add(const std::string &flags, llvm::StringRef source) {
    std::ofstream file(folder_ / (std::to_string(++count_) + ".hlsl"));
    file << "// " << flags << '\n';
    for (const llvm::StringRef line : llvm::split(source, '\n'))
      if (const llvm::StringRef code = line.split("//").first.trim(); !code.empty())
        file << code.str() << '\n';
  }

  void add_for_both_targets(const std::string &flags, llvm::StringRef source) {
    add(flags, source);
    add(flags + " -spirv -fspv-target-env=vulkan1.3", source);
  }

  void add(const TestCase &test) {
    for (const Directive &directive : test.directives)
      if (directive.keyword == "COMPILE" || directive.keyword == "VERIFY")
        add(directive.text, test.source);
      else if (directive.keyword == "EXECUTE" && test.all("STAGES").empty())
        add_for_both_targets("-T cs_6_6 " + directive.text, test.source);
  }

private:
  std::filesystem::path folder_;
  int count_ = 0;
};

void write_seeds(Corpus corpus) {
  for (const auto &entry : std::filesystem::recursive_directory_iterator(TESTS_FOLDER "/shaders"))
    if (entry.path().extension() == ".hlsl")
      for (const TestCase &test : split_cases(entry.path(), contents_of(entry.path())))
        corpus.add(test);
  for (std::uint32_t seed = 0; seed < random_programs; ++seed)
    corpus.add_for_both_targets("-T cs_6_6 -enable-16bit-types", random::shader_of({{seed}}).source);
}

} // namespace
} // namespace bindery::test

int main(int count, char **words) {
  if (count != 2) {
    std::cerr << "usage: write-seeds FOLDER\n";
    return 2;
  }
  bindery::test::write_seeds(bindery::test::Corpus(words[1]));
}
