#include "support/reporter.hpp"

#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/warnings_rows.hpp>
#include <bindery/suggestion.hpp>

#include <clang/Basic/Diagnostic.h>
#include <clang/Basic/FileManager.h>
#include <clang/Basic/LangOptions.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/TextDiagnostic.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <set>

namespace bindery {
namespace {

using clang::SourceLocation;
using Level = clang::DiagnosticsEngine::Level;

constexpr std::uint32_t most_warnings = 1000;

clang::LangOptions hlsl_tokens() {
  clang::LangOptions language;
  language.HLSL = language.CPlusPlus = language.Bool = language.Half = language.LineComment = true;
  // Microsoft mode allows backslashes in #include, and searches the folders of all the including files.
  language.MicrosoftExt = language.MSVCCompat = true;
  return language;
}

std::string substitute(std::string_view text, llvm::ArrayRef<std::string> arguments) {
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t index = text[i] == '%' && i + 1 < text.size() ? text[i + 1] - '0' : arguments.size();
    if (index < arguments.size()) {
      result += arguments[index];
      ++i;
    } else {
      result += text[i];
    }
  }
  return result;
}

compiler::Severity severity_of(Level level) {
  if (level >= Level::Error)
    return compiler::Severity::Error;
  return level == Level::Warning ? compiler::Severity::Warning : compiler::Severity::Note;
}

std::string_view unqualified(std::string_view name) { return name.substr(name.rfind(':') + 1); }

/// The name that stands for all warnings.
constexpr std::string_view everything = "everything";

/// What is asked of a warning, or else of the nearest name that it is within.
std::optional<WarningAction> find_action(const WarningActions &actions, std::string_view name) {
  if (const auto found = actions.find(name); found != actions.end())
    return found->second;
  if (actions.empty() || name == everything)
    return std::nullopt;
  const std::optional<WarningName> row = named<WarningName>(name);
  return find_action(actions, row && !info(*row).within.empty() ? info(info(*row).within[0]).name : everything);
}

WarningAction default_action(std::string_view name) {
  const std::optional<WarningName> row = named<WarningName>(name);
  return !row || info(*row).is_on ? WarningAction::Warn : WarningAction::Ignore;
}

struct Report {
  Level level;
  SourceLocation location;
  llvm::StringRef group;
  llvm::StringRef text;
  llvm::ArrayRef<clang::CharSourceRange> ranges = {};
  llvm::ArrayRef<clang::FixItHint> fixes = {};
  bool is_advice = false;
};

} // namespace

class Reporter::State final : public clang::DiagnosticConsumer {
public:
  explicit State(FileReader reader)
      : engine(clang::DiagnosticIDs::create(), style, this, /*ShouldOwnClient=*/false),
        files({}, make_source_files(std::move(reader))), sources(engine, files) {
    // Messages name the file and the line that `#line` gives.
    style.ShowPresumedLoc = true;
  }

  void add(Report report) {
    if (report.level == Level::Warning)
      report.level = level_of_warning(report);
    has_errors |= report.level >= Level::Error;
    if (report.level != Level::Note)
      is_hiding_ =
          is_stopped || report.level == Level::Ignored || (report.level == Level::Warning && warnings_ > most_warnings);
    if (is_hiding_)
      return;
    if (report.level >= Level::Error && errors++ == options.error_limit && options.error_limit != 0) {
      report = {Level::Fatal, {}, {}, info(DriverMessage::TooManyErrors).text};
      is_hiding_ = true;
    }
    if (report.level == Level::Warning && warnings_++ == most_warnings) {
      report = {Level::Note, {}, {}, info(DriverMessage::TooManyWarnings).text};
      is_hiding_ = true;
    }
    is_stopped |= report.level == Level::Fatal;
    record(report);
    print(report);
  }

  /// Has Clang's preprocessor look for the warnings that are off by default and that `actions` turns on.
  void ask_preprocessor(const WarningActions &actions) {
    for (const WarningNameInfo &row : rows<WarningName>)
      if (row.is_preprocessors &&
          find_action(actions, row.name).value_or(WarningAction::Ignore) != WarningAction::Ignore)
        engine.setSeverityForGroup(clang::diag::Flavor::WarningOrError, row.name, clang::diag::Severity::Warning);
  }

  ReportOptions options;
  std::vector<std::pair<SourceLocation, WarningActions>> pragmas;
  /// How many errors were shown.
  std::uint32_t errors = 0;
  bool has_errors = false, has_errors_aside = false;
  std::set<std::string, std::less<>> broken_names;
  /// The places and texts of the messages that are not to be repeated.
  std::set<std::pair<Location, std::string>> given_once;
  /// Set after a missing header, since any later messages would be noise.
  bool is_stopped = false;
  std::string text;
  std::vector<compiler::Message> messages;

  clang::LangOptions language = hlsl_tokens();
  clang::DiagnosticOptions style;
  clang::DiagnosticsEngine engine;
  clang::FileManager files;
  clang::SourceManager sources;

private:
  void HandleDiagnostic(Level level, const clang::Diagnostic &diagnostic) override {
    const llvm::StringRef group = engine.getDiagnosticIDs()->getWarningOptionForDiag(diagnostic.getID());
    // HLSL has Microsoft's extensions, and ignores pragmas that it does not understand.
    if (level == Level::Warning && (group.starts_with("microsoft-") || group == "unknown-pragmas"))
      level = Level::Ignored;
    llvm::SmallString<128> message;
    diagnostic.FormatDiagnostic(message);
    add({level, diagnostic.getLocation(), group, message, diagnostic.getRanges(), diagnostic.getFixItHints(),
         group == "#pragma-messages"});
  }

  WarningAction action_for(const Report &warning) const {
    const auto next = llvm::partition_point(pragmas, [&](const auto &pragma) {
      return warning.location.isValid() && sources.isBeforeInTranslationUnit(pragma.first, warning.location);
    });
    for (const WarningActions *actions : {next == pragmas.begin() ? nullptr : &next[-1].second, &options.warnings})
      if (const std::optional<WarningAction> action = actions ? find_action(*actions, warning.group) : std::nullopt)
        return *action;
    return default_action(warning.group);
  }

  Level level_of_warning(const Report &warning) const {
    if (has_errors_aside)
      return Level::Ignored;
    const WarningAction action = action_for(warning);
    if (action == WarningAction::Fail)
      return Level::Error;
    if (action == WarningAction::Ignore || options.no_warnings)
      return Level::Ignored;
    const bool stays_warning = action == WarningAction::OnlyWarn || warning.is_advice;
    return options.warnings_are_errors && !stays_warning ? Level::Error : Level::Warning;
  }

  void record(const Report &report) {
    compiler::Message &message = messages.emplace_back();
    message.severity = severity_of(report.level);
    message.text = report.text;
    message.group = report.group;
    if (const auto place = sources.getPresumedLoc(sources.getFileLoc(report.location)); place.isValid()) {
      message.file = place.getFilename();
      message.line = place.getLine();
      message.column = place.getColumn();
    }
  }

  void print(const Report &report) {
    llvm::raw_string_ostream out(text);
    out.enable_colors(options.color);
    if (report.location.isInvalid())
      out << "bindery: ";
    // `FILE:LINE:COLUMN: error:` is what tools look for, so a fatal error is shown as any other.
    const Level level = std::min(report.level, Level::Error);
    const bool is_named = options.shows_warning_names && !report.group.empty();
    const std::string message = report.text.str() + (is_named ? " [-W" + report.group.str() + "]" : "");
    style.ShowColors = options.color;
    style.setFormat(options.format == MessageFormat::Clang ? clang::DiagnosticOptions::Clang
                    : options.format == MessageFormat::Vi  ? clang::DiagnosticOptions::Vi
                                                           : clang::DiagnosticOptions::MSVC);
    clang::TextDiagnostic(out, language, style)
        .emitDiagnostic(clang::FullSourceLoc(report.location, sources), level, message, report.ranges, report.fixes);
  }

  /// Notes are hidden with the message that they follow.
  bool is_hiding_ = false;

  std::uint32_t warnings_ = 0;
};

Reporter::Reporter(FileReader reader) : state_(std::make_unique<State>(std::move(reader))) {}
Reporter::~Reporter() = default;

void Reporter::configure(const ReportOptions &options) {
  state_->options = options;
  state_->ask_preprocessor(options.warnings);
  for (const auto &[name, action] : options.warnings)
    check_warning_name(0, name);
}

void Reporter::change_warnings(Location location, WarningActions actions) {
  state_->ask_preprocessor(actions);
  state_->pragmas.emplace_back(SourceLocation::getFromRawEncoding(location), std::move(actions));
}

void Reporter::check_warning_name(Location location, std::string_view name) {
  if (name == everything || named<WarningName>(name) || named<ForeignWarning>(name) ||
      clang::DiagnosticIDs::getGroupForWarningOption(name))
    return;
  Suggestion suggestion(name);
  suggestion.consider_rows<WarningName>();
  report(location, suggestion.best().empty() ? DriverMessage::UnknownWarning : DriverMessage::MisspeltWarning, name,
         suggestion.best());
}

bool Reporter::may_show(std::string_view name) const {
  const auto shows = [&](WarningAction action) {
    return action == WarningAction::Fail || (action != WarningAction::Ignore && !state_->options.no_warnings);
  };
  return shows(find_action(state_->options.warnings, name).value_or(default_action(name))) ||
         llvm::any_of(state_->pragmas, [&](const auto &pragma) {
           return shows(find_action(pragma.second, name).value_or(WarningAction::Ignore));
         });
}

void Reporter::hide_the_rest() { state_->is_stopped = true; }

void Reporter::hide_errors_about(std::string_view name) { state_->broken_names.emplace(unqualified(name)); }
void Reporter::set_errors_aside() { state_->has_errors_aside |= std::exchange(state_->has_errors, false); }
void Reporter::take_errors_back() { state_->has_errors |= state_->has_errors_aside; }

clang::SourceManager &Reporter::sources() { return state_->sources; }
const clang::LangOptions &Reporter::language() const { return state_->language; }
bool Reporter::has_errors() const { return state_->has_errors; }

void Reporter::finish(compiler::Result &result) {
  take_errors_back();
  result.succeeded = !has_errors();
  result.log = std::move(state_->text);
  result.messages = std::move(state_->messages);
}

void Reporter::emit(Site site, Severity severity, std::string_view group, std::string_view text,
                    llvm::ArrayRef<std::string> arguments, bool is_once) {
  const std::string message = substitute(text, arguments);
  // Advice is never repeated either, since each instance of a template would give the same.
  const bool is_repeated = (is_once || severity == Severity::Advice) &&
                           !state_->given_once.emplace(site.caret, is_once ? text : message).second;
  const bool is_consequence =
      severity == Severity::Error && !arguments.empty() && state_->broken_names.contains(unqualified(arguments[0]));
  state_->has_errors |= is_consequence;
  const Level level = is_repeated || is_consequence ? Level::Ignored
                      : severity == Severity::Error ? Level::Error
                      : severity == Severity::Note  ? Level::Note
                                                    : Level::Warning;
  const auto decode = SourceLocation::getFromRawEncoding;
  llvm::SmallVector<clang::CharSourceRange, 1> ranges;
  if (site.first != 0)
    ranges.push_back(
        clang::CharSourceRange::getTokenRange(decode(site.first), decode(site.last ? site.last : site.first)));
  state_->add({level, decode(site.caret), group, message, ranges, {}, severity == Severity::Advice});
}

} // namespace bindery
