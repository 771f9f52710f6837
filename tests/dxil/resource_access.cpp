// Loads, stores, atomics and queries on buffers and textures. Out of bounds, a load gives zero and a store is dropped.
#include "texture.hpp"

#include <llvm/IR/ConstantFold.h>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

constexpr std::uint32_t row_bytes = 16, all_components = 0xF;

bool has_texels(const View &view) { return view.properties.kind <= ResourceKind::TypedBuffer; }

View &writeable_view(const Call &call) {
  View &view = call.view();
  if (!view.properties.is_uav)
    fail(view.name + " is not a UAV");
  return view;
}

//===--- Buffers without a format ---------------------------------------===//

/// Null if the bytes are out of bounds.
std::uint8_t *find_bytes(const View &view, std::uint64_t offset, std::uint32_t count) {
  // Direct3D asks no more of a 64-bit scalar than of a word.
  if (offset % std::min(count, 4U) != 0)
    fail("the address in " + view.name + " is not aligned");
  std::vector<std::uint8_t> &bytes = view.data->as_buffer();
  return offset + count <= bytes.size() ? &bytes[offset] : nullptr;
}

/// The byte offset that the operands from `first` on give, for an access of `count` bytes.
std::uint64_t byte_offset(const Call &call, unsigned first, std::uint32_t count) {
  const View &view = call.view();
  const std::uint64_t index = call.word(first);
  switch (view.properties.kind) {
  case ResourceKind::RawBuffer: return index;
  case ResourceKind::TBuffer: return index * row_bytes;
  case ResourceKind::StructuredBuffer:
    if (std::uint64_t{call.word(first + 1)} + count > view.properties.bytes)
      throw UndefinedOperand();
    return index * view.properties.bytes + call.word(first + 1);
  default: fail(view.name + " is not a buffer");
  }
}

/// The type that a scalar has in a buffer, where one of minimum precision takes 32 bits.
Type *stored_type(const Call &call, Type *type) {
  if (type->getScalarSizeInBits() != 16 || call.dispatch().program.has_native_low_precision)
    return type;
  return type->isIntegerTy() ? Type::getInt32Ty(type->getContext()) : Type::getFloatTy(type->getContext());
}

std::uint32_t size_of(const Type *type) { return type->getScalarSizeInBits() / 8; }

Constant *resized(Constant *value, Type *type) {
  return ConstantFoldCastInstruction(CastInst::getCastOpcode(value, true, type, true), value, type);
}

Constant *read_scalar(const std::uint8_t *bytes, Type *type) {
  std::uint64_t bits = 0;
  if (bytes)
    std::memcpy(&bits, bytes, size_of(type));
  return from_bits(type, bits);
}

void write_scalar(std::uint8_t *bytes, const APInt &bits) {
  if (bytes)
    StoreIntToMemory(bits, bytes, bits.getBitWidth() / 8);
}

Constant *load_row(const Call &call) {
  const View &view = call.view();
  if (view.properties.kind != ResourceKind::CBuffer)
    fail(view.name + " is not a constant buffer");
  Type *stored = stored_type(call, call.member_type());
  if (call.type()->getStructNumElements() * size_of(stored) != row_bytes)
    fail("the result does not fill a row");
  const std::uint64_t start = std::uint64_t{call.word(2)} * row_bytes;
  // A host need not give more than the declared size.
  if (start >= view.properties.bytes)
    throw UndefinedOperand();
  SmallVector<Constant *> row;
  for (std::uint32_t offset = 0; offset < row_bytes; offset += size_of(stored))
    row.push_back(resized(read_scalar(find_bytes(view, start + offset, size_of(stored)), stored), call.member_type()));
  return call.members(row);
}

/// The bytes of one of the scalars that a buffer load or store reaches.
std::uint8_t *find_component(const Call &call, unsigned component, std::uint32_t size) {
  return find_bytes(call.view(), byte_offset(call, 2, (component + 1) * size) + component * size, size);
}

Constant *load_scalars(const Call &call, std::uint32_t mask) {
  Type *stored = stored_type(call, call.member_type());
  std::array<Constant *, 4> components{};
  try {
    for (unsigned i = 0; i < 4; ++i)
      if ((mask >> i & 1) != 0)
        components[i] = resized(read_scalar(find_component(call, i, size_of(stored)), stored), call.member_type());
  } catch (const UndefinedOperand &) {
    // BufferLoad has no mask, so its later components may lie past the end of the structure.
    return call.members(components);
  }
  return call.loaded(components);
}

Constant *store_scalars(const Call &call) {
  const View &view = writeable_view(call);
  const std::uint32_t mask = call.word(8);
  if (!isMask_32(mask) || mask > all_components)
    fail("the mask of a store to " + view.name + " is not x, xy, xyz or xyzw");
  Type *stored = stored_type(call, call.operand(4)->getType());
  for (unsigned i = 0; (mask >> i & 1) != 0; ++i)
    write_scalar(find_component(call, i, size_of(stored)), bits_of(resized(defined(call.operand(4 + i)), stored)));
  return call.nothing();
}

Constant *load_vector(const Call &call) {
  Type *scalar = call.member_type()->getScalarType(), *stored = stored_type(call, scalar);
  Constant *vector = by_components(call.member_type(), [&](unsigned i) {
    return resized(read_scalar(find_component(call, i, size_of(stored)), stored), scalar);
  });
  return call.members({vector, from_bits(call.type()->getStructElementType(1), 1)});
}

Constant *store_vector(const Call &call) {
  writeable_view(call);
  Constant *vector = call.operand(4);
  Type *stored = stored_type(call, vector->getType()->getScalarType());
  for (unsigned i = 0; i < components_of(vector->getType()); ++i)
    write_scalar(find_component(call, i, size_of(stored)), bits_of(resized(defined(component_of(vector, i)), stored)));
  return call.nothing();
}

Constant *update_counter(const Call &call) {
  const View &view = writeable_view(call);
  if (!view.properties.has_counter)
    fail(view.name + " is not declared with a counter");
  std::uint8_t *counter = call.dispatch().job.data[view.name + ".counter"].as_buffer().data();
  const APInt before = bits_of(read_scalar(counter, call.type()));
  const APInt after = before + call.bits(2).sext(32);
  write_scalar(counter, after);
  return ConstantInt::get(call.type(), call.bits(2).isNegative() ? after : before);
}

//===--- Texels ----------------------------------------------------------===//

Coordinates coordinates_from(const Call &call, const Texture &texture, unsigned first) {
  Coordinates at{};
  for (unsigned axis = 0; axis < texture.dimensions + (texture.is_arrayed ? 1 : 0); ++axis)
    at[axis] = call.bits(first + axis).getSExtValue();
  return at;
}

Constant *load_from_texture(const Call &call) {
  const Texture texture(call.view());
  Coordinates at = coordinates_from(call, texture, 3);
  for (unsigned axis = 0; axis < texture.dimensions; ++axis)
    at[axis] += call.offset(6 + axis);
  if (texture.is_multisampled)
    return texture.result(call, texture.read(call.word(2) < texture.samples ? texture.find(at) : nullptr));
  return texture.result(call, texture.read(texture.find(at, call.view().properties.is_uav ? 0 : call.word(2))));
}

Constant *load_from_typed_buffer(const Call &call) {
  const Texture buffer(call.view());
  return buffer.result(call, buffer.read(buffer.find(coordinates_from(call, buffer, 2))));
}

Constant *store_texel(const Call &call, unsigned first_value) {
  const Texture texture(writeable_view(call));
  if (call.word(first_value + 4) != all_components)
    fail("the mask of a typed store does not cover all components");
  Texel value{};
  for (unsigned i = 0; i < 4; ++i)
    value[i] = texture.channel_of(call.operand(first_value + i));
  texture.write(texture.find(coordinates_from(call, texture, 2)), value);
  return call.nothing();
}

//===--- Either ----------------------------------------------------------===//

Constant *run_atomic(const Call &call) {
  using Update = AtomicRMWInst;
  static constexpr Update::BinOp operations[] = {Update::Add, Update::And,  Update::Or,   Update::Xor, Update::Min,
                                                 Update::Max, Update::UMin, Update::UMax, Update::Xchg};
  const View &view = writeable_view(call);
  const bool compares = call.opcode() == Opcode::AtomicCompareExchange;
  const unsigned first = compares ? 2 : 3;
  std::uint8_t *bytes = nullptr;
  if (has_texels(view)) {
    const Texture texture(view);
    bytes = texture.find(coordinates_from(call, texture, first));
  } else {
    bytes = find_bytes(view, byte_offset(call, first, size_of(call.type())), size_of(call.type()));
  }
  Constant *old = read_scalar(bytes, call.type());
  if (compares)
    write_scalar(bytes, bits_of(old) == call.bits(5) ? call.bits(6) : bits_of(old));
  else if (call.word(2) < std::size(operations))
    write_scalar(bytes, combine_atomically(operations[call.word(2)], bits_of(old), call.bits(6)));
  else
    fail("DXIL has no such atomic operation");
  return bytes ? old : UndefValue::get(call.type());
}

Constant *get_dimensions(const Call &call) {
  const View &view = call.view();
  const auto word = [&](std::uint64_t value) { return from_bits(call.member_type(), value); };
  if (!has_texels(view))
    return call.members(word(view.data->as_buffer().size() / std::max(view.properties.bytes, 1U)));
  const Texture texture(view);
  const bool has_levels =
      !view.properties.is_uav && !texture.is_multisampled && view.properties.kind != ResourceKind::TypedBuffer;
  const std::uint32_t level = has_levels ? call.word(2) : 0;
  std::array<Constant *, 4> result{};
  for (unsigned axis = 0; axis < texture.dimensions + (texture.is_arrayed ? 1 : 0); ++axis) {
    const std::uint32_t faces = texture.is_cube && axis == texture.dimensions ? cube_faces : 1;
    result[axis] = word(level < texture.levels ? texture.size(level)[axis] / faces : 0);
  }
  if (has_levels || texture.is_multisampled)
    result[3] = word(has_levels ? texture.levels : texture.samples);
  return call.members(result);
}

} // namespace

Constant *run_resource_access(const Call &call) {
  switch (call.opcode()) {
  case Opcode::CBufferLoadLegacy: return load_row(call);
  case Opcode::TextureLoad: return load_from_texture(call);
  case Opcode::TextureStore: return store_texel(call, 5);
  case Opcode::BufferLoad:
    return has_texels(call.view()) ? load_from_typed_buffer(call) : load_scalars(call, all_components);
  case Opcode::BufferStore: return has_texels(call.view()) ? store_texel(call, 4) : store_scalars(call);
  case Opcode::RawBufferLoad: return load_scalars(call, call.word(4));
  case Opcode::RawBufferStore: return store_scalars(call);
  case Opcode::RawBufferVectorLoad: return load_vector(call);
  case Opcode::RawBufferVectorStore: return store_vector(call);
  case Opcode::BufferUpdateCounter: return update_counter(call);
  case Opcode::CheckAccessFullyMapped: return from_bits(call.type(), call.word(1));
  case Opcode::GetDimensions: return get_dimensions(call);
  case Opcode::AtomicBinOp:
  case Opcode::AtomicCompareExchange: return run_atomic(call);
  default: return nullptr;
  }
}

} // namespace bindery::test::dxil
