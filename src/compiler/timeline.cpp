#include "compiler/timeline.hpp"

#include "support/json.hpp"
#include "support/text_table.hpp"

namespace bindery::compiler {

static void write_json(JsonWriter &json, const Timeline::Step &step) {
  json("name", step.name)("ph", "X")("pid", 1)("tid", 0)("ts", step.start)("dur", step.duration);
}

namespace {

struct Trace {
  const std::vector<Timeline::Step> &steps;
};

void write_json(JsonWriter &json, const Trace &trace) { json("traceEvents", trace.steps); }

} // namespace

void Timeline::end_step(const char *name) {
  const std::int64_t start = steps_.empty() ? 0 : steps_.back().start + steps_.back().duration;
  steps_.push_back({name, start, (std::chrono::steady_clock::now() - start_) / std::chrono::microseconds(1) - start});
}

std::string Timeline::report() const {
  TextRows rows{{"Step", "Microseconds"}};
  for (const Step &step : steps_)
    rows.push_back({step.name, std::to_string(step.duration)});
  return in_columns(rows);
}

std::string Timeline::trace() const { return JsonWriter::text_of(Trace{steps_}); }

} // namespace bindery::compiler
