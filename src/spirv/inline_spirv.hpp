// What `[[vk::ext_instruction]]`, `[[vk::ext_capability]]` and `[[vk::ext_extension]]` ask for.
#pragma once

#include "spirv/module_builder.hpp"

namespace llvm {
class CallInst;
class Function;
class Value;
} // namespace llvm

namespace bindery {
class TypeMetadata;
struct Type;
namespace ir {
struct Program;
}
} // namespace bindery

namespace bindery::spirv {

struct Emitter;

/// The variables that inline instructions get pointers into. Elsewhere the integers in a variable are unsigned, but
/// such an instruction expects the types of the source.
struct ReferencedVariables {
  /// For a variable whose whole type is known.
  llvm::DenseMap<const llvm::Value *, const Type *> types;
  /// The other variables whose integers are signed. They hold no struct.
  llvm::DenseSet<const llvm::Value *> signed_ones;
};
ReferencedVariables referenced_variables(ir::Program &program);

/// The numbers in a function's attribute, which has commas between them.
WordList numbers_in(const llvm::Function &function, llvm::StringRef attribute);
void declare_requirements(ModuleBuilder &module, const llvm::Function &function);

/// The types of a function's result and then its parameters, from `!hlsl.types`.
llvm::SmallVector<const Type *> signature_of(TypeMetadata &types, const llvm::Function &function);

/// Returns false if the callee is not declared with `[[vk::ext_instruction]]`.
bool emit_inline_instruction(Emitter &emitter, llvm::CallInst &call);

} // namespace bindery::spirv
