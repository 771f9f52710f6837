#include "driver/batch.hpp"

#include "compiler/pipeline.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>
#include <mutex>

namespace bindery::driver {
namespace {

class Batch {
public:
  Batch(const std::string &path, llvm::StringRef text, const Words &shared) : path_(path), shared_(shared) {
    text.consume_front("\xEF\xBB\xBF");
    std::size_t number = 0;
    for (const llvm::StringRef line : llvm::split(text, '\n')) {
      ++number;
      if (!line.trim().empty() && !line.trim().starts_with('#'))
        rows_.push_back({number, line.trim()});
    }
  }

  bool run(unsigned threads) {
    const std::size_t wanted = llvm::hardware_concurrency(threads).compute_thread_count();
    compiler::on_deep_stacks(std::min(wanted, rows_.size()), [this] {
      for (std::size_t index = next_++; index < rows_.size(); index = next_++)
        finish(rows_[index], compile(rows_[index]));
    });
    erase_progress();
    if (failures_ != 0)
      llvm::errs() << "bindery: " << failures_ << " of " << rows_.size() << " compiles failed\n";
    return failures_ == 0;
  }

private:
  struct Row {
    std::size_t line;
    llvm::StringRef text;
    /// From when it is compiled until its turn to print.
    std::optional<compiler::Result> result{};
  };

  compiler::Result compile(const Row &row) const {
    compiler::Result result;
    if (const std::optional<Words> words = expand_response_files(split_words(row.text), result.log)) {
      compiler::Request request{.arguments = shared_, .reflect = false, .list_by_default = true};
      llvm::append_range(request.arguments, *words);
      compiler::run_pipeline(request, [&](compiler::Result finished) { result = std::move(finished); });
    }
    write_files(result);
    if (!result.succeeded)
      result.log += path_ + ":" + std::to_string(row.line) + ": note: in the compile of this row\n";
    return result;
  }

  void finish(Row &row, compiler::Result result) {
    const std::scoped_lock lock(printing_);
    row.result = std::move(result);
    erase_progress();
    for (; printed_ < rows_.size() && rows_[printed_].result; ++printed_)
      failures_ += print(*std::exchange(rows_[printed_].result, std::nullopt)) ? 0 : 1;
    if (shows_progress_)
      llvm::errs() << '[' << ++finished_ << '/' << rows_.size() << ']';
  }

  void erase_progress() const {
    if (shows_progress_)
      llvm::errs() << "\r\033[K";
  }

  const std::string &path_;
  const Words &shared_;
  const bool shows_progress_ = llvm::sys::Process::StandardErrHasColors();
  std::vector<Row> rows_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex printing_;
  std::size_t finished_ = 0, printed_ = 0, failures_ = 0;
};

} // namespace

bool run_batch(const std::string &path, llvm::StringRef text, const Words &shared, unsigned threads) {
  return Batch(path, text, shared).run(threads);
}

} // namespace bindery::driver
