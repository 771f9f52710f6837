// Where source text comes from, as the file system that Clang's preprocessor sees.
#pragma once

#include <llvm/ADT/IntrusiveRefCntPtr.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/ErrorOr.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace llvm {
class MemoryBuffer;
namespace vfs {
class FileSystem;
}
} // namespace llvm

namespace bindery {

inline constexpr std::uint64_t most_source_bytes = 64 << 20;

/// A file that a compile has read.
struct SourceText {
  llvm::StringRef name, text;
};

/// Gives the bytes of the file at a path, if there is one. The path may have `.` and `..` anywhere.
using FileReader = std::function<std::optional<std::string>(std::string_view path)>;

/// The start of the path of each file from headers/. No reader is asked for such a path.
inline constexpr std::string_view built_in_folder = "<built-in>/";

/// The text of one of those files, such as "enable_if".
std::optional<std::string_view> built_in_header(std::string_view name);

/// The path without `.`, and with `..` only at its start.
std::string plain_path(llvm::StringRef path);

/// Reads any file as it is, through `reader` or else from the disk.
llvm::ErrorOr<std::string> read_bytes(const std::string &path, const FileReader &reader);

/// Reads through `reader`, or from the disk if that is empty.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> make_source_files(FileReader reader);

/// Converts text that starts with UTF-16's byte order mark to UTF-8, and leaves any other alone. It refuses what is
/// not text, or too large.
llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> as_utf8(std::unique_ptr<llvm::MemoryBuffer> text);

} // namespace bindery
