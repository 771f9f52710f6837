// Source files and lines for `-Zi`.
#pragma once

#include "support/diagnostics.hpp"

#include <llvm/ADT/DenseMap.h>

#include <memory>

namespace clang {
class SourceManager;
}
namespace llvm {
class DIBuilder;
class DIFile;
class DILocation;
class DISubprogram;
class Function;
class Module;
} // namespace llvm

namespace bindery::irgen {

/// Builds the debug locations. When it is not enabled, its methods do nothing and return null.
class LineTable {
public:
  LineTable(llvm::Module &module, const clang::SourceManager &sources, bool is_enabled);
  ~LineTable();

  struct Scope {
    llvm::DISubprogram *function = nullptr;
    llvm::DILocation *inlined_at = nullptr;
  };

  void begin_function(llvm::Function &function, llvm::StringRef name, Location location);
  /// Enters a function that the current one calls, and returns the scope to restore after it.
  Scope begin_callee(llvm::Function &function, llvm::StringRef name, Location location);
  /// Enters an inlined call, and returns the scope to restore after it.
  Scope begin_call(llvm::StringRef name, Location definition, Location call);
  Scope exchange(Scope scope) { return std::exchange(scope_, scope); }
  Scope outermost() const { return {root_, nullptr}; }
  llvm::DILocation *at(Location location);
  void finish();

private:
  llvm::DISubprogram *subprogram(llvm::StringRef name, Location location);
  llvm::DIFile *file_of(Location location);

  const clang::SourceManager &sources_;
  std::unique_ptr<llvm::DIBuilder> builder_;
  llvm::DenseMap<const char *, llvm::DIFile *> files_;
  llvm::DenseMap<Location, llvm::DISubprogram *> inlined_;
  llvm::DISubprogram *root_ = nullptr;
  Scope scope_;
};

} // namespace bindery::irgen
