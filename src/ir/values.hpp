// How HLSL's values look in LLVM IR.
#pragma once

#include "support/options.hpp"

#include <llvm/IR/DerivedTypes.h>

namespace llvm {
class Function;
} // namespace llvm

namespace bindery::ir {

/// A global variable's address space says what kind of storage it is.
enum AddressSpace : std::uint8_t {
  Private = 0,
  GroupShared = 3,
  /// A node's records, which have no variable.
  NodeRecord = 6,
  IncomingPayload = 10,
  OutgoingPayload,
  HitAttributes,
  IncomingCallableData,
  OutgoingCallableData,
  /// What the amplification shader gave a mesh shader.
  MeshPayload,
  /// The variable's metadata has the storage class that `[[vk::ext_storage_class]]` gives it.
  GivenStorage,
};

/// The resource of a variable that was never given one.
inline constexpr std::uint32_t no_resource = 0xFFFFFFFF;

/// The width of a scalar as a value, which may be less than its width in a buffer.
unsigned value_bits(Scalar scalar, Target target);
/// Minimum-precision types are 16 bits wide for DirectX and 32 for SPIR-V.
llvm::Type *value_type(llvm::LLVMContext &context, Scalar scalar, Target target);
llvm::Type *value_type(llvm::LLVMContext &context, const Type &type, Target target);

/// A vector of one component is a scalar.
inline llvm::Type *vector_of(llvm::Type *scalar, unsigned components) {
  return components == 1 ? scalar : llvm::FixedVectorType::get(scalar, components);
}

/// The components of a scalar, a vector, or a matrix's row.
inline unsigned columns_of(const llvm::Type *type) {
  if (type->isArrayTy())
    return columns_of(type->getArrayElementType());
  const auto *vector = llvm::dyn_cast<llvm::FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

inline bool is_long_vector(const llvm::Type *type) {
  return type->isVectorTy() && columns_of(type) > most_short_components;
}

/// Whether DirectX code computes with the parts of such a value, rather than with the whole.
inline bool is_taken_apart(const llvm::Type *type) {
  return type->isAggregateType() || (type->isVectorTy() && !is_long_vector(type));
}

/// A hit object is an integer of a width that no scalar has, so that LLVM lets it be stored and chosen among. Nothing
/// computes with it, and its only constant is 0, which is neither a hit nor a miss.
inline constexpr unsigned hit_object_bits = 128;
inline llvm::Type *hit_object_type(llvm::LLVMContext &context) {
  return llvm::IntegerType::get(context, hit_object_bits);
}
inline bool is_hit_object(const llvm::Type *type) { return type->isIntegerTy(hit_object_bits); }

/// Whether a type has a shape for which SPIR-V has a matrix type. An array of two to four float vectors counts too.
inline bool is_float_matrix(const llvm::Type *type) {
  const auto *array = llvm::dyn_cast<llvm::ArrayType>(type);
  return array && array->getNumElements() >= 2 && array->getNumElements() <= 4 &&
         is_taken_apart(array->getElementType()) && array->getElementType()->isFPOrFPVectorTy();
}

/// The members of a struct, the elements of an array, or the components of a vector.
unsigned part_count(const llvm::Type *type);
llvm::Type *part_type(llvm::Type *type, unsigned index);

/// What one step of a path reaches: a member, an element, a matrix's row or a vector's component.
Type part_type(const Type &type, unsigned index);

/// Quicker than `Function::getInstructionCount`, which makes a call to test each instruction.
unsigned instruction_count(const llvm::Function &function);

} // namespace bindery::ir
