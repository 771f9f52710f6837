#include "sema/analyzer.hpp"

#include "sema/functions.hpp"

namespace bindery::sema {

void Analyzer::note_error() {
  if (context.function)
    broken_functions.insert(context.function);
  else
    has_broken_declarations = true;
  // A template that uses itself would repeat one place hundreds of times.
  llvm::SmallDenseSet<Location> shown;
  for (const TemplateUse *use = context.use; use; use = use->outer)
    if (shown.insert(use->location).second)
      diagnostics.report(use->location, Message::InInstantiation,
                         use->function ? spelling(use->function) : use->name.str());
}

void Analyzer::note_use(Location location, StringRef name, const Function *function) {
  context.use = arena.make(TemplateUse{location, name, function, context.use});
}

void Analyzer::give_up(Location location, Message message, unsigned limit) {
  if (!std::exchange(has_given_up, true))
    diagnostics.report(location != 0 ? location : start_of_file, message, limit);
  ++errors;
}

bool Analyzer::try_sfinae(llvm::function_ref<void()> work) {
  const auto outer = enter(context);
  context.is_sfinae = true;
  const llvm::SaveAndRestore own_errors(errors, 0U);
  work();
  return errors == 0;
}

Step::Step(Analyzer &analyzer, Location location) : analyzer_(analyzer) {
  constexpr unsigned depth_limit = 16'384;
  analyzer.effort.add_node();
  if (++analyzer.depth > depth_limit)
    analyzer.give_up(location, Message::NestedTooDeep, depth_limit);
  else if (analyzer.effort.is_spent() || analyzer.has_given_up)
    analyzer.give_up(location, Message::TooMuchCode, Effort::most_nodes);
}

} // namespace bindery::sema
