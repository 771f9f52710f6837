// The compiler as a C++17 library. It is thread-safe, and never prints, exits or writes a file.
#pragma once

#include <bindery/reflection.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bindery::compiler {

struct Request {
  /// As on the command line, without the program's name.
  std::vector<std::string> arguments;
  /// The input's text. Without it, the input that the arguments name is read as any other file.
  std::optional<std::string> source{};
  /// Gives the file at a path, if there is one. Without it, files are read from the disk.
  std::function<std::optional<std::string>(std::string_view path)> read_file{};
  /// Whether to fill in `Result::reflection`.
  bool reflect = true;
  /// Whether arguments that name no output ask for the listing, as on the command line.
  bool list_by_default = false;
};

enum class Severity : std::uint8_t { Note, Warning, Error };

struct Message {
  Severity severity = Severity::Error;
  std::string text;
  /// A warning's name, as in `-Wno-NAME`.
  std::string group;
  /// Empty and 0 for a message about no place in the source.
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
};

/// What a flag such as `-Fh` asks to be written. The path "-" stands for standard output.
struct File {
  std::string path;
  std::string contents;
};

struct Result {
  bool succeeded = false;
  /// A DXIL container or a SPIR-V module; text with `-P` or `-fcgl`.
  std::vector<std::uint8_t> code;
  reflection::Shader reflection;
  std::vector<Message> messages;
  /// The messages as the command line prints them.
  std::string log;
  std::vector<File> files;
  /// What `-H` prints. It is also among the files, for standard output.
  std::string include_trace;
};

BINDERY_API Result compile(const Request &request);

/// Such as "0.1.0".
BINDERY_API const char *version();

} // namespace bindery::compiler
