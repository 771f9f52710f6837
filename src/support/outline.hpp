// Prints a tree with one node on each line, indented under its parent.
#pragma once

#include <llvm/ADT/Twine.h>
#include <llvm/Support/raw_ostream.h>

namespace bindery {

class Outline {
public:
  explicit Outline(llvm::raw_ostream &out, unsigned depth = 0) : out_(out), depth_(depth) {}

  /// Prints a node, and returns the outline for its children.
  Outline add(const llvm::Twine &label) const {
    // Indentation is capped, or the output for a long chain of operators would grow quadratically.
    constexpr unsigned deepest = 100;
    out_.indent(2 * std::min(depth_, deepest)) << llvm::StringRef(label.str()).rtrim() << '\n';
    return Outline(out_, depth_ + 1);
  }

private:
  llvm::raw_ostream &out_;
  unsigned depth_;
};

} // namespace bindery
