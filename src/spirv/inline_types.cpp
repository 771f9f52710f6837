#include "spirv/inline_types.hpp"

#include <bindery/layout_check.hpp>

using namespace llvm;

namespace bindery::spirv {
namespace {

using Operand = ir::SpirvType::Operand;

/// Fills in what the rest of the back end knows of a type with this opcode, since it may ask for the same type itself.
DataType description_of(spv::Op op, ArrayRef<Operand> operands, ArrayRef<const DataType *> types) {
  DataType type{.op = op};
  const auto bits = [&](size_t i) { return i < operands.size() ? static_cast<unsigned>(operands[i].bits) : 0; };
  switch (op) {
  case spv::OpTypeInt: type.is_signed = bits(1) != 0; [[fallthrough]];
  case spv::OpTypeFloat: type.size = bits(0); return type;
  case spv::OpTypeStruct: type.members = types; return type;
  case spv::OpTypePointer: type.storage = static_cast<spv::StorageClass>(bits(0)); break;
  case spv::OpTypeVector:
  case spv::OpTypeMatrix:
  case spv::OpTypeArray: type.size = bits(1); break;
  default: break;
  }
  type.element = types.empty() ? nullptr : types[0];
  return type;
}

} // namespace

WordList literal_words(const Type &type, std::uint64_t bits) {
  return info(type.scalar).bits == 64 ? WordList{Lo_32(bits), Hi_32(bits)} : WordList{Lo_32(bits)};
}

void add_decoration(ModuleBuilder &module, Id target, const ir::Decoration &decoration, std::optional<Word> member) {
  WordList words{target};
  if (member)
    words.push_back(*member);
  words.push_back(decoration.number);
  if (decoration.text) {
    if (module.version() < 14)
      module.declare_extension("SPV_GOOGLE_decorate_string");
    module.annotations.add(member ? spv::OpMemberDecorateString : spv::OpDecorateString, words, *decoration.text);
  } else if (decoration.takes_ids && member) {
    module.report(SPIRVMessage::Inexpressible, "[[vk::ext_decorate_id]] on a member");
  } else if (decoration.takes_ids) {
    for (const Word operand : decoration.operands)
      words.push_back(module.number(operand));
    module.annotations.add(spv::OpDecorateId, words);
  } else if (member) {
    module.annotations.add(spv::OpMemberDecorate, words, decoration.operands);
  } else {
    module.decorate(target, decoration.number, decoration.operands);
  }
}

InlineTypes::InlineTypes(ModuleBuilder &module, std::vector<ir::SpirvType> list, Packing packing)
    : module_(module), list_(std::move(list)), style_{info(packing).storage, true, false}, buffer_types_(module),
      declared_(list_.size()), pointees_(list_.size()), variants_(list_.size()) {
  module.inline_types = this;
}

const DataType *InlineTypes::operator[](unsigned number) {
  const ir::SpirvType &type = list_[number - 1];
  if (type.kind == ir::SpirvType::BufferPointer)
    return pointee(number).pointer;
  const DataType *&known = declared_[number - 1];
  if (!known)
    known = declare(type);
  return known;
}

const DataType *InlineTypes::declare(const ir::SpirvType &type) {
  if (type.kind == ir::SpirvType::Undefined) {
    module_.report(SPIRVMessage::UndefinedType, type.name);
    return module_.integer_type();
  }
  WordList words;
  SmallVector<const DataType *> types;
  for (const Operand &operand : type.operands)
    if (operand.kind == Operand::Literal)
      words.append(literal_words(operand.type, operand.bits));
    else if (operand.kind == Operand::Constant)
      words.push_back(module_.constant(exact(operand.type), operand.bits));
    else
      words.push_back(types.emplace_back(exact(operand.type))->id);
  const DataType description =
      description_of(static_cast<spv::Op>(type.opcode & spv::OpCodeMask), type.operands, types);
  const bool is_native = description.size == 16 || description.size == 64;
  if (is_native && description.op == spv::OpTypeInt && words.size() == 2)
    return module_.integer_type(description.size, description.is_signed);
  if (is_native && description.op == spv::OpTypeFloat && words.size() == 1)
    return module_.float_type(description.size);
  if (description.storage == spv::StorageClassPhysicalStorageBuffer)
    module_.require(Capability::PhysicalStorageBufferAddresses);
  return module_.type(description, words);
}

// A struct may hold pointers to its own kind. So the pointer gets its id before the struct is declared, and if the
// struct's members ask for the pointer meanwhile, an OpTypeForwardPointer announces it.
const Pointee &InlineTypes::pointee(unsigned number) {
  constexpr spv::StorageClass storage = spv::StorageClassPhysicalStorageBuffer;
  Pointee &result = pointees_[number - 1];
  if (result.pointer) {
    if (!result.pointer->element && !std::exchange(result.is_declared_forward, true))
      module_.globals.add(spv::OpTypeForwardPointer, {result.pointer->id, storage});
    return result;
  }
  module_.require(Capability::PhysicalStorageBufferAddresses);
  const Type &type = list_[number - 1].operands[0].type;
  result.is_wrapped = type.form == Form::Matrix || type.form == Form::Array;
  result.wrapped = {{}, &type};
  result.type = result.is_wrapped ? struct_type({}, {&result.wrapped, 1}) : type;
  result.layout = lay_out(result.type, style_, result.parts);
  if (const std::optional<LayoutFault> fault = check_layout(result.type, style_, result.layout))
    module_.report(SPIRVMessage::BadResource, name_of(number), fault->reason);

  const bool is_struct = result.type.form == Form::Struct && !result.type.is_opaque();
  if (is_struct) {
    result.to_struct = {.id = module_.new_id(), .op = spv::OpTypePointer, .storage = storage};
    result.pointer = &result.to_struct;
  }
  const DataType *contents = buffer_types_.contents(result.type, result.layout, style_.rule);
  if (contents->holds_16_bits())
    module_.require(Capability::StorageBuffer16BitAccess);
  if (is_struct) {
    result.to_struct.element = contents;
    module_.globals.add(spv::OpTypePointer, {result.pointer->id, storage, contents->id});
  } else {
    result.pointer = module_.pointer_type(storage, contents);
  }
  return result;
}

void InlineTypes::decorate_members(Id structure, const Type &type, bool with_offsets) {
  if (type.spirv_number != 0)
    for (const ir::Decoration &decoration : list_[type.spirv_number - 1].decorations)
      if (with_offsets || decoration.number != spv::DecorationOffset)
        add_decoration(module_, structure, decoration, decoration.member);
}

const DataType *InlineTypes::exact(const Type &type) {
  if (type.is_opaque())
    return (*this)[type.spirv_number];
  if (type.form == Form::Array)
    return module_.array_type(exact(*type.element), type.length);
  if (type.form == Form::Struct) {
    const auto members = map_to_vector(type.members, [&](const Member &member) { return exact(*member.type); });
    if (type.spirv_number == 0)
      return module_.struct_type(members);
    Word &variant = variants_[type.spirv_number - 1];
    if (variant == 0)
      decorate_members(module_.struct_type(members, variant = module_.new_variant())->id, type, true);
    return module_.struct_type(members, variant);
  }
  if (type.form == Form::Void)
    return module_.plain_type(spv::OpTypeVoid);
  if (type.scalar != Scalar::Bool)
    return interface_type(module_, type);
  const DataType *boolean = module_.plain_type(spv::OpTypeBool);
  return type.rows == 1 || type.columns == 1
             ? module_.vector_type(boolean, type.rows * type.columns)
             : module_.array_type(module_.vector_type(boolean, type.columns), type.rows);
}

} // namespace bindery::spirv
