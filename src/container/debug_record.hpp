// What a debug file keeps of the compile that made it.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace bindery::container {

struct NamedFile {
  std::string name;
  std::string contents;

  bool operator==(const NamedFile &) const = default;
};

/// `-T ps_6_0` is {"T", "ps_6_0"}, `-Zi` is {"Zi", ""}, and a word that follows no flag has no name.
struct ArgumentPair {
  std::string name;
  std::string value;

  bool operator==(const ArgumentPair &) const = default;
};

/// The part VERS.
struct CompilerVersion {
  std::uint16_t major = 0, minor = 0;
  std::uint32_t flags = 0, commit_count = 0;
  std::string commit, custom;
};

/// What the file does not say is empty.
struct DebugRecord {
  /// The main file is first. The names are as they were stored.
  std::vector<NamedFile> sources;
  std::vector<ArgumentPair> arguments;
  /// From the arguments, or else from the debug module.
  std::string entry_point, profile;
  /// The name under which debuggers look for the file.
  std::string name;
  /// The part HASH: four bytes of flags, and sixteen of digest.
  std::string hash;
  /// It has the program with its debug information, as `-Zi` writes it and `-Zs` does not.
  bool is_full = false;
  std::optional<CompilerVersion> version;

  // Only the part PDBI has these.
  std::string whole_dxil;
  std::vector<NamedFile> libraries;
  std::uint32_t toolchain = 0;
  std::string toolchain_data;
};

/// Takes a program database, a container, or the contents of the part ILDB. A container need not have debug
/// information.
llvm::Expected<DebugRecord> read_debug_record(llvm::StringRef bytes);

struct ProgramDatabase {
  std::string container;
  std::array<std::uint8_t, 16> hash;
};

inline bool is_program_database(llvm::StringRef bytes) { return bytes.starts_with("Microsoft C/C++ MSF 7.00\r\n"); }

llvm::Expected<ProgramDatabase> container_in_program_database(llvm::StringRef bytes);

/// Joins each flag of a command line with its value.
std::vector<ArgumentPair> argument_pairs(llvm::ArrayRef<std::string> arguments);

/// The command line that the pairs came from.
std::vector<std::string> argument_words(llvm::ArrayRef<ArgumentPair> pairs);

/// The contents of the part SRCI. The main file comes first.
std::string source_info_part(llvm::ArrayRef<NamedFile> sources, llvm::ArrayRef<ArgumentPair> arguments);

} // namespace bindery::container
