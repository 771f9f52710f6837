// Changes the parts of a container that the program does not depend on.
#pragma once

#include "container/container.hpp"
#include "support/diagnostics.hpp"

#include <string>

namespace bindery::container {

class Builder {
public:
  using Parts = std::vector<std::pair<std::string, std::string>>;

  /// For the parts that a compile has just made.
  explicit Builder(Parts parts) : parts_(std::move(parts)) {}
  /// Takes a container or a debug file. Fails if it is damaged, since writing it would give it a valid signature again.
  static llvm::Expected<Builder> load(llvm::StringRef bytes);

  /// Whether a part of this name may be added or removed.
  static bool is_optional(llvm::StringRef name);

  /// Null if there is no such part.
  const std::string *find(llvm::StringRef name) const;
  /// Replaces any part of that name.
  void set(llvm::StringRef name, std::string contents);
  void remove(llvm::StringRef name);

  /// Reports an error unless the root signature is sound and serves the shader. There must be one.
  void check_root_signature(Diagnostics &diagnostics) const;
  /// A container that was loaded is signed only if the original was.
  std::string write() const;

private:
  Parts parts_;
  bool is_signed_ = true;
};

/// The container that `-T rootsig_1_1` and `-Frs` give, and that Direct3D makes a root signature from.
std::string root_signature_container(llvm::StringRef root_signature);

} // namespace bindery::container
