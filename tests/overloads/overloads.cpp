// Every overload of every intrinsic and method compiles for each of its targets, is valid, and has its record's type.
#include "batches.hpp"

#include <bindery/generated/intrinsics_rows.hpp>

#include <doctest/doctest.h>

namespace bindery::test {
namespace {

/// Halves a shader that fails, down to the calls at fault.
void check(Target target, const Batch &batch) {
  compiler::Request request = batch.request(target);
  request.arguments.insert(request.arguments.end(), {"-Wno-binding-conflict", "-WX", "--verify-ir"});
  const compiler::Result result = compiler::compile(request);
  if (result.succeeded || batch.calls.size() == 1) {
    CHECK_MESSAGE(result.succeeded, (*request.source + result.log));
    return;
  }
  FAIL_CHECK(batch.calls.size() << " calls together: " << result.messages.front().text);
  for (const Batch &half : batch.halves())
    check(target, half);
}

void check_all(Target target) {
  const std::vector<Call> calls = all_calls(target);
  for (const Batch &batch : batches_of(calls))
    check(target, batch);
  MESSAGE(calls.size() << " calls");
  CHECK(calls.size() > rows<Intrinsic>.size());
}

TEST_CASE("every overload compiles for DirectX") { check_all(Target::DirectX); }
TEST_CASE("every overload compiles for Vulkan") { check_all(Target::SPIRV); }

} // namespace
} // namespace bindery::test
