// The `bindery` executable: reads arguments, calls the compiler, writes the results.
#include "compiler/arguments.hpp"
#include "compiler/pipeline.hpp"
#include "driver/batch.hpp"
#include "driver/files.hpp"
#include "driver/process.hpp"
#include "driver/queries.hpp"
#include "support/reporter.hpp"

#include <bindery/generated/resources_rows.hpp>

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Process.h>

#include <cstdlib>

namespace bindery::driver {
namespace {

using compiler::Argument;

class Program {
public:
  explicit Program(const CommandLine &line)
      : response_files_(line.files), arguments_(compiler::split_arguments(line.words, reporter_)) {}

  bool run() {
    if (reporter_.has_errors())
      return answer({});
    if (last(Flag::Help))
      return answer(help_text());
    if (last(Flag::Version))
      return answer(std::string("bindery ") + compiler::version() + " (LLVM " LLVM_VERSION_STRING ")\n");
    if (last(Flag::List))
      return answer(list_kinds(last(Flag::Json)));
    if (const Argument *type = last(Flag::Map))
      return map(type->values[0]);
    if (const Argument *file = last(Flag::Batch))
      return batch(file->values[0].str());
    return compile();
  }

private:
  const Argument *last(Flag flag) const {
    const auto found = std::find_if(arguments_.rbegin(), arguments_.rend(),
                                    [&](const Argument &argument) { return argument.flag == flag; });
    return found == arguments_.rend() ? nullptr : &*found;
  }

  bool answer(std::string text) {
    compiler::Result result;
    reporter_.finish(result);
    if (result.succeeded)
      result.files.push_back({"-", std::move(text)});
    return print(std::move(result));
  }

  bool map(llvm::StringRef type) {
    const Argument *named = last(Flag::Convention);
    const Convention convention = named ? compiler::row_in<Convention>(*named, reporter_) : Convention::DXC;
    return answer(map_resource(type, convention, last(Flag::Json), reporter_));
  }

  /// The arguments that are for the compiler.
  Words compile_words(bool is_batch) const {
    Words words;
    if (llvm::sys::Process::StandardErrHasColors() && !llvm::sys::Process::GetEnv("NO_COLOR"))
      words.push_back(spelling(Flag::Color));
    for (const Argument &argument : arguments_) {
      if (is_batch && (argument.flag == Flag::Batch || argument.flag == Flag::Jobs))
        continue;
      words.push_back(argument.spelling());
      words.insert(words.end(), argument.values.begin(), argument.values.end());
    }
    return words;
  }

  bool batch(const std::string &path) {
    const unsigned threads = last(Flag::Jobs) ? compiler::number_in(*last(Flag::Jobs), 0, reporter_) : 0;
    if (reporter_.has_errors())
      return answer({});
    CommandLine shared{compile_words(true), response_files_};
    shared.files.push_back(path);
    compiler::Result failure;
    const std::optional<std::string> text = read_text(path, failure);
    return text ? run_batch(path, *text, shared, threads) : print(std::move(failure));
  }

  bool compile() {
    compiler::Request request{.arguments = compile_words(false), .reflect = false, .list_by_default = true};
    if (llvm::any_of(arguments_, [](const Argument &argument) {
          return argument.flag == Flag::Input && argument.values[0] == "-";
        })) {
      compiler::Result failure;
      request.source = read_text("-", failure);
      if (!request.source)
        return print(std::move(failure));
    }
    const std::error_code error = on_deep_stack([&] {
      compiler::run_pipeline(request, {}, [&](compiler::Compilation compilation) {
        Words inputs = std::move(compilation.inputs);
        llvm::append_range(inputs, response_files_);
        // Freeing the compile's memory would take a good part of its time.
        std::_Exit(write_and_print(std::move(compilation).with_outputs(), inputs) ? EXIT_SUCCESS : EXIT_FAILURE);
      });
    });
    // A compile that starts exits the process itself, so getting here means that its thread could not start.
    reporter_.report(0, DriverMessage::CannotStartThread, error.message());
    return answer({});
  }

  const Words &response_files_;
  Reporter reporter_;
  std::vector<Argument> arguments_;
};

} // namespace
} // namespace bindery::driver

int main(int argc, char **argv) {
  using namespace bindery::driver;
  bindery::platform::prepare_process();
  Words words = bindery::platform::program_arguments(argc, argv);
  bindery::compiler::Result failure;
  CommandLine line;
  if (words.empty())
    line.words.push_back(spelling(bindery::Flag::Help));
  const bool succeeded =
      append_expanded(line, std::move(words), failure) ? Program(line).run() : print(std::move(failure));
  return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
