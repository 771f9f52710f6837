// What a compile's command line means.
#pragma once

#include "support/options.hpp"
#include "support/reporter.hpp"

namespace bindery::compiler {

enum class Goal : std::uint8_t { Dependencies, Preprocessed, FrontEndIr, FinalIr, Code };

enum class InputKind : std::uint8_t {
  Source,
  RootSignature, ///< A source of which only one macro is wanted.
  Container,
  DebugFile,
};

/// Who asks for a compile. DXC's library reads a few arguments differently from a command line.
struct Client {
  bool is_dxc_library = false;
  /// Whether `-Zi` with no `-Fd` acts as `-Qembed_debug`.
  bool embeds_debug_by_default = true;
  /// The name of a source that is given as text, if the arguments name none.
  std::string default_input = "input.hlsl";
};

/// What is done to a container once it is compiled or read.
struct ContainerEdits {
  /// The files of `-setrootsignature`, `-verifyrootsignature`, `-setprivate` and `--link-version`.
  std::string root_signature, verified_root_signature, private_data, version;
  bool extracts_root_signature = false;
  bool strips_debug = false, strips_reflection = false, strips_root_signature = false, strips_private_data = false;
};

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
  std::string reflection_data;
  std::string root_signature;
  std::string hash;
  std::string private_data;
  std::string messages;
  std::string include_trace;
  std::string time_report;
  std::string time_trace;
};

struct Command {
  Client client;
  Goal goal = Goal::Code;
  InputKind input_kind = InputKind::Source;
  std::string input;
  OutputPaths paths;
  ContainerEdits edits;
  std::string header_variable;
  std::string root_signature_macro;
  Options options;
  ReportOptions report;
};

Command parse_command(const Request &request, const Client &client, Diagnostics &diagnostics);

} // namespace bindery::compiler
