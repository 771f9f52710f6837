// The types by which DXIL describes resources to Direct3D's reflection, and their annotations.
#pragma once

#include <bindery/type.hpp>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallPtrSet.h>

#include <vector>

namespace llvm {
class LLVMContext;
class MDNode;
class StructType;
class Type;
} // namespace llvm

namespace bindery::directx {

struct ResourceRecord;

class HostTypes {
public:
  explicit HostTypes(llvm::LLVMContext &context) : context_(context) {}

  llvm::StructType *of_resource(const ResourceRecord &record);
  /// The node of `!dx.typeAnnotations` for all the structs that were made; null if there are none.
  llvm::MDNode *annotations() const;

private:
  /// A struct of the source, or one that wraps a resource's element.
  struct Described {
    llvm::StructType *type;
    Type source;
    const ResourceRecord *record;
    bool is_wrapper;
  };

  llvm::Type *of(const Type &type);
  llvm::StructType *of_struct(const Type &type, std::string_view name, const ResourceRecord *block);
  llvm::MDNode *annotate(const Described &described) const;

  llvm::LLVMContext &context_;
  std::vector<Described> structs_;
  llvm::DenseMap<std::pair<const Member *, const char *>, llvm::StructType *> known_;
  llvm::SmallPtrSet<const llvm::StructType *, 16> made_;
};

/// What DXC calls a scalar in the name of a type.
std::string_view clang_name(Scalar scalar);
std::string_view without_namespace(std::string_view name);

/// What a type annotation says of a field's or a parameter's type.
llvm::MDNode *annotate_type(llvm::LLVMContext &context, const Type &type);

} // namespace bindery::directx
