#include "directx/root_signature/root_signature.hpp"
#include "directx/shader.hpp"

using namespace llvm;

namespace bindery::directx {
namespace {

constexpr uint32_t unbounded = 0xFFFFFFFF, first_reserved_space = 0xFFFFFFF0, visible_to_all = 0;
constexpr uint32_t volatile_descriptors = 0x1, static_data = 0x8, data_flags = 0xE, keeps_bounds_checks = 0x10000;

/// Registers that the root signature binds.
struct Claim {
  ResourceClass resource_class;
  uint32_t space, first, last, visibility;
  RootForm form;

  auto start() const { return std::tuple(resource_class, space, first); }
};

class RootCheck {
public:
  RootCheck(const RootSignature &root, Location location, Diagnostics &diagnostics)
      : root_(root), location_(location), diagnostics_(diagnostics) {}

  void check_itself() {
    for (const RootItem &parameter : concat<const RootItem>(root_.parameters, root_.samplers)) {
      if (parameter.clause->form == RootForm::Table)
        check_table(parameter);
      else
        add(parameter, 1, parameter[RootField::Visibility]);
    }
    for (const RootItem &sampler : root_.samplers) {
      const auto bias = bit_cast<float>(sampler[RootField::Bias]);
      require(clamp_bias(bias) == bias, sampler, RootField::Bias);
      require(sampler[RootField::Anisotropy] <= 16, sampler, RootField::Anisotropy);
    }
    sort(claims_, [](const Claim &left, const Claim &right) { return left.start() < right.start(); });
    for (const RootKeywordInfo &keyword : rows<RootKeyword>)
      if (keyword.sort == RootSort::Visibility && keyword.stage)
        check_overlaps(visible_in(keyword.value));
  }

  void check_against(const RootNeeds &needs) {
    uint32_t visibility = visible_to_all;
    bool is_denied = false;
    for (const RootKeywordInfo &keyword : rows<RootKeyword>) {
      const bool is_set = keyword.sort == RootSort::Flags && (root_.flags & keyword.value);
      if (keyword.stage == needs.stage && keyword.sort == RootSort::Visibility)
        visibility = keyword.value;
      is_denied |= keyword.stage == needs.stage && is_set;
      if (!is_set && needs.flags.contains_any(keyword.permits))
        diagnostics_.report_once(location_, DirectXMessage::RootHeap, keyword.name);
    }
    const std::vector<Claim> visible = is_denied ? std::vector<Claim>() : visible_in(visibility);
    for (const RootNeeds::Resource &resource : needs.resources)
      check_bound(resource, visible);
  }

private:
  void require(bool holds, const RootItem &item, RootField field) {
    if (!holds)
      diagnostics_.report_once(location_, DirectXMessage::RootInvalid, item.clause->name, info(field).name);
  }

  void add(const RootItem &item, uint32_t count, uint32_t visibility) {
    const uint32_t first = item[RootField::Register];
    const uint32_t flags = item[RootField::DescriptorFlags] | item[RootField::RangeFlags];
    const ResourceClass resource_class = *item.clause->resource_class;
    require(popcount(flags & data_flags) <= (resource_class == ResourceClass::Sampler ? 0 : 1) &&
                !((flags & volatile_descriptors) && (flags & (static_data | keeps_bounds_checks))),
            item, RootField::RangeFlags);
    require(item[RootField::Space] < first_reserved_space, item, RootField::Space);
    require(count == unbounded || (count != 0 && count - 1 <= unbounded - first), item, RootField::Count);
    claims_.push_back({resource_class, item[RootField::Space], first,
                       count == unbounded ? unbounded : first + count - 1, visibility, item.clause->form});
  }

  void check_table(const RootItem &table) {
    const auto is_sampler = [](const RootItem &range) {
      return range.clause->resource_class == ResourceClass::Sampler;
    };
    if (table.ranges.empty())
      diagnostics_.report_once(location_, DirectXMessage::RootMissing, table.clause->name, "a range of descriptors");
    if (any_of(table.ranges, is_sampler) && !all_of(table.ranges, is_sampler))
      diagnostics_.report_once(location_, DirectXMessage::RootMixedTable);
    constexpr uint64_t table_end = uint64_t{1} << 32;
    uint64_t next = 0;
    for (const RootItem &range : table.ranges) {
      const uint32_t count = range[RootField::Count];
      add(range, count, table[RootField::Visibility]);
      const uint64_t start = range[RootField::Offset] == unbounded ? next : range[RootField::Offset];
      next = count == unbounded ? table_end : start + count;
      require(start < table_end && next <= table_end, range, RootField::Offset);
    }
  }

  std::vector<Claim> visible_in(uint32_t visibility) const {
    std::vector<Claim> visible;
    copy_if(claims_, std::back_inserter(visible),
            [&](const Claim &claim) { return claim.visibility == visible_to_all || claim.visibility == visibility; });
    return visible;
  }

  void check_overlaps(ArrayRef<Claim> claims) {
    for (size_t i = 1; i < claims.size(); ++i)
      if (const Claim &before = claims[i - 1], &claim = claims[i];
          before.resource_class == claim.resource_class && before.space == claim.space && before.last >= claim.first)
        diagnostics_.report_once(location_, DirectXMessage::RootOverlap, info(claim.resource_class).letter, claim.first,
                                 claim.space);
  }

  void check_bound(const RootNeeds::Resource &resource, ArrayRef<Claim> claims) {
    const Claim *after = partition_point(claims, [&](const Claim &claim) {
      return claim.start() <= std::tuple(resource.resource_class, resource.space, resource.first);
    });
    const Claim *claim = after == claims.begin() ? nullptr : after - 1;
    // An unbounded array is as long as its range.
    const uint32_t last = resource.last == unbounded ? resource.first : resource.last;
    if (!claim || claim->resource_class != resource.resource_class || claim->space != resource.space ||
        claim->last < last)
      diagnostics_.report_once(resource.location, DirectXMessage::RootUnbound, resource.name,
                               info(resource.resource_class).letter, resource.first, resource.space);
    else if (claim->form == RootForm::Descriptor && resource.needs_table)
      diagnostics_.report_once(resource.location, DirectXMessage::RootNeedsTable, resource.name);
  }

  const RootSignature &root_;
  Location location_;
  Diagnostics &diagnostics_;
  std::vector<Claim> claims_;
};

RootNeeds needs_of(const Shader &shader) {
  RootNeeds needs{*shader.options.stage, shader.flags};
  for (const ResourceRecord *record : shader.resources.all()) {
    const Payload payload = record->kind().payload;
    const bool needs_table = payload == Payload::Texels || payload == Payload::Feedback ||
                             record->kind().through_view || record->dxil.has_counter;
    needs.resources.push_back({record->dxil.resource_class, record->slot.space, record->slot.number, record->last(),
                               needs_table, std::string(record->declaration->name), record->declaration->location});
  }
  return needs;
}

} // namespace

void check_root_signature(const RootSignature &root, const std::optional<RootNeeds> &needs, Location location,
                          Diagnostics &diagnostics) {
  RootCheck check(root, location, diagnostics);
  check.check_itself();
  if (needs && !diagnostics.has_errors())
    check.check_against(*needs);
}

std::string compile_root_signature(StringRef text, bool is_local, Location location, const Shader &shader) {
  std::optional<RootSignature> root =
      parse_root_signature(text, shader.options.directx.root_version, location, shader.diagnostics);
  if (!root)
    return {};
  const RootKeywordInfo &local = row_for(&RootKeywordInfo::is_local, true);
  if (is_local)
    root->flags |= local.value;
  else if (root->flags & local.value)
    shader.error(location, DirectXMessage::RootNotLocal, local.name);

  // A library's registers are not final.
  check_root_signature(*root, shader.is_library() ? std::nullopt : std::optional(needs_of(shader)), location,
                       shader.diagnostics);
  return serialize(*root);
}

} // namespace bindery::directx
