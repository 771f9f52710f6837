// Each flag of the table compiles a shader, with each value that it can have.
#include "compiler/arguments.hpp"
#include "support/reporter.hpp"

#include <bindery/compiler.hpp>
#include <bindery/generated/options_rows.hpp>
#include <bindery/generated/resources_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <doctest/doctest.h>

#include <map>
#include <set>

using namespace bindery;

namespace {

using Words = std::vector<std::string>;

const std::string shader = "#define MACRO \"CBV(b0)\"\n"
                           "cbuffer Colors : register(b0) { float4 color; };\n"
                           "[shader(\"pixel\")] float4 main() : SV_Target { return color; }\n";

template <class Table> Words names_in() {
  Words names;
  for (const auto &row : rows<Table>)
    names.emplace_back(row.name);
  return names;
}

/// For a flag's first value. A new kind of value fails the test until it is listed here.
Words values_of(const FlagInfo &flag) {
  const std::map<Flag, Words> own{{Flag::LanguageVersion, names_in<LanguageVersion>()},
                                  {Flag::Environment, names_in<Environment>()},
                                  {Flag::Convention, names_in<Convention>()},
                                  {Flag::DenormalMode, names_in<DenormalMode>()},
                                  {Flag::UnusedBindings, names_in<UnusedBindings>()},
                                  {Flag::StageOrder, names_in<StageOrder>()},
                                  {Flag::SpirvDebug, names_in<SPIRVDebug>()},
                                  {Flag::MessageFormat, names_in<MessageFormat>()},
                                  {Flag::ValidatorVersion, {"0.0", "1.6", "1.7", "1.8", "1.9"}},
                                  {Flag::DefaultLinkage, names_in<Linkage>()},
                                  {Flag::Exports, {"main", "other=main"}},
                                  {Flag::RootVersion, {"rootsig_1_0", "rootsig_1_1"}},
                                  {Flag::Encoding, {"utf8"}},
                                  {Flag::MaxId, {"1000"}},
                                  {Flag::Extension, {"KHR", "SPV_KHR_multiview"}},
                                  {Flag::Validator, {"/bin/true"}}};
  const std::map<std::string_view, Words> by_name{
      {"PROFILE", {"ps_6_2", "ps_6_9"}},
      {"LEVEL", {"0", "1", "2", "3"}},
      {"no-NAME", {"no-conversion", "conversion", "error", "error=conversion", "no-error=conversion"}},
      {"NAME[=VALUE]", {"A", "A=1"}},
      {"NAME", {"main"}},
      {"MACRO", {"MACRO"}},
      {"FILE", {"file"}},
      {"FOLDER", {"folder"}},
      {"REGISTER", {"b0"}},
      {"BINDING", {"1"}},
      {"N", {"0", "3"}}};
  return own.contains(flag.id) ? own.at(flag.id) : by_name.at(flag.values[0]);
}

void check_compiles(Words arguments, const std::string &source = shader) {
  std::string line;
  for (const std::string &word : arguments)
    line += word + " ";
  const compiler::Result result = compiler::compile({std::move(arguments), source});
  CHECK_MESSAGE(result.succeeded, line, result.log);
}

} // namespace

TEST_CASE("every value of every flag is accepted") {
  const std::set for_libraries{Flag::Exports, Flag::ExportShadersOnly, Flag::DefaultLinkage};
  for (const FlagInfo &flag : rows<Flag>) {
    // The flags that change containers need files, and have tests of their own.
    if (flag.group == FlagGroup::Program || flag.group == FlagGroup::Container || flag.is_refused)
      continue;
    for (const Target target : {Target::DirectX, Target::SPIRV})
      for (const std::string &value : flag.values.empty() ? Words{""} : values_of(flag)) {
        // Some flags need '-Zi' or '-P' beside them. An empty word is skipped.
        Words arguments{for_libraries.contains(flag.id) ? "-Tlib_6_6" : "-Tps_6_6",
                        flag.id == Flag::SlimDebug ? "" : "-Zi",
                        flag.id == Flag::PreprocessedFile ? "-P" : "",
                        target == Target::SPIRV ? "-spirv" : "",
                        flag.id == Flag::VulkanMemoryModel ? "-fspv-target-env=vulkan1.1" : "",
                        spelling(flag.id),
                        value};
        arguments.resize(arguments.size() + std::max<std::size_t>(flag.values.size(), 1) - 1, "0");
        if (flag.target.value_or(target) == target)
          check_compiles(arguments);
      }
  }
}

TEST_CASE("every alias names its flag, and every flag that is not carried out gives its advice") {
  for (const FlagInfo &flag : rows<Flag>) {
    Words names(flag.aliases.begin(), flag.aliases.end());
    names.emplace_back(flag.name);
    for (const std::string &name : names) {
      Words words{"-" + name};
      words.resize(1 + flag.values.size(), "0");
      Reporter reporter;
      const std::vector<compiler::Argument> arguments = compiler::split_arguments(words, reporter);
      CHECK_MESSAGE((arguments.size() == 1 && arguments[0].flag == flag.id), name);
      if (flag.advice.empty())
        continue;
      words.emplace_back("-Tps_6_0");
      const compiler::Result result = compiler::compile({words, shader});
      CHECK(result.succeeded == !flag.is_refused);
      CHECK_MESSAGE(result.log.find("'-" + name + "'") != std::string::npos, result.log);
      CHECK_MESSAGE(result.log.find(flag.advice) != std::string::npos, result.log);
    }
  }
}

TEST_CASE("a flag and its values may be one argument") {
  const std::string source =
      "Buffer<float> b : register(t0); float start() : SV_Target { return b[X + __HLSL_VERSION]; }";
  const compiler::Result joined =
      compiler::compile({{"-T ps_6_0", "/E  start", "-HV 2018", "-D X=1 + 2", "-spirv ", "-fvk-t-shift 5 0"}, source});
  const compiler::Result apart = compiler::compile(
      {{"-T", "ps_6_0", "-E", "start", "-HV", "2018", "-D", "X=1 + 2", "-spirv", "-fvk-t-shift", "5", "0"}, source});
  REQUIRE_MESSAGE(joined.succeeded, joined.log);
  CHECK(joined.code == apart.code);
  CHECK_FALSE(compiler::compile({{"-T ps_6_0", "-Zi -Od"}, shader}).succeeded);
}

TEST_CASE("every environment from SPIR-V 1.4 on takes ray tracing") {
  for (const EnvironmentInfo &environment : rows<Environment>)
    if (environment.spirv_version >= 14)
      check_compiles({"-Tlib_6_3", "-spirv", "-fspv-target-env", std::string(environment.name)},
                     "RWBuffer<uint> hits; [shader(\"raygeneration\")] void start() { hits[0] = 1; }");
}

TEST_CASE("built-in headers need nothing of the host's reader") {
  const compiler::Result result =
      compiler::compile({{"-Tps_6_0"}, "#include <vector_utils>\n" + shader, [](std::string_view path) {
                           FAIL_CHECK("the reader is asked for ", path);
                           return std::optional<std::string>();
                         }});
  CHECK_MESSAGE(result.succeeded, result.log);
}
