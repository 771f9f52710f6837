// The DirectX back end: from the IR that the passes leave to the parts of a DXIL container.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"
#include "support/source_files.hpp"

#include <array>

namespace bindery::ir {
struct Program;
}

namespace bindery::directx {

/// What the back end has worked out about an entry point, for reflection.
struct EntrySummary {
  std::uint32_t payload_bytes = 0;
  std::uint32_t attribute_bytes = 0;
  /// As Direct3D serializes it; empty if there is none.
  std::string root_signature;
};

struct Output {
  /// Each with its name, and with those that flags may strip afterwards.
  std::vector<std::pair<std::string, std::string>> parts;
  /// For `-Fc`.
  std::string listing;

  /// The contents of the parts SFI0 and HASH, for reflection.
  std::uint64_t feature_bits = 0;
  std::array<std::uint8_t, 16> hash{};
  /// In the order of the program's entry points.
  std::vector<EntrySummary> entries;
};

/// Rewrites the program's module. `sources` are for debug information, with the main file first. The output counts only
/// if no error was reported.
Output emit(ir::Program &program, llvm::ArrayRef<SourceText> sources, const Options &options, Diagnostics &diagnostics);

} // namespace bindery::directx
