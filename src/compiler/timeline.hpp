// How long each step of a compile took, for `-ftime-report` and `-ftime-trace`.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace bindery::compiler {

class Timeline {
public:
  struct Step {
    const char *name;
    /// In microseconds, from the making of the timeline.
    std::int64_t start, duration;
  };

  /// The step began when the one before it ended.
  void end_step(const char *name);

  std::string report() const;
  /// In Chrome's trace event format.
  std::string trace() const;

private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<Step> steps_;
};

} // namespace bindery::compiler
