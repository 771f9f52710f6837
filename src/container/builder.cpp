#include "container/builder.hpp"

#include "container/debug_record.hpp"
#include "container/program.hpp"
#include "directx/container/container.hpp"
#include "directx/root_signature/root_signature.hpp"
#include "directx/tables.hpp"

#include <bindery/generated/resources_rows.hpp>

#include <llvm/Support/DataExtractor.h>

using namespace llvm;

namespace bindery::container {
namespace {

/// Reads the stage from a program's header, the flags from its features, and the resources from its pipeline state.
std::optional<directx::RootNeeds> read_needs(StringRef program, StringRef state, StringRef features) {
  const auto word = [](StringRef bytes, std::uint64_t offset) {
    return DataExtractor(bytes, /*IsLittleEndian=*/true, 0).getU32(&offset);
  };
  const auto *stage = find_if(
      rows<DXILStage>, [&](const DXILStageInfo &row) { return std::cmp_equal(row.number, word(program, 0) >> 16); });
  // The count and the size of the resources' records follow a header that starts with its own size.
  const StringRef list = state.substr(std::uint64_t{word(state, 0)} + 4);
  const std::uint64_t count = word(list, 0), size = word(list, 4);
  if (stage == rows<DXILStage>.end() || list.empty() || (count != 0 && (size < 16 || 8 + count * size > list.size())))
    return std::nullopt;

  directx::RootNeeds needs{stage->stage};
  for (const DXILFlagInfo &flag : rows<DXILFlag>)
    if (flag.feature_bit >= 0 && (word(features, flag.feature_bit / 32 * 4) >> flag.feature_bit % 32 & 1))
      needs.flags.insert(flag.id);
  for (std::uint64_t index = 0; index < count; ++index) {
    const StringRef record = list.substr(8 + index * size);
    const auto *type = find_if(rows<PSVResourceType>, [&](const PSVResourceTypeInfo &row) {
      return std::cmp_equal(row.number, word(record, 0));
    });
    if (type == rows<PSVResourceType>.end())
      return std::nullopt;
    const bool needs_table = type->payloads.empty() && type->resource_class != ResourceClass::CBV;
    needs.resources.push_back({type->resource_class, word(record, 4), word(record, 8), word(record, 12), needs_table,
                               std::string(info(type->resource_class).letter) + std::to_string(word(record, 8))});
  }
  return needs;
}

} // namespace

Expected<Builder> Builder::load(StringRef bytes) {
  std::string storage;
  const bool has_header = is_container(bytes) || is_program_database(bytes);
  Expected<Container> container = has_header ? open(bytes, storage, "") : read(bytes);
  if (!container)
    return container.takeError();
  Builder builder({});
  builder.is_signed_ = container->signature() == Signature::Intact;
  for (const Part &part : container->parts)
    builder.parts_.emplace_back(part.name, part.contents);
  return builder;
}

bool Builder::is_optional(StringRef name) { return is_contained({"ILDB", "ILDN", "PRIV", "RTS0", "STAT"}, name); }

const std::string *Builder::find(StringRef name) const {
  const auto found = find_if(parts_, [&](const auto &part) { return part.first == name; });
  return found == parts_.end() ? nullptr : &found->second;
}

void Builder::set(StringRef name, std::string contents) {
  remove(name);

  // Private data may have any length, so it stays last, where it cannot misalign another part.
  const bool ends_in_private = !parts_.empty() && parts_.back().first == "PRIV";
  parts_.emplace(parts_.end() - ends_in_private, name, std::move(contents));
}

void Builder::remove(StringRef name) {
  std::erase_if(parts_, [&](const auto &part) { return part.first == name; });
}

void Builder::check_root_signature(Diagnostics &diagnostics) const {
  const std::optional<directx::RootSignature> root = directx::deserialize(*find("RTS0"));
  if (!root)
    return diagnostics.report(0, DirectXMessage::DamagedPart, "RTS0");
  const std::string *program = find("DXIL"), *state = find("PSV0"), *features = find("SFI0");
  // A library has no pipeline state, since its registers are not final.
  if (!program || !state)
    return directx::check_root_signature(*root, std::nullopt, 0, diagnostics);
  const std::optional<directx::RootNeeds> needs = read_needs(*program, *state, features ? *features : StringRef());
  if (!needs)
    return diagnostics.report(0, DirectXMessage::DamagedPart, "PSV0");
  directx::check_root_signature(*root, needs, 0, diagnostics);
}

std::string Builder::write() const {
  std::vector<directx::Part> parts;
  for (const auto &[name, contents] : parts_)
    parts.push_back({name, {contents}});
  return directx::write_container(parts, is_signed_);
}

std::string root_signature_container(StringRef root_signature) {
  return directx::write_container({{"RTS0", {root_signature.str()}}});
}

} // namespace bindery::container
