// The module's part of NonSemantic.Shader.DebugInfo.100: its files, types, functions, scopes and variables.
#pragma once

#include "spirv/code_builder.hpp"

#include <llvm/IR/DebugInfoMetadata.h>
#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

namespace bindery::spirv {

using DebugOp = NonSemanticShaderDebugInfo100Instructions;

class DebugInfo {
public:
  DebugInfo(ModuleBuilder &module, const Options &options, const llvm::DICompileUnit &unit);

  /// Describes a file, a type, a function, a block, a local variable or the place of an inlined call, once.
  Id id_of(const llvm::MDNode *node);
  /// The operands of a DebugLine.
  WordList line(const llvm::DILocation &place);
  Id expression();
  void add_entry_point(const llvm::DISubprogram &function);
  /// `variable` is 0 if there is none.
  void add_global(const llvm::DIGlobalVariable &global, Id variable);
  /// Adds an instruction to a function.
  void add(CodeBuilder &code, DebugOp op, Words operands);
  /// Puts the descriptions before the functions, and so after the constants and variables that they name.
  void finish();

private:
  Id add(DebugOp op, Words operands);
  Id number(std::uint64_t value) { return module_.number(value); }
  Id text(llvm::StringRef value);
  Id none();
  Id describe(const llvm::MDNode &node);
  Id describe_file(const llvm::DIFile &file);
  Id describe_type(const llvm::DIType &type);
  Id describe_numbers(const llvm::DICompositeType &type);
  Id describe_struct(const llvm::DICompositeType &type);
  /// The source, line and column. They must lie within the source's text, which `#line` does not ensure.
  WordList position(const llvm::DIFile *file, unsigned line, unsigned column = 0);

  ModuleBuilder &module_;
  const Options &options_;
  const Id set_;
  const DataType *const nothing_;
  Section declarations_;
  Id unit_ = 0, none_ = 0, expression_ = 0;
  llvm::DenseMap<const llvm::MDNode *, Id> ids_;
  llvm::DenseMap<const llvm::DIFile *, llvm::SmallVector<llvm::StringRef, 0>> lines_;
};

/// One scalar of a variable, and the way to it.
struct DebugScalar {
  struct Step {
    /// The length is 0 in a struct.
    std::uint64_t index, length;
    /// Whether it is a step in a vector or a matrix.
    bool is_in_numbers = false;
  };
  llvm::SmallVector<Step, 4> path;
  const llvm::DIBasicType *type;
};
DebugScalar locate(const llvm::DIType *type, std::uint64_t offset);

/// A file's text, in pieces that each fit an instruction and end between characters. There is at least one.
llvm::SmallVector<llvm::StringRef, 1> source_pieces(const llvm::DIFile &file);

} // namespace bindery::spirv
