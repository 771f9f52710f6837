#include "driver/files.hpp"

#include "driver/report.hpp"
#include "platform/platform.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>
#include <list>

namespace bindery::driver {
namespace {

namespace fs = llvm::sys::fs;
using llvm::sys::path::filename;
using platform::folder_of;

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

bool is_same_name(llvm::StringRef a, llvm::StringRef b) {
  return platform::file_names_ignore_case ? a.equals_insensitive(b) : a == b;
}

/// Where an output goes. An ordinary file is written under a temporary name, which is removed unless it is kept.
class Destination {
public:
  explicit Destination(std::string name) : name_(std::move(name)), target_(platform::write_target(name_)) {
    status_error_ = fs::status(target_.path, status_);
  }
  Destination(const Destination &) = delete;
  ~Destination() {
    if (!temporary_.empty())
      std::ignore = fs::remove(temporary_);
  }

  const std::string &name() const { return name_; }

  /// A device, a pipe or an open descriptor, which must not be replaced.
  bool is_stream() const { return target_.descriptor || (fs::exists(status_) && !fs::is_regular_file(status_)); }

  bool replaces(const std::string &input) const {
    fs::file_status status;
    return !is_stream() && fs::exists(status_) &&
           !(input == "-" ? fs::status(platform::standard_input, status) : fs::status(input, status)) &&
           fs::equivalent(status, status_);
  }

  bool collides_with(const Destination &other) const {
    return !is_stream() && is_same_name(filename(target_.path), filename(other.target_.path)) &&
           fs::equivalent(folder_of(target_.path), folder_of(other.target_.path));
  }

  std::error_code write(llvm::StringRef contents) {
    if (target_.descriptor)
      return write_to(*target_.descriptor, contents, /*closes=*/false);
    int descriptor = -1;
    const std::error_code error =
        is_stream() ? fs::openFileForWrite(target_.path, descriptor) : open_temporary(descriptor);
    return error ? error : write_to(descriptor, contents, /*closes=*/true);
  }

  std::error_code keep() {
    const std::error_code error = temporary_.empty() ? std::error_code() : fs::rename(temporary_, target_.path);
    if (!error)
      temporary_.clear();
    return error;
  }

private:
  std::error_code open_temporary(int &descriptor) {
    // Access is checked now, because renaming ignores write protection and would fail on a bad name only after other
    // outputs had been replaced.
    const std::error_code obstacle = status_error_ ? status_error_ : fs::access(target_.path, fs::AccessMode::Write);
    if (obstacle && obstacle != std::errc::no_such_file_or_directory)
      return obstacle;
    // LLVM's unique file names are not used, because they would also replace each `%` in the folder's name.
    static std::atomic<unsigned> count = 0;
    std::error_code error;
    do {
      temporary_ = folder_of(target_.path) + ".bindery-" + std::to_string(llvm::sys::Process::getProcessId()) + "-" +
                   std::to_string(count++) + ".tmp";
      error = fs::openFileForWrite(temporary_, descriptor, fs::CD_CreateNew);
    } while (error == std::errc::file_exists);
    if (error)
      temporary_.clear();
    return error;
  }

  std::string name_;
  platform::WriteTarget target_;
  fs::file_status status_;
  std::error_code status_error_;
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
    std::ignore = write_to(platform::standard_error, std::exchange(result.log, {}), /*closes=*/false);
}

/// False if standard output does not take it all.
bool flush(compiler::Result &result) {
  flush_log(result);
  for (const compiler::File &file : result.files)
    if (file.path == "-")
      if (const std::error_code error = write_to(platform::standard_output, file.contents, /*closes=*/false)) {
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
