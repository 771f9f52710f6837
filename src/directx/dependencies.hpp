// Which outputs depend on which inputs and on the view. With it Direct3D works out what view instancing must copy.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace bindery::directx {

struct Entry;
struct Shader;

struct Dependencies {
  /// A table's columns are the components of one signature, or of one stream of it, as masks of 32 to a word.
  struct Table {
    unsigned inputs = 0;
    unsigned outputs = 0;
    std::vector<std::uint32_t> on_view;
    /// A mask for each input component, up to the end of the last row.
    std::vector<std::uint32_t> on_inputs;
  };

  bool uses_view = false;
  /// From the inputs to each stream of outputs.
  std::vector<Table> streams;
  /// From the inputs to the patch constants or primitives; in a domain shader, from patch constants to the outputs.
  std::optional<Table> patch;
  unsigned patch_components = 0;
};

Dependencies find_dependencies(const Entry &entry, const Shader &shader);

} // namespace bindery::directx
