// `-flegacy-macro-expansion`: FXC expands a macro's arguments before `##` joins them, and C does not.
#pragma once

namespace clang {
class Preprocessor;
}

namespace bindery::syntax {

void expand_before_pasting(clang::Preprocessor &preprocessor);

} // namespace bindery::syntax
