#include "container/debug_record.hpp"

#include "container/program.hpp"
#include "container/runtime_data.hpp"
#include "directx/container/bytes.hpp"

#include <bindery/generated/flags_rows.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Compression.h>

using namespace llvm;

namespace bindery::container {
namespace {

enum SourceSection : uint8_t { Contents, Names, Arguments };
enum Compression : uint8_t { Plain, Zlib };
constexpr size_t hash_part_size = 20;

/// Takes the compression, the two sizes, `more_header` further bytes, and then the data.
std::optional<std::string> unpack(Cursor &from, size_t more_header) {
  // Deflate cannot shrink anything further, so a greater size is refused before memory is set aside for it.
  constexpr uint64_t best_ratio = 1032;
  const uint32_t compression = from.half(), stored_size = from.word(), size = from.word();
  const StringRef stored = from.skip(more_header).bytes(stored_size);
  if (from && compression == Plain)
    return stored.str();
  SmallVector<uint8_t, 0> data;
  if (!from || compression != Zlib || size > stored_size * best_ratio ||
      errorToBool(compression::zlib::decompress(arrayRefFromStringRef(stored), data, size)))
    return std::nullopt;
  return toStringRef(data).str();
}

/// Each entry has its size, flags, the size of its text with a final zero, `more_header` further bytes, and the text.
bool read_entries(StringRef bytes, size_t more_header, std::string NamedFile::*field, DebugRecord &record) {
  Cursor entries(bytes);
  for (size_t index = 0; !entries.rest().empty(); ++index) {
    Cursor entry = entries.record();
    const uint32_t size = entry.skip(4).word();
    const StringRef text = entry.skip(more_header).bytes(size);
    if (!entry)
      return false;
    record.sources.resize(std::max(record.sources.size(), index + 1));
    record.sources[index].*field = text.drop_back(text.empty() ? 0 : 1);
  }
  return true;
}

bool read_source_section(Cursor section, DebugRecord &record) {
  switch (section.skip(/*flags*/ 2).half()) {
  case Names:
    // The size of the entries has only 16 bits, and so may have wrapped. The section's own size serves instead.
    section.skip(/*flags, count and size*/ 10);
    return section && read_entries(section.rest().drop_back(section.rest().size() % 4), 4, &NamedFile::name, record);
  case Contents: {
    const std::optional<std::string> entries = unpack(section.skip(/*size and flags*/ 6), /*count*/ 4);
    return entries && read_entries(*entries, 0, &NamedFile::contents, record);
  }
  case Arguments:
    for (uint32_t count = section.skip(/*flags and size*/ 8).word(); count > 0 && section; --count)
      record.arguments.push_back({section.text().str(), section.text().str()});
    break;
  default: break;
  }
  return static_cast<bool>(section);
}

bool read_source_info(Cursor part, DebugRecord &record) {
  for (unsigned count = part.skip(/*size and flags*/ 6).half(); count > 0; --count)
    if (!read_source_section(part.record(), record))
      return false;
  return static_cast<bool>(part);
}

bool read_pdb_info(Cursor part, DebugRecord &record) {
  const std::optional<std::string> tables = /*version*/ part.half() == 0 ? unpack(part, 0) : std::nullopt;
  if (!tables)
    return false;
  RuntimeData data(*tables);
  Cursor fields = data.record(RuntimeData::DebugRecords, 0);
  for (const uint32_t index : data.list(fields.word())) {
    Cursor source = data.record(RuntimeData::DebugSources, index);
    record.sources.push_back({data.string(source.word()).str(), data.string(source.word()).str()});
  }
  for (const uint32_t index : data.list(fields.word())) {
    Cursor library = data.record(RuntimeData::DebugLibraries, index);
    record.libraries.push_back({data.string(library.word()).str(), data.bytes(library).str()});
  }
  const std::vector<uint32_t> words = data.list(fields.word());
  for (size_t index = 0; index + 1 < words.size(); index += 2)
    record.arguments.push_back({data.string(words[index]).str(), data.string(words[index + 1]).str()});
  record.hash = data.bytes(fields);
  record.name = data.string(fields.word());
  record.toolchain = fields.word();
  record.toolchain_data = data.bytes(fields);
  record.whole_dxil = data.bytes(fields);
  return !data.is_damaged();
}

bool read_version(Cursor part, DebugRecord &record) {
  record.version = {part.half(), part.half(), part.word(), part.word(), {}, {}};
  Cursor strings(part.bytes(part.word()));
  record.version->commit = strings.text();
  record.version->custom = strings.text();
  return static_cast<bool>(part);
}

bool read_name(Cursor part, DebugRecord &record) {
  record.name = part.bytes(part.skip(/*flags*/ 2).half());
  return static_cast<bool>(part);
}

bool read_hash(Cursor part, DebugRecord &record) {
  record.hash = part.bytes(hash_part_size);
  return static_cast<bool>(part);
}

Error read_debug_module(StringRef part, DebugRecord &record) {
  Expected<Program> program = read_program(part);
  if (!program)
    return program.takeError();
  record.profile = program->profile();
  record.entry_point = program->entry_points.front().name;

  Budget budget(part.size() * 16 + (1 << 24));
  const auto text = [&](const bitcode::Metadata &node) { return budget.spend(node.string.size()) ? node.string : ""; };
  const auto named = [&](const std::string &name) -> const bitcode::Metadata & {
    const bitcode::Metadata &found = program->module.named("dx.source." + name);
    // The first versions of DXC used the other prefix.
    return found.operands.empty() ? program->module.named("llvm.dbg." + name) : found;
  };
  for (const bitcode::Metadata *file : named("contents").operands)
    record.sources.push_back({text((*file)[0]), text((*file)[1])});
  const std::string main_file = text(named("mainFileName")[0][0]);
  const auto main = find_if(record.sources, [&](const NamedFile &file) { return file.name == main_file; });
  if (main != record.sources.end())
    std::rotate(record.sources.begin(), main, main + 1);

  std::vector<std::string> arguments;
  for (const bitcode::Metadata *argument : named("args")[0].operands)
    arguments.push_back(text(*argument));
  record.arguments = argument_pairs(arguments);
  if (none_of(record.arguments, [](const ArgumentPair &pair) { return pair.name == "D"; }))
    for (const bitcode::Metadata *define : named("defines")[0].operands)
      record.arguments.push_back({"D", text(*define)});
  return budget.is_spent() ? createStringError("the program's sources are damaged") : Error::success();
}

} // namespace

Expected<DebugRecord> read_debug_record(StringRef bytes) {
  std::string storage;
  Expected<Container> container = open(bytes, storage, "ILDB");
  if (!container)
    return container.takeError();

  DebugRecord record;
  constexpr std::pair<StringRef, bool (*)(Cursor, DebugRecord &)> readers[] = {{"PDBI", read_pdb_info},
                                                                               {"SRCI", read_source_info},
                                                                               {"VERS", read_version},
                                                                               {"ILDN", read_name},
                                                                               {"HASH", read_hash}};
  for (const auto &[name, read] : readers)
    if (const std::optional<StringRef> part = container->find(name); part && !read(Cursor(*part), record))
      return createStringError("the part " + name + " is damaged");

  const std::optional<StringRef> debug_program = container->find("ILDB");
  record.is_full = debug_program.has_value();
  if (debug_program && record.sources.empty() && record.libraries.empty())
    if (Error error = read_debug_module(*debug_program, record))
      return error;
  for (const auto &[name, value] : record.arguments)
    if (name == "E" || name == "T")
      (name == "E" ? record.entry_point : record.profile) = value;
  return record;
}

std::vector<ArgumentPair> argument_pairs(ArrayRef<std::string> arguments) {
  const auto flag_named = [](StringRef name) {
    return find_if(rows<Flag>, [&](const FlagInfo &row) {
      return StringRef(row.name) == name || is_contained(row.aliases, std::string_view(name));
    });
  };
  const auto is_flag = [&](StringRef name) { return flag_named(name) != rows<Flag>.end(); };
  const auto takes_value = [&](StringRef name) { return is_flag(name) && !flag_named(name)->values.empty(); };

  std::vector<ArgumentPair> pairs;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const StringRef word = arguments[index], name = word.substr(1);
    // A name of one or two letters may have its value joined to it. DXC has `-O3` as a flag of its own.
    const size_t joined = is_flag(name) ? 0 : takes_value(name.take_front(2)) ? 2 : takes_value(name.take_front(1));
    if (!word.starts_with('-') && !(word.starts_with('/') && is_flag(name)))
      pairs.push_back({"", word.str()});
    else if (takes_value(name.ltrim('-')) && index + 1 < arguments.size())
      pairs.push_back({name.str(), arguments[++index]});
    else if (joined != 0 && flag_named(name.take_front(joined))->joiner == " ")
      pairs.push_back({name.take_front(joined).str(), name.substr(joined).ltrim("= ").str()});
    else
      pairs.push_back({name.str(), ""});
  }
  return pairs;
}

std::vector<std::string> argument_words(ArrayRef<ArgumentPair> pairs) {
  std::vector<std::string> words;
  for (const auto &[name, value] : pairs) {
    const std::optional<Flag> flag = named<Flag>(name);
    if (!name.empty())
      words.push_back("-" + name);
    if (name.ends_with('=') || (flag && info(*flag).joiner.empty()))
      words.back() += value;
    else if (!value.empty())
      words.push_back(value);
  }
  return words;
}

std::string source_info_part(ArrayRef<NamedFile> sources, ArrayRef<ArgumentPair> arguments) {
  using directx::Bytes;
  const auto add_record = [](Bytes &to, Bytes &body) {
    to.words(body.pad().size() + sizeof(uint32_t)).append(body.data);
  };
  Bytes names, contents, pairs;
  for (const auto &[name, text] : sources) {
    add_record(names, Bytes().words(0, name.size() + 1, text.size() + 1).append(name).bytes(0));
    add_record(contents, Bytes().words(0, text.size() + 1).append(text).bytes(0));
  }
  for (const auto &[name, value] : arguments)
    pairs.append(name).bytes(0).append(value).bytes(0);
  SmallVector<uint8_t, 0> packed;
  compression::zlib::compress(arrayRefFromStringRef(contents.data), packed, compression::zlib::BestSpeedCompression);

  Bytes sections, part;
  sections.halves(/*flags*/ 0, /*count*/ 3);
  add_record(sections, Bytes().halves(0, Names).words(0, sources.size()).halves(names.size()).append(names.data));
  Bytes packed_contents;
  add_record(packed_contents,
             Bytes().halves(0, Zlib).words(packed.size(), contents.size(), sources.size()).append(toStringRef(packed)));
  add_record(sections, Bytes().halves(0, Contents).append(packed_contents.data));
  add_record(sections, Bytes().halves(0, Arguments).words(0, pairs.size(), arguments.size()).append(pairs.data));
  add_record(part, sections);
  return part.data;
}

} // namespace bindery::container
