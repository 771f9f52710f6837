#include "support/source_files.hpp"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/VirtualFileSystem.h>

using namespace llvm;

namespace bindery {
namespace {

enum class Fault : std::uint8_t { NotText = 1, TooLarge };

class FaultCategory final : public std::error_category {
  const char *name() const noexcept override { return "source"; }
  std::string message(int fault) const override {
    if (static_cast<Fault>(fault) == Fault::NotText)
      return "it is not text in UTF-8, or in UTF-16 with a byte order mark";
    return "a file is limited to " + std::to_string(most_source_bytes >> 20) + " MiB";
  }
};

std::error_code error_for(Fault fault) {
  static const FaultCategory category;
  return {static_cast<int>(fault), category};
}

/// A zero byte marks a file as binary, unless it is at the end or might be inside a comment.
bool is_binary(StringRef bytes) {
  bytes = bytes.rtrim('\0');
  const StringRef start = bytes.substr(0, bytes.find('\0'));
  return start.size() != bytes.size() && !start.contains("//") && !start.contains("/*");
}

vfs::Status make_status(const Twine &path, sys::fs::UniqueID id, std::uint64_t size, sys::fs::file_type type) {
  return {path, id, {}, 0, 0, size, type, sys::fs::all_read};
}

class LoadedFile final : public vfs::File {
public:
  LoadedFile(std::unique_ptr<MemoryBuffer> text, sys::fs::UniqueID id)
      : status_(make_status(text->getBufferIdentifier(), id, text->getBufferSize(), sys::fs::file_type::regular_file)),
        text_(std::move(text)) {}

  ErrorOr<vfs::Status> status() override { return status_; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, std::int64_t, bool, bool) override {
    return std::move(text_);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status status_;
  std::unique_ptr<MemoryBuffer> text_;
};

class SourceFiles final : public vfs::FileSystem {
public:
  explicit SourceFiles(FileReader reader) : reader_(std::move(reader)) {}

  // Clang asks for the status of folders only. A FileReader cannot tell which folders exist, so all are said to exist.
  ErrorOr<vfs::Status> status(const Twine &path) override {
    return make_status(path, identify(path.str()), 0, sys::fs::file_type::directory_file);
  }

  ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const Twine &name) override {
    const std::string path = name.str();
    const bool is_built_in = path.starts_with(built_in_folder);
    if (!reader_ && !is_built_in)
      return read_from_disk(path);
    const std::string plain = plain_path(path);
    const std::optional<std::string> bytes =
        is_built_in ? std::optional<std::string>(built_in_header(plain_path(path.substr(built_in_folder.size()))))
                    : reader_(path);
    if (!bytes)
      return std::make_error_code(std::errc::no_such_file_or_directory);
    return load(MemoryBuffer::getMemBufferCopy(*bytes, path), identify(plain));
  }

  vfs::directory_iterator dir_begin(const Twine &folder, std::error_code &error) override {
    if (!reader_)
      return vfs::getRealFileSystem()->dir_begin(folder, error);
    error = std::make_error_code(std::errc::not_supported);
    return {};
  }
  std::error_code setCurrentWorkingDirectory(const Twine &) override {
    return std::make_error_code(std::errc::not_supported);
  }
  ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return std::make_error_code(std::errc::not_supported);
  }

private:
  static ErrorOr<std::unique_ptr<vfs::File>> load(std::unique_ptr<MemoryBuffer> bytes, sys::fs::UniqueID id) {
    ErrorOr<std::unique_ptr<MemoryBuffer>> text = as_utf8(std::move(bytes));
    if (!text)
      return text.getError();
    return std::make_unique<LoadedFile>(std::move(*text), id);
  }

  static ErrorOr<std::unique_ptr<vfs::File>> read_from_disk(const std::string &path) {
    Expected<sys::fs::file_t> file = sys::fs::openNativeFileForRead(path);
    if (!file)
      return errorToErrorCode(file.takeError());
    const scope_exit close([&] { std::ignore = sys::fs::closeFile(*file); });
    sys::fs::file_status status;
    if (const std::error_code error = sys::fs::status(*file, status))
      return error;
    // The file is read rather than mapped, because the process would crash if an editor truncated a mapped file.
    std::string bytes(std::min(status.getSize(), most_source_bytes) + 1, '\0');
    std::size_t size = 0;
    for (std::size_t last = 1; last != 0 && size <= most_source_bytes; size += last) {
      if (size == bytes.size())
        bytes.resize(2 * size);
      if (Error error = sys::fs::readNativeFile(*file, MutableArrayRef(bytes.data(), bytes.size()).drop_front(size))
                            .moveInto(last))
        return errorToErrorCode(std::move(error));
    }
    return load(MemoryBuffer::getMemBufferCopy({bytes.data(), size}, path), status.getUniqueID());
  }

  sys::fs::UniqueID identify(StringRef path) {
    constexpr std::uint64_t no_device = -1;
    return {no_device, numbers_.try_emplace(path, numbers_.size()).first->second};
  }

  FileReader reader_;
  StringMap<std::uint64_t> numbers_;
};

} // namespace

std::string plain_path(StringRef path) {
  SmallString<128> plain(path);
  sys::path::remove_dots(plain, /*remove_dot_dot=*/true);
  return sys::path::convert_to_slash(plain);
}

ErrorOr<std::string> read_bytes(const std::string &path, const FileReader &reader) {
  if (reader) {
    std::optional<std::string> bytes = reader(path);
    return bytes ? ErrorOr<std::string>(std::move(*bytes)) : std::make_error_code(std::errc::no_such_file_or_directory);
  }
  const auto file = MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/true, /*IsVolatile=*/true);
  return file ? ErrorOr<std::string>((*file)->getBuffer().str()) : file.getError();
}

IntrusiveRefCntPtr<vfs::FileSystem> make_source_files(FileReader reader) {
  return makeIntrusiveRefCnt<SourceFiles>(std::move(reader));
}

ErrorOr<std::unique_ptr<MemoryBuffer>> as_utf8(std::unique_ptr<MemoryBuffer> text) {
  const ArrayRef<char> bytes(text->getBufferStart(), text->getBufferSize());
  if (bytes.size() > most_source_bytes)
    return error_for(Fault::TooLarge);
  if (hasUTF16ByteOrderMark(bytes)) {
    std::string converted;
    if (!convertUTF16ToUTF8String(bytes, converted))
      return error_for(Fault::NotText);
    text = MemoryBuffer::getMemBufferCopy(converted, text->getBufferIdentifier());
  }
  if (is_binary(text->getBuffer()))
    return error_for(Fault::NotText);
  return text;
}

} // namespace bindery
