// The texels of a texture or a typed buffer, as the host's data and its settings give them.
#pragma once

#include "state.hpp"

namespace bindery::test::dxil {

/// A double holds any channel exactly.
using Texel = std::array<double, 4>;
/// The coordinates of a texel. The layer or the face of a cube follows those that the texture's shape needs.
using Coordinates = std::array<std::int64_t, 3>;

class Texture {
public:
  explicit Texture(const View &view);

  /// How many coordinates choose a texel in one layer or face.
  unsigned dimensions = 2;
  bool is_arrayed = false, is_cube = false, is_multisampled = false;
  std::uint32_t levels = 1, samples = 1;

  /// The limit of each coordinate.
  Coordinates size(std::uint32_t level) const;
  /// Null if the texel is out of bounds.
  std::uint8_t *find(const Coordinates &at, std::uint32_t level = 0) const;
  /// Out of bounds, the channels that the format has are zero.
  Texel read(const std::uint8_t *texel) const;
  void write(std::uint8_t *texel, const Texel &value) const;

  /// As the result of the call. Fails if it reads integers as floats, or floats as integers.
  llvm::Constant *result(const Call &call, const Texel &value) const;
  /// The value that an operand of a store stands for.
  double channel_of(llvm::Constant *operand) const;

private:
  enum class Encoding : std::uint8_t { Float, Signed, Unsigned, UNorm, SNorm };

  void read_format(const std::string &name);
  void check_type(const llvm::Type *type) const;
  std::size_t texel_bytes() const { return std::size_t{channels_} * bits_ / 8; }
  std::size_t bytes_before(std::uint32_t level) const;
  bool is_signed() const { return encoding_ == Encoding::Signed || encoding_ == Encoding::SNorm; }
  /// The greatest integer that a channel holds, which is 1 in a normalized format.
  double greatest() const { return static_cast<double>(llvm::maxUIntN(is_signed() ? bits_ - 1 : bits_)); }
  const llvm::fltSemantics &semantics() const;

  Data &data_;
  Coordinates size_{};
  unsigned channels_ = 0, bits_ = 0;
  Encoding encoding_ = Encoding::Float;
};

} // namespace bindery::test::dxil
