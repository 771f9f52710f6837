// Which part of which variable a pointer reaches.
#pragma once

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace bindery::ir {

struct AccessPath {
  /// An alloca or a global variable.
  llvm::Value *variable;
  /// One i32 for each struct, array and vector on the way; constant for a struct.
  llvm::SmallVector<llvm::Value *, 4> indices;
};

/// The type that an alloca or a global variable holds.
llvm::Type *variable_type(const llvm::Value *variable);

/// Returns the variable and indices that a pointer reaches, or no value for a parameter of an exported function.
std::optional<AccessPath> access_path(llvm::Value *pointer);

} // namespace bindery::ir
