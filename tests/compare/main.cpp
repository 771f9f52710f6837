// Runs a compute shader from two compilers on the same inputs, and compares what they write.
#include "bindings.hpp"
#include "contents.hpp"
#include "external.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <iostream>

namespace bindery::test {
namespace {

enum Status : std::uint8_t { Same, Different, NotCompared };

struct Settings {
  std::vector<std::string> compilers;
  std::vector<std::string> arguments;
  Inputs inputs;
  std::uint32_t runs = 3;
  std::uint32_t groups = 1;
  double tolerance = 0.001;
};

/// Shifts keep the four classes of registers apart, as shaders that were written for DirectX need.
std::vector<std::string> vulkan_arguments(const Settings &settings) {
  std::vector<std::string> arguments{"-spirv", "-fspv-target-env=vulkan1.3"};
  if (llvm::none_of(settings.arguments, [](llvm::StringRef word) { return word.ends_with("-shift"); }))
    for (const auto [index, letter] : llvm::enumerate(llvm::StringRef("btus")))
      llvm::append_values(arguments, std::string("-fvk-") + letter + "-shift", std::to_string(index * 128), "all");
  llvm::append_range(arguments, settings.arguments);
  return arguments;
}

Status compare(Settings settings) {
  const compiler::Request request{vulkan_arguments(settings)};
  const compiler::Result reflected = compiler::compile(request);
  if (!reflected.succeeded || reflected.reflection.entry_points.at(0).stage != "compute") {
    std::cout << "no compute shader to reflect\n" << reflected.log;
    return NotCompared;
  }
  std::vector<compiler::Result> shaders;
  for (const std::string &program : settings.compilers) {
    shaders.push_back(compile_with(program, request));
    shaders.back().reflection = reflected.reflection;
    // The other compiler may keep a use that ours removes.
    for (reflection::Resource &resource : shaders.back().reflection.resources)
      resource.used |= can_bind(resource);
    if (const std::string faults = gather_bindings(shaders.back()); !faults.empty()) {
      std::cout << program << ": " << faults;
      return Different;
    }
  }
  Tally tally;
  for (std::uint32_t left = settings.runs; left > 0; --left, ++settings.inputs.seed) {
    const Contents before = contents_for(reflected.reflection, settings.inputs);
    if (!before.faults.empty()) {
      std::cout << before.faults;
      return NotCompared;
    }
    std::vector<Job> jobs;
    for (const compiler::Result &shader : shaders) {
      const std::uint32_t rows = shader.reflection.entry_points[0].thread_group[1] > 1 ? settings.groups : 1;
      jobs.push_back({{shader}, before.data, {settings.groups, rows, 1}});
      if (const Outcome outcome = run(jobs.back()); outcome.status != Outcome::Passed) {
        std::cout << settings.compilers[jobs.size() - 1] << ": " << outcome.reason << '\n';
        return NotCompared;
      }
    }
    for (const std::string &line : compare_contents(before, jobs[0], jobs[1], settings.tolerance, tally))
      std::cout << "seed " << settings.inputs.seed << ": " << line << '\n';
  }
  std::cout << tally.written << " values written, " << tally.not_finite << " not finite, " << tally.different
            << " different\n";
  return tally.different != 0 ? Different : tally.written == tally.not_finite ? NotCompared : Same;
}

bool set(Settings &settings, llvm::StringRef word) {
  if (word.consume_front("--seed="))
    return llvm::to_integer(word, settings.inputs.seed);
  if (word.consume_front("--runs="))
    return llvm::to_integer(word, settings.runs);
  if (word.consume_front("--groups="))
    return llvm::to_integer(word, settings.groups);
  if (word.consume_front("--integers="))
    return llvm::to_integer(word, settings.inputs.integers) && settings.inputs.integers != 0;
  if (word.consume_front("--tolerance="))
    return llvm::to_float(word, settings.tolerance);
  if (word.consume_front("--data=")) {
    settings.inputs.given[word.split(':').first.str()] = word.split(':').second;
    return word.contains(':');
  }
  (settings.compilers.size() < 2 ? settings.compilers : settings.arguments).push_back(word.str());
  return true;
}

} // namespace
} // namespace bindery::test

int main(int count, char **words) {
  using namespace bindery::test;
  Settings settings;
  if (std::all_of(words + 1, words + count, [&](const char *word) { return set(settings, word); }) &&
      !settings.arguments.empty())
    return compare(settings);
  std::cerr << "usage: compare-compilers FIRST SECOND [--seed=N] [--runs=N] [--groups=N] [--integers=N]\n"
               "                         [--tolerance=X] [--data=NAME:VALUES] FLAGS FILE\n";
  return NotCompared;
}
