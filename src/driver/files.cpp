#include "driver/files.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/StringSaver.h>

namespace bindery::driver {
namespace {

namespace fs = llvm::sys::fs;

std::error_code write_to(llvm::raw_fd_ostream &out, llvm::StringRef contents) {
  (out << contents).flush();
  const std::error_code error = out.error();
  out.clear_error();
  return error;
}

/// A file that is written under a temporary name beside its own, and removed unless it is kept.
class PendingFile {
public:
  PendingFile() = default;
  PendingFile(const PendingFile &) = delete;
  ~PendingFile() {
    if (!temporary_.empty())
      std::ignore = fs::remove(temporary_);
  }

  std::error_code write(const compiler::File &file) {
    path_ = file.path;
    fs::file_status status;
    if (!fs::status(path_, status, /*follow=*/false) && fs::is_symlink_file(status) && !fs::status(path_, status))
      if (llvm::SmallString<128> target; !fs::real_path(path_, target))
        path_ = target.str();
    // A device or a pipe must not be replaced.
    const bool is_special = fs::exists(status) && !fs::is_regular_file(status);
    int descriptor = -1;
    if (const std::error_code error = is_special ? fs::openFileForWrite(path_, descriptor) : open_temporary(descriptor))
      return error;
    llvm::raw_fd_ostream out(descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
    return write_to(out, file.contents);
  }

  std::error_code keep() {
    const std::error_code error = temporary_.empty() ? std::error_code() : fs::rename(temporary_, path_);
    if (!error)
      temporary_.clear();
    return error;
  }

private:
  std::error_code open_temporary(int &descriptor) {
    llvm::SmallString<128> name;
    const std::error_code error = fs::createUniqueFile(path_ + ".%%%%%%%%.tmp", descriptor, name);
    if (!error)
      temporary_ = name.str();
    return error;
  }

  std::string path_;
  std::string temporary_;
};

} // namespace

Words split_words(llvm::StringRef text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char *> words;
  llvm::cl::TokenizeWindowsCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

std::optional<Words> expand_response_files(const Words &words, std::string &log) {
  llvm::BumpPtrAllocator memory;
  llvm::SmallVector<const char *> expanded;
  for (const std::string &word : words)
    expanded.push_back(word.c_str());
  if (llvm::none_of(words, [](llvm::StringRef word) { return word.starts_with('@'); }))
    return words;
  llvm::cl::ExpansionContext context(memory, llvm::cl::TokenizeWindowsCommandLine);
  if (llvm::Error error = context.expandResponseFiles(expanded)) {
    log += "bindery: error: " + llvm::toString(std::move(error)) + "\n";
    return std::nullopt;
  }
  for (const llvm::StringRef word : expanded)
    if (word.starts_with('@')) {
      log += "bindery: error: there is no response file '" + word.drop_front().str() + "'\n";
      return std::nullopt;
    }
  return Words(expanded.begin(), expanded.end());
}

void write_files(compiler::Result &result) {
  std::vector<PendingFile> pending(result.files.size());
  for (const bool is_written : {false, true})
    for (auto [file, output] : llvm::zip(result.files, pending)) {
      if (file.path == "-")
        continue;
      if (const std::error_code error = is_written ? output.keep() : output.write(file)) {
        result.log += "bindery: error: cannot write '" + file.path + "': " + error.message() + "\n";
        result.succeeded = false;
        return;
      }
    }
}

bool print(const compiler::Result &result) {
  if (!result.log.empty())
    std::ignore = write_to(llvm::errs(), result.log);
  for (const compiler::File &file : result.files)
    if (const std::error_code error = file.path == "-" ? write_to(llvm::outs(), file.contents) : std::error_code()) {
      llvm::errs() << "bindery: error: cannot write to standard output: " << error.message() << '\n';
      return false;
    }
  return result.succeeded;
}

} // namespace bindery::driver
