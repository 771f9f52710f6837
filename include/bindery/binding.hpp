// Which register, or which Vulkan binding, each resource gets. The numbers are DXC's.
#pragma once

#include <bindery/binding_options.hpp>
#include <bindery/declaration.hpp>
#include <bindery/ranges.hpp>

#include <initializer_list>

namespace bindery {

struct Binding {
  /// None if it takes no descriptor, or could not be placed.
  Optional<Slot> slot;
  /// On Vulkan, of the buffer that holds its counter.
  Optional<Slot> counter;
};

/// Resources are named by their place among the declarations.
struct BindingFault {
  Reason reason;
  std::size_t resource;
  /// The one that it collides with; otherwise the same as `resource`.
  std::size_t other;
};

struct Bindings {
  /// One for each declaration.
  Array<Binding> of;
  Array<BindingFault> faults;

  const Binding &operator[](std::size_t resource) const { return of[resource]; }
};

namespace detail {

/// Collects the slots that are given and those that are wanted, then serves the latter in the order asked.
class Binder {
public:
  explicit Binder(std::size_t resources) : result_{Array<Binding>(resources), {}} {}

  /// A resource or its counter. Those of one `family` and one space draw on the same numbers.
  struct Claim {
    std::size_t resource = 0;
    bool is_counter = false;
    std::uint32_t family = 0;
    /// 0 for all that remain.
    std::uint64_t count = 1;
  };

  void fail(Reason reason, std::size_t resource) { result_.faults.push_back({reason, resource, resource}); }

  void give(const Claim &claim, std::uint64_t number, std::uint32_t space) {
    if (number + greater(claim.count, std::uint64_t{1}) > Range::limit)
      return fail(Reason::BindingTooLarge, claim.resource);
    slot(claim) = Slot{static_cast<std::uint32_t>(number), space};
    taken_.push_back({group(claim, space), number, claim.count ? number + claim.count : Range::limit, claim.resource});
  }

  /// As `give`, but others may still be given the same number.
  void give_shared(const Claim &claim, Slot given) { slot(claim) = given; }

  void want(const Claim &claim, std::uint32_t start, std::uint32_t space) {
    wanted_.push_back({claim, {start, space}});
    taken_.push_back({group(claim, space), start, start});
  }

  Bindings finish(bool may_overlap) {
    sort(taken_);
    if (!may_overlap)
      find_overlaps(taken_, [&](const Range &a, const Range &b) {
        result_.faults.push_back({Reason::RegistersOverlap, greater(a.owner, b.owner), lesser(a.owner, b.owner)});
      });
    FreeRanges free(taken_);
    for (const auto &[claim, from] : wanted_)
      if (const auto number = free.take(group(claim, from.space), from.number, claim.count); number != Range::limit)
        slot(claim) = Slot{static_cast<std::uint32_t>(number), from.space};
      else
        fail(Reason::NoFreeBinding, claim.resource);
    return std::move(result_);
  }

private:
  struct Wanted {
    Claim claim;
    Slot from;
  };

  static std::uint64_t group(const Claim &claim, std::uint32_t space) {
    return std::uint64_t{claim.family} << 32 | space;
  }

  Optional<Slot> &slot(const Claim &claim) {
    Binding &binding = result_.of[claim.resource];
    return claim.is_counter ? binding.counter : binding.slot;
  }

  Bindings result_;
  Array<Range> taken_;
  Array<Wanted> wanted_;
};

inline ResourceClass class_of(const Declaration &declaration) { return info(declaration.resource.kind).resource_class; }

} // namespace detail

/// The register and the space that DirectX takes from the source.
inline Optional<Slot> given_register(const Declaration &declaration) {
  if (!declaration.register_number || declaration.register_is_ignored)
    return {};
  return Slot{*declaration.register_number, declaration.is_in_block ? 0 : declaration.space.value_or(0)};
}

/// The places of the declarations in the order in which DXIL lists them and gives them registers: the loose globals,
/// plain resources, the members of structs and blocks, and last the constants behind views.
inline Array<std::size_t> register_order(Span<Declaration> declarations) {
  Array<detail::Range> turns;
  for (std::size_t i = 0; i < declarations.size(); ++i) {
    const Declaration &declaration = declarations[i];
    const std::uint64_t turn = declaration.source == Source::LooseGlobals     ? 0
                               : info(declaration.resource.kind).through_view ? 2
                                                                              : 1;
    turns.push_back({turn, declaration.member_order, 0, i});
  }
  detail::sort(turns);
  Array<std::size_t> order;
  for (const detail::Range &turn : turns)
    order.push_back(turn.owner);
  return order;
}

namespace detail {

inline Bindings assign_registers(Span<Declaration> declarations, std::uint32_t default_space) {
  Binder binder(declarations.size());
  const Array<std::size_t> order = register_order(declarations);
  // An unbounded array takes all that is left of its space, so the others must not wait for it.
  for (const bool is_unbounded : {false, true})
    for (const std::size_t i : order) {
      const Declaration &declaration = declarations[i];
      const std::uint32_t length = declaration.array_length.value_or(1);
      if (!declaration.is_used || declaration.source == Source::Heap ||
          (length == Declaration::unbounded) != is_unbounded)
        continue;
      const Binder::Claim claim{i, false, static_cast<std::uint32_t>(class_of(declaration)), is_unbounded ? 0 : length};
      const bool is_global = declaration.source != Source::LooseGlobals && declaration.member_order == 0;
      if (const Optional<Slot> given = given_register(declaration))
        binder.give(claim, given->number, given->space);
      else
        binder.want(claim, 0, declaration.is_in_block ? 0 : declaration.space.value_or(is_global ? default_space : 0));
    }
  return binder.finish(false);
}

class VulkanBinder {
public:
  VulkanBinder(Span<Declaration> declarations, const BindingOptions &options, bool reserves_globals)
      : declarations_(declarations), options_(options), reserves_globals_(reserves_globals),
        binder_(declarations.size()) {
    for (const Declaration &declaration : declarations)
      has_struct_ |= declaration.place_in_struct && !declaration.is_in_block;
    for (std::size_t i = 0; i < options.bound_registers.size(); ++i) {
      const BoundRegister &bound = options.bound_registers[i];
      bound_.push_back(register_key(bound.resource_class, bound.from, i));
    }
    sort(bound_);
  }

  Bindings run() {
    for (std::size_t i = 0; i < declarations_.size(); ++i) {
      if (has_own_binding(i) && declarations_[i].place_in_struct.value_or(0) == 0)
        bind(i);
      if (has_own_binding(i) && has_counter(declarations_[i].resource.kind, false))
        bind_counter(i);
    }
    Array<Range> counted;
    for (std::size_t i = 0; i < declarations_.size(); ++i)
      if (has_own_binding(i) && has(declarations_[i].resource.kind, Trait::Countable) && declarations_[i].uses_counter)
        counted.push_back({declarations_[i].counter_order, 0, 0, i});
    sort(counted);
    for (const Range &buffer : counted)
      bind_counter(buffer.owner);

    const Array<std::size_t> heaps[] = {bind_heap(Heap::Resources, options_.resource_heap),
                                        bind_heap(Heap::Samplers, options_.sampler_heap)};
    const Array<std::size_t> counters = bind_heap(Heap::Counters, options_.counter_heap);
    Bindings result = binder_.finish(true);
    for (std::size_t i = 0, first = 0; i < declarations_.size(); ++i)
      if (const std::uint32_t place = declarations_[i].place_in_struct.value_or(0); place == 0)
        first = i;
      else if (const Optional<Slot> start = result[first].slot)
        result.of[i].slot = Slot{start->number + place, start->space};
    for (const Array<std::size_t> &views : heaps)
      for (const std::size_t view : views)
        result.of[view].slot = result[views[0]].slot;
    for (const std::size_t view : counters)
      result.of[view].counter = result[counters[0]].counter;
    return result;
  }

private:
  enum class Heap : std::uint8_t { Resources, Samplers, Counters };

  static Range register_key(ResourceClass resource_class, Slot slot, std::size_t option) {
    return {static_cast<std::uint64_t>(resource_class) << 32 | slot.space, slot.number, 0, option};
  }

  bool has_own_binding(std::size_t i) const {
    return declarations_[i].source == Source::Descriptor || declarations_[i].source == Source::LooseGlobals;
  }

  std::uint32_t set_of(const Declaration &declaration) const {
    return (declaration.vulkan_binding ? declaration.vulkan_set : declaration.space).value_or(options_.default_space);
  }

  static ResourceClass class_of(const Declaration &declaration) {
    return declaration.struct_register ? declaration.struct_class : detail::class_of(declaration);
  }

  static Optional<std::uint32_t> number_of(const Declaration &declaration) {
    return declaration.place_in_struct ? declaration.struct_register : declaration.register_number;
  }

  std::uint32_t shift_of(const Declaration &declaration) const {
    // A sampler's register follows that of the texture with which it is combined.
    const bool follows_texture =
        declaration.combined_image_sampler && number_of(declaration) && class_of(declaration) == ResourceClass::Sampler;
    const ResourceClass shifted = follows_texture ? ResourceClass::SRV : class_of(declaration);
    Optional<std::uint32_t> own;
    std::uint32_t general = 0;
    for (const Shift &shift : options_.shifts)
      if (shift.resource_class == shifted && !shift.space)
        general = shift.amount;
      else if (shift.resource_class == shifted && shift.space == set_of(declaration))
        own = shift.amount;
    return own.value_or(general);
  }

  /// The last `-fvk-bind-register` for a declaration's register.
  const Slot *bound_slot(const Declaration &declaration) const {
    if (!number_of(declaration))
      return nullptr;
    const Slot from{*number_of(declaration), declaration.space.value_or(options_.default_space)};
    const std::size_t after = lower_bound(bound_, register_key(class_of(declaration), from, bound_.size()));
    if (after == 0)
      return nullptr;
    const BoundRegister &bound = options_.bound_registers[bound_[after - 1].owner];
    return bound.resource_class == class_of(declaration) && bound.from == from ? &bound.to : nullptr;
  }

  std::uint64_t elements_of(std::size_t i) const {
    const std::uint32_t length = declarations_[i].array_length.value_or(1);
    return length == Declaration::unbounded ? 1 : length;
  }

  /// Once a shader has a global struct of resources, DXC keeps a binding for each element of every array.
  Binder::Claim claim(std::size_t i, bool is_counter) const {
    std::size_t last = i;
    while (!is_counter && last + 1 < declarations_.size() && declarations_[last + 1].place_in_struct.value_or(0) != 0)
      ++last;
    const bool counts_elements = options_.flattens_arrays || (has_struct_ && !is_counter);
    const std::uint64_t before = last == i ? 0 : *declarations_[last].place_in_struct;
    return {i, is_counter, 0, before + (counts_elements || last != i ? elements_of(last) : 1)};
  }

  /// For the first resource of a struct, it places all of them.
  void bind(std::size_t i) {
    const Declaration &declaration = declarations_[i];
    const KindInfo &kind = info(declaration.resource.kind);
    const bool is_globals = declaration.source == Source::LooseGlobals;
    const std::uint32_t set = set_of(declaration);
    // DXC has no shift for a struct or for the template of constants behind a view.
    const bool is_shifted =
        options_.shifts_implicit && !declaration.place_in_struct && (!kind.through_view || kind.block);
    if (is_globals && options_.globals && !reserves_globals_)
      binder_.give_shared(claim(i, false), *options_.globals);
    else if (const Slot *given = is_globals && options_.globals ? &*options_.globals : bound_slot(declaration))
      binder_.give(claim(i, false), given->number, given->space);
    else if (!bound_.empty())
      binder_.fail(is_globals               ? Reason::GlobalsNotBound
                   : number_of(declaration) ? Reason::RegisterNotBound
                                            : Reason::NeedsRegister,
                   i);
    else if (declaration.vulkan_binding)
      binder_.give(claim(i, false), *declaration.vulkan_binding, set);
    else if (const Optional<std::uint32_t> number = number_of(declaration))
      binder_.give(claim(i, false), std::uint64_t{*number} + shift_of(declaration), set);
    else
      binder_.want(claim(i, false), is_shifted ? shift_of(declaration) : 0, set);
  }

  void bind_counter(std::size_t i) {
    const Declaration &declaration = declarations_[i];
    const Slot *bound = bound_slot(declaration);
    const std::uint32_t set = bound ? bound->space : set_of(declaration);
    if (declaration.vulkan_counter_binding)
      binder_.give(claim(i, true), *declaration.vulkan_counter_binding, set);
    else
      binder_.want(claim(i, true), 0, set);
  }

  /// Places the first view of a heap, and gives all the views that are to share its binding.
  Array<std::size_t> bind_heap(Heap heap, Optional<Slot> given) {
    Array<std::size_t> views;
    for (std::size_t i = 0; i < declarations_.size(); ++i) {
      const Declaration &view = declarations_[i];
      const bool belongs = heap == Heap::Counters ? has_counter(view.resource.kind, view.uses_counter)
                                                  : has(view.resource.kind, Trait::Sampler) == (heap == Heap::Samplers);
      if (view.source == Source::Heap && belongs)
        views.push_back(i);
    }
    if (!views.empty() && given)
      binder_.give({views[0], heap == Heap::Counters}, given->number, given->space);
    else if (!views.empty())
      binder_.want({views[0], heap == Heap::Counters}, 0, 0);
    return views;
  }

  Span<Declaration> declarations_;
  const BindingOptions &options_;
  const bool reserves_globals_;
  bool has_struct_ = false;
  Binder binder_;
  Array<Range> bound_;
};

/// DXC gives out the binding of `-fvk-bind-globals` a second time. That is followed unless both are then in use.
inline Bindings assign_vulkan_bindings(Span<Declaration> declarations, const BindingOptions &options) {
  Bindings bindings = VulkanBinder(declarations, options, false).run();
  std::size_t users = 0;
  for (std::size_t i = 0; options.globals && i < declarations.size(); ++i) {
    const std::uint32_t count = options.flattens_arrays ? declarations[i].array_length.value_or(1) : 1;
    for (const Optional<Slot> &slot : {bindings[i].slot, bindings[i].counter})
      users += declarations[i].is_used && slot && slot->space == options.globals->space &&
               options.globals->number - slot->number < count;
  }
  return users > 1 ? VulkanBinder(declarations, options, true).run() : std::move(bindings);
}

} // namespace detail

/// On DirectX an unused resource gets no register, and an array takes one for each element. On Vulkan an unused
/// resource keeps its binding, and an array takes one. Declarations are in the order of the source.
inline Bindings assign_bindings(Target target, Span<Declaration> declarations, const BindingOptions &options = {}) {
  return target == DirectX ? detail::assign_registers(declarations, options.default_space)
                           : detail::assign_vulkan_bindings(declarations, options);
}

/// The Vulkan descriptor that a declaration needs; none for push constants and shader records.
constexpr Descriptor descriptor_of(const Declaration &declaration) {
  if (declaration.source == Source::PushConstant || declaration.source == Source::ShaderRecord)
    return Descriptor::No;
  const Descriptor own = info(declaration.resource.kind).descriptor;
  return declaration.combined_image_sampler && info(own).combinable ? Descriptor::CombinedImageSampler : own;
}

/// Used resources and counters that share a Vulkan binding, though no one descriptor can serve both. Heaps do not
/// count, since their descriptors are mutable.
inline Array<BindingFault> find_descriptor_conflicts(Span<Declaration> declarations, const Bindings &bindings) {
  Array<detail::Range> uses;
  for (std::size_t i = 0; i < declarations.size(); ++i)
    for (const Optional<Slot> *slot : {&bindings[i].slot, &bindings[i].counter})
      if (*slot && declarations[i].is_used && declarations[i].source != Source::Heap)
        uses.push_back({(*slot)->space, (*slot)->number, std::uint64_t{(*slot)->number} + 1, i});
  detail::sort(uses);

  Array<BindingFault> conflicts;
  detail::find_overlaps(uses, [&](const detail::Range &earlier, const detail::Range &later) {
    const DescriptorInfo &a = info(descriptor_of(declarations[earlier.owner]));
    const DescriptorInfo &b = info(descriptor_of(declarations[later.owner]));
    if (a.id != b.id && !(a.combinable && b.combinable))
      conflicts.push_back({Reason::DescriptorsDiffer, later.owner, earlier.owner});
  });
  return conflicts;
}

} // namespace bindery
