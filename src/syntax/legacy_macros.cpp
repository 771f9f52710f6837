// Clang has no such mode, so each macro that pastes gets the second level that a C programmer would write by hand:
//
//   #define JOIN(a, b) a##b #a     becomes     #define JOIN(a, b) INNER(#a, a, b)
//                                              #define INNER(text, a, b) a##b text
//
// Only the outer macro can make a string, since `#` still takes its argument as written.
#include "syntax/legacy_macros.hpp"

#include <clang/Lex/Preprocessor.h>

namespace bindery::syntax {
namespace {

namespace tok = clang::tok;

class LegacyMacros final : public clang::PPCallbacks {
public:
  explicit LegacyMacros(clang::Preprocessor &preprocessor) : preprocessor_(preprocessor) {}

private:
  void MacroDefined(const clang::Token &name, const clang::MacroDirective *directive) override {
    const clang::MacroInfo &written = *directive->getMacroInfo();
    const llvm::ArrayRef<clang::Token> tokens = written.tokens();
    if (written.getNumParams() == 0 || llvm::none_of(tokens, [](const auto &token) { return token.is(tok::hashhash); }))
      return;
    place_ = tokens.front().getLocation();
    clang::IdentifierInfo *inner_name = unspellable(name.getIdentifierInfo()->getName());
    std::vector<clang::Token> call{identifier(inner_name), punctuator(tok::l_paren)}, body;
    std::vector<clang::IdentifierInfo *> parameters;
    for (size_t i = 0; i < tokens.size(); ++i) {
      body.push_back(tokens[i]);
      if (!tokens[i].isOneOf(tok::hash, tok::hashat))
        continue;
      call.insert(call.end(), {tokens[i], tokens[i + 1], punctuator(tok::comma)});
      parameters.push_back(unspellable("text"));
      body.back().setKind(tok::identifier);
      body.back().setIdentifierInfo(parameters.back());
      ++i;
    }
    const size_t texts = parameters.size();
    for (const clang::IdentifierInfo *parameter : written.params()) {
      parameters.push_back(preprocessor_.getIdentifierInfo(parameter->getName()));
      call.insert(call.end(), {identifier(parameters.back()), punctuator(tok::comma)});
    }
    // Clang takes a macro's extent from its first and last tokens.
    place_ = tokens.back().getLocation();
    call.back() = punctuator(tok::r_paren);
    define(inner_name, parameters, body, written);
    define(name.getIdentifierInfo(), llvm::ArrayRef(parameters).drop_front(texts), call, written);
  }

  void define(clang::IdentifierInfo *name, llvm::ArrayRef<clang::IdentifierInfo *> parameters,
              llvm::ArrayRef<clang::Token> body, const clang::MacroInfo &like) {
    clang::MacroInfo *macro = preprocessor_.AllocateMacroInfo(like.getDefinitionLoc());
    macro->setDefinitionEndLoc(like.getDefinitionEndLoc());
    macro->setIsFunctionLike();
    if (like.isVariadic())
      macro->setIsC99Varargs();
    // The same definition may come again, and would no longer look the same.
    macro->setIsAllowRedefinitionsWithoutWarning(true);
    macro->setParameterList(parameters, preprocessor_.getPreprocessorAllocator());
    macro->setTokens(body, preprocessor_.getPreprocessorAllocator());
    preprocessor_.appendDefMacroDirective(name, macro);
  }

  clang::IdentifierInfo *unspellable(llvm::StringRef stem) {
    return preprocessor_.getIdentifierInfo(stem.str() + " " + std::to_string(++count_));
  }

  clang::Token punctuator(tok::TokenKind kind) const {
    clang::Token token;
    token.startToken();
    token.setKind(kind);
    token.setLocation(place_);
    token.setLength(1);
    return token;
  }

  clang::Token identifier(clang::IdentifierInfo *name) const {
    clang::Token token = punctuator(tok::identifier);
    token.setIdentifierInfo(name);
    return token;
  }

  clang::Preprocessor &preprocessor_;
  clang::SourceLocation place_;
  unsigned count_ = 0;
};

} // namespace

void expand_before_pasting(clang::Preprocessor &preprocessor) {
  preprocessor.addPPCallbacks(std::make_unique<LegacyMacros>(preprocessor));
}

} // namespace bindery::syntax
