// A TableGen dag, as the generated tables hold it.
#pragma once

#include <bindery/generated/terms.hpp>

namespace bindery {

struct Term {
  TermKind kind;
  /// An integer's value, or a row's index in the table that `kind` names.
  std::int32_t value;
  /// A name without its `$`, or a string.
  std::string_view text;
  Span<Term> operands;
};

} // namespace bindery
