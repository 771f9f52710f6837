#include "directx/root_signature/root_signature.hpp"
#include "directx/tables.hpp"

#include <bindery/generated/resources_rows.hpp>

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>

#include <bitset>

using namespace llvm;

namespace bindery::directx {
namespace {

/// Each function gives false once it has reported an error. Words may be in any case.
class Parser {
public:
  Parser(StringRef text, RootVersion version, Location location, Diagnostics &diagnostics)
      : rest_(text), version_(version), location_(location), diagnostics_(diagnostics) {
    advance();
  }

  bool parse(RootSignature &root) {
    bool has_flags = false;
    while (!token_.empty()) {
      if (accept("RootFlags")) {
        if (std::exchange(has_flags, true))
          return fail(DirectXMessage::RootRepeated, "RootFlags");
        if (!expect("(") || (token_ != ")" && !parse_value(info(RootSort::Flags), root.flags)) || !expect(")"))
          return false;
      } else if (const RootClauseInfo *clause = find_clause(/*in_table=*/false)) {
        if (!parse_item((clause->form == RootForm::Sampler ? root.samplers : root.parameters).emplace_back(clause)))
          return false;
      } else {
        return expected("a root parameter");
      }
      if (!token_.empty() && !expect(","))
        return false;
    }
    return true;
  }

private:
  /// A token is a run of what words and numbers are made of, or one other character.
  void advance() {
    rest_ = rest_.ltrim();
    const size_t length = rest_.find_if_not([](char c) { return isAlnum(c) || StringRef("_.+-").contains(c); });
    token_ = rest_.take_front(std::max<size_t>(length, 1));
    rest_ = rest_.drop_front(token_.size());
  }

  bool accept(StringRef word) {
    const bool matches = token_.equals_insensitive(word);
    if (matches)
      advance();
    return matches;
  }
  bool expect(StringRef word) { return accept(word) || expected("'" + word.str() + "'"); }
  bool expected(std::string_view what) {
    return fail(DirectXMessage::RootExpected, what, token_.empty() ? "the end" : token_);
  }
  bool fail(DirectXMessage message, const auto &...arguments) {
    diagnostics_.report(location_, message, arguments...);
    return false;
  }

  const RootClauseInfo *find_clause(bool in_table) {
    for (const RootClauseInfo &clause : rows<RootClause>)
      if ((clause.form == RootForm::Range) == in_table && accept(clause.name))
        return &clause;
    return nullptr;
  }

  using Given = std::bitset<rows<RootField>.size()>;

  bool parse_item(RootItem &item) {
    for (const RootField field : item.clause->fields)
      item.values[static_cast<size_t>(field)] = info(field).absent;
    if (!expect("("))
      return false;
    Given given;
    while (!accept(")")) {
      const RootClauseInfo *range = item.clause->form == RootForm::Table ? find_clause(/*in_table=*/true) : nullptr;
      if (!(range ? parse_item(item.ranges.emplace_back(range)) : parse_field(item, given)))
        return false;
      if (token_ != ")" && !expect(","))
        return false;
    }
    for (const RootField field : item.clause->fields)
      if (info(field).required && !given[static_cast<size_t>(field)])
        return fail(DirectXMessage::RootMissing, item.clause->name, info(field).name);
    return true;
  }

  bool parse_field(RootItem &item, Given &given) {
    for (const RootField field : item.clause->fields) {
      uint32_t &value = item.values[static_cast<size_t>(field)];
      if (field == RootField::Register ? !accept_register(*item.clause->resource_class, value)
                                       : !accept(info(field).name))
        continue;
      if (given[static_cast<size_t>(field)])
        return fail(DirectXMessage::RootRepeated, info(field).name);
      if (version_ < info(field).first_version)
        return fail(DirectXMessage::RootNeedsVersion, info(field).name, info(info(field).first_version).name);
      given.set(static_cast<size_t>(field));
      return field == RootField::Register || (expect("=") && parse_value(info(info(field).sort), value));
    }
    return expected("a field of " + std::string(item.clause->name));
  }

  bool accept_register(ResourceClass resource_class, uint32_t &number) {
    StringRef digits = token_;
    return digits.consume_front_insensitive(info(resource_class).letter) && to_integer(digits, number, 10) &&
           accept(token_);
  }

  bool parse_value(const RootSortInfo &sort, uint32_t &value) {
    if (sort.id == RootSort::Real)
      return parse_real(value);
    StringRef digits = token_;
    digits.consume_front("+");
    if ((sort.takes_number || (sort.is_flags && token_ == "0")) && to_integer(digits, value, 10))
      return accept(token_);
    value = 0;
    do {
      const auto *keyword =
          find_if(rows<RootKeyword>, [&](const auto &row) { return row.sort == sort.id && accept(row.name); });
      if (keyword == rows<RootKeyword>.end())
        return expected(sort.name);
      value |= keyword->value;
    } while (sort.is_flags && accept("|"));
    return true;
  }

  bool parse_real(uint32_t &bits) {
    StringRef digits = token_;
    digits.consume_back_insensitive("f");
    APFloat number(APFloat::IEEEsingle());
    if (errorToBool(number.convertFromString(digits, APFloat::rmNearestTiesToEven).takeError()) || !number.isFinite())
      return expected(info(RootSort::Real).name);
    bits = number.bitcastToAPInt().getZExtValue();
    return accept(token_);
  }

  StringRef rest_, token_;
  RootVersion version_;
  Location location_;
  Diagnostics &diagnostics_;
};

} // namespace

std::optional<RootSignature> parse_root_signature(StringRef text, RootVersion version, Location location,
                                                  Diagnostics &diagnostics) {
  RootSignature root{version};
  return Parser(text, version, location, diagnostics).parse(root) ? std::optional(std::move(root)) : std::nullopt;
}

} // namespace bindery::directx
