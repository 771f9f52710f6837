// The resources of a program as Direct3D sees them, for the DirectX back end and for reflection.
//
// They differ from the program's own only for the members of global structs and blocks. DXC makes each such resource
// when the code first names it, so an element of an array is a resource by itself, and the order of first uses decides
// the implicit registers. With `struct { Texture2D maps[3], mask; } m;` and uses of `m.mask` and then `m.maps[2]`, the
// resources are `m.mask` at t0 and `m.maps.2` at t1.
#pragma once

#include "ir/program.hpp"

namespace bindery::ir {

class Registers {
public:
  explicit Registers(const Program &program);

  /// The program's declarations under their own numbers, followed by the elements that were split out of arrays.
  Span<Declaration> declarations() const { return declarations_; }
  /// The resource, or the element that stands for it.
  ResourceOperand resolve(const ResourceOperand &resource) const;
  /// The members in use whose registers `close_gaps` has lowered.
  llvm::ArrayRef<unsigned> moved() const { return moved_; }

private:
  /// Lowers registers to match DXC, which skips members of a type that the shader never uses when it counts up from a
  /// struct's register.
  void close_gaps();
  unsigned add_element(const Program &program, const ResourceOperand &array);

  std::vector<Declaration> declarations_;
  std::vector<unsigned> moved_;
  std::deque<std::string> names_;
  llvm::DenseMap<std::pair<unsigned, const llvm::Value *>, unsigned> elements_;
};

/// Notes the lengths of an array of resources that has several dimensions, by which its elements are named.
void set_dimensions(llvm::GlobalVariable &array, llvm::ArrayRef<std::uint32_t> lengths);

} // namespace bindery::ir
