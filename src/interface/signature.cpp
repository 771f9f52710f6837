#include "interface/signature.hpp"

#include "interface/decorations.hpp"
#include "ir/locations.hpp"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace bindery::interface {
namespace {

constexpr size_t variable_limit = 4096;
/// The greatest semantic index. It leaves room in 32 bits for the further indices that a matrix or an array takes.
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

/// Returns the name of the system value that -Gec takes a semantic for, or else the semantic.
StringRef modern_semantic(const Reader &reader, StringRef semantic, bool is_output) {
  for (const LegacySemanticInfo &row : rows<LegacySemantic>)
    if (reader.options.backward_compatible && row.stage == reader.stage.id && row.is_output == is_output &&
        semantic.equals_insensitive(row.name))
      return info(row.system_value).name;
  return semantic;
}

/// What a member takes from the parameter or the member around it. The counters go on from one member to the next.
struct Inherited {
  llvm::StringRef semantic;
  std::optional<std::uint32_t> written_index;
  std::uint32_t *next_index = nullptr;
  std::uint32_t *next_location = nullptr;
  Set<Interpolation> interpolation;
  bool is_precise = false;
  Location location = 0;
};

/// Whether the two leaves have one type in the IR, which knows no signs.
bool have_same_values(const Type &a, const Type &b, Target target) {
  if (a.form == Form::Array || b.form == Form::Array)
    return a.form == b.form && a.length == b.length && have_same_values(*a.element, *b.element, target);
  const auto key = [&](const Type &type) {
    const ScalarInfo &scalar = info(type.scalar);
    return std::tuple(type.form == Form::Matrix, type.rows, type.columns, scalar.domain == Domain::Real,
                      ir::value_bits(type.scalar, target));
  };
  return key(a) == key(b);
}

void check_system_value(Reader &reader, const ir::StageVariable &variable, SourceType type) {
  const SystemValueInfo &row = info(*variable.system_value);
  const Options &options = reader.options;
  const SourceType leaf = type->innermost();
  const bool is_target = row.id == SystemValue::Target;
  const bool fits_domain = is_target || leaf->number.is_real() == (row.domain == Domain::Real);
  const std::uint64_t components = is_target ? leaf->columns : type->scalar_count;
  const std::uint64_t last_index = variable.semantic_index + (row.last_index == 0 ? 0 : rows_of(type) - 1);

  if (!(variable.is_output ? row.outputs : row.inputs).contains(reader.stage.id))
    reader.report(variable.location, Message::MisplacedSystemValue, row.name, variable.is_output ? "output" : "input",
                  reader.stage.name);
  else if (!fits_domain || components > static_cast<std::uint64_t>(row.components) || leaf->is(Category::Matrix) ||
           info(leaf->number.scalar).bits == 64 ||
           (row.last_index == 0 && type->is(Category::Array) && row.id != SystemValue::Coverage))
    reader.report(variable.location, Message::BadSystemValueType, row.name, type);
  else if (last_index > static_cast<std::uint64_t>(row.last_index) &&
           !(reader.stage.id == Stage::Vertex && !variable.is_output))
    reader.report(variable.location, Message::BadSemanticIndex, row.name, row.last_index);
  else if (options.target == Target::DirectX && options.shader_model < row.first_model)
    reader.report(variable.location, Message::SystemValueNeedsModel, row.name, row.first_model % 10);
}

void check_semantic(Reader &reader, const ir::StageVariable &variable, SourceType type) {
  if (variable.system_value)
    check_system_value(reader, variable, type);
  else if (variable.semantic.starts_with_insensitive("SV_"))
    reader.report(variable.location, Message::UnknownSystemValue, variable.semantic);
  else if (variable.semantic.empty() && variable.vulkan_builtin.empty())
    reader.report(variable.location, Message::MissingSemantic, variable.name);
  else if (reader.stage.has_thread_group && !variable.is_output && variable.vulkan_builtin.empty())
    reader.report(variable.location, Message::MisplacedSystemValue, variable.semantic, "input", reader.stage.name);
}

void check_rate(Reader &reader, const ir::StageVariable &variable, const Crossing &crossing) {
  const SystemValueInfo *row = variable.system_value ? &info(*variable.system_value) : nullptr;
  const bool takes_only_vertices = reader.stage.id == Stage::Geometry || reader.stage.id == Stage::Hull;
  if (row ? !(variable.is_output ? row->outputs : row->inputs).contains(reader.stage.id) : variable.semantic.empty())
    return;
  if (takes_only_vertices && !variable.is_output && crossing.vertex_count == 0 && !(row && row->of_invocation) &&
      variable.vulkan_builtin.empty())
    reader.report(variable.location, Message::NotPerVertex, variable.semantic, reader.stage.name);
  if (!row)
    return;
  if (reader.stage.id == Stage::Mesh && variable.is_output &&
      row->of_primitive != (variable.rate == ir::Rate::PerPrimitive))
    reader.report(variable.location, Message::WrongRate, row->name, row->of_primitive ? "vertex" : "primitive");
  else if (row->of_patch && variable.rate != ir::Rate::PerPatch)
    reader.report(variable.location, Message::WrongRate, row->name, "control point");
  else if (row->id == SystemValue::OutputControlPointID && crossing.is_in_patch_function)
    reader.report(variable.location, Message::WrongRate, row->name, "patch");
}

/// Adds a stage variable to the interface, or reuses the same one if it is there already.
VariableTree enter(Reader &reader, const ir::StageVariable &variable, SourceType type, const Crossing &crossing) {
  std::vector<ir::StageVariable> &all = reader.variables;
  const std::string key = join_items(" ", utostr(variable.is_output), utostr(variable.stream),
                                     utostr(variable.rate == ir::Rate::PerPatch), variable.semantic.upper(), "");
  // Vulkan links by location, so there the further indices of a matrix or an array are free if it has one.
  const bool takes_one = variable.system_value || variable.vulkan_location;
  const std::uint64_t count =
      variable.semantic.empty() ? 0 : std::min<std::uint64_t>(rows_of(type), takes_one ? 1 : variable_limit);
  for (std::uint32_t row = 0; row < count; ++row) {
    const auto [entry, is_new] =
        reader.taken_semantics.try_emplace(key + utostr(variable.semantic_index + row), all.size());
    if (is_new && crossing.is_in_patch_function && variable.is_output) {
      reader.report(variable.location, Message::NotAControlPointOutput, variable.semantic, variable.semantic_index);
      break;
    }
    if (is_new)
      continue;
    const ir::StageVariable &earlier = all[entry->second];
    const bool is_same = earlier.semantic_index == variable.semantic_index &&
                         earlier.vertex_count == variable.vertex_count &&
                         have_same_values(earlier.type, variable.type, reader.options.target);
    const bool is_system_input = variable.system_value && !variable.is_output;
    if (is_same && (crossing.is_in_patch_function ||
                    (is_system_input && earlier.interpolation.bits == variable.interpolation.bits)))
      return {entry->second, earlier.vertex_count != 0};
    // A system value such as a thread ID may be declared a second time with another type.
    if (is_system_input && reader.stage.has_thread_group)
      break;
    reader.report(variable.location, Message::DuplicateSemantic, variable.semantic, variable.semantic_index + row);
    break;
  }
  all.push_back(variable);
  return {static_cast<unsigned>(all.size() - 1), variable.vertex_count != 0};
}

VariableTree add_leaf(Reader &reader, const sema::Declared &declared, SourceType type, const Crossing &crossing,
                      const Inherited &inherited) {
  ir::StageVariable variable;
  variable.is_output = crossing.is_output;
  variable.name = declared.name;
  variable.semantic = modern_semantic(reader, inherited.semantic, crossing.is_output);
  variable.written_index = inherited.written_index;
  variable.system_value = crossing.system_value ? crossing.system_value : system_value_named(variable.semantic);
  variable.type = reader.program.types.describe(type);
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
  variable.decorations = decorations_of(declared.attributes);

  check_semantic(reader, variable, type);
  check_rate(reader, variable, crossing);
  return enter(reader, variable, type, crossing);
}

Set<Interpolation> interpolation_of(Reader &reader, const sema::Declared &declared, SourceType type,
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
    reader.report(declared.location, Message::FlatAndInterpolated);
  else if (interpolates && reader.stage.id == Stage::Pixel && !crossing.is_output && leaf->is_numeric() &&
           !leaf->number.is_real())
    reader.report(declared.location, Message::InterpolatedInteger, type);
  return written;
}

VariableTree add(Reader &reader, const sema::Declared &declared, SourceType type, const Crossing &crossing,
                 Inherited inherited);

VariableTree add_parts(Reader &reader, const sema::Declared &declared, SourceType type, const Crossing &crossing,
                       const Inherited &inherited) {
  if (type->has_objects)
    reader.give_up(declared.location, Message::BadEntryParameter, reader.stage.name);
  if (reader.variables.size() > variable_limit * reader.program.entry_points.size())
    reader.give_up(declared.location, Message::TooManyVariables, variable_limit);
  if (reader.has_given_up || type->scalar_count == 0)
    return {};
  if (type->innermost()->is_numeric())
    return add_leaf(reader, declared, type, crossing, inherited);

  SmallVector<VariableTree> parts;
  if (type->is(Category::Struct)) {
    for (const sema::Field &member : type->record->fields)
      if (member.slot == parts.size())
        parts.push_back(add(reader, member, type->record->slots[member.slot].type, crossing, inherited));
  } else {
    std::vector<ir::StageVariable> &all = reader.variables;
    const size_t first = all.size();
    while (parts.size() < type->length && !reader.has_given_up)
      parts.push_back(add_parts(reader, declared, type->element, crossing, inherited));
    const size_t each = (all.size() - first) / type->length;
    for (size_t i = first + each; i < all.size() && first + (each * type->length) == all.size(); ++i)
      all[i].first_in_array = all[i - each].first_in_array.value_or(i - each);
  }
  return {.parts = reader.arena.copy(parts)};
}

VariableTree add(Reader &reader, const sema::Declared &declared, SourceType type, const Crossing &crossing,
                 Inherited inherited) {
  std::uint32_t next_index = 0, next_location = 0;
  // A semantic on the enclosing parameter or member overrides those on the members inside it.
  if (const StringRef written = declared.annotations.semantic; inherited.semantic.empty() && !written.empty()) {
    inherited.semantic = written.rtrim("0123456789");
    inherited.location = declared.annotations.semantic_location;
    if (const StringRef digits = written.drop_front(inherited.semantic.size()); !digits.empty()) {
      if (digits.getAsInteger(10, next_index) || next_index > greatest_index)
        reader.give_up(inherited.location, Message::BadSemanticIndex, inherited.semantic, greatest_index);
      inherited.written_index = next_index;
    }
    inherited.next_index = &next_index;
  }
  if (const std::optional<std::uint32_t> location = declared.attributes.count(AttributeKind::Location)) {
    next_location = *location;
    inherited.next_location = &next_location;
  }
  if (const Set<Interpolation> own = interpolation_of(reader, declared, type, crossing); !own.empty())
    inherited.interpolation = own;
  inherited.is_precise |= declared.has(Modifier::Precise);
  if (!declared.attributes.empty())
    reader.function->attributes.push_back(declared.attributes);
  return add_parts(reader, declared, type, crossing, inherited);
}

} // namespace

const VariableTree *add_variables(Reader &reader, const sema::Declared &declared, SourceType type,
                                  const Crossing &crossing) {
  return reader.arena.make(add(reader, declared, type, crossing, {}));
}

} // namespace bindery::interface
