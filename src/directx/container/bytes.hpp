// The little-endian data of which a container's parts are made.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/MathExtras.h>

#include <string>

namespace bindery::directx {

struct Bytes {
  template <class Unit, class... Numbers> Bytes &add(Numbers... numbers) {
    (add_one(static_cast<Unit>(numbers)), ...);
    return *this;
  }
  Bytes &bytes(auto... numbers) { return add<std::uint8_t>(numbers...); }
  Bytes &halves(auto... numbers) { return add<std::uint16_t>(numbers...); }
  Bytes &words(auto... numbers) { return add<std::uint32_t>(numbers...); }

  Bytes &all_words(llvm::ArrayRef<std::uint32_t> numbers) {
    for (const std::uint32_t number : numbers)
      words(number);
    return *this;
  }
  Bytes &append(llvm::StringRef more) {
    data += more;
    return *this;
  }
  /// Adds a C string, and gives its offset.
  std::uint32_t text(llvm::StringRef string) {
    append(string).bytes(0);
    return size() - string.size() - 1;
  }
  /// Adds zeros up to a multiple of `unit` bytes.
  Bytes &pad(std::size_t unit = 4) {
    data.resize(llvm::alignTo(data.size(), unit));
    return *this;
  }
  std::uint32_t size() const { return data.size(); }

  std::string data;

private:
  template <class Unit> void add_one(Unit number) {
    number = llvm::support::endian::byte_swap(number, llvm::endianness::little);
    data.append(reinterpret_cast<const char *>(&number), sizeof number);
  }
};

} // namespace bindery::directx
