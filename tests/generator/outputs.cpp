#include "generator.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Regex.h>

#include <map>

using namespace bindery::test;
namespace json = llvm::json;

namespace {

json::Object parsed(const std::string &text) { return std::move(*llvm::cantFail(json::parse(text)).getAsObject()); }

const json::Object &row(const json::Object &tables, llvm::StringRef table, llvm::StringRef name) {
  const json::Array &rows = *tables.getArray(table);
  const auto found =
      llvm::find_if(rows, [&](const json::Value &row) { return row.getAsObject()->getString("name") == name; });
  REQUIRE_MESSAGE(found != rows.end(), name.str());
  return *found->getAsObject();
}

/// The names of the defs in a list field of `llvm-tblgen --dump-json`.
std::string defs(const json::Object &record, llvm::StringRef field) {
  std::string names;
  for (const json::Value &element : *record.getArray(field))
    names += element.getAsObject()->getString("def")->str() + " ";
  return names;
}

/// A type of a Clang prototype, as LLVM's Intrinsics.td names it.
std::string as_llvm(llvm::StringRef type) {
  const std::map<llvm::StringRef, std::string> scalars{{"bool", "i1"},     {"char", "i8"},       {"short", "i16"},
                                                       {"int", "i32"},     {"long int", "i64"},  {"_Float16", "half"},
                                                       {"float", "float"}, {"double", "double"}, {"void*", "ptr"}};
  const std::map<std::string, std::string> lanes{{"half", "f16"}, {"float", "f32"}, {"double", "f64"}};
  if (type == "void")
    return "";
  const std::string count = type.consume_front("_ExtVector<") ? type.take_front().str() : "";
  type = count.empty() ? type : type.drop_front(3).drop_back();
  type.consume_front("unsigned ");
  const std::string &scalar = scalars.at(type);
  return "llvm_" + (count.empty() ? scalar : "v" + count + (lanes.contains(scalar) ? lanes.at(scalar) : scalar)) +
         "_ty ";
}

struct Toolchain : Generator {
  const std::string llvm_tblgen = "llvm-tblgen-22 -I . -I \"$(llvm-config-22 --includedir)\" ";

  Toolchain() {
    generate("--gen-llvm-intrinsics -o ours.td");
    write("intrinsics.td", "include \"llvm/IR/Intrinsics.td\"\ninclude \"ours.td\"\n");
  }
};

} // namespace

TEST_CASE_FIXTURE(Toolchain, "llvm-tblgen accepts the intrinsics beside LLVM's own") {
  CHECK_CONTAINS(output_of(llvm_tblgen + "--gen-intrinsic-enums --intrinsic-prefix=dx intrinsics.td"),
                 "dx_create_handle");
  const std::string tables = output_of(llvm_tblgen + "--gen-intrinsic-impl intrinsics.td");
  CHECK(contains(tables, "llvm.bindery.wave_active_sum"));
  CHECK(contains(tables, "llvm.bindery.method_sample_level"));
  CHECK_CONTAINS(read("ours.td"), "def int_dx_create_handle\n    : ClangBuiltin<\"__builtin_hlsl_create_handle\">,\n"
                                  "      Intrinsic<[llvm_ptr_ty], [llvm_i8_ty],");
}

TEST_CASE_FIXTURE(Toolchain, "each builtin has its intrinsic's prototype and effects") {
  generate("--gen-clang-builtins -o ours_clang.td");
  // No package has Clang's base classes. These have the same names and fields.
  write("builtins.td", R"(class Attribute<string mangling> { string Mangling = mangling; }
def NoThrow : Attribute<"n">; def Const : Attribute<"c">; def Pure : Attribute<"U">; def NoReturn : Attribute<"r">;
def CustomTypeChecking : Attribute<"t">;
class Builtin {
  list<string> Spellings; list<Attribute> Attributes; string Prototype; string Namespace; string Features = "";
  bit RequiresUndef = 0; bit EnableOpenCLLong = 0; Attribute RequiredNamePrefix = ?;
}
class AtomicBuiltin : Builtin;
class LangBuiltin<string languages> : Builtin { string Languages = languages; }
include "ours_clang.td")");
  // Clang's own generator reads each prototype.
  const std::string encoded = output_of("clang-tblgen-22 -I . --gen-clang-builtins builtins.td");
  for (const char *prototype : {"E2UiQrUi.", "vQrUi&Ui&", "vQrUiff&", "vcC*.", "b."})
    CHECK_MESSAGE(contains(encoded, "/* " + std::string(prototype) + " */"), std::string(prototype));
  const json::Object builtins = parsed(output_of(llvm_tblgen + "--dump-json builtins.td"));
  const json::Object intrinsics = parsed(output_of(dump_of_intrinsics("ours.td")));

  int fixed = 0;
  for (const json::Value &name : *builtins.getObject("!instanceof")->getArray("LangBuiltin")) {
    const json::Object &builtin = *builtins.getObject(*name.getAsString());
    const llvm::StringRef spelling = *builtin.getArray("Spellings")->front().getAsString();
    INFO(spelling.str());
    const json::Object *intrinsic = intrinsics.getObject(
        spelling == "__builtin_hlsl_create_handle" ? "int_dx_create_handle" : "int_" + spelling.substr(10).str());
    REQUIRE(intrinsic);
    const std::string attributes = defs(builtin, "Attributes");
    const std::string properties = defs(*intrinsic, "IntrProperties");
    CHECK(contains(attributes, "NoReturn") == contains(properties, "IntrNoReturn"));
    if (contains(attributes, "Const"))
      CHECK((contains(properties, "IntrNoMem") && !contains(properties, "IntrConvergent")));

    const auto [result, parameters] = builtin.getString("Prototype")->drop_back().split('(');
    if (contains(attributes, "CustomTypeChecking"))
      CHECK((parameters.ends_with("...") || result == "void"));
    if (!intrinsic->getString("ClangBuiltinName"))
      continue;
    CHECK(intrinsic->getString("ClangBuiltinName") == spelling);
    CHECK(!contains(attributes, "CustomTypeChecking"));
    ++fixed;
    std::string types;
    llvm::SmallVector<llvm::StringRef> match;
    for (llvm::StringRef rest = parameters; llvm::Regex("^(_ExtVector<[^>]*>|[^,]+)(, )?").match(rest, &match);
         rest = rest.substr(match[0].size()))
      types += as_llvm(match[1]);
    CHECK(defs(*intrinsic, "RetTypes") == as_llvm(result));
    CHECK(defs(*intrinsic, "ParamTypes") == types);
  }
  CHECK(fixed > 40);
}

TEST_CASE_FIXTURE(Toolchain, "effects and convergence reach the intrinsics") {
  const auto properties = [text = read("ours.td")](const std::string &name) {
    const std::size_t start = text.find("def int_bindery_" + name + "\n");
    REQUIRE(start != std::string::npos);
    return text.substr(start, text.find(';', start) - start);
  };
  CHECK_CONTAINS(properties("sin"), "IntrWillReturn, IntrNoMem]");
  CHECK_CONTAINS(properties("wave_active_sum"), "IntrConvergent");
  CHECK_CONTAINS(properties("method_load2"), "IntrInaccessibleMemOnly, IntrReadMem]");
  CHECK(!contains(properties("interlocked_add"), "Mem"));
  CHECK_CONTAINS(properties("ignore_hit"), "IntrNoReturn");
}

TEST_CASE_FIXTURE(Generator, "an overload's name does not depend on where its record stands") {
  const std::string first =
      R"(def : LoadTexel<"Load", [AddressableTrait, WriteableTrait], [texel, If<MultisampledTrait, sample_index>]>;)";
  const std::string second = R"(def : LoadTexel<"Load", [SubpassTrait], [If<MultisampledTrait, sample_index>]>;)";
  const auto names = [&](const std::string &records) {
    return output_of(command("--gen-llvm-intrinsics", records) +
                     " | grep -o 'llvm.bindery.method_load[a-z0-9_]*' | sort");
  };
  CHECK(names(first + second) == names(second + first));
  CHECK_CONTAINS(run(command("--check", first)).errors, "my.td:1:1: warning: 'Load' has another's Identifier");
  CHECK_CONTAINS(names("let Identifier = \"LoadPixel\" in " + first), "method_load_pixel\n");
}

TEST_CASE_FIXTURE(Generator, "Clang parses the HLSL header, and resolves calls against it") {
  generate("--gen-hlsl-header -o intrinsics.h");
  write("a.hlsl", R"(#include "intrinsics.h"
typedef vector<float, 3> float3;
#define IS(type, call) _Static_assert(__is_same(__decltype(call), type), #call)
void f(float3 v, matrix<float, 2, 3> m, uint n, half h) {
  IS(float, dot(v, v));
  IS(float3, mul(2.0, v));
  IS(half, saturate(h));
  IS(uint, WaveActiveSum(n));
  IS(void, InterlockedAdd(n, 1u));
  _Static_assert(sizeof(mul(m, v)) == 8, "");
  sincos(v, v, v);
  GroupMemoryBarrierWithGroupSync();
})");
  const std::string clang =
      "clang-22 -cc1 -x hlsl -triple dxil-pc-shadermodel6.8-library -fsyntax-only -Wall -Wno-unused-value -Werror ";
  CHECK(run(clang + "a.hlsl").errors == "");
  CHECK(run(clang + "-fnative-half-type -fnative-int16-type a.hlsl").errors == "");
  write("b.hlsl", "#include \"intrinsics.h\"\nvoid f() { lerp(1.0, 2.0); }");
  CHECK_CONTAINS(errors_of(clang + "b.hlsl"), "no matching function for call to 'lerp'");
}

TEST_CASE_FIXTURE(Generator, "the JSON has every table, and text stays text") {
  const json::Object tables =
      parsed(generate("--gen-json", R"(def Odd : Image<Cube, ReadWrite> { let Summary = "a \"b\" \\ c\n"; })"));
  const json::Object &kind = row(tables, "Kind", "RWTexture2DArray");
  CHECK(kind.getString("shape") == "Plane");
  CHECK(kind.getBoolean("arrayed") == true);
  CHECK(kind.getString("dxil_kind") == "Texture2DArray");
  CHECK(row(tables, "DXILKind", "Texture2DArray").getInteger("number") == 7);
  CHECK(row(tables, "Kind", "Odd").getString("summary") == "a \"b\" \\ c\n");
  CHECK(row(tables, "Capability", "Shader").get("extension")->kind() == json::Value::Null);
  CHECK(row(tables, "Intrinsic", "lerp").getArray("parameters")->back().getAsObject()->getString("parameter_name") ==
        "s");
  CHECK(tables.getArray("Lowering")->front().getAsObject()->getObject("term")->getString("table") == "Primitive");
}

TEST_CASE_FIXTURE(Generator, "a summary stays in its comment, and in its cell") {
  const std::string kind = R"(def Odd : Image<Cube, ReadWrite> { let Summary = "a\nb | c \\"; })";
  CHECK_CONTAINS(generate("--gen-cpp-types", kind), "\n/// a b | c\ntemplate");
  CHECK_CONTAINS(generate("--gen-resources-page", kind), "| a b \\| c |");
}

TEST_CASE_FIXTURE(Generator, "the committed reference pages are up to date") {
  for (const std::string page :
       {"resources", "functions", "methods", "operations", "attributes", "system-values", "dxil-operations"})
    CHECK_MESSAGE(
        run(command("--gen-" + page + "-page") + " | diff \"$project/docs/reference/" + page + ".md\" -").output == "",
        "run `./dev build update-reference`");
}
