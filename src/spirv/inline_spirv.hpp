// What `[[vk::ext_instruction]]`, `[[vk::ext_capability]]` and `[[vk::ext_extension]]` ask for.
#pragma once

#include "spirv/module_builder.hpp"

namespace llvm {
class CallInst;
class Function;
} // namespace llvm

namespace bindery {
class TypeMetadata;
}

namespace bindery::spirv {

struct Emitter;

void declare_requirements(ModuleBuilder &module, const llvm::Function &function);

/// The types of a function's result and then its parameters, from `!hlsl.types`.
llvm::SmallVector<const Type *> signature_of(TypeMetadata &types, const llvm::Function &function);

/// Returns false if the callee is not declared with `[[vk::ext_instruction]]`.
bool emit_inline_instruction(Emitter &emitter, llvm::CallInst &call);

} // namespace bindery::spirv
