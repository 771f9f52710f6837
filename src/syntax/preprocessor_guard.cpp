#include "syntax/preprocessor_guard.hpp"

#include "support/reporter.hpp"

#include <bindery/generated/syntax_messages_rows.hpp>

#include <clang/Lex/MacroArgs.h>
#include <clang/Lex/Preprocessor.h>

namespace bindery::syntax {
namespace {

namespace tok = clang::tok;

constexpr std::uint64_t most_tokens = 1 << 23;
constexpr std::uint64_t most_characters = 2 * most_source_bytes;
/// Moving this many bytes takes about as long as lexing one character.
constexpr std::uint64_t moves_per_character = 256;
constexpr std::uintptr_t most_stack = 16 << 20;

struct Amount {
  std::uint64_t tokens = 0, characters = 0;

  void add(const clang::Token &token) {
    ++tokens;
    characters += token.isAnnotation() ? 0 : token.getLength();
  }
  void add(Amount other) {
    tokens += other.tokens;
    characters += other.characters;
  }
};

std::uintptr_t stack_position() { return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)); }

/// Turns a token into an unknown one. Clang gives a callback no other way to end a directive or a macro expansion.
void spoil(const clang::Token &token) {
  const_cast<clang::Token &>(token).setKind(tok::unknown);
  // A literal keeps its text in this field.
  const_cast<clang::Token &>(token).setIdentifierInfo(nullptr);
}

class Guard final : public clang::PPCallbacks {
public:
  Guard(clang::Preprocessor &preprocessor, Reporter &reporter, bool ignores_line_directives)
      : preprocessor_(preprocessor), reporter_(reporter), ignores_line_directives_(ignores_line_directives) {
    preprocessor.setPreprocessToken(true);
    preprocessor.setTokenWatcher([this](const clang::Token &token) { watch(const_cast<clang::Token &>(token)); });
  }

private:
  void watch(clang::Token &token) {
    // Unlike Microsoft's C++ compiler, DXC lets a comma that comes from a macro divide arguments.
    token.clearFlag(clang::Token::IgnoredComma);
    act_like_microsoft(true);
    if (pragma_words_ != 0)
      watch_pragma(token);
    if (ignores_line_directives_)
      skip_line_directive(token);
    used_.add(token);
    check(used_, token.getLocation());
    if (is_over_)
      cut_short(token);
  }

  /// Turns `#line …` and `# 12 …` into an empty directive. The `#` that starts a directive is the only one never
  /// watched.
  void skip_line_directive(clang::Token &token) {
    const bool follows_hash = std::exchange(was_hash_, token.is(tok::hash));
    const bool is_line = token.is(tok::identifier) && token.getIdentifierInfo()->getName() == "line";
    if (follows_hash || !(is_line || token.is(tok::numeric_constant)) || !token.getLocation().isFileID())
      return;
    const auto [file, offset] = preprocessor_.getSourceManager().getDecomposedLoc(token.getLocation());
    const llvm::StringRef before = preprocessor_.getSourceManager().getBufferData(file).take_front(offset).rtrim(" \t");
    if (file == preprocessor_.getPredefinesFileID() || !before.ends_with("#") || before.ends_with("##"))
      return;
    while (token.isNot(tok::eod) && token.isNot(tok::eof)) {
      clang::Token next;
      preprocessor_.LexUnexpandedToken(next);
      token = next;
    }
  }

  /// These pragmas of Clang's would write to the host's standard error, or build modules.
  void watch_pragma(const clang::Token &token) {
    --pragma_words_;
    const clang::IdentifierInfo *word = token.is(tok::identifier) ? token.getIdentifierInfo() : nullptr;
    if (word && (word->getName() == "__debug" || word->getName() == "module"))
      spoil(token);
  }

  void PragmaDirective(clang::SourceLocation, clang::PragmaIntroducerKind) override { pragma_words_ = 2; }

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason, clang::SrcMgr::CharacteristicKind,
                        clang::FileID, clang::SourceLocation) override {
    if (reason == LexedFileChangeReason::EnterFile)
      used_.characters += preprocessor_.getSourceManager().getFileIDSize(file);
  }

  void EmbedDirective(clang::SourceLocation hash, llvm::StringRef, bool, clang::OptionalFileEntryRef,
                      const clang::LexEmbedParametersResult &) override {
    stop(hash, SyntaxMessage::NoEmbed);
  }

  void MacroExpands(const clang::Token &name, const clang::MacroDefinition &macro, clang::SourceRange,
                    const clang::MacroArgs *arguments) override {
    used_.add(name);
    Amount after = arguments && !is_over_ ? substituted(*macro.getMacroInfo(), *arguments) : Amount();
    after.add(used_);
    check(after, name.getLocation());
    if (is_over_)
      preprocessor_.SetMacroExpansionOnlyInDirectives();
    act_like_microsoft(false);
  }

  /// Clang's `MSVCCompat` turns on both Microsoft's search for headers, which DXC has, and the removal of the comma
  /// before an empty `__VA_ARGS__`, which DXC lacks. So it is turned off from a macro's substitution until the next
  /// token.
  void act_like_microsoft(bool is_on) {
    const_cast<clang::LangOptions &>(preprocessor_.getLangOpts()).MSVCCompat = is_on;
  }

  /// What the arguments add to a macro's body. Clang copies all of it before the first token can be watched.
  Amount substituted(const clang::MacroInfo &macro, const clang::MacroArgs &constant_arguments) {
    // An argument that is expanded here is kept for the substitution.
    auto &arguments = const_cast<clang::MacroArgs &>(constant_arguments);
    const llvm::ArrayRef<clang::Token> body = macro.tokens();
    Amount total;
    for (size_t i = 0; i < body.size() && total.tokens <= most_tokens; ++i) {
      const int parameter = body[i].getIdentifierInfo() ? macro.getParameterNum(body[i].getIdentifierInfo()) : -1;
      if (parameter < 0)
        continue;
      const bool is_verbatim = (i != 0 && body[i - 1].isOneOf(tok::hash, tok::hashat, tok::hashhash)) ||
                               (i + 1 != body.size() && body[i + 1].is(tok::hashhash));
      const clang::Token *token = arguments.getUnexpArgument(parameter);
      if (!is_verbatim && arguments.ArgNeedsPreexpansion(token, preprocessor_))
        token = arguments.getPreExpArgument(parameter, preprocessor_).data();
      for (; token->isNot(tok::eof); ++token) {
        total.add(*token);
        // Clang escapes a string one insertion at a time, each of which moves the rest.
        if (is_verbatim && token->isLiteral())
          used_.characters += std::uint64_t{token->getLength()} * token->getLength() / moves_per_character;
      }
    }
    return total;
  }

  void check(Amount amount, clang::SourceLocation location) {
    if (amount.tokens > most_tokens)
      stop(location, SyntaxMessage::TooMuchExpansion, most_tokens, "tokens");
    else if (amount.characters > most_characters)
      stop(location, SyntaxMessage::TooMuchExpansion, most_characters, "characters");
    else if (stack_position() + most_stack < stack_start_)
      stop(location, SyntaxMessage::DirectiveTooDeep);
  }

  void stop(clang::SourceLocation location, SyntaxMessage message, const auto &...arguments) {
    if (std::exchange(is_over_, true))
      return;
    reporter_.report(location.getRawEncoding(), message, arguments...);
    reporter_.hide_the_rest();
    // Expansions that have begun would go on copying their arguments, and `D(D(D(…)))` doubles them at each level.
    for (const auto &[name, state] : preprocessor_.macros())
      if (const clang::MacroInfo *macro = preprocessor_.getMacroInfo(name))
        llvm::for_each(macro->tokens(), spoil);
  }

  void cut_short(const clang::Token &token) {
    if (!token.isOneOf(tok::eof, tok::eod))
      spoil(token);
    if (auto *file = static_cast<clang::Lexer *>(preprocessor_.getCurrentFileLexer()))
      file->seek(file->getBuffer().size(), /*IsAtStartOfLine=*/false);
  }

  clang::Preprocessor &preprocessor_;
  Reporter &reporter_;
  const bool ignores_line_directives_;
  bool was_hash_ = false;
  const std::uintptr_t stack_start_ = stack_position();
  Amount used_;
  /// How many of the next tokens name a pragma.
  unsigned pragma_words_ = 0;
  bool is_over_ = false;
};

} // namespace

void guard(clang::Preprocessor &preprocessor, Reporter &reporter, bool ignores_line_directives) {
  preprocessor.addPPCallbacks(std::make_unique<Guard>(preprocessor, reporter, ignores_line_directives));
}

} // namespace bindery::syntax
