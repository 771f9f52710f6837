// The types by which DXIL describes resources to Direct3D's reflection, and their annotations.
#pragma once

#include "support/options.hpp"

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
  /// In a library the types are DXC's to the letter, since its linker compares their names and members.
  HostTypes(llvm::LLVMContext &context, const Options &options)
      : context_(context), is_library_(!options.stage), has_16bit_types_(options.enable_16bit_types) {}

  /// Whether DXC would have replaced the resource's type, and its variable, to give it the layout that the host sees.
  bool has_host_layout(const ResourceRecord &record) const;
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

  bool has_host_layout(const Type &type) const;
  llvm::Type *of(const Type &type);
  llvm::StructType *of_linked_object(const ResourceRecord &record);
  llvm::StructType *of_struct(const Type &type, std::string_view name, const ResourceRecord *block);
  llvm::MDNode *annotate(const Described &described) const;

  llvm::LLVMContext &context_;
  const bool is_library_, has_16bit_types_;
  std::vector<Described> structs_;
  llvm::DenseMap<std::pair<const Member *, const char *>, llvm::StructType *> known_;
  llvm::SmallPtrSet<const llvm::StructType *, 16> made_;
};

/// What DXC calls a scalar in the name of a type.
std::string_view clang_name(Scalar scalar);
std::string_view without_namespace(std::string_view name);

/// The struct that DXC has for a matrix. Its components lie in the order of its orientation, though the type has rows.
llvm::Type *matrix_class(const Type &type, llvm::Type *scalar);

/// What a type annotation says of a field's or a parameter's type.
llvm::MDNode *annotate_type(llvm::LLVMContext &context, const Type &type);

} // namespace bindery::directx
