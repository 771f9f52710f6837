#include "syntax/preprocessor.hpp"

#include "support/reporter.hpp"
#include "syntax/includes.hpp"
#include "syntax/legacy_macros.hpp"
#include "syntax/preprocessor_guard.hpp"

#include <bindery/generated/driver_messages_rows.hpp>
#include <bindery/generated/targets_rows.hpp>

#include <clang/Basic/Builtins.h>
#include <clang/Basic/MacroBuilder.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Frontend/PreprocessorOutputOptions.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/HeaderSearchOptions.h>
#include <clang/Lex/LiteralSupport.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

namespace bindery::syntax {
namespace {

namespace tok = clang::tok;

/// `#if` needs only the integers' widths. Clang's own factory would link every target that it knows.
class ShaderTarget final : public clang::TargetInfo {
public:
  ShaderTarget() : TargetInfo(llvm::Triple()) {}

private:
  void getTargetDefines(const clang::LangOptions &, clang::MacroBuilder &) const override {}
  llvm::SmallVector<clang::Builtin::InfosShard> getTargetBuiltins() const override { return {}; }
  BuiltinVaListKind getBuiltinVaListKind() const override { return VoidPtrBuiltinVaList; }
  bool validateAsmConstraint(const char *&, ConstraintInfo &) const override { return false; }
  std::string_view getClobbers() const override { return {}; }
  llvm::ArrayRef<const char *> getGCCRegNames() const override { return {}; }
  llvm::ArrayRef<GCCRegAlias> getGCCRegAliases() const override { return {}; }
};

std::string predefined_macros(const Options &options) {
  std::string text;
  llvm::raw_string_ostream out(text);
  clang::MacroBuilder macros(out);
  for (const PredefinedMacroInfo &macro : rows<PredefinedMacro>)
    macros.defineMacro(macro.name, macro.value);
  const llvm::StringRef stage = options.stage ? info(*options.stage).name : "library";
  macros.defineMacro("__SHADER_TARGET_STAGE", "__SHADER_STAGE_" + stage.upper());
  macros.defineMacro("__SHADER_TARGET_MAJOR", llvm::Twine(options.shader_model / 10));
  macros.defineMacro("__SHADER_TARGET_MINOR", llvm::Twine(options.shader_model % 10));
  macros.defineMacro("__HLSL_VERSION", llvm::Twine(options.language_version));
  if (options.enable_16bit_types)
    macros.defineMacro("__HLSL_ENABLE_16_BIT");
  if (options.target == Target::SPIRV) {
    const int version = info(options.spirv.environment).spirv_version;
    macros.defineMacro("__spirv__");
    macros.defineMacro("__SPIRV_MAJOR_VERSION__", llvm::Twine(version / 10));
    macros.defineMacro("__SPIRV_MINOR_VERSION__", llvm::Twine(version % 10));
    // Clang's own `__has_feature` cannot be taught a name. In this one, a known name brings a comma with it, which
    // moves the 1 into the place of the 0.
    macros.append("#undef __has_feature");
    macros.defineMacro("__has_feature(name)", "__bindery_answer(__bindery_has_##name, 0, )");
    macros.defineMacro("__bindery_answer(...)", "__bindery_second(__VA_ARGS__)");
    macros.defineMacro("__bindery_second(first, second, ...)", "second");
    macros.defineMacro("__bindery_has_hlsl_vk_buffer_pointer", ", 1");
  }
  macros.append("#line 1 \"<command line>\"");
  for (llvm::StringRef define : options.defines) {
    define = define.take_until([](char c) { return c == '\n' || c == '\r'; });
    const auto [name, value] = define.split('=');
    // The comment keeps a final backslash from joining the next line.
    macros.defineMacro(name, (define.contains('=') ? value : "1") + "/**/");
  }
  return text;
}

bool is_word(const clang::Token &token, llvm::StringRef word) {
  return token.getIdentifierInfo() && token.getIdentifierInfo()->getName() == word;
}

/// The tokens up to `end`, with macros expanded.
llvm::SmallVector<clang::Token> lex_until(clang::Preprocessor &preprocessor, tok::TokenKind end) {
  llvm::SmallVector<clang::Token> tokens;
  clang::Token token;
  for (preprocessor.Lex(token); !token.isOneOf(end, tok::eof); preprocessor.Lex(token))
    tokens.push_back(token);
  return tokens;
}

std::optional<std::string> string_value(llvm::ArrayRef<clang::Token> tokens, clang::Preprocessor &preprocessor) {
  if (tokens.empty() || !llvm::all_of(tokens, [](const clang::Token &token) { return token.is(tok::string_literal); }))
    return std::nullopt;
  return clang::StringLiteralParser(tokens, preprocessor).GetString().str();
}

class PackMatrixPragma final : public clang::PragmaHandler {
public:
  PackMatrixPragma(std::optional<Orientation> &orientation, Diagnostics &diagnostics)
      : PragmaHandler("pack_matrix"), orientation_(orientation), diagnostics_(diagnostics) {}

  void HandlePragma(clang::Preprocessor &preprocessor, clang::PragmaIntroducer, clang::Token &name) override {
    const auto tokens = lex_until(preprocessor, tok::eod);
    const bool has_argument = tokens.size() >= 3 && tokens[0].is(tok::l_paren) && tokens[2].is(tok::r_paren);
    if (has_argument && is_word(tokens[1], "row_major"))
      orientation_ = Orientation::RowMajor;
    else if (has_argument && is_word(tokens[1], "column_major"))
      orientation_ = Orientation::ColumnMajor;
    else
      diagnostics_.report(name.getLocation().getRawEncoding(), DriverMessage::BadPackMatrix);
  }

private:
  std::optional<Orientation> &orientation_;
  Diagnostics &diagnostics_;
};

class DiagnosticPragma final : public clang::PragmaHandler {
public:
  explicit DiagnosticPragma(Reporter &reporter) : PragmaHandler("diagnostic"), reporter_(reporter) {}

  void HandlePragma(clang::Preprocessor &preprocessor, clang::PragmaIntroducer introducer,
                    clang::Token &name) override {
    const auto tokens = lex_until(preprocessor, tok::eod);
    const std::string flag =
        tokens.empty() ? "" : string_value(llvm::ArrayRef(tokens).drop_front(), preprocessor).value_or("");
    if (tokens.empty() || !apply(tokens[0], flag))
      return reporter_.report(name.getLocation().getRawEncoding(), DriverMessage::BadDiagnosticPragma);
    reporter_.change_warnings(introducer.Loc.getRawEncoding(), stack_.back());
    if (flag.starts_with("-W"))
      reporter_.check_warning_name(tokens[1].getLocation().getRawEncoding(), flag.substr(2));
  }

private:
  bool apply(const clang::Token &verb, llvm::StringRef flag) {
    if (is_word(verb, "push"))
      stack_.push_back(stack_.back());
    else if (is_word(verb, "pop") && stack_.size() > 1)
      stack_.pop_back();
    else if (!flag.consume_front("-W"))
      return false;
    else if (is_word(verb, "ignored"))
      stack_.back()[flag.str()] = WarningAction::Ignore;
    else if (is_word(verb, "warning"))
      stack_.back()[flag.str()] = WarningAction::OnlyWarn;
    else if (is_word(verb, "error") || is_word(verb, "fatal"))
      stack_.back()[flag.str()] = WarningAction::Fail;
    else
      return false;
    return true;
  }

  Reporter &reporter_;
  std::vector<WarningActions> stack_{1};
};

clang::PreprocessorOptions reproducible_options() {
  clang::PreprocessorOptions options;
  options.DisablePragmaDebugCrash = true;
  options.SourceDateEpoch = 0;
  return options;
}

} // namespace

struct Preprocessor::State {
  explicit State(Reporter &reporter)
      : reporter(reporter),
        search(search_options, reporter.sources(), reporter.sources().getDiagnostics(), reporter.language(), &target),
        preprocessor(options, search.getDiags(), reporter.language(), reporter.sources(), search, modules) {}

  Reporter &reporter;
  std::optional<Orientation> orientation;
  ShaderTarget target;
  clang::HeaderSearchOptions search_options;
  clang::HeaderSearch search;
  clang::PreprocessorOptions options = reproducible_options();
  clang::TrivialModuleLoader modules;
  clang::Preprocessor preprocessor;
};

Preprocessor::Preprocessor(const Options &options, Reporter &reporter) : state_(std::make_unique<State>(reporter)) {
  std::vector<std::string> folders = options.include_folders;
  folders.emplace_back(llvm::StringRef(built_in_folder).drop_back());
  for (const std::string &path : folders)
    if (const auto folder = clang().getFileManager().getOptionalDirectoryRef(path))
      state_->search.AddSearchPath({*folder, clang::SrcMgr::C_User, /*isFramework=*/false}, /*isAngled=*/true);
  clang().Initialize(state_->target);
  guard(clang(), reporter, options.ignore_line_directives);
  note_other_case(clang(), reporter);
  if (options.legacy_macro_expansion)
    expand_before_pasting(clang());
  // Otherwise Clang would warn when the predefined macros replace it.
  if (options.target == Target::SPIRV)
    clang().getMacroInfo(clang().getIdentifierInfo("__has_feature"))->setIsBuiltinMacro(false);
  clang().setPredefines(predefined_macros(options));
}

Preprocessor::~Preprocessor() = default;

void Preprocessor::start() {
  // Clang deletes its handlers.
  clang().AddPragmaHandler(new PackMatrixPragma(state_->orientation, state_->reporter));
  clang().AddPragmaHandler("dxc", new DiagnosticPragma(state_->reporter));
  clang().EnterMainSourceFile();
}

std::string Preprocessor::print() {
  clang::PreprocessorOutputOptions style;
  style.ShowCPP = style.UseLineDirectives = true;
  std::string text;
  llvm::raw_string_ostream out(text);
  clang().setPreprocessedOutput(true);
  clang::DoPrintPreprocessedInput(clang(), &out, style);
  // Build tools take each name after #line for a file, so the lines about the predefined macros are left out.
  constexpr llvm::StringLiteral last_predefined = "\"<command line>\"\n";
  if (const std::size_t place = text.find(last_predefined); place != std::string::npos)
    text.erase(0, place + last_predefined.size());
  return text;
}

void Preprocessor::skip_all() {
  start();
  clang().LexTokensUntilEOF();
}
clang::Preprocessor &Preprocessor::clang() { return state_->preprocessor; }
std::optional<Orientation> Preprocessor::matrix_orientation() const { return state_->orientation; }

bool Preprocessor::has_tested_target() const {
  const clang::IdentifierTable &identifiers = state_->preprocessor.getIdentifierTable();
  const auto was_read = [&](llvm::StringRef name) {
    const auto found = identifiers.find(name);
    // A macro that we define is in the table from the start.
    const clang::MacroInfo *macro =
        found == identifiers.end() ? nullptr : state_->preprocessor.getMacroInfo(found->second);
    return macro ? macro->isUsed() : found != identifiers.end();
  };
  return llvm::any_of(std::array{"hlsl_vk_buffer_pointer", "__bindery_has_hlsl_vk_buffer_pointer", "__spirv__",
                                 "__SPIRV_MAJOR_VERSION__", "__SPIRV_MINOR_VERSION__"},
                      was_read);
}

std::optional<std::pair<std::string, Location>> Preprocessor::macro_text(const std::string &name) {
  const clang::MacroInfo *macro = clang().getMacroInfo(clang().getIdentifierInfo(name));
  if (!macro)
    return std::nullopt;
  const clang::FileID file =
      clang().getSourceManager().createFileID(llvm::MemoryBuffer::getMemBufferCopy(name, "<command line>"));
  clang().EnterSourceFile(file, nullptr, {});
  const auto tokens = lex_until(clang(), tok::eof);
  std::string text;
  for (const clang::Token &token : tokens)
    text += string_value(token, clang()).value_or((token.hasLeadingSpace() ? " " : "") + clang().getSpelling(token));
  return std::pair(text, (tokens.empty() ? macro->getDefinitionLoc() : tokens[0].getLocation()).getRawEncoding());
}

} // namespace bindery::syntax
