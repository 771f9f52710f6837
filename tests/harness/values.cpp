#include "values.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FormatVariadic.h>

#include <cmath>

namespace bindery::test {
namespace {

using llvm::APFloat;
using llvm::StringRef;

constexpr int most_differences = 8;

struct ValueType {
  llvm::StringLiteral name;
  std::uint32_t size;
  bool is_signed;
  const llvm::fltSemantics &(*real)();
};

constexpr ValueType value_types[] = {{"uint", 4, false, nullptr},
                                     {"int", 4, true, nullptr},
                                     {"uint8", 1, false, nullptr},
                                     {"uint16", 2, false, nullptr},
                                     {"int16", 2, true, nullptr},
                                     {"uint64", 8, false, nullptr},
                                     {"int64", 8, true, nullptr},
                                     {"half", 2, true, APFloat::IEEEhalf},
                                     {"float", 4, true, APFloat::IEEEsingle},
                                     {"double", 8, true, APFloat::IEEEdouble}};

constexpr ValueType address_type{"address", 8, false, nullptr};

struct ListedValue {
  const ValueType *type;
  /// None for `?`, which is anything.
  std::optional<std::uint64_t> bits;
  /// For `&name+8`, the data that the value is an offset into.
  StringRef pointee{};
};

struct List {
  std::vector<ListedValue> values;
  Data settings;
  std::string fault;
};

std::optional<std::uint64_t> bits_of(StringRef text, const ValueType &type) {
  if (type.real && !text.starts_with("0x")) {
    APFloat real(type.real());
    if (llvm::errorToBool(real.convertFromString(text, APFloat::rmNearestTiesToEven).takeError()))
      return std::nullopt;
    return real.bitcastToAPInt().getZExtValue();
  }
  const bool is_negative = text.consume_front("-");
  std::uint64_t magnitude = 0;
  if (text.getAsInteger(0, magnitude))
    return std::nullopt;
  return (is_negative ? -magnitude : magnitude) & llvm::maxUIntN(std::uint64_t{type.size} * 8);
}

List parse(StringRef text) {
  List list;
  const ValueType *type = value_types;
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words, " ,");
  for (const StringRef word : words) {
    const auto *named = llvm::find_if(value_types, [&](const ValueType &candidate) { return candidate.name == word; });
    const auto [number, repeats] = word.split('*');
    std::size_t count = 1;
    if (named != std::end(value_types))
      type = named;
    else if (const auto [name, offset] = word.split('+'); name.starts_with("&"))
      list.values.push_back({&address_type, bits_of(offset, address_type).value_or(0), name.drop_front()});
    else if (word.contains('='))
      list.settings.settings[word.split('=').first.str()] = word.split('=').second;
    else if ((number == "?" || bits_of(number, *type)) && (repeats.empty() || llvm::to_integer(repeats, count)))
      list.values.insert(list.values.end(), count, {type, bits_of(number, *type)});
    else
      list.fault = ("'" + word + "' is not a type, a setting or a value\n").str();
  }
  return list;
}

double real_of(std::uint64_t bits, const ValueType &type) {
  return APFloat(type.real(), llvm::APInt(type.size * 8, bits)).convertToDouble();
}

bool is_close(std::uint64_t actual, std::uint64_t expected, const ValueType &type, double tolerance) {
  if (!type.real || actual == expected)
    return actual == expected;
  const double a = real_of(actual, type);
  const double b = real_of(expected, type);
  return std::abs(a - b) <= tolerance || (std::isnan(a) && std::isnan(b));
}

std::string text_of(std::uint64_t bits, const ValueType &type) {
  if (type.real)
    return llvm::formatv("{0:e8}", real_of(bits, type));
  return type.is_signed ? std::to_string(llvm::SignExtend64(bits, type.size * 8)) : std::to_string(bits);
}

} // namespace

std::string append_values(StringRef text, Data &data) {
  List list = parse(text);
  data.settings.merge(list.settings.settings);
  for (const ListedValue &value : list.values) {
    if (!value.pointee.empty())
      data.addresses[data.bytes.size()] = value.pointee;
    for (std::uint32_t byte = 0; byte < value.type->size; ++byte)
      data.bytes.push_back(value.bits.value_or(0) >> byte * 8);
  }
  return list.fault;
}

std::string compare_values(StringRef text, const Data &actual) {
  const List list = parse(text);
  const double tolerance = std::stod(list.settings.setting("tolerance", "0"));
  std::string faults = list.values.empty() ? "no values\n" : list.fault;
  std::size_t offset = 0;
  int differences = 0;
  for (const auto [index, value] : llvm::enumerate(list.values)) {
    const ValueType &type = *value.type;
    if (offset + type.size > actual.bytes.size())
      return faults + "it has only " + std::to_string(actual.bytes.size()) + " bytes\n";
    std::uint64_t bits = 0;
    std::memcpy(&bits, &actual.bytes[offset], type.size);
    offset += type.size;
    if (value.bits && !is_close(bits, *value.bits, type, tolerance) && differences++ < most_differences)
      faults += llvm::formatv("value {0} is {1}, not {2}\n", index, text_of(bits, type), text_of(*value.bits, type));
  }
  return faults;
}

} // namespace bindery::test
