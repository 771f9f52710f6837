#include "spirv/module_builder.hpp"

#include "ir/calls.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/Twine.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr size_t longest_instruction = 0xFFFF;
/// Names are only hints, so a longer one is cut and does not fail the compile.
constexpr size_t longest_name = 1024;

/// The least environment that has this version of SPIR-V.
std::string_view environment_with(int version) {
  return find_if(rows<Environment>, [&](const EnvironmentInfo &row) { return row.spirv_version >= version; })->name;
}

/// A literal narrower than a word is extended as its type says.
WordList literal(const DataType &type, uint64_t bits) {
  if (type.size == 64)
    return {Lo_32(bits), Hi_32(bits)};
  return {Lo_32(type.is_signed ? SignExtend64(bits, type.size) : bits & maskTrailingOnes<uint64_t>(type.size))};
}

} // namespace

bool DataType::holds_16_bits() const {
  return innermost().size == 16 ||
         any_of(innermost().members, [](const DataType *member) { return member->holds_16_bits(); });
}

void Section::add(spv::Op op, Words operands, Words more) {
  const size_t length = 1 + operands.size() + more.size();
  overflowed |= length > longest_instruction;
  words.push_back(length << spv::WordCountShift | op);
  words.insert(words.end(), operands.begin(), operands.end());
  words.insert(words.end(), more.begin(), more.end());
}

void Section::add(spv::Op op, Words operands, StringRef text, Words more) {
  WordList all(operands);
  all.append(text.size() / sizeof(Word) + 1, 0);
  for (const auto [i, byte] : enumerate(text.bytes()))
    all[operands.size() + i / sizeof(Word)] |= Word{byte} << i % sizeof(Word) * 8;
  add(op, all, more);
}

ModuleBuilder::ModuleBuilder(const Options &options, Diagnostics &diagnostics)
    : options_(options), diagnostics_(diagnostics), version_(info(options.spirv.environment).spirv_version) {}

Location ModuleBuilder::location() const {
  const Location own = origin.instruction ? ir::location_of(*origin.instruction) : 0;
  return own != 0 ? own : origin.location;
}

void ModuleBuilder::check_limit(SPIRVLimit limit, size_t count) {
  const SPIRVLimitInfo &row = info(limit);
  if (count <= static_cast<size_t>(row.greatest) || exceeded_.contains(limit))
    return;
  exceeded_.insert(limit);
  report(SPIRVMessage::Limit, row.greatest, row.things);
}

void ModuleBuilder::require(Capability capability) {
  const CapabilityInfo &row = info(capability);
  if (!required_.insert(row.number).second)
    return;
  capabilities_.insert(row.number);
  if (row.first_version > version_)
    report(SPIRVMessage::NeedsEnvironment, row.name, environment_with(row.first_version));
  else if (row.extension && (row.core_version == 0 || row.core_version > version_))
    require(*row.extension);
}

void ModuleBuilder::require(Span<Capability> capabilities) {
  for (const Capability capability : capabilities)
    require(capability);
}

bool ModuleBuilder::allows(StringRef extension) const {
  const std::vector<std::string> &allowed = options_.spirv.extensions;
  return allowed.empty() || is_contained(allowed, extension) ||
         (extension.starts_with("SPV_KHR_") && is_contained(allowed, "KHR"));
}

void ModuleBuilder::require(Extension extension) {
  const ExtensionInfo &row = info(extension);
  if (row.core_version != 0 && row.core_version <= version_)
    return;
  StringRef name = row.name;
  for (const SPIRVForerunnerInfo &forerunner : rows<SPIRVForerunner>)
    if (forerunner.extension == extension && !allows(name) && allows(forerunner.name))
      name = forerunner.name;
  // As in DXC, '-Gis' and '-denorm' are themselves the permission for their extension.
  if (extensions_.insert(name) && !allows(name) && extension != Extension::SPV_KHR_float_controls)
    report(SPIRVMessage::ExtensionNotAllowed, name);
}

Id ModuleBuilder::instruction_set(StringRef name) {
  Id &id = instruction_sets_[name];
  if (id == 0)
    imports_.add(spv::OpExtInstImport, id = new_id(), name);
  return id;
}

const DataType *ModuleBuilder::type(const DataType &description, Words operands, Word variant) {
  WordList key{description.op, variant};
  append_range(key, operands);
  if (const DataType *known = types_.lookup(key))
    return known;
  auto *type = new (allocator_) DataType(description);
  type->id = new_id();
  type->members = type->members.copy(allocator_);
  globals.add(type->op, type->id, operands);
  return types_[keep(key)] = type;
}

const DataType *ModuleBuilder::integer_type(unsigned bits, bool is_signed) {
  if (bits != 32)
    require(bits == 16 ? Capability::Int16 : Capability::Int64);
  return type({.op = spv::OpTypeInt, .size = bits, .is_signed = is_signed}, {bits, is_signed});
}

const DataType *ModuleBuilder::float_type(unsigned bits) {
  if (bits != 32)
    require(bits == 16 ? Capability::Float16 : Capability::Float64);
  return type({.op = spv::OpTypeFloat, .size = bits}, bits);
}

const DataType *ModuleBuilder::scalar_type(Scalar scalar) {
  const ScalarInfo &row = info(scalar);
  return row.domain == Domain::Real ? float_type(row.bits) : integer_type(row.bits, row.domain == Domain::Signed);
}

const DataType *ModuleBuilder::vector_type(const DataType *scalar, unsigned components) {
  if (components == 1)
    return scalar;
  return type({.op = spv::OpTypeVector, .element = scalar, .size = components}, {scalar->id, components});
}

const DataType *ModuleBuilder::matrix_type(const DataType *column, unsigned columns) {
  return type({.op = spv::OpTypeMatrix, .element = column, .size = columns}, {column->id, columns});
}

const DataType *ModuleBuilder::array_type(const DataType *element, unsigned length, unsigned stride) {
  WordList operands{element->id};
  if (length != 0)
    operands.push_back(number(length));
  const Id first_new = next_id_;
  const spv::Op op = length != 0 ? spv::OpTypeArray : spv::OpTypeRuntimeArray;
  const DataType *array = type({.op = op, .element = element, .size = length}, operands, stride);
  if (stride != 0 && array->id >= first_new)
    decorate(array->id, spv::DecorationArrayStride, stride);
  return array;
}

const DataType *ModuleBuilder::struct_type(ArrayRef<const DataType *> members, Word variant) {
  WordList operands;
  unsigned nesting = 1;
  for (const DataType *member : members) {
    operands.push_back(member->id);
    nesting = std::max(nesting, member->innermost().nesting + 1);
  }
  check_limit(SPIRVLimit::Members, members.size());
  check_limit(SPIRVLimit::Nesting, nesting);
  return type({.op = spv::OpTypeStruct, .members = members, .nesting = nesting}, operands, variant);
}

const DataType *ModuleBuilder::pointer_type(spv::StorageClass storage, const DataType *pointee) {
  return type({.op = spv::OpTypePointer, .element = pointee, .storage = storage}, {storage, pointee->id});
}

const DataType *ModuleBuilder::sampled_image_type(const DataType *image) {
  return type({.op = spv::OpTypeSampledImage, .element = image}, image->id);
}

const DataType *ModuleBuilder::with_scalar(const DataType *type, const DataType *scalar) {
  return vector_type(scalar, type->components());
}

const DataType *ModuleBuilder::with_sign(const DataType *type, bool is_signed) {
  const DataType &scalar = type->scalar();
  if (scalar.op != spv::OpTypeInt || scalar.is_signed == is_signed)
    return type;
  return with_scalar(type, integer_type(scalar.size, is_signed));
}

void ModuleBuilder::add_constant(spv::Op op, Typed result, Words operands) {
  globals.add(op, {result.type->id, result.id}, operands);
}

Typed ModuleBuilder::constant(spv::Op op, const DataType *type, Words operands) {
  WordList key{op, type->id};
  append_range(key, operands);
  if (const Id known = constants_.lookup(key))
    return {known, type};
  const Typed result{constants_[keep(key)] = new_id(), type};
  add_constant(op, result, operands);
  return result;
}

Typed ModuleBuilder::constant(const DataType *type, uint64_t bits) {
  if (type->is_vector())
    return constant(spv::OpConstantComposite, type, WordList(type->size, constant(type->element, bits).id));
  if (type->op == spv::OpTypeBool)
    return constant(bits != 0 ? spv::OpConstantTrue : spv::OpConstantFalse, type);
  return constant(spv::OpConstant, type, literal(*type, bits));
}

Typed ModuleBuilder::real(const DataType *type, double value) {
  APFloat number(value);
  bool is_rounded = false;
  if (const unsigned bits = type->scalar().size; bits != 64)
    number.convert(bits == 16 ? APFloat::IEEEhalf() : APFloat::IEEEsingle(), APFloat::rmNearestTiesToEven, &is_rounded);
  return constant(type, number.bitcastToAPInt().getZExtValue());
}

Typed ModuleBuilder::specialization_constant(StringRef name, Word id, const DataType *type, uint64_t bits) {
  Typed &result = specialization_constants_[name];
  if (result)
    return result;
  result = {new_id(), type};
  this->name(result, name);
  decorate(result, spv::DecorationSpecId, id);
  if (type->op == spv::OpTypeBool)
    add_constant(bits != 0 ? spv::OpSpecConstantTrue : spv::OpSpecConstantFalse, result, {});
  else
    add_constant(spv::OpSpecConstant, result, literal(*type, bits));
  return result;
}

Typed ModuleBuilder::variable(spv::StorageClass storage, const DataType *type, Id initializer) {
  check_limit(SPIRVLimit::Globals, ++variable_count_);
  const DataType *pointer = pointer_type(storage, type);
  const Typed result{new_id(), pointer};
  globals.add(spv::OpVariable, {pointer->id, result, storage}, initializer != 0 ? Words(initializer) : Words());
  return result;
}

void ModuleBuilder::use(Typed variable) {
  const spv::StorageClass storage = variable.type->storage;
  const bool is_listed =
      storage == spv::StorageClassInput || storage == spv::StorageClassOutput ||
      (version_ >= 14 && storage != spv::StorageClassFunction && storage != spv::StorageClassPhysicalStorageBuffer);
  if (is_listed)
    interface_.insert(variable);
}

Id ModuleBuilder::string(StringRef text) {
  if (const Id known = string_ids_.lookup(text))
    return known;
  const Id id = string_ids_[text.copy(allocator_)] = new_id();
  strings_.add(spv::OpString, id, text);
  return id;
}

void ModuleBuilder::name(Id id, const Twine &name) {
  SmallString<64> storage;
  if (const StringRef text = name.toStringRef(storage); !text.empty())
    names.add(spv::OpName, id, text.take_front(longest_name));
}

void ModuleBuilder::name_member(Id id, Word member, StringRef name) {
  names.add(spv::OpMemberName, {id, member}, name.take_front(longest_name));
}

void ModuleBuilder::decorate(Id id, Word decoration, Words operands) {
  if (!operands.empty() || flags_.insert({id, decoration}).second)
    annotations.add(spv::OpDecorate, {id, decoration}, operands);
}

void ModuleBuilder::decorate_with_text(Id id, spv::Decoration decoration, StringRef text) {
  require(Extension::SPV_GOOGLE_hlsl_functionality1);
  annotations.add(spv::OpDecorateString, {id, decoration}, text);
}

std::vector<Word> ModuleBuilder::finish() {
  if (has_vulkan_memory_model())
    require(Capability::VulkanMemoryModel);
  if (next_id_ > options_.spirv.max_id)
    report(SPIRVMessage::TooManyIds, next_id_, options_.spirv.max_id);
  const auto version = static_cast<Word>(version_ / 10 << 16 | version_ % 10 << 8);
  Section module{{spv::MagicNumber, version, /*generator*/ 0, next_id_, /*schema*/ 0}};
  for (const Word capability : capabilities_)
    module.add(spv::OpCapability, capability);
  for (const StringRef extension : extensions_)
    module.add(spv::OpExtension, {}, extension);
  append_range(module.words, imports_.words);
  const bool has_addresses = has(Capability::PhysicalStorageBufferAddresses);
  module.add(spv::OpMemoryModel,
             {has_addresses ? spv::AddressingModelPhysicalStorageBuffer64 : spv::AddressingModelLogical,
              has_vulkan_memory_model() ? spv::MemoryModelVulkan : spv::MemoryModelGLSL450});
  for (const Section *section :
       {&entry_points, &execution_modes, &strings_, &sources, &names, &annotations, &globals, &functions}) {
    append_range(module.words, section->words);
    module.overflowed |= section->overflowed;
  }
  if (module.overflowed)
    report(SPIRVMessage::InstructionTooLong);
  return std::move(module.words);
}

} // namespace bindery::spirv
