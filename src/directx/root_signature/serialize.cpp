#include "directx/container/bytes.hpp"
#include "directx/root_signature/root_signature.hpp"

#include <llvm/Support/DataExtractor.h>

namespace bindery::directx {
namespace {

constexpr std::uint32_t header_size = 24, parameter_size = 12;

bool is_stored(RootField field, const RootClauseInfo &clause, RootVersion version) {
  return version >= info(field).first_version && (field != RootField::Visibility || clause.form == RootForm::Sampler);
}

void add_fields(const RootItem &item, RootVersion version, Bytes &bytes) {
  for (const RootField field : item.clause->fields)
    if (is_stored(field, *item.clause, version))
      bytes.words(item[field]);
}

class Reader {
public:
  explicit Reader(llvm::StringRef bytes) : bytes_(bytes), words_left_(bytes.size() / sizeof(std::uint32_t)) {}

  std::optional<RootSignature> read() {
    // Version 1.2, which has no text, only adds a word of flags to each static sampler.
    constexpr std::uint32_t version_1_2 = 3;
    std::uint64_t next = 0;
    const std::uint32_t version = word(next);
    is_sound_ &= version >= 1 && version <= version_1_2;
    root_.version = version == 1 ? RootVersion::First : RootVersion::Second;
    for_each_listed(next, [&](std::uint64_t &entry) { read_parameter(entry); });
    for_each_listed(next, [&](std::uint64_t &entry) {
      read_item({RootForm::Sampler}, 0, entry, root_.samplers);
      entry += version == version_1_2 ? sizeof(std::uint32_t) : 0;
    });
    root_.flags = word(next);
    return is_sound_ ? std::optional(std::move(root_)) : std::nullopt;
  }

private:
  /// No word is read twice in a sound root signature, so counting them bounds the work on a damaged one.
  std::uint32_t word(std::uint64_t &next) {
    const llvm::DataExtractor data(bytes_, /*IsLittleEndian=*/true, 0);
    is_sound_ = is_sound_ && words_left_-- > 0 && data.isValidOffsetForDataOfSize(next, sizeof(std::uint32_t));
    return data.getU32(&next);
  }

  /// A list is stored as its length and its offset.
  void for_each_listed(std::uint64_t &next, llvm::function_ref<void(std::uint64_t &)> read_entry) {
    std::uint32_t count = word(next);
    for (std::uint64_t entry = word(next); is_sound_ && count > 0; --count)
      read_entry(entry);
  }

  void read_item(std::initializer_list<RootForm> forms, std::uint32_t number, std::uint64_t &next,
                 std::vector<RootItem> &items) {
    const auto *clause = llvm::find_if(rows<RootClause>, [&](const RootClauseInfo &row) {
      return llvm::is_contained(forms, row.form) && std::cmp_equal(row.number, number);
    });
    is_sound_ &= clause != rows<RootClause>.end();
    if (!is_sound_)
      return;
    RootItem &item = items.emplace_back(RootItem{clause});
    for (const RootField field : clause->fields)
      if (is_stored(field, *clause, root_.version))
        item.values[static_cast<std::size_t>(field)] = word(next);
  }

  void read_parameter(std::uint64_t &next) {
    const std::uint32_t number = word(next), visibility = word(next);
    std::uint64_t body = word(next);
    read_item({RootForm::Table, RootForm::Constants, RootForm::Descriptor}, number, body, root_.parameters);
    if (!is_sound_)
      return;
    RootItem &parameter = root_.parameters.back();
    parameter.values[static_cast<std::size_t>(RootField::Visibility)] = visibility;
    if (parameter.clause->form == RootForm::Table)
      for_each_listed(
          body, [&](std::uint64_t &range) { read_item({RootForm::Range}, word(range), range, parameter.ranges); });
  }

  llvm::StringRef bytes_;
  std::size_t words_left_;
  bool is_sound_ = true;
  RootSignature root_{};
};

} // namespace

std::string serialize(const RootSignature &root) {
  const std::uint32_t first_body = header_size + root.parameters.size() * parameter_size;
  Bytes parameters, bodies;
  for (const RootItem &parameter : root.parameters) {
    parameters.words(parameter.clause->number, parameter[RootField::Visibility], first_body + bodies.size());
    add_fields(parameter, root.version, bodies);
    if (parameter.clause->form == RootForm::Table)
      bodies.words(parameter.ranges.size(), first_body + bodies.size() + 2 * sizeof(std::uint32_t));
    for (const RootItem &range : parameter.ranges)
      add_fields(range, root.version, bodies.words(range.clause->number));
  }

  Bytes all;
  all.words(info(root.version).number, root.parameters.size(), header_size, root.samplers.size(),
            first_body + bodies.size(), root.flags);
  all.append(parameters.data).append(bodies.data);
  for (const RootItem &sampler : root.samplers)
    add_fields(sampler, root.version, all);
  return all.data;
}

std::optional<RootSignature> deserialize(llvm::StringRef bytes) { return Reader(bytes).read(); }

} // namespace bindery::directx
