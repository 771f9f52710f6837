// Reads little-endian data that may be damaged.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Endian.h>

namespace bindery::container {

/// A read past the end gives zeros or no bytes, and marks the cursor as failed, so one check serves many reads.
class Cursor {
public:
  explicit Cursor(llvm::StringRef bytes) : rest_(bytes) {}

  llvm::StringRef bytes(std::uint64_t count) {
    failed_ |= count > rest_.size();
    const llvm::StringRef taken = failed_ ? "" : rest_.take_front(count);
    rest_ = failed_ ? "" : rest_.drop_front(count);
    return taken;
  }
  Cursor &skip(std::uint64_t count) {
    bytes(count);
    return *this;
  }
  std::uint16_t half() { return number<std::uint16_t>(); }
  std::uint32_t word() { return number<std::uint32_t>(); }
  /// A C string.
  llvm::StringRef text() { return bytes(std::min(rest_.find('\0'), rest_.size()) + 1).rtrim('\0'); }
  /// What follows the first word of a record whose first word is its whole size.
  Cursor record() { return Cursor(bytes(std::uint64_t{word()} - sizeof(std::uint32_t))); }

  llvm::StringRef rest() const { return rest_; }
  explicit operator bool() const { return !failed_; }

private:
  template <class Number> Number number() {
    const llvm::StringRef stored = bytes(sizeof(Number));
    return failed_ ? 0 : llvm::support::endian::read<Number>(stored.begin(), llvm::endianness::little);
  }

  llvm::StringRef rest_;
  bool failed_ = false;
};

/// Bounds the work on a file whose records refer to one another, where a few bytes could stand for any amount.
class Budget {
public:
  explicit Budget(std::uint64_t amount) : left_(amount) {}

  bool spend(std::uint64_t amount = 1) {
    is_spent_ |= amount > left_;
    left_ -= is_spent_ ? left_ : amount;
    return !is_spent_;
  }
  bool is_spent() const { return is_spent_; }

private:
  std::uint64_t left_;
  bool is_spent_ = false;
};

} // namespace bindery::container
