#include "spirv/stage_pieces.hpp"

#include "ir/values.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

unsigned length_of(const Type &type) { return type.form == Form::Array ? type.length : type.rows; }

/// Only the chosen piece is written, since other invocations may write the others. All are read, since interpolation
/// must not come under a condition.
void choose_piece(const ir::Calls &calls, CallInst &access, const Type &whole) {
  Type type = whole;
  for (const Use &index : calls.match(&access)->operands(Role::Path)) {
    if (!has_pieces(type))
      return;
    if (isa<ConstantInt>(index)) {
      type = ir::part_type(type, 0);
      continue;
    }
    Value *chosen = nullptr;
    SmallVector<CallInst *> copies;
    for (unsigned i = 0; i < length_of(type); ++i) {
      IRBuilder<> builder(&access);
      Constant *number = ConstantInt::get(index->getType(), i);
      CallInst *copy = copies.emplace_back(builder.Insert(cast<CallInst>(access.clone())));
      copy->setOperand(index.getOperandNo(), number);
      if (access.getType()->isVoidTy())
        copy->moveBefore(
            SplitBlockAndInsertIfThen(builder.CreateICmpEQ(index, number), access.getIterator(), false)->getIterator());
      else
        chosen = chosen ? builder.CreateSelect(builder.CreateICmpEQ(index, number), copy, chosen) : copy;
    }
    if (chosen)
      access.replaceAllUsesWith(chosen);
    access.eraseFromParent();
    for (CallInst *copy : copies)
      choose_piece(calls, *copy, whole);
    return;
  }
}

} // namespace

bool has_pieces(const Type &type) { return type.form == Form::Array || (type.rows > 1 && type.columns > 1); }

unsigned piece_count(const Type &type) {
  return has_pieces(type) ? length_of(type) * piece_count(ir::part_type(type, 0)) : 1;
}

bool is_in_pieces(const ir::StageVariable &variable, const Options &options) {
  // No device has so many locations, and the limit bounds the work on each access.
  constexpr unsigned most_pieces = 256;
  return options.pack_optimized && !variable.system_value && variable.vulkan_builtin.empty() &&
         !variable.vulkan_builtin_number && has_pieces(variable.type) && piece_count(variable.type) <= most_pieces;
}

void choose_pieces(ir::Program &program, const Options &options) {
  if (!options.pack_optimized)
    return;
  for (const Operation operation : {Operation::Input, Operation::Output, Operation::Interpolate})
    for (const ir::Call &call : program.calls.all(operation))
      if (const ir::StageVariable &variable = program.interface.variables[*call.constant(Role::Variable)];
          is_in_pieces(variable, options))
        choose_piece(program.calls, call.instruction(), variable.type);
}

} // namespace bindery::spirv
