// Clang's preprocessor has no limits of its own: it would run out of stack in `#if`, and expand macros for hours.
#pragma once

namespace clang {
class Preprocessor;
}

namespace bindery {
class Reporter;
}

namespace bindery::syntax {

/// Past a limit, the preprocessor reports an error and soon comes to the end of its input. Since the guard sees
/// every token, it is also what skips `#line`.
void guard(clang::Preprocessor &preprocessor, Reporter &reporter, bool ignores_line_directives);

} // namespace bindery::syntax
