#include "texture.hpp"

#include <llvm/ADT/StringSwitch.h>

#include <cmath>

using namespace llvm;

namespace bindery::test::dxil {

Texture::Texture(const View &view) : data_(*view.data) {
  using enum ResourceKind;
  const ResourceKind kind = view.properties.kind;
  if (kind == Invalid || kind > TypedBuffer)
    fail(view.name + " has no texels");
  const auto is = [&](std::initializer_list<ResourceKind> kinds) { return is_contained(kinds, kind); };
  dimensions = is({TypedBuffer, Texture1D, Texture1DArray}) ? 1 : kind == Texture3D ? 3 : 2;
  is_arrayed = is({Texture1DArray, Texture2DArray, Texture2DMSArray, TextureCubeArray});
  is_cube = is({TextureCube, TextureCubeArray});
  is_multisampled = is({Texture2DMS, Texture2DMSArray});
  read_format(data_.setting("format", ""));
  if (kind == TypedBuffer) {
    size_ = {static_cast<std::int64_t>(data_.as_buffer().size() / texel_bytes()), 1, 1};
    return;
  }
  levels = data_.number("mips", 1);
  samples = data_.samples();
  copy(data_.extent(), size_.begin());
  if (is_arrayed || is_cube)
    size_[dimensions] = data_.layers(is_cube);
  data_.bytes.resize(bytes_before(levels));
}

void Texture::read_format(const std::string &name) {
  StringRef rest = name;
  channels_ = rest.find_first_of("0123456789");
  rest = rest.substr(channels_);
  if (rest.consumeInteger(10, bits_))
    lacks("format '" + name + "'");
  encoding_ = StringSwitch<Encoding>(rest)
                  .Case("f", Encoding::Float)
                  .Case("i", Encoding::Signed)
                  .Case("ui", Encoding::Unsigned)
                  .Case("snorm", Encoding::SNorm)
                  .Default(Encoding::UNorm);
  // Direct3D keeps a 64-bit integer in two channels.
  if (bits_ == 64) {
    channels_ *= 2;
    bits_ = 32;
  }
}

Coordinates Texture::size(std::uint32_t level) const {
  Coordinates limits = size_;
  for (unsigned axis = 0; axis < dimensions; ++axis)
    limits[axis] = std::max<std::int64_t>(limits[axis] >> level, 1);
  return limits;
}

std::size_t Texture::bytes_before(std::uint32_t level) const {
  std::size_t texels = 0;
  for (std::uint32_t earlier = 0; earlier < level; ++earlier)
    texels += size(earlier)[0] * size(earlier)[1] * size(earlier)[2];
  return texels * texel_bytes();
}

std::uint8_t *Texture::find(const Coordinates &at, std::uint32_t level) const {
  if (level >= levels)
    return nullptr;
  std::int64_t index = 0;
  for (int axis = 2; axis >= 0; --axis) {
    if (at[axis] < 0 || at[axis] >= size(level)[axis])
      return nullptr;
    index = index * size(level)[axis] + at[axis];
  }
  // The harness gives every sample of a multisampled texture the first texel.
  return &data_.bytes[is_multisampled ? 0 : bytes_before(level) + index * texel_bytes()];
}

const fltSemantics &Texture::semantics() const { return bits_ == 16 ? APFloat::IEEEhalf() : APFloat::IEEEsingle(); }

Texel Texture::read(const std::uint8_t *texel) const {
  Texel value{0, 0, 0, 1};
  for (unsigned i = 0; i < channels_; ++i) {
    APInt bits(bits_, 0);
    if (texel)
      LoadIntFromMemory(bits, texel + i * bits_ / 8, bits_ / 8);
    value[i] =
        encoding_ == Encoding::Float ? APFloat(semantics(), bits).convertToDouble() : bits.roundToDouble(is_signed());
    if (encoding_ == Encoding::UNorm || encoding_ == Encoding::SNorm)
      value[i] = std::max(value[i] / greatest(), -1.0);
  }
  return value;
}

void Texture::write(std::uint8_t *texel, const Texel &value) const {
  for (unsigned i = 0; texel && i < channels_; ++i) {
    APInt bits;
    if (encoding_ == Encoding::Float) {
      APFloat real(value[i]);
      bool loses_information = false;
      real.convert(semantics(), APFloat::rmTowardZero, &loses_information);
      bits = real.bitcastToAPInt();
    } else {
      const bool is_normalized = encoding_ == Encoding::UNorm || encoding_ == Encoding::SNorm;
      const double least = !is_signed() ? 0 : is_normalized ? -greatest() : -greatest() - 1;
      const double scaled = std::isnan(value[i]) ? 0 : value[i] * (is_normalized ? greatest() : 1);
      bits = APInt(bits_, std::llround(std::clamp(scaled, least, greatest())), is_signed());
    }
    StoreIntToMemory(bits, texel + i * bits_ / 8, bits_ / 8);
  }
}

void Texture::check_type(const Type *type) const {
  if (type->isIntegerTy() != (encoding_ == Encoding::Signed || encoding_ == Encoding::Unsigned))
    fail("the overload does not suit the format " + data_.setting("format", ""));
}

Constant *Texture::result(const Call &call, const Texel &value) const {
  Type *type = call.member_type();
  check_type(type);
  const auto channel = [&](unsigned i) { return from_number(type, value[i]); };
  return call.loaded({channel(0), channel(1), channel(2), channel(3)});
}

double Texture::channel_of(Constant *operand) const {
  check_type(operand->getType());
  return operand->getType()->isIntegerTy() ? bits_of(operand).roundToDouble(is_signed()) : real_of(operand);
}

} // namespace bindery::test::dxil
