// Writes a module as the LLVM 3.7 bitcode that DXIL is.
#pragma once

#include <cstdint>
#include <string>

namespace llvm {
class Module;
}

namespace bindery::directx {

enum class BitcodeView : std::uint8_t {
  Program,    ///< Without debug information.
  Reflection, ///< Only the metadata, and declarations of what it names.
  Debug,      ///< Everything.
};

/// The module may hold only what LLVM 3.7 had. Its pointers get their types from where they come from: an alloca, a
/// global, a `getelementptr`, or the `elementtype` attribute of a parameter or result. A `bitcast` of a pointer points
/// to what its one user accesses. The data layout comes apart from the module, since today's LLVM refuses one of
/// DXIL's.
std::string write_bitcode(const llvm::Module &module, BitcodeView view, std::string_view data_layout);

} // namespace bindery::directx
