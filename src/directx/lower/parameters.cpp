#include "directx/lower/parameters.hpp"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr Align word_alignment = Align::Constant<4>();

unsigned count_of(const Type &type) { return unsigned{type.rows} * type.columns; }

/// Whether the type is one of the `Components` of a value, as a scalar or a long vector is.
bool is_one_component(Builder &builder, const Type &type) {
  return type.form == Form::Scalar || ir::is_long_vector(ir::value_type(builder.getContext(), type, DirectX));
}

/// A vector stays one even if it has one component, and a matrix is one long vector.
llvm::Type *flat_type(const Type &type, llvm::Type *scalar) {
  return type.form == Form::Scalar ? scalar : FixedVectorType::get(scalar, count_of(type));
}

/// Where a scalar, counted by rows, lies in that vector.
unsigned position_of(const Type &type, unsigned scalar) {
  const bool is_by_columns = type.form == Form::Matrix && type.orientation == Orientation::ColumnMajor;
  return is_by_columns ? (scalar % type.columns * type.rows) + (scalar / type.columns) : scalar;
}

/// A matrix that is passed by value goes by rows, whatever its orientation.
Type by_rows(Type type) {
  type.orientation = Orientation::RowMajor;
  return type;
}

Value *flatten(Builder &builder, const Type &type, ArrayRef<Value *> scalars) {
  if (is_one_component(builder, type))
    return scalars[0];
  Value *vector = UndefValue::get(flat_type(type, scalars[0]->getType()));
  for (const auto [index, scalar] : enumerate(scalars))
    vector = builder.CreateInsertElement(vector, scalar, builder.getInt32(position_of(type, index)));
  return vector;
}

Components unflatten(Builder &builder, const Type &type, Value *flat) {
  if (is_one_component(builder, type))
    return {flat};
  Components scalars;
  for (const unsigned index : seq(count_of(type)))
    scalars.push_back(builder.CreateExtractElement(flat, builder.getInt32(position_of(type, index))));
  return scalars;
}

/// The bitcode gives the cast the type of the one access or call that uses it.
Value *cast_pointer(Builder &builder, Value *pointer) {
  return builder.Insert(new BitCastInst(pointer, pointer->getType()));
}

/// Memory holds a `bool` in a word.
llvm::Type *carrier_of(Builder &builder, const Type &type) {
  return builder.type_of(type.scalar == Scalar::Bool ? Scalar::Int : type.scalar);
}

/// Calls `visit` for each scalar, vector and matrix, with its address and the type of its scalars in memory.
void visit_leaves(Builder &builder, const Type &whole, Value *pointer,
                  function_ref<void(const Type &, Value *, llvm::Type *)> visit) {
  llvm::Type *stored = builder.shader.payload_types.of(whole, PayloadForm::Parameter);
  Components path{builder.getInt32(0)};
  const auto descend = [&](const auto &self, const Type &type) -> void {
    if (type.is_numeric()) {
      Value *address =
          path.size() == 1 ? pointer : builder.Insert(GetElementPtrInst::CreateInBounds(stored, pointer, path));
      const bool needs_cast = type.form == Form::Matrix && !isa<AllocaInst>(address);
      return visit(type, needs_cast ? cast_pointer(builder, address) : address, carrier_of(builder, type));
    }
    for (const unsigned index : seq<unsigned>(type.element ? type.length : type.members.size())) {
      path.push_back(builder.getInt32(index));
      self(self, ir::part_type(type, index));
      path.pop_back();
    }
  };
  descend(descend, whole);
}

Align argument_alignment(const llvm::Type *scalar) {
  return std::min(Align(scalar->getScalarSizeInBits() / 8), word_alignment);
}

} // namespace

llvm::Type *passed_type(Shader &shader, const Type &type) {
  if (type.form == Form::Matrix)
    return shader.payload_types.of(type, PayloadForm::Parameter);
  return flat_type(type, ir::value_type(shader.context, type.scalar, DirectX));
}

// The validator allows no `insertvalue` or `extractvalue` on a matrix, so one goes through memory.
Value *to_passed(Builder &builder, const Type &type, ArrayRef<Value *> scalars) {
  Value *flat = flatten(builder, by_rows(type), scalars);
  if (type.form != Form::Matrix)
    return flat;
  Value *variable = builder.local(flat->getType());
  builder.CreateAlignedStore(flat, variable, word_alignment);
  return builder.CreateAlignedLoad(passed_type(builder.shader, type), cast_pointer(builder, variable), word_alignment);
}

Components from_passed(Builder &builder, const Type &type, Value *value) {
  if (type.form == Form::Matrix) {
    AllocaInst *variable = builder.local(flat_type(type, builder.type_of(type.scalar)));
    builder.CreateAlignedStore(value, cast_pointer(builder, variable), word_alignment);
    value = builder.CreateAlignedLoad(variable->getAllocatedType(), variable, word_alignment);
  }
  return unflatten(builder, by_rows(type), value);
}

Components load_parameter(Builder &builder, const Type &type, Value *pointer) {
  Components scalars;
  visit_leaves(builder, type, pointer, [&](const Type &leaf, Value *address, llvm::Type *carrier) {
    Value *flat = builder.CreateAlignedLoad(flat_type(leaf, carrier), address, argument_alignment(carrier));
    scalars.append(builder.decode(unflatten(builder, leaf, flat), leaf.scalar));
  });
  return scalars;
}

void store_parameter(Builder &builder, const Type &type, Value *pointer, ArrayRef<Value *> scalars) {
  visit_leaves(builder, type, pointer, [&](const Type &leaf, Value *address, llvm::Type *carrier) {
    const unsigned count = is_one_component(builder, leaf) ? 1 : count_of(leaf);
    const Components carried = builder.encode(scalars.take_front(count), leaf.scalar, carrier);
    scalars = scalars.drop_front(count);
    builder.CreateAlignedStore(flatten(builder, leaf, carried), address, argument_alignment(carrier));
  });
}

ArgumentVariable::ArgumentVariable(Builder &builder, const Type &type)
    : builder_(builder), type_(type),
      is_flat_array_(type.element && type.element->is_numeric() && !is_one_component(builder, *type.element)) {
  if (type.element && type.element->element)
    builder.refuse(DirectXMessage::Unsupported, "passing an array of arrays to another library");
  if (is_flat_array_)
    variable_ = builder.local(
        ArrayType::get(carrier_of(builder, *type.element), std::uint64_t{type.length} * count_of(*type.element)));
  else if (type.form == Form::Matrix)
    variable_ = builder.local(flat_type(type, carrier_of(builder, type)));
  else
    variable_ = builder.local(builder.shader.payload_types.of(type, PayloadForm::Parameter));
}

Value *ArgumentVariable::address_of(unsigned scalar) const {
  const unsigned within = scalar % count_of(*type_.element);
  return builder_.Insert(GetElementPtrInst::CreateInBounds(
      variable_->getAllocatedType(), variable_,
      {builder_.getInt32(0), builder_.getInt32(scalar - within + position_of(*type_.element, within))}));
}

void ArgumentVariable::store(ArrayRef<Value *> scalars) const {
  if (!is_flat_array_)
    return store_parameter(builder_, type_, variable_, scalars);
  llvm::Type *carrier = carrier_of(builder_, *type_.element);
  for (const auto [index, scalar] : enumerate(builder_.encode(scalars, type_.element->scalar, carrier)))
    builder_.CreateAlignedStore(scalar, address_of(index), argument_alignment(carrier));
}

Components ArgumentVariable::load() const {
  if (!is_flat_array_)
    return load_parameter(builder_, type_, variable_);
  llvm::Type *carrier = carrier_of(builder_, *type_.element);
  Components carried;
  for (const unsigned index : seq(ir::part_count(variable_->getAllocatedType())))
    carried.push_back(builder_.CreateAlignedLoad(carrier, address_of(index), argument_alignment(carrier)));
  return builder_.decode(carried, type_.element->scalar);
}

Value *ArgumentVariable::pointer() const {
  return is_flat_array_ || type_.form == Form::Matrix ? cast_pointer(builder_, variable_) : variable_;
}

} // namespace bindery::directx
