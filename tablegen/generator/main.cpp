#include "checks.hpp"
#include "emitters.hpp"
#include "llvm_form.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/InitLLVM.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/TableGen/Error.h>
#include <llvm/TableGen/Main.h>

#include <map>

using namespace llvm;
using namespace bindery::generator;

namespace {

cl::opt<std::string> unit("unit", cl::desc("The unit of tables for --gen-types and --gen-rows"));
cl::opt<std::string> into("into", cl::desc("The include folder for --gen-headers"), cl::value_desc("folder"));

/// Leaves a file that has the text alone, so that what includes it is not compiled again.
void update_file(const std::string &path, StringRef text) {
  if (const auto old = MemoryBuffer::getFile(path); old && (*old)->getBuffer() == text)
    return;
  Error error = writeToOutput(path, [text](raw_ostream &out) {
    out << text;
    return Error::success();
  });
  if (error)
    PrintFatalError("cannot write " + toString(std::move(error)));
}

void write_headers(const Model &model, raw_ostream & /*out*/) {
  if (into.empty())
    PrintFatalError("--gen-headers needs a folder; name one with --into");
  // All are made before any is written, so that an error in one does not leave a mix of old and new.
  std::map<std::string, std::string> headers;
  const auto add = [&](const Twine &name, auto emit, auto... arguments) {
    if (const auto [header, is_new] = headers.try_emplace((name + ".hpp").str()); is_new) {
      raw_string_ostream out(header->second);
      emit(model, arguments..., out);
    }
  };
  add("hlsl", emit_cpp_types);
  add("refusals", emit_refusals);
  for (const Table &table : model.tables()) {
    add(table.unit, emit_types, table.unit);
    add(table.unit + "_rows", emit_rows, table.unit);
  }

  const std::string folder = into + "/bindery/generated/";
  if (const std::error_code error = sys::fs::create_directories(folder))
    PrintFatalError("cannot create '" + folder + "': " + error.message());
  for (const auto &[name, text] : headers)
    update_file(folder + name, text);
}

struct Output {
  StringLiteral flag;
  StringLiteral summary;
  void (*emit)(const Model &, raw_ostream &);
};

constexpr Output outputs[] = {
    {"check", "Nothing: only check the descriptions", [](const Model &, raw_ostream &) {}},
    {"gen-headers", "Every C++ header, in the folder that --into names", write_headers},
    {"gen-types", "A unit's enums and structs, as C++",
     [](const Model &model, raw_ostream &out) { emit_types(model, unit, out); }},
    {"gen-rows", "A unit's rows, as constexpr C++",
     [](const Model &model, raw_ostream &out) { emit_rows(model, unit, out); }},
    {"gen-cpp-types", "HLSL's types as C++ types", emit_cpp_types},
    {"gen-refusals", "The library's reasons as static assertions", emit_refusals},
    {"gen-llvm-intrinsics", "Records for LLVM's Intrinsics.td", emit_llvm_intrinsics},
    {"gen-clang-builtins", "Records for Clang's Builtins.td", emit_clang_builtins},
    {"gen-hlsl-header", "An HLSL header that declares the intrinsic functions", emit_hlsl_header},
    {"gen-json", "Every table, as JSON", emit_json},
    {"gen-resources-page", "The reference of resources, as Markdown",
     [](const Model &model, raw_ostream &out) { emit_table_reference(model, "resources", "Resources", out); }},
    {"gen-attributes-page", "The reference of attributes, as Markdown",
     [](const Model &model, raw_ostream &out) { emit_table_reference(model, "attributes", "Attributes", out); }},
    {"gen-system-values-page", "The reference of system values, as Markdown",
     [](const Model &model, raw_ostream &out) { emit_table_reference(model, "system-values", "System values", out); }},
    {"gen-dxil-operations-page", "The reference of DXIL's operations, as Markdown",
     [](const Model &model, raw_ostream &out) {
       emit_table_reference(model, "dxil-operations", "DXIL operations", out);
     }},
    {"gen-functions-page", "The reference of intrinsic functions, as Markdown", emit_function_reference},
    {"gen-methods-page", "The reference of methods, as Markdown", emit_method_reference},
    {"gen-operations-page", "The reference of the IR's operations, as Markdown", emit_operation_reference},
};

/// A place in `outputs`.
enum class Choice : std::uint8_t {};
cl::opt<Choice> chosen(cl::desc("What to generate:"), cl::Required);

bool generate(raw_ostream &out, const RecordKeeper &records) {
  const Model model(records);
  check(model);
  name_intrinsics(model);
  if (ErrorsPrinted != 0)
    return true;
  outputs[static_cast<size_t>(chosen.getValue())].emit(model, out);
  return false;
}

} // namespace

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  for (const auto &[index, output] : enumerate(outputs))
    chosen.getParser().addLiteralOption(output.flag, index, output.summary);
  cl::SetVersionPrinter([](raw_ostream &out) { out << "bindery-tblgen " BINDERY_VERSION "\n"; });
  cl::ParseCommandLineOptions(argc, argv, "Generates tables, definitions and pages from Bindery's descriptions.\n");
  return TableGenMain(argv[0], generate);
}
