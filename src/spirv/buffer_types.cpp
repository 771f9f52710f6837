#include "spirv/buffer_types.hpp"

#include "spirv/inline_types.hpp"

#include <llvm/ADT/Twine.h>
#include <llvm/ADT/bit.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr unsigned register_size = 16;

bool has_matrix_type(const Type &type) {
  return type.form == Form::Matrix && type.rows > 1 && type.columns > 1 && info(type.scalar).domain == Domain::Real;
}

} // namespace

const DataType *interface_type(ModuleBuilder &module, const Type &type) {
  if (type.form == Form::Array)
    return module.array_type(interface_type(module, *type.element), type.length);
  const DataType *scalar = module.scalar_type(type.scalar);
  if (type.rows == 1 || type.columns == 1)
    return module.vector_type(scalar, type.rows * type.columns);
  const DataType *row = module.vector_type(scalar, type.columns);
  return has_matrix_type(type) ? module.matrix_type(row, type.rows) : module.array_type(row, type.rows);
}

bool has_minimum_precision(const Type &type) {
  return type.element ? has_minimum_precision(*type.element) : type.is_numeric() && info(type.scalar).minimum_bits != 0;
}

/// Where a part of a buffer lies, which decides whether Vulkan allows a vector or a matrix there.
struct BufferTypes::Site {
  LayoutRule rule;
  /// Bit n is set if the part starts n bytes into a 16-byte register. The elements of an array may start at several
  /// offsets.
  std::uint16_t starts = 1;
  /// The bytes from its start to the next member.
  std::uint32_t room = Layout::too_large;

  Site after(std::uint32_t bytes) const { return {rule, rotl(starts, bytes % register_size), room - bytes}; }

  /// In an unbounded array only the first element counts, as it does for the validator.
  Site of_elements(std::uint32_t length, std::uint32_t stride) const {
    Site site = *this;
    for (std::uint32_t i = 1; i < std::min(length, register_size); ++i)
      site.starts |= after(i * stride).starts;
    if (length != 0)
      site.room -= (length - 1) * stride;
    return site;
  }

  bool straddles(std::uint32_t size) const { return starts > 1 && Log2_32(starts) + size > register_size; }
};

const DataType *BufferTypes::numbers(const Type &type, const Layout &layout, const Site &site) {
  const DataType *own = interface_type(module_, type);
  const unsigned scalar_size = info(type.scalar).bits / 8;
  if (type.form != Form::Matrix || major_count(type) == 1 || layout.stride == scalar_size) {
    const bool is_split = own->is_vector() && info(site.rule).relaxes_vectors && site.straddles(layout.size);
    return is_split ? module_.array_type(own->element, own->size, scalar_size) : own;
  }
  // SPIR-V counts the padding after the last row as part of the matrix.
  const bool is_crowded = type.orientation == Orientation::RowMajor && type.rows * layout.stride > site.room;
  if (has_matrix_type(type) && !is_crowded)
    return own;
  return module_.array_type(interface_type(module_, major_vector(type)), major_count(type), layout.stride);
}

const DataType *BufferTypes::laid_out(const Type &type, const Layout &layout, const Site &site) {
  if (type.is_opaque() && type.opaque_size == 0)
    module_.report(SPIRVMessage::OpaqueInBuffer, type.name);
  if (type.is_opaque() || (type.is_numeric() && type.spirv_number != 0))
    return (*module_.inline_types)[type.spirv_number];
  if (type.is_numeric())
    return numbers(type, layout, site);
  if (type.form == Form::Array) {
    const DataType *element = laid_out(*type.element, layout.element(), site.of_elements(type.length, layout.stride));
    // SPIR-V has no stride of 0, and nothing in such an array can be read.
    return layout.stride == 0 ? element : module_.array_type(element, type.length, layout.stride);
  }
  const std::pair key(type.members.begin(), static_cast<unsigned>(site.rule));
  return structure(type, layout, site, variants_.try_emplace(key, module_.new_variant()).first->second, type.name);
}

void BufferTypes::decorate_member(Id structure, Word index, const Member &member, const Layout &layout,
                                  const DataType *type) {
  const auto decorate = [&](spv::Decoration decoration, Words operands = {}) {
    module_.annotations.add(spv::OpMemberDecorate, {structure, index, decoration}, operands);
  };
  if (!member.name.empty())
    module_.name_member(structure, index, member.name);
  decorate(spv::DecorationOffset, layout.offset);
  const Type *leaf = member.type;
  const Layout *leaf_layout = &layout;
  for (; leaf->element && type->element; leaf = leaf->element, type = type->element)
    leaf_layout = &leaf_layout->element();
  if (type->op == spv::OpTypeMatrix) {
    decorate(spv::DecorationMatrixStride, leaf_layout->stride);
    // An HLSL row is a SPIR-V column.
    decorate(leaf->orientation == Orientation::RowMajor ? spv::DecorationColMajor : spv::DecorationRowMajor);
  }
  if (has_minimum_precision(*leaf))
    decorate(spv::DecorationRelaxedPrecision);
}

const DataType *BufferTypes::structure(const Type &type, const Layout &layout, const Site &site, Word variant,
                                       StringRef name) {
  const auto indices = seq<Word>(type.members.size());
  SmallVector<std::uint32_t> offsets = map_to_vector(indices, [&](Word i) { return layout.member(i).offset; });
  sort(offsets);
  const SmallVector<const DataType *> members = map_to_vector(indices, [&](Word i) {
    const Layout &part = layout.member(i);
    Site inner = site.after(part.offset);
    if (const auto *next = upper_bound(offsets, part.offset); next != offsets.end())
      inner.room = *next - part.offset;
    return laid_out(*type.members[i].type, part, inner);
  });

  const DataType *result = module_.struct_type(members, variant);
  if (!decorated_.insert(result).second)
    return result;
  module_.name(result->id, name);
  for (const Word i : indices)
    decorate_member(result->id, i, type.members[i], layout.member(i), members[i]);
  module_.inline_types->decorate_members(result->id, type, false);
  return result;
}

const DataType *BufferTypes::contents(const Type &type, const Layout &layout, LayoutRule rule) {
  return laid_out(type, layout, {rule});
}

const DataType *BufferTypes::block(const Type &contents, const Layout &layout, LayoutRule rule, bool is_read_only) {
  const DataType *result = structure(contents, layout, {rule}, module_.new_variant(), {});
  if (is_read_only)
    for (const Word i : seq<Word>(contents.members.size()))
      module_.annotations.add(spv::OpMemberDecorate, {result->id, i, spv::DecorationNonWritable});
  return result;
}

} // namespace bindery::spirv
