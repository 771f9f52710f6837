// What a compile's command line means.
#pragma once

#include "support/options.hpp"
#include "support/reporter.hpp"

namespace bindery::compiler {

enum class Goal : std::uint8_t { Dependencies, Preprocessed, FrontEndIr, FinalIr, Code };

/// Where each output goes; empty if it is not wanted.
struct OutputPaths {
  std::string object;
  std::string header;
  std::string listing;
  std::string reflection;
  std::string explanation;
  std::string host_header;
  std::string preprocessed;
  std::string dependencies;
  std::string debug;
  std::string messages;
  std::string include_trace;
  std::string time_report;
  std::string time_trace;
};

struct Command {
  Goal goal = Goal::Code;
  std::string input;
  OutputPaths paths;
  std::string header_variable;
  std::string root_signature_macro;
  Options options;
  ReportOptions report;
};

Command parse_command(const Request &request, Diagnostics &diagnostics);

} // namespace bindery::compiler
