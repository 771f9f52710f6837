// Every overload of every intrinsic and method compiles for each of its targets, is valid, and has its record's type.
#include "calls.hpp"

#include <bindery/compiler.hpp>
#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/stages_rows.hpp>

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <span>

namespace bindery::test {
namespace {

using std::string;

constexpr size_t calls_in_a_shader = 64;

constexpr const char *prelude = R"(
struct Data { float3 a; uint b[2]; };
struct Vertex { float4 position : POSITION; };
ByteAddressBuffer input;
RWByteAddressBuffer output;
RaytracingAccelerationStructure scene;
template <typename T> void keep(uint offset, T expected, T value) { output.Store(offset, value); }
)";

struct EntryPoint {
  Stage stage;
  const char *attributes;
  const char *parameters;
};
/// An intrinsic is called from the first that allows it.
constexpr EntryPoint entry_points[] = {
    {Stage::Pixel, "", "float4 position : SV_Position"},
    {Stage::Compute, "[numthreads(4, 1, 1)]", ""},
    {Stage::Geometry, "[maxvertexcount(4)]", "point Vertex vertex[1]"},
    {Stage::Mesh, R"([numthreads(1, 1, 1)] [outputtopology("line")])", ""},
    {Stage::Amplification, "[numthreads(1, 1, 1)]", ""},
    {Stage::ClosestHit, "", "inout Data payload, Data attributes"},
    {Stage::AnyHit, "", "inout Data payload, Data attributes"},
    {Stage::Intersection, "", ""},
};

/// Calls that can share a shader.
struct Group {
  const EntryPoint *entry;
  bool has_minimum_precision;
  bool takes_only_one;
  auto operator<=>(const Group &) const = default;
};

string numbered(const string &text, size_t number) {
  string result;
  for (const char letter : text)
    result += letter == '@' ? std::to_string(number) : string(1, letter);
  return result;
}

string shader(const EntryPoint &entry, std::span<const Call> calls) {
  string globals, parameters = entry.parameters, body;
  for (size_t i = 0; i < calls.size(); ++i) {
    globals += numbered(calls[i].globals, i) + "\n";
    parameters += calls[i].parameter.empty() ? "" : ", " + numbered(calls[i].parameter, i);
    body += "  " + numbered(calls[i].statements, i) + "\n";
  }
  return globals + "[shader(\"" + string(info(entry.stage).name) + "\")] " + entry.attributes + " void main(" +
         parameters + ") {\n" + body + "}\n";
}

std::vector<string> arguments(Target target, const Group &group) {
  const string profile(info(group.entry->stage).profile);
  std::vector<string> words = {"-T", (profile.empty() ? "lib" : profile) + "_6_8", "-Wno-binding-conflict", "-WX"};
  if (!group.has_minimum_precision)
    words.emplace_back("-enable-16bit-types");
  if (target == Target::SPIRV)
    words.insert(words.end(), {"-spirv", "-fspv-target-env=vulkan1.3"});
  return words;
}

/// Halves a shader that fails, down to the calls at fault.
void check(Target target, const Group &group, std::span<const Call> calls) {
  const string source = shader(*group.entry, calls);
  const compiler::Result result = compiler::compile({arguments(target, group), prelude + source});
  if (result.succeeded || calls.size() == 1) {
    CHECK_MESSAGE(result.succeeded, (source + result.log));
    return;
  }
  FAIL_CHECK(calls.size() << " calls together: " << result.messages.front().text);
  check(target, group, calls.first(calls.size() / 2));
  check(target, group, calls.subspan(calls.size() / 2));
}

void check_all(Target target) {
  std::map<Group, std::vector<Call>> groups;
  for (const IntrinsicInfo &intrinsic : rows<Intrinsic>) {
    if (intrinsic.internal || !intrinsic.targets.contains(target))
      continue;
    for (const Call &call : calls_of(intrinsic, target)) {
      const EntryPoint *entry = std::ranges::find_if(entry_points, [&](const EntryPoint &candidate) {
        return intrinsic.stages.contains(candidate.stage) &&
               (info(candidate.stage).has_thread_group || !call.globals.starts_with("groupshared"));
      });
      REQUIRE_MESSAGE(entry != std::end(entry_points), string(intrinsic.name));
      const bool is_alone = intrinsic.terminates || entry->stage == Stage::Geometry || !call.parameter.empty();
      groups[{entry, call.has_minimum_precision, is_alone}].push_back(call);
    }
  }
  size_t total = 0;
  for (const auto &[group, calls] : groups) {
    const size_t step = group.takes_only_one ? 1 : calls_in_a_shader;
    for (size_t first = 0; first < calls.size(); first += step)
      check(target, group, std::span(calls).subspan(first, std::min(step, calls.size() - first)));
    total += calls.size();
  }
  MESSAGE(total << " calls");
  CHECK(total > rows<Intrinsic>.size());
}

TEST_CASE("every overload compiles for DirectX") { check_all(Target::DirectX); }
TEST_CASE("every overload compiles for Vulkan") { check_all(Target::SPIRV); }

} // namespace
} // namespace bindery::test
