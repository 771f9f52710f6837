// Finds the parts of a DXBC container, whichever compiler made it.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <optional>
#include <vector>

namespace bindery::container {

/// The text points into the bytes that were read, which must outlive it.
struct Part {
  /// Four letters.
  llvm::StringRef name;
  llvm::StringRef contents;
};

/// A container that has not been validated has no signature, so nothing shows whether it is damaged.
enum class Signature : std::uint8_t { Absent, Intact, Broken };

struct Container {
  /// From the header to the end of the size that the header gives.
  llvm::StringRef bytes;
  std::vector<Part> parts;

  /// The contents of the first part with this name.
  std::optional<llvm::StringRef> find(llvm::StringRef name) const;
  Signature signature() const;
};

inline bool is_container(llvm::StringRef bytes) { return bytes.starts_with("DXBC"); }

/// Fails unless the header and every part lie within the bytes.
llvm::Expected<Container> read(llvm::StringRef bytes);

} // namespace bindery::container
