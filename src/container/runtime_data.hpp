// The tables of the part RDAT, which describes a library. The part PDBI has the same form.
#pragma once

#include "container/cursor.hpp"

#include <llvm/Support/Error.h>

#include <map>
#include <vector>

namespace bindery::container {

/// The text points into the bytes that were read. A bad reference gives an empty result, and is remembered.
class RuntimeData {
public:
  enum Section : std::uint32_t {
    Strings = 1,
    Indices,
    Resources,
    Functions,
    RawBytes,
    Subobjects,
    DebugRecords = 0x10001,
    DebugSources,
    DebugLibraries,
  };

  /// No bytes give no tables.
  explicit RuntimeData(llvm::StringRef part);

  std::uint32_t count(Section table);
  /// Records have grown over the years. The fields that an old one lacks read as zeros.
  Cursor record(Section table, std::uint32_t index);
  llvm::StringRef string(std::uint32_t offset);
  std::vector<std::uint32_t> list(std::uint32_t offset);
  /// Takes an offset and a size from the record.
  llvm::StringRef bytes(Cursor &record);

  bool is_damaged() const { return is_damaged_ || budget_.is_spent(); }

private:
  llvm::StringRef checked(llvm::StringRef result, const Cursor &cursor);

  std::map<std::uint32_t, llvm::StringRef> sections_;
  Budget budget_;
  bool is_damaged_ = false;
};

} // namespace bindery::container
