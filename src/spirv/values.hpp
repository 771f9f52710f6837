// The SPIR-V results that stand for LLVM's values.
//
// An integer keeps the sign of the instruction that made it, since most instructions take either sign. It is cast only
// where an instruction requires the other. A vector or matrix that is only put together from others is kept as a list
// of parts, and costs one instruction where it is needed whole.
#pragma once

#include "spirv/code_builder.hpp"

namespace llvm {
class Constant;
class Type;
class Value;
} // namespace llvm

namespace bindery::spirv {

/// Integers in aggregates are always unsigned.
const DataType *data_type(ModuleBuilder &module, llvm::Type *type, bool is_signed = false);
/// Returns the bits of a scalar constant, or 0 if it is poison.
std::uint64_t bits_of(const llvm::Constant &constant);
/// Whether it is what a variable starts as, whose type of inline SPIR-V has no zero.
bool is_undefined(const llvm::Value &value, const DataType &type);
Typed constant_of(ModuleBuilder &module, const llvm::Constant &constant, const DataType *type);

/// A part is an LLVM value, a SPIR-V result, or one element of a result. An empty part stands for a value that nothing
/// reads.
struct Part {
  Part() = default;
  Part(llvm::Value *value) : value(value) {}
  Part(Typed result, std::optional<unsigned> index = {}) : result(result), index(index) {}

  bool is_unread() const { return !value && !result.type; }
  bool operator==(const Part &other) const {
    return value == other.value && result.id == other.result.id && index == other.index;
  }

  llvm::Value *value = nullptr;
  Typed result;
  std::optional<unsigned> index;
};
using Parts = llvm::SmallVector<Part, 4>;

class Values {
public:
  Values(ModuleBuilder &module, CodeBuilder &code) : module_(module), code_(code) {}

  void define(llvm::Value *value, Part definition) { singles_[value] = definition; }
  void define(llvm::Value *value, Parts parts);
  /// The result may have another width, more components, or an integer for a bool.
  void define_from(llvm::Value *value, Typed result);
  /// If the instruction only rearranges parts, this defines its value and returns true.
  bool rearrange(llvm::Instruction &instruction);

  /// Returns the part in the type that it was defined with, without a cast.
  Typed get(Part part);
  Typed get(Part part, const DataType *type);
  Typed get_with_sign(llvm::Value *value, bool is_signed);
  /// Returns nothing for a constant, which takes whichever sign is asked for.
  std::optional<bool> is_signed(Part part) const;

  /// Finds the result or the constant that holds a part of a value, and writes no instruction. `indices` lead to the
  /// part, and are left as those that lead to it from what is returned.
  Part peek(llvm::Value *value, llvm::SmallVectorImpl<unsigned> &indices) const;
  /// Whether the value is held in one piece, and not as a list of parts.
  bool is_whole(llvm::Value *value) const { return resolve(value).result.type != nullptr; }

  /// A scalar has one part.
  Parts parts_of(llvm::Value *value);
  /// The scalar that every component of a computed vector is.
  std::optional<Part> splat_of(llvm::Value *value) const;
  /// The parts differ from those of `type` at most in sign.
  Typed compose(llvm::ArrayRef<Part> parts, const DataType *type);

private:
  Part resolve(Part part) const;
  Part part_of(llvm::Value *value, unsigned index);
  std::optional<Typed> try_shuffle(llvm::ArrayRef<Part> parts, const DataType *type);
  std::optional<Typed> try_insert(llvm::ArrayRef<Part> parts, const DataType *type);
  Typed construct(llvm::ArrayRef<Part> parts, const DataType *type);

  ModuleBuilder &module_;
  CodeBuilder &code_;
  llvm::DenseMap<const llvm::Value *, Part> singles_;
  llvm::DenseMap<const llvm::Value *, llvm::ArrayRef<Part>> composites_;
  /// The addresses that were loaded as pointers. Each becomes an integer only where one is needed, since that takes the
  /// capability `Int64`.
  llvm::DenseMap<const llvm::Value *, Typed> pointers_;
  llvm::BumpPtrAllocator allocator_;
};

} // namespace bindery::spirv
