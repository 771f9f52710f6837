// The interpreter fails what DXIL leaves undefined, and skips what it does not model. The EXECUTE cases test its
// values.
#include "interpreter.hpp"

#include <doctest/doctest.h>

using namespace bindery;
using namespace bindery::test;

namespace {

/// Two waves run the statements.
Job job_of(const std::string &statements, const char *profile = "cs_6_6") {
  const std::string source = "RWStructuredBuffer<uint> output; Buffer<uint> inputs[2]; groupshared uint cells[8];\n"
                             "RaytracingAccelerationStructure scene;\n"
                             "[numthreads(8, 1, 1)] void main(uint i : SV_GroupIndex) {" +
                             statements + "}";
  return {{compiler::compile({{"-T", profile}, source})}};
}

void check_outcome(Job job, Outcome::Status status, const char *reason = "") {
  REQUIRE_MESSAGE(job.shaders[0].succeeded, job.shaders[0].log);
  const Outcome outcome = dxil::interpret(job);
  CHECK_MESSAGE(outcome.status == status, outcome.reason);
  CHECK_MESSAGE(outcome.reason.find(reason) != std::string::npos, outcome.reason);
}

} // namespace

TEST_CASE("an undefined value may be computed with, but not stored or branched on") {
  const std::string one_cell = "if (i == 0) cells[0] = 1; const uint sum = cells[i] + 1;";
  check_outcome(job_of(one_cell + "output[i] = i == 0 ? sum : 0;"), Outcome::Passed);
  check_outcome(job_of(one_cell + "output[i] = sum;"), Outcome::Failed, "undefined");
  check_outcome(job_of(one_cell + "InterlockedAdd(output[0], sum);"), Outcome::Failed, "undefined");
  check_outcome(job_of(one_cell + "[branch] if (sum == 2) output[i] = 1;"), Outcome::Failed, "undefined");
  check_outcome(job_of("if (i % 4 != 0) output[i] = WaveReadLaneAt(i, 0);"), Outcome::Failed, "undefined");
}

TEST_CASE("a wave sees what a later wave wrote only after a barrier") {
  check_outcome(job_of("cells[i] = i; output[i] = cells[7 - i];"), Outcome::Failed, "undefined");
  Job job = job_of("cells[i] = i; GroupMemoryBarrierWithGroupSync(); output[i] = cells[7 - i];");
  job.data["output"] = Data::of(std::vector<std::uint32_t>(8));
  REQUIRE(dxil::interpret(job).status == Outcome::Passed);
  CHECK(job.data["output"].as<std::uint32_t>() == std::vector<std::uint32_t>{7, 6, 5, 4, 3, 2, 1, 0});
}

TEST_CASE("all threads must come to one barrier") {
  check_outcome(job_of("if (i == 1) GroupMemoryBarrierWithGroupSync(); output[i] = 1;"), Outcome::Failed, "some lanes");
  check_outcome(job_of("if (i < 4) GroupMemoryBarrierWithGroupSync(); AllMemoryBarrierWithGroupSync();"),
                Outcome::Failed, "different barriers");
}

TEST_CASE("a resource index may differ within a wave only if it is marked") {
  for (const char *profile : {"cs_6_0", "cs_6_6"}) {
    check_outcome(job_of("output[i] = inputs[i % 2][0];", profile), Outcome::Failed, "non-uniform");
    check_outcome(job_of("output[i] = inputs[NonUniformResourceIndex(i % 2)][0];", profile), Outcome::Passed);
    check_outcome(job_of("output[i] = inputs[i / 4][0];", profile), Outcome::Passed);
    check_outcome(job_of("output[i] = inputs[i / 4 + 1][0];", profile), Outcome::Failed, "undefined");
  }
}

TEST_CASE("an endless loop fails") { check_outcome(job_of("while (output[0] == 0) {}"), Outcome::Failed, "not end"); }

TEST_CASE("a resource must be where the host was told") {
  Job job = job_of("output[i] = 1;");
  for (reflection::Resource &resource : job.shaders[0].reflection.resources)
    resource.directx->space = 1;
  check_outcome(job, Outcome::Failed, "binds nothing");
}

TEST_CASE("a damaged container fails") {
  Job job = job_of("output[i] = 1;");
  job.shaders[0].code.resize(job.shaders[0].code.size() / 2);
  check_outcome(job, Outcome::Failed);
}

TEST_CASE("what is not modelled is skipped") {
  check_outcome(
      job_of("RayQuery<0> query; query.TraceRayInline(scene, 0, 255, (RayDesc)1); output[i] = query.Proceed();"),
      Outcome::Skipped, "has no operation");
  check_outcome({{compiler::compile({{"-T", "ps_6_0"}, "void main() {}"})}}, Outcome::Skipped, "has no stage");
}
