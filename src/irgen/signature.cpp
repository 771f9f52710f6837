#include "irgen/signature.hpp"

#include "ir/locations.hpp"

#include <bindery/generated/language_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::irgen {
namespace {

constexpr size_t variable_limit = 4096;
/// It leaves room to number the rows that follow.
constexpr std::uint32_t greatest_index = INT32_MAX;

/// How many semantic indices a leaf takes.
std::uint64_t rows_of(SourceType type) {
  if (type->is(Category::Array))
    return type->length * rows_of(type->element);
  if (!type->is(Category::Matrix))
    return 1;
  return type->orientation == Orientation::RowMajor ? type->rows : type->columns;
}

std::optional<SystemValue> system_value_named(StringRef semantic) {
  for (const SystemValueInfo &row : rows<SystemValue>)
    if (semantic.starts_with_insensitive("SV_") && semantic.equals_insensitive(row.name))
      return row.id;
  return std::nullopt;
}

} // namespace

const NumberTree *Signature::add(const sema::Declared &declared, SourceType type, Crossing crossing) {
  return generator_.arena_.make(add(declared, type, crossing, {}));
}

NumberTree Signature::add(const sema::Declared &declared, SourceType type, const Crossing &crossing,
                          Inherited inherited) {
  std::uint32_t next_index = 0, next_location = 0;
  // The outermost semantic counts.
  if (const StringRef written = declared.annotations.semantic; inherited.semantic.empty() && !written.empty()) {
    inherited.semantic = written.rtrim("0123456789");
    inherited.location = declared.annotations.semantic_location;
    if (const StringRef digits = written.drop_front(inherited.semantic.size()); !digits.empty()) {
      if (digits.getAsInteger(10, next_index) || next_index > greatest_index)
        generator_.give_up(inherited.location, Message::BadSemanticIndex, inherited.semantic, greatest_index);
      inherited.written_index = next_index;
    }
    inherited.next_index = &next_index;
  }
  if (const std::optional<std::uint32_t> location = declared.attributes.count(AttributeKind::Location)) {
    next_location = *location;
    inherited.next_location = &next_location;
  }
  if (const Set<Interpolation> own = interpolation_of(declared, type, crossing); !own.empty())
    inherited.interpolation = own;
  inherited.is_precise |= declared.has(Modifier::Precise);
  generator_.note_requirements(declared.attributes);
  return add_parts(declared, type, crossing, inherited);
}

Set<Interpolation> Signature::interpolation_of(const sema::Declared &declared, SourceType type,
                                               const Crossing &crossing) {
  Set<Interpolation> written;
  bool interpolates = false;
  for (const ModifierInfo &row : rows<Modifier>)
    if (row.interpolation && declared.has(row.id)) {
      written.insert(*row.interpolation);
      interpolates |= *row.interpolation != Interpolation::Flat;
    }
  const SourceType leaf = type->innermost();
  if (interpolates && written.contains(Interpolation::Flat))
    generator_.report(declared.location, Message::FlatAndInterpolated);
  else if (interpolates && stage_ == Stage::Pixel && !crossing.is_output && leaf->is_numeric() &&
           !leaf->number.is_real())
    generator_.report(declared.location, Message::InterpolatedInteger, type);
  return written;
}

NumberTree Signature::add_parts(const sema::Declared &declared, SourceType type, const Crossing &crossing,
                                const Inherited &inherited) {
  if (type->has_objects)
    generator_.give_up(declared.location, Message::BadEntryParameter, info(stage_).name);
  if (generator_.interface_.variables.size() > variable_limit * generator_.program_.entry_points.size())
    generator_.give_up(declared.location, Message::TooManyVariables, variable_limit);
  if (generator_.has_failed_ || type->scalar_count == 0)
    return {};
  if (type->innermost()->is_numeric())
    return add_leaf(declared, type, crossing, inherited);

  SmallVector<NumberTree> parts;
  if (type->is(Category::Struct)) {
    for (const sema::Field &member : type->record->fields)
      if (member.slot == parts.size())
        parts.push_back(add(member, member.type, crossing, inherited));
  } else {
    std::vector<ir::StageVariable> &all = generator_.interface_.variables;
    const size_t first = all.size();
    while (parts.size() < type->length && !generator_.has_failed_)
      parts.push_back(add_parts(declared, type->element, crossing, inherited));
    const size_t each = (all.size() - first) / type->length;
    for (size_t i = first + each; i < all.size() && first + (each * type->length) == all.size(); ++i)
      all[i].first_in_array = all[i - each].first_in_array.value_or(i - each);
  }
  return {.parts = generator_.arena_.copy(parts)};
}

NumberTree Signature::add_leaf(const sema::Declared &declared, SourceType type, const Crossing &crossing,
                               const Inherited &inherited) {
  ir::StageVariable variable;
  variable.entry_point = &entry_point_;
  variable.is_output = crossing.is_output;
  variable.name = declared.name;
  variable.semantic = inherited.semantic;
  variable.written_index = inherited.written_index;
  variable.system_value = crossing.system_value ? crossing.system_value : system_value_named(inherited.semantic);
  variable.type = generator_.types_.describe(type);
  variable.stream = crossing.stream;
  variable.interpolation = inherited.interpolation;
  variable.is_precise = inherited.is_precise;
  variable.location = inherited.location ? inherited.location : declared.location;
  if (!variable.system_value || !info(*variable.system_value).of_invocation || crossing.is_output) {
    variable.vertex_count = crossing.vertex_count;
    variable.rate = crossing.rate;
  }
  if (inherited.next_index)
    variable.semantic_index = std::exchange(*inherited.next_index, *inherited.next_index + rows_of(type));
  if (inherited.next_location)
    variable.vulkan_location =
        std::exchange(*inherited.next_location, *inherited.next_location + ir::location_count(variable.type));
  variable.vulkan_index = declared.attributes.count(AttributeKind::Index);
  for (const sema::Attribute &attribute : declared.attributes)
    if (attribute.kind == AttributeKind::BuiltIn)
      variable.vulkan_builtin = attribute.text;
    else if (attribute.kind == AttributeKind::Decorate)
      variable.decorations.push_back({attribute.counts[0], attribute.counts.drop_front().vec()});

  check_semantic(variable, type);
  check_rate(variable, crossing);
  return enter(variable, type, crossing);
}

/// Lists the variable, unless it is one that is there already.
NumberTree Signature::enter(const ir::StageVariable &variable, SourceType type, const Crossing &crossing) {
  std::vector<ir::StageVariable> &all = generator_.interface_.variables;
  const std::string key = join_items(" ", utostr(variable.is_output), utostr(variable.stream),
                                     utostr(variable.rate == ir::Rate::PerPatch), variable.semantic.upper(), "");
  const std::uint64_t count = variable.semantic.empty()
                                  ? 0
                                  : std::min<std::uint64_t>(rows_of(type), variable.system_value ? 1 : variable_limit);
  for (std::uint32_t row = 0; row < count; ++row) {
    const auto [entry, is_new] = taken_.try_emplace(key + utostr(variable.semantic_index + row), all.size());
    if (is_new && crossing.is_in_patch_function && variable.is_output) {
      generator_.report(variable.location, Message::NotAControlPointOutput, variable.semantic, variable.semantic_index);
      break;
    }
    if (is_new)
      continue;
    const ir::StageVariable &earlier = all[entry->second];
    const Target target = generator_.options_.target;
    const bool is_same = earlier.semantic_index == variable.semantic_index &&
                         earlier.vertex_count == variable.vertex_count &&
                         ir::value_type(generator_.context_, earlier.type, target) == generator_.llvm_type(type);
    const bool is_system_input = variable.system_value && !variable.is_output;
    if (is_same && (crossing.is_in_patch_function ||
                    (is_system_input && earlier.interpolation.bits == variable.interpolation.bits)))
      return {entry->second, earlier.vertex_count != 0};
    // A thread's number may be asked for again with another type.
    if (is_system_input && info(stage_).has_thread_group)
      break;
    generator_.report(variable.location, Message::DuplicateSemantic, variable.semantic, variable.semantic_index + row);
    break;
  }
  all.push_back(variable);
  return {static_cast<unsigned>(all.size() - 1), variable.vertex_count != 0};
}

void Signature::check_semantic(const ir::StageVariable &variable, SourceType type) {
  if (variable.system_value)
    check_system_value(variable, type);
  else if (variable.semantic.starts_with_insensitive("SV_"))
    generator_.report(variable.location, Message::UnknownSystemValue, variable.semantic);
  else if (variable.semantic.empty() && variable.vulkan_builtin.empty())
    generator_.report(variable.location, Message::MissingSemantic, variable.name);
  else if (info(stage_).has_thread_group && !variable.is_output && variable.vulkan_builtin.empty())
    generator_.report(variable.location, Message::MisplacedSystemValue, variable.semantic, "input", info(stage_).name);
}

void Signature::check_rate(const ir::StageVariable &variable, const Crossing &crossing) {
  const SystemValueInfo *row = variable.system_value ? &info(*variable.system_value) : nullptr;
  const bool takes_only_vertices = stage_ == Stage::Geometry || stage_ == Stage::Hull;
  if (row ? !(variable.is_output ? row->outputs : row->inputs).contains(stage_) : variable.semantic.empty())
    return;
  if (takes_only_vertices && !variable.is_output && crossing.vertex_count == 0 && !(row && row->of_invocation) &&
      variable.vulkan_builtin.empty())
    generator_.report(variable.location, Message::NotPerVertex, variable.semantic, info(stage_).name);
  if (!row)
    return;
  if (stage_ == Stage::Mesh && variable.is_output && row->of_primitive != (variable.rate == ir::Rate::PerPrimitive))
    generator_.report(variable.location, Message::WrongRate, row->name, row->of_primitive ? "vertex" : "primitive");
  else if (row->of_patch && variable.rate != ir::Rate::PerPatch)
    generator_.report(variable.location, Message::WrongRate, row->name, "control point");
  else if (row->id == SystemValue::OutputControlPointID && crossing.is_in_patch_function)
    generator_.report(variable.location, Message::WrongRate, row->name, "patch");
}

void Signature::check_system_value(const ir::StageVariable &variable, SourceType type) {
  const SystemValueInfo &row = info(*variable.system_value);
  const Options &options = generator_.options_;
  const SourceType leaf = type->innermost();
  const bool is_target = row.id == SystemValue::Target;
  const bool fits_domain = is_target || leaf->number.is_real() == (row.domain == Domain::Real);
  const std::uint64_t components = is_target ? leaf->columns : type->scalar_count;
  const std::uint64_t last_index = variable.semantic_index + (row.last_index == 0 ? 0 : rows_of(type) - 1);

  if (!(variable.is_output ? row.outputs : row.inputs).contains(stage_))
    generator_.report(variable.location, Message::MisplacedSystemValue, row.name,
                      variable.is_output ? "output" : "input", info(stage_).name);
  else if (!fits_domain || components > static_cast<std::uint64_t>(row.components) || leaf->is(Category::Matrix) ||
           info(leaf->number.scalar).bits == 64 ||
           (row.last_index == 0 && type->is(Category::Array) && row.id != SystemValue::Coverage))
    generator_.report(variable.location, Message::BadSystemValueType, row.name, type);
  else if (last_index > static_cast<std::uint64_t>(row.last_index) && !(stage_ == Stage::Vertex && !variable.is_output))
    generator_.report(variable.location, Message::BadSemanticIndex, row.name, row.last_index);
  else if (options.target == Target::DirectX && options.shader_model < row.first_model)
    generator_.report(variable.location, Message::SystemValueNeedsModel, row.name, row.first_model % 10);
}

} // namespace bindery::irgen
