#include "ir/values.hpp"
#include <llvm/IR/Function.h>

#include "ir/inline_spirv.hpp"

using namespace llvm;

namespace bindery::ir {

unsigned value_bits(Scalar scalar, Target target) {
  const ScalarInfo &row = info(scalar);
  if (row.domain == Domain::Boolean)
    return 1;
  return row.minimum_bits != 0 && target == Target::DirectX ? 16 : row.bits;
}

llvm::Type *value_type(LLVMContext &context, Scalar scalar, Target target) {
  const unsigned bits = value_bits(scalar, target);
  if (info(scalar).domain != Domain::Real)
    return IntegerType::get(context, bits);
  if (bits == 16)
    return llvm::Type::getHalfTy(context);
  return bits == 32 ? llvm::Type::getFloatTy(context) : llvm::Type::getDoubleTy(context);
}

llvm::Type *value_type(LLVMContext &context, const Type &type, Target target) {
  if (type.is_opaque())
    return inline_type(context, type.spirv_number);
  switch (type.form) {
  case Form::Void: return llvm::Type::getVoidTy(context);
  case Form::Scalar:
  case Form::Vector: return vector_of(value_type(context, type.scalar, target), type.columns);
  case Form::Matrix: return ArrayType::get(value_type(context, part_type(type, 0), target), type.rows);
  case Form::Array: return ArrayType::get(value_type(context, *type.element, target), type.length);
  case Form::Struct: break;
  }
  SmallVector<llvm::Type *> members;
  for (const Member &member : type.members)
    members.push_back(value_type(context, *member.type, target));
  return StructType::get(context, members);
}

unsigned part_count(const llvm::Type *type) {
  if (type->isStructTy())
    return type->getStructNumElements();
  return type->isArrayTy() ? type->getArrayNumElements() : columns_of(type);
}

llvm::Type *part_type(llvm::Type *type, unsigned index) {
  return type->getContainedType(type->isStructTy() ? index : 0);
}

Type part_type(const Type &type, unsigned index) {
  if (type.form == Form::Struct)
    return *type.members[index].type;
  if (type.form == Form::Array)
    return *type.element;
  Type part = type;
  part.form = type.form == Form::Matrix ? Form::Vector : Form::Scalar;
  part.columns = type.form == Form::Matrix ? type.columns : 1;
  part.rows = 1;
  return part;
}

unsigned instruction_count(const llvm::Function &function) {
  unsigned count = 0;
  for (const llvm::BasicBlock &block : function)
    count += block.size();
  return count;
}

} // namespace bindery::ir
