// A part of a ray tracing pipeline that a library declares. It is all constants, so the typed tree and the IR share it.
#pragma once

#include "support/diagnostics.hpp"

#include <bindery/generated/subobjects.hpp>

#include <vector>

namespace bindery {

struct Subobject {
  /// The value of one field, which is a number or a text according to the field's type.
  struct Value {
    std::uint32_t number = 0;
    llvm::StringRef text{};
  };

  SubobjectKind kind{};
  llvm::StringRef name;
  Location location = 0;
  std::vector<Value> values{};
};

} // namespace bindery
