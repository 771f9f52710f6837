// The objects that `DxcCreateInstance` makes. Each has a source file of its own.
#pragma once

#include "dxcompiler/interfaces.hpp"

namespace bindery::dxcompiler {

Ref<IDxcCompiler3> make_compiler();
Ref<IDxcUtils> make_utils();
Ref<IDxcContainerReflection> make_container_reflection();
Ref<IDxcContainerBuilder> make_container_builder();
Ref<IDxcPdbUtils2> make_pdb_utils();
/// Ours, which only checks signatures.
Ref<IDxcValidator> make_validator();

/// The default include handler has this interface too. The compiler then reads the disk itself, and so can say why a
/// file cannot be read.
struct DiskIncludeHandler : IDxcIncludeHandler {
  using Base = IDxcIncludeHandler;
  static constexpr GUID id = guid("5d1c0a8e-6b47-4f0e-9c53-b17de2a4c9f6");
};

} // namespace bindery::dxcompiler
