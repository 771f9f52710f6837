// write-mutants GENERATOR FOLDER SEED COUNT prints copies of the records in FOLDER, each with one change, that the
// generator accepts. `call-mutants`, in a build that has them as extra descriptions, then uses them in shaders.
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Regex.h>

#include <fstream>
#include <map>
#include <random>
#include <set>

namespace json = llvm::json;
using llvm::StringRef;
using std::string;

namespace {

/// A class whose records are copied, with arguments that the copy's fields then replace. A kind, a scalar and a format
/// work out most of their fields, so only the ones listed are copied.
struct Copied {
  StringRef head;
  std::vector<StringRef> fields{};
};
const std::map<StringRef, Copied> &classes() {
  static const std::map<StringRef, Copied> all{
      {"Intrinsic", {"Intrinsic<Void, []>"}},
      {"Parameter", {R"(Parameter<Void, "">)"}},
      {"Pattern", {"Pattern<VoidBasis>"}},
      {"Implied", {"Implied<ArgumentRole, 0>"}},
      {"Lowering", {"Lowering<$intrinsic, (Same)>"}},
      {"Kind",
       {"Kind<TexelsPayload, ReadOnly>",
        {"Payload", "Access", "Shape", "Arrayed", "Multisampled", "Counter", "Comparison", "Combined", "ThroughView"}}},
      {"Scalar", {R"(Scalar<"", RealDomain, 32>)", {"Domain", "Bits", "MinimumBits", "Like"}}},
  };
  return all;
}

string output_of(const string &command) {
  string text;
  FILE *pipe = popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor): the shell is what is wanted.
  for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;)
    text += static_cast<char>(letter);
  pclose(pipe);
  return text;
}

/// The records, as `llvm-tblgen --dump-json` gives them, and copies of them in which every part can be changed.
class Records {
public:
  explicit Records(const string &dump) : all_(std::move(*llvm::cantFail(json::parse(dump)).getAsObject())) {}

  std::vector<StringRef> names_in(StringRef table) const {
    std::vector<StringRef> names;
    for (const json::Value &name : *all_.getObject("!instanceof")->getArray(table))
      if (all_.getObject(*name.getAsString())->getInteger("Internal").value_or(0) == 0)
        names.push_back(*name.getAsString());
    return names;
  }

  /// An intrinsic's copy has those of its lowerings.
  json::Object copy(StringRef table, StringRef name) const {
    json::Object copy{{"!class", table}};
    const std::vector<StringRef> &listed = classes().at(table).fields;
    for (const auto &[key, value] : *all_.getObject(name))
      if (const StringRef field = key; listed.empty() ? is_chosen(field) : llvm::is_contained(listed, field))
        copy[field] = expanded(value);
    if (table == "Scalar")
      copy["Like"] = name;
    if (table != "Intrinsic")
      return copy;
    json::Array lowerings;
    for (const StringRef lowering : in_order(names_in("Lowering")))
      if (all_.getObject(lowering)->getObject("Intrinsic")->getString("def") == name)
        lowerings.push_back(this->copy("Lowering", lowering));
    copy["!lowerings"] = std::move(lowerings);
    return copy;
  }

private:
  static bool is_chosen(StringRef field) {
    return !field.starts_with("!") &&
           !llvm::is_contained({"Unit", "Name", "Enumerators", "AsSet", "Overloaded", "NeedsCode", "Like", "Errors",
                                "Summary", "Identifier", "LLVMName", "BuiltinName", "OperandRoles", "RestRole",
                                "OverloadedTypes", "UnfitKinds", "Likeness", "Intrinsic", "Internal"},
                               field);
  }

  /// A def without a name is numbered as it is read.
  static std::vector<StringRef> in_order(std::vector<StringRef> names) {
    llvm::sort(names, [](StringRef a, StringRef b) { return a.compare_numeric(b) < 0; });
    return names;
  }

  json::Value expanded(const json::Value &value) const {
    if (const json::Array *list = value.getAsArray())
      return json::Array(llvm::map_range(*list, [&](const json::Value &element) { return expanded(element); }));
    if (const json::Object *object = value.getAsObject(); object && object->getString("def"))
      for (const StringRef table : {"Parameter", "Pattern", "Implied"})
        if (llvm::is_contained(*all_.getObject(*object->getString("def"))->getArray("!superclasses"),
                               json::Value(table)))
          return copy(table, *object->getString("def"));
    return value;
  }

  json::Object all_;
};

/// The parts of a copy, by what they are: "Parameter.Role", or "Intrinsic.Types[]" for an element.
using Parts = std::map<string, std::vector<json::Value *>>;

void add_parts(json::Value &value, const string &what, Parts &parts) {
  if (json::Array *list = value.getAsArray()) {
    parts[what].push_back(&value);
    for (json::Value &element : *list)
      add_parts(element, what + "[]", parts);
    return;
  }
  json::Object *object = value.getAsObject();
  if (!what.empty())
    parts[what].push_back(&value);
  if (object && object->getString("kind") == "dag") {
    parts["operator"].push_back(object->get("operator"));
    parts["operands"].push_back(object->get("args"));
    for (json::Value &operand : *object->getArray("args")) {
      parts["operands[]"].push_back(&operand);
      if (json::Value &inner = operand.getAsArray()->front(); inner.getAsObject() && inner.getAsObject()->get("args"))
        add_parts(inner, "Lowering.Term", parts);
    }
  } else if (object && object->getString("!class")) {
    for (auto &[field, part] : *object)
      if (field != json::ObjectKey("!class"))
        add_parts(part, (*object->getString("!class") + "." + field.str()).str(), parts);
  }
}

class Mutator {
public:
  Mutator(const Records &records, unsigned seed) : random_(seed) {
    for (const StringRef table : {"Intrinsic", "Kind", "Scalar"})
      for (const StringRef name : records.names_in(table))
        originals_[table].emplace_back(records.copy(table, name));
    for (auto &[table, copies] : originals_)
      for (json::Value &copy : copies)
        add_parts(copy, "", donors_);
  }

  /// A part takes the value that some record has in such a part, or a list loses, gains or swaps an element.
  json::Value mutant(StringRef table) {
    const json::Value &original = pick(originals_[table]);
    json::Value copy = original;
    while (copy == original) {
      Parts parts;
      add_parts(copy, "", parts);
      // What says how a call is made and what it becomes is changed most often.
      auto chosen = std::next(parts.begin(), static_cast<std::ptrdiff_t>(random_() % parts.size()));
      if (const auto number = pick(chosen->second)->getAsInteger();
          table == "Intrinsic" && number && random_() % 4 != 0)
        continue;
      change(*pick(chosen->second), chosen->first);
    }
    return copy;
  }

private:
  template <class Range> auto pick(Range &range) -> decltype(range[0]) { return range[random_() % range.size()]; }

  void change(json::Value &part, const string &what) {
    json::Array *list = what == "operands[]" ? nullptr : part.getAsArray();
    const unsigned way = list && !donors_[what + "[]"].empty() ? random_() % 4 : 0;
    if (way == 0)
      part = *pick(donors_[what]);
    else if (way == 1 || list->empty())
      list->insert(list->begin() + (random_() % (list->size() + 1)), *pick(donors_[what + "[]"]));
    else if (way == 2)
      list->erase(list->begin() + (random_() % list->size()));
    else
      std::swap(list->front(), pick(*list));
  }

  std::mt19937 random_;
  std::map<StringRef, std::vector<json::Value>> originals_;
  Parts donors_;
};

/// Writes a mutant, and the records that it needs, on one line.
class Printer {
public:
  Printer(const json::Value &mutant, const string &name) : name_(name) { define(*mutant.getAsObject(), name); }

  string line;

private:
  string define(const json::Object &record, const string &name) {
    const StringRef table = *record.getString("!class");
    string head = classes().at(table).head.str();
    if (const size_t at = head.find('$'); at != string::npos)
      head.replace(at, std::strlen("$intrinsic"), name_);
    std::map<StringRef, const json::Value *> fields;
    for (const auto &[field, value] : record)
      if (!StringRef(field).starts_with("!"))
        fields[field] = &value;
    string body = table == "Scalar" ? " let Name = \"" + name + "_t\";" : "";
    for (const auto &[field, value] : fields)
      body += llvm::formatv(" let {0} = {1};", field, spell(*value));
    line += llvm::formatv("def {0} : {1} {{{2} } ", name, head, body);
    if (const json::Array *lowerings = record.getArray("!lowerings"))
      for (const json::Value &lowering : *lowerings)
        spell(lowering);
    return name;
  }

  string spell(const json::Value &value) {
    std::vector<string> parts;
    if (const json::Array *list = value.getAsArray()) {
      for (const json::Value &element : *list)
        parts.push_back(spell(element));
      return "[" + llvm::join(parts, ", ") + "]";
    }
    const json::Object *object = value.getAsObject();
    if (!object)
      return value.getAsNull() ? "?" : llvm::formatv("{0}", value).str();
    if (object->getString("!class"))
      return define(*object, name_ + "_" + std::to_string(++parts_));
    if (!object->getArray("args"))
      return object->getString("def")->str();
    for (const json::Value &operand : *object->getArray("args")) {
      const std::optional<StringRef> name = operand.getAsArray()->back().getAsString();
      parts.push_back(name ? "$" + name->str() : spell(operand.getAsArray()->front()));
    }
    return "(" + spell(*object->get("operator")) + " " + llvm::join(parts, ", ") + ")";
  }

  string name_;
  int parts_ = 0;
};

/// Drops the lines that the generator refuses. False if it fails with no error in any of them.
bool keep_accepted(const string &command, std::vector<string> &lines) {
  llvm::SmallString<64> path;
  if (llvm::sys::fs::createTemporaryFile("mutants", "td", path))
    return false;
  const llvm::Regex error("mutants-[^:]*:([0-9]+):[0-9]+: error");
  std::set<size_t> refused{0};
  string messages;
  while (!refused.empty()) {
    std::ofstream(path.c_str()) << "include \"bindery.td\"\n" << llvm::join(lines, "\n") << '\n';
    messages = output_of(command + " '" + path.c_str() + "' --check 2>&1 || echo FAILED");
    refused.clear();
    for (const StringRef message : llvm::split(messages, '\n'))
      if (llvm::SmallVector<StringRef> match; error.match(message, &match))
        refused.insert(std::stoul(match[1].str()) - 2);
    for (const size_t line : llvm::reverse(refused))
      lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(line));
  }
  const bool has_failed = StringRef(messages).ends_with("FAILED\n");
  if (has_failed)
    llvm::errs() << StringRef(messages).take_back(2000);
  return !llvm::sys::fs::remove(path) && !has_failed;
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 5) {
    llvm::errs() << "Usage: write-mutants GENERATOR FOLDER SEED COUNT\n";
    return 2;
  }
  const string include = string(" -I '") + argv[2] + "'";
  const Records records(output_of("llvm-tblgen-22 --dump-json" + include + " '" + argv[2] + "/bindery.td'"));
  Mutator mutator(records, std::stoul(argv[3]));
  std::vector<string> lines;
  const unsigned count = std::stoul(argv[4]);
  // A build has room for few more scalars and kinds.
  constexpr unsigned scalars = 8, kinds = 60;
  for (unsigned i = 0; i < count; ++i) {
    const StringRef table = i < scalars ? "Scalar" : i < scalars + kinds ? "Kind" : "Intrinsic";
    lines.push_back(Printer(mutator.mutant(table), "mutant" + std::to_string(i)).line);
  }
  if (!keep_accepted(string("'") + argv[1] + "'" + include, lines))
    return 1;
  llvm::outs() << llvm::join(lines, "\n") << '\n';
  llvm::errs() << lines.size() << " of " << count << " accepted\n";
  return 0;
}
