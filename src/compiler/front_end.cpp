#include "compiler/front_end.hpp"

#include "flow/flow.hpp"
#include "irgen/irgen.hpp"
#include "sema/print.hpp"
#include "sema/sema.hpp"
#include "syntax/preprocessor.hpp"
#include "syntax/print.hpp"
#include "syntax/syntax.hpp"
#include "syntax/unused.hpp"

#include <clang/Lex/Preprocessor.h>
#include <llvm/IR/Module.h>

namespace bindery {

std::unique_ptr<llvm::Module> run_front_end(syntax::Preprocessor &preprocessor, llvm::LLVMContext &context,
                                            const Options &options, Reporter &reporter, llvm::raw_ostream &dump) {
  Arena arena;
  syntax::Identifiers identifiers;
  std::optional<syntax::Tokens> tokens = syntax::read_tokens(preprocessor, identifiers, arena, reporter);
  if (reporter.has_errors())
    return nullptr;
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
