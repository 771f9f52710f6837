// Source files, lines, scopes and the names of variables, for debug information.
#pragma once

#include "sema/tree.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>

#include <memory>

namespace clang {
class SourceManager;
}
namespace llvm {
class DIBuilder;
class DIFile;
class DILocalScope;
class DILocalVariable;
class DILocation;
class DISubprogram;
class Function;
class GlobalVariable;
class Module;
} // namespace llvm

namespace bindery::irgen {

class DebugTypes;

/// Builds the debug locations. When it is not enabled, its methods do nothing and return null.
class LineTable {
public:
  LineTable(llvm::Module &module, const clang::SourceManager &sources, const Options &options);
  ~LineTable();

  struct Scope {
    llvm::DILocalScope *block = nullptr;
    llvm::DILocation *inlined_at = nullptr;
  };

  void begin_function(llvm::Function &function, llvm::StringRef name, Location location);
  /// Enters a function that the current one calls, and returns the scope to restore after it.
  Scope begin_callee(llvm::Function &function, llvm::StringRef name, Location location);
  /// Enters an inlined call, and returns the scope to restore after it.
  Scope begin_call(const sema::Function &function, Location call);
  /// Enters a block or a switch, and returns the scope to restore after it.
  Scope begin_block(const sema::Stmt &block);
  Scope exchange(Scope scope) { return std::exchange(scope_, scope); }
  Scope outermost() const { return {root_, nullptr}; }
  llvm::DILocation *at(Location location);
  void finish();

  /// Null unless variables are described. The methods after this one are only for when they are.
  DebugTypes *types() { return types_.get(); }
  /// Gives the current function its type.
  void set_signature(const sema::Function &function);
  /// A variable of the current scope. `argument` counts from 1, and is 0 for one that is no parameter.
  llvm::DILocalVariable *variable(const sema::Declared &source, unsigned argument);
  void add_global(const sema::Variable &source, llvm::GlobalVariable *storage);
  llvm::DIBuilder &builder() { return *builder_; }
  llvm::DIFile *file_of(Location location);
  unsigned line_of(Location location) const;

private:
  llvm::DISubprogram *subprogram(llvm::StringRef name, Location location);

  const clang::SourceManager &sources_;
  std::unique_ptr<llvm::DIBuilder> builder_;
  llvm::DenseMap<const char *, llvm::DIFile *> files_;
  std::unique_ptr<DebugTypes> types_;
  llvm::DenseMap<const sema::Function *, llvm::DISubprogram *> inlined_;
  llvm::DenseMap<std::pair<llvm::DILocalScope *, const sema::Stmt *>, llvm::DILocalScope *> blocks_;
  llvm::DenseSet<const sema::Variable *> globals_;
  llvm::DILocalScope *root_ = nullptr;
  Scope scope_;
};

} // namespace bindery::irgen
