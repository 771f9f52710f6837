#include "spirv/debug_code.hpp"

#include "ir/values.hpp"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

/// A constant must not make the module ask more of a device than its code does.
bool has_type(const ModuleBuilder &module, const llvm::Type &type) {
  switch (type.getScalarSizeInBits()) {
  case 16: return module.has(type.isIntegerTy() ? Capability::Int16 : Capability::Float16);
  case 64: return module.has(type.isIntegerTy() ? Capability::Int64 : Capability::Float64);
  default: return true;
  }
}

DebugScalar scalar_of(const ir::DebugRecord &record) {
  return locate(record.getVariable()->getType(), ir::DebugValue::of(record).offset);
}

} // namespace

void DebugCode::enter_scope(const DILocation &place) {
  WordList scope{info_.id_of(place.getScope())};
  if (place.getInlinedAt())
    scope.push_back(info_.id_of(place.getInlinedAt()));
  if (std::exchange(scope_, scope) != scope)
    info_.add(emitter_.code, NonSemanticShaderDebugInfo100DebugScope, scope);
}

void DebugCode::write_before(Instruction &instruction) {
  if (!block_)
    info_.add(emitter_.code, NonSemanticShaderDebugInfo100DebugFunctionDefinition,
              {info_.id_of(emitter_.function.getSubprogram()), function_});
  // A scope and a line last only to the end of their block.
  if (std::exchange(block_, instruction.getParent()) != instruction.getParent())
    scope_ = line_ = WordList();
  const SmallVector<const ir::DebugRecord *> records(
      map_range(filterDbgVars(instruction.getDbgRecordRange()), [](const ir::DebugRecord &record) { return &record; }));
  for (size_t i = 0; i < records.size();) {
    enter_scope(*records[i]->getDebugLoc());
    if (records[i]->isDbgDeclare())
      declare(*records[i++]);
    else
      i += write_values(ArrayRef(records).drop_front(i));
  }
  const DILocation *place = instruction.getDebugLoc();
  if (!place || place->getLine() == 0)
    return;
  enter_scope(*place);
  if (const WordList line = info_.line(*place); std::exchange(line_, line) != line)
    info_.add(emitter_.code, NonSemanticShaderDebugInfo100DebugLine, line);
}

WordList DebugCode::operands_of(const ir::DebugRecord &record, Id value, ArrayRef<DebugScalar::Step> path) {
  WordList operands{info_.id_of(record.getVariable()), value, info_.expression()};
  for (const DebugScalar::Step &step : path)
    operands.push_back(emitter_.module.number(step.index));
  return operands;
}

void DebugCode::declare(const ir::DebugRecord &record) {
  auto *memory = dyn_cast<AllocaInst>(record.getVariableLocationOp(0));
  if (!memory)
    return;
  // The last steps on the way to the first scalar are those within the alloca.
  const DebugScalar first = locate(record.getVariable()->getType(), ir::DebugStorage::of(record).offset);
  ArrayRef<DebugScalar::Step> path = first.path;
  std::uint64_t scalars = 1;
  for (size_t steps = ir::indices_of(memory->getAllocatedType(), 0).size(); steps != 0 && !path.empty(); --steps)
    scalars *= path.consume_back().length;
  if (scalars != ir::scalars_in(memory->getAllocatedType()))
    return;
  info_.add(emitter_.code, NonSemanticShaderDebugInfo100DebugDeclare, operands_of(record, 0, path));
  declared_.emplace_back(memory, emitter_.code.last_word() - path.size() - 1);
}

Part DebugCode::source_of(const ir::DebugRecord &record, const DebugScalar &scalar) {
  if (!ir::is_available(record, dominators_))
    return {};
  const ir::DebugValue piece = ir::DebugValue::of(record);
  SmallVector<unsigned, 4> indices = ir::indices_of(piece.value->getType(), piece.component);
  const Part found = emitter_.values.peek(piece.value, indices);
  if (const auto *constant = dyn_cast_or_null<Constant>(found.value); constant && indices.empty()) {
    if (!has_type(emitter_.module, *constant->getType()))
      return {};
    const bool is_signed = scalar.type->getEncoding() == dwarf::DW_ATE_signed;
    return constant_of(emitter_.module, *constant, data_type(emitter_.module, constant->getType(), is_signed));
  }
  if (!found.result.type)
    return {};
  // These instructions are not shared with the code, which stays the same without them.
  Typed whole = found.result;
  for (const unsigned index : ArrayRef(indices).drop_back(!indices.empty()))
    whole = emitter_.code.add(spv::OpCompositeExtract, whole.type->part(index), {whole, index});
  return {whole, indices.empty() ? std::nullopt : std::optional(indices.back())};
}

size_t DebugCode::write_values(ArrayRef<const ir::DebugRecord *> records) {
  const ir::DebugRecord &record = *records.front();
  const DebugScalar scalar = scalar_of(record);
  const Part source = source_of(record, scalar);
  ArrayRef<DebugScalar::Step> path = scalar.path;
  const ir::DebugValue first = ir::DebugValue::of(record);
  const size_t length = source.index == 0U && source.result.type->is_vector() ? source.result.type->size : 0;
  const auto follows = [&](size_t i) {
    if (!records[i]->isDbgValue() || ir::DebugVariable::of(*records[i]) != ir::DebugVariable::of(record))
      return false;
    const ir::DebugValue next = ir::DebugValue::of(*records[i]);
    return next.offset == first.offset + (i * first.bits) && next.value == first.value &&
           next.component == first.component + i && emitter_.values.is_whole(next.value);
  };
  const bool is_vector = !path.empty() && path.back().is_in_numbers && path.back().index == 0 &&
                         path.back().length == length && records.size() >= length && all_of(seq(length), follows);
  Id value = source.result;
  if (is_vector)
    path = path.drop_back();
  else if (source.index)
    value = emitter_.code.add(spv::OpCompositeExtract, source.result.type->part(*source.index), {value, *source.index});
  else if (value == 0)
    value = emitter_.module.constant(spv::OpUndef, emitter_.module.integer_type());
  info_.add(emitter_.code, NonSemanticShaderDebugInfo100DebugValue, operands_of(record, value, path));
  return is_vector ? length : 1;
}

void DebugCode::finish() {
  for (const auto &[memory, position] : declared_)
    emitter_.code.patch(position, variable_of(emitter_, memory));
}

} // namespace bindery::spirv
