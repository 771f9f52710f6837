// Seeded contents for a shader's resources, and the differences between two runs' results.
#pragma once

#include "runner.hpp"

namespace bindery::test {

struct Inputs {
  std::uint32_t seed = 1;
  /// Integers are below this. Floats are between 0 and 1.
  std::uint32_t integers = 16;
  /// What some resources start with, as in a `DATA` directive.
  std::map<std::string, std::string> given;
};

/// One scalar in a resource.
struct Slot {
  std::uint32_t offset;
  std::uint32_t size;
  bool is_real;
  /// The fourth component of a texel that has three for the shader. A store leaves any value there.
  bool is_padding = false;
};

struct Contents {
  std::map<std::string, Data> data;
  /// Of the writeable resources.
  std::map<std::string, std::vector<Slot>> slots;
  /// What is wrong with the given values, if anything.
  std::string faults;
};

struct Tally {
  /// Changed by either run.
  std::size_t written = 0;
  std::size_t not_finite = 0;
  std::size_t different = 0;
};

Contents contents_for(const reflection::Shader &shader, const Inputs &inputs);

/// Gives a line for each resource that differs. Reals may differ by `tolerance` times 1 plus their magnitude.
std::vector<std::string> compare_contents(const Contents &before, const Job &first, const Job &second, double tolerance,
                                          Tally &tally);

} // namespace bindery::test
