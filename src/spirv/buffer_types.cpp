#include "spirv/buffer_types.hpp"

#include <llvm/ADT/Twine.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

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

/// Without a matrix type, and unless it is as dense as a vector, it is an array of its major rows or columns.
const DataType *BufferTypes::matrix(const Type &type, const Layout &layout) {
  const bool is_dense_vector = major_count(type) == 1 || layout.stride * 8 == unsigned(info(type.scalar).bits);
  if (has_matrix_type(type) || is_dense_vector)
    return interface_type(module_, type);
  return module_.array_type(interface_type(module_, major_vector(type)), major_count(type), layout.stride);
}

const DataType *BufferTypes::laid_out(const Type &type, const Layout &layout, LayoutRule rule) {
  if (type.form == Form::Array)
    return module_.array_type(laid_out(*type.element, layout.element(), rule), type.length, layout.stride);
  if (type.form == Form::Matrix)
    return matrix(type, layout);
  if (type.form != Form::Struct)
    return interface_type(module_, type);
  const std::pair key(type.members.begin(), static_cast<unsigned>(rule));
  if (const DataType *known = structs_.lookup(key))
    return known;
  const DataType *result = structure(type, layout, rule);
  module_.name(result->id, type.name);
  return structs_[key] = result;
}

const DataType *BufferTypes::structure(const Type &type, const Layout &layout, LayoutRule rule) {
  SmallVector<const DataType *> members;
  for (const auto [i, member] : enumerate(type.members))
    members.push_back(laid_out(*member.type, layout.member(i), rule));
  const DataType *result = module_.struct_type(members, /*is_distinct=*/true);

  for (const Word i : seq<Word>(members.size())) {
    const auto decorate = [&](spv::Decoration decoration, Words operands = {}) {
      module_.annotations.add(spv::OpMemberDecorate, {result->id, i, decoration}, operands);
    };
    if (!type.members[i].name.empty())
      module_.name_member(result->id, i, type.members[i].name);
    const Type *leaf = type.members[i].type;
    const Layout *leaf_layout = &layout.member(i);
    decorate(spv::DecorationOffset, leaf_layout->offset);
    for (; leaf->element; leaf = leaf->element)
      leaf_layout = &leaf_layout->element();
    if (has_matrix_type(*leaf)) {
      decorate(spv::DecorationMatrixStride, leaf_layout->stride);
      // An HLSL row is a SPIR-V column.
      decorate(leaf->orientation == Orientation::RowMajor ? spv::DecorationColMajor : spv::DecorationRowMajor);
    }
    if (has_minimum_precision(*leaf))
      decorate(spv::DecorationRelaxedPrecision);
  }
  return result;
}

const DataType *BufferTypes::block(const Type &contents, const Layout &layout, LayoutRule rule, bool is_read_only) {
  const DataType *result = structure(contents, layout, rule);
  if (is_read_only)
    for (const Word i : seq<Word>(contents.members.size()))
      module_.annotations.add(spv::OpMemberDecorate, {result->id, i, spv::DecorationNonWritable});
  return result;
}

} // namespace bindery::spirv
