// The order in which the initializers of statics run, before the body of an entry point.
//
// A static gets its code when something first names it, so that unused ones cost nothing. That is not the order in
// which the initializers must run, so each is generated as a separate part, and the parts are sorted at the end:
//
//   float gain();
//   static float level = gain();       // has effects or reads what may change
//   static const float base = 2 * k;   // the same wherever it is evaluated
//   float gain() { return base; }
//
// An initializer like that of `level` must keep its place in the source, so the n-th variable's has the rank 2n. One
// like that of `base` may run at any time, and should run early, since `level` comes before it and reads it through a
// call. It only has to follow the statics that it reads itself, so it takes the first odd rank that is not below any of
// theirs. Parts of equal rank stay in the order in which they were finished, which puts each after those that it reads.
#pragma once

#include "sema/tree.hpp"

#include <map>

namespace llvm {
class BasicBlock;
}

namespace bindery::irgen {

class Prologue {
public:
  /// The code of one initializer. Its last block has no terminator yet.
  struct Part {
    llvm::BasicBlock *first, *last;
  };

  /// Adds a part that runs before all initializers. Its code must read no static.
  void add_first(Part part) { parts_.insert({0, part}); }
  void add(const sema::Variable &variable, bool keeps_order, llvm::function_ref<Part()> generate);
  /// Must be called for each use of a global, so that the initializer being generated runs after that global's.
  void note_read(const sema::Variable &variable) { latest_read_ = std::max(latest_read_, ranks_.lookup(&variable)); }

  /// Makes control go from `entry` through all the parts to `body`.
  void link(llvm::BasicBlock *entry, llvm::BasicBlock *body) const;

private:
  llvm::DenseMap<const sema::Variable *, unsigned> ranks_;
  /// The greatest rank among the statics that the current initializer has read.
  unsigned latest_read_ = 0;
  std::multimap<unsigned, Part> parts_;
};

} // namespace bindery::irgen
