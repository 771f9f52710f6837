#include "compiler/translation.hpp"

#include "compiler/front_end.hpp"
#include "flow/flow.hpp"
#include "passes/passes.hpp"
#include "spirv/locations.hpp"

#include <bindery/generated/driver_messages_rows.hpp>

#include <clang/Basic/FileManager.h>
#include <clang/Basic/SourceManager.h>

namespace bindery::compiler {

Translation::Translation(const Request &request, const Command &command, Reporter &reporter)
    : command_(command), reporter_(reporter) {
  if (command.input_kind == InputKind::Container || command.input_kind == InputKind::DebugFile)
    return;
  if (!reporter.has_errors())
    open(request.source);
  if (!reporter.has_errors())
    preprocessor_.emplace(command.options, reporter);
}

void Translation::open(const std::optional<std::string> &source) {
  clang::SourceManager &sources = reporter_.sources();
  const auto refuse = [&](std::error_code error) {
    reporter_.report(0, DriverMessage::CannotRead, command_.input, error.message());
  };
  // Clang would find no folder to search for the headers of a source with such a name.
  if (!command_.input.empty() && llvm::sys::path::is_separator(command_.input.back()))
    return refuse(std::make_error_code(std::errc::is_a_directory));
  if (!source) {
    llvm::Expected<clang::FileEntryRef> file = sources.getFileManager().getFileRef(command_.input, /*OpenFile=*/true);
    if (!file)
      return refuse(llvm::errorToErrorCode(file.takeError()));
    return sources.setMainFileID(sources.createFileID(*file, {}, clang::SrcMgr::C_User));
  }
  auto text = as_utf8(llvm::MemoryBuffer::getMemBuffer(*source, command_.input));
  if (!text)
    return refuse(text.getError());
  const clang::FileEntryRef file = sources.getFileManager().getVirtualFileRef(command_.input, 0, 0);
  sources.overrideFileContents(file, std::move(*text));
  sources.setMainFileID(sources.createFileID(file, {}, clang::SrcMgr::C_User));
}

void Translation::run_front_end() {
  if (reporter_.has_errors())
    return;
  preprocessor_->start();
  module_ = bindery::run_front_end(*preprocessor_, context_, command_.options, reporter_, dump_stream_,
                                   may_depend_on_target_);
}

void Translation::run_passes() {
  if (reporter_.has_errors())
    return;
  program_.emplace(*module_);
  if (!command_.root_signature_macro.empty())
    apply_root_signature_macro();
  passes::run(*program_, command_.options, reporter_, dump_stream_);
  if (!reporter_.has_errors())
    flow::warn_of_divergence(*program_, reporter_);
  spirv::arrange_locations(program_->interface, command_.options);
}

std::optional<std::pair<std::string, Location>> Translation::root_signature_text() {
  auto macro = preprocessor_->macro_text(command_.root_signature_macro);
  if (!macro)
    reporter_.report(0, DriverMessage::NoRootSignatureMacro, command_.root_signature_macro);
  return macro;
}

void Translation::apply_root_signature_macro() {
  const auto macro = root_signature_text();
  if (!macro)
    return;
  for (ir::EntryPoint &entry_point : program_->interface.entry_points) {
    entry_point.root_signature = llvm::MDString::get(context_, macro->first)->getString();
    entry_point.root_signature_location = macro->second;
  }
}

} // namespace bindery::compiler
