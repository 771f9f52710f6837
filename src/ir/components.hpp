// The scalars in a value, counted through all its members, rows and components.
#pragma once

#include <llvm/ADT/SmallVector.h>

namespace llvm {
class Type;
class Value;
} // namespace llvm

namespace bindery::ir {

struct Component {
  llvm::Value *value;
  unsigned index;
};

unsigned scalars_in(const llvm::Type *type);
/// The indices that lead to a component.
llvm::SmallVector<unsigned, 4> indices_of(llvm::Type *type, unsigned component);
/// Goes back through the instructions and constants that only hold the component, to the value that it was computed in.
/// That value is null if the component has none.
Component origin_of(Component component);

} // namespace bindery::ir
