// The numbers by which bitcode refers to types, values, metadata and attributes.
#pragma once

#include "directx/bitcode/bitcode.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Bitstream/BitstreamWriter.h>
#include <llvm/IR/Module.h>

#include <vector>

namespace bindery::directx {

using Record = llvm::SmallVector<std::uint64_t, 32>;

/// A metadata node as LLVM 3.7 lays it out.
struct NodeRecord {
  struct Field {
    Field(std::uint64_t number) : number(number) {}
    Field(const llvm::Metadata *reference, bool may_be_null = true)
        : reference(reference), number(reference && may_be_null) {}
    const llvm::Metadata *reference = nullptr;
    /// The field's value or, if the field is a reference, what is added to the number of the metadata that it refers
    /// to.
    std::uint64_t number;
  };
  unsigned code;
  llvm::SmallVector<Field, 12> fields;
};

/// Constants are all numbered at the module's level, so a function adds only its parameters and instructions.
class Numbering {
public:
  Numbering(const llvm::Module &module, BitcodeView view);

  unsigned type(llvm::Type *type) const { return type_numbers_.lookup(type); }
  unsigned type_of(const llvm::Value *value) const { return type(typed(value)); }
  unsigned value(const llvm::Value *value) const {
    const auto *wrapper = llvm::dyn_cast<llvm::MetadataAsValue>(value);
    return wrapper ? metadata(wrapper->getMetadata()) : value_numbers_.lookup(value);
  }
  unsigned metadata(const llvm::Metadata *node) const { return metadata_numbers_.lookup(node); }
  /// Returns the number of the function's attribute list, or 0 if it has none.
  unsigned attributes(const llvm::Function &function) const;
  /// Numbers what is local to the function, and gives the number of its first instruction.
  unsigned enter(const llvm::Function &function);

  /// The type of a value, with typed pointers.
  static llvm::Type *typed(const llvm::Value *value);
  static llvm::Type *pointee(const llvm::Value *pointer);
  NodeRecord describe(const llvm::MDNode &node) const;
  /// The instruction's metadata that DXIL knows.
  llvm::SmallVector<std::pair<unsigned, llvm::MDNode *>, 2> attachments(const llvm::Instruction &instruction) const;

  const BitcodeView view;
  std::vector<llvm::Type *> types;
  std::vector<const llvm::GlobalVariable *> globals;
  std::vector<const llvm::Function *> functions;
  std::vector<const llvm::Constant *> constants;
  std::vector<const llvm::Metadata *> nodes;
  /// The values of the current function that its debug information names. They are numbered after `nodes`.
  std::vector<const llvm::Value *> local_nodes;
  std::vector<const llvm::NamedMDNode *> named_nodes;
  llvm::SmallVector<llvm::AttributeSet, 4> attribute_sets;
  /// The context's number and the name of each kind of attachment.
  llvm::SmallVector<std::pair<unsigned, llvm::StringRef>, 4> kinds;

private:
  void add_type(llvm::Type *type);
  void add_constant(const llvm::Value *value);
  void add_metadata(const llvm::Metadata *node);
  void add_function(const llvm::Function &function);
  void find_subprograms(const llvm::Module &module);

  llvm::DenseMap<llvm::Type *, unsigned> type_numbers_;
  llvm::DenseMap<const llvm::Value *, unsigned> value_numbers_;
  llvm::DenseMap<const llvm::Metadata *, unsigned> metadata_numbers_;
  /// LLVM 3.7 links a unit to its subprograms, and the description of a function or a global to what it describes.
  /// Later versions go the other way.
  llvm::MDTuple *subprograms_ = nullptr;
  llvm::DenseMap<const llvm::MDNode *, const llvm::Metadata *> described_;
};

/// The constants that a constant's record refers to. LLVM 3.7 has no packed form for an array or vector of halves.
llvm::SmallVector<const llvm::Value *, 4> operands_of(const llvm::Constant &constant);
/// The types that a type is made of, with the pointers as DXIL has them.
llvm::SmallVector<llvm::Type *, 8> parts_of(llvm::Type *type);

/// Gives nothing unless the node is part of a type or a variable. `storage` is that of a global variable.
std::optional<NodeRecord> describe_debug_node(const llvm::MDNode &node, const llvm::Metadata *storage);

void write_function_body(const llvm::Function &function, Numbering &numbering, llvm::BitstreamWriter &stream);

/// Bitcode writes a signed number as its magnitude shifted left, with the sign in the lowest bit.
inline std::uint64_t with_sign_last(std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  return number >= 0 ? bits << 1 : (-bits << 1) | 1;
}

} // namespace bindery::directx
