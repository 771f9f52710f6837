// Clang's preprocessor, set up for HLSL as DXC has it.
#pragma once

#include "support/options.hpp"

#include <memory>

namespace clang {
class Preprocessor;
}

namespace bindery {
class Reporter;
}

namespace bindery::syntax {

class Preprocessor {
public:
  /// The main file must already be set in the reporter's source manager.
  Preprocessor(const Options &options, Reporter &reporter);
  ~Preprocessor();

  /// Enters the main file, whose tokens `clang().Lex()` then gives.
  void start();
  /// Returns the preprocessed text, as `-P` writes it. Call this instead of `start`.
  std::string print();
  /// Preprocesses the main file and discards its tokens. Call this instead of `start`.
  void skip_all();

  clang::Preprocessor &clang();
  /// What `#pragma pack_matrix` has said by the token last lexed.
  std::optional<Orientation> matrix_orientation() const;
  /// Whether anything read so far has named one of SPIR-V's macros.
  bool has_tested_target() const;
  /// After the last token: the text that a macro expands to, without quotes, and the Location where it starts.
  std::optional<std::pair<std::string, std::uint32_t>> macro_text(const std::string &name);

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace bindery::syntax
