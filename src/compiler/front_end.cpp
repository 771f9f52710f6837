#include "compiler/front_end.hpp"

#include "flow/flow.hpp"
#include "irgen/irgen.hpp"
#include "sema/print.hpp"
#include "sema/sema.hpp"
#include "syntax/preprocessor.hpp"
#include "syntax/print.hpp"
#include "syntax/syntax.hpp"

#include <clang/Lex/Preprocessor.h>
#include <llvm/IR/Module.h>

namespace bindery {

std::unique_ptr<llvm::Module> run_front_end(syntax::Preprocessor &preprocessor, llvm::LLVMContext &context,
                                            const Options &options, Diagnostics &diagnostics, llvm::raw_ostream &dump) {
  Arena arena;
  syntax::Identifiers identifiers;
  std::vector<syntax::Token> tokens = syntax::read_tokens(preprocessor, identifiers, arena, diagnostics);
  if (diagnostics.has_errors())
    return nullptr;
  const auto declarations = syntax::parse(tokens, identifiers, arena, options, diagnostics);
  if (diagnostics.has_errors())
    return nullptr;

  if (options.dump == Dump::SyntaxTree) {
    syntax::print(declarations, dump);
    return nullptr;
  }

  // The tokens are freed now, so that the typed tree can reuse their memory.
  tokens = std::vector<syntax::Token>();

  const clang::SourceManager &sources = preprocessor.clang().getSourceManager();
  const Location start_of_file = sources.getLocForStartOfFile(sources.getMainFileID()).getRawEncoding();
  sema::Program program(arena, options);
  sema::analyze(declarations, start_of_file, identifiers, arena, options, diagnostics, program);
  if (diagnostics.has_errors())
    return nullptr;
  if (options.dump == Dump::TypedTree) {
    sema::print(program, dump);
    return nullptr;
  }
  interface::Description described = interface::describe(program, arena, options, diagnostics);
  if (diagnostics.has_errors())
    return nullptr;
  flow::warn_of_unwritten_values(program, arena, diagnostics);
  return irgen::generate(program, std::move(described), context, arena, sources, options, diagnostics);
}

} // namespace bindery
