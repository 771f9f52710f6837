// Paths into buffers and stage variables, whose types differ from those of values: see buffer_types.hpp.
#include "ir/values.hpp"
#include "spirv/emitter.hpp"

using namespace llvm;

namespace bindery::spirv {
namespace {

/// Follows a path for as long as the SPIR-V variable has the same shape as the HLSL type. It stops at a matrix that is
/// not stored as a SPIR-V matrix.
class Cursor {
public:
  Cursor(Emitter &emitter, Place place, Type type, ArrayRef<Use> path)
      : emitter_(emitter), place_(std::move(place)), type_(type), path_(path) {
    while (!path_.empty() && !is_in_pieces() && !is_input_component())
      step();
  }

  /// Returns the place of a scalar, or of a row that is stored as a vector.
  Place place() {
    while (!path_.empty() && !is_in_pieces())
      step();
    if (!is_in_pieces())
      return place_;
    const Id zero = emitter_.module.number(0), row = path_.empty() ? zero : index(path_[0]);
    return path_.size() < 2 && rows_are_vectors() ? row_place(row)
                                                  : component(row, path_.size() < 2 ? zero : index(path_[1]));
  }

  void load(Value *result) {
    Values &values = emitter_.values;
    if (is_input_component()) {
      const Typed whole = emitter_.code.load(place_);
      const auto *constant = cast<ConstantInt>(path_[0]);
      values.define_from(result, emitter_.code.extract(whole, constant->getLimitedValue(place_.type->size - 1)));
    } else if (is_split_vector()) {
      values.define(result, load_row(0, result->getType()));
    } else if (!is_in_pieces() || path_.size() == 2) {
      values.define_from(result, emitter_.code.load(place()));
    } else if (path_.size() == 1) {
      values.define(result, load_row(index(path_[0]), result->getType()));
    } else {
      values.define(result, Parts(map_range(seq<unsigned>(type_.rows), [&](unsigned row) {
                      return Part(load_row(emitter_.module.number(row), result->getType()->getArrayElementType()));
                    })));
    }
  }

  void store(Value *value) {
    Values &values = emitter_.values;
    if (is_split_vector()) {
      store_row(0, value);
    } else if (!is_in_pieces() || path_.size() == 2) {
      const Place target = place();
      emitter_.code.store(target, values.get(value, target.type));
    } else if (path_.size() == 1) {
      store_row(index(path_[0]), value);
    } else {
      for (const auto [row, part] : enumerate(values.parts_of(value)))
        store_row(emitter_.module.number(row), part);
    }
  }

private:
  Id index(Value *value) { return emitter_.values.get(value); }

  void step() {
    const auto *constant = dyn_cast<ConstantInt>(path_.front());
    const unsigned member = constant ? constant->getZExtValue() : 0;
    // A built-in may be a scalar where the shader declares a longer vector.
    if (place_.type->element || !place_.type->members.empty())
      place_ = place_.at(index(path_.front()), member);
    type_ = ir::part_type(type_, member);
    path_ = path_.drop_front();
  }

  bool is_in_pieces() const { return type_.form == Form::Matrix && place_.type->op != spv::OpTypeMatrix; }

  /// A vector that is stored as an array is read and written like a matrix with one row.
  bool is_split_vector() const { return type_.form == Form::Vector && is_array(); }

  /// An input vector is loaded once for all its components.
  bool is_input_component() const {
    return place_.is_constant && type_.form == Form::Vector && place_.type->is_vector() && path_.size() == 1 &&
           isa<ConstantInt>(path_[0]);
  }

  bool is_array() const { return place_.type->op == spv::OpTypeArray; }

  bool is_array_of_rows() const {
    // One row or one column is an array of its scalars.
    if (type_.rows == 1 || type_.columns == 1)
      return type_.columns == 1;
    const spv::StorageClass storage = place_.variable.type->storage;
    return type_.orientation == Orientation::RowMajor || storage == spv::StorageClassInput ||
           storage == spv::StorageClassOutput;
  }

  bool rows_are_vectors() const { return is_array() ? is_array_of_rows() : type_.rows == 1; }

  Place row_place(Id row) const { return is_array() ? place_.at(row) : place_; }

  Place component(Id row, Id column) const {
    const bool row_is_outer = rows_are_vectors();
    const Place vector = is_array() ? place_.at(row_is_outer ? row : column) : place_;
    return vector.type->is_vector() ? vector.at(row_is_outer ? column : row) : vector;
  }

  const DataType *row_type() {
    return emitter_.module.vector_type(emitter_.module.scalar_type(type_.scalar), type_.columns);
  }

  Typed load_row(Id row, llvm::Type *type) {
    CodeBuilder &code = emitter_.code;
    const DataType *result = data_type(emitter_.module, type, row_type()->scalar().is_signed);
    if (rows_are_vectors())
      return code.convert(code.load(row_place(row)), result);
    Parts parts;
    for (const unsigned column : seq<unsigned>(type_.columns))
      parts.push_back(code.load(component(row, emitter_.module.number(column))));
    return code.convert(emitter_.values.compose(parts, row_type()), result);
  }

  void store_row(Id row, Part part) {
    CodeBuilder &code = emitter_.code;
    const Typed value = emitter_.values.get(part, row_type());
    if (rows_are_vectors())
      return code.store(row_place(row), value);
    for (const unsigned column : seq<unsigned>(type_.columns))
      code.store(component(row, emitter_.module.number(column)), code.extract(value, column));
  }

  Emitter &emitter_;
  Place place_;
  Type type_;
  ArrayRef<Use> path_;
};

} // namespace

Place member_place(Emitter &emitter, Place place, Type type, ArrayRef<Use> path) {
  return Cursor(emitter, std::move(place), type, path).place();
}

void access_member(Emitter &emitter, const ir::Call &call, Place place, Type type, ArrayRef<Use> path) {
  Cursor cursor(emitter, std::move(place), type, path);
  if (Value *value = call.operand(Role::Value))
    cursor.store(value);
  else
    cursor.load(&call.instruction());
}

} // namespace bindery::spirv
