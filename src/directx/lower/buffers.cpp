// Loads and stores of constant, structured and byte address buffers.
#include "directx/lower/calls.hpp"
#include "directx/lower/place.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint32_t row_bytes = 16;
constexpr unsigned most_scalar_operands = 4;

/// The type in which buffers hold a scalar.
llvm::Type *type_in_buffer(Builder &builder, Scalar scalar) {
  const ScalarInfo &row = info(scalar);
  if (row.domain != Domain::Real)
    return builder.getIntNTy(row.bits);
  return row.bits == 32 ? builder.getFloatTy() : builder.type_of(scalar);
}

//===--- Constants -------------------------------------------------------===//

Components read_constants(Builder &builder, const ir::Call &call, ArrayRef<Value *> path) {
  ResourceRecord &record = builder.record(call);
  const Place place = locate(builder, record.element(), record.layout, path, Unit::Bytes, row_bytes);
  if (record.kind().block && !path.empty())
    record.used_members.set(cast<ConstantInt>(path.front())->getZExtValue());
  // A texture buffer is read through a shader resource view, in which each 16-byte row is a texel of four words.
  const bool is_view = record.kind().through_view;
  llvm::Type *carrier = is_view ? builder.getInt32Ty() : type_in_buffer(builder, place.scalar);
  const uint32_t bytes = info(place.scalar).bits / 8, carrier_bytes = carrier->getScalarSizeInBits() / 8;
  Value *handle = builder.handle(call.resource());

  SmallDenseMap<uint32_t, Value *> loaded_rows;
  Components carried;
  for (uint32_t offset : place.offsets) {
    offset += place.start.constant;
    Value *&row = loaded_rows[offset / row_bytes];
    if (!row) {
      Value *index = builder.value({place.start.variable, offset / row_bytes});
      row = is_view ? builder.call(DXILOp::BufferLoad, carrier, {handle, index, UndefValue::get(carrier)})
                    : builder.call(DXILOp::ConstantRow, carrier, {handle, index});
    }
    carried.append(builder.members(row, divideCeil(bytes, carrier_bytes), offset % row_bytes / carrier_bytes));
    if (bytes < carrier_bytes) {
      Value *half = offset % carrier_bytes ? builder.CreateLShr(carried.back(), 16) : carried.back();
      carried.back() =
          builder.CreateBitCast(builder.CreateTrunc(half, builder.getInt16Ty()), builder.type_of(place.scalar));
    }
  }
  return builder.decode(carried, place.scalar);
}

//===--- Structures and bytes --------------------------------------------===//

/// The scalars that a call moves, as runs of adjacent pieces that each take one operation. From shader model
/// 6.9 on a run of several pieces is one vector, as in DXC.
class RawAccess {
public:
  RawAccess(Builder &builder, const ir::Call &call, llvm::Type *moved) : builder_(builder) {
    const ResourceRecord &record = builder.record(call);
    if (Value *offset = call.operand(Role::ByteOffset)) {
      builder.add(place_.start, offset);
      place_.scalar = call.scalar();
      for (const unsigned index : seq(count_scalars(moved)))
        place_.offsets.push_back(index * info(place_.scalar).bits / 8);
    } else {
      const Components path = path_of(call);
      element_ = path.front();
      place_ = locate(builder, record.element(), record.layout, ArrayRef(path).drop_front(), Unit::Bytes);
    }

    carrier_ = type_in_buffer(builder, place_.scalar);
    if (ir::is_long_vector(moved)) {
      long_vector_ = moved->getWithNewType(carrier_);
      place_.offsets.truncate(1);
    }
    constexpr int first_model_with_64_bits = 63;
    if (carrier_->getScalarSizeInBits() == 64 && builder.shader.options.shader_model < first_model_with_64_bits)
      carrier_ = builder.getInt32Ty();
    handle_ = builder.handle(call.resource());
  }

  Components location(uint32_t offset = 0) const {
    Value *bytes = builder_.value(place_.start, offset);
    return element_ ? Components{element_, bytes} : Components{bytes};
  }

  Components load(bool with_status) const {
    Components carried(piece_count()), loads;
    for_each_run([&](ArrayRef<Piece> run, Arguments &arguments) {
      if (!is_vector(run)) {
        loads.push_back(
            builder_.call(has_raw_operations() ? DXILOp::RawLoad : DXILOp::BufferLoad, carrier_, arguments));
        for (const auto [index, piece] : enumerate(run))
          carried[piece.position] = builder_.CreateExtractValue(loads.back(), index);
        return;
      }
      llvm::Type *type = long_vector_ ? long_vector_ : ir::vector_of(carrier_, run.size());
      loads.push_back(builder_.call(DXILOp::RawBufferVectorLoad, type, arguments));
      Value *vector = builder_.CreateExtractValue(loads.back(), 0);
      for (const auto [index, piece] : enumerate(run))
        carried[piece.position] =
            long_vector_ ? vector : builder_.CreateExtractElement(vector, builder_.getInt32(index));
    });
    Components values = builder_.decode(carried, place_.scalar);
    if (with_status)
      values.push_back(status_of(builder_, loads));
    return values;
  }

  void store(ArrayRef<Value *> values) const {
    const Components carried = builder_.encode(values, place_.scalar, carrier_);
    for_each_run([&](ArrayRef<Piece> run, Arguments &arguments) {
      Components &stored = arguments[Role::Value];
      for (const Piece &piece : run)
        stored.push_back(carried[piece.position]);
      if (!is_vector(run)) {
        builder_.call(has_raw_operations() ? DXILOp::RawStore : DXILOp::BufferStore, carrier_, arguments);
        return;
      }
      if (!long_vector_)
        stored = {builder_.vector(stored)};
      builder_.call(DXILOp::RawBufferVectorStore, stored[0]->getType(), arguments);
    });
  }

private:
  struct Piece {
    uint32_t offset;
    /// The piece's index among the components as they are stored.
    unsigned position;
  };

  bool has_raw_operations() const { return builder_.shader.options.shader_model >= info(DXILOp::RawLoad).first_model; }
  bool has_vector_operations() const {
    return builder_.shader.options.shader_model >= info(DXILOp::RawBufferVectorLoad).first_model;
  }
  bool is_vector(ArrayRef<Piece> run) const { return long_vector_ || (run.size() > 1 && has_vector_operations()); }
  unsigned piece_bytes() const { return carrier_->getScalarSizeInBits() / 8; }
  unsigned pieces_per_scalar() const { return info(place_.scalar).bits / 8 / piece_bytes(); }
  unsigned piece_count() const { return place_.offsets.size() * pieces_per_scalar(); }

  void for_each_run(function_ref<void(ArrayRef<Piece>, Arguments &)> access) const {
    SmallVector<Piece, 16> pieces;
    for (const unsigned position : seq(piece_count()))
      pieces.push_back(
          {place_.offsets[position / pieces_per_scalar()] + position % pieces_per_scalar() * piece_bytes(), position});
    sort(pieces, [](const Piece &left, const Piece &right) { return left.offset < right.offset; });

    for (ArrayRef<Piece> rest = pieces; !rest.empty();) {
      unsigned count = 1;
      while (count < rest.size() && (count < most_scalar_operands || has_vector_operations()) &&
             rest[count].offset == rest[0].offset + count * piece_bytes())
        ++count;
      Arguments arguments;
      arguments[Role::Resource] = {handle_};
      arguments[Role::Location] = location(rest[0].offset);
      arguments[Role::Component] = {builder_.getInt8((1 << count) - 1)};
      // Nothing is known of a byte offset but that it is a whole word, unless the scalar is smaller.
      arguments[Role::Alignment] = {builder_.getInt32(element_ ? piece_bytes() : std::min(piece_bytes(), 4U))};
      access(rest.take_front(count), arguments);
      rest = rest.drop_front(count);
    }
  }

  Builder &builder_;
  Value *handle_;
  /// The index of the structured buffer's element. It is null for a byte address buffer.
  Value *element_ = nullptr;
  Place place_;
  llvm::Type *carrier_;
  /// If the call moves a long vector, its type in the buffer. The vector is then the only piece.
  llvm::Type *long_vector_ = nullptr;
};

} // namespace

Components load_from_buffer(Builder &builder, const ir::Call &call) {
  const ResourceRecord &record = builder.record(call);
  if (record.kind().payload == Payload::Constants)
    return read_by_columns(builder, record.element(), path_of(call),
                           [&](ArrayRef<Value *> path) { return read_constants(builder, call, path); });
  llvm::Type *type = call.instruction().getType();
  const bool with_status = call.has(Role::Status);
  return RawAccess(builder, call, with_status ? type->getStructElementType(0) : type).load(with_status);
}

Components store_to_buffer(Builder &builder, const ir::Call &call) {
  Value *value = call.operand(Role::Value);
  RawAccess(builder, call, value->getType()).store(builder.components(value));
  return {};
}

Components buffer_location(Builder &builder, const ir::Call &call) {
  return RawAccess(builder, call, call.operand(Role::Value)->getType()).location();
}

} // namespace bindery::directx
