#include "compiler/front_end.hpp"

#include "flow/flow.hpp"
#include "irgen/irgen.hpp"
#include "sema/print.hpp"
#include "sema/sema.hpp"
#include "syntax/preprocessor.hpp"
#include "syntax/print.hpp"
#include "syntax/syntax.hpp"
#include "syntax/unused.hpp"

#include <bindery/generated/language_rows.hpp>

#include <clang/Lex/Preprocessor.h>
#include <llvm/IR/Module.h>

namespace bindery {
namespace {

/// DirectX skips all that is in `vk::`. For Vulkan, the attributes that only place something leave the rest as it is.
bool has_vulkan_construct(llvm::ArrayRef<syntax::Token> tokens, const syntax::Identifier *vk, Target target) {
  for (size_t i = 0; i + 2 < tokens.size(); ++i) {
    if (tokens[i].spelled != vk)
      continue;
    const std::optional<AttributeKind> attribute = named<AttributeKind>("vk::" + tokens[i + 2].text().str());
    if (target != Target::SPIRV || !attribute || !info(*attribute).only_places)
      return true;
  }
  return false;
}

} // namespace

std::unique_ptr<llvm::Module> run_front_end(syntax::Preprocessor &preprocessor, llvm::LLVMContext &context,
                                            const Options &options, Reporter &reporter, llvm::raw_ostream &dump,
                                            bool &may_depend_on_target) {
  Arena arena;
  syntax::Identifiers identifiers;
  std::optional<syntax::Tokens> tokens = syntax::read_tokens(preprocessor, identifiers, arena, reporter);
  if (reporter.has_errors())
    return nullptr;
  may_depend_on_target =
      preprocessor.has_tested_target() || has_vulkan_construct(*tokens, identifiers.get("vk"), options.target);
  const syntax::ParsedFile file = syntax::parse(*tokens, identifiers, arena, options, reporter);
  if (options.dump == Dump::SyntaxTree) {
    if (!reporter.has_errors())
      syntax::print(file.declarations, dump);
    return nullptr;
  }
  if (!reporter.has_errors())
    syntax::warn_of_names(file.declarations, *tokens, reporter);
  for (const syntax::Identifier *name : file.lost_names)
    reporter.hide_errors_about(name->text);

  // The tokens are freed now, so that the typed tree can reuse their memory.
  tokens.reset();

  const clang::SourceManager &sources = preprocessor.clang().getSourceManager();
  const Location start_of_file = sources.getLocForStartOfFile(sources.getMainFileID()).getRawEncoding();
  sema::Program program(arena, options);
  const sema::Soundness soundness = sema::analyze(file, start_of_file, identifiers, arena, options, reporter, program);
  if (!soundness.has_interface)
    return nullptr;
  if (options.dump == Dump::TypedTree) {
    if (!reporter.has_errors())
      sema::print(program, dump);
    return nullptr;
  }

  reporter.set_errors_aside();
  interface::Description described = interface::describe(program, arena, options, reporter);
  if (reporter.has_errors() || !soundness.has_code) {
    reporter.take_errors_back();
    return nullptr;
  }
  for (const llvm::StringRef name : soundness.broken_functions)
    reporter.hide_errors_about(name);
  if (soundness.broken_functions.empty())
    flow::warn_of_unwritten_values(program, arena, reporter);
  return irgen::generate(program, std::move(described), context, arena, sources, options, reporter);
}

} // namespace bindery
