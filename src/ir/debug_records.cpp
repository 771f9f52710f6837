#include "ir/debug_records.hpp"

#include "ir/values.hpp"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::ir {
namespace {

DIExpression *expression_of(const DILocalVariable &variable, const DebugValue &value) {
  SmallVector<std::uint64_t, 6> operations;
  if (value.component != 0)
    operations.append({dwarf::DW_OP_LLVM_extract_bits_zext, value.component * value.bits, value.bits});
  if (value.bits != variable.getSizeInBits())
    operations.append({dwarf::DW_OP_LLVM_fragment, value.offset, value.bits});
  return DIExpression::get(variable.getContext(), operations);
}

Value *or_poison(Value *value, LLVMContext &context) {
  return value ? value : PoisonValue::get(llvm::Type::getInt32Ty(context));
}

void update(DebugRecord &record, const DebugValue &value) {
  record.setRawLocation(ValueAsMetadata::get(or_poison(value.value, record.getVariable()->getContext())));
  record.setExpression(expression_of(*record.getVariable(), value));
}

} // namespace

DebugValue DebugValue::of(const DebugRecord &record) {
  const DIExpression &expression = *record.getExpression();
  const DIExpression::FragmentInfo piece =
      expression.getFragmentInfo().value_or(DIExpression::FragmentInfo(*record.getVariable()->getSizeInBits(), 0));
  const bool has_component =
      expression.getNumElements() != 0 && expression.getElement(0) == dwarf::DW_OP_LLVM_extract_bits_zext;
  Value *value = record.getVariableLocationOp(0);
  return {isa_and_nonnull<UndefValue>(value) ? nullptr : value,
          has_component ? static_cast<unsigned>(expression.getElement(1) / piece.SizeInBits) : 0, piece.OffsetInBits,
          piece.SizeInBits};
}

// DWARF has no operations for scattered storage, so the expression is a plain list of the members' numbers.
DebugStorage DebugStorage::of(const DebugRecord &record) {
  SmallVector<std::uint64_t, 8> list;
  for (const DIExpression::ExprOperand &operation : record.getExpression()->expr_ops())
    list.push_back(operation.getArg(0));
  const auto *path = list.begin() + 3, *strides = path + list[2];
  return {list[0], list[1], {path, strides}, {strides, std::as_const(list).end()}};
}

void add_record(DebugVariable variable, const DebugStorage &storage, AllocaInst &memory) {
  const std::uint64_t head[] = {storage.offset, storage.bits, storage.path.size()};
  SmallVector<std::uint64_t, 16> operations;
  for (const ArrayRef<std::uint64_t> numbers : {ArrayRef(head), ArrayRef(storage.path), ArrayRef(storage.strides)})
    for (const std::uint64_t number : numbers)
      operations.append({dwarf::DW_OP_constu, number});
  memory.getParent()->insertDbgRecordBefore(
      DebugRecord::createDVRDeclare(&memory, variable.variable, DIExpression::get(memory.getContext(), operations),
                                    variable.place),
      memory.getIterator());
}

void add_record(DebugVariable variable, DebugValue value, BasicBlock &block, BasicBlock::iterator position) {
  block.insertDbgRecordBefore(
      DebugRecord::createDbgVariableRecord(or_poison(value.value, block.getContext()), variable.variable,
                                           expression_of(*variable.variable, value), variable.place),
      position);
}

std::optional<DebugStorage> DebugStorage::at(std::uint64_t index) const {
  if (!path.empty() && path.front() != index)
    return std::nullopt;
  DebugStorage part = *this;
  if (path.empty())
    part.offset += index * strides.front();
  SmallVectorImpl<std::uint64_t> &used =
      path.empty() ? static_cast<SmallVectorImpl<std::uint64_t> &>(part.strides) : part.path;
  used.erase(used.begin());
  return part;
}

bool DebugStorage::is_contiguous(llvm::Type *type) const {
  return path.empty() && all_of(strides, [&](std::uint64_t stride) {
           type = part_type(type, 0);
           return stride == scalars_in(type) * bits;
         });
}

SmallVector<DebugRecord *, 0> records_in(BasicBlock &block) {
  SmallVector<DebugRecord *, 0> records;
  if (block.getParent()->getSubprogram())
    for (const Instruction &instruction : block)
      for (DebugRecord &record : filterDbgVars(instruction.getDbgRecordRange()))
        records.push_back(&record);
  return records;
}

SmallVector<DebugRecord *, 0> records_in(Function &function) {
  SmallVector<DebugRecord *, 0> records;
  if (function.getSubprogram())
    for (BasicBlock &block : function)
      records.append(records_in(block));
  return records;
}

void follow_components(Function &function) {
  for (DebugRecord *record : records_in(function))
    if (record->isDbgValue()) {
      const DebugValue piece = DebugValue::of(*record);
      if (const Component origin = origin_of({piece.value, piece.component}); origin.value != piece.value)
        update(*record, {origin.value, origin.index, piece.offset, piece.bits});
    }
}

void follow_scalars(Function &function, function_ref<SmallVector<Value *>(Value *)> scalars_of) {
  for (DebugRecord *record : records_in(function)) {
    const DebugValue piece = record->isDbgValue() ? DebugValue::of(*record) : DebugValue{};
    if (!piece.value || isa<Constant>(piece.value))
      continue;
    if (const SmallVector<Value *> scalars = scalars_of(piece.value);
        scalars.size() == scalars_in(piece.value->getType()))
      update(*record, {scalars[piece.component], 0, piece.offset, piece.bits});
  }
}

bool is_available(const DebugRecord &record, const DominatorTree &dominators) {
  const Value *value = DebugValue::of(record).value;
  return value && !isa<ConstantExpr>(value) && dominators.dominates(value, record.getMarker()->MarkedInstr);
}

} // namespace bindery::ir
