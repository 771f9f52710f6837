// An owner for types that are built at run time.
#pragma once

#include <bindery/type.hpp>

#include <deque>
#include <string>
#include <vector>

namespace bindery {

/// What it is given stays at one address for as long as it lives.
class TypeStore {
public:
  TypeStore() = default;
  /// There is no copy, whose types would point into the original.
  TypeStore(TypeStore &&) = default; // NOLINT(performance-noexcept-move-constructor): moving a deque allocates
  TypeStore &operator=(TypeStore &&) = default;

  const Type *keep(const Type &type) { return &types_.emplace_back(type); }
  Span<Member> keep(std::vector<Member> members) { return members_.emplace_back(std::move(members)); }
  Span<BitField> keep_bit_fields(std::vector<BitField> fields) { return bit_fields_.emplace_back(std::move(fields)); }
  std::string_view keep(std::string name) { return names_.emplace_back(std::move(name)); }

private:
  std::deque<Type> types_;
  std::deque<std::vector<Member>> members_;
  std::deque<std::vector<BitField>> bit_fields_;
  std::deque<std::string> names_;
};

} // namespace bindery
