#include "compiler/outputs.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace bindery::compiler {
namespace {

std::string c_header(const std::string &variable, llvm::StringRef code) {
  constexpr std::size_t bytes_in_a_row = 16;
  std::string text = "const unsigned char " + variable + "[] = {";
  for (const auto [index, byte] : llvm::enumerate(code.bytes())) {
    text += index % bytes_in_a_row == 0 ? "\n  0x" : " 0x";
    text += {llvm::hexdigit(byte >> 4, true), llvm::hexdigit(byte & 15, true), ','};
  }
  return text + "\n};\n";
}

/// Escapes a path for a dependency file, so that both Make and Ninja can read it.
std::string escaped_for_make(llvm::StringRef path, Diagnostics &diagnostics) {
  if (path.find_first_of("\r\n") != llvm::StringRef::npos || path.ends_with('\\'))
    diagnostics.report(0, DriverMessage::BadNameForMake, path);
  std::string text;
  std::size_t backslashes = 0;
  for (const char c : path) {
    if (c == ' ' || c == '\t')
      text.append(backslashes + 1, '\\');
    else if (c == '#' || c == ':')
      text += '\\';
    else if (c == '$')
      text += '$';
    text += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

} // namespace

std::string make_rule(const Command &command, llvm::ArrayRef<std::string> sources, Diagnostics &diagnostics) {
  const OutputPaths &paths = command.paths;
  const auto outputs = {&paths.preprocessed, &paths.object,     &paths.header,
                        &paths.listing,      &paths.reflection, &paths.host_header};
  const auto *target = llvm::find_if(outputs, [](const std::string *path) { return !path->empty() && *path != "-"; });
  std::string rule = escaped_for_make(target == outputs.end() ? command.input : **target, diagnostics) + ":";
  llvm::ListSeparator separator(" \\\n");
  for (const std::string &path : sources)
    if (path != "-")
      rule.append(llvm::StringRef(separator)).append(" ").append(escaped_for_make(path, diagnostics));
  return rule + "\n";
}

std::vector<File> reports(const Command &command, const Products &products) {
  const OutputPaths &paths = command.paths;
  std::vector<File> files;
  if (!paths.reflection.empty())
    files.push_back({paths.reflection, to_json(products.reflection)});
  if (!paths.explanation.empty())
    files.push_back({paths.explanation, products.explanation});
  if (!paths.host_header.empty())
    files.push_back({paths.host_header, products.host_header});
  return files;
}

void add_outputs(Result &result, const Command &command, Products products) {
  const OutputPaths &paths = command.paths;
  const auto add = [&](const std::string &path, const auto &make) {
    if (!path.empty())
      result.files.push_back({path, make()});
  };
  add(paths.messages, [&] { return result.log; });
  add(paths.include_trace, [&] { return result.include_trace; });
  if (!result.succeeded)
    return;
  add(paths.time_report, [&] { return products.timeline.report(); });
  add(paths.time_trace, [&] { return products.timeline.trace(); });
  result.code.assign(products.code.begin(), products.code.end());
  add(paths.dependencies, [&] { return products.rule; });
  if (command.goal == Goal::Preprocessed)
    add(paths.preprocessed, [&] { return products.code; });
  if (command.goal <= Goal::Preprocessed)
    return;
  add(paths.object, [&] { return products.code; });
  add(paths.header, [&] { return c_header(command.header_variable, products.code); });
  add(paths.listing, [&] { return products.listing; });
  llvm::append_range(result.files, reports(command, products));
  result.reflection = std::move(products.reflection);
  if (command.goal != Goal::Code)
    return;
  // The name may come from the input of `-dumpbin`, so it must not lead out of the folder.
  const std::string debug_name = llvm::sys::path::filename(products.debug_name, llvm::sys::path::Style::windows).str();
  add(paths.debug.ends_with('/') ? paths.debug + debug_name : paths.debug, [&] { return products.debug; });
  add(paths.reflection_data, [&] { return products.reflection_data; });
  add(products.root_signature.empty() ? "" : paths.root_signature, [&] { return products.root_signature; });
  add(paths.hash, [&] { return products.hash; });
  add(paths.private_data, [&] { return products.private_data; });
}

} // namespace bindery::compiler
