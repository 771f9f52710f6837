#include "sema/sema.hpp"

#include "sema/declarations.hpp"
#include "sema/differences.hpp"
#include "sema/entry_points.hpp"
#include "sema/exports.hpp"
#include "sema/features.hpp"
#include "sema/functions.hpp"

namespace bindery::sema {
namespace {

/// A call of such a function has no type, though it causes no error of its own.
bool has_broken_signature(const Function &function) {
  const auto is_broken = [](const Declared *declared) { return declared->type->innermost()->is(Category::Error); };
  return is_broken(&function) || llvm::any_of(function.parameters, is_broken);
}

Soundness remove_broken_bodies(Analyzer &analyzer) {
  const Program &program = analyzer.program;
  Soundness result{.has_interface = true, .broken_functions = {}};
  for (Function *function : analyzer.broken_functions) {
    function->body = nullptr;
    result.broken_functions.push_back(function->name);
  }
  const auto is_whole = [](const EntryPoint &entry) {
    return entry.function->body && (!entry.patch_constant_function || entry.patch_constant_function->body);
  };
  result.has_code = !analyzer.options.front_end_only && llvm::all_of(program.entry_points, is_whole) &&
                    llvm::all_of(program.exports, [](const Export &offered) { return offered.function->body; });
  return result;
}

} // namespace

Soundness analyze(const syntax::ParsedFile &file, Location start_of_file, syntax::Identifiers &identifiers,
                  Arena &arena, const Options &options, Diagnostics &diagnostics, Program &program) {
  Analyzer analyzer{identifiers, arena, options, diagnostics, program, start_of_file};
  analyzer.vulkan_scope->prefix = "vk::";
  add_symbol(analyzer, identifiers.get("vk"), {.kind = Symbol::Namespace, .members = analyzer.vulkan_scope});
  declare_directx_namespace(analyzer);

  for (const SourceDecl *declaration : file.declarations)
    declare(analyzer, *declaration);
  finish_bodies(analyzer);
  for (const Variable *constant : analyzer.possible_sizes)
    if (constant->storage == Storage::Uniform)
      analyzer.report(constant->location, Message::InitializerIgnored, constant->name);
  spread_need_of_address(analyzer);
  const bool has_broken_bodies = !analyzer.broken_functions.empty();
  if (file.has_lost_declarations || analyzer.has_broken_declarations || analyzer.has_given_up ||
      (has_broken_bodies && llvm::any_of(program.functions, has_broken_signature)))
    return {};

  analyzer.errors = 0;
  find_entry_points(analyzer);
  if (analyzer.errors == 0 && !analyzer.has_given_up)
    choose_exports(analyzer);
  if (analyzer.errors != 0)
    return {};
  if (has_broken_bodies)
    return remove_broken_bodies(analyzer);
  if (options.target == Target::DirectX)
    warn_of_directx_differences(program, analyzer.effort, diagnostics);
  return {.has_interface = true, .has_code = true, .broken_functions = {}};
}

} // namespace bindery::sema
