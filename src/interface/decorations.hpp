// The decorations that a declaration's attributes ask for, which stage variables and IR generation both need.
#pragma once

#include "ir/inline_spirv.hpp"
#include "sema/tree.hpp"

#include <spirv/unified1/spirv.hpp>

namespace bindery::interface {

inline std::vector<ir::Decoration> decorations_of(const sema::Attributes &attributes) {
  std::vector<ir::Decoration> decorations;
  for (const sema::Attribute &given : attributes)
    if (given.is_decoration())
      decorations.push_back({given.counts[0], given.counts.drop_front().vec(), given.kind == AttributeKind::DecorateId,
                             given.kind == AttributeKind::DecorateString ? std::optional(given.text) : std::nullopt});
  // No resource stands for such a variable, so its binding is only a pair of decorations.
  if (attributes.has(AttributeKind::StorageClass) && attributes.has(AttributeKind::Binding)) {
    decorations.push_back({spv::DecorationBinding, {*attributes.count(AttributeKind::Binding)}});
    decorations.push_back({spv::DecorationDescriptorSet, {attributes.count(AttributeKind::Binding, 1).value_or(0)}});
  }
  return decorations;
}

} // namespace bindery::interface
