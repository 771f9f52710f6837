// The DXBC container that holds a program and its descriptions, and the program database that holds a container.
#pragma once

#include "directx/container/bytes.hpp"

#include <array>

namespace bindery::directx {

using Digest = std::array<std::uint8_t, 16>;

struct Part {
  /// Four letters.
  llvm::StringRef name;
  /// Validators want a multiple of four bytes, except in the last part and in the signatures of older versions.
  Bytes contents;
};

/// A container of these parts, signed as the validator signs what it accepts.
std::string write_container(llvm::ArrayRef<Part> parts, bool is_signed = true);

/// What a container's header must hold to prove that the bytes after it are those that were signed.
std::string signature_of(llvm::StringRef signed_bytes);

/// The file that debuggers find by the shader's hash.
std::string write_program_database(llvm::StringRef container, const Digest &shader_hash);

} // namespace bindery::directx
