// What must hold of any assignment, in whatever order its resources are served.
#include "samples.hpp"

#include <algorithm>

using namespace bindery;
using namespace bindery::test;

namespace {

constexpr std::uint64_t limit = std::uint64_t{1} << 32;

/// The numbers that a resource or a counter needs, and those that it got.
struct Need {
  std::size_t resource = 0;
  Optional<Slot> got;
  int family = 0;
  std::uint32_t space = 0;
  /// 0 for the rest of the space.
  std::uint64_t count = 1;
  bool is_explicit = false;
  /// Its number if it is explicit, or else the least that it may have.
  std::uint64_t from = 0;

  std::uint64_t end_from(std::uint64_t first) const { return count == 0 ? limit : first + count; }
  bool fits_at(std::uint64_t first) const { return first < limit && end_from(first) <= limit; }
};

class Case {
public:
  Case(Random &random, Target target) : random_(random), target_(target), declarations_(1 + random.below(24)) {
    for (Declaration &declaration : declarations_)
      declaration = declare();
    for (std::uint32_t i = random.below(4); i != 0; --i)
      shifts_.push_back({random.row<ResourceClass>(), number(), random.maybe_below(2)});
    options_ = {random.below(2), shifts_, random.one_in(2), random.one_in(2)};
    bindings_ = assign_bindings(target, declarations_, options_);
    for (std::size_t i = 0; i < declarations_.size(); ++i)
      target == DirectX ? add_register(i) : add_binding(i);
  }

  /// Gives how many needs could not be met.
  int check() const {
    int unmet = 0;
    bool has_overlap = false;
    for (const Need &need : needs_) {
      INFO("resource ", need.resource);
      const Optional<std::uint64_t> expected = !need.is_explicit         ? lowest_free(need)
                                               : need.fits_at(need.from) ? need.from
                                                                         : Optional<std::uint64_t>();
      REQUIRE(need.got.has_value() == expected.has_value());
      if (need.got)
        REQUIRE(std::pair(std::uint64_t{need.got->number}, need.got->space) == std::pair(*expected, need.space));
      else
        REQUIRE(has_fault(need.is_explicit ? Reason::BindingTooLarge : Reason::NoFreeBinding, need.resource));
      has_overlap |= need.got && !is_free(need, need.got->number);
      unmet += need.got ? 0 : 1;
    }
    REQUIRE(has_fault(Reason::RegistersOverlap) == (has_overlap && target_ == DirectX));
    return unmet;
  }

private:
  std::uint32_t number() { return random_.one_in(5) ? 0xFFFFFFFF - random_.below(6) : random_.below(20); }
  Optional<std::uint32_t> maybe_number() { return random_.one_in(4) ? number() : Optional<std::uint32_t>(); }

  Declaration declare() {
    Declaration declaration{"", {random_.row<Kind>()}};
    if (random_.one_in(2))
      declaration.array_length = std::max(number(), 1U);
    declaration.register_number = maybe_number();
    declaration.space = random_.maybe_below(3);
    declaration.vulkan_binding = maybe_number();
    declaration.vulkan_set = random_.maybe_below(3);
    declaration.vulkan_counter_binding = maybe_number();
    declaration.is_used = !random_.one_in(8);
    declaration.uses_counter = random_.one_in(2);
    declaration.counter_order = random_.below(4);
    return declaration;
  }

  void add_register(std::size_t i) {
    const Declaration &d = declarations_[i];
    REQUIRE(!bindings_[i].counter);
    REQUIRE((d.is_used || !bindings_[i].slot));
    if (d.is_used)
      needs_.push_back({i, bindings_[i].slot, info(info(d.resource.kind).resource_class).number,
                        d.space.value_or(d.register_number ? 0 : options_.default_space),
                        d.array_length == Declaration::unbounded ? 0 : d.array_length.value_or(1),
                        d.register_number.has_value(), d.register_number.value_or(0)});
  }

  void add_binding(std::size_t i) {
    const Declaration &d = declarations_[i];
    const std::uint32_t set = (d.vulkan_binding ? d.vulkan_set : d.space).value_or(options_.default_space);
    const std::uint64_t count =
        options_.flattens_arrays && d.array_length != Declaration::unbounded ? d.array_length.value_or(1) : 1;
    std::uint64_t shift = 0;
    for (const Optional<std::uint32_t> space : {Optional<std::uint32_t>(), Optional<std::uint32_t>(set)})
      for (const Shift &row : shifts_)
        if (row.resource_class == info(d.resource.kind).resource_class && row.space == space)
          shift = row.amount;
    const bool is_shifted = options_.shifts_implicit && d.resource.kind != Kind::TextureBuffer;
    const std::uint64_t from = d.vulkan_binding    ? *d.vulkan_binding
                               : d.register_number ? *d.register_number + shift
                               : is_shifted        ? shift
                                                   : 0;
    needs_.push_back({i, bindings_[i].slot, 0, set, count, d.vulkan_binding || d.register_number, from});
    if (has_counter(d.resource.kind, d.uses_counter))
      needs_.push_back({i, bindings_[i].counter, 0, set, count, d.vulkan_counter_binding.has_value(),
                        d.vulkan_counter_binding.value_or(0)});
  }

  bool is_free(const Need &need, std::uint64_t first) const {
    return std::none_of(needs_.begin(), needs_.end(), [&](const Need &other) {
      return &other != &need && other.got && other.family == need.family && other.space == need.space &&
             other.got->number < need.end_from(first) && first < other.end_from(other.got->number);
    });
  }

  /// The lowest run that no other need has starts where the search does, or where another ends.
  Optional<std::uint64_t> lowest_free(const Need &need) const {
    std::vector<std::uint64_t> starts{need.from};
    for (const Need &other : needs_)
      if (other.got)
        starts.push_back(std::max(need.from, other.end_from(other.got->number)));
    std::sort(starts.begin(), starts.end());
    for (const std::uint64_t first : starts)
      if (need.fits_at(first) && is_free(need, first))
        return first;
    return {};
  }

  bool has_fault(Reason reason, Optional<std::size_t> resource = {}) const {
    return std::any_of(bindings_.faults.begin(), bindings_.faults.end(), [&](const BindingFault &fault) {
      return fault.reason == reason && resource.value_or(fault.resource) == fault.resource;
    });
  }

  Random &random_;
  Target target_;
  std::vector<Declaration> declarations_;
  std::vector<Shift> shifts_;
  BindingOptions options_;
  Bindings bindings_;
  std::vector<Need> needs_;
};

} // namespace

TEST_CASE("an implicit binding is the lowest that collides with nothing, and is missing only if there is none") {
  Random random(4);
  for (const Target target : {DirectX, SPIRV}) {
    int unmet = 0;
    for (int round = 0; round < 1500; ++round) {
      INFO(std::string(target == DirectX ? "DirectX" : "SPIR-V"), " round ", round);
      unmet += Case(random, target).check();
    }
    CHECK(unmet > 100);
  }
}
