// Puts the calls of overloads into shaders, many to a shader.
#pragma once

#include "calls.hpp"

#include <bindery/compiler.hpp>

#include <array>

namespace bindery::test {

/// The register space of `input` and `output`, from which calls take their arguments and where they keep their results.
inline constexpr unsigned scaffolding_space = 9;

struct EntryPoint {
  Stage stage;
  const char *attributes;
  const char *parameters;
};

/// Calls that share a shader.
struct Batch {
  const EntryPoint *entry;
  std::vector<Call> calls;

  compiler::Request request(Target target) const;
  /// For finding the calls at fault in a batch that fails.
  std::array<Batch, 2> halves() const;
};

/// Of every intrinsic and method that the target has.
std::vector<Call> all_calls(Target target);

std::vector<Batch> batches_of(const std::vector<Call> &calls);

} // namespace bindery::test
