// Root signatures: from their text to Direct3D's version 1.1, checked against the shader.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/root_signature_rows.hpp>

#include <vector>

namespace bindery::directx {

struct Shader;

struct RootItem {
  const RootClauseInfo *clause;
  /// The values are indexed by RootField. A float is stored as its bits.
  std::array<std::uint32_t, rows<RootField>.size()> values{};
  std::vector<RootItem> ranges{};

  std::uint32_t operator[](RootField field) const { return values[static_cast<std::size_t>(field)]; }
};

struct RootSignature {
  std::uint32_t flags = 0;
  std::vector<RootItem> parameters;
  std::vector<RootItem> samplers;
};

/// These report errors at `location`.
std::optional<RootSignature> parse_root_signature(llvm::StringRef text, Location location, Diagnostics &diagnostics);
/// Parses, checks and serializes.
std::string compile_root_signature(llvm::StringRef text, bool is_local, Location location, const Shader &shader);

std::string serialize(const RootSignature &root);

} // namespace bindery::directx
