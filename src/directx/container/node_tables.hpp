// The tables of RDAT that describe nodes.
#pragma once

#include "directx/container/bytes.hpp"
#include "directx/shader.hpp"

#include <functional>
#include <map>

namespace bindery::directx {

/// The validator makes these tables again and compares the bytes, so the order in which things are added matters.
class NodeTables {
public:
  using Words = std::vector<std::uint32_t>;

  /// A table in which equal records are kept once.
  struct Table {
    std::uint32_t add(const Words &record);

    std::uint8_t section;
    Bytes records{};
    std::map<Words, std::uint32_t> places{};
  };

  /// The functions add to the strings and to the lists of RDAT, and give the offset there.
  NodeTables(std::function<std::uint32_t(llvm::StringRef)> string, std::function<std::uint32_t(const Words &)> list)
      : string_(std::move(string)), list_(std::move(list)) {}

  /// Returns the node's place in its table.
  std::uint32_t add(const Routine &routine);
  /// In the order of their sections in the part.
  std::array<const Table *, 5> tables() const {
    return {&ids_, &node_attributes_, &parameter_attributes_, &parameters_, &nodes_};
  }

private:
  std::uint32_t add_id(const ir::NodeId &id) { return ids_.add({string_(id.name), id.index}); }
  std::uint32_t add_attributes(const ir::EntryPoint &point);
  std::uint32_t add_parameter(const ir::NodeParameter &parameter);

  std::function<std::uint32_t(llvm::StringRef)> string_;
  std::function<std::uint32_t(const Words &)> list_;
  Table ids_{7}, parameter_attributes_{8}, node_attributes_{9}, parameters_{10}, nodes_{11};
};

} // namespace bindery::directx
