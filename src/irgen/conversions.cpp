// Conversions of shape, and values that are put together from the scalars of others.
#include "irgen/generator.hpp"

#include "sema/conversions.hpp"

using namespace llvm;

namespace bindery::irgen {

/// What a constructor, a list or a cast was given, from which it takes what each part of the result needs.
class Generator::Scalars {
public:
  Scalars(Generator &generator, Expr::Kind kind)
      : generator_(generator), builder_(generator.builder_), repeats_(kind == Expr::Splat),
        sees_bit_fields_(kind == Expr::Construct) {}

  void add(const Place &source) {
    const SourceType type = source.type;
    if (type->scalar_count == 0 || (type->is_aggregate() && generator_.has_failed_))
      return;
    if (type->is(Category::Struct)) {
      for (const sema::Field &member : type->record->fields)
        if (sees_bit_fields_ || member.bit_offset == 0)
          add(sees_bit_fields_ ? generator_.field(source, member) : generator_.slot(source, member.slot));
    } else if (type->is(Category::Array) || type->is(Category::Matrix)) {
      for (std::uint32_t i = 0; i < (type->is(Category::Array) ? type->length : type->rows); ++i)
        add(generator_.index(source, builder_.getInt32(i)));
    } else {
      for (Value *leaf : generator_.load(source))
        pieces_.push_back({leaf, type->number.scalar});
    }
  }

  void take(SourceType type, Leaves &into) {
    if (type->scalar_count == 0)
      return;
    if (type->is(Category::Struct)) {
      for (const sema::Field &member : type->record->fields)
        take_field(member, type->record->slots[member.slot].type, into);
    } else if (type->is(Category::Array)) {
      for (std::uint32_t i = 0; i < type->length; ++i)
        take(type->element, into);
    } else if (type->is(Category::Matrix)) {
      ir::Values row_values;
      for (unsigned i = 0; i < type->rows; ++i)
        row_values.push_back(take_vector(type));
      into.push_back(builder_.matrix(row_values));
    } else if (type->is_numeric()) {
      into.push_back(take_vector(type));
    } else if (repeats_) {
      into.append(generator_.zero(type));
    } else {
      for (std::uint64_t left = generator_.extent_of(type).leaves; left > 0; --left)
        into.push_back(pieces_[next_++].value);
    }
  }

private:
  struct Piece {
    Value *value;
    Scalar scalar;
  };

  void take_field(const sema::Field &member, SourceType stored, Leaves &into) {
    if (!member.is_bits() || !sees_bit_fields_)
      return member.bit_offset == 0 ? take(stored, into) : void();
    Value *bits = take_vector(member.type);
    if (member.bit_offset == 0)
      into.push_back(Constant::getNullValue(generator_.llvm_type(stored)));
    if (member.bit_width != 0)
      into.back() = generator_.insert_bits(into.back(), bits, member);
  }

  Value *take_vector(SourceType type) {
    const Scalar wanted = type->number.scalar;
    ir::Values scalars;
    while (scalars.size() < type->columns) {
      const Piece &piece = pieces_[next_];
      const unsigned width = ir::columns_of(piece.value->getType());
      const unsigned count = std::min<unsigned>(width - used_, type->columns - scalars.size());
      SmallVector<int, 4> indices;
      append_range(indices, seq<int>(static_cast<int>(used_), static_cast<int>(used_ + count)));
      Value *run = builder_.convert(builder_.swizzle(piece.value, indices), piece.scalar, wanted);
      used_ = (used_ + count) % width;
      next_ += used_ == 0 && !repeats_;
      if (count == type->columns)
        return run;
      scalars.append(builder_.components(run));
    }
    return builder_.vector(scalars);
  }

  Generator &generator_;
  ir::Builder &builder_;
  bool repeats_;
  bool sees_bit_fields_;
  SmallVector<Piece, 16> pieces_;
  size_t next_ = 0;
  /// How many components of the next piece have been taken already.
  unsigned used_ = 0;
};

Value *Generator::convert(Value *value, SourceType from, SourceType to) {
  const auto first_columns = [&](Value *row) { return builder_.swizzle(row, to_vector(seq<int>(to->columns))); };
  if (from->is_single()) {
    Value *scalar = builder_.convert(builder_.components(value)[0], from->number.scalar, to->number.scalar);
    return builder_.splat(scalar, llvm_type(to));
  }
  if (from->is(Category::Matrix) && to->is(Category::Matrix)) {
    if (from->rows != to->rows || from->columns != to->columns) {
      ir::Values row_values;
      for (unsigned i = 0; i < to->rows; ++i)
        row_values.push_back(first_columns(builder_.part(value, i)));
      value = builder_.matrix(row_values);
    }
  } else if (!from->is(Category::Matrix) && !to->is(Category::Matrix)) {
    value = first_columns(value);
  } else {
    Scalars scalars(*this, Expr::Construct);
    scalars.add(values(from, value));
    Leaves result;
    scalars.take(to, result);
    return result[0];
  }
  return builder_.convert(value, from->number.scalar, to->number.scalar);
}

Leaves Generator::convert(ArrayRef<Value *> leaves, SourceType from, SourceType to) {
  if (from->is_numeric())
    return {convert(leaves[0], from, to)};
  if (has_failed_ || sema::have_same_layout(from, to) || !sema::converts_by_scalars(from, to))
    return Leaves(leaves);
  Scalars scalars(*this, Expr::Construct);
  scalars.add(values(from, leaves));
  if (!may_go_on(0, to->scalar_count / 2))
    return zero(to);
  Leaves result;
  scalars.take(to, result);
  return result;
}

void Generator::store_through_cast(const Place &whole, const Place &value) {
  require_length(whole.type, whole.location);
  const bool keeps_rows = whole.type->is(Category::Matrix) && value.type->is(Category::Matrix);
  Scalars scalars(*this, Expr::Construct);
  scalars.add(value);
  for (unsigned row = 0; row < (keeps_rows ? value.type->rows : 1); ++row) {
    std::uint64_t count = keeps_rows ? value.type->columns : value.type->scalar_count;
    store_leading(keeps_rows ? index(whole, builder_.getInt32(row)) : whole, scalars, count);
  }
}

void Generator::store_leading(const Place &target, Scalars &scalars, std::uint64_t &count) {
  const SourceType type = target.type;
  if (!may_go_on(target.location))
    return;
  if (type->scalar_count <= count) {
    Leaves leaves;
    scalars.take(type, leaves);
    count -= type->scalar_count;
    return store(target, leaves);
  }
  for (unsigned i = 0; count != 0 && !has_failed_; ++i)
    store_leading(type->is(Category::Struct) ? slot(target, i) : index(target, builder_.getInt32(i)), scalars, count);
}

Leaves Generator::construct(const Expr &e) {
  if (e.type->is(Category::Object) && e.operands.empty())
    return e.type->traits().contains(Trait::RayQuery) ? Leaves{new_ray_query(e.type, e.site.caret)} : zero(e.type);
  require_length(e.type, e.site.caret);
  Scalars scalars(*this, e.kind);
  for (const Expr *operand : e.operands)
    scalars.add(values(operand->type, value(*operand)));
  if (!may_go_on(e.site.caret, e.type->scalar_count / 2))
    return zero(e.type);
  Leaves result;
  scalars.take(e.type, result);
  return result;
}

} // namespace bindery::irgen
