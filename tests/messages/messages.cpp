// Every message in tablegen/messages/ must come in a test that expects it. See docs/testing.md.
#include "../driver/folder.hpp"
#include "test_case.hpp"

#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Regex.h>

#include <set>
#include <sys/resource.h>

using namespace bindery::test;
using llvm::StringRef;

namespace {

/// The messages that no input can provoke from the compiler as it is shipped.
const std::set<std::string> exempt = {
    // These need a scalar or a kind that only a user's description has. The test `release` builds such a compiler, and
    // expects them in examples/descriptions/facets.hlsl.
    "SemaMessage::NoSuchWidth",
    "PassMessage::ReadOfWriteOnly",
    // These need an intrinsic, a formula or a lowering that is described wrongly.
    "IRGenMessage::UnfitElement",
    "IRGenMessage::UnfitAtomic",
    "PassMessage::UnfitFormula",
    "DirectXMessage::NoOperation",
    "DirectXMessage::UnfitLowering",
    "DirectXMessage::UnsupportedType",
    // These need a fault in the compiler, which leaves IR that the next step cannot take.
    "PassMessage::BrokenContract",
    "SPIRVMessage::Inexpressible",
};

/// Scripts for the messages that a VERIFY case cannot provoke, each with a part of the message that it must print.
const std::pair<std::string, std::string> commands[] = {
    {"bindery -T ps_6_0", "no input file"},
    {"bindery -T ps_6_0 missing.hlsl", "cannot read 'missing.hlsl': No such file or directory"},
    {"bindery -T ps_6_0 a.hlsl -Fo missing/x", "cannot write 'missing/x': No such file or directory"},
    {"bindery -T ps_6_0 a.hlsl >/dev/full", "cannot write to standard output: No space left on device"},
    {"bindery -T ps_6_0 a.hlsl -Fo a.hlsl", "it would replace the input 'a.hlsl'"},
    {"bindery -T ps_6_0 a.hlsl -Fo x -Fh x", "cannot write 'x': it is named for two outputs"},
    {"printf 'a.hlsl\\na.hlsl\\n' >rows; bindery -T ps_6_0 -Fo x --batch rows 2>&1 | sed 's/ .-W.*//' >&2",
     "rows 1 and 2 of 'rows' both write 'x'"},
    {"bindery -T ps_6_0 a.hlsl -Fo x; bindery -recompile x", "'x' has no debug information"},
    {"bindery -T ps_6_0 a.hlsl -Fo x -Frs y 2>&1 | sed 's/ .-W.*//' >&2", "'y' is not written, since there is no root"},
    {"echo '#define R \"CBV(b0, flags=DATA_STATIC)\"' >r.hlsl; bindery -T rootsig_1_0 -E R r.hlsl",
     "'flags' needs rootsig_1_1"},
    // This clears the signature, and the version of the root signature.
    {"echo '#define R \"CBV(b0)\"' >r.hlsl; bindery -T rootsig_1_1 -E R r.hlsl -Fo r\n"
     "for at in '4 count=16' '44 count=1'; do dd if=/dev/zero of=r bs=1 conv=notrunc status=none seek=$at; done\n"
     "bindery -T ps_6_0 a.hlsl -setrootsignature r",
     "the container's part RTS0 is damaged"},
    {"echo @cycle >cycle; bindery @cycle", "'@cycle' is past the limit of 1024 response files"},
    {"bindery --map 'Texture2D<float'", "cannot map 'Texture2D<float'"},
    {"bindery --map 'RWTextur2D<float>'", "did you mean 'RWTexture2D'?"},
    {R"(cp a.hlsl 'b\'; bindery -M 'b\')", R"(a rule for Make cannot name 'b\')"},
    {"echo 'cbuffer B { float a[2] : packoffset(c0); float b : packoffset(c0.y); };' >>a.hlsl\n"
     "bindery -T ps_6_0 a.hlsl --emit-header a.h 2>&1 | sed -n 's/ .-Wemit-header.$//p' >&2",
     "the header has no struct for 'B' on DirectX"},
    {"echo 'Buffer<float> a : register(t0); RWBuffer<float> b : register(u0); void main() { b[0] = a[0]; }' >b.hlsl\n"
     "bindery -T ps_6_0 -spirv b.hlsl --emit-header b.h 2>&1 | sed -n 's/ .-Wemit-header.$//p' >&2",
     "'a' and 'b' need different descriptors at set 0, binding 0"},
    {"seq -f '#warning %g' 1001 >b.hlsl; bindery -P -Fi b.i b.hlsl 2>&1 | tail -n 1 >&2",
     "further warnings are not shown"},
};

struct Row {
  /// Such as `SemaMessage::Undeclared`.
  std::string name;
  std::string text;
  llvm::Regex pattern;
  /// How many characters of the text are not arguments.
  std::size_t fixed_size;
};

Row make_row(const std::string &name, StringRef text) {
  static const llvm::Regex argument("%[0-9]");
  std::string pattern = llvm::Regex::escape(text);
  std::size_t fixed_size = text.size();
  for (; argument.match(pattern); fixed_size -= 2)
    pattern = argument.sub(".*", pattern);
  return {name, text.str(), llvm::Regex("^" + pattern + "$"), fixed_size};
}

llvm::json::Value all_tables() {
  const auto file = llvm::MemoryBuffer::getFile(BUILD_FOLDER "/tablegen/tables.json");
  REQUIRE(file);
  return llvm::cantFail(llvm::json::parse((*file)->getBuffer()));
}

/// A message is known by its fields, so that a new table needs no change here.
std::vector<Row> message_rows() {
  const llvm::json::Value tables = all_tables();
  std::vector<Row> rows;
  for (const auto &[table, values] : *tables.getAsObject())
    for (const llvm::json::Value &value : *values.getAsArray())
      if (const llvm::json::Object &row = *value.getAsObject(); row.get("severity") && row.get("text"))
        rows.push_back(make_row(table.str() + "::" + row.getString("id")->str(), *row.getString("text")));
  return rows;
}

/// A text counts only for the rows that it fits most closely, or else "expected %0" would pass on the strength of
/// "expected a type". Rows with the same text cannot be told apart.
std::set<std::string> names_of(const std::set<std::string> &texts, const std::vector<Row> &rows) {
  std::set<std::string> names;
  for (const std::string &text : texts) {
    std::map<std::size_t, std::vector<std::string>> fits;
    for (const Row &row : rows)
      if (row.pattern.match(text))
        fits[row.fixed_size].push_back(row.name);
    if (!fits.empty())
      names.insert(fits.rbegin()->second.begin(), fits.rbegin()->second.end());
  }
  return names;
}

std::set<std::string> texts_from_shaders() {
  std::set<std::string> texts;
  for (const TestCase &test : read_cases(PROJECT_FOLDER "/tests/shaders"))
    for (const Directive &directive : test.all("VERIFY"))
      for (const std::string &text : compare_messages(test, directive).matched)
        texts.insert(text);
  return texts;
}

std::set<std::string> texts_from_commands() {
  const llvm::Regex message("(error|warning|note): (.*)", llvm::Regex::Newline);
  std::set<std::string> texts;
  for (const auto &command : commands) {
    const std::string errors = ShaderFolder().run(command.first).errors;
    llvm::SmallVector<StringRef> parts;
    const bool came = message.match(errors, &parts) && parts[2].contains(command.second);
    CHECK_MESSAGE(came, command.first, "\n", errors);
    if (came)
      texts.insert(parts[2].str());
  }
  return texts;
}

/// A command line cannot hold a zero byte, and the program seldom needs the thread that the library always starts.
std::set<std::string> texts_from_library() {
  std::set<std::string> texts;
  const auto expect = [&](const bindery::compiler::Result &result, const char *part) {
    REQUIRE_MESSAGE(result.messages.size() == 1, result.log);
    CHECK_CONTAINS(result.messages[0].text, part);
    texts.insert(result.messages[0].text);
  };
  expect(bindery::compiler::compile({{std::string("a\0b", 3)}, ""}), "an argument has a zero byte, after 'a'");

  std::size_t pages_in_use = 0;
  std::ifstream("/proc/self/statm") >> pages_in_use;
  rlimit usual{};
  getrlimit(RLIMIT_AS, &usual);
  const rlimit tight{(pages_in_use * llvm::sys::Process::getPageSizeEstimate()) + (128 << 20), usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  const bindery::compiler::Result cramped = bindery::compiler::compile({{"-T", "ps_6_0"}, "void main() {}"});
  setrlimit(RLIMIT_AS, &usual);
  expect(cramped, "cannot reserve a stack");
  return texts;
}

} // namespace

TEST_CASE("every message has a test") {
  const std::vector<Row> rows = message_rows();
  std::set<std::string> texts = texts_from_shaders();
  texts.merge(texts_from_commands());
  texts.merge(texts_from_library());
  const std::set<std::string> tested = names_of(texts, rows);

  std::set<std::string> stale = exempt;
  for (const Row &row : rows)
    if (!tested.contains(row.name) && stale.erase(row.name) == 0)
      FAIL_CHECK("no test expects ", row.name, ": ", row.text);
  for (const std::string &name : stale)
    FAIL_CHECK(name, " is exempt, but has a test or is no longer a message");
}

TEST_CASE("every warning's name is a record, and has a line in the manual") {
  const llvm::json::Value tables = all_tables();
  const std::string page = Folder().output_of("cat \"$project/docs/warnings.md\"");
  std::set<std::string> names{""};
  for (const llvm::json::Value &row : *tables.getAsObject()->getArray("WarningName")) {
    const std::string name = row.getAsObject()->getString("name")->str();
    CHECK_MESSAGE(page.find("`" + name + "`") != std::string::npos, name);
    names.insert(name);
  }
  for (const auto &[table, values] : *tables.getAsObject())
    for (const llvm::json::Value &value : *values.getAsArray())
      if (const llvm::json::Object &row = *value.getAsObject(); row.get("severity") && row.get("group"))
        CHECK_MESSAGE(names.contains(row.getString("group")->str()), row.getString("group")->str());
}

TEST_CASE("a text counts only for the row that it fits best") {
  std::vector<Row> rows;
  rows.push_back(make_row("Any", "expected %0"));
  rows.push_back(make_row("Token", "expected '%0'"));
  rows.push_back(make_row("Call", "%0(%1)."));
  using Names = std::set<std::string>;
  CHECK(names_of({"expected ';'"}, rows) == Names{"Token"});
  CHECK(names_of({"expected a name", "f(int)."}, rows) == Names{"Any", "Call"});
  CHECK(names_of({"unexpected ';'", "f(int)!", "f(int). "}, rows).empty());
}
