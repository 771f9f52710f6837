#include "compiler/reflect.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>

namespace bindery::compiler {
namespace {

/// Calls `merge` for each of `own` with its namesake in `other`, or with a blank if it has none.
template <class T, class Merge> void merge_by_name(std::vector<T> &own, const std::vector<T> &other, Merge merge) {
  llvm::StringMap<llvm::SmallVector<const T *, 1>> namesakes;
  for (const T &item : llvm::reverse(other))
    namesakes[item.name].push_back(&item);
  const T blank{};
  for (T &item : own) {
    llvm::SmallVector<const T *, 1> &left = namesakes[item.name];
    merge(item, left.empty() ? blank : *left.pop_back_val());
  }
}

void take_placements(Target target, reflection::Member &own, const reflection::Member &other) {
  const auto placement = target == Target::SPIRV ? &reflection::Member::vulkan : &reflection::Member::directx;
  own.*placement = other.*placement;
  merge_by_name(own.members, other.members, [&](auto &a, const auto &b) { take_placements(target, a, b); });
}

void take_binding(Target target, reflection::Resource &own, const reflection::Resource &other) {
  if (target == Target::SPIRV) {
    own.vulkan = other.vulkan;
    own.specialized_count = other.specialized_count;
  } else {
    own.directx = other.directx;
  }
  if (own.element)
    take_placements(target, *own.element, other.element.value_or(reflection::Member{}));
}

void take_vulkan_interface(reflection::EntryPoint &own, const reflection::EntryPoint &other) {
  const auto take = [](reflection::Variable &a, const reflection::Variable &b) { a.location = b.location; };
  merge_by_name(own.inputs, other.inputs, take);
  merge_by_name(own.outputs, other.outputs, take);
  own.specialized_thread_group = other.specialized_thread_group;
}

} // namespace

void take_numbers(Target target, reflection::Shader &own, const reflection::Shader &other) {
  merge_by_name(own.resources, other.resources, [&](auto &a, const auto &b) { take_binding(target, a, b); });
  if (target == Target::SPIRV) {
    merge_by_name(own.entry_points, other.entry_points, take_vulkan_interface);
    own.push_constants = other.push_constants;
    own.specialization_constants = other.specialization_constants;
  }
}

} // namespace bindery::compiler
