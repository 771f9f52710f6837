// The variables of an entry point's inputs and outputs.
#include "ir/locations.hpp"
#include "ir/values.hpp"
#include "spirv/buffer_types.hpp"
#include "spirv/entry_builder.hpp"
#include "spirv/inline_types.hpp"
#include "spirv/locations.hpp"
#include "spirv/memory_model.hpp"
#include "spirv/stage_checks.hpp"
#include "spirv/stage_pieces.hpp"

#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace bindery::spirv {
namespace {

constexpr unsigned triangle_vertices = 3;

bool differ_only_in_sign(const DataType *a, const DataType *b) {
  return a->op == b->op && a->size == b->size && (!a->element || differ_only_in_sign(a->element, b->element));
}

/// Only scalars, vectors and arrays of them may have a `Component` decoration.
const DataType *without_matrices(ModuleBuilder &module, const DataType *type) {
  if (type->op != spv::OpTypeMatrix && type->op != spv::OpTypeArray)
    return type;
  return module.array_type(without_matrices(module, type->element), type->size);
}

} // namespace

bool must_be_flat(const DataType *type) {
  const DataType &scalar = type->innermost();
  return scalar.op == spv::OpTypeInt || scalar.size == 64;
}

/// An input that nothing reads is left out, so that the pipeline need not supply it.
void EntryBuilder::declare_variables() {
  for (const ir::Call &call : program_.calls.all(Operation::Interpolate))
    if (call.has(Role::Vertex))
      per_vertex_.insert(*call.constant(Role::Variable));
  for (const auto [number, variable] : enumerate(program_.interface.variables))
    if (variable.entry_point == entry_->function)
      own_.push_back(number);
  check_locations(module_, program_.interface, own_, locations_, entry_->stage);
  if (entry_->stage == Stage::Hull)
    check_factors(module_, program_.interface, *entry_);
  for (const unsigned number : own_)
    if (program_.interface.variables[number].is_output || options_.spirv.preserve_interface)
      module_.use(slot(number).place.variable);
}

std::optional<SPIRVBuiltIn> EntryBuilder::built_in_of(const ir::StageVariable &variable) const {
  if (!variable.vulkan_builtin.empty()) {
    const std::optional<SPIRVBuiltIn> found = named<SPIRVBuiltIn>(variable.vulkan_builtin);
    return found && !(info(*found).named_inputs.empty() && info(*found).named_outputs.empty()) ? found : std::nullopt;
  }
  const SPIRVSystemValueInfo *row = entry_ ? find_system_value(variable, entry_->stage, module_.version()) : nullptr;
  return row ? row->built_in : std::nullopt;
}

/// The variables that share an array of scalars lie in the order of their semantic indices.
unsigned EntryBuilder::scalars_before(SPIRVBuiltIn built_in, const ir::StageVariable &variable, bool counts_all) const {
  unsigned count = 0;
  for (const unsigned number : own_)
    if (const ir::StageVariable &other = program_.interface.variables[number];
        other.is_output == variable.is_output && other.stream == variable.stream && built_in_of(other) == built_in)
      count += counts_all || other.semantic_index < variable.semantic_index ? scalar_count(other.type) : 0;
  return count;
}

Place EntryBuilder::new_variable(const DataType *type, const ir::StageVariable *variable) {
  const bool is_output = variable && variable->is_output;
  if (type->holds_16_bits())
    module_.require(Capability::StorageInputOutput16);
  if (variable && variable->vertex_count != 0)
    type = module_.array_type(type, variable->vertex_count);
  const Typed result = module_.variable(is_output ? spv::StorageClassOutput : spv::StorageClassInput, type);
  if (!variable)
    return result;

  if (variable->rate == ir::Rate::PerPatch)
    module_.decorate(result, spv::DecorationPatch);
  if (variable->rate == ir::Rate::PerPrimitive && variable->system_value != SystemValue::Indices)
    module_.decorate(result, spv::DecorationPerPrimitiveEXT);
  if (variable->is_precise && is_output)
    module_.decorate(result, spv::DecorationInvariant);
  if (variable->stream != 0) {
    module_.require(Capability::GeometryStreams);
    module_.decorate(result, spv::DecorationStream, variable->stream);
  }
  if (options_.spirv.reflect && !variable->semantic.empty())
    module_.decorate_with_text(result, spv::DecorationUserSemantic, written_semantic(*variable));
  if (stage() == Stage::Pixel && !is_output)
    for (const SPIRVInterpolationInfo &row : rows<SPIRVInterpolation>)
      if (variable->interpolation.contains(row.interpolation)) {
        module_.require(row.capabilities);
        module_.decorate(result, row.decoration);
      }
  for (const ir::Decoration &decoration : variable->decorations)
    add_decoration(module_, result, decoration);
  return result;
}

Place EntryBuilder::declare_built_in(Word number, const DataType *type, const ir::StageVariable *variable) {
  const bool is_output = variable && variable->is_output;
  auto &[known, first] = built_ins_[{number, is_output}];
  if (known) {
    const bool has_vertices = first && first->vertex_count != 0;
    const DataType *held = has_vertices ? known.type->element->element : known.type->element;
    // Variables that share an array of scalars never conflict, because each has its own elements.
    if (!differ_only_in_sign(held, type) || has_vertices != (variable && variable->vertex_count != 0) ||
        (first && variable && type->op != spv::OpTypeArray && !can_share_built_in(*first, *variable))) {
      module_.report(SPIRVMessage::SharedBuiltIn, is_output ? "output" : "input");
      return new_variable(type, variable);
    }
  } else {
    known = new_variable(type, variable).variable;
    first = variable;
    module_.decorate(known, spv::DecorationBuiltIn, number);
    if (stage() == Stage::Pixel && !is_output && must_be_flat(type))
      module_.decorate(known, spv::DecorationFlat);
  }
  Place place = known;
  place.is_constant = !is_output;
  return place;
}

Place EntryBuilder::built_in(SPIRVBuiltIn built_in, const ir::StageVariable *variable) {
  const SPIRVBuiltInInfo &row = info(built_in);
  module_.require(row.capabilities);
  add_modes(row.modes);
  const DataType *type = row.scalar == Scalar::Bool
                             ? module_.plain_type(spv::OpTypeBool)
                             : interface_type(module_, matrix_type(row.scalar, row.rows, row.components));
  if (row.length != 0)
    type = module_.array_type(type, std::max<unsigned>(row.length, scalars_before(built_in, *variable, true)));
  if (row.owner == SPIRVOwner::Patch && type->size > static_cast<unsigned>(row.length))
    module_.report(SPIRVMessage::TooManyFactors, variable->semantic, row.length);
  Place place = declare_built_in(row.number, type, variable);
  if (entry_ && row.volatile_in.contains(entry_->stage)) {
    set_sharing(module_, place.variable, Sharing::Volatile);
    place.is_constant = false;
  }
  return place;
}

Place EntryBuilder::declare_located(unsigned number, const Type &held, unsigned piece) {
  ir::StageVariable variable = program_.interface.variables[number];
  const bool is_per_vertex = per_vertex_.contains(number);
  const DataType *type = interface_type(module_, held);
  if (component_of(variable))
    type = without_matrices(module_, type);
  if (is_per_vertex) {
    variable.vertex_count = triangle_vertices;
    variable.interpolation = {};
  }
  if (must_be_flat(type) && !is_per_vertex) {
    variable.interpolation = {};
    variable.interpolation.insert(Interpolation::Flat);
  }
  Place place = new_variable(type, &variable);
  place.is_constant = !variable.is_output;
  module_.name(place.variable, (variable.is_output ? "out.var." : "in.var.") + written_semantic(variable));
  module_.decorate(place.variable, spv::DecorationLocation,
                   locations_[number].value_or(0) + (piece * ir::location_count(held)));
  if (variable.vulkan_index)
    module_.decorate(place.variable, spv::DecorationIndex, *variable.vulkan_index);
  if (has_minimum_precision(variable.type))
    module_.decorate(place.variable, spv::DecorationRelaxedPrecision);
  if (is_per_vertex) {
    module_.require(Capability::FragmentBarycentricKHR);
    module_.decorate(place.variable, spv::DecorationPerVertexKHR);
  }
  return place;
}

StageSlot EntryBuilder::declare_pieces(unsigned number) {
  const ir::StageVariable &variable = program_.interface.variables[number];
  Type piece = variable.type;
  while (has_pieces(piece))
    piece = ir::part_type(piece, 0);
  SmallVector<Place, 0> pieces;
  for (const unsigned i : seq(piece_count(variable.type)))
    module_.use(pieces.emplace_back(declare_located(number, piece, i)).variable);
  return {
      .place = pieces[0], .has_vertices = variable.vertex_count != 0 || per_vertex_.contains(number), .pieces = pieces};
}

/// Inline SPIR-V names a built-in by its number, which the SPIRVBuiltIn table may not have.
StageSlot EntryBuilder::declare_numbered(const ir::StageVariable &variable) {
  for (const SPIRVBuiltInInfo &row : rows<SPIRVBuiltIn>)
    if (static_cast<Word>(row.number) == *variable.vulkan_builtin_number) {
      module_.require(row.capabilities);
      add_modes(row.modes);
    }
  const bool is_bool = variable.type.form == Form::Scalar && variable.type.scalar == Scalar::Bool;
  const DataType *type = is_bool ? module_.plain_type(spv::OpTypeBool) : interface_type(module_, variable.type);
  return {declare_built_in(*variable.vulkan_builtin_number, type, &variable)};
}

StageSlot EntryBuilder::declare(unsigned number) {
  const ir::StageVariable &variable = program_.interface.variables[number];
  const SaveAndRestore origin(module_.origin, {nullptr, variable.location});
  if (variable.vulkan_builtin_number)
    return declare_numbered(variable);
  if (is_in_pieces(variable, options_))
    return declare_pieces(number);

  const bool has_vertices = variable.vertex_count != 0;
  const SPIRVSystemValueInfo *system = find_system_value(variable, entry_->stage, module_.version());
  const std::optional<SPIRVBuiltIn> built_in = built_in_of(variable);
  if (!variable.vulkan_builtin.empty() && !built_in)
    module_.report(SPIRVMessage::UnknownBuiltIn, variable.vulkan_builtin);
  else if (variable.system_value && !system)
    module_.report(SPIRVMessage::NoBuiltIn, variable.semantic, variable.is_output ? "output" : "input",
                   info(entry_->stage).name);
  if (!built_in || !check_built_in(module_, variable, *built_in, entry_->stage))
    return {declare_located(number, variable.type), has_vertices || per_vertex_.contains(number)};

  if (system) {
    module_.require(system->capabilities);
    add_modes(system->modes);
  }
  StageSlot slot{this->built_in(*built_in, &variable), has_vertices, built_in};
  if (info(*built_in).length != 0)
    slot.first_scalar = scalars_before(*built_in, variable, false);
  return slot;
}

StageSlot EntryBuilder::slot(unsigned number) {
  if (const auto known = slots_.find(number); known != slots_.end())
    return known->second;
  return slots_.try_emplace(number, declare(number)).first->second;
}

} // namespace bindery::spirv
