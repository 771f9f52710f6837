// The ray tracing subobjects of a library.
#pragma once

#include "support/subobject.hpp"

#include <bindery/generated/subobjects_rows.hpp>

#include <string>

namespace bindery::directx {

struct Shader;

struct SubobjectRecord {
  const Subobject &source;
  /// As Direct3D serializes it; empty if there is none.
  std::string root_signature{};
};

/// Reports repeated names and invalid root signatures.
std::vector<SubobjectRecord> compile_subobjects(const Shader &shader);

} // namespace bindery::directx
