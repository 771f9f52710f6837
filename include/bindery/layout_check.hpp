// Whether the offsets that a shader gives its members are sound.
#pragma once

#include <bindery/layout.hpp>

#include <algorithm>
#include <vector>

namespace bindery {

struct LayoutFault {
  Reason reason;
  /// Null if the fault is the whole type's.
  const Member *member = nullptr;
  /// The member that it overlaps.
  const Member *other = nullptr;
};

namespace detail {

inline std::optional<LayoutFault> find_overlap(const Type &type, const Layout &layout) {
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < type.members.size(); ++i)
    if (layout.member(i).size != 0)
      order.push_back(i);
  std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return std::pair(layout.member(a).offset, a) < std::pair(layout.member(b).offset, b);
  });
  for (std::size_t i = 1; i < order.size(); ++i) {
    const Layout &before = layout.member(order[i - 1]);
    if (layout.member(order[i]).offset < before.offset + before.size)
      return LayoutFault{Reason::MemberOverlaps, &type.members[order[i]], &type.members[order[i - 1]]};
  }
  return std::nullopt;
}

} // namespace detail

/// The first thing wrong with a layout that `lay_out` stored, if anything is.
inline std::optional<LayoutFault> check_layout(const Type &type, LayoutStyle style, const Layout &layout) {
  if (layout.size == Layout::too_large)
    return LayoutFault{Reason::TypeTooLarge};
  if (type.form == Form::Array)
    return check_layout(*type.element, style, layout.element());
  for (std::size_t i = 0; i < type.members.size(); ++i) {
    const Member &member = type.members[i];
    const Layout &part = layout.member(i);
    if (detail::Placer(style, nullptr).place(*member.type, part, part.offset) != part.offset)
      return LayoutFault{Reason::MemberMisaligned, &member};
    if (const std::optional<LayoutFault> fault = check_layout(*member.type, style, part))
      return fault;
  }
  return detail::find_overlap(type, layout);
}

} // namespace bindery
