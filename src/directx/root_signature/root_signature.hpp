// Root signatures: their text, their bytes, and the check that one serves a shader.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/options_rows.hpp>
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
  RootVersion version;
  std::uint32_t flags = 0;
  std::vector<RootItem> parameters{};
  std::vector<RootItem> samplers{};
};

/// What a shader needs of its root signature.
struct RootNeeds {
  struct Resource {
    ResourceClass resource_class;
    std::uint32_t space, first, last;
    /// A root descriptor is only an address, so it cannot give a format or a counter.
    bool needs_table;
    std::string name;
    Location location = 0;
  };

  Stage stage;
  Set<DXILFlag> flags{};
  std::vector<Resource> resources{};
};

/// These report errors at `location`.
std::optional<RootSignature> parse_root_signature(llvm::StringRef text, RootVersion version, Location location,
                                                  Diagnostics &diagnostics);
/// Without `needs`, only the root signature itself is checked.
void check_root_signature(const RootSignature &root, const std::optional<RootNeeds> &needs, Location location,
                          Diagnostics &diagnostics);
/// Parses, checks and serializes.
std::string compile_root_signature(llvm::StringRef text, bool is_local, Location location, const Shader &shader);

std::string serialize(const RootSignature &root);
/// Gives nothing if the bytes are damaged.
std::optional<RootSignature> deserialize(llvm::StringRef bytes);

} // namespace bindery::directx
