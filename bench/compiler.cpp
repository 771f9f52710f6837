// bench-compiler BINDERY EXAMPLES SCRATCH times each way of compiling, beside the dxc that $DXC names.
#include "inputs.hpp"
#include "support/text_table.hpp"

#include <bindery/compiler.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include <filesystem>
#include <fstream>

namespace bindery::bench {
namespace {

using Words = std::vector<std::string>;

constexpr int quick_runs = 31;
constexpr int slow_runs = 5;

const std::pair<const char *, Words> targets[] = {{"DXIL", {}}, {"SPIR-V", {"-spirv"}}};

struct Shader {
  std::string name;
  Words arguments;
};

struct Cost {
  double milliseconds = 0;
  double megabytes = 0;
};

Words operator+(Words a, const Words &b) {
  llvm::append_range(a, b);
  return a;
}

std::string figure(double value) { return llvm::formatv("{0,8:f2}", value); }

double median_milliseconds(int runs, llvm::function_ref<void()> work) {
  std::vector<double> times(runs);
  for (double &time : times) {
    // Replacing a file waits for the disk on some file systems.
    std::filesystem::remove_all("out");
    std::filesystem::create_directory("out");
    const auto start = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  llvm::sort(times);
  return times[runs / 2];
}

Cost run_process(const Words &command, int runs) {
  const std::vector<llvm::StringRef> words(command.begin(), command.end());
  std::optional<llvm::sys::ProcessStatistics> statistics;
  const double time = median_milliseconds(runs, [&] {
    if (llvm::sys::ExecuteAndWait(words[0], words, std::nullopt, {}, 0, 0, nullptr, nullptr, &statistics) != 0)
      llvm::reportFatalUsageError(llvm::Twine("this failed: ") + llvm::join(command, " "));
  });
  return {time, static_cast<double>(statistics->PeakMemory) / 1024};
}

std::string saved(const std::string &path, const std::string &text) {
  std::ofstream(path) << text;
  return path;
}

void show(const char *title, const TextRows &rows) {
  (llvm::outs() << title << '\n' << in_columns(rows) << '\n').flush();
}

class Benchmarks {
public:
  Benchmarks(const std::string &bindery, const std::string &examples)
      : bindery_{bindery},
        shaders_{{"blur", {"-T", "cs_6_0", examples + "/blur.hlsl"}},
                 {"vertex", {"-T", "vs_6_0", "-E", "vertex", examples + "/mesh.hlsl"}},
                 {"pixel", {"-T", "ps_6_0", "-E", "pixel", examples + "/mesh.hlsl"}},
                 {"large header", {"-T", "cs_6_0", saved("large.hlsl", shader_with_large_header())}}} {}

  void processes() const {
    const std::optional<std::string> dxc = llvm::sys::Process::GetEnv("DXC");
    TextRows rows{Words{"Shader", "Target", "      ms", "      MB"} +
                  (dxc ? Words{"  dxc ms", "  dxc MB", "Speed-up"} : Words{})};
    for (const Shader &shader : shaders_)
      for (const auto &[target, flags] : targets) {
        const Words arguments = shader.arguments + flags + Words{"-Fo", "out/code"};
        const Cost ours = run_process(bindery_ + arguments, quick_runs);
        rows.push_back({shader.name, target, figure(ours.milliseconds), figure(ours.megabytes)});
        if (dxc) {
          const Cost theirs = run_process(Words{*dxc} + arguments, quick_runs);
          rows.back() = rows.back() + Words{figure(theirs.milliseconds), figure(theirs.megabytes),
                                            figure(theirs.milliseconds / ours.milliseconds)};
        }
      }
    show("One process a compile", rows);
  }

  void flags() const {
    TextRows rows{{"Flags", " DXIL ms", "SPIR-V ms"}};
    for (const Words &extra : {Words{"-Od"}, Words{"-Zi"}, Words{"-Vd"}, Words{"--reflect", "out/json"},
                               Words{"--emit-header", "out/header.h"}, Words{"-P", "-Fi", "out/text"}}) {
      rows.push_back({extra[0]});
      const Words output = extra[0] == "-P" ? Words{} : Words{"-Fo", "out/code"};
      for (const auto &[target, flags] : targets)
        rows.back().push_back(
            figure(run_process(bindery_ + shaders_[0].arguments + flags + extra + output, quick_runs).milliseconds));
    }
    const Words variables{"-spirv", "-fspv-debug=vulkan-with-source", "-Fo", "out/code"};
    rows.push_back({"-fspv-debug", "",
                    figure(run_process(bindery_ + shaders_[0].arguments + variables, quick_runs).milliseconds)});
    show("The blur shader with other flags", rows);
  }

  void batch() const {
    constexpr int count = 600;
    constexpr int small_shaders = 3;
    std::string text;
    for (int i = 0; i < count; ++i)
      text += llvm::formatv("\"{0}\" -Fo out/{1}\n",
                            llvm::join(shaders_[i % small_shaders].arguments + targets[i % 2].second, "\" \""), i);
    const Words command = bindery_ + Words{"--batch", saved("batch.txt", text)};
    const double one = run_process(command + Words{"-j1"}, slow_runs).milliseconds;
    const double two = run_process(command + Words{"-j2"}, slow_runs).milliseconds;
    show("A batch, in ms a compile",
         {{"-j1", figure(one / count)}, {"-j2", figure(two / count)}, {"Speed-up", figure(one / two)}});
  }

  void scaling() const {
    constexpr int size = 300;
    TextRows rows{{"Axis", "Target", "  300 ms", " 3000 ms", "  Time x", "Memory x"}};
    for (const Axis &axis : axes())
      for (const auto &[target, flags] : targets) {
        const Words command = bindery_ + flags + Words{"-T", "cs_6_0", "-Fo", "out/code"};
        const Cost small = run_process(command + Words{saved("axis.hlsl", axis.make(size))}, slow_runs);
        const Cost large = run_process(command + Words{saved("axis.hlsl", axis.make(10 * size))}, slow_runs);
        rows.push_back({axis.name, target, figure(small.milliseconds), figure(large.milliseconds),
                        figure(large.milliseconds / small.milliseconds), figure(large.megabytes / small.megabytes)});
      }
    show("Ten times the input", rows);
  }

  void in_process() const {
    TextRows rows{{"Shader", " DXIL ms", "SPIR-V ms"}};
    for (const Shader &shader : shaders_) {
      rows.push_back({shader.name});
      for (const auto &target : targets)
        rows.back().push_back(figure(median_milliseconds(quick_runs, [&] {
          if (const compiler::Result result = compiler::compile({shader.arguments + target.second}); !result.succeeded)
            llvm::reportFatalUsageError(llvm::Twine(result.log));
        })));
    }
    show("In process, with reflection", rows);
  }

private:
  Words bindery_;
  std::vector<Shader> shaders_;
};

} // namespace
} // namespace bindery::bench

int main(int argc, char **argv) {
  namespace fs = std::filesystem;
  if (argc != 4)
    llvm::reportFatalUsageError("usage: bench-compiler BINDERY EXAMPLES SCRATCH");
  const std::string bindery = fs::absolute(argv[1]);
  const std::string examples = fs::absolute(argv[2]);
  fs::current_path(argv[3]);
  const bindery::bench::Benchmarks benchmarks(bindery, examples);
  benchmarks.processes();
  benchmarks.flags();
  benchmarks.batch();
  benchmarks.scaling();
  // Last, since a child's peak memory is never less than its parent's was.
  benchmarks.in_process();
}
