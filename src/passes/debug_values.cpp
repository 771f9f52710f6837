#include "passes/debug_values.hpp"

#include "ir/access_path.hpp"
#include "ir/values.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace bindery::passes {
namespace {

using Described = PromotionRecords::Described;

/// A store at a run-time index takes a record for each scalar that it may change.
constexpr unsigned most_scattered_scalars = 256;

Described take_declarations(AllocaInst &memory) {
  Described described;
  for (ir::DebugRecord *record : findDVRDeclares(&memory)) {
    described.emplace_back(ir::DebugVariable::of(*record), ir::DebugStorage::of(*record));
    record->eraseFromParent();
  }
  return described;
}

/// Records that `value` is stored at these indices into storage of this type.
struct Assignment {
  ir::DebugVariable variable;
  Instruction &position;

  void add(const ir::DebugStorage &storage, llvm::Type *type, ArrayRef<Value *> indices, Value *value,
           unsigned component = 0) const {
    if (storage.path.empty() && storage.strides.empty())
      return ir::add_record(variable, {value, value ? component : 0, storage.offset, storage.bits},
                            *position.getParent(), position.getIterator());
    llvm::Type *part = ir::part_type(type, 0);
    const auto add_part = [&](std::uint64_t index, Value *stored, unsigned first) {
      if (const std::optional<ir::DebugStorage> inner = storage.at(index))
        add(*inner, part, indices.drop_front(!indices.empty()), stored, first);
    };
    if (const auto *known = indices.empty() ? nullptr : dyn_cast<ConstantInt>(indices.front());
        known && !known->uge(ir::part_count(type)))
      return add_part(known->getZExtValue(), value, component);
    for (unsigned i = 0; i < ir::part_count(type); ++i)
      add_part(i, indices.empty() ? value : nullptr, component + (i * ir::scalars_in(part)));
  }
};

void add_stores(AllocaInst &memory, const Described &described) {
  SmallVector<User *> accesses;
  for (User *user : memory.users())
    isa<GetElementPtrInst>(user) ? append_range(accesses, user->users()) : accesses.push_back(user);
  for (User *access : accesses)
    if (auto *store = dyn_cast<StoreInst>(access))
      for (const auto &[variable, storage] : described)
        Assignment{variable, *store}.add(storage, memory.getAllocatedType(),
                                         ir::access_path(store->getPointerOperand())->indices,
                                         store->getValueOperand());
}

} // namespace

void describe_element(AllocaInst &array, std::uint64_t index, AllocaInst &element) {
  for (const ir::DebugRecord *record : findDVRDeclares(&array))
    if (const std::optional<ir::DebugStorage> part = ir::DebugStorage::of(*record).at(index))
      ir::add_record(ir::DebugVariable::of(*record), *part, element);
}

void describe_stores(AllocaInst &memory) {
  if (memory.isUsedByMetadata())
    add_stores(memory, take_declarations(memory));
}

// mem2reg leaves a record at each store and phi of an alloca that is declared as a whole variable. So each alloca is
// declared as a variable that stands in for all those that it is a part of, and the records are translated afterwards.
PromotionRecords::PromotionRecords(Function &function, ArrayRef<AllocaInst *> promoted) : function_(function) {
  for (AllocaInst *memory : promoted) {
    if (!memory->isUsedByMetadata())
      continue;
    Described described = take_declarations(*memory);
    if (described.empty())
      continue;
    LLVMContext &context = function.getContext();
    const DILocation *place = described.front().first.place;
    auto *stand_in = DILocalVariable::getDistinct(context, place->getScope(), "", nullptr, 0, nullptr, 0,
                                                  DINode::FlagArtificial, 0, nullptr);
    memory->getParent()->insertDbgRecordBefore(
        ir::DebugRecord::createDVRDeclare(memory, stand_in, DIExpression::get(context, {}), place),
        memory->getIterator());
    stand_ins_[stand_in] = std::move(described);
  }
}

PromotionRecords::~PromotionRecords() {
  if (stand_ins_.empty())
    return;
  // Each record is taken out and put back, so that the new ones keep their order among the old.
  for (ir::DebugRecord *record : ir::records_in(function_)) {
    Instruction &position = *record->getMarker()->MarkedInstr;
    record->removeFromParent();
    const auto found = stand_ins_.find(record->getVariable());
    if (found == stand_ins_.end()) {
      position.getParent()->insertDbgRecordBefore(record, position.getIterator());
      continue;
    }
    if (Value *value = record->getVariableLocationOp(0); record->isDbgValue())
      for (const auto &[variable, storage] : found->second)
        Assignment{variable, position}.add(storage, value->getType(), {}, value);
    record->deleteRecord();
  }
}

void forget_assignments(BasicBlock &block, Instruction &position) {
  for (ir::DebugRecord *record : ir::records_in(block)) {
    record->removeFromParent();
    record->setKillLocation();
    position.getParent()->insertDbgRecordBefore(record, position.getIterator());
  }
}

void skip_empty_block(BasicBlock &block) {
  // LLVM decides whether the block can go, and would drop its records, so they are taken out first.
  BasicBlock *next = block.getSingleSuccessor();
  const bool is_only_way = next->getSinglePredecessor();
  const SmallVector<ir::DebugRecord *, 0> records = ir::records_in(block);
  for (ir::DebugRecord *record : records)
    record->removeFromParent();
  const bool is_removed = TryToSimplifyUncondBranchFromEmptyBlock(&block);
  BasicBlock *home = is_removed ? next : &block;
  for (ir::DebugRecord *record : reverse(records)) {
    if (is_removed && !is_only_way)
      record->setKillLocation();
    home->insertDbgRecordBefore(record, home->getFirstNonPHIIt());
  }
}

void describe_by_block(Instruction &value, function_ref<Value *(const BasicBlock *)> value_in) {
  SmallVector<ir::DebugRecord *> records;
  if (value.isUsedByMetadata())
    findDbgValues(&value, records);
  for (ir::DebugRecord *record : records)
    if (Value *replacement = value_in(record->getParent()))
      record->replaceVariableLocationOp(&value, replacement);
    else
      record->setKillLocation();
}

void describe_shortcut(BasicBlock &from, BasicBlock &join, BasicBlock &taken,
                       function_ref<bool(const BasicBlock *)> follows_shortcut,
                       function_ref<bool(const BasicBlock *)> follows_join) {
  const SmallVector<ir::DebugRecord *, 0> skipped = ir::records_in(join);
  for (const ir::DebugRecord *record : reverse(skipped))
    taken.insertDbgRecordBefore(record->clone(), taken.getFirstNonPHIIt());
  for (Instruction &value : join)
    describe_by_block(value, [&](const BasicBlock *block) -> Value * {
      if (const auto *phi = dyn_cast<PHINode>(&value); phi && follows_shortcut(block))
        return phi->getIncomingValueForBlock(&from);
      return follows_join(block) ? &value : nullptr;
    });
}

void forget_values_after(const Loop &loop) {
  for (BasicBlock *block : loop.blocks())
    for (Instruction &value : *block)
      describe_by_block(value, [&](const BasicBlock *user) { return loop.contains(user) ? &value : nullptr; });
}

void settle_storage(Function &function, Target target) {
  for (ir::DebugRecord *record : ir::records_in(function)) {
    if (!record->isDbgDeclare())
      continue;
    if (auto *memory = dyn_cast_or_null<AllocaInst>(record->getVariableLocationOp(0))) {
      llvm::Type *type = memory->getAllocatedType();
      const ir::DebugStorage storage = ir::DebugStorage::of(*record);
      if (storage.is_contiguous(type) && (target == Target::SPIRV || ir::columns_of(type) <= most_short_components))
        continue;
      if (ir::scalars_in(type) <= most_scattered_scalars)
        add_stores(*memory, {{ir::DebugVariable::of(*record), storage}});
    }
    record->eraseFromParent();
  }
  ir::follow_components(function);
}

} // namespace bindery::passes
