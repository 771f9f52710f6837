// HLSL's types as debug information, in the shapes that DXC gives them.
#pragma once

#include "sema/tree.hpp"

#include <llvm/IR/DIBuilder.h>

namespace bindery::irgen {

class LineTable;

/// A type's scalars follow each other without padding, and a matrix goes row by row.
class DebugTypes {
public:
  DebugTypes(LineTable &lines, Target target) : lines_(lines), target_(target) {}

  /// Null for `void`.
  llvm::DIType *of(const sema::Type *type);
  std::uint64_t bits_of(const sema::Type *type);

private:
  llvm::DIType *make(const sema::Type *type);
  llvm::DIType *scalar(Scalar scalar);
  llvm::DIType *vector_or_matrix(const sema::Type *type);
  llvm::DIType *structure(const sema::Record &record);
  llvm::Metadata *member(llvm::StringRef name, Location location, std::uint64_t offset, llvm::DIType *type,
                         std::uint64_t bits);
  llvm::DIType *composite(unsigned tag, llvm::StringRef name, Location location, std::uint64_t bits,
                          llvm::ArrayRef<llvm::Metadata *> members, llvm::ArrayRef<llvm::Metadata *> parameters = {});

  LineTable &lines_;
  const Target target_;
  llvm::DenseMap<const sema::Type *, llvm::DIType *> known_;
};

} // namespace bindery::irgen
