// call-mutants [FLAG...] compiles shaders that use the records of `write-mutants`. Each must give valid code or a
// located error. The flags are for DirectX, such as `--dxv dxv`.
#include "../overloads/batches.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <algorithm>
#include <iostream>
#include <map>
#include <random>
#include <sys/wait.h>
#include <unistd.h>

using namespace bindery;
using namespace bindery::test;

namespace {

enum Verdict : std::uint8_t { Valid, Refused, RefusedByValidator, Faulty };

Verdict judge(const compiler::Request &request) {
  const compiler::Result result = compiler::compile(request);
  if (result.succeeded)
    return Valid;
  const auto says = [&](const char *part) { return result.log.find(part) != std::string::npos; };
  const auto is_located = [](const compiler::Message &message) {
    return message.severity != compiler::Severity::Error || message.line != 0;
  };
  if (says("internal error") || !std::ranges::all_of(result.messages, is_located)) {
    std::cout << result.log << std::flush;
    return Faulty;
  }
  return says("SPIR-V that this gives is not valid") ? RefusedByValidator : Refused;
}

/// In a process of its own, so that a crash or a hang names its shader.
Verdict judge_apart(const compiler::Request &request) {
  constexpr unsigned most_seconds = 60, first_status = 10;
  std::cout.flush();
  if (fork() == 0) {
    alarm(most_seconds);
    _exit(first_status + judge(request));
  }
  int status = 0;
  wait(&status);
  return WIFEXITED(status) && WEXITSTATUS(status) >= first_status ? Verdict(WEXITSTATUS(status) - first_status)
                                                                  : Faulty;
}

/// A few calls of each mutant intrinsic, and some more on each mutant kind or scalar.
std::vector<Call> chosen_calls(Target target) {
  std::map<std::string, std::vector<Call>> by_mutant;
  for (const Call &call : all_calls(target))
    if (call.intrinsic->name.starts_with("mutant"))
      by_mutant[std::string(call.intrinsic->name)].push_back(call);
    else if (call.subject.starts_with("mutant"))
      by_mutant[call.subject].push_back(call);
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): each run must make the same choice.
  std::vector<Call> chosen;
  for (const auto &[name, calls] : by_mutant)
    std::ranges::sample(calls, std::back_inserter(chosen), calls[0].intrinsic->name == name ? 4 : 16, random);
  return chosen;
}

} // namespace

int main(int argc, char **argv) {
  std::map<Verdict, int> counts;
  for (const Target target : {Target::DirectX, Target::SPIRV})
    for (const Call &call : chosen_calls(target)) {
      compiler::Request request = batches_of({call})[0].request(target);
      request.arguments.emplace_back("--verify-ir");
      if (target == Target::DirectX)
        request.arguments.insert(request.arguments.end(), argv + 1, argv + argc);
      const Verdict verdict = judge_apart(request);
      ++counts[verdict];
      if (verdict != Faulty)
        continue;
      std::cout << "FAULT " << call.intrinsic->name << ' ' << call.subject << ':';
      for (const std::string &argument : request.arguments)
        std::cout << ' ' << argument;
      std::cout << *request.source << "END\n";
    }
  std::cout << counts[Valid] << " valid, " << counts[Refused] << " refused, " << counts[RefusedByValidator]
            << " refused by SPIR-V's validator, " << counts[Faulty] << " faulty\n";
  return counts[Faulty] == 0 && counts[Valid] != 0 ? 0 : 1;
}
