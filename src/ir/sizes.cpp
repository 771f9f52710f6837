#include "ir/sizes.hpp"

#include "ir/keys.hpp"

#include <bindery/llvm/nodes.hpp>

#include <llvm/IR/GlobalObject.h>

using namespace llvm;

namespace bindery::ir {

void set_sizes(GlobalObject &object, ArrayRef<Size> sizes) {
  if (none_of(sizes, std::mem_fn(&Size::is_specialized)))
    return;
  NodeWriter all(object.getContext());
  for (const Size &size : sizes) {
    NodeWriter writer(object.getContext());
    writer.add(size.value, size.text);
    for (const Size::Term &term : size.terms)
      writer.add(term.kind, term.value, term.scalar, term.operation, term.id, term.name);
    all.add(writer.node());
  }
  object.setMetadata(key::sizes, all.node());
}

std::vector<Size> sizes_of(const GlobalObject &object) {
  std::vector<Size> sizes;
  if (const MDNode *all = object.hasMetadata() ? object.getMetadata(key::sizes) : nullptr)
    for (const MDOperand &node : all->operands()) {
      Size &size = sizes.emplace_back();
      NodeReader reader(cast<MDNode>(node));
      reader.read(size.value, size.text);
      while (!reader.at_end()) {
        Size::Term &term = size.terms.emplace_back();
        reader.read(term.kind, term.value, term.scalar, term.operation, term.id, term.name);
      }
    }
  return sizes;
}

std::optional<Size> specialized_count(const GlobalObject *resource) {
  const std::vector<Size> lengths = resource ? sizes_of(*resource) : std::vector<Size>();
  if (lengths.empty())
    return std::nullopt;
  Size count = lengths[0];
  for (const Size &length : drop_begin(lengths)) {
    count.value *= length.value;
    count.text = count.operand_text() + " * " + length.operand_text();
    append_range(count.terms, length.terms);
    count.terms.push_back({.kind = Size::Term::Operation, .operation = Primitive::Mul});
  }
  return count;
}

} // namespace bindery::ir
