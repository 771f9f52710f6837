// What DXIL says of the inputs, outputs and records of a work graph's node. This header is not part of the core.
#pragma once

#include <bindery/generated/nodes_rows.hpp>
#include <bindery/layout.hpp>

namespace bindery {

/// An object such as `NodeOutput<Record>`.
struct NodeObject {
  NodeKind kind{};
  /// It is `void` for the empty kinds.
  Type record{};
  /// The record's struct has `[NodeTrackRWInputSharing]`.
  bool tracks_sharing = false;
  bool globally_coherent = false;
};

/// A record is laid out like the element of a structured buffer.
inline constexpr LayoutStyle record_layout{LayoutRule::Scalar};

struct DXILNodeObject {
  /// DXIL's NodeIOFlags.
  std::uint32_t flags = 0;
  /// Of a record, in bytes. Both are 0 for the empty kinds.
  std::uint32_t size = 0;
  std::uint32_t alignment = 0;
};

constexpr DXILNodeObject dxil_node_object(const NodeObject &object) {
  const NodeKindInfo &kind = info(object.kind);
  const Layout layout = lay_out(object.record, record_layout);
  return {detail::as_word(kind.flags) | (object.tracks_sharing ? 0x100U : 0U) |
              (object.globally_coherent ? 0x200U : 0U),
          layout.size, kind.empty ? 0 : layout.alignment};
}

} // namespace bindery
