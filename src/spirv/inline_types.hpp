// The types that the source spells for SPIR-V: buffer pointers, `vk::SpirvType`, and structs with decorated members.
#pragma once

#include "ir/inline_spirv.hpp"
#include "ir/keys.hpp"
#include "spirv/buffer_types.hpp"

namespace bindery::spirv {

/// What a buffer pointer points to.
struct Pointee {
  const DataType *pointer = nullptr;
  /// As SPIR-V has it. A matrix or an array needs a struct around it, for its decorations and for forward pointers.
  Type type;
  bool is_wrapped = false;
  Layout layout;

private:
  friend class InlineTypes;
  Member wrapped;
  std::vector<Layout> parts;
  /// The pointer's type, if that points to a struct. It is in use before it is complete.
  DataType to_struct;
  bool is_declared_forward = false;
};

/// Each type is declared when it is first asked for, by the number that the IR gives it.
class InlineTypes {
public:
  InlineTypes(ModuleBuilder &module, std::vector<ir::SpirvType> list, Packing packing);
  InlineTypes(const InlineTypes &) = delete;

  /// The type of a buffer pointer or of a `vk::SpirvType`.
  const DataType *operator[](unsigned number);
  const Pointee &pointee(unsigned number);
  llvm::StringRef name_of(unsigned number) const { return list_[number - 1].name; }
  /// Adds what the source gives the members of a struct. A layout has placed them already, unless `with_offsets`.
  void decorate_members(Id structure, const Type &type, bool with_offsets);

  /// The type that DXC gives a value, with its signs. Payloads have it because other shaders see them, and the operands
  /// of inline instructions because their authors expect it.
  const DataType *exact(const Type &type);

private:
  const DataType *declare(const ir::SpirvType &type);

  ModuleBuilder &module_;
  const std::vector<ir::SpirvType> list_;
  const LayoutStyle style_;
  BufferTypes buffer_types_;
  std::vector<const DataType *> declared_;
  std::vector<Pointee> pointees_;
  /// For each struct with decorated members, its variant; 0 until it has been declared.
  std::vector<Word> variants_;
};

/// The words of a number that is a literal operand.
WordList literal_words(const Type &type, std::uint64_t bits);
/// `member` is given if the target is a struct.
void add_decoration(ModuleBuilder &module, Id target, const ir::Decoration &decoration,
                    std::optional<Word> member = {});
/// Adds the decorations in an instruction's or a global's `!spirv.decorations`.
template <class Owner> void add_decorations(ModuleBuilder &module, Id target, const Owner &owner) {
  if (owner.hasMetadata())
    for (const ir::Decoration &decoration : ir::read_decorations(owner.getMetadata(ir::key::spirv_decorations)))
      add_decoration(module, target, decoration);
}

} // namespace bindery::spirv
