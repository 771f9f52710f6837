// An addition to the bindery.hpp beside this file. Generated: edit the library, not this.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#pragma once
#include "bindery.hpp"
// Stream output and hashing. They are apart from the core because the standard's headers for them are slow to compile.


#include <functional>
#include <ostream>

namespace bindery {

inline std::ostream &operator<<(std::ostream &out, const Text &text) { return out << text.view(); }
inline std::ostream &operator<<(std::ostream &out, const Type &type) { return out << spelling(type); }
inline std::ostream &operator<<(std::ostream &out, const Resource &resource) { return out << spelling(resource); }
inline std::ostream &operator<<(std::ostream &out, const Handle &handle) { return out << handle.spelling(); }
inline std::ostream &operator<<(std::ostream &out, Reason reason) { return out << spelling(reason); }

/// The enumerator of any other table prints as its row's name.
template <class Id, class = typename TableOf<Id>::Row> std::ostream &operator<<(std::ostream &out, Id id) {
  return out << info(id).name;
}

template <class Id> std::ostream &operator<<(std::ostream &out, Set<Id> set) {
  const char *separator = "";
  out << '{';
  for (const Id id : set)
    out << std::exchange(separator, ", ") << id;
  return out << '}';
}

template <class T> std::ostream &operator<<(std::ostream &out, const Result<T> &result) {
  return result ? out << *result : out << result.reason();
}

namespace detail {

/// Equal types, resources and handles have equal spellings, so the hash of the spelling serves for theirs.
inline std::size_t hash_of(const Text &text) { return std::hash<std::string_view>()(text); }

} // namespace detail
} // namespace bindery

template <> struct std::hash<bindery::Type> {
  std::size_t operator()(const bindery::Type &key) const { return bindery::detail::hash_of(spelling(key)); }
};
template <> struct std::hash<bindery::Resource> {
  std::size_t operator()(const bindery::Resource &key) const { return bindery::detail::hash_of(spelling(key)); }
};
template <> struct std::hash<bindery::Handle> {
  std::size_t operator()(const bindery::Handle &key) const { return bindery::detail::hash_of(key.spelling()); }
};
