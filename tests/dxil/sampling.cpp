// Sampling and gathering, by Direct3D's rules for isotropic filters.
#include "texture.hpp"

#include <cmath>

using namespace llvm;

namespace bindery::test::dxil {
namespace {

/// Every sampling operation starts with the texture, the sampler, four coordinates and the offsets.
constexpr unsigned first_coordinate = 3, first_offset = 7, after_offsets = 10;

class Sampling {
public:
  explicit Sampling(const Call &call)
      : call_(call), texture_(call.view(1)), sampler_(*call.view(2).data), is_linear_(sampler_.filter() == "linear") {
    if (call.view(2).properties.kind != ResourceKind::Sampler)
      fail(call.view(2).name + " is not a sampler");
  }

  /// Makes each texel the result of comparing this operand with its first channel.
  Sampling &comparing(unsigned operand) {
    reference_ = call_.real(operand);
    return *this;
  }

  /// From how the coordinates change across the quad.
  double implicit_level() const {
    return level_from([&](unsigned axis, unsigned along) { return call_.derivative(first_coordinate + axis, along); });
  }

  /// From three operands along x and three along y.
  double level_from_gradients(unsigned first) const {
    return level_from([&](unsigned axis, unsigned along) { return call_.real(first + 3 * along + axis); });
  }

  double clamped(double level) const { return std::clamp<double>(level, 0, texture_.levels - 1); }

  /// The last operand is the least level, if the shader gives one.
  Constant *sample_with_clamp(double level) {
    Constant *least = call_.operand(call_.instruction.arg_size() - 1);
    return sample(isa<UndefValue>(least) ? level : std::max(level, real_of(least)));
  }

  Constant *sample(double level) {
    locate();
    level = is_linear_ ? clamped(level) : std::round(clamped(level));
    const double fraction = level - std::floor(level);
    Texel sum{};
    add_level(sum, static_cast<std::uint32_t>(level), 1 - fraction);
    if (fraction != 0)
      add_level(sum, static_cast<std::uint32_t>(level) + 1, fraction);
    return texture_.result(call_, sum);
  }

  /// The four texels of a linear filter, anticlockwise from the lower left.
  Constant *gather(std::uint32_t channel) {
    locate();
    is_linear_ = true;
    const auto corner = [&](int right, int down) {
      const Coordinates size = texture_.size(0);
      return fetch({std::llround(std::floor(position_[0] * size[0] - 0.5)) + right,
                    std::llround(std::floor(position_[1] * size[1] - 0.5)) + down},
                   0)
          .at(channel);
    };
    return texture_.result(call_, {corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)});
  }

private:
  double level_from(function_ref<double(unsigned axis, unsigned along)> gradient) const {
    if (texture_.is_cube)
      lacks("level of detail for cubes");
    std::array<double, 2> squares{};
    for (unsigned along = 0; along < 2; ++along)
      for (unsigned axis = 0; axis < texture_.dimensions; ++axis)
        squares[along] += std::pow(gradient(axis, along) * texture_.size(0)[axis], 2);
    return std::log2(std::max(squares[0], squares[1])) / 2;
  }

  void locate() {
    const unsigned count = texture_.is_cube ? 3 : texture_.dimensions;
    for (unsigned axis = 0; axis < count; ++axis)
      position_[axis] = call_.real(first_coordinate + axis);
    const std::int64_t faces = texture_.is_cube ? cube_faces : 1;
    if (texture_.is_arrayed)
      layer_ = faces * std::clamp<std::int64_t>(std::llrint(call_.real(first_coordinate + count)), 0,
                                                texture_.size(0)[texture_.dimensions] / faces - 1);
    if (texture_.is_cube)
      project_on_face();
  }

  /// The faces are +x, -x, +y, -y, +z and -z, each seen from the inside.
  void project_on_face() {
    const auto [x, y, z] = position_;
    const unsigned major = std::abs(z) >= std::max(std::abs(x), std::abs(y)) ? 2 : std::abs(y) >= std::abs(x) ? 1 : 0;
    const unsigned face = 2 * major + (position_[major] < 0 ? 1 : 0);
    const double across[] = {-z, z, x, x, x, -x}, down[] = {-y, -y, z, -z, -y, -y};
    const double length = std::abs(position_[major]);
    position_ = {(across[face] / length + 1) / 2, (down[face] / length + 1) / 2};
    layer_ += face;
  }

  void add_level(Texel &sum, std::uint32_t level, double share) const {
    for (unsigned corner = 0; corner < (is_linear_ ? 1U << texture_.dimensions : 1U); ++corner) {
      Coordinates at{};
      double weight = share;
      for (unsigned axis = 0; axis < texture_.dimensions; ++axis) {
        const double scaled = position_[axis] * texture_.size(level)[axis] - (is_linear_ ? 0.5 : 0);
        const double fraction = is_linear_ ? scaled - std::floor(scaled) : 0;
        const unsigned is_far = corner >> axis & 1;
        at[axis] = std::llround(std::floor(scaled)) + is_far;
        weight *= is_far != 0 ? fraction : 1 - fraction;
      }
      if (weight != 0)
        for (const auto [total, channel] : zip(sum, fetch(at, level)))
          total += weight * channel;
    }
  }

  /// A coordinate stays out of range only for the border, which is black.
  std::int64_t addressed(std::int64_t at, std::int64_t size) const {
    const std::string mode = sampler_.address();
    const std::int64_t in_two_copies = (at % (2 * size) + 2 * size) % (2 * size);
    if (mode == "repeat")
      return in_two_copies % size;
    if (mode == "mirror")
      return std::min(in_two_copies, 2 * size - 1 - in_two_copies);
    return mode == "clamp" ? std::clamp<std::int64_t>(at, 0, size - 1) : at;
  }

  Texel fetch(Coordinates at, std::uint32_t level) const {
    if (texture_.is_cube && is_linear_ && !texture_.find(at, level))
      lacks("filtering across the edges of a cube");
    for (unsigned axis = 0; axis < texture_.dimensions; ++axis)
      at[axis] = addressed(at[axis] + call_.offset(first_offset + axis), texture_.size(level)[axis]);
    if (texture_.is_arrayed || texture_.is_cube)
      at[texture_.dimensions] = layer_;
    Texel texel = texture_.read(texture_.find(at, level));
    if (reference_)
      for (double &channel : texel)
        channel = passes(*reference_, channel) ? 1 : 0;
    return texel;
  }

  bool passes(double reference, double texel) const {
    const std::string comparison = sampler_.comparison();
    if (comparison == "not-equal" || comparison == "always")
      return comparison == "always" || reference != texel;
    return StringRef(comparison).contains(reference < texel ? "less" : reference > texel ? "greater" : "equal");
  }

  const Call &call_;
  const Texture texture_;
  const Data &sampler_;
  bool is_linear_;
  std::optional<double> reference_;
  /// From 0 to 1 across a layer or a face.
  std::array<double, 3> position_{};
  std::int64_t layer_ = 0;
};

Constant *sample_position(const Call &call) {
  // Direct3D's standard pattern, in sixteenths of a pixel.
  static constexpr int pattern[4][2] = {{-2, -6}, {6, -2}, {-6, 2}, {2, 6}};
  if (Texture(call.view()).samples != std::size(pattern))
    lacks("sample positions but those of 4 samples");
  const auto along = [&](unsigned axis) {
    return from_number(call.member_type(), call.word(2) < std::size(pattern) ? pattern[call.word(2)][axis] / 16.0 : 0);
  };
  return call.members({along(0), along(1)});
}

} // namespace

Constant *run_sampling(const Call &call) {
  constexpr unsigned next = after_offsets;
  const auto plain = [&] { return Sampling(call); };
  const auto compared = [&] { return Sampling(call).comparing(next); };
  switch (call.opcode()) {
  case Opcode::Sample: return plain().sample_with_clamp(plain().implicit_level());
  case Opcode::SampleBias: return plain().sample_with_clamp(plain().implicit_level() + call.real(next));
  case Opcode::SampleLevel: return plain().sample(call.real(next));
  case Opcode::SampleGrad: return plain().sample_with_clamp(plain().level_from_gradients(next));
  case Opcode::SampleCmp: return compared().sample_with_clamp(plain().implicit_level());
  case Opcode::SampleCmpBias: return compared().sample_with_clamp(plain().implicit_level() + call.real(next + 1));
  case Opcode::SampleCmpLevel: return compared().sample(call.real(next + 1));
  case Opcode::SampleCmpLevelZero: return compared().sample(0);
  case Opcode::SampleCmpGrad: return compared().sample_with_clamp(plain().level_from_gradients(next + 1));
  // A gather has two offsets, and its channel where the others have a third.
  case Opcode::TextureGather: return plain().gather(call.word(next - 1));
  case Opcode::TextureGatherCmp: return compared().gather(call.word(next - 1));
  case Opcode::CalculateLOD: {
    const double level = plain().implicit_level();
    return from_number(call.type(), call.word(6) != 0 ? plain().clamped(level) : level);
  }
  case Opcode::Texture2DMSGetSamplePosition: return sample_position(call);
  default: return nullptr;
  }
}

} // namespace bindery::test::dxil
