#include "directx/signature.hpp"

#include "directx/shader.hpp"

#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringMap.h>

using namespace llvm;

namespace bindery::directx {
namespace {

DXILSignature signature_holding(const ir::StageVariable &variable) {
  if (variable.rate != ir::Rate::PerVertex)
    return DXILSignature::Patch;
  return variable.is_output ? DXILSignature::Output : DXILSignature::Input;
}

/// Whether the rasterizer may come to interpolate what the signature holds.
bool is_between_stages(const ir::StageVariable &variable, Stage stage) {
  return variable.rate != ir::Rate::PerPatch && stage != (variable.is_output ? Stage::Pixel : Stage::Vertex);
}

DXILInterpolation interpolation_of(const Element &element, Stage stage) {
  const ir::StageVariable &variable = *element.variable;
  if (!is_between_stages(variable, stage) || (element.placement == DXILPlacement::Shadow && stage != Stage::Pixel))
    return DXILInterpolation::None;
  const Set<Interpolation> written = variable.interpolation;
  if (written.contains(Interpolation::Flat) || variable.rate == ir::Rate::PerPrimitive ||
      info(element.scalar).domain != Domain::Real)
    return DXILInterpolation::Constant;

  Set<Interpolation> modifiers;
  if (written.contains(Interpolation::NoPerspective) || element.is(SystemValue::Position))
    modifiers.insert(Interpolation::NoPerspective);
  if (written.contains(Interpolation::Sample))
    modifiers.insert(Interpolation::Sample);
  else if (written.contains(Interpolation::Centroid))
    modifiers.insert(Interpolation::Centroid);
  if (modifiers.empty())
    return DXILInterpolation::Linear;
  return find_if(rows<DXILInterpolation>, [&](const auto &row) { return row.modifiers.bits == modifiers.bits; })->id;
}

bool has_fixed_type(const Element &element) {
  using enum DXILPlacement;
  return !is_contained({Arbitrary, Target, Clip, Factor}, element.placement);
}

Element element_for(const ir::StageVariable &variable, DXILPlacement placement, Stage stage) {
  const Type *type = &variable.type;
  uint64_t rows = 1;
  for (; type->form == Form::Array; type = type->element)
    rows = std::min<uint64_t>(rows * type->length, UINT16_MAX);
  const bool is_transposed = type->form == Form::Matrix && type->orientation == Orientation::ColumnMajor;

  Element element{&variable, nullptr, placement, type->scalar};
  element.first_index = variable.semantic_index;
  element.rows = rows * (is_transposed ? type->columns : type->rows);
  element.columns = is_transposed ? type->rows : type->columns;
  if (placement != DXILPlacement::Arbitrary)
    element.semantic = &dxil(*variable.system_value);
  // A shader may declare a system value with fewer components, or as another integer.
  if (has_fixed_type(element)) {
    element.columns = std::max<unsigned>(element.columns, info(*variable.system_value).components);
    if (info(element.scalar).domain != Domain::Real)
      element.scalar = element.semantic->scalar;
  }
  element.interpolation = interpolation_of(element, stage);
  return element;
}

/// Each render target is an element of its own. Otherwise, in an array of structs, one element covers the same member
/// of all the structs.
void add(Element element, Signature &signature, ArrayRef<ir::StageVariable> variables) {
  if (const std::optional<uint32_t> first = element.variable->first_in_array;
      first && element.placement != DXILPlacement::Target) {
    Element &whole =
        *find_if(signature.elements, [&](const Element &one) { return one.variable == &variables[*first]; });
    whole.rows += element.rows;
    whole.later.push_back(element.variable);
    return;
  }
  const uint32_t count = element.placement == DXILPlacement::Target ? std::exchange(element.rows, 1) : 1;
  for (uint32_t i = 0; i < count; ++i, ++element.first_index)
    signature.elements.push_back(element);
}

bool has_fitting_type(const Element &element) {
  if (info(element.scalar).bits == 64)
    return false;
  if (!element.semantic || element.placement == DXILPlacement::Target)
    return true;
  const SystemValueInfo &value = info(element.semantic->value);
  if ((value.domain == Domain::Real) != (info(element.scalar).domain == Domain::Real))
    return false;
  if (!has_fixed_type(element))
    return element.placement == DXILPlacement::Clip || element.columns == 1;
  return element.rows == 1 && element.columns == static_cast<unsigned>(value.components);
}

/// The indices of tessellation factors come from their array alone.
bool has_fitting_index(const Element &element) {
  if (!element.semantic || element.placement == DXILPlacement::Target)
    return true;
  const int last = element.placement == DXILPlacement::Factor ? 0 : info(element.semantic->value).last_index;
  return element.first_index <= static_cast<unsigned>(last);
}

bool is_normalized(const Type &type) {
  return type.element ? is_normalized(*type.element) : type.normalization.has_value();
}

void check_elements(const Signature &signature, Shader &shader) {
  StringMap<std::set<std::pair<uint32_t, uint32_t>>> taken;
  for (const Element &element : signature.elements) {
    const ir::StageVariable &variable = *element.variable;
    if (!has_fitting_type(element))
      shader.error(variable.location, DirectXMessage::SemanticType, element.name());
    if (is_normalized(variable.type) && !element.semantic)
      shader.error(variable.location, DirectXMessage::NormalizedElement, element.name());
    if (!has_fitting_index(element))
      shader.error(variable.location, DirectXMessage::SemanticIndex, element.name(), element.first_index);
    shader.require(DXILLimit::SemanticLength, element.name().size(), variable.location);
    if (!shader.require(DXILLimit::SignatureRows, element.rows, variable.location))
      continue;
    auto &indices = taken[element.name().upper()];
    for (const uint32_t index : element.semantic_indices())
      if (!indices.emplace(variable.stream, index).second)
        shader.error(variable.location, DirectXMessage::OverlappingSemantics, element.name(), index);
  }
}

} // namespace

std::vector<uint32_t> Element::semantic_indices() const {
  const uint32_t each = rows / (1 + later.size());
  std::vector<uint32_t> indices;
  for (const uint32_t row : seq(rows))
    indices.push_back((row < each ? first_index : later[(row / each) - 1]->semantic_index) + (row % each));
  return indices;
}

std::optional<uint32_t> Element::first_row_of(const ir::StageVariable &part) const {
  if (&part == variable)
    return 0;
  const auto *found = llvm::find(later, &part);
  if (found == later.end())
    return std::nullopt;
  return (1 + (found - later.begin())) * (rows / (1 + later.size()));
}

const Element *Signature::find(SystemValue value) const {
  const auto found = find_if(elements, [&](const Element &element) { return element.is(value); });
  return found == elements.end() ? nullptr : &*found;
}

unsigned Signature::components(unsigned stream) const {
  unsigned end = 0;
  for (const Element &element : elements)
    if (element.is_packed() && element.variable->stream == stream)
      end = std::max(end, element.component(element.rows - 1, element.columns));
  return end;
}

DXILPlacement placement_of(const ir::StageVariable &variable, Stage stage) {
  if (!variable.system_value)
    return DXILPlacement::Arbitrary;
  const DXILSemanticInfo &semantic = dxil(*variable.system_value);
  DXILPlacement placement = semantic.placement;
  for (const DXILException &exception : semantic.exceptions)
    if (exception.stage == stage && exception.is_output == variable.is_output)
      placement = exception.placement;
  const bool is_of_vertex = placement == DXILPlacement::System || placement == DXILPlacement::Clip;
  return is_of_vertex && variable.rate == ir::Rate::PerPatch ? DXILPlacement::Arbitrary : placement;
}

Signatures build_signatures(const ir::EntryPoint &entry, Shader &shader) {
  Signatures signatures;
  for (const ir::StageVariable &variable : shader.program.interface.variables) {
    if (variable.entry_point != entry.function)
      continue;
    if (const DXILPlacement placement = placement_of(variable, entry.stage); placement != DXILPlacement::Absent)
      add(element_for(variable, placement, entry.stage), signatures[signature_holding(variable)],
          shader.program.interface.variables);
  }
  for (const DXILSignatureInfo &which : rows<DXILSignature>) {
    check_elements(signatures[which.id], shader);
    if (!shader.diagnostics.has_errors())
      pack(signatures[which.id], entry.stage == Stage::Vertex && which.id == DXILSignature::Input, shader);
  }
  return signatures;
}

} // namespace bindery::directx
