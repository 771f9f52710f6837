#include "debugger.hpp"

#include <llvm/ADT/APFloat.h>
#include <llvm/Support/MathExtras.h>

#include <utility>

namespace bindery::random {
namespace {

bool is_value(std::uint64_t bits, const Scalar &scalar, Cell expected) {
  if (!scalar.is_real())
    return bits == (expected & llvm::maskTrailingOnes<std::uint64_t>(scalar.bits));
  const llvm::fltSemantics &format = scalar.bits == 16   ? llvm::APFloat::IEEEhalf()
                                     : scalar.bits == 32 ? llvm::APFloat::IEEEsingle()
                                                         : llvm::APFloat::IEEEdouble();
  return llvm::isUIntN(scalar.bits, bits) &&
         llvm::APFloat(format, llvm::APInt(scalar.bits, bits)).convertToDouble() * real_one ==
             static_cast<double>(expected);
}

} // namespace

void Watch::stop(int thread, unsigned line) {
  thread_ = thread;
  line_ = line;
  ++stops_[thread];
}

void Watch::show(llvm::StringRef name, const Contents &contents) {
  const std::vector<Value> &notes = program_.notes[thread_];
  if (!knows(name) || stops_[thread_] > notes.size())
    return;
  auto [address, type] = program_.variables.at(name.str());
  std::uint64_t offset = 0;
  for (const Scalar &scalar : type.scalars()) {
    const auto shown = contents.find(std::exchange(offset, offset + scalar.bits));
    const Cell expected = notes[stops_[thread_] - 1][address++];
    ++watched_.scalars;
    if (shown == contents.end())
      continue;
    ++watched_.available;
    if (fault_.empty() && !is_value(shown->second, scalar, expected))
      fault_ = "the debugger shows a wrong value for bit " + std::to_string(shown->first) + " of " + name.str() +
               " in line " + std::to_string(line_) + "\n";
  }
}

test::Outcome Watch::verdict(const test::Outcome &run) const {
  if (run.status != test::Outcome::Passed)
    return run;
  for (int thread = 0; thread < threads; ++thread)
    if (stops_[thread] != program_.notes[thread].size())
      return test::failure_unless_empty("the debugger does not stop once in each call of note\n");
  return test::failure_unless_empty(fault_);
}

void add_to_note(Shader &shader, const std::string &statement) {
  const std::string update = "hash = hash * 31 + v;";
  shader.source.insert(shader.source.find(update) + update.size(), " " + statement);
}

} // namespace bindery::random
