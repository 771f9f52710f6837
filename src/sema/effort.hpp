// Templates can make analysis arbitrarily long, so all work that takes time or memory counts against one limit.
#pragma once

#include <cstdint>

namespace bindery::sema {

class Effort {
public:
  static constexpr unsigned most_nodes = 1 << 21;

  /// Counts a declaration, a statement or an expression. Other kinds of work count as a fraction of such a node.
  void add_node() { shares_ += shares_of_node; }
  void add_lookups(std::uint64_t count) { shares_ += 8 * count; }
  void add_scalars(std::uint64_t count) { shares_ += 8 * count; }
  void add_characters(std::uint64_t count) { shares_ += count; }

  bool is_spent() const { return shares_ > shares_of_node * most_nodes; }

private:
  static constexpr std::uint64_t shares_of_node = 256;

  std::uint64_t shares_ = 0;
};

} // namespace bindery::sema
