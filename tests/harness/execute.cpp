// EXECUTE: the shaders run on Vulkan and in the DXIL interpreter, unoptimized and optimized.
#include "interpreter.hpp"
#include "runner.hpp"
#include "test_case.hpp"
#include "values.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <numeric>

namespace bindery::test {
namespace {

using llvm::StringRef;

// The resources of test.hlsli.
constexpr const char *results_name = "test_results";
constexpr const char *numbers_name = "test_numbers";
constexpr std::size_t number_count = 256;

std::string joined(const std::vector<Directive> &directives) {
  std::string text;
  for (const Directive &directive : directives)
    text += " " + directive.text;
  return text;
}

llvm::SmallVector<StringRef> words_in(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return words;
}

/// The flags that choose each stage.
std::vector<std::string> stages_of(const TestCase &test) {
  const std::string text = joined(test.all("STAGES"));
  std::vector<std::string> stages;
  for (const StringRef stage : words_in(text.empty() ? StringRef("cs=main") : StringRef(text)))
    stages.push_back(("-T " + stage.split('=').first + "_6_6 -E " + stage.split('=').second + " ").str());
  return stages;
}

void read_counts(const TestCase &test, StringRef keyword, llvm::ArrayRef<std::uint32_t *> counts) {
  const std::string text = joined(test.all(keyword));
  for (const auto [word, count] : llvm::zip(words_in(text), counts))
    *count = std::stoul(word.str());
}

std::string describe(const TestCase &test, Job &job) {
  std::vector<std::int32_t> numbers(number_count);
  std::iota(numbers.begin(), numbers.end(), 0);
  job.data[numbers_name] = Data::of(numbers);
  job.data[results_name] = Data::of(std::vector<std::uint32_t>(2 * (test.lines().size() + 1)));
  read_counts(test, "DISPATCH", {&job.groups[0], &job.groups[1], &job.groups[2]});
  read_counts(test, "DRAW", {&job.vertices, &job.instances, &job.primitive_vertices});
  std::string faults;
  for (const Directive &data : test.all("DATA"))
    if (const std::string fault = append_values(data.text, job.data[data.argument]); !fault.empty())
      faults += test.place(data.line) + fault;
  return faults;
}

/// Also requires that every CHECK ran, and that there is something to check.
std::string compare(const TestCase &test, Job &job) {
  static const llvm::Regex check_pattern(R"(^([^/#]|/[^/])*CHECK(_NEAR)?\()");
  const std::vector<std::uint32_t> results = job.data[results_name].as<std::uint32_t>();
  std::string faults;
  bool has_check = false;
  bool is_awaited = false;
  for (const auto [index, text] : llvm::enumerate(test.lines())) {
    const std::size_t line = index + 1;
    const bool has_passed = results[2 * line] != 0;
    const bool has_failed = results[2 * line + 1] != 0;
    has_check |= has_passed;
    // A CHECK reports the line on which it ends.
    is_awaited = (is_awaited || check_pattern.match(text)) && !has_passed && !has_failed;
    if (has_failed || (is_awaited && text.contains(';')))
      faults += test.place(line) + (has_failed ? "failed: " : "never ran: ") + text.trim().str() + "\n";
    is_awaited &= !text.contains(';');
  }
  std::map<std::string, std::vector<Directive>> expected;
  for (const Directive &directive : test.all("EXPECT"))
    expected[directive.argument].push_back(directive);
  for (const auto &[name, directives] : expected)
    if (const std::string fault = compare_values(joined(directives), job.data[name]); !fault.empty())
      faults += test.place(directives[0].line) + name + ": " + fault;
  return faults.empty() && !has_check && expected.empty() ? "it has no CHECK or EXPECT\n" : faults;
}

/// Compiles the case's stages, gives them to the runner, and checks what it leaves in the data.
Outcome execute_with(llvm::function_ref<Outcome(Job &)> runner, const TestCase &test, const std::string &flags) {
  Job job;
  if (const std::string faults = describe(test, job); !faults.empty())
    return {Outcome::Failed, faults};
  for (const std::string &stage : stages_of(test)) {
    job.shaders.push_back(test.compile(stage + flags));
    if (!job.shaders.back().succeeded)
      return {Outcome::Failed, job.shaders.back().log};
  }
  const Outcome outcome = runner(job);
  return outcome.status == Outcome::Passed ? failure_unless_empty(compare(test, job)) : outcome;
}

Outcome execute_on_vulkan(const TestCase &test, const std::string &flags) {
  return execute_with(run, test,
                      "-spirv -fspv-target-env=vulkan1.3 " + flags + joined(test.all("VULKAN")) +
                          joined(test.all("VULKAN-ONLY")));
}

Outcome execute_as_dxil(const TestCase &test, const std::string &flags) {
  const auto interpret = [&](Job &job) {
    const std::string reason = joined(test.all("NOT-INTERPRETED"));
    return reason.empty() ? dxil::interpret(job) : Outcome{Outcome::Skipped, "the DXIL is not interpreted:" + reason};
  };
  return execute_with(interpret, test, flags + joined(test.all("DIRECTX-ONLY")));
}

} // namespace

Outcome execute(const TestCase &test, const Directive &directive) {
  std::map<std::string, Outcome (*)(const TestCase &, const std::string &)> targets;
  if (test.all("DIRECTX-ONLY").empty())
    targets["Vulkan"] = execute_on_vulkan;
  if (test.all("VULKAN-ONLY").empty())
    targets["DirectX"] = execute_as_dxil;
  if (targets.empty())
    return {Outcome::Failed, "it has no target\n"};
  std::map<std::string, std::string> skips;
  for (const auto &[target, execute_on] : targets)
    for (const std::string level : {"-Od", "-O3"}) {
      const Outcome outcome = execute_on(test, directive.text + " " + level);
      if (outcome.status == Outcome::Failed)
        return {Outcome::Failed, outcome.reason + "for " + target + ", with " + level + "\n"};
      if (outcome.status == Outcome::Skipped)
        skips[target] = outcome.reason;
    }
  return {skips.size() < targets.size() ? Outcome::Passed : Outcome::Skipped,
          llvm::join(llvm::make_second_range(skips), "; ")};
}

} // namespace bindery::test
