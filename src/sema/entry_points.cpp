#include "sema/entry_points.hpp"

#include "sema/declarations.hpp"
#include "sema/features.hpp"

#include <bindery/generated/interface_messages_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

namespace bindery::sema {
namespace {

bool looks_like_entry_point(const Function &function) {
  const auto has_semantic = [](const Declared *declared) {
    const Record *record = declared->type->is(Category::Struct) ? declared->type->record : nullptr;
    return !declared->annotations.semantic.empty() ||
           (record && !record->fields.empty() && !record->fields.back().annotations.semantic.empty());
  };
  return has_semantic(&function) || llvm::any_of(function.parameters, has_semantic) ||
         function.attributes.has(AttributeKind::Shader) || function.attributes.has(AttributeKind::NumThreads);
}

/// Suggests the function with the nearest name, and for an entry point also those that could be one.
void suggest_functions(Analyzer &analyzer, StringRef name, Location location, bool is_entry_point) {
  constexpr size_t most_shown = 16;
  std::vector<StringRef> names;
  std::vector<const Function *> possible;
  for (const Function &function : analyzer.program.functions) {
    if (!function.body || function.owner || function.origin)
      continue;
    names.push_back(function.name);
    if (is_entry_point && looks_like_entry_point(function))
      possible.push_back(&function);
  }
  suggest(analyzer, location, name, names);
  // Entry points tend to come last, after the helpers that take their structs.
  for (const Function *function : ArrayRef(possible).take_back(most_shown))
    analyzer.diagnostics.report(function->location, InterfaceMessage::PossibleEntryPoint, function->name);
}

const Function *only_definition(Analyzer &analyzer, StringRef name, Location location, Message if_missing) {
  const Function *found = nullptr;
  analyzer.effort.add_lookups(analyzer.program.functions.size());
  for (const Function &function : analyzer.program.functions) {
    if (function.name != name || !function.body || function.owner || function.origin)
      continue;
    // Of several patch constant functions, DXC takes the last.
    if (found && if_missing == Message::NoEntryPoint) {
      analyzer.report(function.location, Message::OverloadedEntryPoint, name);
      analyzer.report(found->location, Message::PreviousDeclaration);
      return nullptr;
    }
    found = &function;
  }
  if (!found) {
    analyzer.report(location, if_missing, name);
    suggest_functions(analyzer, name, location, if_missing == Message::NoEntryPoint);
  }
  return found;
}

std::optional<Stage> marked_stage(Analyzer &analyzer, const Function &function) {
  const Attribute *shader = function.attributes.find(AttributeKind::Shader);
  const std::optional<Stage> stage = shader ? named<Stage>(shader->text) : std::nullopt;
  if (shader && !stage)
    analyzer.report(shader->location, Message::UnknownStage, shader->text);
  return stage;
}

/// In a DXIL library, DXC takes a function with one of these attributes for a shader, even without `[shader]`.
std::optional<Stage> implied_stage(const Analyzer &analyzer, const Function &function) {
  if (analyzer.options.target != Target::DirectX || function.has(Modifier::Static))
    return std::nullopt;
  for (const auto &[attribute, stage] : {std::pair{AttributeKind::MaxVertexCount, Stage::Geometry},
                                         {AttributeKind::PatchConstantFunction, Stage::Hull},
                                         {AttributeKind::Domain, Stage::Domain},
                                         {AttributeKind::ClipPlanes, Stage::Vertex},
                                         {AttributeKind::EarlyDepthStencil, Stage::Pixel}})
    if (function.attributes.has(attribute))
      return stage;
  return std::nullopt;
}

void add_entry_point(Analyzer &analyzer, const Function &function, Stage stage) {
  const Function *patch_function = nullptr;
  if (const Attribute *name = function.attributes.find(AttributeKind::PatchConstantFunction);
      name && stage == Stage::Hull)
    patch_function = only_definition(analyzer, name->text, name->location, Message::NoPatchFunction);
  for (const Function *checked : {&function, patch_function}) {
    if (!checked)
      continue;
    require_short_vectors(analyzer, checked->type, "the result of a shader", checked->location);
    for (const Variable *parameter : checked->parameters)
      require_short_vectors(analyzer, parameter->type, "a parameter of a shader", parameter->location);
  }
  analyzer.program.entry_points.push_back({&function, stage, patch_function});
}

} // namespace

void find_entry_points(Analyzer &analyzer) {
  if (analyzer.options.stage) {
    const Function *function =
        only_definition(analyzer, analyzer.options.entry_point, analyzer.start_of_file, Message::NoEntryPoint);
    if (const auto marked = function ? marked_stage(analyzer, *function) : std::nullopt;
        marked && marked != analyzer.options.stage)
      analyzer.report(function->location, Message::StageAgainstProfile, function->name, info(*marked).name,
                      info(*analyzer.options.stage).name);
    else if (function)
      add_entry_point(analyzer, *function, *analyzer.options.stage);
    return;
  }
  llvm::erase_if(analyzer.program.library_functions, [&](const Function *function) {
    const std::optional<Stage> stage = function->attributes.has(AttributeKind::Shader)
                                           ? marked_stage(analyzer, *function)
                                           : implied_stage(analyzer, *function);
    if (stage && analyzer.errors == 0 && Step(analyzer, function->location) &&
        only_definition(analyzer, function->name, function->location, Message::NoEntryPoint))
      add_entry_point(analyzer, *function, *stage);
    return stage.has_value();
  });
}

} // namespace bindery::sema
