// The Diagnostics of one compile. It owns the source manager that gives locations their meaning, and prints our
// messages and those of Clang's preprocessor alike.
#pragma once

#include "support/diagnostics.hpp"
#include "support/source_files.hpp"

#include <bindery/compiler.hpp>
#include <bindery/generated/options.hpp>

#include <map>

namespace clang {
class LangOptions;
class SourceManager;
} // namespace clang

namespace bindery {

/// `OnlyWarn` holds even if all other warnings are errors.
enum class WarningAction : std::uint8_t { Ignore, Warn, OnlyWarn, Fail };
/// Maps a warning's name to the action for it.
using WarningActions = std::map<std::string, WarningAction, std::less<>>;

struct ReportOptions {
  bool no_warnings = false;
  bool warnings_are_errors = false;
  WarningActions warnings;
  /// A limit of 0 means that there is no limit.
  std::uint32_t error_limit = 20;
  bool color = false;
  bool shows_warning_names = true;
  MessageFormat format = MessageFormat::Clang;
};

class Reporter final : public Diagnostics {
public:
  explicit Reporter(FileReader reader = {});
  ~Reporter() override;

  void configure(const ReportOptions &options);
  /// What `#pragma dxc diagnostic` asks for holds from `location` on. Locations come in the order of the tokens.
  void change_warnings(Location location, WarningActions actions);
  /// Reports a name that a flag or a pragma gives, unless it is a warning's here or in DXC.
  void check_warning_name(Location location, std::string_view name);
  /// Whether the warning is on anywhere in the source that has been read. If not, nothing need look for its cause.
  bool may_show(std::string_view name) const;
  /// Hides all later messages. Call it after an error of which they would only be consequences.
  void hide_the_rest();
  /// Hides later errors whose subject is this name, since its declaration has an error that they would only repeat.
  void hide_errors_about(std::string_view name);
  /// Lets the next stages look for errors of their own: `has_errors` is false until there is a new one, though the
  /// compile has failed. Later warnings are hidden.
  void set_errors_aside();
  /// Makes `has_errors` count those errors again.
  void take_errors_back();

  clang::SourceManager &sources();
  const clang::LangOptions &language() const;

  bool has_errors() const override;
  /// Moves the messages so far into `result`.
  void finish(compiler::Result &result);

private:
  void emit(Site site, Severity severity, std::string_view group, std::string_view text,
            llvm::ArrayRef<std::string> arguments, bool is_once) override;

  class State;
  std::unique_ptr<State> state_;
};

} // namespace bindery
