#include "sema/sema.hpp"

#include "sema/declarations.hpp"
#include "sema/differences.hpp"
#include "sema/entry_points.hpp"
#include "sema/exports.hpp"
#include "sema/features.hpp"
#include "sema/functions.hpp"

namespace bindery::sema {

void analyze(ArrayRef<const SourceDecl *> declarations, Location start_of_file, syntax::Identifiers &identifiers,
             Arena &arena, const Options &options, Diagnostics &diagnostics, Program &program) {
  Analyzer analyzer{identifiers, arena, options, diagnostics, program, start_of_file};
  analyzer.vulkan_scope->prefix = "vk::";
  add_symbol(analyzer, identifiers.get("vk"), {.kind = Symbol::Namespace, .members = analyzer.vulkan_scope});
  declare_directx_namespace(analyzer);

  for (const SourceDecl *declaration : declarations)
    declare(analyzer, *declaration);
  finish_bodies(analyzer);
  for (const Variable *constant : analyzer.possible_sizes)
    if (constant->storage == Storage::Uniform)
      analyzer.report(constant->location, Message::InitializerIgnored, constant->name);
  spread_need_of_address(analyzer);
  if (analyzer.errors == 0 && !analyzer.has_given_up)
    find_entry_points(analyzer);
  if (analyzer.errors == 0 && !analyzer.has_given_up)
    choose_exports(analyzer);
  if (analyzer.errors == 0 && options.target == Target::DirectX)
    warn_of_directx_differences(program, analyzer.effort, diagnostics);
}

} // namespace bindery::sema
