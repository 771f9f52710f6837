// Constant, structured and byte address buffers.
#include "ir/values.hpp"
#include "spirv/emitter.hpp"
#include "spirv/memory_model.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr unsigned word_bits = 32;

/// What a buffer's block holds, as the start of a path.
std::pair<Place, Type> contents_of(Emitter &emitter, const ir::Call &call) {
  const Resource &resource = declaration_of(emitter, call).resource;
  const Place block = descriptor_place(emitter, call);
  if (info(resource.kind).payload == Payload::Constants)
    return {block, resource.element};
  return {block.at(emitter.module.number(0)), array_type(&resource.element, 0)};
}

/// A byte address buffer from some offset on, as integers of one width.
class Units {
public:
  Units(Emitter &emitter, const ir::Call &call, unsigned bits)
      : emitter_(emitter), offset_(call.operand(Role::ByteOffset)), shift_(Log2_32(bits / 8)),
        array_(descriptor_place(emitter, call, Role::Resource,
                                bits == 16   ? View::Bits16
                                : bits == 64 ? View::Bits64
                                             : View::Own)
                   .at(emitter.module.number(0))) {}

  Place operator[](unsigned index) {
    ModuleBuilder &module = emitter_.module;
    if (const auto *constant = dyn_cast<ConstantInt>(offset_))
      return array_.at(module.number((constant->getZExtValue() >> shift_) + index));
    const DataType *type = module.integer_type();
    Id unit = emitter_.code.pure(spv::OpShiftRightLogical, type, {emitter_.values.get(offset_), module.number(shift_)});
    if (index != 0)
      unit = emitter_.code.pure(spv::OpIAdd, type, {unit, module.number(index)});
    return array_.at(unit);
  }

private:
  Emitter &emitter_;
  Value *offset_;
  Word shift_;
  Place array_;
};

/// Whether some user reads this component of a vector.
bool is_read(const Value &vector, unsigned component) {
  return any_of(vector.users(), [&](const User *user) {
    if (const auto *shuffle = dyn_cast<ShuffleVectorInst>(user); shuffle && isa<UndefValue>(shuffle->getOperand(1)))
      return is_contained(shuffle->getShuffleMask(), static_cast<int>(component));
    const auto *index = isa<ExtractElementInst>(user) ? dyn_cast<ConstantInt>(user->getOperand(1)) : nullptr;
    return !index || index->equalsInt(component);
  });
}

/// Takes 16 bits out of their word, which needs no feature of the device. A store cannot do likewise, since another
/// thread may be writing the other half.
Typed load_half(Emitter &emitter, const ir::Call &call, const DataType *scalar, unsigned index) {
  ModuleBuilder &module = emitter.module;
  CodeBuilder &code = emitter.code;
  const Place words = descriptor_place(emitter, call).at(module.number(0));
  const DataType *word = module.integer_type(), *pair = module.vector_type(scalar, 2);
  const auto halves_at = [&](Id position) { return code.pure(spv::OpBitcast, pair, {code.load(words.at(position))}); };
  if (const std::optional<std::int64_t> offset = call.constant(Role::ByteOffset)) {
    const Word half = (static_cast<Word>(*offset) / 2) + index;
    return code.extract(halves_at(module.number(half / 2)), half % 2);
  }
  const Id one = module.number(1);
  Id half = code.pure(spv::OpShiftRightLogical, word, {emitter.values.get(call.operand(Role::ByteOffset)), one});
  if (index != 0)
    half = code.pure(spv::OpIAdd, word, {half, module.number(index)});
  return code.add(spv::OpVectorExtractDynamic, scalar,
                  {halves_at(code.pure(spv::OpShiftRightLogical, word, {half, one})),
                   code.pure(spv::OpBitwiseAnd, word, {half, one})});
}

void load_bytes(Emitter &emitter, const ir::Call &call) {
  CodeBuilder &code = emitter.code;
  CallInst &result = call.instruction();
  const DataType *scalar = data_type(emitter.module, result.getType()->getScalarType());
  Units units(emitter, call, word_bits);
  const auto load = [&](unsigned i) {
    if (scalar->size < word_bits)
      return load_half(emitter, call, scalar, i);
    if (scalar->size == word_bits)
      return code.convert(code.load(units[i]), scalar);
    const Typed low = code.load(units[2 * i]), high = code.load(units[2 * i + 1]);
    return code.add(spv::OpBitcast, scalar,
                    {emitter.values.compose({low, high}, emitter.module.vector_type(low.type, 2))});
  };
  if (!result.getType()->isVectorTy())
    return emitter.values.define(&result, load(0));
  emitter.values.define(&result, Parts(map_range(seq(ir::columns_of(result.getType())), [&](unsigned i) {
    return is_read(result, i) ? Part(load(i)) : Part();
  })));
}

void store_bytes(Emitter &emitter, const ir::Call &call) {
  CodeBuilder &code = emitter.code;
  Value *value = call.operand(Role::Value);
  const DataType *scalar = data_type(emitter.module, value->getType()->getScalarType());
  Units units(emitter, call, std::min(scalar->size, word_bits));
  for (const auto [i, part] : enumerate(emitter.values.parts_of(value))) {
    const Typed component = emitter.values.get(part, scalar);
    if (scalar->size <= word_bits) {
      code.store(units[i], component);
      continue;
    }
    const Typed words =
        code.add(spv::OpBitcast, emitter.module.vector_type(emitter.module.integer_type(), 2), {component});
    for (const unsigned half : {0, 1})
      code.store(units[2 * i + half], code.extract(words, half));
  }
}

Typed buffer_size(Emitter &emitter, const ir::Call &call) {
  const DataType *type = emitter.module.integer_type();
  const Typed length =
      emitter.code.add(spv::OpArrayLength, type, {emitter.code.pointer(descriptor_place(emitter, call)), 0});
  if (!has(declaration_of(emitter, call).resource.kind, Trait::Bytes))
    return length;
  return emitter.code.add(spv::OpIMul, type, {length, emitter.module.number(word_bits / 8)});
}

Typed update_counter(Emitter &emitter, const ir::Call &call) {
  ModuleBuilder &module = emitter.module;
  const Place counter = descriptor_place(emitter, call, Role::Resource, View::Counter).at(module.number(0));
  const std::int64_t step = *call.constant(Role::Step);
  const Id amount = module.constant(counter.type, step);
  const Typed old = emitter.code.add(
      spv::OpAtomicIAdd, counter.type,
      {emitter.code.pointer(counter), device_scope(module), module.number(spv::MemorySemanticsMaskNone), amount});
  return step > 0 ? old : emitter.code.add(spv::OpIAdd, module.integer_type(), {old, amount});
}

} // namespace

const Declaration &declaration_of(const Emitter &emitter, const ir::Call &call, Role role) {
  return emitter.unit.program.resources[call.resource(role).id];
}

Place descriptor_place(Emitter &emitter, const ir::Call &call, Role role, View view) {
  const ir::ResourceOperand resource = call.resource(role);
  const Declaration &declaration = declaration_of(emitter, call, role);
  const Id index = declaration.array_length ? emitter.values.get(resource.index).id : 0;
  const Place place = emitter.unit.resources.place(resource, index, view);
  emitter.entry.use(place.variable);
  return place;
}

Place buffer_place(Emitter &emitter, const ir::Call &call) {
  if (call.has(Role::ByteOffset))
    return Units(emitter, call, call.operand(Role::Value)->getType()->getScalarSizeInBits())[0];
  const auto [place, type] = contents_of(emitter, call);
  return member_place(emitter, place, type, call.operands(Role::Path));
}

void emit_buffer_operation(Emitter &emitter, const ir::Call &call) {
  if (call.has(Role::Status))
    return emitter.module.report(SPIRVMessage::BufferStatus);
  const auto define = [&](Typed result) { emitter.values.define(&call.instruction(), result); };
  switch (call.operation()) {
  case Operation::LoadBytes: return load_bytes(emitter, call);
  case Operation::StoreBytes: return store_bytes(emitter, call);
  case Operation::QuerySize: return define(buffer_size(emitter, call));
  case Operation::UpdateCounter: return define(update_counter(emitter, call));
  case Operation::QueryStride:
    return define(emitter.module.number(stride_of(declaration_of(emitter, call).resource.element,
                                                  emitter.unit.resources.style_of(call.resource().id))));
  default:
    const auto [place, type] = contents_of(emitter, call);
    return access_member(emitter, call, place, type, call.operands(Role::Path));
  }
}

} // namespace bindery::spirv
