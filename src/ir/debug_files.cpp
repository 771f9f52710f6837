#include "ir/debug_files.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace bindery::ir {

SmallVector<const DIFile *> debug_files(const Module &module) {
  if (module.debug_compile_units().empty())
    return {};
  DebugInfoFinder finder;
  finder.processModule(module);
  SetVector<const DIFile *> files;
  for (const DICompileUnit *unit : finder.compile_units())
    files.insert(unit->getFile());
  for (const DISubprogram *routine : finder.subprograms())
    files.insert(routine->getFile());
  for (const DIScope *scope : finder.scopes())
    files.insert(scope->getFile());
  files.remove(nullptr);
  return files.takeVector();
}

} // namespace bindery::ir
