// The library's way into the pipeline.
#include "compiler/pipeline.hpp"
#include "platform/platform.hpp"
#include "support/reporter.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

namespace bindery::compiler {
namespace {

/// Returns the same request, but with `read_file` called on the caller's stack.
Request reading_on_callers_stack(const Request &request) {
  Request changed = request;
  changed.read_file = [&request](std::string_view path) {
    std::optional<std::string> bytes;
    platform::run_on_callers_stack([&] { bytes = request.read_file(path); });
    return bytes;
  };
  return changed;
}

} // namespace

Compilation compile_for(const Request &request, const Client &client) {
  Compilation compilation;
  const auto keep = [&](Compilation finished) { compilation = std::move(finished); };
  const std::error_code error = platform::run_on_deep_stack([&] {
    if (request.read_file)
      run_pipeline(reading_on_callers_stack(request), client, keep);
    else
      run_pipeline(request, client, keep);
  });
  if (error) {
    Reporter reporter;
    reporter.report(0, DriverMessage::CannotStartThread, error.message());
    reporter.finish(compilation.result);
  }
  return compilation;
}

Result compile(const Request &request) { return compile_for(request, {}).with_outputs(); }

} // namespace bindery::compiler
