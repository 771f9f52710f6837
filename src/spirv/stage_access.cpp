// Reading and writing stage variables.
#include "ir/values.hpp"
#include "spirv/emitter.hpp"
#include "spirv/locations.hpp"
#include "spirv/stage_pieces.hpp"

#include <spirv/unified1/GLSL.std.450.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

class StageAccess {
public:
  StageAccess(Emitter &emitter, const ir::Call &call)
      : emitter_(emitter), module_(emitter.module), code_(emitter.code), values_(emitter.values), call_(call),
        variable_(emitter.unit.program.interface.variables[*call.constant(Role::Variable)]),
        slot_(emitter.entry.slot(*call.constant(Role::Variable))), place_(slot_.place), type_(variable_.type),
        path_(call.operands(Role::Path)) {
    while (!slot_.pieces.empty() && has_pieces(type_) && !path_.empty()) {
      type_ = ir::part_type(type_, 0);
      piece_ += cast<ConstantInt>(path_.consume_front())->getZExtValue() * piece_count(type_);
    }
    place_ = place_of_piece(piece_);
  }

  void access() {
    const SpirvOptions &options = emitter_.unit.options.spirv;
    const bool is_last_position = slot_.built_in == SPIRVBuiltIn::Position && emitter_.entry.stage() != Stage::Hull;
    if (call_.has(Role::Value) && !variable_.is_output)
      module_.report(SPIRVMessage::WrittenInput, variable_.name);
    else if (misses_interpolation())
      module_.report(SPIRVMessage::InterpolatedAndPerVertex, written_semantic(variable_));
    else if (!slot_.pieces.empty() && has_pieces(type_))
      access_rows();
    else if (slot_.first_scalar)
      access_scalars();
    else if (options.invert_y && is_last_position && call_.has(Role::Value))
      store_inverted();
    else if (options.dx_position_w && slot_.built_in == SPIRVBuiltIn::FragCoord)
      load_with_reciprocal_w();
    else if (options.nonzero_base_vertex && slot_.built_in == SPIRVBuiltIn::VertexIndex)
      load_relative_to(SPIRVBuiltIn::BaseVertex);
    else if (options.nonzero_base_instance && slot_.built_in == SPIRVBuiltIn::InstanceIndex)
      load_relative_to(SPIRVBuiltIn::BaseInstance);
    else
      access_member(emitter_, call_, place_, type_, path_);
  }

  void interpolate() {
    // GLSL.std.450 interpolates only 32-bit floats.
    const bool can_interpolate = !slot_.has_vertices && call_.scalar() != Scalar::Half;
    if (slot_.built_in || (!can_interpolate && !call_.has(Role::Vertex)))
      return module_.report(SPIRVMessage::NotInterpolated, variable_.semantic);
    if (call_.has(Role::Vertex))
      return access();
    module_.require(Capability::InterpolationFunction);
    const Place place = member_place(emitter_, place_, type_, path_);
    WordList operands{code_.pointer(place)};
    GLSLstd450 instruction = GLSLstd450InterpolateAtCentroid;
    if (Value *sample = call_.operand(Role::SampleIndex)) {
      instruction = GLSLstd450InterpolateAtSample;
      operands.push_back(values_.get(sample));
    } else if (Value *offset = call_.operand(Role::Offset)) {
      instruction = GLSLstd450InterpolateAtOffset;
      operands.push_back(in_pixels(values_.get(offset)));
    }
    values_.define_from(&call_.instruction(), code_.glsl(instruction, place.type, operands));
  }

private:
  /// An index that is out of range gives the last piece.
  Place place_of_piece(std::uint64_t piece) {
    Place whole =
        slot_.pieces.empty() ? slot_.place : slot_.pieces[std::min<std::uint64_t>(piece, slot_.pieces.size() - 1)];
    if (!slot_.has_vertices)
      return whole;
    return whole.at(call_.has(Role::Vertex) ? values_.get(call_.operand(Role::Vertex)) : module_.number(0));
  }

  /// For a whole matrix whose rows are pieces.
  void access_rows() {
    if (Value *value = call_.operand(Role::Value)) {
      for (const auto [row, part] : enumerate(values_.parts_of(value)))
        code_.store(place_of_piece(piece_ + row), values_.get(part, place_.type));
      return;
    }
    const DataType *row_type = data_type(module_, call_.instruction().getType()->getArrayElementType());
    values_.define(&call_.instruction(), Parts(map_range(seq<unsigned>(type_.rows), [&](unsigned row) {
      return Part(code_.convert(code_.load(place_of_piece(piece_ + row)), row_type));
    })));
  }

  /// A pixel shader's input that is declared for each vertex has no interpolated value.
  bool misses_interpolation() const {
    return slot_.has_vertices && variable_.vertex_count == 0 && !call_.has(Role::Vertex) &&
           !variable_.interpolation.contains(Interpolation::Flat) && !must_be_flat(place_.type);
  }

  /// Only the low four bits of an offset count, as signed sixteenths.
  Typed in_pixels(Typed offset) {
    const DataType *type = module_.with_scalar(offset.type, module_.float_type());
    const Typed sixteenths =
        code_.add(spv::OpBitFieldSExtract, offset.type, {offset, module_.number(0), module_.number(4)});
    return code_.add(spv::OpFMul, type,
                     {code_.add(spv::OpConvertSToF, type, {sixteenths}), module_.real(type, 1.0 / 16)});
  }

  /// The element that is `component` scalars past the end of the path.
  Place scalar_place(unsigned component) {
    const DataType *integer = module_.integer_type();
    unsigned offset = *slot_.first_scalar + component;
    SmallVector<Id, 2> terms;
    Type type = variable_.type;
    for (Value *index : path_) {
      type = ir::part_type(type, 0);
      if (const auto *constant = dyn_cast<ConstantInt>(index))
        offset += constant->getZExtValue() * scalar_count(type);
      else
        terms.push_back(code_.pure(spv::OpIMul, integer, {values_.get(index), module_.number(scalar_count(type))}));
    }
    Id sum = module_.number(offset);
    for (const Id term : terms)
      sum = code_.pure(spv::OpIAdd, integer, {term, sum});
    return place_.at(sum);
  }

  void access_scalars() {
    if (Value *value = call_.operand(Role::Value)) {
      for (const auto [i, part] : enumerate(values_.parts_of(value)))
        code_.store(scalar_place(i), values_.get(part, place_.type->element));
      return;
    }
    const unsigned count = ir::columns_of(call_.instruction().getType());
    const Parts parts(map_range(seq(count), [&](unsigned i) { return Part(code_.load(scalar_place(i))); }));
    values_.define_from(&call_.instruction(), values_.compose(parts, module_.vector_type(place_.type->element, count)));
  }

  void store_inverted() {
    constexpr Word y = 1;
    const Place target = member_place(emitter_, place_, variable_.type, path_);
    const Typed value = values_.get(call_.operand(Role::Value), target.type);
    const Typed negated = code_.add(spv::OpFNegate, &target.type->scalar(), {code_.extract(value, y)});
    if (target.type->is_vector())
      return code_.store(target, code_.add(spv::OpCompositeInsert, target.type, {negated, value, y}));
    const Typed is_y =
        code_.add(spv::OpIEqual, module_.plain_type(spv::OpTypeBool), {target.indices.back(), module_.number(y)});
    code_.store(target, code_.select(is_y, negated, value));
  }

  void load_relative_to(SPIRVBuiltIn base) {
    const Typed index = code_.load(place_);
    values_.define_from(&call_.instruction(),
                        code_.pure(spv::OpISub, index.type, {index, code_.load(emitter_.entry.built_in(base))}));
  }

  void load_with_reciprocal_w() {
    constexpr Word w = 3;
    Typed position = code_.load(place_);
    const DataType *real = position.type->element;
    const Typed reciprocal = code_.pure(spv::OpFDiv, real, {module_.real(real, 1), code_.extract(position, w)});
    position = code_.pure(spv::OpCompositeInsert, position.type, {reciprocal, position, w});
    if (!path_.empty())
      position = code_.add(spv::OpVectorExtractDynamic, real, {position, values_.get(path_.back().get())});
    values_.define_from(&call_.instruction(), position);
  }

  Emitter &emitter_;
  ModuleBuilder &module_;
  CodeBuilder &code_;
  Values &values_;
  const ir::Call &call_;
  const ir::StageVariable &variable_;
  const StageSlot slot_;
  /// The variable's place or, in an array over vertices, the place of the vertex that is accessed.
  Place place_;
  /// What lies there, and the path within that. In a variable in pieces, the indices that pick a piece have been used.
  Type type_;
  ArrayRef<Use> path_;
  std::uint64_t piece_ = 0;
};

} // namespace

void emit_stage_access(Emitter &emitter, const ir::Call &call) { StageAccess(emitter, call).access(); }

void emit_interpolation(Emitter &emitter, const ir::Call &call) { StageAccess(emitter, call).interpolate(); }

} // namespace bindery::spirv
