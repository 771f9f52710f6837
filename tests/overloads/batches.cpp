#include "batches.hpp"

#include <bindery/generated/intrinsics_rows.hpp>
#include <bindery/generated/targets_rows.hpp>

#include <algorithm>
#include <map>

namespace bindery::test {
namespace {

using std::string;

constexpr size_t calls_in_a_shader = 64;

constexpr const char *prelude = R"(
struct Data { float3 a; uint b[2]; };
struct [NodeTrackRWInputSharing] Tracked { uint a; };
struct Vertex { float4 position : POSITION; };
ByteAddressBuffer input : register(t0, SCAFFOLDING_SPACE);
RWByteAddressBuffer output : register(u0, SCAFFOLDING_SPACE);
RaytracingAccelerationStructure scene;
template <typename T> void keep(uint offset, T expected, T value) { output.Store(offset, value); }
)";

/// An intrinsic is called from the first that allows it, or else from the very first, which must fail.
constexpr EntryPoint entry_points[] = {
    {Stage::Pixel, "", "float4 position : SV_Position"},
    {Stage::Compute, "[numthreads(4, 1, 1)]", ""},
    {Stage::Geometry, "[maxvertexcount(4)]", "point Vertex vertex[1]"},
    {Stage::Mesh, R"([numthreads(1, 1, 1)] [outputtopology("line")])", ""},
    {Stage::Amplification, "[numthreads(1, 1, 1)]", ""},
    {Stage::ClosestHit, "", "inout Data payload, Data attributes"},
    {Stage::AnyHit, "", "inout Data payload, Data attributes"},
    {Stage::Intersection, "", ""},
    {Stage::Node, R"([NodeLaunch("broadcasting")] [numthreads(1, 1, 1)] [NodeDispatchGrid(1, 1, 1)])",
     "EmptyNodeOutput next"},
    {Stage::Node, R"([NodeLaunch("coalescing")] [numthreads(1, 1, 1)])", "EmptyNodeOutput next"},
    {Stage::Node, R"([NodeLaunch("thread")])", "EmptyNodeOutput next"},
    {Stage::RayGeneration, "", ""},
};

/// What calls must agree on to share a shader.
struct Group {
  const EntryPoint *entry;
  bool has_minimum_precision;
  bool takes_only_one;
  int model;
  auto operator<=>(const Group &) const = default;
};

string numbered(const string &text, size_t number) {
  string result;
  for (const char letter : text)
    result += letter == '@' ? std::to_string(number) : string(1, letter);
  return result;
}

string shader(const EntryPoint &entry, const std::vector<Call> &calls) {
  string globals, parameters = entry.parameters, body;
  for (size_t i = 0; i < calls.size(); ++i) {
    globals += numbered(calls[i].globals, i) + "\n";
    parameters += calls[i].parameter.empty() ? "" : ", " + numbered(calls[i].parameter, i);
    body += "  " + numbered(calls[i].statements, i) + "\n";
  }
  return globals + "[shader(\"" + string(info(entry.stage).name) + "\")] " + entry.attributes + " void main(" +
         parameters + ") {\n" + body + "}\n";
}

int model_of(const Call &call) { return std::max(call.intrinsic->first_model, 68); }

Group group_of(const Call &call) {
  const EntryPoint *entry = std::ranges::find_if(entry_points, [&](const EntryPoint &candidate) {
    return call.intrinsic->stages.contains(candidate.stage) &&
           string(candidate.attributes).find(call.launch) != string::npos &&
           (info(candidate.stage).has_thread_group || !call.globals.starts_with("groupshared"));
  });
  if (entry == std::end(entry_points))
    entry = entry_points;
  const bool is_alone = call.intrinsic->terminates || entry->stage == Stage::Geometry || !call.parameter.empty();
  return {entry, call.has_minimum_precision, is_alone, model_of(call)};
}

} // namespace

compiler::Request Batch::request(Target target) const {
  const string profile(info(entry->stage).profile);
  std::vector<string> words = {
      "-T", (profile.empty() ? "lib" : profile) + "_6_" + std::to_string(model_of(calls.front()) % 10),
      "-DSCAFFOLDING_SPACE=space" + std::to_string(scaffolding_space)};
  if (!calls.front().has_minimum_precision)
    words.emplace_back("-enable-16bit-types");
  if (target == Target::SPIRV)
    words.insert(words.end(), {"-spirv", "-fspv-target-env=vulkan1.3"});
  return {words, prelude + shader(*entry, calls)};
}

std::array<Batch, 2> Batch::halves() const {
  const auto middle = calls.begin() + std::ssize(calls) / 2;
  return {Batch{entry, {calls.begin(), middle}}, Batch{entry, {middle, calls.end()}}};
}

std::vector<Call> all_calls(Target target) {
  std::vector<Call> calls;
  for (const IntrinsicInfo &intrinsic : rows<Intrinsic>)
    if (!intrinsic.internal && intrinsic.targets.contains(target))
      std::ranges::copy(calls_of(intrinsic, target), std::back_inserter(calls));
  return calls;
}

std::vector<Batch> batches_of(const std::vector<Call> &calls) {
  std::vector<Batch> batches;
  std::map<Group, size_t> latest;
  for (const Call &call : calls) {
    const Group group = group_of(call);
    if (!latest.contains(group) || group.takes_only_one || batches[latest[group]].calls.size() == calls_in_a_shader) {
      latest[group] = batches.size();
      batches.push_back({group.entry, {}});
    }
    batches[latest[group]].calls.push_back(call);
  }
  return batches;
}

} // namespace bindery::test
