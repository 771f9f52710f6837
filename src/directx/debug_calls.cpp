#include "directx/debug_calls.hpp"

#include "ir/debug_records.hpp"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>

using namespace llvm;

namespace bindery::directx {
namespace {

Function *declare_intrinsic(Module &module, StringRef name, ArrayRef<llvm::Type *> parameters) {
  Function *function =
      Function::Create(FunctionType::get(llvm::Type::getVoidTy(module.getContext()), parameters, false),
                       GlobalValue::ExternalLinkage, name, module);
  function->setAttributes({});
  function->setDoesNotThrow();
  function->setDoesNotAccessMemory();
  return function;
}

/// Calls `function` with the record's variable, and says which of its bits `location` is.
CallInst *add_call(Function *function, ir::DebugRecord &record, Value *location, std::uint64_t offset,
                   std::uint64_t bits) {
  LLVMContext &context = function->getContext();
  SmallVector<std::uint64_t, 3> piece;
  if (bits != record.getVariable()->getSizeInBits())
    piece = {dwarf::DW_OP_bit_piece, offset, bits};
  SmallVector<Value *, 4> operands{MetadataAsValue::get(context, ValueAsMetadata::get(location)),
                                   MetadataAsValue::get(context, record.getVariable()),
                                   MetadataAsValue::get(context, DIExpression::get(context, piece))};
  if (record.isDbgValue())
    operands.insert(operands.begin() + 1, ConstantInt::get(llvm::Type::getInt64Ty(context), 0));
  CallInst *call = CallInst::Create(function, operands);
  call->setDebugLoc(record.getDebugLoc());
  return call;
}

CallInst *add_value(Function *function, ir::DebugRecord &record, const DominatorTree &dominators) {
  const ir::DebugValue piece = ir::DebugValue::of(record);
  // A call cannot name a component of a long vector.
  const bool is_known = ir::is_available(record, dominators) &&
                        (piece.value->getType()->isIntegerTy() || piece.value->getType()->isFloatingPointTy());
  return add_call(function, record,
                  is_known ? piece.value : UndefValue::get(IntegerType::get(function->getContext(), piece.bits)),
                  piece.offset, piece.bits);
}

/// Lowering leaves one stride. If it is longer than a scalar, the array holds one component of each vector.
CallInst *add_declaration(Function *function, ir::DebugRecord &record) {
  auto *array = dyn_cast<AllocaInst>(record.getVariableLocationOp(0));
  if (!array)
    return nullptr;
  const ir::DebugStorage storage = ir::DebugStorage::of(record);
  const std::uint64_t length = ir::scalars_in(array->getAllocatedType()), stride = storage.strides.front();
  CallInst *call =
      add_call(function, record, array, storage.offset, storage.bits * (stride == storage.bits ? length : 1));
  if (stride != storage.bits) {
    IRBuilder<> builder(function->getContext());
    const auto number = [&](std::uint64_t value) { return ConstantAsMetadata::get(builder.getInt32(value)); };
    call->setMetadata("dx.dbg.varlayout",
                      MDTuple::get(builder.getContext(), {number(storage.offset), number(stride), number(length)}));
  }
  return call;
}

} // namespace

DebugCalls::DebugCalls(Module &module) {
  llvm::Type *node = llvm::Type::getMetadataTy(module.getContext());
  value_ = declare_intrinsic(module, "llvm.dbg.value", {node, llvm::Type::getInt64Ty(module.getContext()), node, node});
  declare_ = declare_intrinsic(module, "llvm.dbg.declare", {node, node, node});
  for (Function &function : module) {
    if (function.isDeclaration())
      continue;
    const DominatorTree dominators(function);
    SmallVector<std::pair<CallInst *, Instruction *>, 0> calls;
    for (ir::DebugRecord *record : ir::records_in(function)) {
      if (record->isDbgValue())
        calls.emplace_back(add_value(value_, *record, dominators), record->getMarker()->MarkedInstr);
      else if (CallInst *call = add_declaration(declare_, *record))
        calls.emplace_back(call, cast<Instruction>(record->getVariableLocationOp(0))->getNextNode());
      record->eraseFromParent();
    }
    for (const auto &[call, position] : calls)
      call->insertBefore(position->getIterator());
  }
  for (Function **function : {&value_, &declare_})
    if ((*function)->use_empty())
      std::exchange(*function, nullptr)->eraseFromParent();
}

DebugCalls::~DebugCalls() {
  for (Function *function : {value_, declare_}) {
    if (!function)
      continue;
    while (!function->use_empty())
      cast<Instruction>(function->user_back())->eraseFromParent();
    function->eraseFromParent();
  }
}

} // namespace bindery::directx
