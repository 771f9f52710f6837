#include "driver/batch.hpp"

#include "compiler/pipeline.hpp"
#include "driver/files.hpp"
#include "driver/process.hpp"
#include "driver/report.hpp"

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>
#include <mutex>

namespace bindery::driver {
namespace {

class Batch {
public:
  Batch(const std::string &path, llvm::StringRef text, const CommandLine &shared) : path_(path), shared_(shared) {
    for (std::size_t number = 1; !text.empty(); ++number) {
      const llvm::StringRef line = text.take_until([](char c) { return c == '\r' || c == '\n'; });
      text = text.substr(line.size());
      text = text.substr(text.starts_with("\r\n") ? 2 : 1);
      if (!line.trim().empty() && !line.trim().starts_with('#'))
        rows_.push_back({number, line.trim()});
    }
  }

  bool run(unsigned threads) {
    constexpr std::size_t most_threads = 256;
    const std::size_t wanted = llvm::hardware_concurrency(threads).compute_thread_count();
    const auto work = [this] {
      for (std::size_t index = next_++; index < rows_.size(); index = next_++)
        finish(rows_[index], compile(rows_[index]));
    };
    std::error_code error = platform::run_on_deep_threads(std::min({wanted, most_threads, rows_.size()}), work);
    if (error)
      error = on_deep_stack(work);
    erase_progress();
    compiler::Result summary;
    summary.succeeded = failures_ == 0;
    if (error)
      report(summary, DriverMessage::CannotStartThread, error.message());
    if (failures_ != 0)
      summary.log =
          "bindery: " + std::to_string(failures_) + " of " + std::to_string(rows_.size()) + " compiles failed\n";
    return print(std::move(summary));
  }

private:
  struct Row {
    std::size_t line;
    llvm::StringRef text;
    /// Holds the result from when the row is compiled until it is the row's turn to print.
    std::optional<compiler::Result> result{};
  };

  compiler::Result compile(const Row &row) const {
    compiler::Result result;
    if (CommandLine line = shared_; append_expanded(line, split_words(row.text), result)) {
      const compiler::Request request{.arguments = std::move(line.words), .reflect = false, .list_by_default = true};
      compiler::run_pipeline(request, {}, [&](compiler::Compilation compilation) {
        llvm::append_range(line.files, compilation.inputs);
        result = std::move(compilation).with_outputs();
      });
      write_files(result, line.files);
    }
    if (!result.succeeded)
      result.log += path_ + ":" + std::to_string(row.line) + ": note: in the compile of this row\n";
    return result;
  }

  void finish(Row &row, compiler::Result result) {
    const std::scoped_lock lock(printing_);
    row.result = std::move(result);
    erase_progress();
    for (; printed_ < rows_.size() && rows_[printed_].result; ++printed_)
      failures_ += print_row(rows_[printed_]) ? 0 : 1;
    if (shows_progress_)
      llvm::errs() << '[' << ++finished_ << '/' << rows_.size() << ']';
  }

  bool print_row(Row &row) {
    compiler::Result result = *std::exchange(row.result, std::nullopt);
    for (const compiler::File &file : result.files) {
      const auto [first, is_new] = writers_.try_emplace(llvm::sys::path::remove_leading_dotslash(file.path), row.line);
      if (!is_new && file.path != "-" && llvm::sys::fs::is_regular_file(file.path))
        report(result, DriverMessage::RowsCollide, first->second, row.line, path_, file.path);
    }
    return print(std::move(result));
  }

  void erase_progress() const {
    if (shows_progress_)
      llvm::errs() << "\r\033[K";
  }

  const std::string &path_;
  const CommandLine &shared_;
  const bool shows_progress_ = llvm::sys::Process::StandardErrHasColors();
  std::vector<Row> rows_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex printing_;
  /// The line of the first row that wrote each file.
  llvm::StringMap<std::size_t> writers_;
  std::size_t finished_ = 0, printed_ = 0, failures_ = 0;
};

} // namespace

bool run_batch(const std::string &path, llvm::StringRef text, const CommandLine &shared, unsigned threads) {
  return Batch(path, text, shared).run(threads);
}

} // namespace bindery::driver
