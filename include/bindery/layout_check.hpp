// Whether the offsets that a shader gives its members are sound.
#pragma once

#include <bindery/layout.hpp>
#include <bindery/ranges.hpp>

namespace bindery {

struct LayoutFault {
  Reason reason;
  /// Null if the fault is the whole type's.
  const Member *member = nullptr;
  /// The member that it overlaps.
  const Member *other = nullptr;
};

namespace detail {

inline Optional<LayoutFault> find_overlap(const Type &type, const Layout &layout) {
  Array<Range> bytes;
  for (std::size_t i = 0; i < type.members.size(); ++i)
    bytes.push_back({0, layout.member(i).offset, layout.member(i).offset + layout.member(i).size, i});
  sort(bytes);
  LayoutFault fault{Reason::MemberOverlaps};
  find_overlaps(bytes, [&](const Range &earlier, const Range &later) {
    if (!fault.member)
      fault = {fault.reason, &type.members[later.owner], &type.members[earlier.owner]};
  });
  if (fault.member)
    return fault;
  return {};
}

} // namespace detail

/// The first thing wrong with a layout that `lay_out` stored, if anything is.
inline Optional<LayoutFault> check_layout(const Type &type, LayoutStyle style, const Layout &layout) {
  if (layout.size == Layout::too_large)
    return LayoutFault{Reason::TypeTooLarge};
  if (type.form == Form::Array)
    return check_layout(*type.element, style, layout.element());
  for (std::size_t i = 0; i < type.members.size(); ++i) {
    const Member &member = type.members[i];
    const Layout &part = layout.member(i);
    if (part.size != 0 && detail::Placer(style, nullptr).place(*member.type, part, part.offset, true) != part.offset)
      return LayoutFault{Reason::MemberMisaligned, &member};
    if (const Optional<LayoutFault> fault = check_layout(*member.type, style, part))
      return fault;
  }
  return detail::find_overlap(type, layout);
}

} // namespace bindery
