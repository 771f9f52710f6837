#include "compiler/pipeline.hpp"

#include <llvm/Support/raw_ostream.h>

#include <cstdlib>

using namespace bindery;

int main(int argc, char **argv) {
  compiler::Request request{{argv + 1, argv + argc}};
  request.list_by_default = true;
  compiler::on_deep_stack([&] {
    compiler::run_pipeline(request, [](compiler::Result result) {
      llvm::errs() << result.log;
      for (const compiler::File &file : result.files) {
        std::error_code error;
        llvm::raw_fd_ostream(file.path, error) << file.contents;
        if (error)
          llvm::errs() << "bindery: error: cannot write '" << file.path << "': " << error.message() << '\n';
        result.succeeded &= !error;
      }
      std::_Exit(result.succeeded ? 0 : 1);
    });
  });
}
