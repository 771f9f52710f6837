// The C and C++ header of `--emit-header`.
#pragma once

#include "support/diagnostics.hpp"
#include "support/options.hpp"

#include <bindery/reflection.hpp>

namespace bindery::ir {
struct Program;
}

namespace bindery::header {

/// A shader as one target sees it. Only that target's numbers are read from its reflection.
struct View {
  Target target;
  const ir::Program &program;
  reflection::Shader shader;
};

/// `views` has DirectX before SPIR-V, and lacks a target for which the source does not compile. The header's names
/// start with the stem of `path`.
std::string write(llvm::StringRef path, llvm::ArrayRef<View> views, const Options &options, Diagnostics &diagnostics);

} // namespace bindery::header
