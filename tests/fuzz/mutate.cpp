// Changes a few tokens of the test shaders, and looks for crashes, hangs and internal errors. docs/testing.md has more.
#include "external.hpp"
#include "input.hpp"
#include "shader.hpp"
#include "test_case.hpp"

#include <llvm/ADT/STLExtras.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

namespace bindery::test {
namespace {

using llvm::StringRef;
using Tokens = std::vector<std::string>;

constexpr std::uint32_t random_programs = 40;

struct Sample {
  std::string flags;
  Tokens tokens;

  std::string text() const { return "// " + flags + "\n" + llvm::join(tokens, ""); }
};

bool is_word_part(char character) { return llvm::isAlnum(character) || character == '_'; }
bool is_operator_part(char character) { return StringRef("+-*/%&|^<>=!").contains(character); }

/// Each keeps the space that follows it. Comments are dropped.
Tokens tokens_of(StringRef text) {
  Tokens tokens;
  while (!text.empty()) {
    if (text.starts_with("//"))
      text = text.drop_until([](char character) { return character == '\n'; });
    const std::size_t length =
        std::max({text.take_while(is_word_part).size(), text.take_while(is_operator_part).size(), std::size_t{1}});
    const StringRef rest = text.substr(length).ltrim();
    tokens.push_back(text.drop_back(rest.size()).str());
    text = rest;
  }
  return tokens;
}

std::string contents_of(const std::filesystem::path &path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

void add_for_both_targets(std::vector<Sample> &samples, const std::string &flags, const Tokens &tokens) {
  samples.push_back({flags, tokens});
  samples.push_back({flags + " -spirv -fspv-target-env=vulkan1.3", tokens});
}

void add_case(std::vector<Sample> &samples, const TestCase &test) {
  // As one token, so that changes go to the case itself.
  static const std::string header = contents_of(TESTS_FOLDER "/harness/test.hlsli");
  constexpr StringRef inclusion = "#include \"test.hlsli\"";
  const auto [before, after] = StringRef(test.source).split(inclusion);
  Tokens tokens = tokens_of((before + after).str());
  if (!after.empty())
    tokens.insert(tokens.begin(), header);
  for (const Directive &directive : test.directives)
    if (directive.keyword == "COMPILE" || directive.keyword == "VERIFY")
      samples.push_back({directive.text, tokens});
    else if (directive.keyword == "EXECUTE" && test.all("STAGES").empty())
      add_for_both_targets(samples, "-T cs_6_6 " + directive.text, tokens);
}

std::vector<Sample> all_samples() {
  std::set<std::string> paths;
  for (const auto &entry : std::filesystem::recursive_directory_iterator(TESTS_FOLDER "/shaders"))
    if (entry.path().extension() == ".hlsl")
      paths.insert(entry.path());
  std::vector<Sample> samples;
  for (const std::string &path : paths)
    for (const TestCase &test : split_cases(path, contents_of(path)))
      add_case(samples, test);
  for (std::uint32_t seed = 0; seed < random_programs; ++seed)
    add_for_both_targets(samples, "-T cs_6_6 -enable-16bit-types", tokens_of(random::shader_of({{seed}}).source));
  return samples;
}

/// Tokens of one class often leave a program valid when they are exchanged, and so get past the parser.
int class_of(StringRef token) {
  const char first = token.empty() ? ' ' : token[0];
  if (llvm::isDigit(first))
    return 1;
  if (token.starts_with("float") || token.starts_with("int") || token.starts_with("uint") || token.starts_with("bool"))
    return 2;
  return llvm::isUpper(first) ? 3 : is_word_part(first) ? 4 : is_operator_part(first) ? 5 : 0;
}

Sample mutant(const std::vector<Sample> &samples, std::uint32_t seed) {
  static const Tokens odd_numbers{"0 ", "-1 ", "5 ", "33 ", "65536 ", "2147483647 ", "4294967295u ", "1e39 "};
  std::mt19937 engine(seed);
  const auto pick = [&](const auto &list) -> const auto & { return list[engine() % list.size()]; };
  Sample sample = pick(samples);
  Tokens &tokens = sample.tokens;
  for (int left = engine() % 4 == 0 ? 2 : 1; left > 0 && !tokens.empty(); --left) {
    const Tokens donor = engine() % 2 == 0 ? tokens : pick(samples).tokens;
    const std::size_t place = engine() % tokens.size();
    std::string &token = tokens[place];
    const std::uint32_t change = engine() % 8;
    if (change == 0) {
      token = " ";
    } else if (change == 1) {
      for (std::size_t i = engine() % donor.size(), end = i + 1 + engine() % 6; i < std::min(end, donor.size()); ++i)
        token += donor[i] + " ";
    } else if (change == 2 && class_of(token) == 1) {
      token = pick(odd_numbers);
    } else if (class_of(token) == 0) {
      left += engine() % 16 == 0 ? 0 : 1;
    } else {
      for (int attempt = 0; attempt < 100; ++attempt)
        if (const std::string &other = pick(donor); other != token && class_of(other) == class_of(token)) {
          token = StringRef(other).rtrim().str() + " " + token.substr(StringRef(token).rtrim().size());
          break;
        }
    }
  }
  return sample;
}

int check_mutants(const std::string &program, std::uint32_t first, std::uint32_t last) {
  const std::vector<Sample> samples = all_samples();
  std::size_t accepted = 0;
  std::size_t failed = 0;
  for (std::uint64_t seed = first; seed <= last; ++seed) {
    const std::string input = mutant(samples, seed).text();
    const compiler::Result result = compile_with(program, request_for(input));
    accepted += result.succeeded ? 1 : 0;
    if (result.succeeded || (!result.log.starts_with(abnormal_end) && !is_internal_error(input, result) &&
                             StringRef(result.log).contains("error:")))
      continue;
    const std::string name = "mutant-" + std::to_string(seed) + ".hlsl";
    std::ofstream(name) << input;
    std::cout << "FAIL " << name << ": " << result.log << '\n' << std::flush;
    ++failed;
  }
  std::cout << accepted << " accepted, " << last - first + 1 - accepted - failed << " refused, " << failed
            << " failed\n";
  return failed == 0 ? 0 : 1;
}

void write_corpus(const std::filesystem::path &folder) {
  std::filesystem::create_directories(folder);
  int number = 0;
  for (const Sample &sample : all_samples())
    std::ofstream(folder / (std::to_string(++number) + ".hlsl")) << sample.text();
}

} // namespace
} // namespace bindery::test

int main(int count, char **words) {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  if (count == 4 && llvm::to_integer(words[2], first) && llvm::to_integer(words[3], last) && first <= last)
    return bindery::test::check_mutants(words[1], first, last);
  if (llvm::StringRef folder = count == 2 ? words[1] : ""; folder.consume_front("--corpus=")) {
    bindery::test::write_corpus(folder.str());
    return 0;
  }
  std::cerr << "usage: mutate-shaders COMPILER FIRST LAST\n       mutate-shaders --corpus=FOLDER\n";
  return 2;
}
