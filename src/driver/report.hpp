// The executable's own messages, which are about no place in a source.
#pragma once

#include "support/reporter.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

namespace bindery::driver {

/// Adds a message to the log. An error makes the result a failure.
template <class... Arguments>
void report(compiler::Result &result, DriverMessage message, const Arguments &...arguments) {
  Reporter reporter;
  reporter.report(0, message, arguments...);
  compiler::Result reported;
  reporter.finish(reported);
  result.log += reported.log;
  result.succeeded &= reported.succeeded;
}

} // namespace bindery::driver
