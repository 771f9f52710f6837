#include "checks.hpp"
#include "emitters.hpp"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/InitLLVM.h>
#include <llvm/TableGen/Error.h>
#include <llvm/TableGen/Main.h>

using namespace llvm;
using namespace bindery::generator;

namespace {

enum class Output : std::uint8_t { Types, Rows, CppTypes, Refusals };

cl::opt<Output> output(cl::desc("What to generate:"), cl::Required,
                       cl::values(clEnumValN(Output::Types, "gen-types", "A unit's enums and structs, as C++"),
                                  clEnumValN(Output::Rows, "gen-rows", "A unit's rows, as constexpr C++"),
                                  clEnumValN(Output::CppTypes, "gen-cpp-types", "HLSL's types as C++ types"),
                                  clEnumValN(Output::Refusals, "gen-refusals", "The reasons as static assertions")));
cl::opt<std::string> unit("unit", cl::desc("The unit of tables to generate"));

bool generate(raw_ostream &out, const RecordKeeper &records) {
  const Model model(records);
  check(model);
  if (ErrorsPrinted != 0)
    return true;
  switch (output) {
  case Output::Types: emit_types(model, unit, out); break;
  case Output::Rows: emit_rows(model, unit, out); break;
  case Output::CppTypes: emit_cpp_types(model, out); break;
  case Output::Refusals: emit_refusals(model, out); break;
  }
  return false;
}

} // namespace

int main(int argc, char **argv) {
  const InitLLVM init(argc, argv);
  cl::ParseCommandLineOptions(argc, argv, "Generates Bindery's tables from its descriptions.\n");
  return TableGenMain(argv[0], generate);
}
