// What a command line can say about bindings.
#pragma once

#include <bindery/generated/resources.hpp>

namespace bindery {

/// A register and its space, or a Vulkan binding and its descriptor set.
struct Slot {
  std::uint32_t number = 0;
  std::uint32_t space = 0;

  constexpr bool operator==(Slot other) const { return number == other.number && space == other.space; }
  constexpr bool operator!=(Slot other) const { return !(*this == other); }
};

/// `-fvk-t-shift AMOUNT SPACE` and its like.
struct Shift {
  ResourceClass resource_class{};
  std::uint32_t amount = 0;
  /// None for `all`.
  Optional<std::uint32_t> space{};
};

/// `-fvk-bind-register`.
struct BoundRegister {
  ResourceClass resource_class{};
  Slot from;
  Slot to;
};

/// A view: the lists belong to the caller. DirectX heeds only `default_space`.
struct BindingOptions {
  /// `-auto-binding-space`.
  std::uint32_t default_space = 0;
  /// Of several for one space the last counts, and one for a space comes before one for all.
  Span<Shift> shifts{};
  /// `-fvk-auto-shift-bindings`: resources without a register are shifted too.
  bool shifts_implicit = false;
  /// `-fspv-flatten-resource-arrays`: an array of known length takes a binding for each element.
  bool flattens_arrays = false;
  /// If there are any, they place every resource, and `[[vk::binding]]` and the shifts do not count.
  Span<BoundRegister> bound_registers{};
  /// `-fvk-bind-globals`, `-fvk-bind-resource-heap`, `-fvk-bind-sampler-heap` and `-fvk-bind-counter-heap`.
  Optional<Slot> globals{};
  Optional<Slot> resource_heap{};
  Optional<Slot> sampler_heap{};
  Optional<Slot> counter_heap{};
};

} // namespace bindery
