#include "driver/files.hpp"

#include "driver/report.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>
#include <climits>
#include <list>
#include <unistd.h>

namespace bindery::driver {
namespace {

namespace fs = llvm::sys::fs;
using llvm::sys::path::filename;

std::error_code write_to(int descriptor, llvm::StringRef contents, bool closes) {
  llvm::raw_fd_ostream out(descriptor, closes, /*unbuffered=*/true);
  out << contents;
  // A network drive may report a full disk only when the file is closed.
  if (closes)
    out.close();
  const std::error_code error = out.error();
  out.clear_error();
  return error;
}

/// Returns the folder of a path, with its final slash.
std::string folder_of(llvm::StringRef path) {
  return path.contains('/') ? path.take_front(path.rfind('/') + 1).str() : "./";
}

/// Where an output goes. An ordinary file is written under a temporary name, which is removed unless it is kept.
class Destination {
public:
  explicit Destination(std::string name) : name_(std::move(name)), path_(name_) { follow_links(); }
  Destination(const Destination &) = delete;
  ~Destination() {
    if (!temporary_.empty())
      std::ignore = fs::remove(temporary_);
  }

  const std::string &name() const { return name_; }

  /// A device, a pipe or an open descriptor, which must not be replaced.
  bool is_stream() const { return fs::exists(status_) && !fs::is_regular_file(status_); }

  bool replaces(const std::string &input) const {
    fs::file_status status;
    return fs::is_regular_file(status_) && !fs::status(input == "-" ? "/dev/stdin" : input, status) &&
           fs::equivalent(status, status_);
  }

  bool collides_with(const Destination &other) const {
    return !is_stream() && filename(path_) == filename(other.path_) &&
           fs::equivalent(folder_of(path_), folder_of(other.path_));
  }

  std::error_code write(llvm::StringRef contents) {
    if (descriptor_)
      return write_to(*descriptor_, contents, /*closes=*/false);
    int descriptor = -1;
    const std::error_code error = is_stream() ? fs::openFileForWrite(path_, descriptor) : open_temporary(descriptor);
    return error ? error : write_to(descriptor, contents, /*closes=*/true);
  }

  std::error_code keep() {
    const std::error_code error = temporary_.empty() ? std::error_code() : fs::rename(temporary_, path_);
    if (!error)
      temporary_.clear();
    return error;
  }

private:
  /// Follows symbolic links one at a time. The last may point to a file that does not exist yet, and `/dev/stdout` must
  /// stop at its descriptor, since others write to the file behind it too.
  void follow_links() {
    constexpr int most_links = 40;
    for (int links = 0; links < most_links; ++links) {
      status_error_ = fs::status(path_, status_, /*follow=*/false);
      if (!fs::is_symlink_file(status_))
        return;
      if (int number = 0; !filename(path_).getAsInteger(10, number) && fs::equivalent(folder_of(path_), "/dev/fd")) {
        descriptor_ = number;
        return;
      }
      std::string target(PATH_MAX, '\0');
      target.resize(std::max<ssize_t>(readlink(path_.c_str(), target.data(), target.size()), 0));
      path_ = target.starts_with('/') ? target : folder_of(path_) + target;
    }
  }

  std::error_code open_temporary(int &descriptor) {
    // Access is checked now, because renaming ignores write protection and would fail on a bad name only after other
    // outputs had been replaced.
    const std::error_code obstacle = status_error_ ? status_error_ : fs::access(path_, fs::AccessMode::Write);
    if (obstacle && obstacle != std::errc::no_such_file_or_directory)
      return obstacle;
    // LLVM's unique file names are not used, because they would also replace each `%` in the folder's name.
    static std::atomic<unsigned> count = 0;
    std::error_code error;
    do {
      temporary_ = folder_of(path_) + ".bindery-" + std::to_string(getpid()) + "-" + std::to_string(count++) + ".tmp";
      error = fs::openFileForWrite(temporary_, descriptor, fs::CD_CreateNew);
    } while (error == std::errc::file_exists);
    if (error)
      temporary_.clear();
    return error;
  }

  std::string name_;
  std::string path_;
  fs::file_status status_;
  std::error_code status_error_;
  std::optional<int> descriptor_;
  std::string temporary_;
};

/// A result's files, written but not yet under their own names. After a failure there are none.
class PendingFiles {
public:
  PendingFiles(compiler::Result &result, llvm::ArrayRef<std::string> inputs) : result_(result) {
    std::vector<llvm::StringRef> contents;
    for (const compiler::File &file : result.files)
      if (file.path != "-") {
        destinations_.emplace_back(file.path);
        contents.emplace_back(file.contents);
      }
    if (!are_distinct(inputs) || !write(contents)) {
      destinations_.clear();
      result.files.clear();
    }
  }

  void keep() {
    for (Destination &destination : destinations_)
      if (!check(destination, destination.keep()))
        return;
  }

private:
  bool are_distinct(llvm::ArrayRef<std::string> inputs) {
    for (const Destination &destination : destinations_) {
      for (const std::string &input : inputs)
        if (destination.replaces(input)) {
          report(result_, DriverMessage::OutputIsInput, destination.name(), input);
          return false;
        }
      for (const Destination &other : destinations_)
        if (&other != &destination && destination.collides_with(other)) {
          report(result_, DriverMessage::OutputsCollide, destination.name());
          return false;
        }
    }
    return true;
  }

  /// Streams come last, since what they got cannot be taken back.
  bool write(llvm::ArrayRef<llvm::StringRef> contents) {
    for (const bool is_stream : {false, true})
      for (auto [destination, bytes] : llvm::zip(destinations_, contents))
        if (destination.is_stream() == is_stream && !check(destination, destination.write(bytes)))
          return false;
    return true;
  }

  bool check(const Destination &destination, std::error_code error) {
    if (error)
      report(result_, DriverMessage::CannotWrite, destination.name(), error.message());
    return !error;
  }

  compiler::Result &result_;
  std::list<Destination> destinations_;
};

void flush_log(compiler::Result &result) {
  if (!result.log.empty())
    std::ignore = write_to(STDERR_FILENO, std::exchange(result.log, {}), /*closes=*/false);
}

/// False if standard output does not take it all.
bool flush(compiler::Result &result) {
  flush_log(result);
  for (const compiler::File &file : result.files)
    if (file.path == "-")
      if (const std::error_code error = write_to(STDOUT_FILENO, file.contents, /*closes=*/false)) {
        report(result, DriverMessage::CannotPrint, error.message());
        flush_log(result);
        return false;
      }
  return true;
}

} // namespace

void write_files(compiler::Result &result, llvm::ArrayRef<std::string> inputs) { PendingFiles(result, inputs).keep(); }

bool print(compiler::Result result) { return flush(result) && result.succeeded; }

bool write_and_print(compiler::Result result, llvm::ArrayRef<std::string> inputs) {
  PendingFiles pending(result, inputs);
  if (flush(result))
    pending.keep();
  flush_log(result);
  return result.succeeded;
}

} // namespace bindery::driver
