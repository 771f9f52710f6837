// What the IR says of inline SPIR-V and buffer pointers: decorations, and the types that only SPIR-V can spell.
#pragma once

#include <bindery/type.hpp>

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <optional>
#include <vector>

namespace llvm {
class LLVMContext;
class MDNode;
class Module;
class Type;
} // namespace llvm

namespace bindery {
class TypeMetadata;
}

namespace bindery::ir {

/// From `[[vk::ext_decorate]]` and its two variants.
struct Decoration {
  std::uint32_t number = 0;
  std::vector<std::uint32_t> operands{};
  /// Each operand is given as a constant, and not as a literal.
  bool takes_ids = false;
  std::optional<llvm::StringRef> text{};
  /// In a struct, the member that it is on.
  std::uint32_t member = 0;
};

/// Returns null for an empty list.
llvm::MDNode *write_decorations(llvm::LLVMContext &context, llvm::ArrayRef<Decoration> decorations);
/// The node may be null.
std::vector<Decoration> read_decorations(const llvm::MDNode *node);

/// What a `Type` with a `spirv_number` stands for. The numbers count from 1.
struct SpirvType {
  enum Kind : std::uint8_t {
    /// A `vk::ext_type` that no call has defined.
    Undefined,
    Instruction,
    /// Its one operand is what it points to.
    BufferPointer,
    /// A struct of the shader's own, whose members have decorations.
    Struct,
  };
  struct Operand {
    enum Kind : std::uint8_t { OfType, Constant, Literal } kind = OfType;
    Type type{};
    std::uint64_t bits = 0;
  };

  Kind kind = Undefined;
  llvm::StringRef name{};
  std::uint32_t opcode = 0;
  std::vector<Operand> operands{};
  std::vector<Decoration> decorations{};
};

void write_spirv_types(llvm::ArrayRef<SpirvType> list, llvm::Module &module, TypeMetadata &types);
std::vector<SpirvType> read_spirv_types(const llvm::Module &module, TypeMetadata &types);

/// The LLVM type of the values of a `SpirvType` that is an instruction.
llvm::Type *inline_type(llvm::LLVMContext &context, std::uint32_t number);
/// Returns 0 for any type but one from `inline_type`.
std::uint32_t inline_number(const llvm::Type *type);

} // namespace bindery::ir
