// Which functions are entry points.
#include "sema/analyzer.hpp"

#include <bindery/generated/stages_rows.hpp>

namespace bindery::sema {

const Function *Analyzer::only_definition(StringRef name, Location location, Message if_missing) {
  const Function *found = nullptr;
  effort_.add_lookups(program_.functions.size());
  for (const Function &function : program_.functions) {
    if (function.name != name || !function.body || function.owner || function.origin)
      continue;
    // Of several patch constant functions, DXC takes the last.
    if (found && if_missing == Message::NoEntryPoint) {
      report(function.location, Message::OverloadedEntryPoint, name);
      report(found->location, Message::PreviousDeclaration);
      return nullptr;
    }
    found = &function;
  }
  if (!found)
    report(location, if_missing, name);
  return found;
}

std::optional<Stage> Analyzer::marked_stage(const Function &function) {
  const Attribute *shader = function.attributes.find(AttributeKind::Shader);
  const std::optional<Stage> stage = shader ? named<Stage>(shader->text) : std::nullopt;
  if (shader && !stage)
    report(shader->location, Message::UnknownStage, shader->text);
  return stage;
}

void Analyzer::find_entry_points() {
  if (options_.stage) {
    const Function *function = only_definition(options_.entry_point, start_of_file_, Message::NoEntryPoint);
    if (const auto marked = function ? marked_stage(*function) : std::nullopt; marked && marked != options_.stage)
      report(function->location, Message::StageAgainstProfile, function->name, info(*marked).name,
             info(*options_.stage).name);
    else if (function)
      add_entry_point(*function, *options_.stage);
    return;
  }
  llvm::erase_if(program_.library_functions, [&](const Function *function) {
    const std::optional<Stage> stage = marked_stage(*function);
    if (stage && errors_ == 0 && Step(*this, function->location) &&
        only_definition(function->name, function->location, Message::NoEntryPoint))
      add_entry_point(*function, *stage);
    return stage.has_value();
  });
}

void Analyzer::add_entry_point(const Function &function, Stage stage) {
  const Function *patch_function = nullptr;
  if (const Attribute *name = function.attributes.find(AttributeKind::PatchConstantFunction);
      name && stage == Stage::Hull)
    patch_function = only_definition(name->text, name->location, Message::NoPatchFunction);
  program_.entry_points.push_back({&function, stage, patch_function});
}

} // namespace bindery::sema
