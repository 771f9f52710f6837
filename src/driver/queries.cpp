#include "driver/queries.hpp"

#include "compiler/arguments.hpp"
#include "support/json.hpp"
#include "support/text_table.hpp"

#include <bindery/handle.hpp>
#include <bindery/parse.hpp>
#include <bindery/spelling.hpp>
#include <bindery/suggestion.hpp>

#include <llvm/ADT/StringExtras.h>

#include <variant>

namespace bindery::driver {
namespace {

using Texts = std::vector<std::string>;

/// Named values, from which both the JSON and the text are written.
struct Facts {
  using Value = std::variant<std::string, std::uint32_t, Texts>;
  std::vector<std::pair<const char *, Value>> list;

  Facts &add(const char *name, std::string_view text) { return add_value(name, std::string(text)); }
  Facts &add(const char *name, std::uint32_t number) { return add_value(name, number); }
  Facts &add_value(const char *name, Value value) {
    list.emplace_back(name, std::move(value));
    return *this;
  }
};

void write_json(JsonWriter &json, const Facts &facts) {
  for (const auto &fact : facts.list)
    std::visit([&](const auto &value) { json(fact.first, value); }, fact.second);
}

std::string text_of(const Facts &facts) {
  TextRows rows;
  for (const auto &[key, value] : facts.list) {
    std::string name = key;
    std::ranges::replace(name, '_', ' ');
    if (const auto *number = std::get_if<std::uint32_t>(&value))
      rows.push_back({name, std::to_string(*number)});
    else if (const auto *texts = std::get_if<Texts>(&value))
      rows.push_back({name, texts->empty() ? "none" : llvm::join(*texts, ", ")});
    else
      rows.push_back({name, std::get<std::string>(value)});
  }
  return in_columns(rows);
}

Facts directx_facts(const Resource &resource, Convention convention) {
  const Result<DXILResource> dxil = dxil_resource(resource);
  const Result<Handle> handle = map<DirectX>(resource, convention);
  if (!dxil || !handle)
    return Facts().add("unavailable", dxil ? handle.message() : dxil.message());
  const ResourceClassInfo &resource_class = info(dxil->resource_class);
  Facts facts;
  facts.add("handle", spelling(*handle).view()).add("class", resource_class.name);
  facts.add("register", resource_class.letter).add("kind", info(dxil->kind).name);
  if (dxil->components != 0)
    facts.add("element", info(dxil->element).name).add("components", dxil->components);
  if (dxil->size != 0)
    facts.add("size", dxil->size);
  const auto hex = [](std::uint32_t word) { return "0x" + llvm::utohexstr(word, /*LowerCase=*/true, 8); };
  facts.add_value("annotation", Texts{hex(dxil->annotation().basic), hex(dxil->annotation().extended)});
  return facts.add("descriptor", resource_class.descriptor_range);
}

Facts spirv_facts(const Resource &resource, Convention convention) {
  const Result<Handle> handle = map<SPIRV>(resource, convention);
  if (!handle)
    return Facts().add("unavailable", handle.message());
  const Result<SPIRVResource> spirv = spirv_resource(resource, convention);
  Facts facts;
  facts.add("handle", spelling(*handle).view());
  if (const SPIRVImage &image = spirv->image; has(resource.kind, Trait::Texels)) {
    facts.add("sampled_type", info(image.sampled_type).name).add("dim", image.dim).add("depth", image.depth);
    facts.add("arrayed", image.arrayed).add("multisampled", image.multisampled).add("sampled", image.sampled);
    facts.add("format", info(image.format).name);
  }
  Texts capabilities;
  Texts extensions;
  for (const Capability capability : spirv->capabilities) {
    capabilities.emplace_back(info(capability).name);
    if (const std::optional<Extension> extension = info(capability).extension)
      extensions.emplace_back(info(*extension).name);
  }
  facts.add_value("capabilities", capabilities).add_value("extensions", extensions);
  return facts.add("descriptor", info(spirv->descriptor).name);
}

struct Mapping {
  std::string type;
  Facts directx;
  Facts spirv;
};

void write_json(JsonWriter &json, const Mapping &mapping) {
  json("type", mapping.type)("directx", mapping.directx)("spirv", mapping.spirv);
}

void report_bad_type(llvm::StringRef type, Reason reason, Diagnostics &diagnostics) {
  const llvm::StringRef head = type.split('<').first.trim();
  Suggestion kind(head.substr(head.find_last_of(" ]") + 1));
  kind.consider_rows<Kind>();
  if (reason == Reason::UnknownKind && !kind.best().empty())
    diagnostics.report(0, DriverMessage::MisspeltKind, type, reason, kind.best());
  else
    diagnostics.report(0, DriverMessage::CannotMap, type, reason);
}

} // namespace

std::string help_text() {
  std::string text = "Usage: bindery -T PROFILE [FLAG...] [@FILE...] INPUT\n"
                     "Compiles HLSL to DXIL or SPIR-V. Flags are DXC's, and may start with / as well.\n";
  for (const FlagGroupInfo &group : rows<FlagGroup>) {
    TextRows lines;
    for (const FlagInfo &flag : rows<Flag>)
      if (flag.group == group.id && !flag.help.empty())
        lines.push_back({spelling(flag.id) + " " + compiler::value_names(flag.id), std::string(flag.help)});
    text.append("\n").append(group.name).append("\n").append(in_columns(lines));
  }
  return text;
}

std::string list_kinds(bool as_json) {
  std::vector<Facts> kinds;
  TextRows lines;
  for (const KindInfo &kind : rows<Kind>) {
    const std::string_view letter = info(kind.resource_class).letter;
    kinds.push_back(Facts().add("name", kind.name).add("register", letter).add("summary", kind.summary));
    lines.push_back({std::string(kind.name), std::string(letter), std::string(kind.summary)});
  }
  return as_json ? JsonWriter::text_of(kinds) : in_columns(lines);
}

std::string map_resource(llvm::StringRef type, Convention convention, bool as_json, Diagnostics &diagnostics) {
  const Result<Resource> resource = parse_resource(type);
  if (!resource) {
    report_bad_type(type, resource.reason(), diagnostics);
    return {};
  }
  const Mapping mapping{std::string(spelling(*resource)), directx_facts(*resource, convention),
                        spirv_facts(*resource, convention)};
  if (as_json)
    return JsonWriter::text_of(mapping);
  return mapping.type + "\n  " + std::string(info(resource->kind).summary) + "\n\nDirectX\n" +
         text_of(mapping.directx) + "\nSPIR-V\n" + text_of(mapping.spirv);
}

} // namespace bindery::driver
