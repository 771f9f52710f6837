// The steps that turn a source into the program that a back end takes. Each step does nothing after an error.
#pragma once

#include "compiler/command.hpp"
#include "ir/program.hpp"
#include "syntax/preprocessor.hpp"

namespace bindery::compiler {

class Translation {
public:
  /// Opens the input.
  Translation(const Request &request, const Command &command, Reporter &reporter);

  void run_front_end();
  void run_passes();
  /// The value and the place of the macro that holds the root signature, once the whole source has been read.
  std::optional<std::pair<std::string, Location>> root_signature_text();

  bool may_depend_on_target() const { return may_depend_on_target_; }
  bool has_module() const { return module_ != nullptr; }
  /// Each exists once the step that makes it has succeeded.
  syntax::Preprocessor &preprocessor() { return *preprocessor_; }
  const llvm::Module &module() const { return *module_; }
  ir::Program &program() { return *program_; }
  /// What the steps have printed for `Options::dump`.
  const std::string &dump() const { return dump_; }

private:
  void open(const std::optional<std::string> &source);
  void apply_root_signature_macro();

  const Command &command_;
  Reporter &reporter_;
  std::optional<syntax::Preprocessor> preprocessor_;
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
  std::optional<ir::Program> program_;
  bool may_depend_on_target_ = false;
  std::string dump_;
  llvm::raw_string_ostream dump_stream_{dump_};
};

} // namespace bindery::compiler
