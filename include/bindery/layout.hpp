// Where each part of a type lies in a buffer.
#pragma once

#include <bindery/declaration.hpp>
#include <bindery/generated/layouts_rows.hpp>

#include <initializer_list>

namespace bindery {

/// A rule, and what it makes of the offsets that a shader gives.
struct LayoutStyle {
  LayoutRule rule = LayoutRule::Scalar;
  bool heeds_vulkan_offsets = false;
  /// Members without a packoffset follow all that have one, not just the member before.
  bool places_packed_first = true;
  /// The outermost struct is a DirectX block, whose own members have two more rules.
  bool is_directx_block = false;
};

/// The style of a resource's element. `packing` and `source` matter only on SPIR-V.
constexpr LayoutStyle layout_style(Target target, Kind kind, Packing packing = Packing::Default,
                                   Source source = Source::Descriptor) {
  const bool is_storage = info(kind).payload != Payload::Constants ||
                          (target == SPIRV && (source == Source::PushConstant || source == Source::ShaderRecord));
  if (target == DirectX)
    return {is_storage ? LayoutRule::Scalar : LayoutRule::Registers, false, true, info(kind).block};
  const PackingInfo &rules = info(packing);
  return {is_storage                ? rules.storage
          : info(kind).through_view ? rules.view
                                    : rules.uniform,
          true, source == Source::LooseGlobals, false};
}

constexpr LayoutStyle layout_style(Target target, const Declaration &declaration, Packing packing = Packing::Default) {
  return layout_style(target, declaration.resource.kind, packing, declaration.source);
}

/// One node of a tree that has the shape of its `Type`. All figures are in bytes.
struct Layout {
  /// A size or an offset that would be greater is this.
  static constexpr std::uint32_t too_large = 0x80000000;

  /// From the start of the struct of which it is a member; otherwise 0.
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
  std::uint32_t alignment = 1;
  /// Between the components of a vector, the elements of an array, or the major rows or columns of a matrix.
  std::uint32_t stride = 0;
  /// An array's element, or a struct's members.
  const Layout *parts = nullptr;

  constexpr const Layout &element() const { return *parts; }
  constexpr const Layout &member(std::size_t index) const { return parts[index]; }
};

namespace detail {

inline constexpr std::uint32_t register_size = 16;

constexpr std::uint32_t capped(std::uint64_t bytes) {
  return bytes < Layout::too_large ? static_cast<std::uint32_t>(bytes) : Layout::too_large;
}
constexpr std::uint32_t round_up(std::uint64_t bytes, std::uint32_t alignment) {
  return capped((bytes + alignment - 1) / alignment * alignment);
}
constexpr std::uint32_t scalar_size(const Type &type) { return static_cast<std::uint32_t>(info(type.scalar).bits) / 8; }

/// Lays types out by one style, into `storage` if there is any.
class Placer {
public:
  constexpr Placer(LayoutStyle style, Layout *storage) : rule_(info(style.rule)), style_(style), free_(storage) {}

  constexpr Layout lay_out(const Type &type, bool is_outermost = false) {
    if (type.is_opaque())
      return {0, type.opaque_size, type.opaque_alignment};
    switch (type.form) {
    case Form::Void: break;
    case Form::Scalar:
    case Form::Vector: return vector(type, type.columns);
    case Form::Matrix: return matrix(type);
    case Form::Array: return array(type);
    case Form::Struct: return structure(type.members, is_outermost && style_.is_directx_block);
    }
    return {};
  }

  /// The first place from `start` on where a member may begin. Vulkan lets a shader put 64-bit vectors at relaxed
  /// offsets too, though DXC puts none there itself.
  constexpr std::uint32_t place(const Type &type, const Layout &layout, std::uint32_t start,
                                bool is_given = false) const {
    if (!is_vector(type))
      return round_up(start, layout.alignment);
    const bool is_relaxed = rule_.relaxes_vectors && (is_given || scalar_size(type) <= 4);
    const std::uint32_t offset = round_up(start, is_relaxed ? scalar_size(type) : layout.alignment);
    const bool straddles = offset % register_size + layout.size > register_size;
    return rule_.avoids_straddling && straddles ? round_up(offset, register_size) : offset;
  }

private:
  constexpr bool is_vector(const Type &type) const {
    if (type.form != Form::Matrix)
      return type.is_numeric();
    if (rule_.flattens_thin_matrices)
      return type.rows == 1 || type.columns == 1;
    return major_count(type) == 1;
  }

  /// What is empty is not aligned, and a change to or from minimum precision, which arrays do not make, starts a
  /// register.
  constexpr std::uint32_t place_in_block(const Member &member, const Layout &layout, std::uint32_t start,
                                         bool &is_minimum) const {
    const Type &type = *member.type;
    if (layout.size == 0)
      return start;
    const bool was_minimum = is_minimum;
    if (type.form != Form::Array)
      is_minimum = member.placement == Placement::AsMinimumPrecision ||
                   (type.is_numeric() && info(type.scalar).minimum_bits != 0);
    return place(type, layout, is_minimum == was_minimum ? start : round_up(start, register_size));
  }

  constexpr std::uint32_t place_in_struct(const Member &member, const Layout &layout, std::uint32_t start) const {
    if (style_.rule == LayoutRule::Registers && member.placement == Placement::OnWord)
      start = round_up(start, 4);
    if (style_.rule == LayoutRule::Registers && member.placement == Placement::OnRegister)
      start = round_up(start, register_size);
    return place(*member.type, layout, start);
  }

  constexpr Layout *reserve(std::size_t count) {
    Layout *const first = free_;
    if (free_)
      free_ += count;
    return first;
  }

  constexpr Layout vector(const Type &type, std::uint32_t components) const {
    const std::uint32_t scalar = scalar_size(type);
    const std::uint32_t aligned_components = !rule_.aligns_vectors ? 1 : components > 2 ? 4 : components;
    return {0, components * scalar, aligned_components * scalar, scalar};
  }

  constexpr Layout matrix(const Type &type) const {
    Layout major = vector(type, major_vector(type).columns);
    major.size = greater<std::uint32_t>(major.size, major_vector(type).columns * as_word(rule_.matrix_component_size));
    if (!is_vector(type))
      return repeat(major, major_count(type));
    Layout flat = vector(type, type.rows * type.columns);
    flat.size = greater(flat.size, major.size);
    flat.stride = major.size;
    return flat;
  }

  constexpr Layout array(const Type &type) {
    Layout *const stored = reserve(1);
    const Layout element = lay_out(*type.element);
    Layout whole = repeat(element, type.length);
    if (stored)
      *stored = element;
    whole.parts = stored;
    return whole;
  }

  constexpr Layout repeat(const Layout &element, std::uint64_t count) const {
    const std::uint32_t alignment = greater<std::uint32_t>(element.alignment, as_word(rule_.aggregate_alignment));
    const std::uint32_t stride = round_up(element.size, alignment);
    const std::uint32_t unused = rule_.reuses_padding && count != 0 ? stride - element.size : 0;
    return {0, capped(count * stride - unused), alignment, stride};
  }

  constexpr Layout structure(Span<Member> members, bool is_block) {
    Layout *const stored = reserve(members.size());
    Layout whole{0, 0, static_cast<std::uint32_t>(rule_.aggregate_alignment), 0, stored};
    for (const bool is_packed : {true, false}) {
      std::uint32_t next = whole.size;
      bool is_minimum = false;
      for (std::size_t i = 0; i < members.size(); ++i) {
        const Member &member = members[i];
        if ((style_.places_packed_first && member.pack_offset) != is_packed)
          continue;
        Layout part = lay_out(*member.type);
        const Optional<std::uint32_t> given =
            style_.heeds_vulkan_offsets && member.vulkan_offset ? member.vulkan_offset : member.pack_offset;
        if (given)
          part.offset = capped(*given);
        else
          part.offset = is_block ? place_in_block(member, part, next, is_minimum) : place_in_struct(member, part, next);
        next = capped(std::uint64_t{part.offset} + part.size);
        whole.size = greater(whole.size, next);
        whole.alignment = greater(whole.alignment, part.alignment);
        if (stored)
          stored[i] = part;
      }
    }
    if (!rule_.reuses_padding)
      whole.size = round_up(whole.size, whole.alignment);
    return whole;
  }

  const LayoutRuleInfo &rule_;
  LayoutStyle style_;
  Layout *free_;
};

} // namespace detail

/// How many nodes `lay_out` stores for a type.
constexpr std::size_t layout_nodes(const Type &type) {
  std::size_t count = type.form == Form::Array ? 1 + layout_nodes(*type.element) : type.members.size();
  for (const Member &member : type.members)
    count += layout_nodes(*member.type);
  return count;
}

/// The root of the tree, whose other nodes go into `storage`: room for `layout_nodes(type)` of them. Without storage
/// the root has its figures but no parts.
constexpr Layout lay_out(const Type &type, LayoutStyle style, Layout *storage = nullptr) {
  return detail::Placer(style, storage).lay_out(type, true);
}

/// Resizes a `std::vector<Layout>` or its like, and stores the nodes there.
template <class Vector, class = decltype(std::declval<Vector &>().resize(0))>
Layout lay_out(const Type &type, LayoutStyle style, Vector &storage) {
  storage.resize(layout_nodes(type));
  return lay_out(type, style, storage.data());
}

/// The distance between the elements of an array or a structured buffer of this type.
constexpr std::uint32_t stride_of(const Type &element, LayoutStyle style) {
  return lay_out(array_type(&element, 1), style).stride;
}

/// Where a component lies in its matrix, or in its vector, which is one row.
constexpr std::uint32_t component_offset(const Type &matrix, const Layout &layout, std::uint32_t row,
                                         std::uint32_t column) {
  const bool is_row_major = matrix.orientation == Orientation::RowMajor;
  return (is_row_major ? row : column) * layout.stride + (is_row_major ? column : row) * detail::scalar_size(matrix);
}

} // namespace bindery
