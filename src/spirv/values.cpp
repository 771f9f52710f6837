#include "spirv/values.hpp"

#include "ir/values.hpp"
#include "spirv/inline_types.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr unsigned most_parts = 4;

bool is_fixed(const Part &part) { return part.is_unread() || isa_and_present<Constant>(part.value); }

bool is_component(const Part &part) { return part.index && part.result.type->is_vector(); }

/// An index out of range gives no defined value, so any part will do.
std::optional<unsigned> constant_index(Value *index, const llvm::Type *vector) {
  const auto *constant = dyn_cast<ConstantInt>(index);
  return constant ? std::optional<unsigned>(constant->getLimitedValue(ir::part_count(vector) - 1)) : std::nullopt;
}

} // namespace

const DataType *data_type(ModuleBuilder &module, llvm::Type *type, bool is_signed) {
  if (type->isVoidTy())
    return module.plain_type(spv::OpTypeVoid);
  if (type->isIntegerTy(1))
    return module.plain_type(spv::OpTypeBool);
  if (type->isIntegerTy())
    return module.integer_type(type->getIntegerBitWidth(), is_signed);
  if (type->isFloatingPointTy())
    return module.float_type(type->getScalarSizeInBits());
  if (type->isVectorTy())
    return module.vector_type(data_type(module, type->getScalarType(), is_signed), ir::columns_of(type));
  if (const unsigned number = ir::inline_number(type))
    return (*module.inline_types)[number];
  if (type->isArrayTy()) {
    const DataType *element = data_type(module, type->getArrayElementType());
    const unsigned length = std::max(ir::part_count(type), 1U);
    return ir::is_float_matrix(type) ? module.matrix_type(element, length) : module.array_type(element, length);
  }
  return module.struct_type(
      map_to_vector(type->subtypes(), [&](llvm::Type *member) { return data_type(module, member); }));
}

uint64_t bits_of(const Constant &constant) {
  if (const auto *real = dyn_cast<ConstantFP>(&constant))
    return real->getValue().bitcastToAPInt().getZExtValue();
  const auto *integer = dyn_cast<ConstantInt>(&constant);
  return integer ? integer->getZExtValue() : 0;
}

bool is_undefined(const Value &value, const DataType &type) {
  const auto is_own = [&](const SPIRVTypeWithZeroInfo &row) { return static_cast<spv::Op>(row.opcode) == type.op; };
  return isa<Constant>(value) && value.getType()->isTargetExtTy() && none_of(rows<SPIRVTypeWithZero>, is_own);
}

Typed constant_of(ModuleBuilder &module, const Constant &constant, const DataType *type) {
  if (isa<ConstantExpr>(constant)) {
    module.report(SPIRVMessage::Inexpressible, cast<ConstantExpr>(constant).getOpcodeName());
    return module.constant(spv::OpUndef, type);
  }
  const llvm::Type *own = constant.getType();
  if (own->isTargetExtTy())
    return module.constant(is_undefined(constant, *type) ? spv::OpUndef : spv::OpConstantNull, type);
  if (!own->isAggregateType() && !own->isVectorTy())
    return module.constant(type, bits_of(constant));
  if (own->isAggregateType() && (constant.isNullValue() || isa<UndefValue>(constant)))
    return module.constant(spv::OpConstantNull, type);
  WordList parts;
  for (const unsigned i : seq(ir::part_count(own)))
    parts.push_back(constant_of(module, *constant.getAggregateElement(i), type->part(i)));
  return module.constant(spv::OpConstantComposite, type, parts);
}

void Values::define(Value *value, Parts parts) {
  for (Part &part : parts)
    part = resolve(part);
  composites_[value] = ArrayRef(parts).copy(allocator_);
}

void Values::define_from(Value *value, Typed result) {
  llvm::Type *type = value->getType();
  if (type->isAggregateType() || type->isTargetExtTy())
    return define(value, result);
  if (result.type->is_pointer()) {
    pointers_[value] = result;
    return;
  }
  const DataType *scalar = data_type(module_, type->getScalarType(), result.type->scalar().is_signed);
  result = code_.convert(result, module_.with_scalar(result.type, scalar));
  const unsigned components = ir::columns_of(type);
  if (components >= result.type->components())
    return define(value, code_.resize(result, components));
  if (components == 1)
    return define(value, Part(result, 0));
  define(value, Parts(map_range(seq(components), [&](unsigned i) { return Part(result, i); })));
}

Part Values::resolve(Part part) const {
  if (isa_and_present<UndefValue>(part.value))
    return {};
  return singles_.lookup_or(part.value, part);
}

Part Values::part_of(Value *value, unsigned index) {
  const Part whole = resolve(value);
  if (whole.is_unread())
    return {};
  if (const auto *constant = dyn_cast_if_present<Constant>(whole.value); constant && !isa<ConstantExpr>(constant))
    return resolve(constant->getAggregateElement(index));
  if (const auto found = composites_.find(whole.value); found != composites_.end())
    return found->second[index];
  return {get(whole), index};
}

Part Values::peek(Value *value, SmallVectorImpl<unsigned> &indices) const {
  Part found = resolve(value);
  for (; !indices.empty() && composites_.contains(found.value); indices.erase(indices.begin()))
    found = composites_.lookup(found.value)[indices.front()];
  if (found.index)
    indices.insert(indices.begin(), *std::exchange(found.index, std::nullopt));
  return found;
}

Parts Values::parts_of(Value *value) {
  if (value->getType()->getNumContainedTypes() == 0)
    return {resolve(value)};
  return Parts(map_range(seq(ir::part_count(value->getType())), [&](unsigned i) { return part_of(value, i); }));
}

bool Values::rearrange(Instruction &instruction) {
  if (auto *shuffle = dyn_cast<ShuffleVectorInst>(&instruction)) {
    const unsigned count = ir::part_count(shuffle->getOperand(0)->getType());
    define(shuffle, Parts(map_range(shuffle->getShuffleMask(), [&](int i) {
             return i < 0 ? Part() : part_of(shuffle->getOperand(i / count), i % count);
           })));
    return true;
  }
  if (!isa<ExtractElementInst, InsertElementInst, ExtractValueInst, InsertValueInst>(instruction))
    return false;

  Value *whole = instruction.getOperand(0);
  const bool extracts = isa<ExtractElementInst, ExtractValueInst>(instruction);
  std::optional<unsigned> index;
  if (whole->getType()->isVectorTy())
    index = constant_index(instruction.getOperand(extracts ? 1 : 2), whole->getType());
  else if (const ArrayRef<unsigned> path = extracts ? cast<ExtractValueInst>(instruction).getIndices()
                                                    : cast<InsertValueInst>(instruction).getIndices();
           path.size() == 1)
    index = path.front();
  if (!index || (!extracts && ir::part_count(whole->getType()) > most_parts))
    return false;

  if (extracts) {
    define(&instruction, part_of(whole, *index));
  } else {
    Parts parts = parts_of(whole);
    parts[*index] = instruction.getOperand(1);
    define(&instruction, parts);
  }
  return true;
}

std::optional<bool> Values::is_signed(Part part) const {
  part = resolve(part);
  if (part.result.type)
    return (part.index ? part.result.type->part(*part.index) : part.result.type)->scalar().is_signed;
  if (part.value && part.value->getType()->isVectorTy())
    for (const Part &component : composites_.lookup(part.value))
      if (const std::optional<bool> sign = is_signed(component))
        return sign;
  return std::nullopt;
}

Typed Values::get(Part part) {
  Value *value = part.value;
  part = resolve(part);
  if (part.result.type)
    return part.index ? code_.extract(part.result, *part.index) : part.result;
  return get(part, data_type(module_, value->getType(), is_signed(part).value_or(false)));
}

Typed Values::get(Part part, const DataType *type) {
  part = resolve(part);
  if (part.result.type)
    return code_.convert(get(part), type);
  if (part.is_unread())
    return module_.constant(spv::OpUndef, type);
  if (const Typed pointer = pointers_.lookup(part.value))
    return code_.convert(pointer, type);

  const DataType *own = data_type(module_, part.value->getType(), type->scalar().is_signed);
  if (const auto *constant = dyn_cast<Constant>(part.value))
    return code_.convert(constant_of(module_, *constant, own), type);
  // Only an error leaves a value without a definition.
  const ArrayRef<Part> parts = composites_.lookup(part.value);
  if (parts.empty())
    return module_.constant(spv::OpUndef, type);
  // One cast of the whole is cheaper than one for each part.
  if (own->is_vector())
    own = module_.with_sign(own, is_signed(part).value_or(type->scalar().is_signed));
  return code_.convert(compose(parts, own), type);
}

Typed Values::get_with_sign(Value *value, bool is_signed) {
  return get(value, data_type(module_, value->getType(), is_signed));
}

std::optional<Part> Values::splat_of(Value *value) const {
  const ArrayRef<Part> parts = composites_.lookup(resolve(value).value);
  return !parts.empty() && all_equal(parts) && !is_fixed(parts.front()) ? std::optional(parts.front()) : std::nullopt;
}

/// Builds the vector with one OpVectorShuffle if its components come from at most two vectors. All the constants
/// together count as one vector.
std::optional<Typed> Values::try_shuffle(ArrayRef<Part> parts, const DataType *type) {
  SmallVector<Typed, most_parts> sources;
  for (const Part &part : parts) {
    if (!is_fixed(part) && !is_component(part))
      return std::nullopt;
    if (part.index && !is_contained(sources, part.result.id))
      sources.push_back(part.result);
  }
  const bool has_constants = any_of(parts, [](const Part &part) { return part.value; });
  if (sources.size() + has_constants > 2)
    return std::nullopt;

  const auto as_operand = [&](Typed source) {
    return code_.convert(source, module_.with_scalar(source.type, type->element));
  };
  const Typed first = as_operand(sources.front());
  Typed second = as_operand(sources.back());
  if (has_constants)
    second = construct(Parts(map_range(parts, [](const Part &part) { return part.index ? Part() : part; })), type);
  WordList operands{first, second};
  for (const auto [i, part] : enumerate(parts))
    operands.push_back(
        part.is_unread() ? 0 : part.index.value_or(i) + (part.result.id == sources[0] ? 0 : first.type->size));
  return code_.pure(spv::OpVectorShuffle, type, operands);
}

/// Builds the value with one OpCompositeInsert if it differs from an existing value in at most one part.
std::optional<Typed> Values::try_insert(ArrayRef<Part> parts, const DataType *type) {
  for (const Part &candidate : parts.take_front(2)) {
    if (!candidate.index || module_.with_sign(candidate.result.type, type->scalar().is_signed) != type)
      continue;
    SmallVector<unsigned, most_parts> changed;
    for (const auto [i, part] : enumerate(parts))
      if (!part.is_unread() && part != Part(candidate.result, i))
        changed.push_back(i);
    if (changed.size() > 1 || (changed.size() == 1 && is_component(parts[changed[0]])))
      continue;
    const Typed whole = code_.convert(candidate.result, type);
    if (changed.empty())
      return whole;
    return code_.pure(spv::OpCompositeInsert, type,
                      {get(parts[changed[0]], type->part(changed[0])), whole, changed[0]});
  }
  return std::nullopt;
}

Typed Values::construct(ArrayRef<Part> parts, const DataType *type) {
  WordList operands;
  for (unsigned i = 0, run = 1; i < parts.size(); i += run) {
    // Consecutive components of one vector are passed as a single operand.
    const auto continues = [&](const Part &part) { return part.index && part.result.id == parts[i].result.id; };
    run = is_component(parts[i]) && type->is_vector() ? parts.drop_front(i).take_while(continues).size() : 1;
    if (run > 1)
      operands.push_back(compose(parts.slice(i, run), module_.vector_type(type->element, run)));
    else
      operands.push_back(parts[i].is_unread() ? module_.constant(spv::OpConstantNull, type->part(i))
                                              : get(parts[i], type->part(i)));
  }
  return all_of(parts, is_fixed) ? module_.constant(spv::OpConstantComposite, type, operands)
                                 : code_.pure(spv::OpCompositeConstruct, type, operands);
}

Typed Values::compose(ArrayRef<Part> parts, const DataType *type) {
  if (!type->element && type->members.empty())
    return get(parts.front(), type);
  if (all_of(parts, is_fixed))
    return construct(parts, type);
  std::optional<Typed> result = try_insert(parts, type);
  if (!result && type->is_vector())
    result = try_shuffle(parts, type);
  return result ? *result : construct(parts, type);
}

} // namespace bindery::spirv
